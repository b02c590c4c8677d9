//! The host: it lets clients in, puts everyone's commands in order, and owns the true world.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::Result;
use subtle::ConstantTimeEq;

use super::code::JoinCode;
use super::guest::{Guest, GuestId, Inputs, Standing};
use super::identity::{Fingerprint, Secret, new_secret};
use super::messages::*;
use super::transport::{Arrival, Peer, Transport};
use super::wire::Wire;
use crate::bot::{Crew, Prowess};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::session::{Save, Session, tidy_name};
use crate::sim::{Command, MAX_PLAYERS};

/// A datagram goes out on every second tick, and repeats the three before it.
const DATAGRAM_TICKS: (Ticks, usize) = (2, 8);
/// The stream carries all commands once more, in batches of so many.
const STREAM_TICKS: Ticks = 10;
pub const DIGEST_TICKS: Ticks = TICKS_PER_SECOND / 2;
const ROSTER_INTERVAL: Duration = Duration::from_secs(2);
/// Packing one takes the host's time, so no client gets them more often.
const SNAPSHOT_INTERVAL: Duration = Duration::from_secs(1);
const TIME_TO_GREET: Duration = Duration::from_secs(4);
const TIME_TO_CONSENT: Duration = Duration::from_secs(60);
const PLACE_KEPT_FOR: Duration = Duration::from_secs(300);
const MAX_ASKING: usize = 4;
/// A client that has this many bytes waiting, beyond a snapshot, has stalled and is dropped.
const MAX_BACKLOG: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Admission {
    ByCode,
    /// Also of those who have none, if the host says so.
    ByCodeOrConsent,
}

pub struct Host {
    transport: Transport,
    fingerprint: Fingerprint,
    secret: Secret,
    admission: Admission,
    /// Those at the host's own machine. They are the first players.
    own_names: Vec<String>,
    /// They are the last players, and give way to people.
    pub bots: usize,
    pub prowess: Prowess,
    /// Connected, but yet to say hello; since when.
    strangers: BTreeMap<Peer, Instant>,
    guests: Vec<Guest>,
    guests_so_far: u32,
    game: Option<Game>,
    roster_due: Instant,
    chat: Vec<ChatLine>,
}

struct Game {
    session: Session,
    round: u8,
    crew: Crew,
    /// The commands of the latest ticks.
    recent: VecDeque<Vec<Command>>,
    snapshot_bytes: usize,
}

impl Host {
    pub fn new(
        wire: Box<dyn Wire>,
        admission: Admission,
        own_names: Vec<String>,
        now: Instant,
    ) -> Result<Self> {
        let (transport, fingerprint) = Transport::of_host(wire, MAX_BYTES_TO_HOST)?;
        Ok(Self {
            transport,
            fingerprint,
            secret: new_secret()?,
            admission,
            own_names: own_names.iter().map(|name| tidy_name(name)).collect(),
            bots: 0,
            prowess: Prowess::default(),
            strangers: BTreeMap::new(),
            guests: Vec::new(),
            guests_so_far: 0,
            game: None,
            roster_due: now,
            chat: Vec::new(),
        })
    }

    /// `address` is where others reach it.
    pub fn code(&self, address: SocketAddr) -> JoinCode {
        JoinCode { address, fingerprint: self.fingerprint, secret: Some(self.secret) }
    }

    pub fn session(&self) -> Option<&Session> {
        self.game.as_ref().map(|game| &game.session)
    }

    /// Everybody is taken along into it.
    pub fn begin(&mut self, session: Session) {
        let round = self.game.as_ref().map_or(0, |game| game.round.wrapping_add(1));
        let (crew, recent, snapshot_bytes) = Default::default();
        let mut session = session.without_rewinding();
        self.roster().name_players_of(&mut session);
        self.game = Some(Game { session, round, crew, recent, snapshot_bytes });
        for guest in &mut self.guests {
            (guest.needs_snapshot, guest.last_snapshot) = (true, None);
            guest.inputs = Inputs::default();
        }
    }

