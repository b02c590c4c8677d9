//! What is wrong with a level, where in its file, and what to do about it.

use std::fmt::{self, Display};

use crate::system::{is_unsafe_to_show, printable};

/// More problems of one code than this would bury the others.
const MAX_OF_A_KIND: usize = 100;
/// A quotation from the file is cut off after this many characters.
const MAX_QUOTATION_LENGTH: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Code {
    Unreadable,
    Syntax,
    OpenBorder,
    NoStart,
    NoExit,
    TooLarge,
    Undecided,
    UnreachableExit,
    TooSlow,
    Trap,
    UnreachableThing,
    UnreachableSecret,
    LowAmmo,
    LowCeiling,
    UnknownName,
    Ignored,
    UnusedSignal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

impl Code {
    pub fn name(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Syntax => "syntax",
            Self::OpenBorder => "open-border",
            Self::NoStart => "no-start",
            Self::NoExit => "no-exit",
            Self::TooLarge => "too-large",
            Self::Undecided => "undecided",
            Self::UnreachableExit => "unreachable-exit",
            Self::TooSlow => "too-slow",
            Self::Trap => "trap",
            Self::UnreachableThing => "unreachable-thing",
            Self::UnreachableSecret => "unreachable-secret",
            Self::LowAmmo => "low-ammo",
            Self::LowCeiling => "low-ceiling",
            Self::UnknownName => "unknown-name",
            Self::Ignored => "ignored",
            Self::UnusedSignal => "unused-signal",
        }
    }
}

/// A stretch of one line of the file. All three count characters; lines and columns from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    pub length: usize,
}

impl Place {
    pub const TOP: Self = Self::character(1, 1);

    pub const fn character(line: usize, column: usize) -> Self {
        Self { line, column, length: 1 }
    }
}

/// Its texts hold no control characters, whatever the file does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub code: Code,
    pub line: usize,
    pub column: usize,
    /// How many characters are at fault.
    pub length: usize,
    pub message: String,
    pub hint: String,
}

impl Problem {
    pub fn new(code: Code, place: Place, message: impl Display, hint: impl Display) -> Self {
        let Place { line, column, length } = place;
        let (message, hint) = (printable(&message.to_string()), printable(&hint.to_string()));
        Self { code, line, column, length, message, hint }
    }

    pub fn severity(&self) -> Severity {
        if self.code <= Code::Trap { Severity::Error } else { Severity::Warning }
    }
}

impl Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}

/// Collects problems, up to a limit for each code.
#[derive(Default)]
pub struct Problems {
    found: Vec<Problem>,
    counts: [usize; Code::UnusedSignal as usize + 1],
}

impl Problems {
    /// The texts are only formatted if the problem is kept.
    pub fn add(&mut self, code: Code, place: Place, message: impl Display, hint: impl Display) {
        if self.is_full(code) {
            return;
        }
        self.counts[code as usize] += 1;
        let mut problem = Problem::new(code, place, message, hint);
        if self.is_full(code) {
            problem.message += " (further problems of this kind are not listed)";
        }
        self.found.push(problem);
    }

    pub fn is_full(&self, code: Code) -> bool {
        self.counts[code as usize] >= MAX_OF_A_KIND
    }

    pub fn has_errors(&self) -> bool {
        self.found.iter().any(|problem| problem.severity() == Severity::Error)
    }

    pub fn into_sorted(mut self) -> Vec<Problem> {
        sort(&mut self.found);
        self.found
    }
}

/// Errors first, then in the order of the file.
pub fn sort(problems: &mut [Problem]) {
    problems.sort_by_key(|problem| (problem.severity(), problem.line, problem.column));
}

/// A word from the file, in backticks and of a sane length.
pub fn quoted(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars().take(MAX_QUOTATION_LENGTH) {
        if is_unsafe_to_show(character) {
            shown.extend(character.escape_unicode());
        } else {
            shown.push(character);
        }
    }
    let rest = if text.chars().nth(MAX_QUOTATION_LENGTH).is_some() { "..." } else { "" };
    format!("`{shown}{rest}`")
}
