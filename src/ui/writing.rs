//! Writes text on a canvas, always within the place that it is given.

use super::canvas::Canvas;
use super::colour::{ASH, BLOOD, GOLD, Gradient, SOOT, WHITE};
use super::frame::Draw;
use super::rect::{Point, Rect};
use super::text::{Edge, Style, layout};
use crate::system::cut;

/// Text that is too wide shrinks to this share of its size before it is cut short.
const MIN_SHARE: f32 = 0.6;
/// Sizes come in steps of this many window pixels, so that the glyph cache meets few of them.
const SIZE_STEP: f32 = 0.25;
/// From this many window pixels to a typeface's pixel, rounding down costs little and is crisp.
const WHOLE_SIZES_FROM: f32 = 4.0;
/// In characters: more than any window has room for. Measuring more would only cost frames.
const MAX_LINE_LENGTH: usize = 1000;
const PULSE_RADIANS_PER_SECOND: f32 = 4.0;
const AROUND: [Point; 8] =
    [[-1., -1.], [0., -1.], [1., -1.], [-1., 0.], [1., 0.], [-1., 1.], [0., 1.], [1., 1.]];

impl Canvas<'_> {
    /// One line, in the middle of the place's height. Too long a line shrinks, then is cut short.
    pub fn text(&mut self, text: &str, place: Rect, style: Style) {
        let text = cut(text, MAX_LINE_LENGTH);
        let room = place.width * self.unit();
        let mut scale = self.text_scale(style);
        let wanted = self.pixel_width(text, style, scale);
        #[cfg(test)]
        self.written.push((text.to_owned(), wanted <= room));
        if wanted > room {
            let fitting = scale * (room / wanted).max(MIN_SHARE);
            scale = ((fitting / SIZE_STEP).floor() * SIZE_STEP).max(scale.min(1.0));
        }
        let fonts = self.fonts();
        let text =
            layout::shorten(text, room, |character| fonts.advance(character, style.face, scale));
        let slack = room - self.pixel_width(&text, style, scale);
        let left = place.x * self.unit() + slack * style.align;
        let baseline = place.centre()[1] * self.unit() + style.face.capital_height() * scale / 2.0;
        let origin = [left.round(), baseline.round()];

        let glyphs: Vec<_> =
            text.chars().map(|character| fonts.glyph(character, style.face, scale)).collect();
        let step = self.hairline() * self.unit();
        for ([right, down], shade) in layers(style) {
            let mut pen = origin[0] + right * step;
            for glyph in &glyphs {
                let origin = [pen.round(), (origin[1] + down * step).round()];
                self.list.push(Draw::Glyph { glyph: glyph.clone(), origin, shade });
                pen += glyph.advance();
            }
        }
    }

    /// Writes lines from the top of a place, and cuts them off it.
    pub fn lines(&mut self, lines: &[&str], place: &mut Rect, style: Style) {
        for line in lines {
            self.text(line, place.cut_top(style.line_height()), style);
        }
    }

    /// A screen's title with a rule under it, at the top of a place.
    pub fn heading(&mut self, title: &str, mut place: Rect) {
        self.text(title, place.cut_top(36.0), Style::HEADING);
        let width = (self.text_width(title, Style::HEADING) + 160.0).min(place.width);
        self.band(
            Rect::around([place.centre()[0], place.y + 1.5], width, self.hairline()),
            BLOOD[0],
        );
    }

    /// A gently pulsing line that says what to press.
    pub fn prompt(&mut self, text: &str, place: Rect, seconds: f32) {
        let pulse = 0.5 + 0.5 * (seconds * PULSE_RADIANS_PER_SECOND).cos();
        let shade = [0, 1].map(|end| ASH[end].mixed(GOLD[end], pulse));
        self.text(text, place, Style::FLOATING.centred().shaded(shade));
    }

    /// In layout units.
    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        (self.pixel_width(text, style, self.text_scale(style)) / self.unit()).ceil() + 1.0
    }

    pub fn wrap<'t>(&self, text: &'t str, width: f32, style: Style) -> Vec<&'t str> {
        let scale = self.text_scale(style);
        let advance = |character| self.fonts().advance(character, style.face, scale);
        layout::wrap(text, width * self.unit(), advance)
    }

    /// Window pixels to one pixel of the typeface.
    fn text_scale(&self, style: Style) -> f32 {
        let scale = style.size * self.unit();
        if scale < WHOLE_SIZES_FROM { scale } else { scale.floor() }
    }

    fn pixel_width(&self, text: &str, style: Style, scale: f32) -> f32 {
        cut(text, MAX_LINE_LENGTH)
            .chars()
            .map(|character| self.fonts().advance(character, style.face, scale))
            .sum()
    }
}

/// The copies of a line that make up its look, back to front: offset in hairlines, and shade.
fn layers(style: Style) -> Vec<(Point, Gradient)> {
    // The dark copies overlap, so they fade sooner, or they would outlast the letters.
    let dark = [SOOT.faded(style.opacity.powi(3)); 2];
    let shade = style.shade.map(|colour| colour.faded(style.opacity));
    let outline = AROUND.map(|offset| (offset, dark));
    let mut layers = match style.edge {
        Edge::Shadow => vec![([1.0, 1.0], dark)],
        Edge::Outline => outline.to_vec(),
        Edge::Embossed => {
            let rim = style.shade.map(|colour| colour.mixed(WHITE, 0.5).faded(style.opacity));
            let lit = [([2.0, 2.0], dark), ([0.0, -1.5], dark), ([0.0, -0.5], rim)];
            [&outline[..], &lit].concat()
        }
    };
    layers.push(([0.0, 0.0], shade));
    layers
}
