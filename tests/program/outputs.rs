//! No command destroys a file that it did not make.

use super::*;

const ROOM: &str = "11111\n1P.X1\n11111\n";
const WRITERS: [&str; 4] = [
    "check room.lvl --map",
    "shot room.lvl --size 32x32 --out",
    "generate --size small --out",
    "bot room.lvl --record",
];

#[test]
fn an_output_replaces_its_own_kind_and_anything_else_only_by_force() {
    for call in WRITERS.into_iter().chain(["bench --picture", "room.lvl --record"]) {
        let desk = Desk::with(&[("room.lvl", ROOM), ("mine", ROOM)]);
        let ran = desk.run(&format!("{call} mine"));
        assert!(ran.status == 1 && ran.messages.contains("--force"), "{call}: {}", ran.messages);
        assert_eq!(desk.read("mine"), ROOM.as_bytes());
    }
    for call in WRITERS {
        let desk = Desk::with(&[("room.lvl", ROOM), ("mine", ROOM)]);
        for options in ["--force", ""] {
            let ran = desk.run(&format!("{call} mine {options} --json"));
            assert_eq!((ran.status, &ran.object()["ok"]), (0, &true.into()), "{call}");
        }
        assert_ne!(desk.read("mine"), ROOM.as_bytes());
    }
}

#[test]
fn a_generated_level_is_the_users_once_it_is_edited() {
    let desk = Desk::new();
    let text = desk.run("generate").out;
    for (saved, status) in [
        (text.replace('\n', "\r\n"), 0),
        (text.replace("par ", "par 1"), 1),
        (text + "# mine\n", 1),
    ] {
        desk.write("my.lvl", saved);
        assert_eq!(desk.run("generate --seed 2 --out my.lvl").status, status);
    }
}

#[cfg(unix)]
#[test]
fn a_write_past_the_file_size_limit_is_reported_and_leaves_the_old_file_alone() {
    let desk = Desk::with(&[("room.lvl", ROOM)]);
    desk.run("shot room.lvl --size 8x8 --out view.png");
    let before = desk.read("view.png");
    let script = "ulimit -f 8; exec \"$0\" shot room.lvl --out view.png";
    let mut shell = std::process::Command::new("sh");
    let ran = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_minidoom")])
        .current_dir(desk.path(""))
        .output()
        .unwrap();
    assert_eq!(ran.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&ran.stderr).contains("cannot write view.png"));
    assert_eq!((desk.read("view.png"), desk.path("").read_dir().unwrap().count()), (before, 2));
}

#[test]
fn the_console_twin_passes_on_output_and_status() {
    let twin = |word| {
        std::process::Command::new(env!("CARGO_BIN_EXE_minidoom-console"))
            .arg(word)
            .output()
            .unwrap()
    };
    assert!(twin("--version").stdout.starts_with(b"minidoom "));
    assert_eq!(twin("--nonsense").status.code(), Some(2));
}

#[test]
fn shot_refuses_a_place_with_no_room_to_stand() {
    let desk =
        Desk::with(&[("room.lvl", &format!("zone a floor=1\n{ROOM}zones\n.....\n..a..\n....."))]);
    let ran = desk.run("shot room.lvl --at 2.5,1.5 --out view.png");
    assert!(ran.status == 1 && ran.messages.contains("no room to stand"), "{}", ran.messages);
}
