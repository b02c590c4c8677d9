use std::time::{Duration, Instant};

use super::*;
use crate::level::{GeneratorOptions, Motion, Signal, ThingKind, check, generate};
use crate::math::{Random, ratio};
use crate::rules::{Key, Skill};
use crate::system::{decode_text, is_unsafe_to_show};

const ROOM: &str = "11111\n1P.X1\n11111\n";
const EVERYTHING: &str = "\
# One of each.
name ЛЕСТНИЦА
par 20
theme ruins
story One line,
story and another.
kit pistol bullets=12 health=80
zone . light=0.5
zone я floor=0.26 ceiling=2 sky secret
zone l like=я lift=1
zone m on=gate to=-1 sends=alarm damage=5 sound=hum
cell S switch sends=gate
cell G door on=gate
cell T teleporter to=U
cell U floor facing=90
cell m imp facing=180 skills=normal,hard ambush on=alarm
cell l floor_lamp colour=ff0000 flicker
1111S1111
1P.r.R.T1
1.ml.1G11
1U.D...X1
111111111
zones
.........
..я......
....l....
.....m...
.........
";

fn read(text: &str) -> Level {
    parse(text, &Rules::built_in()).unwrap()
}

fn problems(text: &str) -> Vec<Problem> {
    parse(text, &Rules::built_in()).unwrap_err()
}

fn places(text: &str) -> Vec<(Code, usize, usize)> {
    problems(text).iter().map(|problem| (problem.code, problem.line, problem.column)).collect()
}

#[test]
fn header_lines_reach_the_level() {
    let level = read(EVERYTHING);
    assert_eq!((&*level.name, &*level.story), ("ЛЕСТНИЦА", "One line, and another."));
    assert_eq!((level.par_seconds, &*level.music), (Some(20), "ruins"));
    assert_eq!(level.warnings, []);
    let kit = level.kit.unwrap();
    assert_eq!((kit.health, kit.weapons.len(), kit.ammo["bullets"]), (80, 1, 12));
}

#[test]
fn zones_round_their_heights_and_inherit() {
    let level = read(EVERYTHING);
    let (ledge, lift) = (level.zone(CellPosition::new(2, 1)), level.zone(CellPosition::new(4, 2)));
    assert_eq!(ledge.span.floor, ratio(17, 64));
    assert_eq!((ledge.look.light, &ledge.look.ceiling), (0.5, &None));
    assert_eq!((lift.span, lift.motion), (ledge.span, Motion::Lift { to: ratio(1, 1) }));
}

#[test]
fn cells_become_doors_teleporters_and_things() {
    let level = read(EVERYTHING);
    let doors: Vec<_> =
        level.doors.iter().map(|door| (door.shape, door.key, door.opens_on)).collect();
    let gate = (DoorShape::AlongX, None, Some(Signal(0)));
    assert_eq!(
        doors,
        [(DoorShape::AlongY, Some(Key::Red), None), gate, (DoorShape::Block, None, None)]
    );
    assert_eq!(level.teleporters[0].destination, CellPosition::new(1, 3));
    assert_eq!(level.teleporters[0].facing, Some(Angle::QUARTER));
    let [_, imp, lamp] = &level.things[..] else { panic!("{:?}", level.things) };
    assert!(matches!(imp.kind, ThingKind::Monster(_)) && imp.ambush);
    assert_eq!(imp.skills, [false, true, true, true]);
    assert!(lamp.light.unwrap().flicker);
    assert!(level.shapes().space_of(lamp).is_blocked);
}

#[test]
fn every_built_in_character_names_a_thing_of_the_rules() {
    let row: String = BUILT_IN_THINGS.iter().map(|(character, _)| character).collect();
    let wall = "1".repeat(row.len() + 4);
    assert_eq!(read(&format!("{wall}\n1PX{row}1\n{wall}")).things.len(), row.len());
}

