//! Whole games over a simulated network: 150 ms there and back, jitter, loss and duplicates.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::messages::*;
use super::transport::{Arrival, Peer, Transport};
use super::*;
use crate::content::Content;
use crate::math::{Random, TICKS_PER_SECOND};
use crate::rules::Rules;
use crate::session::{Save, Session, Stage, parse_level};
use crate::sim::tests::PLAYGROUND;
use crate::sim::{Command, Deathmatch, Event, MAX_PLAYERS, Mode, Start, World};

/// It has no end, and the bots never stop fighting.
fn deathmatch() -> Session {
    let (rules, mode) = (Rules::built_in(), Mode::Deathmatch(Deathmatch::default()));
    let level = parse_level(PLAYGROUND, &rules).unwrap();
    Session::new(Stage::SINGLE, level, rules, Start { mode, ..Start::default() })
}

fn game_of(clients: usize, seed: u64) -> Rehearsal {
    let mut game = Rehearsal::new(deathmatch(), Admission::ByCode, seed).unwrap();
    (0..clients).for_each(|_| _ = game.join(game.code(), 1).unwrap());
    game.wait(3.0);
    game
}

impl Rehearsal {
    fn wait(&mut self, seconds: f32) {
        (0..(seconds * TICKS_PER_SECOND as f32) as u32).for_each(|_| self.frame().unwrap());
    }

    #[track_caller]
    fn seconds_until(&mut self, is_so: impl Fn(&Self) -> bool) -> f32 {
        let frames = (1..30 * TICKS_PER_SECOND).find(|_| self.frame().is_ok() && is_so(self));
        frames.expect("it never happens") as f32 / TICKS_PER_SECOND as f32
    }

    fn world(&self) -> &World {
        self.host.session().unwrap().world()
    }

    fn client(&self, index: usize) -> &Client {
        &self.machines[index].client
    }

    fn players_of(&self, index: usize) -> Vec<usize> {
        self.client(index).game().map_or(Vec::new(), |game| game.own_players().to_vec())
    }

    /// Whether the client's confirmed world is one that the host has had.
    fn agrees_with(&self, index: usize) -> bool {
        let own = self.client(index).game().unwrap().session().world();
        let mut past = crate::session::Playback::new(self.host.session().unwrap().replay());
        past.seek(own.state().tick);
        past.present().world.digest() == own.digest()
    }
}

#[test]
fn eight_players_stay_in_step_on_little_bandwidth() {
    const SECONDS: u64 = 60;
    let mut game = game_of(MAX_PLAYERS, 1);
    game.wait(SECONDS as f32);
    for index in 0..MAX_PLAYERS {
        let it = game.client(index).statistics();
        assert!(it.desyncs == 0 && it.rollbacks > 100 && it.ticks > 3600, "{it:?}");
        assert!(it.bytes_received / SECONDS < 20_000, "{it:?}");
        assert!(game.agrees_with(index));
    }
    assert!(game.world().state().players.iter().map(|player| player.deaths).sum::<u16>() > 16);
    assert!(game.host.session().unwrap().replay().verify().diverged_at.is_none());
}

#[test]
fn a_late_joiner_plays_within_two_seconds() {
    for seed in 0..10 {
        let mut game = game_of(2, seed);
        game.join(game.code(), 2).unwrap();
        let seconds = game.seconds_until(|game| game.client(2).statistics().ticks > 0);
        assert!(seconds < 2.0, "seed {seed}: {seconds}");
        assert_eq!(game.players_of(2), [2, 3]);
    }
}

#[test]
fn one_who_is_cut_off_for_ten_seconds_comes_back_as_the_same_player() {
    let mut game = game_of(2, 2);
    let address = game.join(game.code(), 1).unwrap();
    game.wait(20.0);
    game.network.plug(address, false);
    game.wait(5.0);
    let away = game.world().state().players[2].clone();
    game.join(game.code(), 1).unwrap();
    game.wait(5.0);
    game.network.plug(address, true);
    let ticks = game.client(2).statistics().ticks;
    assert!(game.seconds_until(|game| game.client(2).statistics().ticks > ticks + 30) < 3.5);
    let back = &game.world().state().players[2];
    assert!(away.is_absent && !back.is_absent && back.deaths >= away.deaths && away.deaths > 0);
    assert_eq!((game.players_of(2), game.players_of(3)), (vec![2], vec![3]));
    assert!(game.agrees_with(2));
}