    /// Call it before the ticks of a frame.
    pub fn receive(&mut self, now: Instant) {
        for (peer, arrival) in self.transport.receive(now) {
            let guest = self.guests.iter().position(|guest| guest.peer == Some(peer));
            match (arrival, guest) {
                (Arrival::Connected, _) => _ = self.strangers.insert(peer, now),
                (Arrival::Message(bytes), _) => match (ToHost::read(&bytes), guest) {
                    (Some(ToHost::Hello(hello)), None)
                        if self.strangers.remove(&peer).is_some() =>
                    {
                        if let Err(why) = self.greet(now, peer, hello) {
                            self.transport.close(now, peer, why);
                        }
                    }
                    (Some(ToHost::Chat(text)), Some(guest)) => self.pass_on(now, guest, text),
                    (Some(ToHost::SendSnapshot), Some(guest)) => {
                        self.guests[guest].needs_snapshot = true
                    }
                    (_, Some(guest)) => self.remove(now, guest, Farewell::Misbehaved),
                    (_, None) => self.transport.close(now, peer, Farewell::Misbehaved),
                },
                (Arrival::Datagram(bytes), Some(guest)) => self.take_commands(guest, &bytes),
                (Arrival::Gone(Farewell::Silence), Some(guest)) => self.cut_off(now, guest),
                (Arrival::Gone(why), Some(guest)) => self.remove(now, guest, why),
                (Arrival::Datagram(_) | Arrival::Gone(_), None) => {}
            }
        }
        self.end_waits(now);
    }

    fn greet(&mut self, now: Instant, peer: Peer, hello: Hello) -> Result<(), Farewell> {
        let Hello { version, secret, token, names, only_watches } = hello;
        if version != VERSION {
            return Err(Farewell::OtherVersion);
        }
        self.roster_due = now;
        if let Some(known) = self.guests.iter_mut().find(|it| it.token.ct_eq(&token).into()) {
            if let Some(old) = known.peer.replace(peer) {
                self.transport.close(now, old, Farewell::Left);
            }
            known.needs_snapshot = true;
            return Ok(());
        }
        let has_code = secret.is_some_and(|secret| secret.ct_eq(&self.secret).into());
        let may_ask = secret.is_none() && self.admission == Admission::ByCodeOrConsent;
        if !has_code && (!may_ask || self.asking().count() >= MAX_ASKING) {
            return Err(Farewell::Refused);
        }
        self.guests_so_far += 1;
        let id = GuestId(self.guests_so_far);
        self.guests.push(Guest {
            id,
            token,
            names,
            only_watches,
            standing: Standing::Asking,
            peer: Some(peer),
            since: now,
            players: Vec::new(),
            needs_snapshot: true,
            last_snapshot: None,
            inputs: Inputs::default(),
            paid_until: now,
        });
        if has_code {
            self.admit(now, id);
        } else {
            self.transport.send(peer, &encode(&ToClient::Wait));
        }
        Ok(())
    }

    /// Those who wait for the host's consent, with their first names.
    pub fn asking(&self) -> impl Iterator<Item = (GuestId, &str)> {
        let asking = self.guests.iter().filter(|guest| guest.standing == Standing::Asking);
        asking.map(|guest| (guest.id, &*guest.names[0]))
    }

    pub fn admit(&mut self, now: Instant, id: GuestId) {
        let Some(guest) = self.guests.iter().find(|guest| guest.id == id) else { return };
        let wanted = if guest.only_watches { 0 } else { guest.names.len() };
        // A place is kept for one who is cut off only while nobody else needs it.
        while self.free_places().count() < wanted
            && let Some(gone) = self.guests.iter().position(|guest| guest.peer.is_none())
        {
            self.guests.remove(gone);
        }
        let players: Vec<usize> = self.free_places().take(wanted).collect();
        let watchers = self.guests.iter().filter(|guest| guest.only_watches).count();
        let Some(index) = self.guests.iter().position(|guest| guest.id == id) else { return };
        if players.len() < wanted || (wanted == 0 && watchers > MAX_WATCHERS) {
            return self.remove(now, index, Farewell::Full);
        }
        let guest = &mut self.guests[index];
        (guest.standing, guest.players, self.roster_due) = (Standing::Admitted, players, now);
    }

    /// Turns one away who asks, or removes one who plays. The code then changes, since they may
    /// have it; those who are in can come back all the same.
    pub fn turn_away(&mut self, now: Instant, id: GuestId) -> Result<()> {
        let Some(index) = self.guests.iter().position(|guest| guest.id == id) else {
            return Ok(());
        };
        let was_in = self.guests[index].standing == Standing::Admitted;
        self.remove(now, index, if was_in { Farewell::Kicked } else { Farewell::Refused });
        if was_in {
            self.secret = new_secret()?;
        }
        Ok(())
    }

