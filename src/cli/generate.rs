//! `minidoom generate`: writes a new level.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use super::{Context, Verdict, print_line};
use crate::level::{self, GeneratorOptions, Size};
use crate::rules::Skill;
use crate::session::load_rules;
use crate::system::{FileKind, decode_text, printable, read_limited};

#[derive(clap::Args)]
pub struct Arguments {
    /// The same seed and options give the same level on every system
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where to write it [default: standard output]
    #[arg(long, value_name = "F.lvl")]
    out: Option<PathBuf>,
    /// small, medium or large
    #[arg(long, default_value = "medium")]
    size: Size,
    /// base, ruins, hell, or one of a mod [default: by the seed]
    #[arg(long)]
    theme: Option<String>,
    /// easy, normal, hard or brutal: how many monsters there are
    #[arg(long, default_value = "normal")]
    skill: Skill,
    /// How far into an endless run: deeper levels have more and worse monsters
    #[arg(long, value_name = "N", default_value_t = 1)]
    depth: u32,
}

/// Begins the last line, which shows whether anybody has edited the lines before it.
const SEAL: &str = "# checksum ";

const UNEDITED_LEVEL: FileKind = FileKind {
    description: "a generated level that nobody has edited",
    recognises: |path| {
        let bytes = read_limited(path, level::MAX_BYTES).unwrap_or_default();
        let text = decode_text(&bytes).replace("\r\n", "\n");
        text.rsplit_once(SEAL).is_some_and(|(level, _)| sealed(level).trim_end() == text.trim_end())
    },
};

fn sealed(level: &str) -> String {
    format!("{level}{SEAL}{:08x}\n", crc32fast::hash(level.as_bytes()))
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Verdict> {
    let Arguments { seed, size, skill, depth, .. } = *arguments;
    let rules = load_rules(&context.content);
    let theme = arguments.theme.as_deref().map(|name| {
        level::find_theme(name, &rules).unwrap_or_else(|hint| {
            let message = format!(
                "invalid value '{}' for '--theme <THEME>': {}\n",
                printable(name),
                printable(&hint)
            );
            clap::Error::raw(clap::error::ErrorKind::ValueValidation, message).exit()
        })
    });
    let text =
        sealed(&level::generate(&GeneratorOptions { seed, size, theme, skill, depth }, &rules));
    match context.optional_output(&arguments.out, UNEDITED_LEVEL)? {
        Some(output) => {
            output.write(text.as_bytes())?;
            let file = printable(&output.path().to_string_lossy());
            print_line(if context.json {
                json!({ "ok": true, "seed": seed, "file": file }).to_string()
            } else {
                format!("wrote {file}")
            })?;
        }
        None if context.json => print_line(json!({ "ok": true, "seed": seed, "level": text }))?,
        None => print_line(text.trim_end())?,
    }
    Ok(Verdict::Passed)
}
