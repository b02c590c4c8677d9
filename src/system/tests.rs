//! Writing without loss, the order of names, and harmless text.

use std::fs::{self, File};

use super::*;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n and so on";

#[test]
fn an_output_replaces_only_its_own_kind_unless_forced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.png");
    for (old, force, is_replaced) in
        [(PNG, false, true), (b"", false, true), (b"1PX1", false, false), (b"1PX1", true, true)]
    {
        fs::write(&path, old).unwrap();
        let written =
            Output::new(&path, FileKind::PICTURE, force).and_then(|out| out.write(b"new"));
        assert_eq!(written.is_ok(), is_replaced);
        assert_eq!(fs::read(&path).unwrap(), if is_replaced { b"new" } else { old });
    }
}

#[test]
fn a_file_that_appears_during_the_work_is_safe_too() {
    let folder = tempfile::tempdir().unwrap();
    let output = Output::new(&folder.path().join("out"), FileKind::PICTURE, false).unwrap();
    fs::write(output.path(), "mine").unwrap();
    assert!(output.write(PNG).unwrap_err().to_string().contains("--force"));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_even_if_its_target_is_not_there_yet() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("config.toml");
    std::os::unix::fs::symlink("dotfiles/doom.toml", &link).unwrap();
    for text in ["first", "second"] {
        write_with_folders(&link, text.as_bytes()).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(folder.path().join("dotfiles/doom.toml")).unwrap(), text);
    }
    let circle = folder.path().join("circle");
    std::os::unix::fs::symlink("circle", &circle).unwrap();
    assert!(write_with_folders(&circle, b"").is_err() && circle.is_symlink());
}

#[test]
fn only_a_dead_writers_temporary_file_is_removed() {
    let folder = tempfile::tempdir().unwrap();
    let names = [".minidoom-dead00.part", ".minidoom-alive0.part", "mine.part"];
    let paths = names.map(|name| folder.path().join(name));
    paths.iter().for_each(|path| fs::write(path, "half").unwrap());
    let writer = File::open(&paths[1]).unwrap();
    writer.lock().unwrap();
    remove_leftovers(folder.path());
    assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
}

#[test]
fn numbers_in_names_are_ordered_by_value() {
    let sorted =
        ["01-a.lvl", "2-b.lvl", "10-c.lvl", "e1m9.lvl", "E1M10.lvl", "map2.lvl", "Map10.lvl"];
    let mut names = sorted;
    names.reverse();
    names.sort_by(|one, other| natural_order(one, other));
    assert_eq!(names, sorted);
}

#[test]
fn text_loses_what_a_terminal_would_obey() {
    assert_eq!(printable("a\x1b[2J\tb\u{9b}\u{202e}c\nd"), "a[2J bc d");
    assert_eq!(printable_lines("a\x07\r\nb\u{2066}"), "a\nb");
    assert_eq!([cut("лава", 2), cut("лава", 4)], ["ла", "лава"]);
}