    fn remove(&mut self, now: Instant, guest: usize, why: Farewell) {
        if let Some(peer) = self.guests.remove(guest).peer {
            self.transport.close(now, peer, why);
        }
        self.roster_due = now;
    }

    fn cut_off(&mut self, now: Instant, guest: usize) {
        if self.guests[guest].standing == Standing::Asking {
            return self.remove(now, guest, Farewell::Silence);
        }
        if let Some(peer) = self.guests[guest].peer.take() {
            self.transport.close(now, peer, Farewell::Silence);
        }
        (self.guests[guest].since, self.roster_due) = (now, now);
    }

    fn end_waits(&mut self, now: Instant) {
        for (peer, _) in self.strangers.extract_if(.., |_, since| now > *since + TIME_TO_GREET) {
            self.transport.close(now, peer, Farewell::Misbehaved);
        }
        let max_backlog = MAX_BACKLOG + self.game.as_ref().map_or(0, |game| game.snapshot_bytes);
        for index in (0..self.guests.len()).rev() {
            let Guest { standing, peer, since, .. } = self.guests[index];
            match peer {
                _ if standing == Standing::Asking && now > since + TIME_TO_CONSENT => {
                    self.remove(now, index, Farewell::Refused)
                }
                None if now > since + PLACE_KEPT_FOR => self.remove(now, index, Farewell::Silence),
                Some(peer) if self.transport.backlog(peer) > max_backlog => {
                    self.cut_off(now, index)
                }
                _ => {}
            }
        }
    }

    fn free_places(&self) -> impl Iterator<Item = usize> {
        let is_free = |place: &usize| self.guests.iter().all(|it| !it.players.contains(place));
        (self.own_names.len()..MAX_PLAYERS).filter(is_free)
    }

    fn places_of_bots(&self) -> Vec<usize> {
        self.free_places().filter(|place| place + self.bots >= MAX_PLAYERS).collect()
    }

    pub fn roster(&self) -> Roster {
        Roster(self.members().into_iter().map(|(member, _)| member).collect())
    }

    /// Each with the guest whose seat it is, if any.
    pub fn members(&self) -> Vec<(Member, Option<GuestId>)> {
        let member = |name: &str, player, kind| Member { name: name.to_owned(), player, kind };
        let own = self.own_names.iter().enumerate();
        let mut all: Vec<_> =
            own.map(|(at, name)| (member(name, Some(at), MemberKind::Host), None)).collect();
        for guest in self.guests.iter().filter(|guest| guest.standing == Standing::Admitted) {
            let trip = guest.peer.and_then(|peer| self.transport.round_trip(peer));
            let ping = trip.map(|[usual, _]| usual.as_millis().min(9999) as u16);
            let kind = ping.map_or(MemberKind::CutOff, MemberKind::Guest);
            let seats = guest.names.iter().take(guest.players.len().max(1)).enumerate();
            all.extend(seats.map(|(seat, name)| {
                (member(name, guest.players.get(seat).copied(), kind), Some(guest.id))
            }));
        }
        let bots = self.places_of_bots().into_iter();
        all.extend(bots.map(|at| (member(Crew::name(at), Some(at), MemberKind::Bot), None)));
        all
    }

    /// Each with the number of its players.
    pub fn guests(&self) -> impl Iterator<Item = (GuestId, usize)> {
        self.guests.iter().map(|guest| (guest.id, guest.players.len()))
    }

    pub fn say(&mut self, text: &str) {
        let name = self.own_names.first().cloned().unwrap_or_default();
        self.tell_all(ChatLine { name, text: tidy_chat(text) });
    }

    fn pass_on(&mut self, now: Instant, guest: usize, text: String) {
        let guest = &mut self.guests[guest];
        if guest.audience().is_some() && guest.pays_for_message(now) {
            let name = guest.names[0].clone();
            self.tell_all(ChatLine { name, text });
        }
    }

    fn tell_all(&mut self, line: ChatLine) {
        if !line.text.is_empty() {
            self.broadcast(&ToClient::Chat(line.clone()));
            self.chat.push(line);
        }
    }

    /// What has been said since the last call.
    pub fn take_chat(&mut self) -> Vec<ChatLine> {
        std::mem::take(&mut self.chat)
    }

    fn broadcast(&mut self, message: &ToClient) {
        let bytes = encode(message);
        for peer in self.guests.iter().filter_map(Guest::audience) {
            self.transport.send(peer, &bytes);
        }
    }

