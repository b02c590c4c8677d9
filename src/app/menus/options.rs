//! The rows of the options pages, made from the table of settings, and what changing one does.

use super::{Choice, Page};
use crate::app::input::{Action, PadFamily};
use crate::app::settings::{Number, SETTINGS, SYSTEM_LANGUAGE, Setting, SettingKind, Settings};
use crate::ui::{Language, MenuEvent, MenuItem, Texts};

const SLIDER_STEP: f32 = 5.0;

/// Builds rows that show the settings as they are now.
pub struct Options<'a> {
    pub settings: &'a Settings,
    pub texts: &'a Texts,
    pub languages: &'a [Language],
    pub pad: PadFamily,
}

impl Options<'_> {
    pub fn overview(&self) -> Vec<MenuItem<Choice>> {
        let pages = [Page::Video, Page::Sound, Page::Controls, Page::Bindings, Page::Access];
        let mut rows = Vec::from(pages.map(|page| page.button(self.texts)));
        let offered = offered_languages(self.languages);
        let index = offered.iter().position(|code| *code == self.settings.language).unwrap_or(0);
        let system = self.texts.get("value.system").to_owned();
        let names = self.languages.iter().map(|language| language.name.clone());
        let label = self.texts.get("setting.language");
        rows.push(MenuItem::choice(
            Choice::Language,
            label,
            [system].into_iter().chain(names).collect(),
            index,
        ));
        rows
    }

    pub fn controls(&self) -> Vec<MenuItem<Choice>> {
        let mut rows = self.rows(&["game.always_run", "game.auto_aim"]);
        for table in ["mouse", "gamepad"] {
            rows.push(MenuItem::heading(self.texts.get(&format!("menu.{table}"))));
            rows.extend(self.rows(&[table]));
        }
        rows
    }

    pub fn bindings(&self) -> Vec<MenuItem<Choice>> {
        let row = |action: Action| {
            let buttons = self.settings.bindings.buttons(action).iter();
            let buttons: Vec<_> =
                buttons.map(|button| button.label(self.texts, self.pad)).collect();
            let label = self.texts.named(&format!("action.{}", action.name()));
            MenuItem::binding(Choice::Bind(action), label, buttons.join(", "))
        };
        let reset = MenuItem::button(Choice::ResetBindings, self.texts.get("menu.reset_bindings"));
        Action::all().map(row).chain([reset]).collect()
    }

    /// The settings whose names begin with one of `prefixes`.
    pub fn rows(&self, prefixes: &[&str]) -> Vec<MenuItem<Choice>> {
        let is_wanted = |name: &str| prefixes.iter().any(|prefix| name.starts_with(prefix));
        let wanted = SETTINGS.iter().enumerate().filter(|(_, setting)| is_wanted(setting.name));
        wanted.filter_map(|(index, setting)| self.row(Choice::Setting(index), setting)).collect()
    }

    /// A setting without a label in the texts is for the file only.
    fn row(&self, id: Choice, setting: &Setting) -> Option<MenuItem<Choice>> {
        let label = self.texts.find(&format!("setting.{}", setting.name))?;
        let row = match &setting.kind {
            SettingKind::Switch(field) => MenuItem::toggle(id, label, *(field.get)(self.settings)),
            SettingKind::Number(field, number) if number.presets.is_empty() => {
                let value = *(field.get)(self.settings);
                let range = *number.range.start() as f32..=*number.range.end() as f32;
                MenuItem::slider(
                    id,
                    label,
                    value as f32,
                    range,
                    SLIDER_STEP,
                    format!("{value}{}", number.unit),
                )
            }
            SettingKind::Number(field, number) => {
                let value = *(field.get)(self.settings);
                let offered = offered_numbers(number, value);
                let names = offered.iter().map(|value| match number.words.get(*value as usize) {
                    Some(word) => self.texts.named(&format!("value.{word}")),
                    None => value.to_string(),
                });
                MenuItem::choice(
                    id,
                    label,
                    names.collect(),
                    offered.partition_point(|other| *other < value),
                )
            }
            SettingKind::Word(field, words) => {
                let index = words.iter().position(|word| word == (field.get)(self.settings));
                let names = words.iter().map(|word| self.texts.named(&format!("value.{word}")));
                MenuItem::choice(id, label, names.collect(), index.unwrap_or(0))
            }
            SettingKind::Text(_) => return None,
        };
        let hint = self.texts.find(&format!("hint.{}", setting.name));
        Some(row.hint(hint.unwrap_or_default()))
    }
}

/// Carries out what a row of the options asks for. Other events change nothing.
pub fn change(settings: &mut Settings, event: &MenuEvent<Choice>, languages: &[Language]) {
    match *event {
        MenuEvent::Toggled(Choice::Setting(row), on) => {
            if let SettingKind::Switch(field) = &SETTINGS[row].kind {
                *(field.get_mut)(settings) = on;
            }
        }
        MenuEvent::Slid(Choice::Setting(row), value) => {
            if let SettingKind::Number(field, _) = &SETTINGS[row].kind {
                *(field.get_mut)(settings) = value.round() as u32;
            }
        }
        MenuEvent::Chose(Choice::Setting(row), index) => match &SETTINGS[row].kind {
            SettingKind::Number(field, number) => {
                let value = (field.get_mut)(settings);
                *value = offered_numbers(number, *value)[index];
            }
            SettingKind::Word(field, words) => *(field.get_mut)(settings) = words[index].into(),
            SettingKind::Switch(_) | SettingKind::Text(_) => {}
        },
        MenuEvent::Chose(Choice::Language, index) => {
            settings.language = offered_languages(languages)[index].into();
        }
        MenuEvent::Erased(Choice::Bind(action)) => settings.bindings.set(action, Vec::new()),
        MenuEvent::Pressed(Choice::ResetBindings) => settings.bindings = Default::default(),
        _ => {}
    }
}

/// The usual values, and among them the `current` one, which the file may have set to another.
fn offered_numbers(number: &Number, current: u32) -> Vec<u32> {
    let named = 0..number.words.len() as u32;
    let mut offered: Vec<_> =
        named.chain([current]).chain(number.presets.iter().copied()).collect();
    offered.sort_unstable();
    offered.dedup();
    offered
}

fn offered_languages(languages: &[Language]) -> Vec<&str> {
    let codes = languages.iter().map(|language| language.code.as_str());
    [SYSTEM_LANGUAGE].into_iter().chain(codes).collect()
}
