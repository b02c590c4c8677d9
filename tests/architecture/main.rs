//! Holds the source to the rules of `docs/architecture.md`.

mod imports;

use std::path::{Path, PathBuf};

use imports::Imports;

/// Each module, and those that it may use directly. It may also use whatever they may.
const LAYERS: &[(&str, &[&str])] = &[
    ("math", &[]),
    ("system", &[]),
    ("content", &["system"]),
    ("bake", &[]),
    ("rules", &["math", "content"]),
    ("level", &["rules"]),
    ("sim", &["level"]),
    ("perception", &["sim"]),
    ("session", &["perception"]),
    ("bot", &["perception"]),
    ("net", &["session", "bot"]),
    ("editor", &["session", "bot"]),
    ("art", &["content"]),
    ("render", &["art", "sim"]),
    ("audio", &["perception"]),
    ("ui", &["art", "editor"]),
    ("mods", &["audio", "ui"]),
    ("app", &["net", "render", "mods"]),
    ("platform", &["app"]),
    ("cli", &["platform"]),
];

fn may_use(module: &str, other: &str) -> bool {
    let (_, below) =
        LAYERS.iter().find(|(name, _)| *name == module).expect("every module has a layer");
    module == other || below.iter().any(|lower| may_use(lower, other))
}

struct Source {
    path: PathBuf,
    module: imports::Path,
    /// Without its comments.
    code: String,
}

impl Source {
    fn read(path: PathBuf, root: &Path) -> Self {
        let text = std::fs::read_to_string(&path).unwrap();
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let stem = path.strip_prefix(root).unwrap().with_extension("");
        let module = stem.iter().map(|part| part.to_str().unwrap().to_owned());
        let module = module.filter(|part| part != "mod").collect();
        Self { path, module, code: lines.collect::<Vec<_>>().join("\n") }
    }

    /// `None` for a file of tests.
    fn code_before_tests(&self) -> Option<&str> {
        let code = self.code.split("#[cfg(test)]\nmod tests {").next();
        code.filter(|_| !self.module.iter().any(|part| part == "tests"))
    }
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let entries = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut pending: Vec<_> =
        entries(&root).filter(|path| path.is_dir() && !path.ends_with("bin")).collect();
    let mut sources = Vec::new();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(entries(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.push(Source::read(path, &root));
        }
    }
    assert!(sources.len() > LAYERS.len());
    sources
}

#[test]
fn imports_between_modules_follow_the_layers() {
    assert!(may_use("bot", "math") && !may_use("sim", "render"));
    let sources = sources();
    let uses = Imports::new(sources.iter().map(|it| (it.module.clone(), it.code.as_str()))).uses();
    assert!(uses.iter().any(|(from, to)| from[0] == "sim" && to.starts_with(&["level".into()])));
    for (from, to) in uses.iter().filter(|(_, to)| !to.is_empty()) {
        assert!(may_use(&from[0], &to[0]), "{} uses {}", from.join("/"), to.join("/"));
    }
}

#[test]
fn imports_inside_a_folder_form_no_circle() {
    let sources = sources();
    let files = sources.iter().filter_map(|it| Some((it.module.clone(), it.code_before_tests()?)));
    let circles = Imports::new(files).circles();
    assert!(circles.is_empty(), "these lead round in circles:\n{}", circles.join("\n"));
}

fn files_naming(word: &str) -> Vec<Source> {
    let starts_a_word = |code: &str, at: usize| {
        !code[..at].ends_with(|before: char| before.is_alphanumeric() || before == '_')
    };
    let names = |source: &Source| {
        source.code.match_indices(word).any(|(at, _)| starts_a_word(&source.code, at))
    };
    sources().into_iter().filter(names).collect()
}

#[test]
fn libraries_and_unsafe_code_stay_in_their_places() {
    for (word, modules) in [
        ("sdl2::", &["platform"][..]),
        ("gl::", &["platform"]),
        ("unsafe ", &["platform", "render", "system"]),
    ] {
        let users = files_naming(word);
        assert!(!users.is_empty(), "nothing names {word}");
        for user in users {
            assert!(
                modules.contains(&user.module[0].as_str()),
                "{} names {word}",
                user.path.display()
            );
        }
    }
    assert_eq!(files_naming("rusttype::").len(), 1);
}