    fn take_commands(&mut self, guest: usize, bytes: &[u8]) {
        let (Some(game), guest) = (&self.game, &mut self.guests[guest]) else { return };
        if let Some(batch) = Batch::read(bytes).filter(|batch| batch.round == game.round) {
            guest.inputs.take_in(batch, game.session.present().tick(), guest.players.len());
        }
    }

    /// One tick, with the commands of the host's own seats. Does nothing between levels.
    pub fn step(&mut self, own: &[Command]) {
        let bots = self.places_of_bots();
        let Some(game) = self.game.as_mut().filter(|it| !it.session.world().state().finished)
        else {
            return;
        };
        let tick = game.session.present().tick() + 1;
        let mut commands = vec![Command::ABSENT; MAX_PLAYERS];
        for (command, own) in commands.iter_mut().zip(own) {
            *command = Command { maker: false, ..*own };
        }
        for guest in self.guests.iter_mut().filter(|guest| guest.peer.is_some()) {
            let row = guest.inputs.for_tick(tick, guest.players.len());
            guest.players.iter().zip(row).for_each(|(&player, command)| commands[player] = command);
        }
        game.crew.command(game.session.world(), &bots, self.prowess, &mut commands);
        game.session.step(&commands);
        game.recent.push_back(commands);
        game.recent.drain(..game.recent.len().saturating_sub(STREAM_TICKS as usize));

        let (round, world) = (game.round, game.session.world());
        let latest = |count: usize| {
            let rows = game.recent.iter().skip(game.recent.len().saturating_sub(count));
            let rows: Vec<_> = rows.cloned().collect();
            Batch { round, first: tick + 1 - rows.len() as Ticks, rows }.encode()
        };
        let is_due = |interval| tick.is_multiple_of(interval) || world.state().finished;
        let datagram = is_due(DATAGRAM_TICKS.0).then(|| latest(DATAGRAM_TICKS.1));
        let messages = [
            is_due(STREAM_TICKS).then(|| ToClient::Commands(latest(STREAM_TICKS as usize).into())),
            (tick.is_multiple_of(DIGEST_TICKS) && !self.guests.is_empty())
                .then(|| ToClient::Digest { round, tick, digest: world.digest() }),
        ];
        for peer in self.guests.iter().filter_map(Guest::audience) {
            datagram.iter().for_each(|it| self.transport.send_datagram(peer, it.clone()));
        }
        messages.iter().flatten().for_each(|message| self.broadcast(message));
    }

    /// Call it after the ticks of a frame.
    pub fn send(&mut self, now: Instant) -> Result<()> {
        if now >= self.roster_due {
            let roster = self.roster();
            if let Some(game) = &mut self.game {
                roster.name_players_of(&mut game.session);
            }
            self.broadcast(&ToClient::Roster(roster));
            self.roster_due = now + ROSTER_INTERVAL;
        }
        let sent = self.send_snapshots(now);
        self.transport.flush(now);
        sent
    }

    fn send_snapshots(&mut self, now: Instant) -> Result<()> {
        let Some(game) = &mut self.game else { return Ok(()) };
        let (state, mut packed) = (game.session.world().state(), None);
        for guest in self.guests.iter_mut().filter(|guest| guest.needs_snapshot) {
            // Its players come into the world with the first tick after it has been let in.
            let is_there =
                |&player: &usize| state.players.get(player).is_some_and(|it| !it.is_absent);
            let is_ready = !game.recent.is_empty() && guest.players.iter().all(is_there);
            let has_waited = guest.last_snapshot.is_none_or(|last| now >= last + SNAPSHOT_INTERVAL);
            let Some(peer) = guest.audience().filter(|_| is_ready && has_waited) else { continue };
            (guest.needs_snapshot, guest.last_snapshot) = (false, Some(now));
            let save: &Vec<u8> = match &mut packed {
                Some(save) => save,
                None => packed.insert(Save::snapshot(&game.session)?),
            };
            game.snapshot_bytes = save.len();
            let (round, own, save) = (game.round, guest.players.clone(), save.clone().into());
            self.transport.send(peer, &encode(&ToClient::Snapshot { round, own, save }));
        }
        Ok(())
    }

    pub fn close(&mut self, now: Instant) {
        self.transport.close_all(now, Farewell::Left);
    }
}

impl Roster {
    pub(super) fn name_players_of(&self, session: &mut Session) {
        for Member { name, player, .. } in &self.0 {
            player.inspect(|&player| session.name_player(player, name));
        }
    }
}
