//! Drives the built program through its command line, as a user's script would.

mod campaign;
mod commands;
mod fixtures;
mod levels;
mod mods;
mod outputs;
mod together;

use std::path::{Path, PathBuf};
use std::process::Output;

use serde_json::Value;

/// An empty folder in which the program runs, with no display and a home of its own.
struct Desk(tempfile::TempDir);

struct Ran {
    status: i32,
    out: String,
    messages: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self::new();
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// `words` are split at spaces; `paths` follow them whole.
    fn run_on(&self, words: &str, paths: &[&Path]) -> Ran {
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("minidoom");
        command.args(words.split_whitespace()).args(paths).current_dir(self.0.path());
        let Output { status, stdout, stderr } =
            command.env("MINIDOOM_HOME", self.path("home")).output().unwrap();
        let [out, messages] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!messages.contains("panicked"), "{messages}");
        Ran { status: status.code().unwrap(), out, messages }
    }

    fn run(&self, words: &str) -> Ran {
        self.run_on(words, &[])
    }
}

impl Ran {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn object(&self) -> Value {
        let [object] = self.objects().try_into().expect(&self.messages);
        object
    }
}

fn in_project(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// The files in a folder of the project that have this extension, in name order.
fn project_files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = in_project(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|end| end == extension)).collect();
    paths.sort();
    paths
}

fn campaign_levels() -> Vec<PathBuf> {
    let folders = ["levels", "levels/cold-forge", "levels/living-deep"];
    let levels = folders.map(|folder| project_files(folder, "lvl")).concat();
    assert_eq!(levels.len(), 20);
    levels
}
