//! A mod's rules and themes from the first release.

use std::fs;

use super::*;

const FIRST_RULES: &str = include_str!("../../../tests/fixtures/v1-rules.toml");

fn mod_with(name: &str, text: &str) -> (Arc<Rules>, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let content = Content::with_mods(&[folder.path()]).unwrap();
    (load_rules(&content), content.take_notes())
}

fn without_trees() -> String {
    FIRST_RULES.replace("name = \"tree\"", "name = \"cactus\"")
}

#[test]
fn edited_rules_keep_their_rows_and_behaviour_and_gain_the_rows_that_they_lack() {
    let (rules, notes) = mod_with("rules.toml", &without_trees());
    assert_eq!(notes, [""; 0]);
    assert_eq!((rules.physics.top_speed.to_bits(), rules.physics.floors_yield), (14417, false));
    let place = |name| rules.find_prop(name).unwrap().0;
    assert!(place("cactus") < place("chains") && place("chains") < place("tree"));
}

#[test]
fn a_gained_row_never_takes_a_name_from_the_mods_own() {
    let renamed = FIRST_RULES.replace("name = \"warden\"", "name = \"keeper\"");
    let (rules, _) = mod_with("rules.toml", &(renamed + "[[prop]]\nname = 'warden'"));
    assert!(rules.find_monster("warden").is_none() && rules.find_prop("warden").is_some());
}

#[test]
fn a_new_key_can_be_added_to_old_rules_and_a_mistake_keeps_its_line() {
    let fast = FIRST_RULES.replace("run_speed = 5.5", "run_speed = 20");
    assert!(
        mod_with("rules.toml", &fast).1[0]
            .starts_with("rules.toml, line 7: run_speed = 20 is held")
    );
    let (rules, notes) = mod_with("rules.toml", &(fast + "[physics]\ntop_speed = 60"));
    assert!(notes.is_empty() && rules.physics.top_speed == 1 && !rules.physics.floors_yield);
    let (_, notes) =
        mod_with("rules.toml", &without_trees().replace("run_speed = 5.5", "run_speed = 99"));
    assert!(notes[0].contains("line 7") && notes[0].contains("between 0 and 60"), "{notes:?}");
}

#[test]
fn edited_themes_gain_the_others_and_keep_their_default() {
    let themes = &Rules::built_in().source.themes;
    let last = themes[themes.rfind("[[theme]]").unwrap()..].replace("0.95", "0.5");
    let (rules, _) = mod_with("themes.toml", &last);
    assert_eq!((rules.themes[0].light, rules.themes.len()), (0.5, Rules::built_in().themes.len()));
}

#[test]
fn rules_that_a_save_carries_gain_no_rows() {
    let mut source = Rules::built_in().source.clone();
    source.tables = without_trees();
    super::super::migrate::carried_rules(&mut source).unwrap();
    assert_eq!(Rules::parse(&source).unwrap().find_prop("tree"), None);
}

#[test]
fn edited_rules_gain_the_newer_weapons_after_their_own_and_no_row_that_names_what_they_lack() {
    let own = "[[weapon]]\nname = 'sling'\ncycle = 1\npreference = 0\nsound = 'pistol'\nkick = 0\nstrike = { kind = 'blow', reach = 1, damage = [1, 1], sound = 'pistol' }";
    let (rules, notes) = mod_with(
        "rules.toml",
        &format!("{FIRST_RULES}\n{own}\n[[item]]\nname = 'pod'\nsound = 'pickup'"),
    );
    assert_eq!(notes, [""; 0]);
    let digits = ["sling", "double_shotgun", "nova"]
        .map(|name| rules.digit_of(rules.find_weapon(name).unwrap()));
    assert_eq!(digits, [6, 7, 1]);
    assert!(rules.find_monster("colossus").is_some() && rules.find_monster("matriarch").is_none());
}
