//! The tables of texts, and the fonts that draw them.

use std::collections::BTreeSet;
use std::fs;

use super::fonts::FontKind;
use super::texts::{TextTable, read_table};
use super::*;
use crate::content::Content;
use crate::level;
use crate::rules::Rules;
use crate::session::Episode;
use crate::ui::Ui;

/// Levels carry their English names, stories and messages themselves.
fn interface_texts(code: &str) -> TextTable {
    let mut table = read_table(&Content::built_in(), code);
    table.retain(|key, _| {
        !["level.", "story.", "ending.", "message."].iter().any(|start| key.starts_with(start))
    });
    table
}

fn mod_with(name: &str, bytes: &[u8]) -> (tempfile::TempDir, Content) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
    let content = Content::with_mods(&[folder.path()]).unwrap();
    (folder, content)
}

fn without_system_fonts(content: &Content, named: Option<&str>) -> Ui {
    let ui = Ui::new(content);
    ui.fonts.fallback.replace(Fallback::without_system_fonts(named));
    ui
}

#[test]
fn every_language_has_every_text_with_the_same_blanks() {
    let outline = |code: &str| -> BTreeSet<(String, BTreeSet<String>)> {
        let blanks =
            |text: &str| text.split(['{', '}']).skip(1).step_by(2).map(Into::into).collect();
        interface_texts(code).into_iter().map(|(key, text)| (key, blanks(&text))).collect()
    };
    let english = outline(ENGLISH);
    for Language { code, .. } in Texts::languages(&Content::built_in()) {
        let translated = outline(&code);
        let differences: Vec<_> = english.symmetric_difference(&translated).collect();
        assert!(differences.is_empty(), "{code}.toml and en.toml differ in {differences:?}");
    }
}

#[test]
fn every_weapon_item_and_monster_has_its_text() {
    let (rules, english) = (Rules::built_in(), interface_texts(ENGLISH));
    let weapons = rules.weapons.iter().map(|row| format!("weapon.{}", row.name));
    let items = rules.items.iter().map(|row| format!("pickup.{}", row.name));
    let monsters = rules.monsters.iter().map(|row| format!("caption.{}", row.name));
    for key in weapons.chain(items).chain(monsters) {
        assert!(english.contains_key(&key), "{key} is missing");
    }
}

#[test]
fn every_level_of_the_campaign_has_its_name_story_and_messages_in_every_language() {
    let (content, rules) = (Content::built_in(), Rules::built_in());
    let translations = ["ru", "zh"].map(|code| Texts::load(&content, code));
    for file in Episode::Campaign.file_names(&content).unwrap() {
        let read = content.load(&[&format!("levels/{file}")], |file| {
            level::parse(&file.text(), &rules).or(Err("bad"))
        });
        let level::Level { name, story, wiring, .. } = read.unwrap();
        for texts in &translations {
            assert!(
                texts.level_name(&name) != name && texts.story(&name, &story) != story,
                "{name}"
            );
            for cue in &wiring.cues {
                if let level::CueKind::Message(text) = &cue.kind {
                    assert_ne!(texts.message(text), text);
                }
            }
        }
    }
}

#[test]
fn our_own_typeface_draws_all_english_and_russian_and_the_accents_of_europe() {
    let ui = without_system_fonts(&Content::built_in(), None);
    let tables = ["en", "ru"].map(|code| read_table(&Content::built_in(), code));
    for text in tables.iter().flat_map(TextTable::values) {
        assert!(ui.fonts.can_draw(text), "{text}");
    }
    assert!(ui.fonts.can_draw("àâçèéêëîïôùûÿœ äöüß ñáíóú¿ åøæ ąćęłńśźż čěřšůž őű ğış ăîșț їєў"));
}

