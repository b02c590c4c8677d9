//! Cuts a level's text into its three parts, and lines into words that know their place.

use std::collections::BTreeSet;

use crate::level::problem::{Code, Place, Problems};

pub const HEADER_WORDS: [&str; 16] = [
    "name", "par", "story", "theme", "music", "sky", "facing", "kit", "zone", "cell", "thing",
    "decal", "signal", "message", "quake", "climb",
];

/// A word or a longer stretch of one line, without spaces around it.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    line: usize,
    column: usize,
}

impl<'a> Token<'a> {
    fn trimmed(text: &'a str, line: usize, column: usize) -> Self {
        let rest = text.trim_start();
        let indent = text[..text.len() - rest.len()].chars().count();
        Self { text: rest.trim_end(), line, column: column + indent }
    }

    pub fn place(self) -> Place {
        Place { line: self.line, column: self.column, length: self.text.chars().count().max(1) }
    }

    /// The place of the character that has `index` others before it.
    pub fn place_of(self, index: usize) -> Place {
        Place::character(self.line, self.column + index)
    }

    /// What comes before and after the first `separator`.
    pub fn split(self, separator: impl Fn(char) -> bool) -> Option<(Self, Self)> {
        let (before, after) = self.text.split_once(separator)?;
        let column = self.column + before.chars().count() + 1;
        Some((Self { text: before, ..self }, Self::trimmed(after, self.line, column)))
    }

    /// The first word, and the rest, which may be empty.
    pub fn first_word(self) -> (Self, Self) {
        self.split(char::is_whitespace).unwrap_or_else(|| {
            (self, Self::trimmed("", self.line, self.column + self.place().length))
        })
    }

    /// Up to a word that starts with `#`.
    pub fn words(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let word;
            (word, self) = self.first_word();
            (!word.text.is_empty() && !word.text.starts_with('#')).then_some(word)
        })
    }

    /// The `par` of `par=30` or `par:`.
    pub fn misjoined_header_word(self) -> Option<&'static str> {
        let (word, _) = self.split(|character| "=:".contains(character))?;
        HEADER_WORDS.into_iter().find(|known| word.is(known))
    }

    pub fn is(self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }
}

/// The lines of a file, whichever system ended them.
pub fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
}

/// What a line is to the parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Blank, or a comment.
    None,
    Header,
    MapRow,
    ZonesHeading,
    ZonesRow,
}

/// For each of [`split_lines`].
pub fn roles(text: &str) -> Vec<Role> {
    let Sections { header, map, zones, .. } = Sections::new(text, &mut Problems::default());
    let (heading, rows) = zones.map(|(heading, rows)| (vec![heading], rows)).unwrap_or_default();
    let mut roles = vec![Role::None; split_lines(text).count()];
    let kinds = [Role::Header, Role::MapRow, Role::ZonesHeading, Role::ZonesRow];
    for (lines, role) in [header, map, heading, rows].into_iter().zip(kinds) {
        lines.iter().for_each(|token| roles[token.line - 1] = role);
    }
    roles
}

#[derive(Default)]
pub struct Sections<'a> {
    pub header: Vec<Token<'a>>,
    pub map: Vec<Token<'a>>,
    /// The line `zones`, and the rows after it.
    pub zones: Option<(Token<'a>, Vec<Token<'a>>)>,
    /// The comments of one word, which may have been meant as rows.
    hashed_words: Vec<Token<'a>>,
}

impl<'a> Sections<'a> {
    pub fn new(text: &'a str, problems: &mut Problems) -> Self {
        let mut sections = Self::default();
        let lines =
            split_lines(text).zip(1..).map(|(line, number)| Token::trimmed(line, number, 1));
        for line in lines.filter(|line| !line.text.is_empty()) {
            let (first, rest) = line.first_word();
            if line.text.starts_with('#') {
                if rest.text.is_empty() {
                    sections.hashed_words.push(line);
                }
                continue;
            }
            let is_header = HEADER_WORDS.iter().any(|word| first.is(word));
            if line.is("zones") && sections.zones.is_none() {
                sections.zones = Some((line, Vec::new()));
            } else if sections.map.is_empty() && (is_header || is_mistyped_header(line)) {
                sections.header.push(line);
            } else if (first.is("thing") || first.is("decal")) && !rest.text.is_empty() {
                // They name places on the map, so they may as well follow it.
                sections.header.push(line);
            } else if is_header && !rest.text.is_empty() {
                let hint = "move this line above the first row of the map";
                problems.add(Code::Syntax, first.place(), "header lines come before the map", hint);
                sections.header.push(line);
            } else if let Some((_, rows)) = &mut sections.zones {
                rows.push(line);
            } else {
                sections.map.push(line);
            }
        }
        sections
    }

    /// Warns of comments that look like rows: as wide as the map, and touching one of its rows.
    pub fn warn_of_dropped_rows(&self, width: usize, problems: &mut Problems) {
        let zone_rows = self.zones.iter().flat_map(|(_, rows)| rows);
        let row_lines: BTreeSet<usize> =
            self.map.iter().chain(zone_rows).map(|row| row.line).collect();
        for comment in &self.hashed_words {
            let is_beside_row =
                row_lines.range(comment.line - 1..=comment.line + 1).next().is_some();
            if is_beside_row && comment.place().length == width {
                let message = "this line starts with `#`, so it is a comment and not a row";
                let hint = "walls are `1`; in a comment, put a space after the `#`";
                problems.add(Code::Ignored, comment.place_of(0), message, hint);
            }
        }
    }

    /// The first line of what looks like a map with `#` for its walls.
    pub fn hash_walls(&self) -> Option<Place> {
        let is_walled = |line: &&Token| line.text.len() > 2 && line.text.ends_with('#');
        let walled: Vec<_> = self.hashed_words.iter().filter(is_walled).collect();
        let has_inside = walled.iter().any(|line| line.text.contains(|cell| cell != '#'));
        walled.first().filter(|_| has_inside).map(|line| line.place_of(0))
    }
}

/// Tells `nmae X` and `par=30` from the first row of a map.
fn is_mistyped_header(line: Token) -> bool {
    let has_words =
        line.text.starts_with(char::is_alphabetic) && line.text.contains(char::is_whitespace);
    has_words || line.misjoined_header_word().is_some()
}
