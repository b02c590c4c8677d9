//! A document with its past and its future, and the level that it says now.

use std::sync::Arc;

use super::document::Document;
use super::objects::TooLarge;
use super::subject::Subject;
use crate::level::{self, Level, Problem, Rejection};
use crate::rules::Rules;

/// With what is to be selected afterwards.
pub type Edit = Result<Subject, Refusal>;

#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// With the key of the text that says why.
    Because(&'static str),
    /// It would bring this mistake into the text.
    Mistake(Problem),
}

impl From<TooLarge> for Refusal {
    fn from(_: TooLarge) -> Self {
        Self::Because("refusal.too_large")
    }
}

pub struct Editor {
    rules: Arc<Rules>,
    document: Document,
    past: Vec<Document>,
    future: Vec<Document>,
    /// Only a sketch, or nothing, while there are mistakes.
    level: Option<Arc<Level>>,
    mistakes: Vec<Problem>,
    revision: u64,
    /// The next edit is undone together with the last.
    is_in_a_stroke: bool,
}

impl Editor {
    pub fn new(document: Document, rules: Arc<Rules>) -> Self {
        let (past, future, level, mistakes, revision, is_in_a_stroke) = Default::default();
        let mut editor =
            Self { rules, document, past, future, level, mistakes, revision, is_in_a_stroke };
        editor.read();
        editor
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn set_rules(&mut self, rules: Arc<Rules>) {
        self.rules = rules;
        self.read();
    }

    /// One that can be checked and played.
    pub fn level(&self) -> Option<&Arc<Level>> {
        self.level.as_ref().filter(|_| self.mistakes.is_empty())
    }

    /// One that can at least be drawn as a plan.
    pub fn sketch(&self) -> Option<&Arc<Level>> {
        self.level.as_ref()
    }

    pub fn mistakes(&self) -> &[Problem] {
        &self.mistakes
    }

    /// It grows with each change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A level that can be read stays so: an edit that would bring a mistake is refused.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Document) -> Edit) -> Edit {
        self.end_stroke();
        let outcome = self.add_to_stroke(edit);
        self.end_stroke();
        outcome
    }

    /// All edits until [`Editor::end_stroke`] are one step for undoing.
    pub fn add_to_stroke(&mut self, edit: impl FnOnce(&mut Document) -> Edit) -> Edit {
        let mut document = self.document.clone();
        let selection = edit(&mut document)?;
        document.tidy();
        if document == self.document {
            return Ok(selection);
        }
        let parsed = level::parse_or_sketch(&document.text(), &self.rules);
        if let (Err(rejection), []) = (&parsed, &self.mistakes[..]) {
            // Of a line's mistakes the last is the value itself, and those before it follow from that.
            let first = &rejection.problems[0];
            let cause = rejection
                .problems
                .iter()
                .rfind(|it| (it.code, it.line) == (first.code, first.line));
            return Err(Refusal::Mistake(cause.unwrap_or(first).clone()));
        }
        let before = std::mem::replace(&mut self.document, document);
        self.past.extend((!std::mem::replace(&mut self.is_in_a_stroke, true)).then_some(before));
        self.future.clear();
        self.take(parsed);
        Ok(selection)
    }

    pub fn end_stroke(&mut self) {
        self.is_in_a_stroke = false;
    }

    /// Takes up a text from elsewhere, whatever its mistakes. That too can be undone.
    pub fn replace(&mut self, mut document: Document) {
        document.growth = self.document.growth;
        self.past.push(std::mem::replace(&mut self.document, document));
        self.future.clear();
        self.read();
    }

    /// Whether there is something to undo, and something to redo.
    pub fn can_go(&self) -> [bool; 2] {
        [!self.past.is_empty(), !self.future.is_empty()]
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.document, earlier));
            self.read();
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.document, later));
            self.read();
        }
    }

    fn read(&mut self) {
        self.end_stroke();
        self.take(level::parse_or_sketch(&self.document.text(), &self.rules));
    }

    fn take(&mut self, parsed: Result<Level, Rejection>) {
        (self.level, self.mistakes) = match parsed {
            Ok(level) => (Some(Arc::new(level)), Vec::new()),
            Err(Rejection { problems, sketch }) => (sketch.map(Arc::from), problems),
        };
        self.revision += 1;
    }
}
