//! Sounds in words, each with an arrow to where it came from.

use std::f32::consts::FRAC_PI_2;

use crate::ui::canvas::Canvas;
use crate::ui::colour::{GOLD, SOOT};
use crate::ui::rect::Rect;
use crate::ui::text::Style;

const SHOWN_SECONDS: f32 = 2.5;
const FADE_SECONDS: f32 = 0.5;
const HEIGHT: f32 = 18.0;
const MARGIN: f32 = 6.0;

pub struct CaptionLine<'a> {
    /// Such as `caption.door`.
    pub key: &'a str,
    /// Radians clockwise from straight ahead; `None` is at the player.
    pub bearing: Option<f32>,
    /// In seconds.
    pub age: f32,
}

/// They stack up from the bottom right of the view, clear of the weapon.
pub fn captions(canvas: &mut Canvas, captions: &[CaptionLine]) {
    canvas.for_reading(|canvas| {
        let mut column = canvas.view().inset(MARGIN, MARGIN);
        for caption in captions.iter().rev() {
            let opacity = ((SHOWN_SECONDS - caption.age) / FADE_SECONDS).clamp(0.0, 1.0);
            let (text, style) = (canvas.texts().get(caption.key), Style::BODY.faded(opacity));
            let width = canvas.text_width(text, style) + HEIGHT + MARGIN;
            let mut card = column.cut_bottom(HEIGHT).cut_right(width + 2.0);
            column.cut_bottom(2.0);
            canvas.fill(card, SOOT.faded(0.75 * opacity));
            let (centre, colour) = (card.cut_right(HEIGHT).centre(), GOLD[0].faded(opacity));
            match caption.bearing {
                Some(bearing) => canvas.arrow(centre, bearing - FRAC_PI_2, 13.0, colour),
                None => canvas.disc(Rect::around(centre, 6.0, 6.0), [colour; 2]),
            }
            card.cut_left(MARGIN);
            canvas.text(text, card, style);
        }
    });
}
