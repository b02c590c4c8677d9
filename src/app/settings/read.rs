//! Reads a config's text. A mistake costs only its own setting, and is reported with its line.

use std::collections::BTreeMap;
use std::fmt;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::write::BINDINGS;
use super::{Number, SETTINGS, Setting, SettingKind, Settings};
use crate::app::input::{Action, Bindings, Button};

/// How alike (Jaro-Winkler, 0 to 1) a known name must be to be offered for an unknown one.
const ALIKE: f64 = 0.85;

#[derive(Debug, PartialEq)]
pub struct ConfigError {
    pub line: usize,
    pub cause: String,
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

pub fn read(text: &str) -> (Settings, Vec<ConfigError>) {
    let mut reader = Reader::new(text);
    reader.parse(text);
    // The parser can lose the lines after one that it finds no `=` in, so such a line is blanked.
    let keep = |(line, content): (usize, &str)| {
        let is_stray = reader.has_mistake_in(line) && !content.contains(['=', '[']);
        if is_stray { " ".repeat(content.len()) } else { content.to_owned() }
    };
    let text = (1..).zip(text.split('\n')).map(keep).collect::<Vec<_>>().join("\n");
    let document = reader.parse(&text);
    for (key, value) in document.get_ref() {
        let name = key.get_ref();
        match value.get_ref() {
            DeValue::Table(table) => {
                for (key, value) in table {
                    reader.entry(&format!("{name}.{}", key.get_ref()), value);
                }
            }
            _ => reader.entry(name, value),
        }
    }
    let mistakes = reader.mistakes.into_iter().map(|(line, cause)| ConfigError { line, cause });
    (reader.settings, mistakes.collect())
}

/// Names what word processors and web pages put into a line, which the eye cannot tell from TOML.
fn pasted_character(line: &str) -> Option<&'static str> {
    line.chars().take_while(|character| *character != '#').find_map(|character| match character {
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' => {
            Some("it has a curly quote; type a plain \"")
        }
        _ if character.is_whitespace() && !character.is_ascii() => {
            Some("it has a special space, such as a no-break one; type a plain space")
        }
        _ => None,
    })
}

struct Reader {
    line_ends: Vec<usize>,
    settings: Settings,
    /// The cause by the line.
    mistakes: BTreeMap<usize, String>,
    /// The actions whose buttons the file has changed so far.
    rebound: Vec<Action>,
}

impl Reader {
    fn new(text: &str) -> Reader {
        Reader {
            line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect(),
            settings: Settings::default(),
            mistakes: BTreeMap::new(),
            rebound: Vec::new(),
        }
    }

    /// Notes the mistakes of syntax, and returns all that can be read in spite of them.
    fn parse<'a>(&mut self, text: &'a str) -> Spanned<DeTable<'a>> {
        let (document, errors) = DeTable::parse_recoverable(text);
        for error in errors {
            let line = self.line_at(error.span().map_or(0, |span| span.start));
            let start = line.checked_sub(2).map_or(0, |before| self.line_ends[before] + 1);
            let end = self.line_ends.get(line - 1).map_or(text.len(), |end| *end);
            let explain = || pasted_character(&text[start..end]).unwrap_or(error.message()).into();
            self.mistakes.entry(line).or_insert_with(explain);
        }
        document
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|end| *end < offset) + 1
    }

    fn has_mistake_in(&self, line: usize) -> bool {
        self.mistakes.contains_key(&line)
    }

    /// Keeps the first mistake of a line: further ones mostly follow from it.
    fn note(&mut self, line: usize, cause: String) {
        self.mistakes.entry(line).or_insert(cause);
    }

    fn entry(&mut self, name: &str, value: &Spanned<DeValue>) {
        let line = self.line_at(value.span().start);
        if self.has_mistake_in(line) {
            return; // The value is only the parser's guess at what was meant.
        }
        let value = value.get_ref();
        let outcome = if let Some(setting) = SETTINGS.iter().find(|setting| setting.name == name) {
            assign(setting, value, &mut self.settings)
                .ok_or_else(|| format!("{name} must be {}", expectation(setting)))
        } else if let Some(action) = Action::all().find(|action| binding_name(*action) == name) {
            self.bind(action, value)
        } else {
            let settings = SETTINGS.iter().map(|setting| setting.name.to_owned());
            let known = settings.chain(Action::all().map(binding_name));
            Err(unknown("setting", name, known))
        };
        if let Err(cause) = outcome {
            self.note(line, cause);
        }
    }

    fn bind(&mut self, action: Action, value: &DeValue) -> Result<(), String> {
        let names = match value {
            DeValue::Array(names) => names.iter().map(Spanned::get_ref).collect(),
            name => vec![name],
        };
        let buttons = names.into_iter().map(button).collect::<Result<Vec<_>, _>>()?;
        // A line left as it was written gives way to one that was changed to use its button.
        if buttons == Bindings::default().buttons(action) {
            return Ok(());
        }
        for button in &buttons {
            let holder = self.settings.bindings.action(*button);
            if let Some(holder) = holder.filter(|holder| self.rebound.contains(holder)) {
                return Err(format!("\"{button}\" is also bound to {}", holder.name()));
            }
        }
        self.settings.bindings.set(action, buttons);
        self.rebound.push(action);
        Ok(())
    }
}

