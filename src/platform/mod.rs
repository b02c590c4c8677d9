//! All that touches SDL and OpenGL: the loop that feeds the game its input and shows its frames.

mod audio;
mod events;
mod frame_limiter;
mod gamepads;
mod opengl;
mod queue;
mod window;

use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result};
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

use crate::app::input::Input;
use crate::app::{App, FrameTimes, Launch, Timed, Transition};
use crate::audio::Punctuality;
use crate::system::{catch_stop, is_asked_to_stop};
use audio::AudioOutput;
use frame_limiter::FrameLimiter;
use gamepads::Gamepads;
use opengl::Painter;
use queue::EventQueue;
use window::Window;

/// While nothing moves or nothing can be seen, a frame waits this long for an event.
const IDLE_WAIT_MILLISECONDS: u32 = 250;

const UNSEEN_FRAME: Duration = Duration::from_millis(10);
/// In characters.
const MAX_PASTED: usize = 500;

/// A script that throws all output away looks like a desktop, and must not wait for ever.
const ERROR_SHOWN_FOR: Duration = Duration::from_secs(20);

/// Where SDL's defaults do not suit a game. The environment variables of these names still win.
const HINTS: [(&str, &str); 5] = [
    // Otherwise Windows stretches the picture on a scaled display, and blurs it.
    ("SDL_WINDOWS_DPI_SCALING", "1"),
    // "Click to resume" must not need two clicks.
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // Over Bluetooth these pads rumble only with their extended reports.
    ("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1"),
    ("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", "1"),
    // We draw an input method's composition, but not its list of candidates.
    ("SDL_IME_SHOW_UI", "1"),
];

type Observer<'a> = &'a mut dyn FnMut(&mut App, FrameTimes);

/// Waits until the box is dismissed, or ends the program with status 1 after [`ERROR_SHOWN_FOR`].
/// Without a display it does nothing.
pub fn show_fatal_error(message: &str) {
    std::thread::spawn(|| {
        std::thread::sleep(ERROR_SHOWN_FOR);
        std::process::exit(1);
    });
    _ = show_simple_message_box(MessageBoxFlag::ERROR, window::TITLE, message, None);
}

/// Opens the window and runs the game until it ends. `observe` is called after each frame. Tells how
/// the sound device was served, if there was one.
pub fn run(launch: Launch, first: Transition, observe: Observer) -> Result<Option<Punctuality>> {
    for (name, value) in HINTS {
        sdl2::hint::set(name, value);
    }
    catch_stop();
    let sdl = sdl2::init().map_err(Error::msg).context("cannot start SDL")?;
    // Before the game starts, so that a run that cannot be seen writes no config and no save.
    let video = window::open_display(&sdl)?;
    let (mut app, mixer) = App::new(launch, first);
    let mut window = Window::open(video, app.window_options())?;
    if let Some(icon) = app.icon() {
        window.set_icon(icon);
    }
    let (mut queue, mut gamepads) = (EventQueue::new(&sdl)?, Gamepads::new(&sdl));
    let speaker = AudioOutput::start(&sdl, mixer);
    app.guarded(|app| show_frames(app, &mut queue, &mut gamepads, &mut window, observe))?;
    Ok(speaker.punctuality())
}

fn show_frames(
    app: &mut App,
    queue: &mut EventQueue,
    gamepads: &mut Gamepads,
    window: &mut Window,
    observe: Observer,
) -> Result<()> {
    let mut painter = Painter::new(|name| window.gl_function(name))?;
    if app.window_options().may_shrink && !app.window_options().fullscreen {
        queue.pump(); // Only then does SDL know the window's borders.
        window.fit_the_desktop();
    }
    let mut last_frame = Instant::now();
    let mut limiter = FrameLimiter::new(last_frame);
    while !app.has_quit() {
        let is_idle = app.is_at_rest() || (window.is_minimised() && !app.is_online());
        for event in queue.take(if is_idle { IDLE_WAIT_MILLISECONDS } else { 0 }) {
            let pasted = window.pasted_by(&event).unwrap_or_default();
            pasted.chars().take(MAX_PASTED).for_each(|letter| app.handle(Input::Typed(letter)));
            let from_pad = gamepads.translate(&event);
            for input in from_pad.into_iter().chain(events::translate(
                event,
                window.density(),
                queue.is_wheel_turned(),
            )) {
                app.handle(input);
            }
        }
        if is_asked_to_stop() {
            app.stop();
        }
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut last_frame, now);
        if app.has_quit() || (window.is_minimised() && !app.is_online()) {
            continue;
        }
        // Time spent waiting for the key that ends a pause must not be played.
        app.advance(if is_idle && !app.is_at_rest() { Duration::ZERO } else { elapsed });
        window.apply(app.window_options());
        app.take_copied_text().inspect(|text| window.copy(text));
        app.take_rumbles().into_iter().for_each(|(pad, rumble)| gamepads.rumble(pad, rumble));

        // The others do not wait for a window that is put away.
        if window.is_minimised() {
            std::thread::sleep(UNSEEN_FRAME);
            continue;
        }
        let frame = app.draw(window.drawable_size());
        let painting_began = Instant::now();
        let mut times = FrameTimes::default();
        times[Timed::Upload] = painter.paint(&frame).upload_time;
        times[Timed::Hud] = painting_began.elapsed() - times[Timed::Upload];
        app.frame_painted(|| painter.read_back());
        let swap_began = Instant::now();
        window.show();
        times[Timed::Swap] = swap_began.elapsed();
        // While the game is at rest an input wakes it at once.
        times[Timed::InputToSwap] =
            now.elapsed() + if is_idle { Duration::ZERO } else { elapsed / 2 };
        let times = app.frame_shown(times, [elapsed, window.wanted_frame_time()]);
        observe(app, times);
        std::thread::sleep(limiter.rest(Instant::now(), window.frame_time()));
    }
    Ok(())
}
