//! Reading and rewriting configs as people leave them.

use std::fs;

use super::file::ConfigFile;
use super::read::read;
use super::write::{commented_defaults, with_changes};
use super::*;
use crate::app::input::{Action, Button};

/// Settings in which nothing has its default value.
fn all_changed() -> Settings {
    let mut settings = Settings::default();
    for setting in SETTINGS {
        match &setting.kind {
            SettingKind::Switch(field) => *(field.get_mut)(&mut settings) ^= true,
            SettingKind::Number(field, number) => {
                *(field.get_mut)(&mut settings) = number.range.start() + 1
            }
            SettingKind::Word(field, words) => *(field.get_mut)(&mut settings) = words[0].into(),
            SettingKind::Text(field) => *(field.get_mut)(&mut settings) = "C:\\\"Шрифт\"".into(),
        }
    }
    for (action, button) in Action::all().zip(Button::all()) {
        settings.bindings.set(action, vec![button]);
    }
    settings
}

fn mistakes(text: &str) -> Vec<String> {
    read(text).1.iter().map(ToString::to_string).collect()
}

#[test]
fn a_new_file_and_an_empty_one_give_the_defaults() {
    assert_eq!(read(&commented_defaults()), (Settings::default(), vec![]));
    assert_eq!(read(""), (Settings::default(), vec![]));
}

#[test]
fn every_setting_is_read_back_as_it_was_written() {
    for text in ["", &commented_defaults(), "video = { width = 800 }\nmouse.speed = 7"] {
        let text = with_changes(text, &read(text).0, &all_changed()).unwrap();
        assert_eq!(read(&text), (all_changed(), vec![]));
    }
}

#[test]
fn a_resolution_stays_as_it_is_written_and_is_otherwise_automatic() {
    for (line, value) in
        [("", AUTOMATIC), ("resolution = 'native'", NATIVE), ("resolution = 400", 400)]
    {
        let (settings, mistakes) = read(&format!("[video]\n{line}"));
        assert_eq!((settings.video.resolution, mistakes), (value, vec![]));
    }
    assert_eq!(mistakes("video.resolution = 1").len(), 1);
}

#[test]
fn a_change_keeps_comments_unknown_keys_and_line_endings() {
    let text = "# mine\r\n[video]\r\n# tearing\r\nvsync = true # for now\r\nfuture = [1, 2]\r\n";
    let mut new = Settings::default();
    new.video.vsync = false;
    let changed = with_changes(text, &Settings::default(), &new).unwrap();
    assert_eq!(changed, text.replace("true", "false"));
}

#[test]
fn a_mistake_names_its_line_and_costs_only_its_own_setting() {
    for wrong in ["width = 12x0", "width = -4", "width = \"wide\"", "width 800", "widht = 800"] {
        let (settings, mistakes) =
            read(&format!("[video]\nvsync = false\n{wrong}\nheight = 600\n"));
        let video = settings.video;
        assert_eq!((video.vsync, video.width, video.height), (false, 1280, 600), "{wrong}");
        assert_eq!(mistakes.iter().map(|mistake| mistake.line).collect::<Vec<_>>(), [3], "{wrong}");
    }
}

#[test]
fn a_pasted_space_or_quote_is_named() {
    assert!(
        mistakes("\nlanguage\u{a0}= \"ru\"\n")[0].starts_with("line 2: it has a special space")
    );
    assert!(mistakes("language = “ru”")[0].starts_with("line 1: it has a curly quote"));
    assert!(!mistakes("language ru # “ru”")[0].contains("curly"));
}

#[test]
fn an_unknown_name_comes_with_the_likeliest_known_one() {
    assert!(mistakes("[video]\nfulscreen = true")[0].ends_with("\"video.fullscreen\"?"));
    assert!(mistakes("vsync = true")[0].ends_with("\"video.vsync\"?"));
    assert!(mistakes("[bindings]\nrun = \"Left Shfit\"")[0].ends_with("\"Left Shift\"?"));
    assert!(!mistakes("\"\\u001b[2J\" = 1")[0].contains('\u{1b}'));
}

#[test]
fn a_changed_binding_takes_its_button_from_an_unchanged_one() {
    let text = commented_defaults().replace("forward = [\"W\"", "forward = [\"E\"");
    let (settings, mistakes) = read(&text);
    assert_eq!(settings.bindings.action(Button::named("E").unwrap()), Some(Action::Forward));
    assert_eq!(mistakes, []);
}

#[test]
fn two_changed_bindings_cannot_share_a_button() {
    assert!(mistakes("[bindings]\nfire = \"Q\"\nuse = \"q\"")[0].contains("also bound"));
}

#[test]
fn marks_and_encodings_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    let text = "\u{feff}[video]\r\nwidth = 800\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        fs::write(&path, bytes).unwrap();
        let (file, complaints) = ConfigFile::open(path.clone());
        assert_eq!((file.settings().video.width, complaints.len()), (800, 0));
    }
}

#[test]
fn the_first_run_writes_the_file_and_later_ones_see_the_changes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/config.toml");
    let (mut file, _) = ConfigFile::open(path.clone());
    assert_eq!(fs::read_to_string(&path).unwrap(), commented_defaults());
    file.save(&all_changed()).unwrap();
    assert_eq!(*ConfigFile::open(path).0.settings(), all_changed());
}

#[test]
fn a_file_that_would_not_survive_rewriting_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    for bytes in [&b"[video\nwidth = 800"[..], b"# caf\xe9\n"] {
        fs::write(&path, bytes).unwrap();
        assert!(ConfigFile::open(path.clone()).0.save(&all_changed()).is_err());
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_config_that_cannot_be_written_gives_a_message_and_the_defaults() {
    let no_folder = tempfile::NamedTempFile::new().unwrap();
    let (mut file, complaints) = ConfigFile::open(no_folder.path().join("config.toml"));
    assert_eq!((file.settings(), complaints.len()), (&Settings::default(), 1));
    assert!(file.save(&all_changed()).is_err());
}

#[test]
fn the_manual_names_every_setting_and_action() {
    let manual = include_str!("../../../docs/settings.md");
    let names = SETTINGS.iter().map(|setting| setting.name).chain(Action::all().map(Action::name));
    for name in names {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}
