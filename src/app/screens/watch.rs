//! Watching a replay, with pause, speed and seeking, and taking over from it.

use std::time::Duration;

use super::spectator::Spectator;
use super::{Press, Screen};
use crate::app::Change;
use crate::app::input::{Action, Button, Key, PadButton};
use crate::app::menus::Page;
use crate::app::services::Services;
use crate::app::settings::factor;
use crate::app::viewport::Shot;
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
    spectator: Spectator,
    speed: u32,
    is_paused: bool,
}

impl Watch {
    pub fn new(replay: Replay, services: &mut Services) -> Watch {
        let playback = Playback::new(replay);
        services.enter(playback.world());
        Watch {
            spectator: Spectator::new(playback.world()),
            playback,
            speed: 100,
            is_paused: false,
        }
    }

    fn is_running(&self) -> bool {
        !self.is_paused && !self.playback.is_over()
    }

    fn seek(&mut self, tick: Ticks, services: &mut Services) {
        self.playback.seek(tick);
        self.spectator.remember(self.playback.world());
        services.jump(self.playback.world());
    }

    /// At the end, it plays again from the start.
    fn toggle_pause(&mut self, services: &mut Services) {
        self.is_paused = self.is_running();
        services.audio.silence_world();
        if self.playback.is_over() {
            self.seek(0, services);
        }
    }
}

impl Screen for Watch {
    fn press(&mut self, press: Press, services: &mut Services) -> Option<Change> {
        let state = self.playback.world().state();
        if matches!(
            press.button,
            Button::Key(Key::RETURN | Key::KEYPAD_ENTER) | Button::Pad(PadButton::X)
        ) {
            return (!state.finished).then(|| Change::Play(self.playback.take_over()));
        }
        match (press.menu, press.action) {
            (Some(MenuInput::Accept), _) | (_, Some(Action::Pause)) => self.toggle_pause(services),
            (Some(MenuInput::Left), _) => {
                self.seek(state.tick.saturating_sub(SHORT_SEEK), services)
            }
            (Some(MenuInput::Right), _) => self.seek(state.tick + SHORT_SEEK, services),
            (Some(MenuInput::PageUp), _) => {
                self.seek(state.tick.saturating_sub(LONG_SEEK), services)
            }
            (Some(MenuInput::PageDown), _) => self.seek(state.tick + LONG_SEEK, services),
            (Some(MenuInput::Up), _) => self.speed = (self.speed * 2).min(FASTEST),
            (Some(MenuInput::Down), _) => self.speed = (self.speed / 2).max(SLOWEST),
            (_, action) => services.viewport.work_map(action?),
        }
        None
    }

    fn advance(
        &mut self,
        elapsed: Duration,
        menu: Option<&Page>,
        services: &mut Services,
    ) -> Option<Change> {
        if self.is_still(menu) {
            return None;
        }
        for _ in 0..self.spectator.clock.advance(elapsed, self.speed) {
            self.spectator.remember(self.playback.world());
            self.playback.step();
            services.present_tick(self.playback.world());
            if self.playback.is_over() {
                services.audio.silence_world();
                break;
            }
        }
        None
    }

    fn shot(&self) -> Option<Shot<'_>> {
        Some(self.spectator.shot(self.playback.world(), self.is_running()))
    }

    fn draw(&self, canvas: &mut Canvas, menu: Option<&Page>, _: &Services) {
        let seconds = |ticks: Ticks| ticks as f32 / TICKS_PER_SECOND as f32;
        let bar = ReplayBar {
            seconds: seconds(self.playback.world().state().tick),
            length: seconds(self.playback.length()),
            speed: factor(self.speed),
            paused: !self.is_running(),
            help: canvas.button_hint("prompt.replay"),
        };
        if menu.is_none() {
            overlay::replay(canvas, &bar);
        }
    }

    fn is_still(&self, menu: Option<&Page>) -> bool {
        menu.is_some() || !self.is_running()
    }
}
