//! `minidoom mod new` and `minidoom mod pack`.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use serde_json::json;

use super::{Context, Verdict, check, print_line};
use crate::content::{Archive, Content, ExportList, Package, pack};
use crate::mods::starter_files;
use crate::system::{FileKind, printable, write_with_folders};

const PACKED_MOD: FileKind = FileKind {
    description: "a mod that `mod pack` has made",
    recognises: Archive::is_packed_by_us,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a small working mod to start from
    New {
        /// A folder that is new or empty
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Check a mod, and zip it if it passes
    Pack {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// [default: DIR.zip]
        #[arg(long, value_name = "FILE.zip")]
        out: Option<PathBuf>,
    },
}

pub fn run(command: &Command, context: &Context) -> Result<Verdict> {
    match command {
        Command::New { folder } => new(folder, context),
        Command::Pack { folder, out } => pack_folder(folder, out.as_deref(), context),
    }
}

fn new(folder: &Path, context: &Context) -> Result<Verdict> {
    let is_empty =
        folder.read_dir().map_or(!folder.exists(), |mut entries| entries.next().is_none());
    ensure!(
        is_empty || context.force,
        "{} is not a new or empty folder; --force writes into it",
        folder.display()
    );
    let name =
        std::path::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let files = starter_files(&name)?;
    files.iter().try_for_each(|(name, bytes)| write_with_folders(&folder.join(name), bytes))?;
    report(folder, files.len(), context)
}

fn pack_folder(folder: &Path, out: Option<&Path>, context: &Context) -> Result<Verdict> {
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    // Those given with `--mod` are what it is meant to be played over.
    let content =
        Content::with_mods(&[context.content.mod_paths(), vec![folder.to_owned()]].concat())?;
    let (index, package): (_, &Package) =
        content.mods().iter().enumerate().next_back().context("there is no mod")?;
    let usual = package.path.with_added_extension("zip");
    let output = context.output(out.unwrap_or(&usual), PACKED_MOD)?;
    if check::run(&check::Arguments::default(), &Context { content: content.clone(), ..*context })?
        == Verdict::Failed
    {
        anyhow::bail!("the mod is not packed, since it has errors");
    }
    let is_own = |name: &&str| *name != ExportList::FILE_NAME && !name.ends_with(".zip");
    let files = package
        .file_names()
        .filter(is_own)
        .filter_map(|name| Some((name.to_owned(), content.changed(index, name)?)));
    let files: Vec<_> =
        files.filter(|(name, bytes)| !crate::audio::is_stamped(name, bytes)).collect();
    let count = files.len();
    output.write_with_folders(&pack(files)?)?;
    report(output.path(), count, context)
}

fn report(path: &Path, files: usize, context: &Context) -> Result<Verdict> {
    let path = printable(&path.to_string_lossy());
    if context.json {
        print_line(json!({ "ok": true, "file": path, "written": files }))?;
    } else {
        print_line(format!("wrote {files} files to {path}"))?;
    }
    Ok(Verdict::Passed)
}