#[test]
fn the_player_faces_the_longest_open_line_unless_told_otherwise() {
    let map = "1111\n1.11\n1.11\n1PX1\n1111";
    assert_eq!(read(map).facing, Side::North.angle());
    assert_eq!(read(&format!("facing 180\n{map}")).facing, Angle::HALF);
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    let utf16 = format!("\u{feff}{EVERYTHING}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 7] = [
        format!("\u{feff}{EVERYTHING}").into(),
        EVERYTHING.replace('\n', "\r\n").into(),
        EVERYTHING.replace('\n', " \n\n\t ").into(),
        EVERYTHING.trim_end().into(),
        EVERYTHING.replace("zone", "ZONE").replace("floor", "Floor").replace("red", "RED").into(),
        [b"# caf\xe9\n", EVERYTHING.as_bytes()].concat(),
        utf16,
    ];
    let essence = |level: Level| {
        let things = level
            .things
            .into_iter()
            .map(|thing| crate::level::Thing { place: Place::TOP, ..thing });
        (level.name, level.cells, level.zones, things.collect::<Vec<_>>(), level.doors)
    };
    for bytes in variants {
        assert_eq!(essence(read(&decode_text(&bytes))), essence(read(EVERYTHING)));
    }
}

#[test]
fn all_problems_come_in_one_run_with_their_places() {
    let text = "nmae X\nzone a flor=1 ceiling=99\n11111\n  1.?.1\n1..1\n1....\n11111";
    let expected = [
        (Code::Syntax, 1, 1),
        (Code::Syntax, 2, 8),
        (Code::Syntax, 2, 23),
        (Code::NoStart, 3, 1),
        (Code::NoExit, 3, 1),
        (Code::Syntax, 4, 5),
        (Code::Syntax, 5, 5),
        (Code::OpenBorder, 6, 5),
    ];
    assert_eq!(places(text), expected);
}

#[test]
fn hints_teach() {
    for (header, hint) in [
        ("zone a cieling=2", "did you mean `ceiling`?"),
        ("zone a flооr=0", "Cyrillic"),
        ("zone a floor=0,25", "no comma"),
        ("zone a floor = 0", "no spaces"),
        ("zone a on=x", "to=HEIGHT"),
        ("zone a like=b", "earlier line"),
        ("zone a wall=../x", "letters, digits"),
        ("cell m zombi", "did you mean `zombie`?"),
        ("cell m switch", "sends=SIGNAL"),
        ("cell . teleporter to=1", "exactly once"),
        ("theme moon", "base, ruins, hell"),
        ("kit shotgnu", "did you mean `shotgun`?"),
        ("par=30", "only a space"),
    ] {
        let found = problems(&format!("{header}\n{ROOM}"));
        assert!(found[0].hint.contains(hint), "{header}: {found:?}");
    }
    for (cell, hint) in
        [("Х", "Cyrillic letter that looks like the Latin `X`"), ("x", "case"), ("?", "P R S")]
    {
        let found = problems(&ROOM.replace('.', cell));
        assert!(found[0].hint.contains(hint), "{cell}: {found:?}");
    }
}

#[test]
fn signals_with_a_loose_end_are_warnings() {
    let level = read("cell S switch sends=gate\ncell G door on=gaet\n11S11\n1PGX1\n11111");
    assert_eq!(
        level.warnings.iter().map(|warning| warning.code).collect::<Vec<_>>(),
        [Code::UnusedSignal; 2]
    );
    assert!(level.warnings[1].hint.contains("did you mean `gate`?"));
}

#[test]
fn the_limits_are_exact() {
    let map = |width: usize, height: usize, things: usize| {
        let inside = format!(
            "PX{}{}",
            "h".repeat(things),
            ".".repeat((width - 2) * (height - 2) - things - 2)
        );
        let rows =
            inside.as_bytes().chunks(width - 2).map(|row| format!("1{}1\n", decode_text(row)));
        format!("{0}\n{1}{0}", "1".repeat(width), rows.collect::<String>())
    };
    assert_eq!(read(&map(1024, 1024, 20_000)).things.len(), 20_000);
    let padded = format!("{ROOM}#{}", " ".repeat(8 << 20));
    for text in [map(1025, 3, 0), map(3, 1025, 0), map(200, 200, 20_001), padded] {
        assert_eq!(
            problems(&text).iter().map(|problem| problem.code).collect::<Vec<_>>(),
            [Code::TooLarge]
        );
    }
}

#[test]
fn control_characters_never_leave_the_parser() {
    assert_eq!(read(&format!("name A\x1b[2J\u{9b}B\n{ROOM}")).name, "A[2JB");
    let found = problems(&format!("zone a \x1b[2J=1\n{}", ROOM.replace('.', "\x07")));
    assert!(
        found
            .iter()
            .all(|problem| !format!("{problem}{}", problem.hint).contains(is_unsafe_to_show))
    );
}

