//! Which files make up a name, `NAME[_FRAME][_aANGLE][.glow].png`, and the size they are brought to.

use super::picture::{Picture, decode, decode_size};
use super::{Ripmap, Sky, TEXELS_PER_CELL};
use crate::content::Content;

const MAX_FRAMES: usize = 64;
const ANGLES: usize = 8;
/// Of a sprite once it is loaded, in pixels.
const MAX_SPRITE_SIDE: u32 = 1024;
/// Colour and glow, or colour and mipmaps.
const BYTES_PER_SPRITE_PIXEL: u64 = 6;

#[derive(Clone, Copy)]
pub enum Shape {
    Texture,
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
    shape: Shape,
    prepare: impl Fn(Picture) -> T,
) -> Vec<Vec<T>> {
    let (folder, placeholder_side) = match shape {
        Shape::Texture | Shape::Sky => ("textures", TEXELS_PER_CELL),
        Shape::Sprite => ("sprites", TEXELS_PER_CELL / 2),
    };
    let stem = format!("{folder}/{name}");
    let (files, built_in) = (Files { content, shape, stem: &stem }, Content::built_in());
    let files = match content.reserve(files.bytes_from_mod()) {
        Ok(()) => files,
        Err(cause) => {
            content.note(format!("{stem} is not used: {cause}"));
            Files { content: &built_in, ..files }
        }
    };
    let frames = files.gather(|name| files.picture(name).map(&prepare));
    if frames.is_empty() {
        content.note(format!("there is no picture {stem}.png"));
        return vec![vec![prepare(Picture::placeholder(placeholder_side, placeholder_side))]];
    }
    frames
}

struct Files<'a> {
    content: &'a Content,
    shape: Shape,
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
            Some(match self.shape {
                _ if !from_mod => 0,
                Shape::Texture => size_of::<[u32; Ripmap::LENGTH]>() as u64,
                Shape::Sky => size_of::<[[u32; Sky::WIDTH]; Sky::HEIGHT]>() as u64,
                Shape::Sprite => {
                    let (width, height) = self.sprite_size(name, size);
                    u64::from(width * height) * BYTES_PER_SPRITE_PIXEL
                }
            })
        };
        self.content.mod_id().map_or(0, |_| self.gather(bytes).iter().flatten().sum())
    }

    fn picture(&self, name: &str) -> Option<Picture> {
        let (image, from_mod) = self.read(name, decode)?;
        let size = match self.shape {
            Shape::Texture => (TEXELS_PER_CELL as u32, TEXELS_PER_CELL as u32),
            Shape::Sky => (Sky::WIDTH as u32, Sky::HEIGHT as u32),
            Shape::Sprite if from_mod => self.sprite_size(name, (image.width(), image.height())),
            Shape::Sprite => (image.width(), image.height()),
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
        let largest = f64::from(MAX_SPRITE_SIDE) / f64::from(width.max(height));
        let scale = largest.min(f64::from(wanted_height) / f64::from(height));
        let scaled = |side: u32| (f64::from(side) * scale).round().max(1.0) as u32;
        (scaled(width), scaled(height))
    }
}
