//! Playing a level: ticking the session, pausing, rewinding, dying and saving.

use std::sync::Arc;
use std::time::Duration;

use super::live_edit::LiveEdit;
use super::{Press, Request, Transition};
use crate::app::clock::TickClock;
use crate::app::input::{Action, Bindings};
use crate::app::seat::{LocalPlayers, Seat, WorldView};
use crate::app::settings::Configs;
use crate::bot::{Crew, Prowess};
use crate::level::Level;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::rules::Rules;
use crate::session::{Ghost, Session, SlotKind};
use crate::sim::{Command, Event, MAX_PLAYERS, Mode, World};
use crate::ui::{Canvas, overlay};

/// In percent.
const REWIND_SPEED: u32 = 200;
/// The world goes on for this long after the player's death and then stands still, so that the
/// moment to rewind to stays near.
const TICKS_AFTER_DEATH: Ticks = 3 * TICKS_PER_SECOND;
/// Until then a press is taken for a late shot, and does not restart the level.
const RESTART_DELAY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
enum TimeFlow {
    Forwards,
    Backwards,
    Paused,
}

pub struct PlayScreen {
    session: Session,
    clock: TickClock,
    flow: TimeFlow,
    /// Real time, since the world's stops.
    dead_for: Duration,
    /// The tick at which this screen took the session up or last autosaved it.
    saved_at: Ticks,
    live_edit: Option<LiveEdit>,
    ghost: Option<Ghost>,
    /// The players that bots play, unless a seat takes them.
    unseated: Vec<usize>,
    crew: Crew,
    prowess: Prowess,
    /// A command for each tick, in place of the first seat's.
    pub script: Option<Vec<Command>>,
}

