//! Drives `minidoom check` and `minidoom generate`, and runs the examples of their manual.

use std::fs;

use serde_json::json;

use super::*;

const GOOD: &str = "name GOOD\n11111\n1P.X1\n11111\n";
const LOCKED: &str = "11111\n1PRX1\n11111\n";

/// The language and the text of each fenced block.
fn blocks(markdown: &str) -> Vec<(String, String)> {
    let markdown = markdown.replace("\r\n", "\n");
    let fenced =
        markdown.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    fenced.map(|(language, text)| (language.to_owned(), text.to_owned())).collect()
}

#[test]
fn the_tutorial_shows_what_the_checker_says() {
    let blocks = blocks(include_str!("../../docs/by-hand.md"));
    assert!(blocks.len() >= 10);
    for pair in blocks.chunks(2) {
        let [(language, level), (_, shown)] = pair else { panic!("an example has no result") };
        assert_eq!(language, "lvl");
        let outcome = Desk::with(&[("my.lvl", level)]).run("check my.lvl");
        let said = outcome.messages + &outcome.out;
        let said: String = said.lines().map(|line| format!("{}\n", line.trim_end())).collect();
        assert!(said.starts_with(shown), "{said}");
    }
}

#[test]
fn the_examples_of_the_reference_have_no_problems() {
    for (_, level) in blocks(concat!(
        include_str!("../../docs/levels.md"),
        include_str!("../../docs/machines.md")
    )) {
        let outcome = Desk::with(&[("my.lvl", &level)]).run("check my.lvl");
        assert_eq!((outcome.status, &*outcome.messages), (0, ""));
    }
}

