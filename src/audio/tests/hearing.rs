//! What the player hears of scenes sketched as level text.

use std::f32::consts::{FRAC_PI_2, PI};

use super::*;
use crate::math::{Angle, CellPosition, Random};
use crate::perception::Perception;
use crate::sim::tests::{PLAYGROUND, scene};
use crate::sim::{Command, World};

const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

fn sound_at(name: &str, x: i32, y: i32) -> [Event; 1] {
    [Event::Sound { name: name.into(), source: Source::Place(CellPosition::new(x, y).centre()) }]
}

fn hear(audio: &mut Audio, hearing: &mut Hearing, world: &World, events: &[Event]) {
    let perception = Perception::new(world.level());
    audio.hear(&mut [(hearing, Listener::new(world, 0, &perception))], events);
}

fn heard(world: &World, events: &[Event]) -> [Vec<f32>; 2] {
    let ((mut audio, mut mixer), mut hearing) = (audio(), Hearing::default());
    record(&mut mixer, 0.2);
    hear(&mut audio, &mut hearing, world, events);
    record(&mut mixer, 0.02)
}

/// An empty square room with the player in its middle, at `radius + 1`, looking east.
fn hall(radius: usize, header: &str) -> World {
    let (wall, side) = ("1".repeat(2 * radius + 3), ".".repeat(radius));
    let half = format!("1{side}.{side}1\n").repeat(radius);
    scene(&format!(
        "{header}\ncell P start facing=0\n{wall}\n{half}1{side}PX{}1\n{half}{wall}",
        &side[1..]
    ))
}

#[test]
fn a_sound_is_in_the_ear_that_faces_it_and_fades_to_nothing_at_sixteen_cells() {
    let world = hall(17, "");
    let ears =
        |x: i32, y: i32| heard(&world, &sound_at("pistol", 18 + x, 18 + y)).map(|ear| rms(&ear));
    let ([left, right], [south_left, south_right]) = (ears(0, -3), ears(0, 3));
    assert!(left > 4.0 * right && south_right > 4.0 * south_left);
    let [near, far] = [ears(4, 0), ears(12, 0)];
    assert_eq!(near[0], near[1]);
    assert!((near[0] / far[0] - 3.0).abs() < 0.05);
    assert_eq!(ears(16, 0), [0.0; 2]);
}

#[test]
fn a_playing_sound_and_its_caption_follow_the_players_turn() {
    let mut world = hall(4, "");
    let ((mut audio, mut mixer), mut hearing) = (audio(), Hearing::default());
    hear(&mut audio, &mut hearing, &world, &sound_at("tyrant_sight", 5, 8));
    for side in [1.0, -1.0] {
        record(&mut mixer, 0.2);
        let [left, right] = record(&mut mixer, 0.2).map(|ear| rms(&ear));
        assert!((right / left).powf(side) > 2.0);
        let [caption] = hearing.captions() else { panic!("one caption") };
        assert_eq!(caption.key, "caption.tyrant");
        assert!((caption.bearing.unwrap() - side * FRAC_PI_2).abs() < PI / 100.0);
        for _ in 0..2 {
            world.step(&[Command { turn: Angle::QUARTER.0 as i16, ..Command::default() }]);
            hear(&mut audio, &mut hearing, &world, &[]);
        }
    }
    (0..3 * TICKS_PER_SECOND).for_each(|_| hear(&mut audio, &mut hearing, &world, &[]));
    assert!(hearing.captions().is_empty());
}

#[test]
fn a_corner_dulls_a_sound_and_a_shut_door_dulls_it_more() {
    let treble = |map: &str| {
        let [left, _] =
            heard(&scene(&format!("1111111\n{map}\n1111111")), &sound_at("pistol", 5, 1));
        rms(&left.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>())
    };
    let [open, corner, door] =
        ["1P....1\n1X11111", "1P.1..1\n1X....1", "1P.D..1\n1X11111"].map(treble);
    assert!(open > 3.0 * corner && corner > 2.0 * door && door > 0.0, "{open}, {corner}, {door}");
}

#[test]
fn sound_passes_bars_columns_and_decks_but_not_glass_or_a_diagonal_wall() {
    let muffle = |header: &str| {
        let zones = if header.contains("zone a") {
            "zones\n.......\n...a...\n.......\n......."
        } else {
            ""
        };
        let world =
            scene(&format!("facing 0\n{header}\n1111111\n1P.q..1\n1X11111\n1111111\n{zones}"));
        let perception = Perception::new(world.level());
        Listener::new(&world, 0, &perception).spatial(CellPosition::new(5, 1).centre(), 16.0).muffle
    };
    for open in [
        "fence side=east",
        "column",
        "floor\nzone a ceiling=3 deck=0.5",
        "fence side=east glass height=0.5",
    ] {
        assert_eq!(muffle(&format!("cell q {open}")), 0.0, "{open}");
    }
    for shut in ["fence side=east glass", "diagonal corner=ne"] {
        assert_eq!(muffle(&format!("cell q {shut}")), 1.0, "{shut}");
    }
}