#[test]
fn a_corrupted_world_is_mended_within_two_seconds() {
    for seed in 0..5 {
        let mut game = game_of(2, seed);
        let own = game.machines[0].client.game_mut().unwrap();
        let rows = vec![vec![Command { turn: 9000, ..Command::default() }; MAX_PLAYERS]];
        own.take_in(Batch { round: own.round, first: own.confirmed_tick() + 1, rows });
        own.settle();
        assert!(!game.agrees_with(0));
        game.wait(2.0);
        assert!(game.agrees_with(0), "seed {seed}");
        assert_eq!([0, 1].map(|index| game.client(index).statistics().desyncs), [1, 0]);
    }
}

#[test]
fn own_shots_show_before_the_host_knows_of_them_and_only_once() {
    let mut game = game_of(4, 3);
    let shots = |events: &[Event]| {
        events.iter().filter(|it| matches!(it, Event::Fired { player: 0, .. })).count()
    };
    let own = (0..4).find(|&index| game.players_of(index) == [0]).unwrap();
    game.machines[own].client.forget_what_is_shown();
    let (mut shown, mut real, mut frames_ahead) = (0, 0, 0);
    for _ in 0..60 * TICKS_PER_SECOND {
        game.frame().unwrap();
        shown += shots(&game.machines[own].client.game_mut().unwrap().take_events());
        real += shots(game.world().events());
        frames_ahead += usize::from(shown > real);
    }
    // One who is killed while a shot is on its way has seen a shot that never was.
    let deaths = usize::from(game.world().state().players[0].deaths);
    assert!(real > 30 && (real - 2..=real + 3 * deaths + 2).contains(&shown), "{shown} of {real}");
    assert!(frames_ahead > real);
}

#[test]
fn an_event_that_a_rollback_moves_is_not_shown_again() {
    let (mut ledger, shot) = (ledger::Ledger::default(), [Event::Teleported { player: 1 }]);
    ledger.predicted(100, &shot);
    ledger.roll_back();
    ledger.predicted(103, &shot);
    ledger.confirmed(102, &shot);
    assert_eq!(ledger.take_fresh(), shot);
    ledger.confirmed(110, &shot);
    assert_eq!(ledger.take_fresh(), shot);
}

#[test]
fn nobody_gets_in_without_the_code() {
    let mut game = game_of(0, 4);
    let code = game.code();
    let wrong = [
        (JoinCode { secret: Some([7; 12]), ..code }, Farewell::Refused),
        (JoinCode { secret: None, ..code }, Farewell::Refused),
        (JoinCode { fingerprint: [7; 16], ..code }, Farewell::WrongHost),
        (JoinCode { address: ([192, 0, 2, 200], 1).into(), ..code }, Farewell::Silence),
    ];
    wrong.iter().for_each(|(code, _)| _ = game.join(*code, 1).unwrap());
    game.wait(14.0);
    for (index, (_, why)) in wrong.into_iter().enumerate() {
        assert_eq!(game.client(index).state(), ClientState::Ended(why));
        assert!(game.client(index).game().is_none());
    }
    assert_eq!(game.host.guests().count(), 0);
}

#[test]
fn the_host_is_asked_about_those_without_a_code_and_a_kick_changes_it() {
    let mut game = Rehearsal::new(deathmatch(), Admission::ByCodeOrConsent, 5).unwrap();
    let code = game.code();
    (0..2).for_each(|_| _ = game.join(JoinCode { secret: None, ..code }, 1).unwrap());
    game.wait(3.0);
    assert!((0..2).all(|it| game.client(it).state() == ClientState::Waiting));
    assert!(game.client(0).game().is_none() && game.client(0).roster().0.is_empty());

    let asking = |name| game.host.asking().find(|it| it.1 == name).unwrap().0;
    let (friend, stranger) = (asking("Guest 0"), asking("Guest 1"));
    game.host.admit(game.network.now(), friend);
    game.host.turn_away(game.network.now(), stranger).unwrap();
    game.wait(3.0);
    assert_eq!(game.players_of(0), [0]);
    assert_eq!(game.client(1).state(), ClientState::Ended(Farewell::Refused));

    game.host.turn_away(game.network.now(), friend).unwrap();
    game.join(code, 1).unwrap();
    game.wait(3.0);
    assert_eq!(game.client(0).state(), ClientState::Ended(Farewell::Kicked));
    assert_eq!(game.client(2).state(), ClientState::Ended(Farewell::Refused));
}

