//! The middle of the view: the crosshair, and what the use key would do there.

use super::Viewer;
use crate::sim::{Player, Usable, World};
use crate::ui::Crosshair;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{BONE, SOOT};
use crate::ui::rect::Rect;
use crate::ui::text::Style;

const THICKNESS: f32 = 1.4;
const ARM_LENGTH: f32 = 5.0;
/// From the centre to the middle of an arm, and to the circle.
const RADIUS: f32 = 6.0;
/// For each unit of `Angle`.
const OPENING: f32 = 0.012;
/// From the crosshair down to the prompt.
const PROMPT_DROP: f32 = 34.0;

/// Pale with a dark rim, so that it shows against anything. It opens with the weapon's bloom.
pub fn draw_crosshair(canvas: &mut Canvas, player: &Player) {
    let radius = RADIUS + f32::from(player.hand.bloom) * OPENING;
    let (centre, line) =
        (canvas.view().centre(), (THICKNESS * canvas.unit()).round() / canvas.unit());
    let dot = Rect::around(centre, line, line);
    let arms = [-radius, radius].map(|offset| {
        let across = Rect::around(centre, ARM_LENGTH, line).moved(offset, 0.0);
        [across, Rect::around(centre, line, ARM_LENGTH).moved(0.0, offset)]
    });
    for (rim, colour) in [(canvas.hairline(), SOOT.faded(0.85)), (0.0, BONE[0])] {
        let pieces = match canvas.options().crosshair {
            Crosshair::Off => return,
            Crosshair::Dot => &[Rect::around(centre, 2.0 * line, 2.0 * line)][..],
            Crosshair::Cross => arms.as_flattened(),
            Crosshair::Circle => {
                let inner = dot.inset(rim - radius, rim - radius);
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
    let Some(use_key) = viewer.keys.map(|[use_key, _]| use_key) else { return };
    let action = |key| canvas.texts().format(key, &[("key", &use_key)]);
    let text = match world.usable(viewer.player) {
        Some(Usable::Switch(..)) => action("hud.press"),
        Some(Usable::Door(door)) if !knows_doors && !world.level().doors[door as usize].secret => {
            action("hud.open")
        }
        Some(Usable::Locked(Some(key))) => canvas.texts().named(&format!("locked.{}", key.name())),
        _ => return,
    };
    let width = canvas.text_width(&text, Style::BODY) + 12.0;
    let card = Rect::around(canvas.view().centre(), width, 18.0).moved(0.0, PROMPT_DROP);
    canvas.fill(card, SOOT.faded(0.75));
    canvas.text(&text, card, Style::BODY.centred());
}
