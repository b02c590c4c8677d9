//! Problems as a compiler shows them: file, line, column, the row itself and a hint.

use std::io::IsTerminal;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::CheckedLevel;
use crate::level::{Problem, Severity, split_lines};
use crate::system::is_unsafe_to_show;

/// In characters. Beyond the longest row of a map, a line is not worth showing.
const MAX_LINE: usize = 2048;

pub fn render(checked: &CheckedLevel) -> String {
    let in_colour = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let renderer = if in_colour { Renderer::styled() } else { Renderer::plain() };
    let problems = &checked.report.problems;
    let last_line = problems.iter().map(|problem| problem.line).max().unwrap_or(0);
    let lines: Vec<&str> = split_lines(&checked.text).take(last_line).collect();
    let shown = |problem: &Problem| {
        render_one(&renderer, problem, &checked.path, lines.get(problem.line - 1).copied())
    };
    problems.iter().map(|problem| shown(problem) + "\n\n").collect()
}

fn render_one(renderer: &Renderer, problem: &Problem, path: &str, line: Option<&str>) -> String {
    let level = if problem.severity() == Severity::Error { Level::ERROR } else { Level::WARNING };
    let title = level.primary_title(&problem.message).id(problem.code.name());
    let group = match line.filter(|_| problem.column < MAX_LINE) {
        Some(line) => {
            // The space gives a mark just past the end something to point at.
            let row: String = line.chars().take(MAX_LINE).map(harmless).chain([' ']).collect();
            let offset = |characters| {
                row.char_indices().nth(characters).map_or(row.len(), |(offset, _)| offset)
            };
            let span = offset(problem.column - 1)..offset(problem.column - 1 + problem.length);
            let snippet = Snippet::source(row).path(path).line_start(problem.line);
            title.element(snippet.annotation(AnnotationKind::Primary.span(span)))
        }
        None => title.element(Origin::path(path).line(problem.line).char_column(problem.column)),
    };
    renderer.render(&[group.element(Level::HELP.message(&problem.hint))])
}

/// One character for one, so that columns stay right.
fn harmless(character: char) -> char {
    match character {
        '\t' => ' ',
        _ if is_unsafe_to_show(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}
