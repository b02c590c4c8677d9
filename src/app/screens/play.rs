//! Playing a level: ticking the session, pausing, rewinding, dying and saving.

use std::time::Duration;

use super::making::Making;
use super::{Press, Screen};
use crate::app::clock::TickClock;
use crate::app::input::{Action, Rumble, Steering};
use crate::app::menus::Page;
use crate::app::services::Services;
use crate::app::settings::factor;
use crate::app::viewport::Shot;
use crate::app::{Change, PLAYER};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::session::{Episode, SaveTarget, Session, SlotKind, Stage};
use crate::sim::{Command, Event};
use crate::ui::{Canvas, overlay};

/// In percent.
const REWIND_SPEED: u32 = 200;
/// The world goes on for this long after the player's death and then stands still, so that the
/// moment to rewind to stays near.
const AFTERLIFE: Ticks = 3 * TICKS_PER_SECOND;
/// Until then a press is taken for a late shot, and does not restart the level.
const MOURNING: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
enum Flow {
    Forwards,
    Backwards,
    Paused,
}

pub struct Play {
    session: Session,
    clock: TickClock,
    steering: Steering,
    flow: Flow,
    /// Real time, since the world's stops.
    dead_for: Duration,
    /// The tick at which this screen took the session up or last saved it.
    saved_at: Ticks,
    making: Making,
}

