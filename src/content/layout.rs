//! What a mod has at its top, and what in it is not the mod's.

pub const FOLDERS: [&str; 9] =
    ["arenas", "decals", "fonts", "levels", "music", "sounds", "sprites", "textures", "texts"];
pub const MANIFEST: &str = "mod.toml";
pub const FILES: [&str; 3] = [MANIFEST, "rules.toml", "themes.toml"];
/// Of a file, counted from the top of the mod.
pub const MAX_DEPTH: usize = 4;
/// Some twenty times what the game itself has.
pub const MAX_FILES: usize = 100_000;

/// What systems, archivers and editors leave behind. `name` is one part of a path, in lower case.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with('~')
        || ["__macosx", "thumbs.db", "desktop.ini"].contains(&name)
}

pub fn is_part_of_a_mod(name: &str) -> bool {
    FOLDERS.contains(&name) || FILES.contains(&name)
}

/// The one folder that an archiver has wrapped round a mod. `entries` are those at the top, each
/// with whether it is a folder.
pub fn wrapper<'a>(entries: impl Iterator<Item = (&'a str, bool)> + Clone) -> Option<&'a str> {
    let mut folders = entries.clone().filter(|(_, is_folder)| *is_folder).map(|(name, _)| name);
    let first = folders.next().filter(|first| folders.all(|other| other == *first))?;
    entries.map(|(name, _)| name).all(|name| !is_part_of_a_mod(name)).then_some(first)
}
