//! The words of a header line, which are changed one at a time so that the rest stays as typed.

use std::collections::BTreeMap;
use std::ops::Range;

/// By their names. A flag has an empty value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(pub BTreeMap<String, String>);

/// Where each word is, up to a comment.
pub fn spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    let words = line.split_whitespace().take_while(|word| !word.starts_with('#'));
    words.map(move |word| {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        start..start + word.len()
    })
}

/// Empty if there is none.
pub fn word(line: &str, index: usize) -> &str {
    spans(line).nth(index).map_or("", |span| &line[span])
}

pub fn with_word(line: &str, index: usize, new: &str) -> String {
    let mut line = line.to_owned();
    let span = spans(&line).nth(index);
    if let Some(span) = span {
        line.replace_range(span, new);
    }
    line
}

fn split(word: &str) -> (String, &str) {
    let (name, value) = word.split_once('=').unwrap_or((word, ""));
    (name.to_lowercase(), value)
}

/// With no more digits than matter.
pub fn spelt(number: f32) -> String {
    let is_a_height = (number * 64.0).fract() == 0.0;
    // Adding zero takes the sign off a negative one.
    (if is_a_height { number } else { (number * 1000.0).round() / 1000.0 } + 0.0).to_string()
}

impl Properties {
    /// They follow the first `skip` words.
    pub fn of(line: &str, skip: usize) -> Self {
        let words = spans(line).skip(skip).map(|span| split(&line[span]));
        Self(words.map(|(name, value)| (name, value.to_owned())).collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| &**value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.has(name))
    }

    pub fn number(&self, name: &str) -> Option<f32> {
        self.get(name)?.parse().ok().filter(|number: &f32| number.is_finite())
    }

    pub fn character(&self, name: &str) -> Option<char> {
        self.get(name)?.parse().ok()
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.0.insert(name.into(), value.to_string());
    }

    pub fn set_number(&mut self, name: &str, number: f32) {
        self.set(name, spelt(number));
    }

    pub fn remove(&mut self, names: &[&str]) {
        names.iter().for_each(|name| _ = self.0.remove(*name));
    }

    /// The line with these in place of its own.
    pub fn written_into(&self, line: &str, skip: usize) -> String {
        let spelt = |name: &str, value: &str| match value {
            "" => name.to_owned(),
            _ => format!("{name}={value}"),
        };
        let (mut text, mut end, mut new) = (String::new(), 0, self.0.clone());
        for (index, span) in spans(line).enumerate() {
            let (name, old) = split(&line[span.clone()]);
            match (index >= skip).then(|| new.remove(&name)) {
                Some(None) => {}
                Some(Some(value)) if value != old => {
                    text = text + &line[end..span.start] + &spelt(&name, &value)
                }
                _ => text += &line[end..span.end],
            }
            end = span.end;
        }
        let mut added: Vec<_> = new.into_iter().collect();
        added.sort_by_key(|(name, _)| name != "like");
        text.extend(added.iter().map(|(name, value)| format!(" {}", spelt(name, value))));
        text + &line[end..]
    }
}
