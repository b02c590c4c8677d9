//! Replays and saves from released versions, which every build must reproduce to the bit.

use super::*;

fn assert_as_stored(command: &str, file: &Path, stored: &Path, keys: &[&str]) {
    let ran = Desk::new().run_on(command, &[file]);
    let stored: Value = serde_json::from_slice(&std::fs::read(stored).unwrap()).unwrap();
    assert_eq!((ran.status, &ran.object()["ok"]), (0, &true.into()), "{}", ran.messages);
    for key in keys {
        assert_eq!(ran.object()[key], stored[key], "{key} of {}", file.display());
    }
}

#[test]
fn every_stored_replay_plays_to_the_same_end() {
    let replays = project_files("tests/fixtures", "replay");
    assert!(replays.len() >= 15);
    for replay in replays {
        let keys = ["finished", "ticks", "kills", "checksum"];
        assert_as_stored("replay --verify --json", &replay, &replay.with_extension("json"), &keys);
    }
}

#[test]
fn check_opens_a_stored_save_and_names_a_damaged_one() {
    let save = in_project("tests/fixtures/v1-level3.save");
    let keys = ["level", "ticks", "health", "kills"];
    assert_as_stored("check --json", &save, &save.with_extension("save.json"), &keys);

    let desk = Desk::new();
    desk.write("cut.save", &std::fs::read(save).unwrap()[..999]);
    let ran = desk.run("check cut.save --json");
    assert_eq!((ran.status, &ran.object()["ok"]), (1, &false.into()));
    assert!(ran.messages.contains("cut off"));
}