impl PlayScreen {
    pub fn new(session: Session, ghost: Option<Ghost>, prowess: Prowess) -> PlayScreen {
        let state = session.world().state();
        let is_there = |&it: &usize| state.tick == 0 || !state.players[it].is_absent;
        let unseated = (0..state.players.len()).filter(is_there).collect();
        session.prepare_rewinding();
        PlayScreen {
            clock: TickClock::default(),
            flow: TimeFlow::Forwards,
            dead_for: Duration::ZERO,
            saved_at: session.present().tick(),
            live_edit: LiveEdit::new(session.stage()),
            session,
            ghost,
            unseated,
            crew: Crew::default(),
            prowess,
            script: None,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// In company the fallen come back, so only one who plays alone is ever dead.
    pub fn is_alive(&self) -> bool {
        let state = self.session.world().state();
        state.mode != Mode::Solo || state.players[0].is_alive()
    }

    /// The player's seat is gone. It leaves the game, unless a bot comes after it.
    pub fn let_go_of(&mut self, player: usize) {
        if self.unseated.last().is_none_or(|&last| last <= player) {
            self.unseated.retain(|&other| other != player);
        }
    }

    /// `seats` has a name for each.
    pub fn name_players(&mut self, seats: &[String]) {
        let bots =
            self.unseated.iter().filter(|&&it| it >= seats.len()).map(|&it| (it, Crew::name(it)));
        let names = seats.iter().map(|name| &**name).enumerate().chain(bots);
        names
            .filter(|_| seats.len().max(self.unseated.len()) > 1)
            .for_each(|(player, name)| self.session.name_player(player, name));
    }

    pub fn is_paused(&self) -> bool {
        self.flow == TimeFlow::Paused
    }

    pub fn follows_the_mouse(&self) -> bool {
        self.flow == TimeFlow::Forwards && self.is_alive()
    }

    pub fn has_unsaved_progress(&self) -> bool {
        self.is_alive() && self.tick() != self.saved_at
    }

    pub fn note_autosave(&mut self) {
        self.saved_at = self.tick();
    }

    pub fn pause(&mut self, locals: &mut LocalPlayers) {
        if self.script.is_none() {
            self.flow = TimeFlow::Paused;
            locals.silence();
        }
    }

    pub fn resume(&mut self, locals: &mut LocalPlayers) {
        self.flow = TimeFlow::Forwards;
        locals.forget_taps();
    }

    pub fn reload(&mut self, level: Arc<Level>, rules: Arc<Rules>) {
        self.session = self.session.with_level(level, rules);
        (self.ghost, self.crew) = Default::default();
    }

    pub fn press(&mut self, press: Press, locals: &mut LocalPlayers) -> Option<Request> {
        let resumes = |action: Action| action == Action::Pause || action.is_walking();
        if self.is_paused() && (press.is_confirmation() || press.action.is_some_and(resumes)) {
            self.resume(locals);
            return None;
        }
        if press.is_confirmation() && self.dead_for > RESTART_DELAY {
            return Some(Request::Go(Transition::Play(self.session.restarted())));
        }
        match press.action? {
            Action::Pause => self.pause(locals),
            Action::MakersMode => return Some(Request::Edit),
            Action::QuickSave => return self.is_alive().then_some(Request::Save(SlotKind::Quick)),
            action if locals.seats[press.seat].is_in(self.session.world()) => {
                locals.seats[press.seat].act(action, self.session.world())
            }
            _ => {}
        }
        None
    }

    pub fn advance(
        &mut self,
        elapsed: Duration,
        is_under_menu: bool,
        locals: &mut LocalPlayers,
        configs: &Configs,
    ) -> Option<Request> {
        let world = self.session.world();
        if let Some(request) = self.live_edit.as_mut().and_then(|edit| edit.advance(elapsed, world))
        {
            return Some(request);
        }
        let mut has_taken_a_key = false;
        if !is_under_menu && !self.is_paused() {
            let mut seats = locals.seats.iter().enumerate();
            // One player does not take back another's frags.
            if seats.any(|(index, seat)| {
                seat.devices.is_on(Action::Rewind, &configs.of(index).bindings)
            }) && self.session.world().state().mode.deathmatch().is_none()
            {
                self.run_backwards(elapsed, locals);
            } else {
                has_taken_a_key = self.run_forwards(elapsed, locals, configs);
            }
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.run_towards(self.session.present().tick());
        }
        self.dead_for = if self.is_alive() { Duration::ZERO } else { self.dead_for + elapsed };
        if self.session.world().state().finished {
            return Some(Request::Go(Transition::Summary));
        }
        if self.script.as_ref().is_some_and(|script| self.tick() as usize >= script.len()) {
            return Some(Request::Go(Transition::Quit));
        }
        (has_taken_a_key && self.is_alive()).then_some(Request::Save(SlotKind::Auto))
    }

    pub fn world_view(&self) -> WorldView<'_> {
        let is_between_ticks = self.flow != TimeFlow::Backwards && !self.has_stopped();
        let between_ticks = if is_between_ticks { self.clock.fraction() } else { 1.0 };
        let ghost = self.ghost.as_ref().and_then(|ghost| ghost.pose_at(self.tick()));
        WorldView {
            present: self.session.present(),
            between_ticks,
            is_steered: self.script.is_none(),
            ghost,
            names: self.session.names(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, seat: &Seat, bindings: &Bindings) {
        let texts = canvas.texts();
        let prompt = |key, action| {
            texts.format(key, &[("key", &seat.devices.button_name(action, bindings, texts))])
        };
        let seconds = |ticks: Ticks| ticks as f32 / TICKS_PER_SECOND as f32;
        if let Some(ghost) = &self.ghost {
            overlay::race(canvas, seconds(self.tick()), seconds(ghost.ticks()));
        }
        match self.flow {
            TimeFlow::Paused => {
                overlay::banner(
                    canvas,
                    texts.get("menu.paused"),
                    &prompt("prompt.resume", Action::Fire),
                );
            }
            TimeFlow::Backwards => {
                overlay::rewind(canvas, seconds(self.session.rewindable()), seconds(self.tick()))
            }
            TimeFlow::Forwards if !self.is_alive() => {
                let mut prompts = vec![prompt("prompt.restart", Action::Use)];
                if self.session.rewindable() > 0 {
                    prompts.push(prompt("prompt.rewind", Action::Rewind));
                }
                overlay::death(canvas, self.dead_for.as_secs_f32(), &prompts.join("     "));
            }
            TimeFlow::Forwards => {}
        }
        if let Some(edit) = &self.live_edit {
            edit.draw(canvas);
        }
    }

    fn tick(&self) -> Ticks {
        self.session.present().tick()
    }

    fn has_stopped(&self) -> bool {
        let state = self.session.world().state();
        let is_long_dead = |died: Ticks| state.tick >= died + TICKS_AFTER_DEATH;
        state.finished || (!self.is_alive() && state.players[0].died.is_some_and(is_long_dead))
    }

    /// Tells whether a key has been taken.
    fn run_forwards(
        &mut self,
        elapsed: Duration,
        locals: &mut LocalPlayers,
        configs: &Configs,
    ) -> bool {
        self.flow = TimeFlow::Forwards;
        let mut has_taken_a_key = false;
        for _ in 0..self.clock.advance(elapsed, configs.settings().game.speed) {
            if self.has_stopped() {
                break;
            }
            let mut commands = locals.commands(self.session.world(), configs);
            if let Some(script) = &self.script {
                commands[0] = script.get(self.tick() as usize).copied().unwrap_or_default();
            }
            let bots: Vec<_> =
                self.unseated.iter().copied().filter(|&it| it >= commands.len()).collect();
            commands.resize(MAX_PLAYERS, Command::ABSENT);
            self.crew.command(self.session.world(), &bots, self.prowess, &mut commands);
            self.session.step(&commands);
            locals.observe(self.session.present());
            locals.feel(self.session.world(), self.session.world().events(), configs);
            has_taken_a_key |= key_was_taken(self.session.world());
        }
        has_taken_a_key
    }

    fn run_backwards(&mut self, elapsed: Duration, locals: &mut LocalPlayers) {
        self.flow = TimeFlow::Backwards;
        if self.session.rewind(self.clock.advance(elapsed, REWIND_SPEED)) {
            locals.jump(self.session.world());
            self.crew.forget_plans();
        }
        locals.forget_taps();
    }
}

fn key_was_taken(world: &World) -> bool {
    let is_key = |event: &Event| matches!(*event, Event::PickedUp { item, .. } if world.rules()[item].key.is_some());
    world.events().iter().any(is_key)
}
