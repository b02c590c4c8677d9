//! `minidoom check`: judges levels, and draws their plans.

mod diagnostics;
mod ground;
mod pen;
mod plan;
mod save;
mod symbols;
mod whole_mod;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::json;

use super::drawing::write_png;
use super::{Context, Verdict, print_line};
use crate::content::Content;
use crate::level::{self, Code, Level, Place, Problem, Rejection, Report, Severity};
use crate::rules::Rules;
use crate::session::{Episode, Replay, Save, level_files, load_rules};
use crate::system::{FileKind, ReadError, decode_text, printable, read_limited};
use crate::ui::Fonts;

/// The plans of several levels share one picture, which must not grow without end.
const MAX_PLANS: usize = 25;

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// Level files, folders of them, saves or mods [default: the campaign, and the whole of each mod]
    pub paths: Vec<PathBuf>,
    /// Draw a plan with heights, things, the route and the problems
    #[arg(long, value_name = "OUT.png")]
    map: Option<PathBuf>,
}

enum Source {
    Campaign(String),
    File(PathBuf),
    /// A path that leads to no level, and why.
    Missing(PathBuf, anyhow::Error),
}

/// All that is known about one file.
struct CheckedLevel {
    path: String,
    text: String,
    /// Only a sketch, if the text has errors.
    level: Option<Level>,
    report: Report,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Verdict> {
    let map = context.optional_output(&arguments.map, FileKind::PICTURE)?;
    let rules = load_rules(&context.content);
    let sources = sources(&arguments.paths, &context.content)?;
    ensure!(!sources.is_empty(), "the campaign has no levels");
    ensure!(
        arguments.map.is_none() || sources.len() <= MAX_PLANS,
        "--map draws at most {MAX_PLANS} levels at a time"
    );
    let fonts = arguments.map.as_ref().map(|_| Fonts::new(&context.content));
    let (mut verdict, mut plans) = (Verdict::Passed, Vec::new());
    for source in sources {
        if let Source::File(path) = &source
            && Save::is_at(path)
        {
            ensure!(map.is_none(), "--map draws levels, and {} is a save", path.display());
            verdict = verdict.max(save::report(path, context)?);
            continue;
        }
        let checked = CheckedLevel::of(source, &context.content, &rules);
        if context.json {
            print_line(checked.to_json())?;
        } else {
            write!(std::io::stderr(), "{}", diagnostics::render(&checked))?;
            print_line(format_args!("{}: {}", checked.path, checked.summary()))?;
        }
        if !checked.report.is_ok() {
            verdict = Verdict::Failed;
        }
        plans.extend(fonts.iter().map(|fonts| plan::draw(&checked, &rules, fonts)));
    }
    if let Some(map) = &map {
        write_png(pen::stack(&plans), map)?;
    }
    if arguments.paths.is_empty() && !context.content.mods().is_empty() {
        whole_mod::report(context, &rules, verdict)?;
    }
    Ok(if context.content.error_count() > 0 { Verdict::Failed } else { verdict })
}

fn sources(paths: &[PathBuf], content: &Content) -> Result<Vec<Source>> {
    if paths.is_empty() {
        let names = Episode::Campaign.file_names(content)?;
        return Ok(names.iter().map(|name| Source::Campaign(format!("levels/{name}"))).collect());
    }
    let mut sources = Vec::new();
    for path in paths {
        match level_files(path) {
            _ if Save::is_at(path) => sources.push(Source::File(path.clone())),
            Ok(files) => sources.extend(files.into_iter().map(Source::File)),
            Err(error) => sources.push(Source::Missing(path.clone(), error)),
        }
    }
    Ok(sources)
}

impl Source {
    fn read(&self, content: &Content) -> Result<String, Rejection> {
        let unreadable = |cause: &dyn std::fmt::Display| {
            let problem = Problem::new(
                Code::Unreadable,
                Place::TOP,
                format!("{cause:#}"),
                "name a `.lvl` file, or a folder of them",
            );
            Rejection { problems: vec![problem], sketch: None }
        };
        match self {
            Self::Campaign(name) => {
                let text = content.load(&[name], |file| anyhow::Ok(file.text().into_owned()));
                text.ok_or_else(|| unreadable(&"the file cannot be read"))
            }
            Self::File(path) if (Replay::FILE_KIND.recognises)(path) => {
                Err(unreadable(&"it is a replay; `minidoom replay FILE --verify` checks one"))
            }
            Self::File(path) => match read_limited(path, level::MAX_BYTES) {
                Ok(bytes) => Ok(decode_text(&bytes).into_owned()),
                Err(ReadError::TooLarge { .. }) => Err(Rejection::oversized()),
                Err(cause) => Err(unreadable(&cause)),
            },
            Self::Missing(_, cause) => Err(unreadable(cause)),
        }
    }
}

impl CheckedLevel {
    fn of(source: Source, content: &Content, rules: &Rules) -> Self {
        let mut text = String::new();
        let parsed = source.read(content).and_then(|read| {
            text = read;
            level::parse_or_sketch(&text, rules)
        });
        let (level, report) = match parsed {
            Ok(level) => {
                let mut report = level::check(&level, rules);
                report.check_names(&level, content);
                (Some(level), report)
            }
            Err(Rejection { problems, sketch }) => {
                (sketch.map(|level| *level), Report { problems, ..Report::default() })
            }
        };
        let path = match source {
            Source::Campaign(name) => name,
            Source::File(path) | Source::Missing(path, _) => path.display().to_string(),
        };
        Self { path: printable(&path), text, level, report }
    }

    fn name(&self) -> &str {
        self.level.as_ref().map_or("", |level| &level.name)
    }

    /// Such as "ok, 14 steps, 1 warning".
    fn summary(&self) -> String {
        let count = |severity| {
            self.report.problems.iter().filter(|problem| problem.severity() == severity).count()
        };
        let counts = [
            (self.report.steps().unwrap_or(0), "step"),
            (count(Severity::Error), "error"),
            (count(Severity::Warning), "warning"),
        ];
        summarise(self.report.is_ok(), &counts)
    }

    fn to_json(&self) -> serde_json::Value {
        let problem = |problem: &Problem| {
            json!({
                "code": problem.code.name(),
                "severity": if problem.severity() == Severity::Error { "error" } else { "warning" },
                "line": problem.line,
                "column": problem.column,
                "message": problem.message,
                "hint": problem.hint,
            })
        };
        json!({
            "ok": self.report.is_ok(),
            "file": self.path,
            "name": self.name(),
            "steps": self.report.steps(),
            "problems": self.report.problems.iter().map(problem).collect::<Vec<_>>(),
        })
    }
}

fn summarise(is_ok: bool, counts: &[(usize, &str)]) -> String {
    let mut summary = String::from(if is_ok { "ok" } else { "failed" });
    for (count, noun) in counts.iter().filter(|(count, _)| *count > 0) {
        summary += &format!(", {count} {noun}{}", if *count == 1 { "" } else { "s" });
    }
    summary
}
