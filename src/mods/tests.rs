use std::fs;

use super::*;
use crate::content::{Content, Note};
use crate::rules::Rules;
use crate::session::load_rules;

/// The notes of an audit of the starter mod with these files more.
fn notes(files: &[(&str, &[u8])]) -> Vec<Note> {
    let folder = tempfile::tempdir().unwrap();
    let starter = starter_files("A \"test\"").unwrap();
    for (name, bytes) in
        starter.iter().map(|(name, bytes)| (*name, &bytes[..])).chain(files.iter().copied())
    {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let content = Content::with_mods(&[folder.path()]).unwrap();
    audit(&content, &load_rules(&content));
    content.notes()
}

fn png() -> Vec<u8> {
    starter_files("").unwrap().pop().unwrap().1
}

#[test]
fn the_starter_is_small_and_clean_even_among_litter() {
    assert!(
        starter_files("x").unwrap().iter().map(|(_, bytes)| bytes.len()).sum::<usize>() < 10_000
    );
    let litter = [".DS_Store", "__MACOSX/._mod.toml", "textures/Thumbs.db", "README.md", "LICENSE"];
    assert_eq!(notes(&litter.map(|name| (name, &b"x"[..]))), []);
}

#[test]
fn a_file_that_nothing_uses_is_told_its_nearest_right_name() {
    let cases = [
        ("sounds/shotgnu.wav", "sounds/shotgun.wav"),
        ("sprites/imp_wlak.png", "sprites/imp_walk.png"),
        ("sprites/bather_wlak_1_a2.png", "sprites/bather_walk_1_a2.png"),
        ("textures/brick.bmp", "textures/brick.png"),
        ("texture/brick.png", "textures/brick.png"),
        ("brick.png", "textures/brick.png"),
        ("rule.toml", "rules.toml"),
        ("levels/second.lvl", "is in no episode"),
        ("sprites/imp_pain_7.png", "is left out"),
    ];
    let (picture, sound) = (png(), include_bytes!("../../tests/fixtures/adpcm.wav"));
    let notes = notes(
        &cases.map(|(name, _)| (name, if name.ends_with("wav") { sound } else { &picture[..] })),
    );
    for (name, ending) in cases {
        let is_about = |note: &Note| note.message.contains(name) && note.message.ends_with(ending);
        assert!(notes.iter().any(is_about), "{name}: {notes:#?}");
    }
    assert!(notes.len() == cases.len() && notes.iter().all(|note| !note.is_error), "{notes:#?}");
}

#[test]
fn whatever_the_game_would_do_without_is_an_error() {
    let ghost = "[[monster]]\nname = 'ghost'\nhealth = 9\nspeed = 1\nradius = 0.3\nheight = 1\nflinch = 0\nattack = []";
    let cases: [(&str, &[u8], &str); 9] = [
        ("rules.toml", b"[[monster]]\nname = 'imp'\nhelth = 3", "helth"),
        ("rules.toml", b"[[monster]]\nname = 'x'\nlike = 'ipm'", "did you mean \"imp\""),
        ("rules.toml", ghost.as_bytes(), "the monster ghost needs sprites/ghost_walk"),
        ("rules.toml", b"[[weapon]]\nname = 'pistol'\nsound = 'pistle'", "the nearest is pistol"),
        ("textures/brick.png", b"not a picture", "textures/brick.png is not used"),
        ("sounds/pistol.ogg", b"not a sound", "sounds/pistol.ogg is not used"),
        ("texts/ru.toml", b"[", "texts/ru.toml is not used"),
        ("levels/first.lvl", b"music nope\n1111\n1PX1\n1111", "needs music/nope"),
        ("mod.toml", b"[[episode]]\nlevels = ['frist']", "lists levels/frist.lvl"),
    ];
    for (name, bytes, words) in cases {
        let notes = notes(&[(name, bytes)]);
        assert!(
            notes.iter().any(|note| note.is_error && note.message.contains(words)),
            "{words}: {notes:#?}"
        );
    }
}

#[test]
fn later_mods_win_key_by_key_and_each_clash_is_told() {
    let home = tempfile::tempdir().unwrap();
    let imp = |keys: &str| format!("[[monster]]\nname = 'imp'\n{keys}");
    for (name, rules) in [("a", imp("health = 11\nflinch = 7")), ("b", imp("health = 22"))] {
        let folder = home.path().join(name);
        ["textures", "texts"]
            .iter()
            .for_each(|inner| fs::create_dir_all(folder.join(inner)).unwrap());
        fs::write(folder.join("rules.toml"), rules).unwrap();
        fs::write(folder.join("textures/brick.png"), png()).unwrap();
        fs::write(folder.join("texts/en.toml"), format!("hud.ammo = '{name}'")).unwrap();
    }
    let content = Content::with_mods(&["a", "b"].map(|name| home.path().join(name))).unwrap();
    let rules = load_rules(&content);
    let imp = &rules[rules.find_monster("imp").unwrap()];
    assert_eq!((imp.health, imp.flinch), (22, 7));
    audit(&content, &rules);
    let told = content.take_notes();
    assert_eq!(told.len(), 3, "{told:#?}");
    for what in ["monster.imp.health", "textures/brick.png", "hud.ammo"] {
        assert!(
            told.iter().any(|note| note.ends_with(&format!("overrides {what} of the mod a"))),
            "{told:#?}"
        );
    }
}

#[test]
fn rows_are_added_copied_and_removed_and_all_else_stays() {
    let folder = tempfile::tempdir().unwrap();
    let text = "[[monster]]\nname = 'yeti'\nlike = 'imp'\nhealth = 7\nunset = ['flanks']\n\
                [[item]]\nname = 'backpack'\nremove = true\n[player]\nmost_armour = 50";
    fs::write(folder.path().join("rules.toml"), text).unwrap();
    let (rules, stock) =
        (load_rules(&Content::with_mods(&[folder.path()]).unwrap()), Rules::built_in());
    let [yeti, imp] = ["yeti", "imp"].map(|name| &rules[rules.find_monster(name).unwrap()]);
    assert_eq!((yeti.health, yeti.flanks, yeti.speed, yeti.attacks.len()), (7, 0, imp.speed, 2));
    assert_eq!(yeti.looks().map(|name| &**name).collect::<Vec<_>>(), ["yeti", "imp"]);
    assert_eq!((rules.find_item("backpack"), rules.items.len()), (None, stock.items.len() - 1));
    assert_eq!((rules.player.most_armour, rules.player.run_speed), (50, stock.player.run_speed));
}
