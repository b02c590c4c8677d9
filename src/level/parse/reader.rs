//! What all parts of the parser share: the problems so far, and the signals and names they met.

use std::collections::HashMap;

use super::lines::Token;
use super::values::{self, Parsed};
use crate::level::problem::{Code, Place, Problems, quoted};
use crate::level::{Resource, ResourceName, Signal, hints};
use crate::rules::Name;

#[derive(Clone, Copy)]
pub enum End {
    Sender,
    Receiver,
}

#[derive(Default)]
pub struct Reader {
    pub problems: Problems,
    pub resource_names: Vec<ResourceName>,
    /// Each signal's name, and where each of its two ends is first written.
    signals: Vec<(Name, [Option<Place>; 2])>,
    signals_by_name: HashMap<Name, Signal>,
}

impl Reader {
    pub fn mistake(&mut self, token: Token, message: impl AsRef<str>, hint: impl AsRef<str>) {
        self.problems.add(Code::Syntax, token.place(), message.as_ref(), hint.as_ref());
    }

    /// Reads `token` as the value of `label`.
    pub fn value<T>(
        &mut self,
        label: &str,
        token: Token,
        read: impl FnOnce(&str) -> Parsed<T>,
    ) -> Option<T> {
        let hint = match read(token.text) {
            Ok(value) => return Some(value),
            Err(hint) => hint,
        };
        let message = match token.text {
            "" => format!("`{label}` needs a value"),
            text => format!("{} will not do for `{label}`", quoted(text)),
        };
        self.mistake(token, message, hint);
        None
    }

    /// Reads the name of a file that the game or a mod should have.
    pub fn resource(&mut self, label: &str, token: Token, resource: Resource) -> Option<Name> {
        let name = self.value(label, token, values::name)?;
        self.resource_names.push(ResourceName {
            resource,
            name: name.clone(),
            place: token.place(),
        });
        Some(name)
    }

    pub fn signal(&mut self, label: &str, token: Token, end: End) -> Option<Signal> {
        let signal = self.signal_named(label, token)?;
        self.signals[signal.0 as usize].1[end as usize].get_or_insert(token.place());
        Some(signal)
    }

    /// For a line that neither sends it nor waits for it.
    pub fn signal_named(&mut self, label: &str, token: Token) -> Option<Signal> {
        let name = self.value(label, token, values::name)?;
        Some(self.inner_signal(name))
    }

    /// With a space in its name, it is one that no line can mention.
    pub fn inner_signal(&mut self, name: impl Into<Name>) -> Signal {
        *self.signals_by_name.entry(name.into()).or_insert_with_key(|name| {
            self.signals.push((name.clone(), [None; 2]));
            Signal(self.signals.len() as u32 - 1)
        })
    }

    pub fn signal_names(&self) -> Vec<String> {
        self.signals.iter().map(|(name, _)| name.to_string()).collect()
    }

    /// Warns of signals that lack an end. `sent` says which of them something on the map sends.
    pub fn warn_of_loose_signals(&mut self, sent: &[bool]) {
        let signals = || self.signals.iter().zip(sent);
        let sent_names: Vec<&str> =
            signals().filter(|(_, sent)| **sent).map(|((name, _), _)| &**name).collect();
        for ((name, ends), sent) in signals() {
            if self.problems.is_full(Code::UnusedSignal) {
                break;
            }
            let (place, message, hint) = match (*ends, sent) {
                ([None, Some(receiver)], _) => {
                    let others = hints::for_word(name, "signals that are sent", &sent_names);
                    let hint =
                        format!("give a switch, zone, monster or item `sends={name}`; {others}");
                    (receiver, "nothing sends", hint)
                }
                ([Some(sender), Some(_)], false) => (
                    sender,
                    "nothing on the map sends",
                    "put this character on its grid".to_owned(),
                ),
                ([Some(sender), None], _) => (
                    sender,
                    "nothing waits for",
                    format!("give a door, zone, monster or item `on={name}`"),
                ),
                _ => continue,
            };
            self.problems.add(
                Code::UnusedSignal,
                place,
                format!("{message} the signal `{name}`"),
                hint,
            );
        }
    }
}
