//! Which files make up a name, and the size they are brought to.
//!
//! A picture is `NAME[_FRAME][_aANGLE][.glow].png`. Beside it may lie companions: variants
//! `NAME_v1`, a large version `NAME_2x2`, or a sky's `NAME_clouds`.

use super::picture::{Picture, decode, decode_size};
use super::tiles::Tiling;
use super::{Ripmap, Sky, TEXELS_PER_CELL};
use crate::content::Content;

const MAX_FRAMES: usize = 64;
const MAX_VARIANTS: usize = 7;
/// The sides that a large texture can have, in cells.
const LARGE_SIDES: [u32; 3] = [4, 2, 1];
/// Of a decal once it is loaded, in pixels.
const MAX_DECAL_SIDE: u32 = 512;
/// With its ripmap.
const BYTES_PER_DECAL_PIXEL: u64 = 16;
const ANGLES: usize = 8;
/// Of a sprite once it is loaded, in pixels.
const MAX_SPRITE_SIDE: u32 = 1024;
/// Colour and glow, or colour and mipmaps.
const BYTES_PER_SPRITE_PIXEL: u64 = 6;

#[derive(Clone, Copy)]
pub enum PictureKind {
    Texture,
    /// So many cells across and down.
    LargeTexture(u32, u32),
    Decal,
    Sky,
    Sprite,
}

/// Frames, each with its view angles. Neither list is ever empty.
///
/// A name with fewer suffixes wins, so a mod's one `slime.png` replaces all the frames of slime.
/// `prepare` gets each picture as it is decoded, so that they are not all held twice.
pub fn load_frames<T>(
    content: &Content,
    name: &str,
    kind: PictureKind,
    prepare: impl Fn(Picture) -> T,
) -> Vec<Vec<T>> {
    let (folder, placeholder_side) = match kind {
        PictureKind::Sprite => ("sprites", TEXELS_PER_CELL / 2),
        _ => ("textures", TEXELS_PER_CELL),
    };
    let stem = format!("{folder}/{name}");
    let frames = load(content, &stem, kind, &prepare);
    if frames.is_empty() {
        content.note(format!("there is no picture {stem}.png"));
        return vec![vec![prepare(Picture::placeholder(placeholder_side, placeholder_side))]];
    }
    frames
}

/// The pictures that take the place of a still texture from cell to cell.
pub fn load_tiles(content: &Content, name: &str) -> Option<Tiling> {
    let stem = format!("textures/{name}");
    let sizes = LARGE_SIDES.into_iter().flat_map(|across| LARGE_SIDES.map(|down| (across, down)));
    for (across, down) in sizes.filter(|&size| size != (1, 1)) {
        let kind = PictureKind::LargeTexture(across, down);
        if let Some(picture) = companion(content, &stem, &format!("{across}x{down}"), kind) {
            return Some(Tiling::Large(picture));
        }
    }
    let mut pictures: Vec<_> = variants(content, &stem, PictureKind::Texture).collect();
    if pictures.is_empty() {
        return None;
    }
    pictures.insert(0, load_still(content, &stem, PictureKind::Texture)?);
    Some(Tiling::Variants(pictures))
}

pub fn load_decals(content: &Content, name: &str) -> Vec<Picture> {
    let stem = format!("decals/{name}");
    let Some(plain) = load_still(content, &stem, PictureKind::Decal) else {
        content.note(format!("there is no picture {stem}.png"));
        return Vec::new();
    };
    [plain].into_iter().chain(variants(content, &stem, PictureKind::Decal)).collect()
}

pub fn load_clouds(content: &Content, sky: &str) -> Option<Picture> {
    companion(content, &format!("textures/{sky}"), "clouds", PictureKind::Sky)
}

pub fn has_companion_sprite(content: &Content, main: &str, name: &str) -> bool {
    let is_from_mod = |name: &str| {
        let stem = &format!("sprites/{name}");
        let files = Files { content, kind: PictureKind::Sprite, stem };
        let firsts = ["", "_0", "_a0", "_0_a0"].into_iter();
        firsts
            .filter_map(|suffix| Some(files.read(&format!("{stem}{suffix}"), decode_size)?.1))
            .max()
    };
    is_from_mod(name).is_some_and(|is_mods| is_mods || is_from_mod(main) != Some(true))
}

fn variants(content: &Content, stem: &str, kind: PictureKind) -> impl Iterator<Item = Picture> {
    (1..=MAX_VARIANTS).map_while(move |at| companion(content, stem, &format!("v{at}"), kind))
}

/// `STEM_SUFFIX`, unless it is built in while `STEM` is a mod's: the two would not match.
fn companion(content: &Content, stem: &str, suffix: &str, kind: PictureKind) -> Option<Picture> {
    let is_from_mod = |stem| Some(Files { content, kind, stem }.read(stem, decode_size)?.1);
    let own = format!("{stem}_{suffix}");
    let matches = is_from_mod(&own)? || !is_from_mod(stem)?;
    matches.then(|| load_still(content, &own, kind))?
}

fn load_still(content: &Content, stem: &str, kind: PictureKind) -> Option<Picture> {
    load(content, stem, kind, |picture| picture).into_iter().flatten().next()
}

