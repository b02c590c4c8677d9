//! The `name=value` and `flag` words of a `zone`, `cell` or `kit` line.

use super::lines::Token;
use super::reader::{End, Reader};
use super::values::Parsed;
use crate::level::problem::{Code, quoted};
use crate::level::{Resource, Signal, Storey, hints};
use crate::rules::Name;

const MAX_LISTED_SIGNALS: usize = 64;

/// A line's reader asks for each property that it knows, and then calls `finish`. So the list
/// of known properties, for hints, is never out of date.
pub struct Properties<'a> {
    pub reader: &'a mut Reader,
    /// Each name that is still unread, with its value.
    unread: Vec<(Token<'a>, Option<Token<'a>>)>,
    known: Vec<&'a str>,
}

impl<'a> Properties<'a> {
    pub fn new(words: Token<'a>, reader: &'a mut Reader) -> Self {
        let split = |word: Token<'a>| match word.split(|character| character == '=') {
            Some((name, value)) => (name, Some(value)),
            None => (word, None),
        };
        Self { reader, unread: words.words().map(split).collect(), known: Vec::new() }
    }

    fn take(&mut self, name: &'a str) -> Option<(Token<'a>, Option<Token<'a>>)> {
        self.known.push(name);
        let mut given = self.unread.extract_if(.., |(written, _)| written.is(name));
        let first = given.next();
        for (again, _) in given {
            self.reader.mistake(again, format!("`{name}` is given twice"), "keep one of them");
        }
        first
    }

    pub fn flag(&mut self, name: &'a str) -> bool {
        let given = self.take(name);
        if let Some((_, Some(value))) = given {
            self.reader.mistake(
                value,
                format!("`{name}` takes no value"),
                format!("write just `{name}`"),
            );
        }
        given.is_some()
    }

    /// The unread value of a property.
    pub fn token(&mut self, name: &'a str) -> Option<Token<'a>> {
        let (written, value) = self.take(name)?;
        if value.is_none() {
            let hint = format!("write `{name}=VALUE`, with no spaces around the `=`");
            self.reader.mistake(written, format!("`{name}` needs a value"), hint);
        }
        value
    }

    pub fn value<T>(&mut self, name: &'a str, read: impl FnOnce(&str) -> Parsed<T>) -> Option<T> {
        let token = self.token(name)?;
        self.reader.value(name, token, read)
    }

    /// Overwrites `slot` if the property is given.
    pub fn set<T>(&mut self, slot: &mut T, name: &'a str, read: impl FnOnce(&str) -> Parsed<T>) {
        if let Some(value) = self.value(name, read) {
            *slot = value;
        }
    }

    pub fn resource(&mut self, name: &'a str, resource: Resource) -> Option<Name> {
        let token = self.token(name)?;
        self.reader.resource(name, token, resource)
    }

    pub fn texture(&mut self, name: &'a str) -> Option<Name> {
        self.resource(name, Resource::Texture)
    }

    pub fn sends(&mut self) -> Option<Signal> {
        let token = self.token("sends")?;
        self.reader.signal("sends", token, End::Sender)
    }

    pub fn on(&mut self) -> Option<Signal> {
        self.signal("on")
    }

    /// One that the line waits for.
    pub fn signal(&mut self, name: &'a str) -> Option<Signal> {
        let token = self.token(name)?;
        self.reader.signal(name, token, End::Receiver)
    }

    /// The same for a list with commas.
    pub fn signals(&mut self, name: &'a str) -> Option<Vec<Signal>> {
        let (mut rest, mut signals) = (self.token(name)?, Vec::new());
        while let Some((first, others)) = rest.split(|character| character == ',') {
            if signals.len() == MAX_LISTED_SIGNALS {
                let message = format!("the list has more than {MAX_LISTED_SIGNALS} signals");
                self.reader.mistake(first, message, "a group of monsters needs only `cleared`");
                return None;
            }
            signals.push(self.reader.signal(name, first, End::Receiver)?);
            rest = others;
        }
        if rest.text.is_empty() && !signals.is_empty() {
            self.reader.mistake(rest, "the list ends in a comma", "leave no spaces in it: `A,B,C`");
            return None;
        }
        signals.push(self.reader.signal(name, rest, End::Receiver)?);
        Some(signals)
    }

    pub fn storey(&mut self) -> Storey {
        if self.flag("deck") { Storey::Deck } else { Storey::Floor }
    }

    /// Whether a property that has not been read yet is there, good or bad.
    pub fn has(&self, name: &str) -> bool {
        self.unread.iter().any(|(written, _)| written.is(name))
    }

    /// Reports the words that nobody asked for. `owner` is what the line describes.
    pub fn finish(self, owner: &str) {
        for (name, _) in self.unread {
            // The rest of `floor = 1` would only repeat that mistake.
            if name.text.is_empty() {
                self.reader.mistake(
                    name,
                    "this `=` has no name before it",
                    "leave no spaces around it",
                );
                break;
            }
            if self.reader.problems.is_full(Code::Syntax) {
                break;
            }
            let hint = hints::for_word(name.text, &format!("properties of `{owner}`"), &self.known);
            self.reader.mistake(
                name,
                format!("`{owner}` has no property {}", quoted(name.text)),
                hint,
            );
        }
    }
}
