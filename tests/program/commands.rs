//! Exit statuses, JSON and the files that the subcommands write.

use super::*;

const FIGHT: &str = "name YARD\n111111111\n1P..D..z1\n1111111X1\n111111111\n";

#[test]
fn a_wrong_call_is_status_2_and_bad_input_status_1() {
    let desk = Desk::new();
    desk.write("a.lvl", FIGHT);
    for call in [
        "--nonsense",
        "bot",
        "bot a.lvl --skill gentle",
        "shot a.lvl --out a.png --size 0x0",
        "-warp 0",
        "--seed 1 bot a.lvl",
    ] {
        assert_eq!(desk.run(call).status, 2, "{call}");
    }
    for (call, cause) in [
        ("bot missing.lvl", "missing.lvl"),
        ("check missing.lvl", "missing.lvl"),
        ("replay a.lvl --verify", "not a Mini Doom replay"),
        ("bot a.lvl --mod missing", "the mod missing"),
        ("-warp 99", "99"),
        ("bot a.lvl --record a.lvl", "it is not a replay"),
    ] {
        let ran = desk.run(call);
        assert!(ran.status == 1 && ran.messages.contains(cause), "{call}: {}", ran.messages);
    }
    assert_eq!(desk.run("--json bot missing.lvl").object()["finished"], false);
}

#[test]
fn a_recording_of_the_bot_verifies_after_its_level_is_gone() {
    let desk = Desk::new();
    desk.write("a.lvl", FIGHT);
    let played = desk.run("bot a.lvl --record a.replay --json").object();
    std::fs::remove_file(desk.path("a.lvl")).unwrap();
    let verified = desk.run("replay a.replay --verify --json");
    assert_eq!((verified.status, verified.object()), (0, played.clone()));
    assert_eq!((&played["finished"], &played["kills"]), (&true.into(), &1.into()));
}

#[test]
fn a_lost_game_is_status_1_and_still_prints_its_object() {
    let desk = Desk::new();
    desk.write("a.lvl", FIGHT.replace('D', "R"));
    let ran = desk.run("bot a.lvl --json");
    assert_eq!((ran.status, &ran.object()["finished"]), (1, &false.into()));
    assert!(
        ran.messages.contains("line 3, column 2") && ran.messages.contains("no way"),
        "{}",
        ran.messages
    );
}

#[test]
fn a_generated_level_is_won_by_the_bot() {
    let desk = Desk::new();
    for call in ["generate --seed 5 --out a.lvl", "check a.lvl --map a.png", "bot a.lvl"] {
        assert_eq!(desk.run(call).status, 0, "{call}");
    }
    assert!(image::load_from_memory(&desk.read("a.png")).is_ok());
}

#[test]
fn shot_gives_the_same_picture_on_every_path() {
    let desk = Desk::new();
    desk.write("a.lvl", FIGHT);
    let shot = |options: &str| {
        assert_eq!(desk.run(&format!("shot a.lvl --out a.png --size 161x99 {options}")).status, 0);
        image::load_from_memory(&desk.read("a.png")).unwrap().to_rgb8()
    };
    assert_eq!(shot("").dimensions(), (161, 99));
    assert!(shot("--threads 3") == shot("--scalar --threads 1"));
    assert!(shot("") != shot("--at 2.5,1.5 --angle 90"));
}

#[test]
fn the_campaign_benchmark_times_every_frame_of_the_bots_run_and_the_way_on() {
    let desk = Desk::with(&[
        ("mine/mod.toml", "[[episode]]\nname = 'YARDS'\nlevels = ['one', 'two']\n"),
        ("mine/levels/one.lvl", FIGHT),
        ("mine/levels/two.lvl", FIGHT),
    ]);
    let ticks = desk.run("bot mine/levels/one.lvl --json").object()["ticks"].as_u64().unwrap();
    let rows = desk.run("bench --campaign --size 64x40 --mod mine --json").objects();
    assert_eq!(
        rows.iter().map(|row| row["frames"].as_u64()).collect::<Vec<_>>(),
        [Some(ticks - 1); 2]
    );
    assert!(rows[0]["next_level_ms"].is_number() && rows[1]["next_level_ms"].is_null());
    let ran = desk.run("bench --campaign 3 --mod mine");
    assert!(ran.status == 1 && ran.messages.contains("no level 3"), "{}", ran.messages);
}
