//! The weapon in the player's hand.

use std::f32::consts::TAU;

use super::Viewer;
use crate::art::Art;
use crate::math::{Angle, TICKS_PER_SECOND};
use crate::rules::{Power, Weapon, WeaponId};
use crate::sim::{Player, WeaponAction, World};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{Colour, WHITE};
use crate::ui::frame::Fill;
use crate::ui::rect::Rect;

/// The pictures are made for a view this high, in their own pixels, as are the lengths below.
const VIEW_HEIGHT: f32 = 300.0;
/// A taller picture is shrunk to this. None is ever enlarged.
const PICTURE_HEIGHT: f32 = 220.0;
/// A narrow window shrinks the weapon so that at least this much of it shows.
const MIN_VIEW_WIDTH: f32 = 300.0;
const BOB: [f32; 2] = [11.0, 8.0];
const LOWERED: f32 = 170.0;
const DROP_TICKS_AFTER_DEATH: f32 = 20.0;
/// In cells a second.
const SPEED_OF_FULL_BOB: f32 = 5.0;
/// The opacity of a shrouded player.
const SHROUDED: f32 = 0.4;
/// Even in the dark the weapon can be made out.
const MIN_LIGHT: f32 = 0.25;

/// The swing of the weapon with the player's steps.
#[derive(Default)]
pub struct Sway {
    stride: Angle,
    /// In turns a tick.
    pace: f32,
    /// From 0 to 1; it eases, so that the weapon never jumps.
    strength: f32,
}

impl Sway {
    pub fn follow(&mut self, player: &Player) {
        self.pace = (player.stride - self.stride).radians() as f32 / TAU;
        self.stride = player.stride;
        let moved = player.body.position.ground.distance(player.body.previous.ground);
        let speed = moved.to_num::<f32>() * TICKS_PER_SECOND as f32;
        let steadiness = if player.hand.action == WeaponAction::Firing { 0.3 } else { 1.0 };
        self.strength += ((speed / SPEED_OF_FULL_BOB).min(1.0) * steadiness - self.strength) * 0.15;
    }

    /// Never upwards, where the cut edge of the arm would show.
    fn offset(&self, between: f32) -> [f32; 2] {
        let phase = self.stride.radians() as f32 + self.pace * TAU * between;
        [phase.sin() * BOB[0], phase.cos().powi(2) * BOB[1]].map(|length| length * self.strength)
    }
}

/// At rest and firing.
fn pictures(art: &Art, weapon: &Weapon) -> [String; 2] {
    let rest = art.first_present(weapon.looks().map(|name| format!("hand_{name}")));
    let firing = art.first_present([format!("{rest}_fire"), rest.clone()].into_iter());
    [rest, firing]
}

/// Those of the weapons that the players have, or can find.
pub fn weapon_pictures(art: &Art, world: &World) -> Vec<String> {
    let (rules, state) = (world.rules(), world.state());
    let dropped =
        state.monsters.iter().filter_map(|it| rules.find_item(rules[it.kind].drops.as_ref()?));
    let items = state.pickups.iter().map(|it| it.kind).chain(dropped);
    let lying: Vec<_> =
        items.filter_map(|item| rules.find_weapon(rules[item].weapon.as_ref()?)).collect();
    let is_wanted = |weapon: &WeaponId| {
        lying.contains(weapon) || state.players.iter().any(|it| it.inventory.has(*weapon))
    };
    let wanted = (0..rules.weapons.len() as u8).map(WeaponId).filter(is_wanted);
    wanted.flat_map(|weapon| pictures(art, &rules[weapon])).collect()
}

pub fn draw(canvas: &mut Canvas, world: &World, viewer: &Viewer, sway: &Sway) {
    let player = &world.state().players[viewer.player];
    let progress = player.hand.timer.fraction(viewer.between);
    let is_firing = player.hand.action == WeaponAction::Firing && player.is_alive();
    // Both are asked for, so that the first shot does not wait for its pictures to be decoded.
    let [rest, firing] = pictures(canvas.art(), &world.rules()[player.inventory.weapon])
        .map(|name| canvas.frames(&name));
    let frames = if is_firing { firing } else { rest };
    let sprite = &frames[((progress * frames.len() as f32) as usize).min(frames.len() - 1)];
    let lowered = match (player.died, player.hand.action) {
        (Some(died), _) => world.state().tick.saturating_sub(died) as f32 / DROP_TICKS_AFTER_DEATH,
        (_, WeaponAction::Lowering) => progress.powi(2),
        (_, WeaponAction::Raising) => (1.0 - progress).powi(2),
        _ => 0.0,
    };

    let [right, down] = sway.offset(viewer.between).map(|length| length * canvas.options().bob);
    let whole = sprite.picture.whole();
    let height = whole.height.min(PICTURE_HEIGHT);
    let shown_height = height - down - lowered * LOWERED;
    if shown_height <= 0.0 {
        return;
    }
    let view = canvas.view();
    let scale = (view.height / VIEW_HEIGHT).min(view.width / MIN_VIEW_WIDTH);
    let width = height * whole.width / whole.height;
    // What sinks behind the status bar is cut off.
    let part = Rect { height: whole.height * shown_height / height, ..whole };
    let place = Rect::new(right - width / 2.0, -shown_height, width, shown_height)
        .scaled(scale)
        .moved(view.centre()[0], view.bottom());
    let lit = [(Some(&sprite.picture), light_tint(viewer.light)), (sprite.glow.as_ref(), WHITE)];
    let opacity = if player.power_left(Power::Shroud) > 0 { SHROUDED } else { 1.0 };
    for (picture, tint) in lit {
        if let Some(picture) = picture {
            canvas.rectangle(place, [tint.faded(opacity); 4], Fill::Picture(picture.clone(), part));
        }
    }
}

/// A tint can only darken, so light brighter than white keeps just its hue.
fn light_tint(light: [f32; 3]) -> Colour {
    let brightest = light.into_iter().fold(1.0, f32::max);
    let [red, green, blue] =
        light.map(|channel| ((MIN_LIGHT + (1.0 - MIN_LIGHT) * channel / brightest) * 255.0) as u8);
    Colour([red, green, blue, u8::MAX])
}
