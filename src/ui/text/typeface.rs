//! Reads a font file and rasterises its glyphs. No other file names `rusttype`.

use std::sync::atomic::{AtomicU32, Ordering};

use owned_ttf_parser::{FaceMut, OwnedFace, RawFace, Tag};
use rusttype::{Font, GlyphId, IntoGlyphId, Scale, point};

/// In pixels. Only a broken font has larger glyphs.
const MAX_GLYPH: i32 = 1024;
/// Thickens the thin, smoothed strokes of a system font to suit our bold pixel faces.
const COVERAGE_GAMMA: f32 = 0.7;
/// What bold adds to a stroke, across and down, in ems.
const BOLDNESS: [f32; 2] = [0.045, 0.016];
/// Medium. A variable font starts at its default, which for Noto Sans CJK is a hairline.
const VARIABLE_WEIGHT: f32 = 500.0;

/// Cheap to clone.
#[derive(Clone)]
pub struct Typeface {
    id: u32,
    font: Font<'static>,
}

/// One glyph of one typeface at one size.
#[derive(Clone)]
pub struct Glyph {
    typeface: Typeface,
    index: u16,
    em_pixels: f32,
    is_bold: bool,
}

/// What the glyph cache hashes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    typeface: u32,
    index: u16,
    size: u32,
    is_bold: bool,
}

#[derive(Default)]
pub struct Bitmap {
    /// From the pen to the top left corner.
    pub offset: [i32; 2],
    pub size: [u32; 2],
    pub coverage: Vec<u8>,
}

impl Typeface {
    /// `index` picks a font of a collection.
    pub fn parse(bytes: &[u8], index: u32) -> Option<Self> {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        let Font::Ref(face) = Font::try_from_bytes_and_index(bytes, index)? else { return None };
        // rusttype takes these for granted, and panics where they are missing.
        let has_metrics = |id: GlyphId| {
            face.glyph_hor_advance(id.into()).and(face.glyph_hor_side_bearing(id.into())).is_some()
        };
        if is_cut_off(bytes, index)
            || face.ascender() <= face.descender()
            || !(0..face.number_of_glyphs()).map(GlyphId).all(has_metrics)
        {
            return None;
        }
        let mut face = OwnedFace::from_vec(bytes.to_vec(), index).ok()?;
        face.set_variation(Tag::from_bytes(b"wght"), VARIABLE_WEIGHT);
        let font = Font::Owned(face.into());
        Some(Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), font })
    }

    /// Whether a font file has an outline for a character, without copying the file.
    pub fn file_draws(bytes: &[u8], index: u32, character: char) -> bool {
        Font::try_from_bytes_and_index(bytes, index).is_some_and(|font| {
            index_of(&font, character).is_some_and(|glyph| {
                let scaled = font.glyph(GlyphId(glyph)).scaled(Scale::uniform(1.0));
                scaled.exact_bounding_box().is_some()
            })
        })
    }

    pub fn glyph(&self, character: char, em_pixels: f32) -> Option<Glyph> {
        let index = index_of(&self.font, character)?;
        Some(Glyph { index, ..self.missing_glyph(em_pixels) })
    }

    /// The box that stands for a character that no font has.
    pub fn missing_glyph(&self, em_pixels: f32) -> Glyph {
        Glyph { typeface: self.clone(), index: 0, em_pixels, is_bold: false }
    }
}

/// The parser passes over a table that ends beyond the file, and all glyphs would be blank.
fn is_cut_off(bytes: &[u8], index: u32) -> bool {
    let Ok(face) = RawFace::from_slice(bytes, index) else { return true };
    let has = |table| face.table(Tag::from_bytes(table)).is_some();
    let has_outlines = (has(b"glyf") && has(b"loca")) || has(b"CFF ") || has(b"CFF2");
    !(has(b"cmap") && has_outlines)
}

fn index_of(font: &Font, character: char) -> Option<u16> {
    let GlyphId(index) = character.into_glyph_id(font);
    (1..font.glyph_count()).contains(&usize::from(index)).then_some(index)
}

impl Glyph {
    pub fn key(&self) -> GlyphKey {
        let Self { ref typeface, index, em_pixels, is_bold } = *self;
        GlyphKey { typeface: typeface.id, index, size: em_pixels.to_bits(), is_bold }
    }

    /// With thicker strokes, where the size leaves room for them.
    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    /// How far the pen moves on, in pixels.
    pub fn advance(&self) -> f32 {
        self.scaled().h_metrics().advance_width
    }

    pub fn rasterise(&self) -> Bitmap {
        // At the origin: far from it, the rasteriser's floats lose their precision.
        let placed = self.scaled().positioned(point(0.0, 0.0));
        let fits = |low: i32, high: i32| -MAX_GLYPH < low && high < MAX_GLYPH;
        let Some(bounds) = placed
            .pixel_bounding_box()
            .filter(|bounds| fits(bounds.min.x, bounds.max.x) && fits(bounds.min.y, bounds.max.y))
        else {
            return Bitmap::default();
        };
        let [right, down] =
            BOLDNESS.map(|ems| if self.is_bold { (ems * self.em_pixels) as u32 } else { 0 });
        let [width, height] = [bounds.width() as u32 + right, bounds.height() as u32 + down];
        let mut coverage = vec![0; (width * height) as usize];
        placed.draw(|x, y, share| {
            let ink = (share.powf(COVERAGE_GAMMA) * 255.0).round() as u8;
            for row in y..=y + down {
                for texel in &mut coverage[(row * width + x) as usize..][..=right as usize] {
                    *texel = ink.max(*texel);
                }
            }
        });
        Bitmap { offset: [bounds.min.x, bounds.min.y], size: [width, height], coverage }
    }

    fn scaled(&self) -> rusttype::ScaledGlyph<'static> {
        let font = &self.typeface.font;
        // rusttype sizes a font by its ascent and descent; the em is what fonts have in common.
        let metrics = font.v_metrics_unscaled();
        let ems_high = (metrics.ascent - metrics.descent) / f32::from(font.units_per_em());
        font.glyph(GlyphId(self.index)).scaled(Scale::uniform(self.em_pixels * ems_high))
    }
}
