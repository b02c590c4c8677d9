//! The window and its OpenGL context, kept in the state that the game asks for.

use std::ffi::c_void;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail};
use image::RgbaImage;
use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Mod};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::{DisplayMode, FullscreenType, GLContext, GLProfile, WindowPos};
use sdl2::{Sdl, VideoSubsystem};

use super::frame_limiter::frame_time;
use crate::app::WindowOptions;
use crate::system::print_warning;
use crate::ui::Rect;

pub const TITLE: &str = "Mini Doom";
const MIN_SIZE: [u32; 2] = [320, 200];
const NO_OPENGL: &str = "cannot open a window with OpenGL 3.3; a newer graphics driver may help";

pub struct Window {
    // Declared first, so that it is dropped before the window that it draws into.
    _context: GLContext,
    window: sdl2::video::Window,
    video: VideoSubsystem,
    /// What has been asked of SDL so far. A refusal is not asked again every frame.
    applied: WindowOptions,
    /// Whether the driver accepted vsync.
    vsync: bool,
    /// The size to return to from fullscreen.
    windowed_size: (u32, u32),
    /// Whether it has been out of fullscreen yet.
    has_a_place: bool,
}

pub fn open_display(sdl: &Sdl) -> Result<VideoSubsystem> {
    let video = sdl.video().map_err(Error::msg).context("cannot open a display")?;
    // Where there is no display, SDL falls back on a driver that shows nothing.
    let is_unseen = ["offscreen", "dummy"].contains(&video.current_video_driver());
    if is_unseen && std::env::var_os("SDL_VIDEODRIVER").is_none() {
        bail!("cannot open a display: no X11 or Wayland session was found");
    }
    Ok(video)
}

impl Window {
    pub fn open(video: VideoSubsystem, options: WindowOptions) -> Result<Window> {
        let attributes = video.gl_attr();
        attributes.set_context_profile(GLProfile::Core);
        attributes.set_context_version(3, 3);
        attributes.set_context_flags().forward_compatible().set(); // macOS insists on it.
        attributes.set_depth_size(0);

        let [width, height] = options.size;
        let mut builder = video.window(TITLE, width, height);
        builder.opengl().resizable().allow_highdpi().position_centered();
        if options.fullscreen {
            builder.fullscreen_desktop();
        }
        let mut window = builder.build().context(NO_OPENGL)?;
        window.set_minimum_size(MIN_SIZE[0], MIN_SIZE[1])?;
        let context = window.gl_create_context().map_err(Error::msg).context(NO_OPENGL)?;
        video.text_input().stop();
        let mut window = Window {
            _context: context,
            window,
            video,
            applied: WindowOptions { capture_mouse: false, text_input: None, ..options },
            vsync: false,
            windowed_size: (width, height),
            has_a_place: !options.fullscreen,
        };
        window.set_vsync(options.vsync);
        Ok(window)
    }

    /// Keeps the status bar from hanging under the task bar of a small screen.
    pub fn fit_the_desktop(&mut self) -> Option<()> {
        let room = self.video.display_usable_bounds(self.window.display_index().ok()?).ok()?;
        let (top, left, bottom, right) = self.window.border_size().unwrap_or_default();
        let width = room.width().saturating_sub((left + right).into()).min(self.windowed_size.0);
        let height = room.height().saturating_sub((top + bottom).into()).min(self.windowed_size.1);
        if (width, height) != self.windowed_size {
            self.window.set_size(width, height).ok()?;
            let [x, y] = [room.x() + i32::from(left), room.y() + i32::from(top)];
            self.window.set_position(WindowPos::Positioned(x), WindowPos::Positioned(y));
        }
        Some(())
    }

    pub fn set_icon(&mut self, mut icon: RgbaImage) {
        let (width, height) = icon.dimensions();
        let format = PixelFormatEnum::RGBA32;
        if let Ok(surface) = Surface::from_data(&mut icon, width, height, width * 4, format) {
            self.window.set_icon(surface);
        }
    }

    pub fn gl_function(&self, name: &str) -> *const c_void {
        self.video.gl_get_proc_address(name).cast()
    }

