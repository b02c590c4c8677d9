//! `minidoom export`: the pictures, sounds, tunes and data files, laid out as a mod.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;

use super::{Context, Verdict, print_line};
use crate::audio;
use crate::content::{EMBEDDED, ExportList, is_text, read_mod_file};
use crate::system::{
    FileKind, decode_text, print_warning, printable, remove_leftovers, write_with_folders,
};

const EXPORT_LIST: FileKind = FileKind {
    description: "the list of an export",
    recognises: |path| read_text(path).starts_with(ExportList::HEADING),
};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write to; a file there that you have changed is kept
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Only these: folders, files, or names such as `imp` and `textures/brick` [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Verdict> {
    let folder = &arguments.folder;
    let asked: Vec<String> =
        arguments.names.iter().map(|name| name.replace('\\', "/").to_lowercase()).collect();
    let is_wanted = |file: &str| asked.is_empty() || asked.iter().any(|name| is_named(file, name));
    let mut sounds = audio::wav_files(&context.content);
    sounds.retain(|(file, _)| is_wanted(file));
    let embedded: Vec<_> = EMBEDDED.iter().copied().filter(|(file, _)| is_wanted(file)).collect();
    let files: Vec<String> = embedded.iter().map(|(file, _)| file.to_string()).collect();
    let files = [files, sounds.iter().map(|(file, _)| file.clone()).collect()].concat();
    if let Some(name) = asked.iter().find(|name| !files.iter().any(|file| is_named(file, name))) {
        anyhow::bail!(
            "the game has nothing called {name:?}; try a folder such as `textures`, or a name such as `imp`"
        );
    }

    let list_file = context.output(&folder.join(ExportList::FILE_NAME), EXPORT_LIST)?;
    let mut list = ExportList::parse(&read_text(list_file.path()));
    // The list comes first, so that it covers whatever an interrupted export has written. The
    // recordings carry stamps of their own.
    embedded.iter().for_each(|(name, bytes)| list.add(name, bytes));
    list_file.write_with_folders(list.to_string().as_bytes())?;

    let folders: BTreeSet<_> = files.iter().filter_map(|name| Path::new(name).parent()).collect();
    folders.into_iter().for_each(|inner| remove_leftovers(&folder.join(inner)));

    // Returns the path, if the file there is the user's and stays.
    let export = |name: &str, bytes: &[u8]| {
        let path = folder.join(name);
        let is_ours = |old: &[u8]| {
            // A picture or a sound that is only the start of ours is an export that was cut off.
            let is_cut_off = old.is_empty() || (!is_text(name) && bytes.starts_with(old));
            is_cut_off || list.is_untouched(name, old) || audio::is_stamped(name, old)
        };
        match read_mod_file(name, &path) {
            Ok(old) if old == bytes => Ok(None),
            old if path.exists()
                && !context.force
                && !old.as_ref().is_ok_and(|old| is_ours(old)) =>
            {
                Ok(Some(path))
            }
            _ => write_with_folders(&path, bytes).map(|()| None),
        }
    };
    let recordings =
        sounds.into_par_iter().with_max_len(1).map(|(name, make)| export(&name, &make()));
    let outcomes = embedded.par_iter().map(|(name, bytes)| export(name, bytes)).chain(recordings);
    let kept: Vec<PathBuf> = outcomes.filter_map(Result::transpose).collect::<Result<_>>()?;
    for path in &kept {
        print_warning(format_args!("{} differs from the game's and is kept", path.display()));
    }
    let written = files.len() - kept.len();
    if context.json {
        print_line(serde_json::json!({ "ok": true, "written": written, "kept": kept.len() }))?;
    } else {
        print_line(format!("wrote {written} files to {}", printable(&folder.to_string_lossy())))?;
    }
    Ok(Verdict::Passed)
}

/// Whether the file's name, with or without its folder, is `name` or goes on from it with a new word.
fn is_named(file: &str, name: &str) -> bool {
    let rests = [file, file.rsplit('/').next().unwrap_or(file)]
        .map(|whole| whole.strip_prefix(name.trim_end_matches('/')));
    rests.into_iter().flatten().any(|rest| rest.is_empty() || rest.starts_with(['/', '_', '.']))
}

/// Empty where there is none to read.
fn read_text(path: &Path) -> String {
    decode_text(&read_mod_file(ExportList::FILE_NAME, path).unwrap_or_default()).into_owned()
}
