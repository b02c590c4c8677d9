//! A plain picture: decoding, resampling, and the stand-in for one that is missing.

use std::io::Cursor;

use anyhow::Context;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageError, ImageReader, Limits, RgbaImage};

/// The longest side of a picture's file, in pixels.
const MAX_SIDE: u32 = 4096;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue and straight alpha, in rows from the top.
    pub pixels: Vec<[u8; 4]>,
    /// For each pixel, how much it shines by itself, up to 255. Empty if none does.
    pub glow: Vec<u8>,
}

impl Picture {
    /// A magenta chequerboard, which nobody takes for art.
    pub(super) fn placeholder(width: usize, height: usize) -> Self {
        const SQUARE: usize = 16;
        let colour = |at: usize| match (at % width / SQUARE + at / width / SQUARE) % 2 {
            0 => [255, 0, 255, 255],
            _ => [24, 0, 24, 255],
        };
        Self { width, height, pixels: (0..width * height).map(colour).collect(), glow: Vec::new() }
    }

    pub(super) fn resampled(image: DynamicImage, (width, height): (u32, u32)) -> Self {
        let pixels = resample(image.into_rgba8(), width, height).pixels().map(|at| at.0).collect();
        Self { width: width as usize, height: height as usize, pixels, glow: Vec::new() }
    }

    pub(super) fn set_glow(&mut self, image: DynamicImage) {
        let (glow, size) = (image.into_luma8(), (self.width as u32, self.height as u32));
        let fits = glow.dimensions() == size;
        self.glow =
            if fits { glow } else { imageops::resize(&glow, size.0, size.1, FilterType::Triangle) }
                .into_raw();
    }

    /// The colour at (x, y) multiplied by its alpha, then the alpha, and its glow.
    pub(super) fn sample(&self, x: usize, y: usize) -> ([u8; 4], u8) {
        let at = y * self.width + x;
        (premultiplied(self.pixels[at]), self.glow.get(at).copied().unwrap_or(0))
    }
}

fn reader(bytes: &[u8]) -> anyhow::Result<ImageReader<Cursor<&[u8]>>> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.format().context("it is neither a PNG nor a JPEG picture")?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    reader.limits(limits);
    Ok(reader)
}

pub fn decode(bytes: &[u8]) -> anyhow::Result<DynamicImage> {
    reader(bytes)?.decode().map_err(explain)
}

/// Width and height, from the header alone.
pub fn decode_size(bytes: &[u8]) -> anyhow::Result<(u32, u32)> {
    reader(bytes)?.into_dimensions().map_err(explain)
}

fn explain(cause: ImageError) -> anyhow::Error {
    match cause {
        ImageError::Limits(_) => {
            anyhow::anyhow!("it is larger than the limit of {MAX_SIDE}x{MAX_SIDE} pixels")
        }
        _ => anyhow::anyhow!("it cannot be decoded: {cause}"),
    }
}

fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let scale = |channel: u8| (u32::from(channel) * u32::from(alpha) / 255) as u8;
    [scale(red), scale(green), scale(blue), alpha]
}

fn straight([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let scale = |channel: u8| (u32::from(channel) * 255 / u32::from(alpha.max(1))).min(255) as u8;
    [scale(red), scale(green), scale(blue), alpha]
}

fn resample(mut image: RgbaImage, width: u32, height: u32) -> RgbaImage {
    if image.dimensions() == (width, height) {
        return image;
    }
    // Enlarged pixel art stays crisp.
    let enlarges = image.width() <= width && image.height() <= height;
    let filter = if enlarges { FilterType::Nearest } else { FilterType::Triangle };
    // Premultiplied, so that the colour of clear pixels does not bleed into the edges.
    image.pixels_mut().for_each(|pixel| pixel.0 = premultiplied(pixel.0));
    let mut image = imageops::resize(&image, width, height, filter);
    image.pixels_mut().for_each(|pixel| pixel.0 = straight(pixel.0));
    image
}
