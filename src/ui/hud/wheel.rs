//! The weapon wheel: the weapons that are held, in a ring, for choosing with a stick.

use std::f32::consts::{FRAC_PI_2, TAU};

use crate::rules::WeaponId;
use crate::sim::{Player, World};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, BLOOD, BONE, GOLD, SOOT, WHITE};
use crate::ui::rect::{Rect, towards};
use crate::ui::text::Style;

/// As shares of the view's shorter side.
const RADII: [f32; 2] = [0.2, 0.44];
/// Between two slices, in radians.
const GAP: f32 = 0.03;
const PIECES: u8 = 8;

/// The weapon whose slice lies in a direction: to the right, and down.
pub fn weapon_towards(player: &Player, [right, down]: [f32; 2]) -> Option<WeaponId> {
    let count = player.inventory.weapons().count();
    let turns = (down.atan2(right) + FRAC_PI_2).rem_euclid(TAU) / TAU;
    player.inventory.weapons().nth((turns * count as f32).round() as usize % count)
}

/// The first weapon is at the top, and the others follow clockwise.
pub fn draw(canvas: &mut Canvas, world: &World, player: &Player, chosen: WeaponId) {
    let (rules, inventory, view) = (world.rules(), &player.inventory, canvas.view());
    let (centre, slice) = (view.centre(), TAU / inventory.weapons().count() as f32);
    let radii = RADII.map(|share| share * view.width.min(view.height));
    for (place, weapon) in inventory.weapons().enumerate() {
        let middle = place as f32 * slice - FRAC_PI_2;
        let colours = if weapon == chosen {
            [BLOOD[1].faded(0.85), BLOOD[0].faded(0.85)]
        } else {
            [SOOT.faded(0.8); 2]
        };
        let edge = |piece: u8| {
            let angle = middle + (slice - GAP) * (f32::from(piece) / f32::from(PIECES) - 0.5);
            radii.map(|radius| towards(centre, angle, radius))
        };
        for piece in 0..PIECES {
            let ([inner, outer], [next_inner, next_outer]) = (edge(piece), edge(piece + 1));
            canvas.quad(
                [inner, next_inner, outer, next_outer],
                [colours[0], colours[0], colours[1], colours[1]],
            );
        }

        let (name, radius) = (&rules[weapon].name, radii[0].midpoint(radii[1]));
        let width = (0.8 * slice * radius).min(radii[1] - radii[0]);
        let mut card = Rect::around(towards(centre, middle, radius), width, 0.8 * width);
        let is_loaded = inventory.can_fire(weapon, rules);
        if let Some(ammo) = inventory.ammo_for(weapon, rules) {
            let style = Style::BODY.centred().shaded(if is_loaded { GOLD } else { ASH });
            canvas.text(&ammo.to_string(), card.cut_bottom(12.0), style);
        }
        // A weapon that never lies about is shown as it is held.
        let item = rules.items.iter().find(|item| item.weapon.as_ref() == Some(name));
        let lying = item.into_iter().flat_map(|item| item.looks()).map(|name| name.to_string());
        let held = rules[weapon].looks().map(|name| format!("hand_{name}"));
        let icon = canvas.sprite(&canvas.art().first_present(lying.chain(held)));
        canvas.picture(
            &icon,
            card.fit(icon.size()),
            WHITE.faded(if is_loaded { 1.0 } else { 0.35 }),
        );
    }
    let name = canvas.texts().named(&format!("weapon.{}", rules[chosen].name));
    canvas.text(
        &name,
        Rect::around(centre, 2.0 * radii[0], 16.0),
        Style::FLOATING.centred().shaded(BONE),
    );
}