/// As [`load_frames`], but with no frames if there is no such picture.
fn load<T>(
    content: &Content,
    stem: &str,
    kind: PictureKind,
    prepare: impl Fn(Picture) -> T,
) -> Vec<Vec<T>> {
    let (files, built_in) = (Files { content, kind, stem }, Content::built_in());
    let files = match content.reserve(files.bytes_from_mod()) {
        Ok(()) => files,
        Err(cause) => {
            content.note(format!("{stem} is not used: {cause}"));
            Files { content: &built_in, ..files }
        }
    };
    files.gather(|name| files.picture(name).map(&prepare))
}

/// The size with the same proportions, `scale` times as large but with no side above `max_side`.
fn scaled((width, height): (u32, u32), scale: f64, max_side: u32) -> (u32, u32) {
    let scale = scale.min(f64::from(max_side) / f64::from(width.max(height)));
    let side = |side: u32| (f64::from(side) * scale).round().max(1.0) as u32;
    (side(width), side(height))
}

struct Files<'a> {
    content: &'a Content,
    kind: PictureKind,
    /// Folder and name, with no suffix.
    stem: &'a str,
}

impl Files<'_> {
    /// What `find` makes of each file's name, by frame and view angle.
    fn gather<T>(&self, find: impl Fn(&str) -> Option<T>) -> Vec<Vec<T>> {
        let views = |frame: &str| {
            let views = match find(frame) {
                Some(view) => vec![view],
                None => (0..ANGLES).map_while(|at| find(&format!("{frame}_a{at}"))).collect(),
            };
            (!views.is_empty()).then_some(views)
        };
        match views(self.stem) {
            Some(views) => vec![views],
            None => (0..MAX_FRAMES).map_while(|at| views(&format!("{}_{at}", self.stem))).collect(),
        }
    }

    /// The memory that the mod's files will take, judged by their headers alone.
    fn bytes_from_mod(&self) -> u64 {
        let bytes = |name: &str| {
            let (size, from_mod) = self.read(name, decode_size)?;
            Some(match self.kind {
                _ if !from_mod => 0,
                PictureKind::Texture => size_of::<[u32; Ripmap::LENGTH]>() as u64,
                PictureKind::LargeTexture(across, down) => {
                    u64::from(across * down) * size_of::<[u32; Ripmap::LENGTH]>() as u64
                }
                PictureKind::Decal => {
                    let (width, height) = scaled(size, 1.0, MAX_DECAL_SIDE);
                    u64::from(width * height) * BYTES_PER_DECAL_PIXEL
                }
                PictureKind::Sky => size_of::<[[u32; Sky::WIDTH]; Sky::HEIGHT]>() as u64,
                PictureKind::Sprite => {
                    let (width, height) = self.sprite_size(name, size);
                    u64::from(width * height) * BYTES_PER_SPRITE_PIXEL
                }
            })
        };
        self.content.mod_id().map_or(0, |_| self.gather(bytes).iter().flatten().sum())
    }

    fn picture(&self, name: &str) -> Option<Picture> {
        let (image, from_mod) = self.read(name, decode)?;
        let size = match self.kind {
            PictureKind::Texture => (TEXELS_PER_CELL as u32, TEXELS_PER_CELL as u32),
            PictureKind::LargeTexture(across, down) => {
                (across * TEXELS_PER_CELL as u32, down * TEXELS_PER_CELL as u32)
            }
            PictureKind::Decal => scaled((image.width(), image.height()), 1.0, MAX_DECAL_SIDE),
            PictureKind::Sky => (Sky::WIDTH as u32, Sky::HEIGHT as u32),
            PictureKind::Sprite if from_mod => {
                self.sprite_size(name, (image.width(), image.height()))
            }
            PictureKind::Sprite => (image.width(), image.height()),
        };
        let mut picture = Picture::resampled(image, size);
        // The built-in glow would not fit a mod's picture.
        if let Some((glow, glow_from_mod)) = self.read(&format!("{name}.glow"), decode)
            && (glow_from_mod || !from_mod)
        {
            picture.set_glow(glow);
        }
        Some(picture)
    }

    /// What `parse` makes of the file, and whether that is the mod's.
    fn read<T>(&self, name: &str, parse: fn(&[u8]) -> anyhow::Result<T>) -> Option<(T, bool)> {
        let names = ["png", "jpg", "jpeg"].map(|extension| format!("{name}.{extension}"));
        self.content.load(&names.each_ref().map(String::as_str), |file| {
            parse(file.bytes).map(|parsed| (parsed, file.from_mod))
        })
    }

    /// A mod's sprite keeps its proportions, and takes the height of the one that it replaces.
    fn sprite_size(&self, name: &str, (width, height): (u32, u32)) -> (u32, u32) {
        let stem = self.stem;
        let replaced = [
            format!("{name}.png"),
            format!("{name}_a0.png"),
            format!("{stem}.png"),
            format!("{stem}_a0.png"),
            format!("{stem}_0.png"),
            format!("{stem}_0_a0.png"),
        ];
        let wanted_height = Content::built_in()
            .load(&replaced.each_ref().map(String::as_str), |file| decode_size(file.bytes))
            .map_or(height, |(_, height)| height);
        scaled((width, height), f64::from(wanted_height) / f64::from(height), MAX_SPRITE_SIDE)
    }
}
