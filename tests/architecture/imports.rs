//! Finds which file uses which, from the text of the source.

use std::collections::{BTreeMap, BTreeSet};

/// From the crate's root, such as `["ui", "text", "Fonts"]`.
pub type Path = Vec<String>;

/// The code of each file, by its module.
pub struct Imports<'a> {
    files: BTreeMap<Path, File<'a>>,
}

struct File<'a> {
    tokens: Vec<&'a str>,
    /// Each path that it names, with the name that a `use` gives it.
    paths: Vec<(Path, Option<&'a str>)>,
}

impl<'a> Imports<'a> {
    pub fn new(files: impl IntoIterator<Item = (Path, &'a str)>) -> Self {
        let read = |(module, code): (Path, &'a str)| {
            let file = File::read(&module, code);
            (module, file)
        };
        Self { files: files.into_iter().map(read).collect() }
    }

    /// Each file with a file that defines something that it names.
    pub fn uses(&self) -> BTreeSet<(Path, Path)> {
        let mut uses = BTreeSet::new();
        for (module, file) in &self.files {
            for path in file.paths.iter().flat_map(|(path, _)| self.expand_glob(path, file)) {
                uses.insert((module.clone(), self.home(&path)));
            }
        }
        uses
    }

    /// The uses that lead round in a circle among the files and subfolders of one folder. A file
    /// and the `mod.rs` above it may use one another.
    pub fn circles(&self) -> Vec<String> {
        let mut edges = BTreeMap::new();
        for (from, to) in self.uses() {
            if let Some(fork) = from.iter().zip(&to).position(|(one, other)| one != other) {
                let description = format!("{} uses {}", from.join("/"), to.join("/"));
                edges.insert((from[..=fork].to_vec(), to[..=fork].to_vec()), description);
            }
        }
        let leads = |start: &Path, goal: &Path| {
            let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
            while let Some(next) = pending.pop() {
                let onward = edges.keys().filter(|(from, _)| from == next).map(|(_, to)| to);
                pending.extend(onward.filter(|to| seen.insert(*to)));
            }
            seen.contains(goal)
        };
        let circular = edges.iter().filter(|((from, to), _)| leads(to, from));
        circular.map(|(_, description)| description.clone()).collect()
    }

    /// `a::*` stands for those of the names that `a` imports which the file mentions.
    fn expand_glob(&self, path: &Path, user: &File) -> Vec<Path> {
        let Some((_, module)) = path.split_last().filter(|(last, _)| *last == "*") else {
            return vec![path.clone()];
        };
        let passed_on = self.files.get(module).into_iter().flat_map(|file| &file.paths);
        let used = passed_on.filter(|(_, name)| name.is_some_and(|it| user.tokens.contains(&it)));
        used.map(|(path, _)| path.clone()).chain([module.to_vec()]).collect()
    }

    /// The file that defines what `path` names, behind any re-exports.
    fn home(&self, path: &[String]) -> Path {
        let depth = (1..=path.len()).take_while(|&n| self.files.contains_key(&path[..n])).count();
        let (module, item) = (&path[..depth], path.get(depth).map(String::as_str));
        let mut imported = self.files.get(module).into_iter().flat_map(|file| &file.paths);
        let is_elsewhere = |source: &Path| !path.starts_with(source);
        match imported
            .find(|(source, name)| item.is_some() && *name == item && is_elsewhere(source))
        {
            Some((source, _)) => self.home(source),
            None => module.to_vec(),
        }
    }
}

impl<'a> File<'a> {
    fn read(module: &Path, code: &'a str) -> Self {
        let tokens = tokenise(code);
        let (mut paths, mut rest) = (Vec::new(), &tokens[..]);
        while let [first, after @ ..] = rest {
            rest = match (*first, after) {
                ("use", _) => read_tree(after, module.clone(), true, &mut paths),
                ("crate" | "super", ["::", ..]) => {
                    read_tree(rest, module.clone(), false, &mut paths)
                }
                _ => after,
            };
        }
        Self { tokens, paths }
    }
}

/// Reads `a::{b, c::d as e}` onto `path`, and returns the tokens after it. Another crate's name
/// is taken for an item of the file itself, which does no harm.
fn read_tree<'a, 't>(
    mut tokens: &'t [&'a str],
    mut path: Path,
    is_use: bool,
    found: &mut Vec<(Path, Option<&'a str>)>,
) -> &'t [&'a str] {
    while let [word, after @ ..] = tokens {
        tokens = after;
        match *word {
            "{" => {
                while !matches!(tokens, ["}", ..] | []) {
                    tokens = read_tree(tokens, path.clone(), is_use, found);
                    tokens = tokens.strip_prefix(&[","]).unwrap_or(tokens);
                }
                return tokens.get(1..).unwrap_or_default();
            }
            "crate" => path.clear(),
            "super" => _ = path.pop(),
            "self" => {}
            _ => path.push(word.to_string()),
        }
        let (name, after) = match tokens {
            ["::", after @ ..] => {
                tokens = after;
                continue;
            }
            ["as", name, after @ ..] => (name, after),
            _ => (word, tokens),
        };
        found.push((path, Some(*name).filter(|name| is_use && *name != "*")));
        return after;
    }
    tokens
}

/// Words, `::`, and other signs one by one.
fn tokenise(mut code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    loop {
        code = code.trim_start();
        let Some(first) = code.chars().next() else { return tokens };
        let word = code.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(code.len());
        let length = if code.starts_with("::") { 2 } else { word.max(first.len_utf8()) };
        tokens.push(&code[..length]);
        code = &code[length..];
    }
}

#[test]
fn a_circle_is_found_through_braces_re_exports_globs_and_subfolders() {
    let circles = |b: &'static str| {
        let files = [
            ("m", "pub use a::{One, Two as Second}; use std::fmt; struct Own;"),
            ("m/a", "use crate::m::{Own, b::{self, Three}};"),
            ("m/b", ""),
            ("m/b/inner", b),
        ];
        let module = |name: &str| name.split('/').map(str::to_owned).collect();
        Imports::new(files.map(|(name, code)| (module(name), code))).circles()
    };
    for code in ["use super::super::Own;", "use crate::m::*; fn f(_: Own) {}", "super::Three"] {
        assert_eq!(circles(code), [""; 0], "{code}");
    }
    for code in ["use crate::m::{Own, Second};", "use crate::m::*; One", "super::super::a::f()"] {
        assert_eq!(circles(code), ["m/a uses m/b", "m/b/inner uses m/a"], "{code}");
    }
}
