//! A client: it joins a host, sends its commands and chat, and finds its way back when cut off.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::code::JoinCode;
use super::identity::new_secret;
use super::messages::*;
use super::pacing::Pacing;
use super::prediction::{MAX_AHEAD, Prediction};
use super::transport::{Arrival, Peer, SILENCE, Transport};
use super::wire::Wire;
use crate::content::Content;
use crate::math::Ticks;
use crate::session::Save;
use crate::sim::Command;

/// From the last word of the host until it is given up.
const PATIENCE: Duration = Duration::from_millis(13_500);
/// The input delay changes by one tick at most in this time.
const DELAY_INTERVAL: Duration = Duration::from_millis(500);
/// However slow the machine, so many ticks are predicted.
const MIN_PREDICTED: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClientState {
    Connecting,
    /// The host is being asked.
    Waiting,
    /// In the lobby, or in the game if there is one.
    Admitted,
    Ended(Farewell),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Statistics {
    /// The confirmed ones that it has played.
    pub ticks: u64,
    pub desyncs: u32,
    pub rollbacks: u64,
    pub bytes_sent: u64,
    pub bytes_received: u64,
}

pub struct Client {
    transport: Transport,
    code: JoinCode,
    hello: Hello,
    peer: Peer,
    state: ClientState,
    last_heard: Instant,
    roster: Roster,
    chat: Vec<ChatLine>,
    game: Option<(Prediction, Pacing)>,
    /// Counts the levels that it has come into.
    levels: u32,
    awaits_snapshot: bool,
    has_new_inputs: bool,
    /// What a rollback of usual ticks may take. One with paths to find takes twice as long.
    pub rollback_budget: Duration,
    delay_changed: Instant,
    statistics: Statistics,
}

impl Client {
    /// `names` has one for each seat.
    pub fn new(
        wire: Box<dyn Wire>,
        code: JoinCode,
        names: Vec<String>,
        only_watches: bool,
        now: Instant,
    ) -> Result<Self> {
        let mut transport = Transport::of_client(wire, MAX_BYTES_TO_CLIENT);
        let names = names.iter().map(|name| crate::session::tidy_name(name)).collect();
        let (version, secret, token) = (VERSION.into(), code.secret, new_secret()?);
        Ok(Self {
            peer: transport.connect(now, code.address, code.fingerprint)?,
            transport,
            code,
            hello: Hello { version, secret, token, names, only_watches },
            state: ClientState::Connecting,
            last_heard: now,
            roster: Roster::default(),
            chat: Vec::new(),
            game: None,
            levels: 0,
            awaits_snapshot: false,
            has_new_inputs: false,
            rollback_budget: Duration::from_millis(2),
            delay_changed: now,
            statistics: Statistics::default(),
        })
    }

    pub fn state(&self) -> ClientState {
        self.state
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn game(&self) -> Option<&Prediction> {
        self.game.as_ref().map(|(game, _)| game)
    }

    pub fn game_mut(&mut self) -> Option<&mut Prediction> {
        self.game.as_mut().map(|(game, _)| game)
    }

    /// It grows whenever [`Client::game`] is in another level.
    pub fn levels(&self) -> u32 {
        self.levels
    }

    pub fn input_delay(&self) -> Ticks {
        self.game().map_or(0, |game| game.input_delay)
    }

    /// From 0 to 1.
    pub fn between_ticks(&self) -> f32 {
        let is_moving = |(game, pacing): &&(Prediction, Pacing)| pacing.tick() == game.input_tick();
        self.game.as_ref().filter(is_moving).map_or(1.0, |(_, pacing)| pacing.fraction())
    }

    pub fn statistics(&self) -> Statistics {
        let Transport { bytes_sent, bytes_received, .. } = self.transport;
        Statistics { bytes_sent, bytes_received, ..self.statistics }
    }

    pub fn say(&mut self, text: &str) {
        if self.state == ClientState::Admitted {
            self.transport.send(self.peer, &encode(&ToHost::Chat(tidy_chat(text))));
        }
    }

    /// What has been said since the last call.
    pub fn take_chat(&mut self) -> Vec<ChatLine> {
        std::mem::take(&mut self.chat)
    }

    /// For a client that shows nothing.
    pub fn forget_what_is_shown(&mut self) {
        self.chat.clear();
        if let Some(game) = self.game_mut() {
            drop((game.take_events(), game.take_corrections()));
        }
    }

    /// Call it first in a frame. Returns how often [`Client::step`] is then to be called.
    pub fn receive(&mut self, now: Instant) -> Ticks {
        let round_trip = self.transport.round_trip(self.peer).unwrap_or_default();
        if let Some((_, pacing)) = &mut self.game {
            pacing.advance(now, round_trip);
        }
        for (peer, arrival) in self.transport.receive(now) {
            if peer == self.peer && !matches!(self.state, ClientState::Ended(_)) {
                self.take_in(now, arrival).unwrap_or_else(|why| self.end(now, why));
            }
        }
        if self.state == ClientState::Connecting && now > self.last_heard + PATIENCE {
            self.end(now, Farewell::Silence);
        }
        self.settle();
        self.adjust_delay(now, round_trip);
        let Some((game, pacing)) = &self.game else { return 0 };
        let is_running =
            self.state == ClientState::Admitted && !game.confirmed.world().state().finished;
        let last = pacing.tick().min(game.confirmed_tick() + MAX_AHEAD);
        if is_running { last.saturating_sub(game.input_tick()) } else { 0 }
    }

    fn take_in(&mut self, now: Instant, arrival: Arrival) -> Result<(), Farewell> {
        match arrival {
            Arrival::Connected => {
                self.transport.send(self.peer, &encode(&ToHost::Hello(self.hello.clone())))
            }
            Arrival::Datagram(bytes) => self.take_commands(&bytes)?,
            Arrival::Message(bytes) => {
                self.take_message(now, ToClient::read(&bytes).ok_or(Farewell::Misbehaved)?)?
            }
            Arrival::Gone(Farewell::Silence) => {
                if self.state != ClientState::Connecting {
                    self.last_heard = now.checked_sub(SILENCE).unwrap_or(now);
                }
                self.state = ClientState::Connecting;
                let JoinCode { address, fingerprint, .. } = self.code;
                self.peer =
                    self.transport.connect(now, address, fingerprint).or(Err(Farewell::Silence))?;
            }
            Arrival::Gone(why) => return Err(why),
        }
        Ok(())
    }

    fn take_commands(&mut self, bytes: &[u8]) -> Result<(), Farewell> {
        let batch = Batch::read(bytes).ok_or(Farewell::Misbehaved)?;
        if let Some((game, pacing)) = &mut self.game {
            game.take_in(batch).into_iter().for_each(|newest| pacing.hear_of(newest));
        }
        Ok(())
    }

    fn take_message(&mut self, now: Instant, message: ToClient) -> Result<(), Farewell> {
        match message {
            ToClient::Wait => self.state = ClientState::Waiting,
            ToClient::Roster(roster) => {
                if let Some((game, _)) = &mut self.game {
                    roster.name_players_of(&mut game.confirmed);
                }
                (self.state, self.roster) = (ClientState::Admitted, roster);
            }
            ToClient::Chat(line) => self.chat.push(line),
            ToClient::Commands(bytes) => {
                self.take_commands(&bytes)?;
                // A stream that has been held up brings more than is kept waiting.
                if self.game().is_some_and(Prediction::is_far_behind) {
                    self.settle();
                }
            }
            ToClient::Digest { round, tick, digest } => {
                if let Some(game) = self.game_mut().filter(|game| game.round == round) {
                    game.compare(tick, digest);
                }
            }
            ToClient::Snapshot { round, own, save } => {
                let session = Save::decode_snapshot(&save, &Content::built_in());
                let session = session.or(Err(Farewell::Misbehaved))?;
                let seats = if self.hello.only_watches { 0 } else { self.hello.names.len() };
                let players = session.world().state().players.len();
                if own.len() != seats || own.iter().any(|&player| player >= players) {
                    return Err(Farewell::Misbehaved);
                }
                let (tick, level) = (session.present().tick(), session.world().level());
                let is_same = |game: &Prediction| {
                    (game.round, game.own_players()) == (round, &own)
                        && game.confirmed.world().level().source == level.source
                };
                match &mut self.game {
                    Some((game, pacing)) if is_same(game) => {
                        pacing.hear_of(tick);
                        game.mend(session);
                    }
                    _ => {
                        self.game =
                            Some((Prediction::new(round, own, session), Pacing::new(now, tick)));
                        self.levels += 1;
                    }
                }
                self.awaits_snapshot = false;
            }
        }
        Ok(())
    }

    fn settle(&mut self) {
        let Some((game, _)) = &mut self.game else { return };
        let before = game.confirmed_tick();
        self.statistics.rollbacks += u64::from(game.settle());
        self.statistics.ticks += u64::from(game.confirmed_tick() - before);
        if game.has_diverged && !std::mem::replace(&mut self.awaits_snapshot, true) {
            self.statistics.desyncs += 1;
            self.transport.send(self.peer, &encode(&ToHost::SendSnapshot));
        }
    }

    /// What a rollback could not replay within its budget is not predicted.
    fn adjust_delay(&mut self, now: Instant, round_trip: [Duration; 2]) {
        let is_due = now >= self.delay_changed + DELAY_INTERVAL;
        let Some((game, _)) = self.game.as_mut().filter(|_| is_due) else { return };
        let affordable =
            self.rollback_budget.as_secs_f64() / game.tick_time.as_secs_f64().max(1e-9);
        let wanted = Pacing::lead(round_trip) - affordable.max(MIN_PREDICTED);
        let step = (wanted - f64::from(game.input_delay)).clamp(-1.0, 1.0) as i32;
        game.input_delay = game.input_delay.saturating_add_signed(step).min(MAX_AHEAD / 2);
        self.delay_changed = now;
    }

    /// One tick, with a command for each seat.
    pub fn step(&mut self, own: &[Command]) {
        if let Some(game) = self.game_mut() {
            game.push(own);
            self.has_new_inputs = true;
        }
    }

    /// Call it last in a frame.
    pub fn send(&mut self, now: Instant) {
        if std::mem::take(&mut self.has_new_inputs)
            && let Some(batch) = self.game().and_then(Prediction::latest_inputs)
        {
            self.transport.send_datagram(self.peer, batch.encode());
        }
        self.transport.flush(now);
    }

    pub fn close(&mut self, now: Instant) {
        self.end(now, Farewell::Left);
    }

    fn end(&mut self, now: Instant, why: Farewell) {
        self.transport.close_all(now, why);
        if !matches!(self.state, ClientState::Ended(_)) {
            self.state = ClientState::Ended(why);
        }
    }
}
