//! The game as the player meets it: input events go in, frames come out. It knows nothing of SDL
//! or OpenGL, so tests drive all of it without a window.
//!
//! [`App`] is a state machine. Its state is one [`Screen`], with a stack of menus over it. A screen
//! is lent only the parts that it needs, and asks for anything else by returning a request.
//!
//! ```text
//! Title --> Story --> Play --> Summary --> Story or Upgrade ...      Title <--> Demo
//!   ^                             |
//!   +-- Credits <-- Totals <-- Ending               Edit <--> Play     Replay --> Play
//! ```

mod choices;
mod clock;
mod crash;
mod drawing;
mod editing;
mod file_watch;
pub mod input;
mod interface;
mod launch;
mod level_check;
mod match_options;
mod menus;
mod modding;
mod preparation;
mod resolution;
mod routing;
mod saving;
mod screens;
mod screenshots;
mod seat;
mod settings;
#[cfg(test)]
pub mod tests;
mod timings;
mod together;
mod transitions;

use std::time::{Duration, Instant};

use image::{RgbImage, RgbaImage};

use crate::audio::{Audio, Mixer, Volumes};
use crate::content::ModWatch;
use crate::math::Ticks;
use crate::net::Browser;
use crate::session::Session;
use crate::sim::Command;
use crate::ui::{Melt, Rect};
use input::{Composition, Pad};
pub use input::{PadId, Rumble};
use interface::Interface;
pub use launch::Launch;
use level_check::LevelCheck;
use menus::{MenuSources, Menus, Together};
use preparation::Preparation;
use resolution::Resolution;
use saving::Saves;
pub use screens::Transition;
use screens::{EditScreen, Screen};
use screenshots::Screenshots;
use seat::LocalPlayers;
use settings::{AUTOMATIC, Configs, DEFAULT_WINDOW, Settings, factor};
use timings::Timings;
pub use timings::{FrameTimes, Timed};

/// A paused game keeps its frame rate for this long after the last input, so that menus feel quick.
const IDLE_DELAY: Duration = Duration::from_secs(1);

/// How the window is to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowOptions {
    /// At the start, when not in fullscreen.
    pub size: [u32; 2],
    /// The size is only the default, and gives way to a desktop that has no room for it.
    pub may_shrink: bool,
    pub fullscreen: bool,
    pub vsync: bool,
    /// `None` follows the display.
    pub frame_cap: Option<u32>,
    pub capture_mouse: bool,
    /// Where characters are being typed, if they are, in the pixels that are drawn.
    pub text_input: Option<Rect>,
}

pub struct App {
    screen: Screen,
    /// They lie over the screen, and take its input.
    menus: Menus,
    /// The seat that has opened them, whose settings they show.
    menu_seat: usize,
    melt: Option<Melt>,
    /// The editor, while its level is being played.
    parked: Option<Box<EditScreen>>,
    /// The next level, while it is being loaded.
    preparation: Option<Preparation>,
    check: Option<LevelCheck>,

    launch: Launch,
    mod_watch: ModWatch,
    config: Configs,
    interface: Interface,
    locals: LocalPlayers,
    saves: Saves,
    timings: Timings,
    resolution: Resolution,
    /// Whether the raycaster has worked in this frame.
    has_new_picture: bool,
    screenshots: Screenshots,
    together: Together,
    browser: Option<Browser>,
    /// For the clipboard.
    copied_text: Option<String>,

    /// All that are plugged in, used or not.
    pads: Vec<Pad>,
    /// Where the mouse is, in the pixels that are drawn.
    pointer: [f32; 2],
    composition: Composition,
    since_input: Duration,
}

impl App {
    /// The mixer is for the sound device.
    pub fn new(launch: Launch, first: Transition) -> (App, Mixer) {
        let (config, complaints) = Configs::open(&launch.config, launch.fullscreen);
        // The title can begin in silence, and a level waits for the sounds.
        let (audio, mixer) = Audio::begin_loading(&launch.content);
        let interface = Interface::new(&launch.content);
        let mut app = App {
            screen: Screen::Closed,
            menus: Menus::default(),
            menu_seat: 0,
            melt: None,
            parked: None,
            preparation: None,
            check: None,
            mod_watch: ModWatch::new(&launch.content),
            config,
            locals: LocalPlayers::new(audio, interface.art()),
            interface,
            saves: Saves::new(launch.home.clone(), launch.record.clone()),
            timings: Timings::default(),
            resolution: Resolution::default(),
            has_new_picture: false,
            screenshots: Screenshots::new(launch.home.screenshots()),
            together: Together::default(),
            browser: None,
            copied_text: None,
            pads: Vec::new(),
            pointer: [0.0; 2],
            composition: Composition::default(),
            since_input: Duration::ZERO,
            launch,
        };
        app.interface.set_language(app.config.settings(), &app.launch.locale);
        app.apply_settings();
        complaints.into_iter().for_each(|complaint| app.interface.warn(complaint));
        app.set_seats(app.launch.seats);
        app.go(first);
        app.review_mods();
        app.tell_of_draft();
        app.melt = None; // There is no earlier picture to melt away.
        (app, mixer)
    }

