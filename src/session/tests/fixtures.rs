//! Saves from released versions, which every build must open whole and play on from to the bit.

use std::fs;
use std::path::{Path, PathBuf};

use ciborium::Value;

use super::super::container::{self, ContainerKind, HEADER_BYTES};
use super::*;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn checksum(session: &Session) -> String {
    format!("{:08x}", session.world().checksum())
}

#[test]
fn each_stored_save_plays_on_as_the_build_that_wrote_it_did() {
    let levels = (1..=8).map(|number| format!("level{number}"));
    for name in levels.chain(["endless", "mod", "rewound"].map(String::from)) {
        let path = fixture(&format!("v1-{name}.save"));
        let stored: serde_json::Value =
            serde_json::from_slice(&fs::read(path.with_extension("save.json")).unwrap()).unwrap();
        let old = Save::load(&path, &Content::built_in()).unwrap();
        // Once more through today's format.
        let mut session = decode_save(&save_of(&old, "").encode().unwrap()).unwrap();
        let (level, perception) = (session.world().level(), &session.present().perceptions[0]);
        let seen =
            (0..level.cells.len()).filter(|&at| perception.has_seen(level, level.position(at)));
        assert_eq!(seen.count(), stored["seen"], "{name}");
        assert_eq!(checksum(&session), stored["checksum"], "{name}");
        assert!(session.clone().rewind(100), "{name}");
        play(&mut session, 1, 600);
        assert_eq!(checksum(&session), stored["later"], "{name}");
        assert_eq!(session.replay().verify().diverged_at, None, "{name}");
    }
}

#[test]
fn a_stored_save_keeps_its_label_and_its_place_in_the_campaign() {
    let label = SaveLabel::read(&fixture("v1-boss.save")).unwrap();
    assert!(label.level_name == "THE BLACK SUN" && !label.thumbnail.pixels.is_empty());
    let content = Content::built_in();
    let mut boss = Save::load(&fixture("v1-boss.save"), &content).unwrap();
    play(&mut boss, 1, 600);
    assert_eq!(boss.replay().verify().diverged_at, None);

    let third = Save::load(&fixture("v1-level3.save"), &content).unwrap();
    let next = third.next_level(&content, Rules::built_in()).unwrap().unwrap();
    assert_eq!(next.world().level().name, "THE DROWNED FORUM");
}

#[test]
fn a_stored_save_finds_its_level_in_a_folder_that_has_changed() {
    // The fixture, with the path of its folder replaced.
    let folder = tempfile::tempdir().unwrap();
    let file = fs::read(fixture("v1-mod.save")).unwrap();
    let plain = flate2::read::DeflateDecoder::new(&file[HEADER_BYTES..]);
    let mut contents: Value = ciborium::from_reader(plain).unwrap();
    let stage = contents.as_map_mut().unwrap()[1].1.as_map_mut().unwrap();
    stage[0].1 = Value::serialized(&Episode::Files(folder.path().into())).unwrap();
    let mut plain = Vec::new();
    ciborium::into_writer(&contents, &mut plain).unwrap();
    let file = container::wrap(ContainerKind::Save, 1, &plain).unwrap();

    let text = decode_save(&file).unwrap().world().level().source.clone();
    for name in ["a.lvl", "b.lvl", "z.lvl"] {
        fs::write(folder.path().join(name), "1111\n1PX1\n1111").unwrap();
    }
    let found = |text: &str| {
        fs::write(folder.path().join("map2.lvl"), text).unwrap();
        decode_save(&file).unwrap().stage().clone()
    };
    assert_eq!(found(&text).file.unwrap(), "map2.lvl");
    assert_eq!(found(&text.replace("1P.", "1Ph")).file.unwrap(), "map2.lvl");
    assert_eq!(found("nothing like it").file.unwrap(), "b.lvl");
    assert_eq!(found(&text).made_with[0].name, "quirks");
}
