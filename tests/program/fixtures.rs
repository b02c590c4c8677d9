//! Replays from released versions, which every build must reproduce to the bit.

use super::*;

#[test]
fn every_stored_replay_still_wins() {
    let replays = project_files("tests/fixtures", "replay");
    assert!(replays.len() >= 3);
    for replay in replays {
        let ran = Desk::new().run_on("replay --verify --json", &[&replay]);
        let stored = std::fs::read(replay.with_extension("json")).unwrap();
        let (stored, result): (Value, _) = (serde_json::from_slice(&stored).unwrap(), ran.object());
        assert_eq!((ran.status, &result["finished"]), (0, &true.into()), "{}", ran.messages);
        for key in ["ticks", "kills", "checksum"] {
            assert_eq!(result[key], stored[key], "{key} of {}", replay.display());
        }
    }
}
