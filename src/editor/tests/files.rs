//! Saving, drafts, and other programs' changes.

use std::fs;
use std::time::Duration;

use super::*;
use crate::session::Home;

#[test]
fn a_new_file_is_a_room_that_passes_and_only_a_level_is_opened() {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) = (Home::at(folder.path()), folder.path().join("new/my.lvl"));
    let (mut file, document) = LevelFile::open(&path, None, &home).unwrap();
    assert!(!path.exists());
    file.save(&document).unwrap();
    assert_eq!(open(&fs::read_to_string(path).unwrap()).problems(), [""; 0]);
    assert!(LevelFile::open(&folder.path().join("photo.png"), None, &home).is_err());
}

#[test]
fn a_change_by_another_program_is_never_overwritten_unseen() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my.lvl");
    let (mut file, document) = LevelFile::open(&path, None, &Home::at(folder.path())).unwrap();
    fs::write(&path, ROOM).unwrap();
    assert!(file.save(&document).is_err() && fs::read_to_string(&path).unwrap() == ROOM);
    assert_eq!(file.take_change().unwrap().unwrap().text(), ROOM);
    assert!(file.take_change().unwrap().is_none());
    file.save(&document).unwrap();
    assert_eq!(fs::read(path).unwrap(), document.bytes());
}

#[test]
fn unsaved_work_is_left_over_after_five_seconds_until_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) = (Home::at(folder.path()), folder.path().join("my.lvl"));
    let reopen = || LevelFile::open(&path, None, &home).unwrap().0;
    let (mut file, work) = (reopen(), Document::read(ROOM.as_bytes()));
    (0..50).for_each(|_| file.keep_draft(&work, Duration::from_millis(100)).unwrap());
    file.finish_draft().unwrap();
    assert_eq!(
        (newest_draft(&home), reopen().left_over().unwrap().text()),
        (Some(path.clone()), ROOM.into())
    );
    file.save(&work).unwrap();
    assert!(newest_draft(&home).is_none() && reopen().left_over().is_none());
}
