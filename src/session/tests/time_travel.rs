//! Loading, replaying, seeking and rewinding all arrive at the very same world.

use super::*;
use crate::math::{Random, TICKS_PER_SECOND};

#[test]
fn loading_and_playing_on_equals_never_having_stopped() {
    let mut random = Random::new(3);
    for seed in 0..30 {
        let mut original = played(seed, random.below(900) as usize);
        let mut loaded = decode_save(&save_of(&original, "").encode().unwrap()).unwrap();
        for command in random_commands(seed + 100).take(300) {
            assert_eq!(loaded.step(&[command]), original.step(&[command]));
        }
        assert_eq!(loaded.world().state(), original.world().state());
        assert_eq!(loaded.present().perceptions, original.present().perceptions);
        assert_eq!(loaded.replay().verify().diverged_at, None);
    }
}

#[test]
fn ten_minutes_of_mouse_play_replay_exactly_from_under_250_kb() {
    let (mut session, mut hand) = (session(PLAYGROUND, 1), Random::new(1));
    for command in random_commands(1).take(10 * 60 * TICKS_PER_SECOND as usize) {
        let (turn, pitch) = (hand.between(-2000, 2000) as i16, hand.between(-1000, 1000) as i16);
        session.step(&[Command { turn, pitch, ..command }]);
    }
    let bytes = session.replay().encode().unwrap();
    assert!(bytes.len() < 250_000, "{} bytes", bytes.len());
    let verification = Replay::decode(&bytes).unwrap().verify();
    assert_eq!(verification.diverged_at, None);
    assert_eq!(verification.world.state(), session.world().state());
}

#[test]
fn verifying_names_the_first_checkpoint_that_differs() {
    let mut replay = played(1, 400).replay();
    replay.recording.checkpoints[3] ^= 1;
    replay.recording.checkpoints[5] ^= 1;
    assert_eq!(replay.verify().diverged_at, Some(4 * TICKS_PER_SECOND));
}

#[test]
fn rewinding_passes_through_the_same_states_for_over_a_minute() {
    let mut session = session(PLAYGROUND, 2);
    let mut digests = vec![session.world().digest()];
    for command in random_commands(2).take(150 * TICKS_PER_SECOND as usize) {
        session.step(&[command]);
        digests.push(session.world().digest());
    }
    while session.rewind(37) {
        assert_eq!(session.world().digest(), digests[session.world().state().tick as usize]);
    }
    assert_eq!(session.world().state().tick, 30 * TICKS_PER_SECOND);
}

#[test]
fn rewinding_undoes_a_death_and_leaves_a_valid_marked_recording() {
    let mut session =
        session("zone d damage=100\n111111\n1P..X1\n111111\nzones\n......\n...d..\n......", 0);
    for tick in 0..200 {
        session.step(&[Command {
            forward: if tick < 40 { Command::FULL } else { 0 },
            ..Command::default()
        }]);
    }
    assert!(!session.world().state().players[0].is_alive());
    session.rewind(165);
    walk_to_exit(&mut session, true);
    let verification = session.replay().verify();
    assert!(
        session.recording().rewound
            && verification.diverged_at.is_none()
            && verification.world.state().finished
    );
}

#[test]
fn a_playback_seeks_both_ways_and_can_be_taken_over() {
    let mut playback = Playback::new(played(4, 900).replay());
    for tick in [700, 100, 899, 0, 451] {
        playback.seek(tick);
        assert_eq!(playback.present().world.state(), played(4, tick as usize).world().state());
    }
    let mut session = playback.take_over();
    play(&mut session, 9, 100);
    assert_eq!((session.replay().ticks(), session.replay().verify().diverged_at), (551, None));
    playback.seek(5000);
    assert!(playback.is_over() && playback.step().is_empty());
}

#[test]
fn rewinding_reaches_back_past_a_load_and_unsees_the_map() {
    // One in the workshop that has not stumbled on the exit.
    let seed =
        (2..99).step_by(3).find(|&seed| played(seed, 8100).present().tick() == 8100).unwrap();
    let mut loaded = decode_save(&save_of(&played(seed, 8000), "").encode().unwrap()).unwrap();
    random_commands(seed).skip(8000).take(100).for_each(|command| _ = loaded.step(&[command]));
    assert!(loaded.rewind(7000));
    let then = played(seed, 1100);
    assert_eq!(loaded.world().digest(), then.world().digest());
    assert_eq!(loaded.present().perceptions, then.present().perceptions);
    assert!(loaded.rewind(7000) && !loaded.rewind(1));
    assert_eq!(loaded.present().tick(), 8000 - 120 * TICKS_PER_SECOND);
    assert_eq!(loaded.replay().verify().diverged_at, None);
}

#[test]
fn an_edit_that_fills_the_players_place_moves_them_to_the_nearest_room() {
    let room = "111111\n1P..X1\n111111\nzones\n......\n.a....\n......";
    for zone in ["floor=1", "floor=0.5"] {
        let edited = Arc::clone(scene(&format!("zone a {zone}\n{room}")).level());
        let reloaded = session(&format!("zone a\n{room}"), 0).with_level(edited, Rules::built_in());
        assert_eq!(
            reloaded.world().state().players[0].body.position.ground.to_floats(),
            [2.5, 1.5]
        );
    }
}

#[test]
fn on_brutal_rewinding_is_rationed_for_each_attempt_and_a_load_gives_none_back() {
    let level = Arc::clone(scene("1111\n1PX1\n1111").level());
    let start = Start { skill: crate::rules::Skill::Brutal, ..Start::default() };
    let mut session = Session::new(Stage::SINGLE, level, Rules::built_in(), start);
    let wait =
        |session: &mut Session| (0..60 * TICKS_PER_SECOND).for_each(|_| _ = session.step(&[]));
    wait(&mut session);
    assert!(session.rewind(10 * TICKS_PER_SECOND));
    let mut session = decode_save(&save_of(&session, "").encode().unwrap()).unwrap();
    assert!(session.rewind(10 * TICKS_PER_SECOND) && !session.rewind(1));
    assert_eq!(session.world().state().tick, 45 * TICKS_PER_SECOND);
    let mut again = session.restarted();
    wait(&mut again);
    assert_eq!(again.rewindable(), 15 * TICKS_PER_SECOND);
}