    /// Lets the time of one frame pass.
    pub fn advance(&mut self, elapsed: Duration) {
        let began = Instant::now();
        self.since_input += elapsed;
        self.composition.end_frame();
        // Before anything is saved, so that the writing begins a frame later.
        self.saves.report(&mut self.interface);
        self.follow_mods();
        self.follow_preparation();
        self.follow_check();
        self.repeat_held_button(elapsed);
        let menu = self.menus.page();
        if let Some(request) = self.screen.advance(elapsed, menu, &mut self.locals, &self.config) {
            self.grant(request);
        }
        self.follow_network();
        self.follow_editor();
        self.menus.advance(elapsed);
        if let Some(melt) = &mut self.melt {
            melt.advance(elapsed.as_secs_f32());
        }
        self.melt.take_if(|melt| melt.is_done());
        self.locals.advance(elapsed);
        self.interface.advance(elapsed);
        self.screenshots.report(&mut self.interface);
        if let Err(cause) = self.config.advance(elapsed) {
            self.interface.fail("notice.settings_not_saved", &cause);
        }
        self.timings.frame[Timed::Tick] += began.elapsed();
    }

    /// Offers the frame's pixels, in case of a screenshot.
    pub fn frame_painted(&mut self, pixels: impl FnOnce() -> RgbImage) {
        self.screenshots.take_if_asked(pixels);
    }

    /// Takes the platform's times for a frame, and gives them with the game's own. The intervals
    /// are the one since the last frame, and the one that the display or the frame cap asks for.
    pub fn frame_shown(
        &mut self,
        times: FrameTimes,
        [interval, wanted]: [Duration; 2],
    ) -> FrameTimes {
        if std::mem::take(&mut self.has_new_picture) {
            let work = [Timed::Tick, Timed::Raycast, Timed::Hud].map(|it| self.timings.frame[it]);
            self.resolution.note(interval, work.iter().sum(), wanted);
        }
        self.timings.frame.add(times);
        self.timings.end_frame(interval)
    }

    /// Plays a level as a player would after reading for `glance`, but by these commands. If they do
    /// not finish it, the game ends.
    pub fn rehearse(&mut self, session: Session, commands: Vec<Command>, glance: Duration) {
        self.locals.audio.finish_loading();
        self.prepare(&session);
        std::thread::sleep(glance);
        self.go(Transition::Play(session));
        self.melt = None;
        if let Screen::Play(play) = &mut self.screen {
            play.script = Some(commands);
        }
    }

    /// Of the level that is being played.
    pub fn played_ticks(&self) -> Option<Ticks> {
        self.screen.session().map(|session| session.present().tick())
    }

    pub fn window_options(&self) -> WindowOptions {
        let video = &self.config.settings().video;
        WindowOptions {
            size: [video.width, video.height],
            may_shrink: [video.width, video.height] == DEFAULT_WINDOW,
            fullscreen: video.fullscreen,
            vsync: video.vsync,
            frame_cap: Some(video.frame_cap).filter(|cap| *cap != AUTOMATIC),
            capture_mouse: self.is_steering(),
            text_input: match &self.screen {
                Screen::Edit(edit) => edit.workbench.typing_place(),
                _ => self.menus.typing_place(),
            },
        }
    }

    /// Whether the next frame would look like the last, so that it can wait for input.
    pub fn is_at_rest(&self) -> bool {
        self.since_input > IDLE_DELAY
            && self.melt.is_none()
            && self.screen.is_still(self.menus.page())
    }

    /// The game must then go on, whether or not it can be seen.
    pub fn is_online(&self) -> bool {
        matches!(self.screen, Screen::Online(_))
    }

    pub fn take_copied_text(&mut self) -> Option<String> {
        self.copied_text.take()
    }

    pub fn has_quit(&self) -> bool {
        matches!(self.screen, Screen::Closed)
    }

    /// How each pad is to shake from now on.
    pub fn take_rumbles(&mut self) -> Vec<(PadId, Rumble)> {
        self.locals.seats.iter_mut().filter_map(|seat| seat.take_rumble()).collect()
    }

    pub fn icon(&self) -> Option<RgbaImage> {
        let icon = self.interface.art().picture("icon");
        RgbaImage::from_raw(icon.width as u32, icon.height as u32, icon.pixels.concat())
    }

    /// Whether input moves a player, and not a cursor.
    fn is_steering(&self) -> bool {
        self.menus.page().is_none()
            && match &self.screen {
                Screen::Play(play) => !play.is_paused(),
                Screen::Online(online) => online.is_steered(),
                _ => false,
            }
    }

    /// The change takes effect at once, and reaches the config file soon after.
    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let language = self.config.settings().language.clone();
        self.config.change(self.menu_seat, change);
        if self.config.settings().language != language {
            self.interface.set_language(self.config.settings(), &self.launch.locale);
        }
        self.apply_settings();
        self.refresh_menus();
    }

    fn refresh_menus(&mut self) {
        let (menus, mut sources) = self.menus_with_sources();
        menus.refresh(&mut sources);
    }

    fn apply_settings(&mut self) {
        let Settings { audio, access, .. } = self.config.settings();
        let [master, effects, music] = [audio.master, audio.effects, audio.music].map(factor);
        self.locals.audio.set_volumes(Volumes { master, effects, music });
        self.interface.set_accessibility(access);
    }

    fn menus_with_sources(&mut self) -> (&mut Menus, MenuSources<'_>) {
        let sources = MenuSources {
            settings: self.config.of(self.menu_seat),
            seat: self.menu_seat,
            is_at_title: matches!(self.screen, Screen::Title(_)),
            together: &self.together,
            texts: self.interface.texts(),
            languages: self.interface.languages(),
            pad: self.locals.seats[self.menu_seat]
                .devices
                .pad()
                .map(|pad| pad.family)
                .unwrap_or_default(),
            storage: &mut self.saves.storage,
            launch: &self.launch,
        };
        (&mut self.menus, sources)
    }

    fn open_menu(&mut self, page: menus::Page) {
        // Its save is to be on the list.
        self.finish_preparing();
        let (menus, mut sources) = self.menus_with_sources();
        menus.open(page, &mut sources);
    }
}