#[test]
fn pixel_letters_are_sharp_at_whole_sizes() {
    let fonts = Fonts::new(&Content::built_in());
    for scale in [1.0, 2.0, 3.0, 6.0] {
        let bitmap = fonts.glyph('Ж', FontKind::Text, scale).rasterise();
        let inked = bitmap.coverage.iter().filter(|&&coverage| coverage > 250).count();
        let clear = bitmap.coverage.iter().filter(|&&coverage| coverage < 5).count();
        assert!(inked > 0 && inked + clear == bitmap.coverage.len(), "blurred at {scale}");
    }
}

#[test]
fn a_locale_picks_its_language_and_one_with_no_font_stays_english() {
    let mut ui = without_system_fonts(&Content::built_in(), None);
    for (locale, has_font, name) in
        [("ru_RU.UTF-8", true, "Русский"), ("zh-CN", false, "English"), ("fi-FI", true, "English")]
    {
        assert_eq!(ui.set_language(locale, None).is_ok(), has_font);
        assert_eq!(ui.texts.get("language.name"), name);
    }
}

#[test]
fn a_font_named_in_the_config_draws_what_ours_lack() {
    // With the display face in the place of the text face, only the named file has an "@".
    let (_folder, content) =
        mod_with("fonts/text.ttf", include_bytes!("../../../fonts/display.ttf"));
    let named = concat!(env!("CARGO_MANIFEST_DIR"), "/fonts/text.ttf");
    assert!(without_system_fonts(&content, Some(named)).fonts.can_draw("@"));
    assert!(!without_system_fonts(&content, Some("No Such Font")).fonts.can_draw("@"));
}

#[test]
fn a_broken_font_in_a_mod_is_named_and_ours_is_used() {
    let font = include_bytes!("../../../fonts/text.ttf");
    for length in (0..font.len()).step_by(397) {
        let (_folder, content) = mod_with("fonts/text.ttf", &font[..length]);
        let fonts = Fonts::new(&content);
        // A font that has lost only its names is still good.
        let is_named =
            content.take_notes() == ["fonts/text.ttf is not used: it is not a whole TrueType font"];
        assert!(is_named || length > font.len() - 400, "{length}");
        assert!(
            fonts.glyph('я', FontKind::Text, 1.0).rasterise().coverage.contains(&255),
            "{length}"
        );
    }
}

#[test]
fn a_variable_font_is_drawn_at_medium_weight() {
    // Its one glyph is a bar, as many thousandths of an em wide as its weight. Its default is 100.
    let font = include_bytes!("../../../tests/fixtures/variable.ttf");
    let bar = typeface::Typeface::parse(font, 0).unwrap().glyph('丨', 100.0).unwrap();
    assert_eq!(bar.rasterise().size[0], 50);
}

#[test]
fn an_over_long_text_is_cut_and_named() {
    let text = format!("[hud]\nammo = '{}'", "x".repeat(100_000));
    let (_folder, content) = mod_with("texts/en.toml", text.as_bytes());
    assert_eq!(Texts::load(&content, ENGLISH).get("hud.ammo").len(), 4000);
    assert!(content.take_notes()[0].contains("hud.ammo is cut"));
}

#[test]
fn a_table_with_an_endless_name_is_refused() {
    let text = format!("[{}]\na = ''", "x".repeat(1000));
    let (_folder, content) = mod_with("texts/en.toml", text.as_bytes());
    assert_eq!(Texts::load(&content, ENGLISH).get("hud.ammo"), "AMMO");
    assert!(content.take_notes()[0].contains("longer than the limit"));
}

#[test]
fn a_mod_may_translate_only_some_texts() {
    let (_folder, content) = mod_with("texts/fi.toml", b"[hud]\nammo = 'AMMUKSET'");
    let texts = Texts::load(&content, "fi");
    assert_eq!([texts.get("hud.ammo"), texts.get("hud.time")], ["AMMUKSET", "TIME"]);
    assert_eq!(texts.named("pickup.magic_hat"), "magic hat");
}

#[test]
fn braces_in_a_value_are_only_text() {
    let texts = Texts::load(&Content::built_in(), ENGLISH);
    let text = texts.format("overlay.position", &[("line", &"{column}"), ("column", &7)]);
    assert_eq!(text, "Line {column}, column 7");
}
