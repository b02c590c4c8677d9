//! Reloads the level that is being played whenever its file is saved, or shows its mistakes.

use std::time::Duration;

use super::Request;
use crate::app::file_watch::FileWatch;
use crate::level::{self, Problem};
use crate::session::Stage;
use crate::sim::World;
use crate::system::{decode_text, read_limited};
use crate::ui::{Canvas, LevelError, overlay};

pub struct LiveEdit {
    watch: FileWatch,
    /// Of the file as it is now, while its last good version runs.
    errors: Vec<LevelError>,
}

impl LiveEdit {
    /// `None` for a level that comes from no file.
    pub fn new(stage: &Stage) -> Option<LiveEdit> {
        Some(LiveEdit { watch: FileWatch::new(stage.path().ok()??), errors: Vec::new() })
    }

    /// Asks for the level anew, if its file has been saved with changes and without mistakes.
    pub fn advance(&mut self, elapsed: Duration, world: &World) -> Option<Request> {
        let path = self.watch.has_changed(elapsed).then(|| self.watch.path())?;
        let bytes = match read_limited(path, level::MAX_BYTES) {
            Ok(bytes) => bytes,
            Err(cause) => {
                return Some(Request::Warn(format!("cannot read {}: {cause}", path.display())));
            }
        };
        let text = decode_text(&bytes);
        self.errors.clear();
        if *text == *world.level().source {
            return None;
        }
        let note_errors = |problems: Vec<Problem>| {
            let rows: Vec<_> = level::split_lines(&text).collect();
            self.errors = problems.iter().map(|problem| error_of(problem, &rows)).collect();
        };
        level::parse(&text, world.rules())
            .map(|level| Request::Reload(level.into(), world.rules().clone()))
            .map_err(note_errors)
            .ok()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let name = self.watch.path().file_name().unwrap_or_default();
        overlay::level_errors(canvas, &name.to_string_lossy(), &self.errors);
    }
}

fn error_of(problem: &Problem, rows: &[&str]) -> LevelError {
    let Problem { line, column, message, hint, .. } = problem;
    LevelError {
        line: *line,
        column: *column,
        message: if hint.is_empty() { message.clone() } else { format!("{message}; {hint}") },
        row: rows.get(line - 1).copied().unwrap_or_default().to_owned(),
    }
}