fn binding_name(action: Action) -> String {
    format!("{BINDINGS}.{}", action.name())
}

fn button(value: &DeValue) -> Result<Button, String> {
    let name = value.as_str().ok_or("a button's name goes in quotes")?;
    let known = Button::all().map(|button| button.to_string());
    Button::named(name).ok_or_else(|| unknown("button", name, known))
}

/// Stores the value, if it is one that the setting may have.
fn assign(setting: &Setting, value: &DeValue, settings: &mut Settings) -> Option<()> {
    let is = |word: &str| value.as_str().is_some_and(|text| text.eq_ignore_ascii_case(word));
    match &setting.kind {
        SettingKind::Switch(field) => *(field.get_mut)(settings) = value.as_bool()?,
        SettingKind::Number(field, Number { words, .. }) if value.is_str() => {
            *(field.get_mut)(settings) = words.iter().position(|word| is(word))? as u32;
        }
        SettingKind::Number(field, Number { range, .. }) => {
            let digits = value.as_integer()?;
            let number = u32::from_str_radix(digits.as_str(), digits.radix()).ok()?;
            *(field.get_mut)(settings) = range.contains(&number).then_some(number)?;
        }
        SettingKind::Word(field, words) => {
            *(field.get_mut)(settings) = words.iter().find(|word| is(word))?.to_string();
        }
        SettingKind::Text(field) => *(field.get_mut)(settings) = value.as_str()?.to_owned(),
    }
    Some(())
}

fn expectation(setting: &Setting) -> String {
    match setting.kind {
        SettingKind::Number(..) => {
            format!("{} (a whole number, without quotes)", setting.allowed())
        }
        SettingKind::Switch(_) => format!("{}, without quotes", setting.allowed()),
        _ => setting.allowed(),
    }
}

/// Names what is unknown, and the likeliest thing that was meant.
fn unknown(what: &str, name: &str, known: impl Iterator<Item = String>) -> String {
    let wanted = name.to_lowercase();
    let likeness = |known: &str| {
        // The key alone counts too, for a setting that stands in the wrong table.
        let key = |name: &str| name.rsplit('.').next().unwrap_or_default().to_owned();
        let known = known.to_lowercase();
        let keys = strsim::jaro_winkler(&key(&wanted), &key(&known));
        (keys, strsim::jaro_winkler(&wanted, &known))
    };
    let nearest = known
        .map(|known| (likeness(&known), known))
        .filter(|((keys, _), _)| *keys >= ALIKE)
        .max_by(|(a, _), (b, _)| (a.0 + a.1).total_cmp(&(b.0 + b.1)));
    // Debug formatting spells out control characters, which must not reach a terminal.
    match nearest {
        Some((_, known)) => format!("unknown {what} {name:?}; did you mean {known:?}?"),
        None => format!("unknown {what} {name:?}"),
    }
}
