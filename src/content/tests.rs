//! How a mod's files lie over the built-in ones.

use std::fs;

use super::*;
use crate::system::{ReadError, read_limited};

fn mod_with(files: &[(&str, &[u8])]) -> (tempfile::TempDir, Content) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let content = Content::with_mods(&[folder.path()]).unwrap();
    (folder, content)
}

fn comes_from_mod(content: &Content, name: &str) -> Option<bool> {
    content.load(&[name], |file| {
        if file.bytes == b"bad" { Err("no good") } else { Ok(file.is_from_mod()) }
    })
}

#[test]
fn a_changed_file_wins_whatever_the_case_of_its_name() {
    let themes = embedded("themes.toml").unwrap();
    let (_folder, content) = mod_with(&[("Rules.TOML", b"mine"), ("themes.toml", themes)]);
    assert_eq!(comes_from_mod(&content, "rules.toml"), Some(true));
    assert_eq!(comes_from_mod(&content, "themes.toml"), Some(false));
}

#[test]
fn a_bad_file_is_named_once_and_the_built_in_one_is_used() {
    let (_folder, content) = mod_with(&[("rules.toml", b"bad")]);
    assert_eq!(comes_from_mod(&content, "rules.toml"), Some(false));
    assert_eq!(comes_from_mod(&content, "rules.toml"), Some(false));
    assert_eq!(content.take_notes(), ["rules.toml is not used: no good"]);
    assert!(content.take_notes().is_empty());
}

#[test]
fn a_listing_has_new_files_but_no_hidden_ones() {
    let (_folder, content) = mod_with(&[("extra/a.txt", b""), ("extra/._a.txt", b"")]);
    assert_eq!(content.list("extra"), ["extra/a.txt"]);
}

#[test]
fn names_do_not_reach_outside_the_folder() {
    let (folder, _) = mod_with(&[("private.txt", b"x"), ("mod/textures/a.png", b"x")]);
    let outside = folder.path().join("private.txt");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, folder.path().join("mod/link.txt")).unwrap();
    let content = Content::with_mods(&[&folder.path().join("mod")]).unwrap();
    for name in
        ["../private.txt", "textures/../../private.txt", "link.txt", outside.to_str().unwrap()]
    {
        assert_eq!(comes_from_mod(&content, name), None, "{name}");
    }
    assert_eq!(comes_from_mod(&content, "textures/a.png"), Some(true));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let (folder, _) = mod_with(&[("five", b"12345")]);
    let path = folder.path().join("five");
    assert_eq!(read_limited(&path, 5).unwrap(), b"12345");
    assert!(matches!(read_limited(&path, 4), Err(ReadError::TooLarge { .. })));
}

#[test]
fn an_untouched_file_of_an_earlier_export_is_absent_and_an_edited_one_is_not() {
    let mut list = ExportList::default();
    for name in ["rules.toml", "themes.toml", "levels/gone.lvl"] {
        list.add(name, b"as it was\nthen\n");
    }
    let (_folder, content) = mod_with(&[
        (ExportList::FILE_NAME, list.to_string().as_bytes()),
        ("rules.toml", b"as it was\r\nthen\r\n"),
        ("themes.toml", b"edited"),
        ("levels/gone.lvl", b"as it was\nthen\n"),
    ]);
    assert_eq!(comes_from_mod(&content, "rules.toml"), Some(false));
    assert_eq!(comes_from_mod(&content, "themes.toml"), Some(true));
    assert_eq!(content.list("levels"), Content::built_in().list("levels"));
}

#[test]
fn the_first_releases_export_needs_no_list() {
    let rules = include_bytes!("../../tests/fixtures/v1-rules.toml");
    assert_ne!(embedded("rules.toml").unwrap(), rules);
    let (_folder, content) = mod_with(&[("rules.toml", rules)]);
    assert_eq!(comes_from_mod(&content, "rules.toml"), Some(false));
}

#[test]
fn the_budget_refuses_what_does_not_fit_and_keeps_the_rest_free() {
    let content = Content::built_in();
    assert!(content.reserve(MAX_UNPACKED_BYTES - 10).is_ok());
    assert!(content.reserve(11).is_err() && content.reserve(u64::MAX).is_err());
    assert!(content.clone().reserve(10).is_ok() && content.reserve(1).is_err());
}

fn zipped(names: &[&str]) -> anyhow::Result<(tempfile::TempDir, Content)> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("My Mod.ZIP");
    std::fs::write(
        &path,
        pack(names.iter().map(|name| (name.to_string(), b"mine".into())).collect())?,
    )?;
    Ok((folder, Content::with_mods(&[path])?))
}

#[test]
fn a_zip_is_read_as_archivers_make_it() {
    let zips: [&[&str]; 4] = [
        &["textures/brick.png"],
        &["Wrap/Textures/Brick.PNG", "__MACOSX/Wrap/._x", ".DS_Store"],
        &["wrap/textures/brick.png", "readme.txt"],
        &["wrap\\textures\\brick.png"],
    ];
    for names in zips {
        let (_folder, content) = zipped(names).unwrap();
        let bytes = content.load(&["textures/brick.png"], |file| anyhow::Ok(file.bytes.to_vec()));
        assert_eq!((bytes, content.notes()), (Some(b"mine".into()), vec![]), "{names:?}");
        assert_eq!(content.mod_ids()[0].name, "My Mod");
    }
    let (_folder, content) = zipped(&["a/b/textures/brick.png"]).unwrap();
    assert!(content.take_notes()[0].contains("changes nothing"));
}

#[test]
fn a_zip_with_an_entry_that_leaves_it_is_refused() {
    for name in ["../rules.toml", "textures/../../x.png", "/etc/x", "..\\x", "C:\\x"] {
        assert!(zipped(&["mod.toml", name]).is_err(), "{name}");
    }
}
