use super::*;
use crate::level::parse;
use crate::math::{CellPosition, ratio};

/// A level one cell wide. `zones` may be shorter than `row`.
fn corridor(header: &str, row: &str, zones: &str) -> String {
    let width = row.chars().count();
    let (wall, blank) = ("1".repeat(width + 2), ".".repeat(width + 2));
    format!("{header}\n{wall}\n1{row}1\n{wall}\nzones\n{blank}\n.{zones:.<width$}.\n{blank}")
}

fn judge(text: &str) -> Report {
    let rules = Rules::built_in();
    check(&parse(text, &rules).unwrap(), &rules)
}

fn codes(report: &Report) -> Vec<Code> {
    report.problems.iter().map(|problem| problem.code).collect()
}

#[track_caller]
fn assert_says(text: &str, code: Code, column: usize, words: &str) {
    let problem = &judge(text).problems[0];
    assert_eq!((problem.code, problem.column), (code, column), "{problem:?}");
    assert!(format!("{problem} {}", problem.hint).contains(words), "{problem:?}");
}

#[test]
fn steps_include_the_way_to_the_key_and_back() {
    let report = judge(&corridor("", "r..P.RX", ""));
    assert_eq!((report.steps(), codes(&report)), (Some(9), vec![]));
}

#[test]
fn steps_and_headroom_are_exact() {
    for (zone, passes) in [
        ("floor=0.25", true),
        ("floor=0.257", true),
        ("floor=0.27 ceiling=2", false),
        ("ceiling=0.75", true),
        ("ceiling=0.73", false),
        ("floor=-0.25 ceiling=0.5", false),
    ] {
        assert_eq!(
            judge(&corridor(&format!("zone a {zone}"), "P.X", ".a")).is_ok(),
            passes,
            "{zone}"
        );
    }
}

#[test]
fn the_route_names_every_kind_of_move() {
    let header = "cell S switch sends=a\ncell G door on=a\ncell m imp sends=b\ncell H door on=b\n\
                  cell T teleporter to=U\ncell U floor\nzone l lift=1 ceiling=2\nzone h floor=1 ceiling=2";
    let report = judge(&corridor(header, "SPG.T1UmHX", "...lh"));
    let at = |x| CellPosition::new(x, 1);
    let expected = [
        Move::UseSwitch(at(1)),
        Move::Walk(SpaceId::floor_of(at(3))),
        Move::Walk(SpaceId::floor_of(at(4))),
        Move::RideLift(ratio(1, 1)),
        Move::Walk(SpaceId::floor_of(at(5))),
        Move::Teleport(at(7)),
    ];
    assert!(report.is_ok(), "{report:?}");
    assert_eq!(report.steps(), Some(6));
    let route = report.route.unwrap();
    assert!(route.starts_with(&expected) && route.contains(&Move::Kill(0)), "{route:?}");
}

#[test]
fn a_monster_opens_the_way_only_if_it_can_be_shot() {
    for (perch, passes) in [
        ("floor=0.5 ceiling=2", true),
        ("floor=3 ceiling=4", false),
        ("floor=0.9 ceiling=2", false),
        ("floor=-5", false),
        ("floor=3 ceiling=4 on=down to=0", true),
    ] {
        let header = format!(
            "zone a {perch}\nzone t sends=down\ncell m zombie sends=gate\ncell G door on=gate"
        );
        assert_eq!(judge(&corridor(&header, "mP.GX", "a.t")).is_ok(), passes, "{perch}");
    }
}

#[test]
fn an_unreachable_exit_names_what_is_in_the_way() {
    for (header, row, words) in [
        ("", "P.Bb.X", "needs the blue key, which cannot be fetched"),
        ("", "P.Y..X", "needs the yellow key, and there is none"),
        ("cell G door on=gate", "P.G..X", "the signal `gate`"),
        ("cell r key_red skills=easy,normal", "PrR..X", "on hard"),
        ("", "P.O..X", "a solid prop blocks the way at line 3, column 4"),
        ("", "P.1..X", "walls"),
        ("zone . ceiling=2\ncell T teleporter to=U\ncell U floor", "PT1URX", "red key"),
    ] {
        assert_says(&corridor(header, row, ""), Code::UnreachableExit, 7, words);
    }
    assert_says(
        &corridor("zone a floor=0.5 ceiling=2", "P.X", ".a"),
        Code::UnreachableExit,
        4,
        "rises by 0.5",
    );
    assert_says(
        &corridor("zone a ceiling=0.5", "P.X", ".a"),
        Code::UnreachableExit,
        4,
        "only 0.5 high",
    );
}