impl Play {
    pub fn new(session: Session, services: &mut Services) -> Play {
        services.enter(session.world());
        services.devices.forget_taps();
        let first = Stage { episode: Episode::Campaign, index: 0 };
        if *session.stage() == first && session.world().state().tick == 0 {
            services.tell_controls();
        }
        Play {
            clock: TickClock::default(),
            steering: Steering::new(session.world()),
            flow: Flow::Forwards,
            dead_for: Duration::ZERO,
            saved_at: session.world().state().tick,
            making: Making::new(&session),
            session,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn is_alive(&self) -> bool {
        self.died().is_none()
    }

    pub fn move_mouse(&mut self, by: [f32; 2], services: &Services) {
        if self.flow == Flow::Forwards && self.is_alive() {
            self.steering.move_mouse(by, &services.settings);
        }
    }

    pub fn pause(&mut self, services: &mut Services) {
        self.flow = Flow::Paused;
        services.audio.silence_world();
    }

    pub fn resume(&mut self, services: &mut Services) {
        self.flow = Flow::Forwards;
        services.devices.forget_taps();
    }

    /// A player who `gives_up` in the middle of a level can continue from there.
    pub fn end(&self, gives_up: bool, services: &mut Services) {
        services.keep_replay(&self.session);
        if gives_up && self.is_alive() && self.tick() != self.saved_at {
            services.autosave(&self.session);
        }
    }

    fn tick(&self) -> Ticks {
        self.session.world().state().tick
    }

    fn died(&self) -> Option<Ticks> {
        self.session.world().state().players[PLAYER].died
    }

    fn has_stopped(&self) -> bool {
        self.session.world().state().finished
            || self.died().is_some_and(|died| self.tick() >= died + AFTERLIFE)
    }

    fn run_forwards(&mut self, elapsed: Duration, services: &mut Services) {
        for _ in 0..self.clock.advance(elapsed, services.settings.game.speed) {
            if self.has_stopped() {
                return;
            }
            let command = self.steering.command(
                &mut services.devices,
                &services.settings,
                self.session.world(),
            );
            if !self.is_alive() {
                self.steering = Steering::new(self.session.world());
            }
            self.session.step(Command { maker: self.making.is_on(), ..command });
            let world = self.session.world();
            services.present_tick(world);
            if services.devices.pad_in_use {
                let strength = factor(services.settings.gamepad.rumble);
                services.rumble = Rumble::of_tick(world, strength).or(services.rumble);
            }
            let is_key = |event: &Event| matches!(*event, Event::PickedUp { player: PLAYER, item } if world.rules()[item].key.is_some());
            if world.events().iter().any(is_key) && self.is_alive() && !world.state().finished {
                services.autosave(&self.session);
                self.saved_at = self.tick();
            }
        }
    }

    fn run_backwards(&mut self, elapsed: Duration, services: &mut Services) {
        let ticks = self.clock.advance(elapsed, REWIND_SPEED);
        if self.session.rewind(ticks) {
            services.jump(self.session.world());
        }
        self.steering = Steering::new(self.session.world());
        services.devices.forget_taps();
    }
}

impl Screen for Play {
    fn press(&mut self, press: Press, services: &mut Services) -> Option<Change> {
        if self.flow == Flow::Paused {
            let resumes = |action: Action| action == Action::Pause || action.is_walking();
            if press.is_confirmation() || press.action.is_some_and(resumes) {
                self.resume(services);
                return None;
            }
        }
        if press.is_confirmation() && self.dead_for > MOURNING {
            return Some(Change::Play(self.session.restarted()));
        }
        match press.action? {
            Action::Pause => self.pause(services),
            Action::MakersMode => self.making.toggle(services),
            Action::QuickSave if self.is_alive() => {
                services.save(&self.session, "", SaveTarget::Next(SlotKind::Quick));
            }
            action @ (Action::Weapon(_) | Action::NextWeapon | Action::PreviousWeapon) => {
                self.steering.choose_weapon(action, self.session.world());
            }
            action => services.viewport.work_map(action),
        }
        None
    }

    fn advance(
        &mut self,
        elapsed: Duration,
        menu: Option<&Page>,
        services: &mut Services,
    ) -> Option<Change> {
        if let Some(level) = self.making.edited_level(elapsed, &self.session, services) {
            services.keep_replay(&self.session);
            self.session = self.session.with_level(level);
            services.jump(self.session.world());
            services.audio.play_music(&self.session.world().level().music);
            services.warn_of_flaws(self.session.world());
        }
        if menu.is_none() && self.flow != Flow::Paused {
            if services.devices.is_on(Action::Rewind, &services.settings.bindings) {
                self.flow = Flow::Backwards;
                self.run_backwards(elapsed, services);
            } else {
                self.flow = Flow::Forwards;
                self.run_forwards(elapsed, services);
            }
        }
        self.dead_for = if self.is_alive() { Duration::ZERO } else { self.dead_for + elapsed };
        self.session.world().state().finished.then(|| Change::Summary(self.session.clone()))
    }

    fn shot(&self) -> Option<Shot<'_>> {
        let is_between_ticks = self.flow != Flow::Backwards && !self.has_stopped();
        let between_ticks = if is_between_ticks { self.clock.fraction() } else { 1.0 };
        Some(Shot {
            world: self.session.world(),
            between_ticks,
            gaze: self.steering.gaze(between_ticks),
        })
    }

    fn draw(&self, canvas: &mut Canvas, menu: Option<&Page>, services: &Services) {
        if menu.is_some() {
            return;
        }
        let texts = canvas.texts();
        let prompt = |key, action| texts.format(key, &[("key", &services.button_name(action))]);
        let seconds = |ticks: Ticks| ticks as f32 / TICKS_PER_SECOND as f32;
        match self.flow {
            Flow::Paused => {
                overlay::banner(
                    canvas,
                    texts.get("menu.paused"),
                    &prompt("prompt.resume", Action::Fire),
                );
            }
            Flow::Backwards => {
                overlay::rewind(canvas, seconds(self.session.rewindable()), seconds(self.tick()))
            }
            Flow::Forwards if !self.is_alive() => {
                let prompts = [
                    prompt("prompt.restart", Action::Use),
                    prompt("prompt.rewind", Action::Rewind),
                ];
                overlay::death(canvas, self.dead_for.as_secs_f32(), &prompts.join("     "));
            }
            Flow::Forwards => {}
        }
        self.making.draw(canvas, self.session.world().level(), services);
    }

    fn is_still(&self, menu: Option<&Page>) -> bool {
        menu.is_some() || self.flow == Flow::Paused
    }

    fn wants_mouse(&self) -> bool {
        self.flow != Flow::Paused
    }
}
