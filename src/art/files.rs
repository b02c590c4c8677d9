//! Reads the files of a name, and brings them to their size.
//!
//! A picture is `NAME[_FRAME][_aANGLE][.glow].png`. Beside it may lie companions: variants
//! `NAME_v1`, a large version `NAME_2x2`, or a sky's `NAME_clouds`.

use super::frames::{self, EXTENSIONS};
use super::picture::{Picture, decode, decode_size};
use super::tiles::Tiling;
use super::{Ripmap, Sky, TEXELS_PER_CELL};
use crate::content::{Content, SpritePlacing};

const MAX_VARIANTS: usize = 7;
/// The sides that a large texture can have, in cells.
const LARGE_SIDES: [u32; 3] = [4, 2, 1];
/// Of a decal once it is loaded, in pixels.
const MAX_DECAL_SIDE: u32 = 512;
/// With its ripmap.
const BYTES_PER_DECAL_PIXEL: u64 = 16;
/// Of a sprite once it is loaded, in pixels.
const MAX_SPRITE_SIDE: u32 = 1024;
/// Colour and glow, or colour and mipmaps.
const BYTES_PER_SPRITE_PIXEL: u64 = 6;

#[derive(Clone, Copy)]
pub enum PictureKind {
    Texture,
    /// So many tiles across and down.
    Tiles(u32, u32),
    Decal,
    Sky,
    Sprite,
}

/// Frames, each with its view angles. Neither list is ever empty.
///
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
        content.reject(format!("there is no picture {stem}.png"));
        return vec![vec![prepare(Picture::placeholder(placeholder_side, placeholder_side))]];
    }
    frames
}

/// The pictures that take the place of a still texture from cell to cell.
pub fn load_tiles(content: &Content, name: &str) -> Option<Tiling> {
    let stem = &format!("textures/{name}");
    let per_cell =
        |stem: &str, across: u32, down: u32| {
            let size = Files { content, kind: PictureKind::Texture, stem }.read(stem, decode_size);
            let has_more = |pixels: u32, cells: u32| pixels > cells * TEXELS_PER_CELL as u32;
            1 + u32::from(size.is_some_and(|((width, height), _)| {
                has_more(width, across) && has_more(height, down)
            }))
        };
    let tiling = |pictures: Vec<Picture>, per_cell: u32| Tiling {
        pictures: pictures.into_iter().map(Picture::filled).collect(),
        per_cell: per_cell as usize,
    };
    let sizes = LARGE_SIDES.into_iter().flat_map(|across| LARGE_SIDES.map(|down| (across, down)));
    for (across, down) in sizes.filter(|&size| size != (1, 1)) {
        let suffix = format!("{across}x{down}");
        let per_cell = per_cell(&format!("{stem}_{suffix}"), across, down);
        let kind = PictureKind::Tiles(across * per_cell, down * per_cell);
        if let Some(picture) = companion(content, stem, &suffix, kind) {
            return Some(tiling(vec![picture], per_cell));
        }
    }
    let per_cell = per_cell(stem, 1, 1);
    let kind = PictureKind::Tiles(per_cell, per_cell);
    let mut pictures: Vec<_> = variants(content, stem, kind).collect();
    if pictures.is_empty() && per_cell == 1 {
        return None;
    }
    pictures.insert(0, load_still(content, stem, kind)?);
    Some(tiling(pictures, per_cell))
}

pub fn load_decals(content: &Content, name: &str) -> Vec<Picture> {
    let stem = format!("decals/{name}");
    let Some(plain) = load_still(content, &stem, PictureKind::Decal) else {
        content.reject(format!("there is no picture {stem}.png"));
        return Vec::new();
    };
    [plain].into_iter().chain(variants(content, &stem, PictureKind::Decal)).collect()
}

pub fn load_clouds(content: &Content, sky: &str) -> Option<Picture> {
    companion(content, &format!("textures/{sky}"), "clouds", PictureKind::Sky)
}

/// Whether `FOLDER/NAME` is there, and of no earlier layer than `FOLDER/MAIN`.
pub fn has_companion(content: &Content, folder: &str, main: &str, name: &str) -> bool {
    let layer = |name: &str| layer_of_first(content, &format!("{folder}/{name}"));
    layer(name).is_some_and(|own| Some(own) >= layer(main))
}

/// The layer that the first picture of `stem` is read from.
fn layer_of_first(content: &Content, stem: &str) -> Option<usize> {
    let first = frames::names(content, stem).into_iter().flatten().next()?;
    Some(Files { content, kind: PictureKind::Sprite, stem }.read(&first, decode_size)?.1)
}

fn variants(content: &Content, stem: &str, kind: PictureKind) -> impl Iterator<Item = Picture> {
    (1..=MAX_VARIANTS).map_while(move |at| companion(content, stem, &format!("v{at}"), kind))
}

/// `STEM_SUFFIX`, unless `STEM` is of a later layer: the two would not match.
fn companion(content: &Content, stem: &str, suffix: &str, kind: PictureKind) -> Option<Picture> {
    let own = format!("{stem}_{suffix}");
    let matches = layer_of_first(content, &own)?
        >= layer_of_first(content, stem).unwrap_or(content.mods().len());
    matches.then(|| load_still(content, &own, kind))?
}

fn load_still(content: &Content, stem: &str, kind: PictureKind) -> Option<Picture> {
    load(content, stem, kind, &|picture| picture).into_iter().flatten().next()
}

