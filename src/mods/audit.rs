//! Reads the mods whole, as the game would, so that each fault leaves its note in `Content`.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::names::{FileName, is_document, nearest};
use super::needs::{Need, needs, played_levels};
use super::strays::Vocabulary;
use crate::art::Art;
use crate::audio::Audio;
use crate::content::Content;
use crate::rules::Rules;
use crate::ui::Ui;

/// Of one clash.
const MAX_FILES_NAMED: usize = 3;

pub fn audit(content: &Content, rules: &Rules) {
    let needs = needs(content, rules, &[]);
    let (vocabulary, art) = (Vocabulary::new(content, rules, &needs), Art::new(content.clone()));
    let (audio, _) = Audio::new(content);
    Ui::new(content).languages();
    let is_there = |folder: &str, name: &str| match folder {
        "sounds" => audio.has_sound(name),
        "music" => audio.has_tune(name),
        _ => art.has(folder, name),
    };
    for Need { user, folder, names, is_optional } in &needs {
        if !is_optional && !names.iter().any(|name| is_there(folder, name)) {
            let (files, name) = (content.list(folder), &names[0]);
            let known: BTreeSet<_> =
                files.iter().map(|file| FileName::of(file, |_, _| false).name).collect();
            let hint = nearest(name, known).filter(|other| other != name);
            let hint = hint.map(|other| format!("; the nearest is {other}")).unwrap_or_default();
            content.reject(format!("{user} needs {folder}/{name}, which is not there{hint}"));
        }
    }
    for level in played_levels(content).iter().filter(|level| content.layer_of(level).is_none()) {
        content.reject(format!("mod.toml lists {level}, which is not there"));
    }
    // An upgrade whose built-in item has been removed is simply not offered.
    let is_known = |item| [rules, &Rules::built_in()].iter().any(|it| it.find_item(item).is_some());
    for (name, item) in rules.upgrades.iter().filter_map(|it| Some((&it.name, it.item.as_ref()?))) {
        if !is_known(item) {
            content.reject(format!("the upgrade {name} names the item {item:?}, which has no row"));
        }
    }
    read_pictures(content, &vocabulary, &art);
    vocabulary.strays(content).into_iter().for_each(|warning| content.note(warning));
    note_unread(content, &vocabulary);
    note_clashes(content);
}

fn read_pictures(content: &Content, vocabulary: &Vocabulary, art: &Art) {
    let files = content.mods().iter().flat_map(|package| package.file_names());
    let files = files.filter(|file| vocabulary.uses(file)).map(|file| vocabulary.split(file));
    let names: BTreeSet<_> =
        files.map(|file| (file.folder, file.name, file.suffix.contains("clouds"))).collect();
    names.into_par_iter().for_each(|(folder, name, is_clouds)| match folder {
        "sprites" if art.has(folder, name) => drop(art.animation(name)),
        "textures" if is_clouds => drop(art.sky(name)),
        "textures" if art.has(folder, name) => drop(art.texture(name)),
        "decals" => drop(art.decals(name)),
        _ => {}
    });
}

/// A file may have a right name and still be passed over.
fn note_unread(content: &Content, vocabulary: &Vocabulary) {
    for (index, package) in content.mods().iter().enumerate() {
        let is_own =
            |file: &&str| content.layer_of(file) == Some(index + 1) && !file.ends_with(".lvl");
        for file in package.file_names().filter(is_own) {
            if vocabulary.uses(file)
                && !package.was_read(file)
                && content.changed(index, file).is_some()
            {
                let label = content.label(index + 1, file);
                content.note(format!("nothing uses {label}: another file takes its place, or a number before its own is left out"));
            }
        }
    }
}

/// Tells where one mod's files hide another's. Text files that are merged tell of their own keys.
pub fn note_clashes(content: &Content) {
    let mut owners: BTreeMap<&str, (usize, &str)> = BTreeMap::new();
    let mut clashes: BTreeMap<[usize; 2], Vec<&str>> = BTreeMap::new();
    let is_replaced =
        |file: &&str| file.contains('/') && !file.starts_with("texts/") && !is_document(file);
    for (index, package) in content.mods().iter().enumerate() {
        for file in package.file_names().filter(is_replaced) {
            let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
            if let Some((earlier, hidden)) = owners.insert(stem, (index, file))
                && earlier != index
                && content.changed(earlier, hidden).and(content.changed(index, file)).is_some()
            {
                clashes.entry([index, earlier]).or_default().push(hidden);
            }
        }
    }
    for (pair, files) in clashes {
        let [later, earlier] = pair.map(|index| &content.mods()[index].id.name);
        let (named, others) = files.split_at(files.len().min(MAX_FILES_NAMED));
        let others =
            if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
        content
            .note(format!("{later} overrides {}{others} of the mod {earlier}", named.join(", ")));
    }
}
