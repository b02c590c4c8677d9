//! A plain picture: decoding, resampling, and the stand-in for one that is missing.

use std::io::Cursor;

use anyhow::Context;
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbaImage};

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
        let pixels = bytemuck::cast_slice(&resample(image.into_rgba8(), width, height)).to_vec();
        Self { width: width as usize, height: height as usize, pixels, glow: Vec::new() }
    }

    pub(super) fn set_glow(&mut self, image: DynamicImage) {
        let glow = match image {
            // Converting it would be a third of the time that a level takes to load.
            DynamicImage::ImageLuma8(grey) => grey,
            other => {
                let mask = other.into_luma_alpha8();
                image::GrayImage::from_fn(mask.width(), mask.height(), |x, y| {
                    let [grey, alpha] = mask.get_pixel(x, y).0.map(u32::from);
                    [(grey * alpha / 255) as u8].into()
                })
            }
        };
        let size = (self.width as u32, self.height as u32);
        let fits = glow.dimensions() == size;
        self.glow =
            if fits { glow } else { imageops::resize(&glow, size.0, size.1, FilterType::Triangle) }
                .into_raw();
    }

    /// For a wall or a floor, which nothing shows through: its holes take its own mean colour.
    pub(super) fn filled(mut self) -> Self {
        let sum = |channel: usize| {
            self.pixels.iter().map(|&pixel| u64::from(premultiplied(pixel)[channel])).sum::<u64>()
        };
        if self.pixels.iter().all(|pixel| pixel[3] == u8::MAX) {
            return self;
        }
        let mean = [0, 1, 2].map(|channel| sum(channel) * 255 / sum(3).max(1));
        for pixel in &mut self.pixels {
            let (own, hole) = (premultiplied(*pixel), u64::from(u8::MAX - pixel[3]));
            let [red, green, blue] = [0, 1, 2]
                .map(|channel| own[channel].saturating_add((mean[channel] * hole / 255) as u8));
            *pixel = [red, green, blue, u8::MAX];
        }
        self
    }

    /// So many pixels further right and up from the middle of its bottom edge. What would lie under
    /// that edge is cut off.
    pub(super) fn moved(self, [right, up]: [i32; 2]) -> Self {
        let (width, height) = (
            self.width + 2 * right.unsigned_abs() as usize,
            (self.height as i32 + up).max(1) as usize,
        );
        let source = |at: usize| {
            let (x, y) = ((at % width).checked_sub(2 * right.max(0) as usize)?, at / width);
            (x < self.width && y < self.height).then_some(y * self.width + x)
        };
        let pixels =
            (0..width * height).map(|at| source(at).map_or([0; 4], |at| self.pixels[at])).collect();
        let glow = (0..width * height)
            .take_while(|_| !self.glow.is_empty())
            .map(|at| source(at).map_or(0, |at| self.glow[at]));
        Self { width, height, pixels, glow: glow.collect() }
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

/// The way up that a camera has noted.
pub fn decode(bytes: &[u8]) -> anyhow::Result<DynamicImage> {
    let mut decoder = reader(bytes)?.into_decoder().map_err(explain)?;
    let orientation = decoder.orientation().map_err(explain)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// Width and height that way up, from the header alone.
pub fn decode_size(bytes: &[u8]) -> anyhow::Result<(u32, u32)> {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let mut decoder = reader(bytes)?.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    let lies_on_its_side = matches!(
        decoder.orientation().map_err(explain)?,
        Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH
    );
    Ok(if lies_on_its_side { (height, width) } else { (width, height) })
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
