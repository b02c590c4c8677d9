//! Help for whoever is making the level: reloading it when its file is saved, and maker's mode.

use std::sync::Arc;
use std::time::Duration;

use crate::app::file_watch::FileWatch;
use crate::app::services::Services;
use crate::content::{decode_text, read_limited};
use crate::level::{self, Level, Problem};
use crate::session::Session;
use crate::ui::{Canvas, LevelError, overlay};

pub struct Making {
    /// A level that comes from no file has none.
    watch: Option<FileWatch>,
    /// Of the file as it is now, while its last good version runs.
    errors: Vec<LevelError>,
    is_on: bool,
}

impl Making {
    pub fn new(session: &Session) -> Making {
        let watch = session.stage().file().ok().flatten().map(FileWatch::new);
        Making { watch, errors: Vec::new(), is_on: false }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn toggle(&mut self, services: &mut Services) {
        self.is_on ^= true;
        services.viewport.automap.reveal_all = self.is_on;
    }

    /// The level anew, if its file has been saved with changes and without mistakes.
    pub fn edited_level(
        &mut self,
        elapsed: Duration,
        session: &Session,
        services: &mut Services,
    ) -> Option<Arc<Level>> {
        let watch = self.watch.as_mut()?;
        let path = watch.has_changed(elapsed).then(|| watch.path())?;
        let bytes = read_limited(path, level::MOST_BYTES)
            .inspect_err(|cause| services.warn(format!("cannot read {}: {cause}", path.display())))
            .ok()?;
        let (text, world) = (decode_text(&bytes), session.world());
        self.errors.clear();
        if *text == *world.level().source {
            return None;
        }
        match level::parse(&text, world.rules()) {
            Ok(level) => {
                services.tell("notice.reloaded", &[]);
                Some(Arc::new(level))
            }
            Err(problems) => {
                let rows: Vec<_> = text.lines().collect();
                self.errors = problems.iter().map(|problem| error_of(problem, &rows)).collect();
                None
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, level: &Level, services: &Services) {
        if self.is_on {
            overlay::maker(
                canvas,
                services.viewport.cell_in_view().and_then(|cell| level.place_in_file(cell)),
            );
        }
        if let Some(name) = self.watch.as_ref().and_then(|watch| watch.path().file_name()) {
            overlay::level_errors(canvas, &name.to_string_lossy(), &self.errors);
        }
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
