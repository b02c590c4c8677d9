//! Writes a config's text: a new one with comments, or changes into the user's own.

use std::fmt::Write;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{Number, SETTINGS, Setting, SettingKind, Settings};
use crate::app::input::Action;

/// The table of the actions' buttons.
pub const BINDINGS: &str = "bindings";

const INTRODUCTION: &str = "\
# Mini Doom's settings. Any line may be left out. The options menu writes its changes
# here, and keeps your comments.

";

const BINDINGS_HELP: &str = "\
# Keys are named by their place on a US keyboard, whatever your layout: \"W\", \"Left Shift\",
# \"Keypad 5\". Also \"Mouse Left\", \"Wheel Up\", \"Pad A\", \"Right Trigger\", \"Left Stick Up\".
";

/// The default settings, each with a comment.
pub fn commented_defaults() -> String {
    let defaults = Settings::default();
    let mut text = String::from(INTRODUCTION);
    let mut current_table = None;
    for setting in SETTINGS {
        let (table, key) = setting.place();
        if let Some(table) = table.filter(|_| table != current_table) {
            current_table = Some(table);
            let _ = writeln!(text, "\n[{table}]");
        }
        let entry = format!("{key} = {}", value_of(setting, &defaults));
        let limits = match setting.kind {
            SettingKind::Number(..) | SettingKind::Word(..) => format!(": {}", setting.allowed()),
            SettingKind::Switch(_) | SettingKind::Text(_) => String::new(),
        };
        let _ = writeln!(text, "{entry:<22} # {}{limits}", setting.help);
    }
    let _ = write!(text, "\n[{BINDINGS}]\n{BINDINGS_HELP}");
    for action in Action::all() {
        let _ = writeln!(text, "{} = {}", action.name(), buttons_of(action, &defaults));
    }
    text
}

/// Puts into `text` what differs between `old` and `new`, and touches nothing else.
pub fn with_changes(text: &str, old: &Settings, new: &Settings) -> Result<String> {
    let document = text.parse::<DocumentMut>().ok();
    let mut document = document.context("it has a mistake that must be mended first")?;
    for setting in SETTINGS {
        let value = value_of(setting, new);
        if value.to_string() != value_of(setting, old).to_string() {
            put(&mut document, setting.place(), value)?;
        }
    }
    for action in Action::all() {
        if new.bindings.buttons(action) != old.bindings.buttons(action) {
            put(&mut document, (Some(BINDINGS), action.name()), buttons_of(action, new))?;
        }
    }
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    Ok(document.to_string().lines().flat_map(|line| [line, ending]).collect())
}

fn put(
    document: &mut DocumentMut,
    (table, key): (Option<&str>, &str),
    mut value: Value,
) -> Result<()> {
    let table: &mut dyn TableLike = match table {
        Some(name) => (document.entry(name).or_insert_with(toml_edit::table))
            .as_table_like_mut()
            .with_context(|| format!("its {name} is not a table"))?,
        None => document.as_table_mut(),
    };
    let item = table.entry(key).or_insert(Item::None);
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone(); // The comment behind the value.
    }
    *item = Item::Value(value);
    Ok(())
}

fn value_of(setting: &Setting, settings: &Settings) -> Value {
    match &setting.kind {
        SettingKind::Switch(field) => Value::from(*(field.get)(settings)),
        SettingKind::Number(field, Number { words, .. }) => {
            let number = *(field.get)(settings);
            words
                .get(number as usize)
                .map_or(Value::from(i64::from(number)), |word| Value::from(*word))
        }
        SettingKind::Word(field, _) | SettingKind::Text(field) => {
            Value::from((field.get)(settings))
        }
    }
}

fn buttons_of(action: Action, settings: &Settings) -> Value {
    settings.bindings.buttons(action).iter().map(ToString::to_string).collect()
}