#[test]
fn bots_give_way_to_people_and_a_full_game_can_still_be_watched() {
    let mut game = game_of(0, 6);
    game.host.bots = MAX_PLAYERS;
    for seats in [4, 3, 2, 0] {
        game.join(game.code(), seats).unwrap();
        game.wait(2.5);
    }
    assert_eq!(game.client(2).state(), ClientState::Ended(Farewell::Full));
    assert!(game.players_of(3).is_empty() && game.agrees_with(3));
    let members = &game.client(3).roster().0;
    assert_eq!(members.iter().filter(|it| it.kind == MemberKind::Bot).count(), 1);
    assert_eq!(game.world().state().present_players().count(), MAX_PLAYERS);
}

#[test]
fn all_are_taken_into_the_next_level_and_told_when_the_host_goes() {
    let mut game = game_of(2, 7);
    game.host.begin(deathmatch());
    game.wait(2.0);
    assert!((0..2).all(|it| game.client(it).levels() == 2 && game.agrees_with(it)));
    game.host.close(game.network.now());
    game.wait(14.0);
    assert!((0..2).all(|it| matches!(game.client(it).state(), ClientState::Ended(_))));
}

/// A client that has the code, but sends whatever a test likes.
struct Rogue(Transport, Peer);

impl Rogue {
    fn join(game: &mut Rehearsal) -> Self {
        let JoinCode { address, fingerprint, secret } = game.code();
        let mut transport = Transport::of_client(game.network.socket().0, MAX_BYTES_TO_CLIENT);
        let peer = transport.connect(game.network.now(), address, fingerprint).unwrap();
        let (version, names) = (VERSION.into(), vec!["\u{1b}[2Jrogue\n".into()]);
        let hello = Hello { version, secret, token: [1; 12], names, only_watches: false };
        transport.send(peer, &encode(&ToHost::Hello(hello)));
        let mut rogue = Self(transport, peer);
        assert_eq!(rogue.act(game, 2, |_, _, _| {}), None);
        rogue
    }

    /// Returns why it was thrown out, if it was.
    fn act(
        &mut self,
        game: &mut Rehearsal,
        seconds: u32,
        mut each_frame: impl FnMut(&mut Transport, Peer, u32),
    ) -> Option<Farewell> {
        for _ in 0..seconds * TICKS_PER_SECOND {
            game.frame().unwrap();
            for (_, arrival) in self.0.receive(game.network.now()) {
                if let Arrival::Gone(why) = arrival {
                    return Some(why);
                }
            }
            each_frame(&mut self.0, self.1, game.world().state().tick);
            self.0.flush(game.network.now());
        }
        None
    }
}

#[test]
fn a_flood_harms_nobody_else_and_text_stays_text() {
    let mut game = game_of(1, 8);
    let (mut rogue, mut random) = (Rogue::join(&mut game), Random::new(8));
    let before = game.client(0).statistics();
    rogue.act(&mut game, 10, |transport, peer, tick| {
        let rows = vec![vec![Command { maker: true, turn: 50, ..Command::default() }]];
        transport.send_datagram(peer, Batch { round: 0, first: tick + 9, rows }.encode());
        transport.send_datagram(peer, (0..40).map(|_| random.below(256) as u8).collect());
        transport.send(peer, &encode(&ToHost::Chat("\u{1b}]0;hello\u{7}".repeat(20))));
        transport.send(peer, &encode(&ToHost::SendSnapshot));
    });
    let (after, chat) = (game.client(0).statistics(), game.machines[0].client.take_chat());
    assert!(after.desyncs == 0 && after.ticks - before.ticks > 580);
    assert!((1..=17).contains(&chat.len()), "{}", chat.len());
    assert!(chat.iter().all(|it| !format!("{}{}", it.name, it.text).contains(char::is_control)));
    assert!(!game.world().state().used_maker_mode);

    let huge = vec![0; MAX_BYTES_TO_HOST + 1];
    let end = rogue.act(&mut game, 5, |transport, peer, _| transport.send(peer, &huge));
    assert_eq!((end, game.client(0).state()), (Some(Farewell::Misbehaved), ClientState::Admitted));
}

