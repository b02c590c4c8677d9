//! The game as the player meets it: input events go in, frames come out. It knows nothing of SDL
//! or OpenGL, so tests drive all of it without a window.

mod choices;
mod clock;
mod crash;
mod file_watch;
pub mod input;
mod launch;
mod menus;
mod routing;
mod saving;
mod screens;
mod screenshots;
mod services;
mod settings;
#[cfg(test)]
pub mod tests;
mod timings;
mod transitions;
mod viewport;

use std::time::{Duration, Instant};

use image::{RgbImage, RgbaImage};

use crate::audio::Mixer;
use crate::ui::{Frame, Melt};
use input::Rumble;
pub use launch::Launch;
use menus::Menus;
use screens::{Screen, TitleScreen};
use screenshots::Screenshots;
use services::Services;
use settings::{AUTOMATIC, DEFAULT_WINDOW, factor};
use timings::{Part, Timings};
pub use transitions::Change;

/// Which of the world's players sits at this window.
const PLAYER: usize = 0;

/// A paused game keeps its frame rate for this long after the last input, so that menus feel quick.
const WAKEFUL: Duration = Duration::from_secs(1);

/// How the window is to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wishes {
    /// At the start, when not in fullscreen.
    pub size: [u32; 2],
    /// The size is only the default, and gives way to a desktop that has no room for it.
    pub may_shrink: bool,
    pub fullscreen: bool,
    pub vsync: bool,
    /// `None` follows the display.
    pub frame_cap: Option<u32>,
    pub capture_mouse: bool,
    /// Whether characters are wanted, beside keys.
    pub typing: bool,
}

pub struct App {
    services: Services,
    screen: Box<dyn Screen>,
    /// They lie over the screen, and take its input.
    menus: Menus,
    melt: Option<Melt>,
    timings: Timings,
    screenshots: Screenshots,
    /// Where the mouse is, in the pixels that are drawn.
    pointer: [f32; 2],
    since_input: Duration,
    has_quit: bool,
}

impl App {
    /// The mixer is for the sound device.
    pub fn new(launch: Launch, first: Change) -> (App, Mixer) {
        let (services, mixer) = Services::new(launch);
        let mut app = App {
            screenshots: Screenshots::new(services.launch.home.screenshots()),
            services,
            screen: Box::new(TitleScreen::new()),
            menus: Menus::default(),
            melt: None,
            timings: Timings::default(),
            pointer: [0.0; 2],
            since_input: Duration::ZERO,
            has_quit: false,
        };
        app.change(first);
        app.melt = None; // There is no earlier picture to melt away.
        (app, mixer)
    }

    /// Lets the time of one frame pass.
    pub fn advance(&mut self, elapsed: Duration) {
        let began = Instant::now();
        self.since_input += elapsed;
        self.repeat_held_button(elapsed);
        if let Some(change) = self.screen.advance(elapsed, self.menus.page(), &mut self.services) {
            self.change(change);
        }
        self.menus.advance(elapsed);
        if let Some(melt) = &mut self.melt {
            melt.advance(elapsed.as_secs_f32());
        }
        self.melt.take_if(|melt| melt.is_done());
        self.screenshots.report(&mut self.services);
        self.services.advance(elapsed);
        self.timings.add(Part::Simulation, began.elapsed());
        self.timings.count_frame(elapsed);
    }

    /// `size` is the window's, in the pixels that are drawn.
    pub fn draw(&mut self, size: [u32; 2]) -> Frame<'_> {
        let began = Instant::now();
        let services = &mut self.services;
        services.ui.pad_in_use = services.devices.pad_in_use;
        let area = services.ui.view_area(size);
        let shot = self.screen.shot();
        if let Some(shot) = &shot {
            services.viewport.raycast(shot, area, &services.settings);
        }
        let raycast = began.elapsed();
        self.timings.add(Part::Raycast, raycast);

        let services = &self.services;
        let mut canvas = services.ui.canvas(&services.art, size);
        if let Some(shot) = &shot {
            services.draw_hud(&mut canvas, shot, self.menus.page().is_some());
        }
        self.screen.draw(&mut canvas, self.menus.page(), services);
        self.menus.draw(&mut canvas);
        services.messages.draw(&mut canvas);
        self.timings.draw(&mut canvas);
        if let Some(melt) = &self.melt {
            melt.draw(&mut canvas);
        }
        let list = canvas.finish();
        self.timings.add(Part::Interface, began.elapsed() - raycast);
        Frame {
            scene: shot.and_then(|_| services.viewport.scene(area)),
            list,
            brightness: factor(services.settings.video.brightness),
        }
    }

    /// Tells how long the frame took to paint, and offers its pixels in case of a screenshot.
    pub fn frame_painted(&mut self, time: Duration, pixels: impl FnOnce() -> RgbImage) {
        self.timings.add(Part::Painting, time);
        self.screenshots.take_if_asked(pixels);
    }

    pub fn wishes(&self) -> Wishes {
        let video = &self.services.settings.video;
        Wishes {
            size: [video.width, video.height],
            may_shrink: [video.width, video.height] == DEFAULT_WINDOW,
            fullscreen: video.fullscreen,
            vsync: video.vsync,
            frame_cap: Some(video.frame_cap).filter(|cap| *cap != AUTOMATIC),
            capture_mouse: self.menus.page().is_none() && self.screen.wants_mouse(),
            typing: self.menus.is_typing(),
        }
    }

    /// Whether the next frame would look like the last, so that it can wait for input.
    pub fn is_at_rest(&self) -> bool {
        self.since_input > WAKEFUL && self.melt.is_none() && self.screen.is_still(self.menus.page())
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn take_rumble(&mut self) -> Option<Rumble> {
        self.services.rumble.take()
    }

    pub fn icon(&self) -> Option<RgbaImage> {
        let icon = self.services.art.picture("icon");
        RgbaImage::from_raw(icon.width as u32, icon.height as u32, icon.pixels.concat())
    }
}
