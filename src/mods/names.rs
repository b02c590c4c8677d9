//! What the name of a mod's file stands for.

use crate::art::PICTURE_EXTENSIONS;
use crate::audio::RECORDING_EXTENSIONS;
use crate::content::ExportList;
use crate::system::cut;

/// In characters.
const MAX_COMPARED_LENGTH: usize = 100;
/// Beginnings of the names of files that are for people.
const DOCUMENTS: [&str; 8] =
    ["readme", "read me", "read_me", "licence", "license", "copying", "changelog", "credits"];

/// `sprites/imp_walk_2_a0.glow.png` is in the folder `sprites`, of the name `imp_walk`, with the
/// suffix `_2_a0.glow` and the extension `png`.
pub struct FileName<'a> {
    pub folder: &'a str,
    pub name: &'a str,
    pub suffix: &'a str,
    pub extension: &'a str,
}

impl<'a> FileName<'a> {
    /// `is_known` tells a name such as `crate_2` from the third frame of `crate`.
    pub fn of(file: &'a str, is_known: impl Fn(&str, &str) -> bool) -> Self {
        let (folder, rest) = file.split_once('/').unwrap_or(("", file));
        let (stem, extension) = rest.rsplit_once('.').unwrap_or((rest, ""));
        let mut name = stem;
        if extensions_in(folder) == PICTURE_EXTENSIONS {
            name = stem.strip_suffix(".glow").unwrap_or(stem);
            while let Some((start, end)) = name.rsplit_once('_')
                && is_picture_suffix(end)
                && !is_known(folder, name)
            {
                name = start;
            }
        }
        Self { folder, name, suffix: &stem[name.len()..], extension }
    }
}

/// A frame `2`, an angle `a2`, a variant `v2`, a size `2x2`, or a sky's clouds.
fn is_picture_suffix(word: &str) -> bool {
    let is_number = |digits: &str| digits.parse::<u8>().is_ok();
    word == "clouds" || word.strip_prefix(['a', 'v']).unwrap_or(word).split('x').all(is_number)
}

/// Those that the game reads in that folder.
pub fn extensions_in(folder: &str) -> Vec<&'static str> {
    match folder {
        "sprites" | "textures" | "decals" => PICTURE_EXTENSIONS.into(),
        "sounds" => [&RECORDING_EXTENSIONS[..], &["toml"]].concat(),
        "music" => [&RECORDING_EXTENSIONS[..], &["tune", "toml"]].concat(),
        "levels" | "arenas" => vec!["lvl"],
        "fonts" => vec!["ttf"],
        "texts" | "" => vec!["toml"],
        _ => Vec::new(),
    }
}

pub fn is_document(file: &str) -> bool {
    let name = file.rsplit('/').next().unwrap_or(file);
    file == ExportList::FILE_NAME || DOCUMENTS.iter().any(|start| name.starts_with(start))
}

/// The one of `known` that is most like `word`.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = cut(word, MAX_COMPARED_LENGTH);
    known
        .into_iter()
        .min_by_key(|other| strsim::damerau_levenshtein(word, cut(other, MAX_COMPARED_LENGTH)))
}
