//! `minidoom export`: every picture, sound, tune and data file, laid out as a mod.

use std::path::PathBuf;

use anyhow::Context as _;

use super::{Context, Verdict, print_line};
use crate::audio;
use crate::content::EMBEDDED;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write to; a file there that you have changed is kept
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(arguments: &Arguments, context: &Context) -> anyhow::Result<Verdict> {
    let sounds = audio::wav_files(&context.content);
    let sounds = sounds.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
    let (mut written, mut kept) = (0, 0);
    for (name, bytes) in EMBEDDED.iter().copied().chain(sounds) {
        let path = arguments.folder.join(name);
        if std::fs::read(&path).is_ok_and(|existing| existing != bytes) {
            eprintln!("warning: {} differs from the game's and is kept", path.display());
            kept += 1;
            continue;
        }
        std::fs::create_dir_all(path.parent().unwrap_or(&arguments.folder))
            .and_then(|()| std::fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
        written += 1;
    }
    if context.json {
        print_line(serde_json::json!({ "written": written, "kept": kept }))?;
    } else {
        print_line(format!("wrote {written} files to {}", arguments.folder.display()))?;
    }
    Ok(Verdict::Passed)
}
