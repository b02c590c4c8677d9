//! The rules that a new level is played by: the built-in ones, with each mod's laid over them.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use toml::{Table, Value};

use super::migrate;
use crate::content::{Content, File};
use crate::rules::{
    ORDERS, Overlaid, Rules, RulesSource, ThemeFile, joined, lay_over, lint, read_logic,
};

/// A file with all of these stands in the place of what came before it.
const WHOLE_RULES: [&str; 10] = [
    "logic", "player", "machines", "skill", "ammo", "weapon", "missile", "monster", "item", "prop",
];
/// So does one whose every theme has these. It gains the other themes, after its own.
const WHOLE_THEME: [&str; 12] = [
    "name",
    "walls",
    "floor",
    "ceiling",
    "side",
    "door",
    "sky",
    "music",
    "light",
    "colour",
    "fog",
    "fog_density",
];

/// A text, and what is added to it.
type Texts = (String, String);
/// The new texts, and the keys that a file changes; `None` where it replaces all.
type Laid = (Texts, Option<Vec<String>>);

/// A file with a mistake is left out. What a file says in vain is noted, and so is a clash.
pub fn load_rules(content: &Content) -> Arc<Rules> {
    let mut written = Vec::new();
    let (tables, added_tables) = stack(content, "rules.toml", &mut written, lay_tables);
    let (themes, added_themes) = stack(content, "themes.toml", &mut written, lay_themes);
    let source = RulesSource { tables, themes, added_tables, added_themes };
    let rules = Rules::parse(&source).expect("both files have just been read");
    for (label, text) in written {
        lint(&text, &rules).iter().for_each(|warning| content.note(format!("{label}, {warning}")));
    }
    rules.into()
}

/// `written` gains the label and the text of each mod's file that is used.
fn stack(
    content: &Content,
    name: &str,
    written: &mut Vec<(String, String)>,
    lay: fn(&Texts, &str) -> Result<Laid>,
) -> Texts {
    let mut texts = Texts::default();
    let mut changed_by: BTreeMap<String, usize> = BTreeMap::new();
    content.load_layers(name, |file: &File| {
        let (text, label) = (file.text().into_owned(), content.label(file.layer, name));
        if !file.is_from_mod() {
            texts.0 = text;
            return anyhow::Ok(());
        }
        let keys;
        (texts, keys) = lay(&texts, &text)?;
        let overrides = |what: &str, earlier: usize| {
            let earlier = &content.mods()[earlier - 1].id.name;
            content.note(format!("{label} overrides {what} of the mod {earlier}"));
        };
        match keys {
            None => {
                std::mem::take(&mut changed_by)
                    .into_values()
                    .for_each(|earlier| overrides("the whole file", earlier));
                changed_by.insert(String::new(), file.layer);
            }
            Some(keys) => {
                for key in keys {
                    let within = format!("{key}.");
                    let inner = changed_by
                        .range(within.clone()..)
                        .next()
                        .filter(|(other, _)| other.starts_with(&within));
                    let inner = inner.map(|(_, &layer)| layer);
                    let earlier = changed_by.insert(key.clone(), file.layer).or(inner);
                    earlier
                        .filter(|&earlier| earlier != file.layer)
                        .inspect(|&earlier| overrides(&key, earlier));
                }
            }
        }
        written.push((label, text));
        Ok(())
    });
    texts
}

fn lay_tables((base, added): &Texts, text: &str) -> Result<Laid> {
    let file: Table = text.parse()?;
    if file.contains_key("logic") {
        read_logic(text)?;
    }
    let (texts, keys) =
        if WHOLE_RULES.iter().all(|key| file.contains_key(*key)) && !has_orders(&file) {
            ((text.to_owned(), migrate::mod_tables(text)?), None)
        } else {
            // What is laid over may use today's keys, so the result is of today's edition.
            let mut base: Table = joined(base, added)?.parse()?;
            base.insert("logic".into(), i64::from(crate::rules::LOGIC).into());
            let Overlaid { text, keys } = lay_over::<Rules>(&base.to_string(), text)?;
            ((text, String::new()), Some(keys))
        };
    Rules::parse_tables(&texts.0, &texts.1).map(|_| (texts, keys))
}

fn lay_themes((base, added): &Texts, text: &str) -> Result<Laid> {
    let (file, base): (Table, _) = (text.parse()?, joined(base, added)?);
    let themes = file.get("theme").and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    let is_whole = |theme: &Value| WHOLE_THEME.iter().all(|key| theme.get(key).is_some());
    let (texts, keys) = if !themes.is_empty() && themes.iter().all(is_whole) && !has_orders(&file) {
        let names = themes
            .iter()
            .filter_map(|theme| Some(format!("theme.{}", theme.get("name")?.as_str()?)));
        ((text.to_owned(), migrate::mod_themes(text, &base)?), names.collect())
    } else {
        let Overlaid { text, keys } = lay_over::<ThemeFile>(&base, text)?;
        ((text, String::new()), keys)
    };
    ThemeFile::parse(&texts.0, &texts.1).map(|_| (texts, Some(keys)))
}

fn has_orders(file: &Table) -> bool {
    let mut rows = file.values().filter_map(Value::as_array).flatten();
    rows.any(|row| ORDERS.iter().any(|order| row.get(order).is_some()))
}