/// `text` with a few random cuts, copies and changes of bytes.
fn mutated(text: &str, random: &mut Random) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.between(1, 3) {
        let [at, from] = [(); 2].map(|()| random.below(bytes.len() as u32) as usize);
        let length = (random.between(1, 12) as usize).min(bytes.len() - at.max(from));
        match random.below(5) {
            0 => bytes[at] = random.below(256) as u8,
            1 => drop(bytes.drain(at..at + length)),
            2 => drop(bytes.splice(at..at, bytes[from..from + length].to_vec())),
            3 => bytes[at] = bytes[from],
            _ => bytes.swap(at, from),
        }
    }
    bytes
}

/// Damages `original`, which must then give a sound level or problems that point into it.
fn try_damaged(original: &str, seed: u64, rules: &Rules) {
    let bytes = mutated(original, &mut Random::new(seed));
    let text = decode_text(&bytes);
    let found = match parse(&text, rules) {
        Ok(level) => {
            assert_eq!(level.cell(level.start).kind, CellKind::Floor);
            assert!(level.cells.iter().all(|cell| (cell.zone as usize) < level.zones.len()));
            check(&level, rules).problems
        }
        Err(problems) => problems,
    };
    for problem in found {
        let line = split_lines(&text).nth(problem.line - 1).unwrap();
        assert!(problem.column <= line.chars().count() + 1, "{problem} in\n{text}");
        assert!(!problem.hint.is_empty() && !problem.message.contains(is_unsafe_to_show));
    }
}

#[test]
fn a_damaged_file_gives_a_sound_level_or_problems_that_point_into_it() {
    let rules = Rules::built_in();
    (0..5000).for_each(|seed| try_damaged(EVERYTHING, seed, &rules));
}

#[test]
#[ignore = "takes ten minutes"]
fn fuzz_levels() {
    const DURATION: Duration = Duration::from_secs(600);
    /// Most rounds take the small sample, where a change is likelier to hit something rare.
    const LARGE_EVERY: u64 = 20;
    let (rules, start) = (Rules::built_in(), Instant::now());
    let large = generate(&GeneratorOptions::endless(0, 3, Skill::Normal), &Rules::built_in());
    let seeds = (0..).take_while(|_| start.elapsed() < DURATION);
    let sample = |seed| if seed % LARGE_EVERY == 0 { &large } else { EVERYTHING };
    let rounds = seeds.inspect(|&seed| try_damaged(sample(seed), seed, &rules)).count();
    println!("{rounds} damaged levels");
}

fn warnings(text: &str) -> Vec<(Code, usize)> {
    read(text).warnings.iter().map(|warning| (warning.code, warning.line)).collect()
}

#[test]
fn a_row_that_is_taken_for_a_comment_is_named() {
    assert_eq!(warnings("11111\n1P..1\n#...1\n1..X1\n11111"), [(Code::Ignored, 3)]);
    assert_eq!(warnings("#note\n\n# map\n11111\n#todo later\n1P.X1\n11111"), []);
    for drawn in ["#####\n#P.X#\n#####", "11111\n1P#X1\n11111", "11111\n#P.X#\n11111"] {
        let found = problems(drawn);
        assert!(found.iter().any(|problem| problem.hint.starts_with("walls are `1`")), "{found:?}");
    }
}

#[test]
fn a_late_default_zone_is_named_where_it_matters() {
    assert_eq!(warnings(&format!("zone a\nzone . light=0.2\n{ROOM}")), [(Code::Ignored, 2)]);
    assert_eq!(warnings(&format!("zone a\nzone . ceiling=2\n{ROOM}")), []);
}

#[test]
fn over_long_texts_are_cut_with_one_warning_each() {
    let story = format!("story {}\n", "ж".repeat(1500)).repeat(5);
    let text = format!("name {}\n{story}{ROOM}", "N".repeat(1_000_000));
    let level = read(&text);
    assert_eq!([&level.name, &level.story].map(|text| text.chars().count()), [100, 4000]);
    assert_eq!(warnings(&text), [(Code::Ignored, 1), (Code::Ignored, 4)]);
}

#[test]
fn a_row_or_theme_with_capitals_in_its_name_can_be_used() {
    let mut source = Rules::built_in().source.clone();
    source.tables += "[[prop]]\nname = 'Totem'";
    source.themes = source.themes.replace("name = \"hell", "name = \"Hell");
    let rules = Rules::parse(&source).unwrap();
    let level = parse(&format!("theme hell\ncell . TOTEM\n{ROOM}"), &rules).unwrap();
    assert_eq!((&**level.things[0].kind.name(&rules), &*level.music), ("Totem", "hell"));
}
