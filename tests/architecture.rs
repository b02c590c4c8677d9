//! Holds the source to the rules of `docs/architecture.md`.

use std::path::{Path, PathBuf};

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
    ("art", &["content"]),
    ("render", &["art", "sim"]),
    ("audio", &["perception"]),
    ("ui", &["art", "session"]),
    ("app", &["bot", "render", "audio", "ui"]),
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
    module: String,
    /// Without its comments.
    code: String,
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
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect::<Vec<_>>()
                .join("\n");
            let module = path
                .strip_prefix(&root)
                .unwrap()
                .iter()
                .next()
                .unwrap()
                .to_str()
                .unwrap()
                .to_owned();
            sources.push(Source { path, module, code });
        }
    }
    assert!(sources.len() > LAYERS.len());
    sources
}

/// The modules named after `crate::`, alone or in braces.
fn imports(code: &str) -> Vec<&str> {
    fn first_word(text: &str) -> &str {
        text.trim_start().split(|character: char| !character.is_alphanumeric()).next().unwrap()
    }
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(first_word).filter(|word| LAYERS.iter().any(|(name, _)| name == word)).collect()
}

#[test]
fn imports_run_one_way() {
    assert_eq!(imports("use crate::{sim, ui::Frame}; crate::art::Art"), ["sim", "ui", "art"]);
    assert!(may_use("bot", "math") && !may_use("sim", "render"));
    for Source { path, module, code } in sources() {
        for import in imports(&code) {
            assert!(may_use(&module, import), "{} uses {import}", path.display());
        }
    }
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
                modules.contains(&user.module.as_str()),
                "{} names {word}",
                user.path.display()
            );
        }
    }
    assert_eq!(files_naming("rusttype::").len(), 1);
}