#[test]
fn a_trap_shows_the_step_that_cannot_be_undone() {
    let ledge = corridor("zone l floor=0.5 ceiling=2\nzone . ceiling=2", "yP..YX", "lll");
    assert_says(&ledge, Code::Trap, 5, "from line 4, column 4 without the yellow key");
    let closing =
        "zone w on=shut to=1\nzone t sends=shut\ncell S switch sends=shut\ncell m imp sends=shut";
    assert_says(&corridor(closing, "SP..X", "...w"), Code::Trap, 2, "this switch");
    assert_says(&corridor(closing, ".P..X", "t..w"), Code::Trap, 2, "the signal `shut`");
    assert_says(&corridor(closing, "P..Xm", "..w"), Code::Trap, 6, "this monster dies");
    assert_says(
        &corridor("cell T teleporter to=U\ncell U floor", "U1TPX", ""),
        Code::Trap,
        4,
        "teleporter",
    );
}

#[test]
fn what_is_out_of_reach_is_a_warning() {
    let report = judge(&corridor("zone s secret\nzone l floor=0.5", "hz.1ihPX", "..s.ll"));
    let found: Vec<_> =
        report.problems.iter().map(|problem| (problem.code, problem.column)).collect();
    // The imp on the ledge can be shot from below.
    let thing = Code::UnreachableThing;
    assert_eq!(
        found,
        [(thing, 2), (thing, 3), (Code::UnreachableSecret, 4), (Code::LowCeiling, 6), (thing, 7)]
    );
    assert!(report.is_ok());
}

#[test]
fn too_little_ammunition_is_a_warning() {
    let codes = |row| codes(&judge(&corridor("kit pistol bullets=5", row, "")));
    assert_eq!(codes("PiiX"), [Code::LowAmmo]);
    assert_eq!(codes("PsssiiX"), [Code::LowAmmo]);
    assert_eq!(codes("PSiiX"), []);
}

#[test]
fn names_that_the_game_lacks_are_warnings() {
    let rules = Rules::built_in();
    let level =
        parse(&corridor("music polka\ncell 2 wall texture=nothing", "PX", ""), &rules).unwrap();
    let mut report = check(&level, &rules);
    report.check_names(&level, &Content::built_in());
    assert_eq!(codes(&report), [Code::UnknownName; 2]);
}

/// `count` switches in the north wall, each opening one of a row of gates.
fn gates(count: u32, in_any_order: bool) -> String {
    let letter = |index| char::from_u32(0x4e00 + index).unwrap();
    let (mut header, mut north, mut row) = (String::new(), String::new(), String::new());
    for index in 0..count {
        let (switch, gate) = (letter(2 * index), letter(2 * index + 1));
        header += &format!("cell {switch} switch sends=s{index}\ncell {gate} door on=s{index}\n");
        north.push(switch);
        row.push(gate);
    }
    let (floor, wall) = if in_any_order {
        (".".repeat(count as usize), "1".repeat(count as usize))
    } else {
        Default::default()
    };
    format!(
        "{header}1{north}{wall}111\n1P{floor}{row}X1\n{}",
        "1".repeat(north.chars().count() + wall.len() + 4)
    )
}

#[test]
fn it_gives_up_rather_than_guess() {
    assert_eq!(judge(&gates(100, false)).steps(), Some(101));
    assert_eq!(judge(&gates(10, true)).steps(), Some(21));
    for text in [gates(40, true), gates(200, false)] {
        let report = judge(&text);
        assert_eq!((report.is_ok(), codes(&report)), (false, vec![Code::Undecided]));
    }
}

#[test]
fn the_largest_level_is_decided() {
    let (wall, open) = ("1".repeat(1024), format!("1{}1\n", ".".repeat(1022)));
    let top = format!("1Pr{}b1\n", ".".repeat(1019));
    let bottom =
        format!("1y{}1\n1{}.1\n1X{}RBY.1\n", ".".repeat(1021), "1".repeat(1021), ".".repeat(1017));
    let report = judge(&format!("{wall}\n{top}{}{bottom}{wall}", open.repeat(1018)));
    // Down to the yellow key, by the red to the blue, down through the gap, and along the bottom.
    assert_eq!((report.steps(), codes(&report)), (Some(1019 + 2040 + 1021 + 1021), vec![]));
}

#[test]
fn a_monster_taller_than_its_ceiling_is_named() {
    let room = |ceiling| {
        format!(
            "kit launcher rockets=30 chaingun bullets=250\nzone . ceiling={ceiling}\n111111\n1P.TX1\n111111"
        )
    };
    assert_eq!(codes(&judge(&room(1.5))), [Code::LowCeiling]);
    assert_eq!(codes(&judge(&room(1.75))), []);
}
