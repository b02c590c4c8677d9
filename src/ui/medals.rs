//! The medals: coins, each with a sign of its own.

use super::canvas::Canvas;
use super::colour::{BLOOD, Colour, GOLD, SLATE, SOOT};
use super::rect::Rect;
use crate::session::{Medal, Medals};

const ENGRAVING: Colour = Colour::hex(0x4a2004);

/// All five side by side, in a place five times as wide as it is high.
pub fn draw_row(canvas: &mut Canvas, earned: Medals, mut place: Rect) {
    for medal in Medal::ALL {
        let own = place.cut_left(place.height);
        draw(canvas, medal, earned.has(medal), own.inset(1.5, 1.5));
    }
}

/// One that is not earned is a dark hollow, so that its sign still tells what there is to win.
pub fn draw(canvas: &mut Canvas, medal: Medal, is_earned: bool, place: Rect) {
    let (rim, face, ink) = if is_earned {
        (BLOOD[1], GOLD, ENGRAVING)
    } else {
        (SOOT, [SOOT.mixed(SLATE[1], 0.35); 2], SLATE[0])
    };
    canvas.disc(place, [rim; 2]);
    canvas.disc(place.inset(place.width / 14.0, place.height / 14.0), face);
    let ([x, y], unit) = (place.centre(), place.width / 16.0);
    for stroke in strokes(medal) {
        let ends = [0, 2].map(|end| [x + stroke[end] * unit, y + stroke[end + 1] * unit]);
        canvas.line(ends, [-0.9 * unit, 0.9 * unit], ink);
    }
}

/// From and to, in sixteenths of the coin from its middle.
fn strokes(medal: Medal) -> &'static [[f32; 4]] {
    match medal {
        // Crossed blades.
        Medal::Kills => &[[-3.5, -3.5, 3.5, 3.5], [3.5, -3.5, -3.5, 3.5]],
        Medal::Items => &[[-4.0, 0.0, 4.0, 0.0], [0.0, -4.0, 0.0, 4.0]],
        // A question mark.
        Medal::Secrets => &[
            [-2.8, -3.8, 2.2, -3.8],
            [2.2, -4.2, 2.2, -0.6],
            [2.6, -0.8, -0.9, -0.3],
            [-0.2, -0.6, -0.2, 1.8],
            [-0.2, 3.0, -0.2, 4.8],
        ],
        // The hands of a clock.
        Medal::Par => &[[0.0, 0.9, 0.0, -5.0], [0.0, 0.0, 3.6, 2.0]],
        Medal::PistolStart => {
            &[[-4.0, -2.4, 4.8, -2.4], [-4.0, -1.4, 2.0, -1.4], [-2.2, -2.0, -3.2, 4.0]]
        }
    }
}