#[test]
fn a_deck_is_a_roof_to_whoever_is_under_it() {
    let wind = |header: &str| {
        let world = hall(2, header);
        let perception = Perception::new(world.level());
        !ambience::loop_sources(&Listener::new(&world, 0, &perception)).is_empty()
    };
    assert!(wind("zone . ceiling=3 sky") && !wind("zone . ceiling=3 sky deck=1.5"));
}

#[test]
fn a_room_is_as_large_as_its_walls_and_ceiling_say() {
    let sizes =
        [hall(1, ""), hall(4, ""), hall(4, "zone . ceiling=4"), hall(12, "zone . ceiling=4")]
            .map(|world| Listener::new(&world, 0, &Perception::new(world.level())).room());
    assert!(sizes.is_sorted_by(|a, b| a < b) && sizes[0] < 0.1 && sizes[3] > 0.9, "{sizes:?}");
}

#[test]
fn a_monster_without_a_cry_of_its_own_borrows_one() {
    let [left, _] = heard(&hall(2, ""), &sound_at("new_beast_death", 4, 3));
    assert!(rms(&left) > 0.01);
}

#[test]
fn the_music_rises_when_a_monster_wakes() {
    let mut world = scene("1111111\n1P...i1\n1X11111\n1111111");
    assert_eq!(
        ambience::fight_intensity(&Listener::new(&world, 0, &Perception::new(world.level()))),
        0.0
    );
    (0..TICKS_PER_SECOND).for_each(|_| _ = world.step(&[]));
    assert!(
        ambience::fight_intensity(&Listener::new(&world, 0, &Perception::new(world.level()))) > 0.5
    );
}

/// Worlds come and go as in pauses, loads and level changes, and the mixer runs when it likes.
#[test]
fn a_loop_has_one_voice_for_exactly_as_long_as_it_has_a_source() {
    let room = |header: &str, row: &str| scene(&format!("{header}\n11111111\n1P{row}X1\n11111111"));
    let mut spinning = room("kit chaingun bullets=50", "...t");
    let fire = Command { fire: true, ..Command::default() };
    (0..TICKS_PER_SECOND).for_each(|_| _ = spinning.step(&[fire]));
    let mut dead = room("kit health=1\nzone . damage=99", "t...");
    (0..2 * TICKS_PER_SECOND).for_each(|_| _ = dead.step(&[]));
    let worlds: [(World, &[&str]); 7] = [
        (room("", "...."), &[]),
        (room("", "t..."), &["fire"]),
        (room("", "tttt"), &["fire"]),
        (room("zone . sound=hum", ".t.t"), &["fire", "hum"]),
        (room("zone . sound=wind", "...."), &["wind"]),
        (spinning, &["chaingun_spin", "fire"]),
        (dead, &[]),
    ];
    let ((mut audio, mut mixer), mut hearing) = (audio(), Hearing::default());
    let mut random = Random::new(5);
    let mut expected: &[&str] = &[];
    for _ in 0..2000 {
        match random.below(4) {
            0 => {
                audio.silence_world();
                expected = &[];
            }
            1 => {
                record(&mut mixer, 0.004);
                assert_eq!(mixer.loop_names(), expected);
            }
            _ => {
                let (world, loops) = &worlds[random.below(worlds.len() as u32) as usize];
                hear(&mut audio, &mut hearing, world, &sound_at("explosion", 3, 1));
                expected = loops;
            }
        }
    }
    audio.silence_world();
    record(&mut mixer, 1.5);
    assert_eq!(peak(&record(&mut mixer, 0.1)[0]), 0.0);
}

#[test]
fn the_players_scream_outlasts_the_silence_of_death() {
    let world = hall(2, "");
    let lingers = |source| {
        let ((mut audio, mut mixer), mut hearing) = (audio(), Hearing::default());
        hear(
            &mut audio,
            &mut hearing,
            &world,
            &[Event::Sound { name: "player_death".into(), source }],
        );
        audio.silence_world();
        rms(&record(&mut mixer, 0.5)[0]) > 0.0
    };
    assert!(
        lingers(Source::Player(0)) && !lingers(Source::Place(CellPosition::new(2, 2).centre()))
    );
}

#[test]
fn mixing_a_fight_with_changing_music_allocates_nothing() {
    let mut world = scene(PLAYGROUND);
    let ((mut audio, mut mixer), mut hearing) = (audio(), Hearing::default());
    let mut random = Random::new(2);
    let mut block = vec![[0; 2]; frames(TICK)];
    for tick in 0..10 * TICKS_PER_SECOND {
        if tick % 200 == 0 {
            audio.silence_world();
            audio.play_music(["base", "ruins", "boss"][tick as usize / 200]);
        }
        let mut events =
            world.step(&[Command { fire: true, turn: 300, ..Command::default() }]).to_vec();
        let any_sound = || sound_at(&BANK.0[random.below(BANK.0.len() as u32) as usize].name, 3, 2);
        events.extend(
            std::iter::repeat_with(any_sound).take(if tick % 50 == 0 { 100 } else { 1 }).flatten(),
        );
        hear(&mut audio, &mut hearing, &world, &events);
        assert_eq!(allocation_counter::measure(|| mixer.fill(&mut block)).count_total, 0);
    }
    assert!(block.iter().any(|&frame| frame != [0; 2]));
}