    pub fn apply(&mut self, options: WindowOptions) {
        let before = std::mem::replace(&mut self.applied, options);
        if options.fullscreen != before.fullscreen {
            self.set_fullscreen(options.fullscreen);
        }
        if options.vsync != before.vsync {
            self.set_vsync(options.vsync);
        }
        if options.capture_mouse != before.capture_mouse {
            self.video.sdl().mouse().set_relative_mouse_mode(options.capture_mouse);
        }
        // While text input is on, an input method for Chinese or Japanese would swallow WASD.
        match options.text_input {
            place if place == before.text_input => {}
            Some(place) => {
                // An input method shows its candidates beside this.
                let Rect { x, y, width, height } = place.scaled(self.density().recip());
                let place = sdl2::rect::Rect::new(x as i32, y as i32, width as u32, height as u32);
                self.video.text_input().set_rect(place);
                self.video.text_input().start();
            }
            None => self.video.text_input().stop(),
        }
    }

    pub fn copy(&self, text: &str) {
        if let Err(error) = self.video.clipboard().set_clipboard_text(text) {
            print_warning(format_args!("cannot copy: {error}"));
        }
    }

    /// What the event pastes, if it is Ctrl+V or Cmd+V while something is being typed.
    pub fn pasted_by(&self, event: &Event) -> Option<String> {
        let Event::KeyDown { keycode: Some(Keycode::V), keymod, .. } = event else { return None };
        let is_held =
            keymod.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD);
        (is_held && self.applied.text_input.is_some())
            .then(|| self.video.clipboard().clipboard_text().ok())?
    }

    fn set_vsync(&mut self, vsync: bool) {
        // Never read back: the crate panics on the intervals that some drivers force.
        self.vsync = self.video.gl_set_swap_interval(i32::from(vsync)).is_ok() && vsync;
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        // Just after leaving fullscreen, the window may still have the size of the desktop.
        let desktop = self.display_mode().map(|mode| (mode.w as u32, mode.h as u32));
        if fullscreen && Some(self.window.size()) != desktop {
            self.windowed_size = self.window.size();
        }
        let kind = if fullscreen { FullscreenType::Desktop } else { FullscreenType::Off };
        if let Err(error) = self.window.set_fullscreen(kind) {
            print_warning(format_args!("cannot switch fullscreen: {error}"));
        }
        // A window that began in fullscreen has no earlier size or place for the system to restore.
        if !fullscreen && self.window.size() != self.windowed_size {
            let _ = self.window.set_size(self.windowed_size.0, self.windowed_size.1);
        }
        if !fullscreen && !std::mem::replace(&mut self.has_a_place, true) {
            self.window.set_position(WindowPos::Centered, WindowPos::Centered);
        }
    }

    /// Of the display that the window is on now.
    fn display_mode(&self) -> Option<DisplayMode> {
        self.video.desktop_display_mode(self.window.display_index().ok()?).ok()
    }

    /// In the pixels that are drawn, of which a dense display has several to one unit of size.
    pub fn drawable_size(&self) -> [u32; 2] {
        let (width, height) = self.window.drawable_size();
        [width.max(1), height.max(1)]
    }

    pub fn density(&self) -> f32 {
        self.drawable_size()[0] as f32 / self.window.size().0.max(1) as f32
    }

    pub fn is_minimised(&self) -> bool {
        self.window.is_minimized()
    }

    /// The least time that a frame is to take.
    pub fn frame_time(&self) -> Duration {
        frame_time(self.applied.frame_cap, self.refresh_rate(), self.vsync)
    }

    /// Frames that come more often than this gain a player little.
    pub fn wanted_frame_time(&self) -> Duration {
        self.frame_time().max(frame_time(None, self.refresh_rate(), false))
    }

    fn refresh_rate(&self) -> Option<u32> {
        self.display_mode().map(|mode| mode.refresh_rate.unsigned_abs()).filter(|rate| *rate > 0)
    }

    pub fn show(&self) {
        self.window.gl_swap_window();
    }
}