#[test]
fn the_reference_names_every_monster_item_and_prop() {
    let rules: toml::Table = include_str!("../../assets/rules.toml").parse().unwrap();
    for row in
        ["monster", "item", "prop"].iter().flat_map(|table| rules[*table].as_array().unwrap())
    {
        let name = row["name"].as_str().unwrap();
        assert!(include_str!("../../docs/levels.md").contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn json_has_a_line_for_each_level_whatever_is_wrong_with_the_others() {
    let desk = Desk::with(&[
        ("b.lvl", GOOD),
        ("a.lvl", LOCKED),
        ("c.lvl", "name C\n?"),
        ("notes.txt", ""),
    ]);
    let outcome = desk.run("check . missing.lvl --json");
    let essence = |line| {
        let line: Value = serde_json::from_str(line).unwrap();
        let first = &line["problems"][0];
        json!([
            line["ok"],
            line["name"],
            line["steps"],
            first["code"],
            first["line"],
            first["column"]
        ])
    };
    let expected = [
        json!([false, "", null, "unreachable-exit", 2, 4]),
        json!([true, "GOOD", 2, null, null, null]),
        json!([false, "C", null, "syntax", 2, 1]),
        json!([false, "", null, "unreadable", 1, 1]),
    ];
    assert_eq!(outcome.out.lines().map(essence).collect::<Vec<_>>(), expected);
    assert_eq!(outcome.status, 1);
}

#[test]
fn no_terminal_escape_gets_from_a_file_to_the_screen() {
    let text =
        format!("name \x1b[2J\nzone a \x1b]0;x\x07=1 \u{9b}1m\n{}", LOCKED.replace('R', "\x1b"));
    let outcome = Desk::with(&[("my.lvl", &text)]).run("check my.lvl");
    assert!(outcome.messages.contains("my.lvl:4:3"), "{}", outcome.messages);
    assert!(
        !(outcome.messages + &outcome.out)
            .contains(|shown: char| shown.is_control() && shown != '\n')
    );
}

#[test]
fn a_plan_shows_the_route_if_there_is_one() {
    const ROUTE_AND_EXIT: [u8; 3] = [0x50, 0xff, 0x70];
    let green_pixels = |text| {
        let desk = Desk::with(&[("my.lvl", text)]);
        desk.run("check my.lvl --map plan.png");
        let plan = image::open(desk.path("plan.png")).unwrap().into_rgb8();
        plan.pixels().filter(|pixel| pixel.0 == ROUTE_AND_EXIT).count()
    };
    assert!(green_pixels(GOOD) > green_pixels(LOCKED));
    assert!(green_pixels("1P?X1") > green_pixels(""));
}

#[test]
fn each_shape_looks_different_on_the_plan() {
    let shapes = [
        ("floor", ""),
        ("diagonal corner=ne", ""),
        ("diagonal corner=sw", ""),
        ("column", ""),
        ("fence side=east", ""),
        ("fence side=east glass", ""),
        ("floor", "rise=0.25 towards=east"),
        ("floor", "deck=1"),
        ("floor\nthing 2.3,2.3 medkit", ""),
        ("floor\nthing 2.7,2.7 medkit", ""),
    ];
    let cells = shapes.map(|(cell, zone)| {
        let level = format!(
            "cell q {cell}\nzone a ceiling=2 {zone}\n11111\n1PX.1\n1.q.1\n1...1\n11111\n\
             zones\n.....\n.....\n..a..\n.....\n....."
        );
        let desk = Desk::with(&[("my.lvl", &level)]);
        assert_eq!(desk.run("check my.lvl --map plan.png").status, 0, "{cell} {zone}");
        // The middle cell of the map.
        image::open(desk.path("plan.png")).unwrap().crop_imm(128, 152, 40, 40)
    });
    for (index, cell) in cells.iter().enumerate() {
        assert!(!cells[..index].contains(cell), "{:?}", shapes[index]);
    }
}

#[test]
fn check_tells_a_replay_from_a_level() {
    let replay = in_project("tests/fixtures/v1-level1.replay");
    let ran = Desk::new().run_on("check", &[&replay]);
    assert!(ran.status == 1 && ran.messages.contains("--verify"), "{}", ran.messages);
}

#[test]
fn a_generated_level_records_the_command_that_makes_it_again() {
    let desk = Desk::with(&[]);
    assert_eq!(desk.run("generate --seed 5 --out my.lvl").status, 0);
    let text = fs::read_to_string(desk.path("my.lvl")).unwrap();
    let command = text.lines().next().unwrap().strip_prefix("# minidoom ").unwrap();
    assert_eq!(desk.run(command).out, text);
    assert_eq!(desk.run("check my.lvl").status, 0);
    assert_eq!(desk.run("generate --size huge").status, 2);
    assert_eq!(desk.run("generate --out no/such/desk.lvl").status, 1);
}

#[test]
fn the_bot_wins_nine_in_ten_generated_levels() {
    let desk = Desk::with(&[]);
    let wins = (0..10).filter(|seed| {
        desk.run(&format!("generate --seed {seed} --out my.lvl"));
        desk.run("bot my.lvl").status == 0
    });
    assert!(wins.count() >= 9);
}

#[test]
fn the_showcase_levels_pass_without_a_warning_and_the_bot_finishes_them() {
    let desk = Desk::new();
    for theme in ["base", "ruins", "hell", "foundry", "cavern"] {
        let text =
            fs::read_to_string(format!("{}/showcase/{theme}.lvl", env!("CARGO_MANIFEST_DIR")));
        desk.write("my.lvl", text.unwrap());
        let checked = desk.run("check my.lvl");
        assert_eq!((checked.status, &*checked.messages), (0, ""), "{theme}");
        assert_eq!(desk.run("bot my.lvl").status, 0, "{theme}");
    }
}

#[test]
fn the_bot_leaves_a_toggle_alone_that_it_can_shoot_from_where_it_has_other_work() {
    let level = "signal flip toggle\ncell C switch sends=flip shot\ncell E switch sends=two shot\n\
                 cell H door on=two\ncell b door on=flip\n111C1111\n111.1111\n1E.PHbX1\n11111111";
    let ran = Desk::with(&[("a.lvl", level)]).run("bot a.lvl --json");
    assert_eq!(ran.object()["finished"], true, "{}", ran.out);
}
