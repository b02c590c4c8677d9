//! Slots, records and episodes on disk.

use std::fs;

use super::*;
use crate::content::Content;
use crate::rules::WeaponId;

const DASH: &str = "name ../Dash\n11111111\n1P.C..X1\n11111111";

#[test]
fn autosaves_rotate_and_never_replace_a_file_that_cannot_be_opened() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let foreign = home.saves().join("auto-other-1.save");
    write_atomically(&foreign, b"from the future").unwrap();
    let mut storage = Storage::new(home);
    for ticks in 1..=5 {
        let mut save = save_of(&played(0, ticks), "");
        save.label.saved_at = ticks as u64;
        storage.save(save, SaveTarget::Next(SlotKind::Auto));
    }
    let labels: Vec<_> =
        storage.slots().into_iter().map(|slot| slot.label.map(|label| label.ticks)).collect();
    assert_eq!(labels, [Ok(5), Ok(4), Ok(3), Err("it is not a Mini Doom save".into())]);
    assert_eq!(fs::read(foreign).unwrap(), b"from the future");
    assert!(storage.poll().iter().all(Result::is_ok));
}

#[test]
fn new_games_never_push_out_the_furthest_autosave() {
    let folder = tempfile::tempdir().unwrap();
    let mut storage = Storage::new(Home::at(folder.path()));
    for (moment, index) in (0..).zip([4, 5, 0, 0, 0, 1, 0]) {
        let mut save = save_of(&played(0, 1), "");
        (save.label.saved_at, save.label.level_index, save.stage.index) = (moment, index, index);
        storage.save(save, SaveTarget::Next(SlotKind::Auto));
    }
    let kept: Vec<_> =
        storage.slots().into_iter().map(|slot| slot.label.unwrap().level_index).collect();
    assert_eq!(kept, [0, 1, 0, 5]);
}

#[test]
fn a_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let mut storage = Storage::new(Home::at(folder.path()));
    storage.save(save_of(&played(0, 1), "../../Моя\u{1b}[2J"), SaveTarget::Next(SlotKind::Named));
    let slot = storage.slots().remove(0);
    assert_eq!(slot.path, folder.path().join("saves/slot-1.save"));
    assert_eq!(slot.label.unwrap().name, "../../Моя[2J");
}

#[test]
fn a_write_that_fails_is_reported() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut storage = Storage::new(Home::at(file.path()));
    storage.save(save_of(&played(0, 1), ""), SaveTarget::Next(SlotKind::Quick));
    assert!(storage.slots().is_empty());
    assert!(storage.poll().remove(0).unwrap_err().to_string().starts_with("cannot write"));
}

#[test]
fn the_best_time_improves_and_a_rewound_one_is_marked() {
    let folder = tempfile::tempdir().unwrap();
    let mut storage = Storage::new(Home::at(folder.path()));
    let mut attempt = |run, rewind| {
        let mut session = session(DASH, 0);
        session.step(Command::default());
        session.rewind(rewind);
        walk_to_exit(&mut session, run);
        storage.keep_attempt(&session);
        (session.world().state().tick, storage.best_time(session.world()).unwrap())
    };
    let (walked, best) = attempt(false, 0);
    assert_eq!(best, BestTime { ticks: walked, rewound: false });
    let (ran, _) = attempt(true, 0);
    assert_eq!(attempt(false, 0).1, BestTime { ticks: ran, rewound: false });
    assert_eq!(attempt(true, 1).1, BestTime { ticks: ran - 1, rewound: true });
    // The latest attempt, the best, and the best with rewinding.
    assert_eq!(folder.path().join("replays").read_dir().unwrap().count(), 3);
}

#[test]
fn a_folder_plays_in_name_order_with_the_inventory_and_a_save_outlives_it() {
    let (folder, content) = (tempfile::tempdir().unwrap(), Content::built_in());
    fs::write(folder.path().join("B.LVL"), "name SECOND\n11111\n1P.X1\n11111").unwrap();
    fs::write(folder.path().join("a.lvl"), DASH).unwrap();
    fs::write(folder.path().join("._a.lvl"), "not a level").unwrap();
    let stage = Stage { episode: Episode::files(folder.path()).unwrap(), index: 0 };
    let mut first =
        Session::begin(stage, &content, Rules::built_in(), Start::default()).unwrap().unwrap();
    walk_to_exit(&mut first, false);
    let second = first.next_level(&content, Rules::built_in()).unwrap().unwrap();
    assert_eq!(second.world().state().players[0].inventory.weapon, WeaponId(3));
    assert!(second.next_level(&content, Rules::built_in()).unwrap().is_none());

    let bytes = save_of(&second, "").encode().unwrap();
    drop(folder);
    let (_, loaded) = Save::decode(&bytes).unwrap();
    assert_eq!(loaded.world().level().name, "SECOND");
    assert!(loaded.stage().file().is_err());
}