#[test]
fn a_code_survives_being_typed_and_a_slip_is_noticed() {
    let code = game_of(0, 9).code();
    let text = code.to_string();
    for typed in [text.to_lowercase(), format!(" “{}”\n", text.replace('-', " ").replace('O', "0"))]
    {
        assert_eq!(typed.parse::<JoinCode>().unwrap(), code);
    }
    let slip = format!("{}{}", if text.starts_with('A') { 'B' } else { 'A' }, &text[1..]);
    for wrong in [&slip, &text[..text.len() - 3], ""] {
        assert!(wrong.parse::<JoinCode>().is_err());
    }
}

#[test]
fn a_snapshot_is_the_same_world_and_names_no_file() {
    let mut session = deathmatch();
    (0..50).for_each(|_| _ = session.step(&[Command { fire: true, ..Command::default() }; 3]));
    let (stage, world) = (session.stage().clone(), session.world());
    let stage = Stage { episode: crate::session::Episode::Files("/secret".into()), ..stage };
    let start = Start::default();
    let private = Session::new(stage, Arc::clone(world.level()), Arc::clone(world.rules()), start);
    let sent = |it| Save::decode_snapshot(&Save::snapshot(it).unwrap(), &Content::built_in());
    assert_eq!(sent(&session).unwrap().world().digest(), world.digest());
    assert!(sent(&private).unwrap().stage().episode == Stage::SINGLE.episode);
}

fn some_messages() -> Vec<Vec<u8>> {
    let names = vec!["A".into()];
    let hello =
        Hello { version: "1".into(), secret: None, token: [0; 12], names, only_watches: true };
    let member = Member { name: "A".into(), player: Some(1), kind: MemberKind::Guest(20) };
    let rows = vec![vec![Command { turn: 300, fire: true, ..Command::default() }; 2]; 3];
    vec![
        encode(&ToHost::Hello(hello)),
        encode(&ToHost::Chat("hello".into())),
        encode(&ToClient::Roster(Roster(vec![member]))),
        encode(&ToClient::Snapshot { round: 1, own: vec![1], save: vec![1, 2].into() }),
        Batch { round: 1, first: 20, rows }.encode(),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn whatever_a_reader_accepts_is_within_bounds(
        mut bytes in prop::sample::select(some_messages()),
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..4),
        tail in prop::collection::vec(any::<u8>(), 0..9),
    ) {
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        bytes.extend(tail);
        match ToHost::read(&bytes) {
            Some(ToHost::Hello(hello)) => prop_assert!((1..=MAX_SEATS).contains(&hello.names.len())),
            Some(ToHost::Chat(text)) => prop_assert!(!text.contains(char::is_control)),
            _ => {}
        }
        match ToClient::read(&bytes) {
            Some(ToClient::Roster(it)) => {
                prop_assert!(it.0.iter().all(|member| member.player < Some(MAX_PLAYERS)))
            }
            Some(ToClient::Snapshot { own, save, .. }) => {
                prop_assert!(own.iter().all(|&player| player < MAX_PLAYERS));
                prop_assert!(Save::decode_snapshot(&save, &Content::built_in()).is_err());
            }
            _ => {}
        }
        if let Some(batch) = Batch::read(&bytes).filter(|batch| !batch.rows.is_empty()) {
            prop_assert!(batch.rows.iter().flatten().all(|command| !command.maker));
            prop_assert_eq!(Batch::read(&batch.encode()), Some(batch));
        }
    }
}
