//! The rules that a new level is played by.

use std::sync::Arc;

use super::migrate;
use crate::content::{Content, File};
use crate::rules::{Rules, RulesSource, ThemeFile, lint};

/// A mod's tables where they are good, else the built-in ones. What they say in vain is noted.
pub fn load_rules(content: &Content) -> Arc<Rules> {
    let tables = content.load(&["rules.toml"], |file: &File| {
        let (written, added) = (file.text(), migrate::mod_tables(&file.text())?);
        Rules::parse_tables(&written, &added).map(|_| (written.into_owned(), added))
    });
    let themes = content.load(&["themes.toml"], |file: &File| {
        let (written, added) = (file.text(), migrate::mod_themes(&file.text())?);
        ThemeFile::parse(&written, &added).map(|_| (written.into_owned(), added))
    });
    let ((tables, added_tables), (themes, added_themes)) =
        tables.zip(themes).expect("the built-in tables are valid");
    let source = RulesSource { tables, themes, added_tables, added_themes };
    let rules = Rules::parse(&source).expect("both files have just been read");
    for (name, text) in [("rules.toml", &source.tables), ("themes.toml", &source.themes)] {
        lint(text, &rules).iter().for_each(|warning| content.note(format!("{name}, {warning}")));
    }
    rules.into()
}
