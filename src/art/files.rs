//! Which files make up a name, `NAME[_FRAME][_aANGLE][.glow].png`, and the size they are brought to.

use image::DynamicImage;

use super::picture::{Picture, decode, decode_height};
use super::{Sky, TEXELS_PER_CELL};
use crate::content::Content;

const MOST_FRAMES: usize = 64;
const ANGLES: usize = 8;
/// Of a sprite once it is loaded, in pixels.
const LONGEST_SPRITE_SIDE: u32 = 1024;

#[derive(Clone, Copy)]
pub enum Shape {
    Texture,
    Sky,
    Sprite,
}

/// Frames, each with its view angles. Neither list is ever empty.
///
/// A name with fewer suffixes wins, so a mod's one `slime.png` replaces all the frames of slime.
pub fn load_frames(content: &Content, name: &str, shape: Shape) -> Vec<Vec<Picture>> {
    let (folder, placeholder_side) = match shape {
        Shape::Texture | Shape::Sky => ("textures", TEXELS_PER_CELL),
        Shape::Sprite => ("sprites", TEXELS_PER_CELL / 2),
    };
    let stem = format!("{folder}/{name}");
    let files = Files { content, shape, stem: &stem };
    let frames = match files.views(&stem) {
        Some(views) => vec![views],
        None => (0..MOST_FRAMES).map_while(|at| files.views(&format!("{stem}_{at}"))).collect(),
    };
    if frames.is_empty() {
        content.note(format!("there is no picture {stem}.png"));
        return vec![vec![Picture::placeholder(placeholder_side, placeholder_side)]];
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
    fn views(&self, frame: &str) -> Option<Vec<Picture>> {
        let views = match self.picture(frame) {
            Some(picture) => vec![picture],
            None => (0..ANGLES).map_while(|at| self.picture(&format!("{frame}_a{at}"))).collect(),
        };
        (!views.is_empty()).then_some(views)
    }

    fn picture(&self, name: &str) -> Option<Picture> {
        let (image, from_mod) = self.image(name)?;
        let size = match self.shape {
            Shape::Texture => (TEXELS_PER_CELL as u32, TEXELS_PER_CELL as u32),
            Shape::Sky => (Sky::WIDTH as u32, Sky::HEIGHT as u32),
            Shape::Sprite if from_mod => self.sprite_size(name, &image),
            Shape::Sprite => (image.width(), image.height()),
        };
        let mut picture = Picture::resampled(image, size);
        // The built-in glow would not fit a mod's picture.
        if let Some((glow, glow_from_mod)) = self.image(&format!("{name}.glow"))
            && (glow_from_mod || !from_mod)
        {
            picture.set_glow(glow);
        }
        Some(picture)
    }

    /// The decoded file, and whether it is the mod's.
    fn image(&self, name: &str) -> Option<(DynamicImage, bool)> {
        let names = ["png", "jpg", "jpeg"].map(|extension| format!("{name}.{extension}"));
        self.content.load(&names.each_ref().map(String::as_str), |file| {
            decode(file.bytes).map(|image| (image, file.from_mod))
        })
    }

    /// A mod's sprite keeps its proportions, and takes the height of the one that it replaces.
    fn sprite_size(&self, name: &str, image: &DynamicImage) -> (u32, u32) {
        let stem = self.stem;
        let replaced = [
            format!("{name}.png"),
            format!("{name}_a0.png"),
            format!("{stem}.png"),
            format!("{stem}_a0.png"),
            format!("{stem}_0.png"),
            format!("{stem}_0_a0.png"),
        ];
        let height = Content::built_in()
            .load(&replaced.each_ref().map(String::as_str), |file| decode_height(file.bytes))
            .unwrap_or(image.height());
        let largest = f64::from(LONGEST_SPRITE_SIDE) / f64::from(image.width().max(image.height()));
        let scale = largest.min(f64::from(height) / f64::from(image.height()));
        let scaled = |side: u32| (f64::from(side) * scale).round().max(1.0) as u32;
        (scaled(image.width()), scaled(image.height()))
    }
}
