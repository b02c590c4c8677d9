//! `minidoom generate`: writes a new level.

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use serde_json::json;

use super::{Context, Verdict, print_line};
use crate::level::{self, Recipe, Setting, Size, plain};
use crate::rules::Skill;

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
    /// base, ruins or hell [default: by the seed]
    #[arg(long)]
    theme: Option<Setting>,
    /// easy, normal or hard: how many monsters there are
    #[arg(long, default_value = "normal")]
    skill: Skill,
    /// How far into an endless run: deeper levels have more and worse monsters
    #[arg(long, value_name = "N", default_value_t = 1)]
    depth: u32,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Verdict> {
    let Arguments { seed, size, theme: setting, skill, depth, .. } = *arguments;
    let text = level::generate(&Recipe { seed, size, setting, skill, depth });
    match &arguments.out {
        Some(path) => {
            let file = plain(&path.display().to_string());
            std::fs::write(path, text).with_context(|| format!("cannot write {file}"))?;
            print_line(if context.json {
                json!({ "seed": seed, "file": file }).to_string()
            } else {
                format!("wrote {file}")
            })?;
        }
        None if context.json => print_line(json!({ "seed": seed, "level": text }))?,
        None => print_line(text.trim_end())?,
    }
    Ok(Verdict::Passed)
}
