//! All that touches SDL and OpenGL: the loop that feeds the game its input and shows its frames.

mod audio;
#[cfg(windows)]
mod console;
mod events;
mod gamepads;
mod limiter;
mod opengl;
mod window;

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result};
use sdl2::Sdl;
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

use crate::app::{App, Change, Launch};
use audio::Speaker;
#[cfg(windows)]
pub use console::borrow_console;
use gamepads::Gamepads;
use limiter::Limiter;
use opengl::Painter;
use window::Window;

/// While nothing moves or nothing can be seen, a frame waits this long for an event.
const IDLE_WAIT_MILLISECONDS: u32 = 250;

/// Opens the window and runs the game until it ends.
pub fn run(launch: Launch, first: Change) -> Result<()> {
    open_and_play(launch, first).inspect_err(|error| {
        // There, a program that was started by a double click has nowhere to print.
        if cfg!(any(windows, target_os = "macos")) && !std::io::stderr().is_terminal() {
            let _ = show_simple_message_box(
                MessageBoxFlag::ERROR,
                window::TITLE,
                &format!("{error:#}"),
                None,
            );
        }
    })
}

fn open_and_play(launch: Launch, first: Change) -> Result<()> {
    let sdl = sdl2::init().map_err(Error::msg).context("cannot start SDL")?;
    // Before the game starts, so that a run that cannot be seen writes no config and no save.
    let video = window::open_display(&sdl)?;
    let (mut app, mixer) = App::new(launch, first);
    let mut window = Window::open(video, app.wishes())?;
    if let Some(icon) = app.icon() {
        window.set_icon(icon);
    }
    let _speaker = Speaker::start(&sdl, mixer);
    app.guarded(|app| show_frames(app, &sdl, &mut window))
}

fn show_frames(app: &mut App, sdl: &Sdl, window: &mut Window) -> Result<()> {
    let mut painter = Painter::new(|name| window.gl_function(name))?;
    let mut gamepads = Gamepads::new(sdl);
    let mut pump = sdl.event_pump().map_err(Error::msg)?;
    if app.wishes().may_shrink && !app.wishes().fullscreen {
        pump.pump_events(); // Only then does SDL know the window's borders.
        window.fit_the_desktop();
    }
    let mut last_frame = Instant::now();
    let mut limiter = Limiter::new(last_frame);
    while !app.has_quit() {
        let is_idle = app.is_at_rest() || window.is_minimised();
        let first = is_idle.then(|| pump.wait_event_timeout(IDLE_WAIT_MILLISECONDS)).flatten();
        for event in first.into_iter().chain(pump.poll_iter()) {
            let from_pad = gamepads.translate(&event);
            for input in from_pad.into_iter().chain(events::translate(event, window.density())) {
                app.handle(input);
            }
        }
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut last_frame, now);
        if app.has_quit() || window.is_minimised() {
            continue;
        }
        // Time spent waiting for the key that ends a pause must not be played.
        app.advance(if is_idle && !app.is_at_rest() { Duration::ZERO } else { elapsed });
        window.grant(app.wishes());
        if let Some(rumble) = app.take_rumble() {
            gamepads.rumble(rumble);
        }

        let frame = app.draw(window.drawable_size());
        let painting_began = Instant::now();
        painter.paint(&frame);
        app.frame_painted(painting_began.elapsed(), || painter.read_back());
        window.show();
        std::thread::sleep(limiter.rest(Instant::now(), window.frame_time()));
    }
    Ok(())
}