/// As [`load_frames`], but with no frames if there is no such picture.
fn load<T>(
    content: &Content,
    stem: &str,
    kind: PictureKind,
    prepare: &dyn Fn(Picture) -> T,
) -> Vec<Vec<T>> {
    let (files, built_in) = (Files { content, kind, stem }, Content::built_in());
    let files = match content.reserve(files.bytes_from_mod()) {
        Ok(()) => files,
        Err(cause) => {
            content.reject(format!("{stem} is not used: {cause}"));
            Files { content: &built_in, ..files }
        }
    };
    let frames = files.gather(|name| files.picture(name).map(prepare));
    if frames.is_empty() && !files.content.mods().is_empty() {
        load(&built_in, stem, kind, prepare)
    } else {
        frames
    }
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
        let views = |names: Vec<String>| {
            let views: Vec<T> = names.iter().map_while(|name| find(name)).collect();
            (!views.is_empty()).then_some(views)
        };
        frames::names(self.content, self.stem).into_iter().map_while(views).collect()
    }

    /// The memory that the mod's files will take, judged by their headers alone.
    fn bytes_from_mod(&self) -> u64 {
        let bytes = |name: &str| {
            let (size, layer) = self.read(name, decode_size)?;
            Some(match self.kind {
                _ if layer == 0 => 0,
                PictureKind::Texture => size_of::<[u32; Ripmap::LENGTH]>() as u64,
                PictureKind::Tiles(across, down) => {
                    u64::from(across * down) * size_of::<[u32; Ripmap::LENGTH]>() as u64
                }
                PictureKind::Decal => {
                    let (width, height) = scaled(size, 1.0, MAX_DECAL_SIDE);
                    u64::from(width * height) * BYTES_PER_DECAL_PIXEL
                }
                PictureKind::Sky => size_of::<[[u32; Sky::WIDTH]; Sky::HEIGHT]>() as u64,
                PictureKind::Sprite => {
                    let (width, height) = self.sprite_size(name, size, layer);
                    u64::from(width * height) * BYTES_PER_SPRITE_PIXEL
                }
            })
        };
        if self.content.mods().is_empty() { 0 } else { self.gather(bytes).iter().flatten().sum() }
    }

    fn picture(&self, name: &str) -> Option<Picture> {
        let (image, layer) = self.read(name, decode)?;
        let size = match self.kind {
            PictureKind::Texture => (TEXELS_PER_CELL as u32, TEXELS_PER_CELL as u32),
            PictureKind::Tiles(across, down) => {
                (across * TEXELS_PER_CELL as u32, down * TEXELS_PER_CELL as u32)
            }
            PictureKind::Decal => scaled((image.width(), image.height()), 1.0, MAX_DECAL_SIDE),
            PictureKind::Sky => (Sky::WIDTH as u32, Sky::HEIGHT as u32),
            PictureKind::Sprite => self.sprite_size(name, (image.width(), image.height()), layer),
        };
        let mut picture = Picture::resampled(image, size);
        // The built-in glow would not fit a mod's picture.
        if let Some((glow, glow_layer)) = self.read(&format!("{name}.glow"), decode)
            && glow_layer >= layer
        {
            picture.set_glow(glow);
        }
        Some(match self.placing().filter(|placing| placing.offset != [0; 2]) {
            Some(placing) => picture.moved(placing.offset),
            None => picture,
        })
    }

    fn placing(&self) -> Option<SpritePlacing> {
        self.content.manifest().placing(&self.stem.strip_prefix("sprites/")?.to_lowercase())
    }

    /// What `parse` makes of the file, and its layer.
    fn read<T>(&self, name: &str, parse: fn(&[u8]) -> anyhow::Result<T>) -> Option<(T, usize)> {
        let names = EXTENSIONS.map(|extension| format!("{name}.{extension}"));
        self.content.load(&names.each_ref().map(String::as_str), |file| {
            parse(file.bytes).map(|parsed| (parsed, file.layer))
        })
    }

    /// A sprite keeps its proportions.
    fn sprite_size(&self, name: &str, size: (u32, u32), layer: usize) -> (u32, u32) {
        let scale = self.placing().and_then(|placing| placing.scale);
        let scale = scale.unwrap_or_else(|| {
            if layer == 0 { 1.0 } else { self.scale_of_mods(name, size, layer) }
        });
        scaled(size, scale, MAX_SPRITE_SIDE)
    }

    /// A mod's sprite takes the height of the one that it replaces. But all that are drawn on the same
    /// canvas as their monster's first, or their own first frame, keep that one's scale.
    fn scale_of_mods(&self, name: &str, size: (u32, u32), layer: usize) -> f64 {
        let starts = std::iter::successors(Some(self.stem), |stem| Some(stem.rsplit_once('_')?.0));
        let kin = starts.skip(1).map(|start| format!("{start}_walk")).chain([self.stem.to_owned()]);
        let shares_canvas = |stem: String| {
            let first = frames::names(self.content, &stem).into_iter().flatten().next()?;
            (self.read(&first, decode_size)? == (size, layer)).then_some((stem, first))
        };
        let (stem, name) =
            kin.into_iter().find_map(shares_canvas).unwrap_or((self.stem.into(), name.into()));
        let replaced = [&name, &stem]
            .map(|start| ["", "_a0", "_0", "_0_a0"].map(|suffix| format!("{start}{suffix}.png")));
        let replaced: Vec<&str> = replaced.iter().flatten().map(String::as_str).collect();
        let height = Content::built_in().load(&replaced, |file| decode_size(file.bytes));
        height.map_or(1.0, |(_, height)| f64::from(height) / f64::from(size.1))
    }
}
