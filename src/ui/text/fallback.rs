//! Finds fonts for the characters that our own typefaces lack.

use std::collections::HashSet;

use fontdb::{Database, FaceInfo, Style, Weight};

use super::typeface::{Glyph, Typeface};

/// Each is held in memory whole, and a Chinese one can take 20 MB.
const MAX_TYPEFACES: usize = 4;
/// A fruitless search opens every font of the system, so strange text must not cause many.
const MAX_FRUITLESS_SEARCHES: usize = 32;
/// Plain faces with the Simplified Chinese letter forms, on Linux, Windows and macOS.
const PREFERRED: [&str; 7] = [
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
    "Microsoft YaHei",
    "Hiragino Sans GB",
    "Heiti SC",
    "DejaVu Sans",
];

#[derive(Default)]
pub struct Fallback {
    /// A family or a file, from the config. It is asked first.
    named: Option<String>,
    /// Scanning the system's fonts is slow, so it waits until a character is missing.
    installed: Option<Database>,
    loaded: Vec<Typeface>,
    not_found: HashSet<char>,
}

impl Fallback {
    pub fn new(named: Option<&str>) -> Self {
        Self { named: named.map(str::to_owned), ..Self::default() }
    }

    /// As on a system that has no fonts.
    #[cfg(test)]
    pub fn without_system_fonts(named: Option<&str>) -> Self {
        Self { installed: Some(Database::new()), ..Self::new(named) }
    }

    pub fn named(&self) -> Option<&str> {
        self.named.as_deref()
    }

    pub fn glyph(&mut self, character: char, em_pixels: f32) -> Option<Glyph> {
        let known = self.loaded.iter().find_map(|face| face.glyph(character, em_pixels));
        if known.is_some()
            || self.not_found.contains(&character)
            || self.not_found.len() == MAX_FRUITLESS_SEARCHES
            || self.loaded.len() == MAX_TYPEFACES
        {
            return known;
        }
        let Some(found) = self.named_file(character).or_else(|| self.installed(character)) else {
            self.not_found.insert(character);
            return None;
        };
        let glyph = found.glyph(character, em_pixels);
        self.loaded.push(found);
        glyph
    }

    fn named_file(&self, character: char) -> Option<Typeface> {
        let mut file = Database::new();
        file.load_font_file(self.named.as_ref()?).ok()?;
        file.faces().find_map(|face| load_if_it_draws(&file, face, character))
    }

    fn installed(&mut self, character: char) -> Option<Typeface> {
        let installed = &*self.installed.get_or_insert_with(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let preferred: Vec<&str> = self.named.as_deref().into_iter().chain(PREFERRED).collect();
        let mut faces: Vec<&FaceInfo> = installed.faces().collect();
        faces.sort_by_cached_key(|face| {
            let is_family = |family: &&str| {
                face.families.iter().any(|(name, _)| name.eq_ignore_ascii_case(family))
            };
            let rank = preferred.iter().position(is_family).unwrap_or(preferred.len());
            (rank, face.style != Style::Normal, face.weight.0.abs_diff(Weight::MEDIUM.0))
        });
        faces.into_iter().find_map(|face| load_if_it_draws(installed, face, character))
    }
}

fn load_if_it_draws(database: &Database, face: &FaceInfo, character: char) -> Option<Typeface> {
    database.with_face_data(face.id, |bytes, index| {
        Typeface::file_draws(bytes, index, character).then(|| Typeface::parse(bytes, index))?
    })?
}
