//! Draws flat shapes and text on a picture in memory.

use image::{Rgb, RgbImage};

use crate::ui::{FontKind, Fonts};

/// `0xRRGGBB`.
pub type Ink = u32;

pub const PAPER: Ink = 0x14161c;

#[derive(Clone, Copy)]
pub enum Marker {
    Square,
    Frame,
    Disc,
    Ring,
    Triangle,
    Diamond,
    Plus,
    Cross,
    /// Points right.
    Chevron,
    Hatching,
    Bar,
    Dots,
}

impl Marker {
    /// For a point from -1 to 1 on each axis.
    fn covers(self, x: f32, y: f32) -> bool {
        let (across, down) = (x.abs(), y.abs());
        match self {
            Self::Square => true,
            Self::Frame => across.max(down) > 0.7,
            Self::Disc => x.hypot(y) <= 1.0,
            Self::Ring => (0.7..=1.0).contains(&x.hypot(y)),
            Self::Triangle => across * 2.0 <= y + 1.0,
            Self::Diamond => across + down <= 1.0,
            Self::Plus => across.min(down) < 0.36,
            Self::Cross => (across - down).abs() < 0.4,
            Self::Chevron => (x + down - 0.5).abs() < 0.25,
            Self::Hatching => (x + y).rem_euclid(1.0) < 0.6,
            Self::Bar => down < 0.25,
            Self::Dots => down < 0.25 && !(0.25..0.6).contains(&across),
        }
    }
}

pub struct Pen<'a> {
    pub picture: RgbImage,
    fonts: &'a Fonts,
}

impl<'a> Pen<'a> {
    pub fn new(width: i32, height: i32, fonts: &'a Fonts) -> Self {
        Self { picture: RgbImage::from_pixel(width as u32, height as u32, rgb(PAPER)), fonts }
    }

    pub fn dot(&mut self, x: i32, y: i32, ink: Ink) {
        if let Some(pixel) = self.picture.get_pixel_mut_checked(x as u32, y as u32) {
            *pixel = rgb(ink);
        }
    }

    pub fn fill(&mut self, [left, top]: [i32; 2], [width, height]: [i32; 2], ink: Ink) {
        for y in top..top + height {
            (left..left + width).for_each(|x| self.dot(x, y, ink));
        }
    }

    pub fn marker(&mut self, marker: Marker, centre: [i32; 2], size: i32, ink: Ink) {
        self.turned_marker(marker, centre, size, [1.0, 0.0], ink);
    }

    /// With what would point right pointing to `[right, down]`, which has length 1.
    pub fn turned_marker(
        &mut self,
        marker: Marker,
        centre: [i32; 2],
        size: i32,
        [right, down]: [f32; 2],
        ink: Ink,
    ) {
        let covers = |x: f32, y: f32| marker.covers(x * right + y * down, y * right - x * down);
        let from_middle = |pixel: i32| (2 * pixel + 1 - size) as f32 / size as f32;
        for y in 0..size {
            for x in (0..size).filter(|&x| covers(from_middle(x), from_middle(y))) {
                self.dot(centre[0] - size / 2 + x, centre[1] - size / 2 + y, ink);
            }
        }
    }

    /// With `gaps` it is dotted.
    pub fn line(&mut self, from: [i32; 2], to: [i32; 2], width: i32, gaps: bool, ink: Ink) {
        let length = (to[0] - from[0]).abs().max((to[1] - from[1]).abs()).max(1);
        for step in (0..=length).step_by(if gaps { 3 * width as usize } else { 1 }) {
            let point = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * step / length);
            self.marker(Marker::Square, point, width, ink);
        }
    }

    pub fn text_width(&self, text: &str) -> i32 {
        text.chars()
            .map(|character| self.fonts.advance(character, FontKind::Text, 1.0).round() as i32)
            .sum()
    }

    /// From `left`, with the middle of its capitals at `middle`, as far as the picture goes.
    pub fn text(&mut self, text: &str, [mut left, middle]: [i32; 2], scale: i32, ink: Ink) {
        let baseline = middle + (FontKind::Text.capital_height() as i32 * scale + 1) / 2;
        for character in text.chars().take(self.picture.width() as usize) {
            let glyph = self.fonts.glyph(character, FontKind::Text, scale as f32);
            let bitmap = glyph.rasterise();
            let width = bitmap.size[0] as i32;
            for (index, _) in (0..).zip(&bitmap.coverage).filter(|(_, cover)| **cover > u8::MAX / 2)
            {
                self.dot(
                    left + bitmap.offset[0] + index % width,
                    baseline + bitmap.offset[1] + index / width,
                    ink,
                );
            }
            left += glyph.advance().round() as i32;
        }
    }

    pub fn centred_text(&mut self, text: &str, [x, y]: [i32; 2], ink: Ink) {
        self.text(text, [x - self.text_width(text) / 2, y], 1, ink);
    }
}

fn rgb(ink: Ink) -> Rgb<u8> {
    let [_, red, green, blue] = ink.to_be_bytes();
    Rgb([red, green, blue])
}

/// `from` at a `share` of 0, `to` at 1.
pub fn mix(from: Ink, to: Ink, share: f32) -> Ink {
    let (from, to) = (from.to_be_bytes(), to.to_be_bytes());
    Ink::from_be_bytes(
        [0, 1, 2, 3].map(|i| (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share) as u8),
    )
}

/// One below another.
pub fn stack(pictures: &[RgbImage]) -> RgbImage {
    let width = pictures.iter().map(RgbImage::width).max().unwrap_or(0);
    let mut sheet =
        RgbImage::from_pixel(width, pictures.iter().map(RgbImage::height).sum(), rgb(PAPER));
    let mut top = 0;
    for picture in pictures {
        image::imageops::replace(&mut sheet, picture, 0, top);
        top += i64::from(picture.height());
    }
    sheet
}
