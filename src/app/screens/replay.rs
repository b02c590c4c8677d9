//! Watching a replay, with pause, speed and seeking, and taking over from it.

use std::time::Duration;

use super::{Press, Transition};
use crate::app::clock::TickClock;
use crate::app::input::{Action, Button, Key, PadButton};
use crate::app::seat::{LocalPlayers, WorldView};
use crate::app::settings::factor;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::session::{Playback, Replay};
use crate::ui::{Canvas, MenuInput, ReplayBar, overlay};

/// In percent. Each step halves or doubles the speed.
const MIN_SPEED: u32 = 25;
const MAX_SPEED: u32 = 800;
const SHORT_SEEK: Ticks = 5 * TICKS_PER_SECOND;
const LONG_SEEK: Ticks = 60 * TICKS_PER_SECOND;

pub struct ReplayScreen {
    playback: Playback,
    clock: TickClock,
    speed: u32,
    is_paused: bool,
}

impl ReplayScreen {
    pub fn new(replay: Replay) -> ReplayScreen {
        ReplayScreen {
            playback: Playback::new(replay),
            clock: TickClock::default(),
            speed: 100,
            is_paused: false,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.is_paused && !self.playback.is_over()
    }

    pub fn press(&mut self, press: Press, locals: &mut LocalPlayers) -> Option<Transition> {
        let (tick, world) = (self.playback.present().tick(), &self.playback.present().world);
        if matches!(
            press.button,
            Button::Key(Key::RETURN | Key::KEYPAD_ENTER) | Button::Pad(PadButton::X)
        ) {
            return (!world.state().finished).then(|| Transition::Play(self.playback.take_over()));
        }
        match (press.menu, press.action) {
            (Some(MenuInput::Accept), _) | (_, Some(Action::Pause)) => self.toggle_pause(locals),
            (Some(MenuInput::Left), _) => self.seek(tick.saturating_sub(SHORT_SEEK), locals),
            (Some(MenuInput::Right), _) => self.seek(tick + SHORT_SEEK, locals),
            (Some(MenuInput::PageUp), _) => self.seek(tick.saturating_sub(LONG_SEEK), locals),
            (Some(MenuInput::PageDown), _) => self.seek(tick + LONG_SEEK, locals),
            (Some(MenuInput::Up), _) => self.speed = (self.speed * 2).min(MAX_SPEED),
            (Some(MenuInput::Down), _) => self.speed = (self.speed / 2).max(MIN_SPEED),
            (_, Some(action @ (Action::NextWeapon | Action::PreviousWeapon | Action::Fire))) => {
                locals.first_mut().watch_another(world, action == Action::PreviousWeapon)
            }
            (_, action) => locals.first_mut().viewport.work_map(action?),
        }
        None
    }

    pub fn advance(&mut self, elapsed: Duration, locals: &mut LocalPlayers) {
        if !self.is_running() {
            return;
        }
        for _ in 0..self.clock.advance(elapsed, self.speed) {
            self.playback.step();
            locals.observe(self.playback.present());
            if self.playback.is_over() {
                return locals.silence();
            }
        }
    }

    pub fn world_view(&self) -> WorldView<'_> {
        let between_ticks = if self.is_running() { self.clock.fraction() } else { 1.0 };
        WorldView {
            present: self.playback.present(),
            between_ticks,
            is_steered: false,
            ghost: None,
            names: self.playback.names(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let seconds = |ticks: Ticks| ticks as f32 / TICKS_PER_SECOND as f32;
        let mut help = canvas.button_hint("prompt.replay");
        if self.playback.present().world.state().players.len() > 1 {
            help = format!("{help}     {}", canvas.button_hint("prompt.watch"));
        }
        let bar = ReplayBar {
            seconds: seconds(self.playback.present().tick()),
            length: seconds(self.playback.length()),
            speed: factor(self.speed),
            paused: !self.is_running(),
            help: &help,
        };
        overlay::replay(canvas, &bar);
    }

    fn seek(&mut self, tick: Ticks, locals: &mut LocalPlayers) {
        self.playback.seek(tick);
        if !locals.first().is_in(&self.playback.present().world) {
            locals.assign(&[]);
        }
        locals.jump(&self.playback.present().world);
    }

    /// At the end, it plays again from the start.
    fn toggle_pause(&mut self, locals: &mut LocalPlayers) {
        self.is_paused = self.is_running();
        locals.silence();
        if self.playback.is_over() {
            self.seek(0, locals);
        }
    }
}
