//! The middle of the view: the crosshair, and what the use key would do there.

use super::{Viewer, keys};
use crate::sim::{Usable, World};
use crate::ui::Crosshair;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{BONE, SOOT};
use crate::ui::rect::Rect;
use crate::ui::text::Style;

const ARM_LENGTH: f32 = 4.0;
/// From the centre to the middle of an arm, and to the circle.
const RADIUS: f32 = 5.0;
/// From the crosshair down to the prompt.
const PROMPT_DROP: f32 = 34.0;

/// Pale with a dark rim, so that it shows against anything.
pub fn draw_crosshair(canvas: &mut Canvas) {
    let (centre, line) = (canvas.view().centre(), canvas.hairline());
    let dot = Rect::around(centre, line, line);
    let arms = [-RADIUS, RADIUS].map(|offset| {
        let across = Rect::around(centre, ARM_LENGTH, line).moved(offset, 0.0);
        [across, Rect::around(centre, line, ARM_LENGTH).moved(0.0, offset)]
    });
    let thin_rim = (line * canvas.unit() / 2.0).ceil() / canvas.unit();
    for (rim, colour) in [(thin_rim, SOOT.faded(0.8)), (0.0, BONE[0])] {
        let pieces = match canvas.look().crosshair {
            Crosshair::Off => return,
            Crosshair::Dot => &[Rect::around(centre, 2.0 * line, 2.0 * line)][..],
            Crosshair::Cross => arms.as_flattened(),
            Crosshair::Circle => {
                let inner = dot.inset(rim - RADIUS, rim - RADIUS);
                canvas.ring(inner, inner.inset(-line - 2.0 * rim, -line - 2.0 * rim), |_| {
                    [colour; 2]
                });
                &[dot]
            }
        };
        for piece in pieces {
            canvas.fill(piece.inset(-rim, -rim), colour);
        }
    }
}

pub fn draw_use_prompt(canvas: &mut Canvas, world: &World, viewer: &Viewer, knows_doors: bool) {
    let action = |key| (canvas.texts().format(key, &[("key", &viewer.use_key)]), BONE);
    let (text, shade) = match world.usable(viewer.player) {
        Some(Usable::Switch(..)) => action("hud.press"),
        Some(Usable::Door(door)) if !knows_doors && !world.level().doors[door as usize].secret => {
            action("hud.open")
        }
        Some(Usable::Locked(Some(key))) => (
            canvas.texts().format("hud.needs", &[("symbol", &keys::symbol(key))]),
            keys::shade(key),
        ),
        _ => return,
    };
    let place = canvas.view().moved(0.0, PROMPT_DROP);
    canvas.text(&text, place, Style::FLOATING.centred().shaded(shade));
}
