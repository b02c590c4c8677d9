//! Watching a replay, with pause, speed and seeking, and taking over from it.

use std::time::Duration;

use super::{Press, Transition};
use crate::app::clock::TickClock;
use crate::app::input::{Action, Button, Key, PadButton};
use crate::app::seat::{Audience, Moment};
use crate::app::settings::factor;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::session::{Playback, Replay};
use crate::ui::{Canvas, MenuInput, ReplayBar, overlay};

/// In percent. Each step halves or doubles the speed.
const SLOWEST: u32 = 25;
const FASTEST: u32 = 800;
const SHORT_SEEK: Ticks = 5 * TICKS_PER_SECOND;
const LONG_SEEK: Ticks = 60 * TICKS_PER_SECOND;

pub struct Watch {
    playback: Playback,
    clock: TickClock,
    speed: u32,
    is_paused: bool,
}

impl Watch {
    pub fn new(replay: Replay) -> Watch {
        Watch {
            playback: Playback::new(replay),
            clock: TickClock::default(),
            speed: 100,
            is_paused: false,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.is_paused && !self.playback.is_over()
    }

    pub fn press(&mut self, press: Press, audience: &mut Audience) -> Option<Transition> {
        let (tick, world) = (self.playback.present().tick(), &self.playback.present().world);
        if matches!(
            press.button,
            Button::Key(Key::RETURN | Key::KEYPAD_ENTER) | Button::Pad(PadButton::X)
        ) {
            return (!world.state().finished).then(|| Transition::Play(self.playback.take_over()));
        }
        match (press.menu, press.action) {
            (Some(MenuInput::Accept), _) | (_, Some(Action::Pause)) => self.toggle_pause(audience),
            (Some(MenuInput::Left), _) => self.seek(tick.saturating_sub(SHORT_SEEK), audience),
            (Some(MenuInput::Right), _) => self.seek(tick + SHORT_SEEK, audience),
            (Some(MenuInput::PageUp), _) => self.seek(tick.saturating_sub(LONG_SEEK), audience),
            (Some(MenuInput::PageDown), _) => self.seek(tick + LONG_SEEK, audience),
            (Some(MenuInput::Up), _) => self.speed = (self.speed * 2).min(FASTEST),
            (Some(MenuInput::Down), _) => self.speed = (self.speed / 2).max(SLOWEST),
            (_, action) => audience.first_mut().viewport.work_map(action?),
        }
        None
    }

    pub fn advance(&mut self, elapsed: Duration, audience: &mut Audience) {
        if !self.is_running() {
            return;
        }
        for _ in 0..self.clock.advance(elapsed, self.speed) {
            self.playback.step();
            audience.observe(self.playback.present());
            if self.playback.is_over() {
                return audience.silence();
            }
        }
    }

    pub fn moment(&self) -> Moment<'_> {
        let between_ticks = if self.is_running() { self.clock.fraction() } else { 1.0 };
        Moment { present: self.playback.present(), between_ticks, is_steered: false }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let seconds = |ticks: Ticks| ticks as f32 / TICKS_PER_SECOND as f32;
        let bar = ReplayBar {
            seconds: seconds(self.playback.present().tick()),
            length: seconds(self.playback.length()),
            speed: factor(self.speed),
            paused: !self.is_running(),
            help: &canvas.button_hint("prompt.replay"),
        };
        overlay::replay(canvas, &bar);
    }

    fn seek(&mut self, tick: Ticks, audience: &mut Audience) {
        self.playback.seek(tick);
        audience.jump(&self.playback.present().world);
    }

    /// At the end, it plays again from the start.
    fn toggle_pause(&mut self, audience: &mut Audience) {
        self.is_paused = self.is_running();
        audience.silence();
        if self.playback.is_over() {
            self.seek(0, audience);
        }
    }
}
