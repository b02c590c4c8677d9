//! Spells: the hex, the seeker, and the raising of the dead.

use super::super::model::{Camera, Fragment, Material, Model, random};
use super::super::picture::Picture;
use super::super::ramp::Ramp;
use super::super::relief::Point2;
use super::super::relief::math::{gaussian, length, saturate, smoothstep, wave};
use super::super::relief::shape::polygon;
use super::super::skull::skull;
use super::{EffectPoint, burning, clouds, hottest};

const WITCHLIGHT: Ramp = Ramp([0x142004, 0x3c700c, 0x9cb818, 0xf4d848, 0xfffcd8]);
const VIOLET: Ramp = Ramp([0x1c0434, 0x5c14a4, 0xac3cec, 0xeca0ff, 0xfff8ff]);

/// The heat of a triangle in a ring of beads, about 0.8 in radius. Its lines are `width` thick.
fn sigil(at: EffectPoint, turn: f32, width: f32) -> f32 {
    const SCALE: f32 = 64.0;
    let turned = at.turned(turn);
    let triangle = polygon(0, 0, 0.36 * SCALE, 3)(Point2::free(turned.x * SCALE, turned.y * SCALE));
    let from_bead = ((at.bearing() + turn) * 9.0).rem_euclid(1.0) - 0.5;
    let bead = length(0.5 * from_bead, at.radius() - 0.74) - 0.05;
    gaussian((triangle / SCALE).abs().min((at.radius() - 0.74).abs()).min(bead.max(0.0)), width)
}

pub fn hex_bolt(at: EffectPoint) -> Option<Fragment> {
    let flames = at.streaming(0.1).streaks(4.0, 18.0, 12);
    let core = 1.45 - 3.1 * at.radius() + 0.15 * flames;
    let aura = 0.62 * gaussian(at.radius() - 0.74, 0.13) * (0.7 + 0.5 * flames);
    burning(WITCHLIGHT, core.max(aura).max(0.9 * sigil(at, at.time / 3.0, 0.05)))
}

/// The sigil spreads and burns away.
pub fn hex_burst(at: EffectPoint) -> Option<Fragment> {
    let eaten = Point2::free(at.x * 32.0, at.y * 32.0).fractal(9.0, 13);
    let lines = sigil(at.zoomed(0.55 + 0.5 * at.time.sqrt()), 0.15 * at.time, 0.045);
    let heat = lines * saturate(1.7 - 1.5 * at.time + at.time * eaten);
    hottest([burning(WITCHLIGHT, heat), clouds::burst(at.zoomed(0.62), WITCHLIGHT)])
}

/// A screaming skull at the head of a comet, from every side.
pub fn seeker() -> Vec<Picture> {
    const FRAMES: i32 = 4;
    const ANGLES: i32 = 8;
    let picture = |index: i32| {
        let (frame, angle) = (index / ANGLES, index % ANGLES);
        let camera = Camera::orthographic(45.0 * angle as f32, 4.0).zoomed(2.1);
        let buffer = camera.shoot(&comet(frame as f32 / FRAMES as f32), 104, 80, (52.0, 40.0));
        buffer.into_picture(format!("sprites/seeker_{frame}_a{angle}"))
    };
    (0..FRAMES * ANGLES).map(picture).collect()
}

/// Flies towards +z.
fn comet(phase: f32) -> Model {
    let bone = Material::new(VIOLET, 1.05).shiny(0.3, 12);
    let mut model = Model::default();
    skull(&mut model, bone, Material::new(VIOLET, 0.02).glowing(), 1.6 + 0.8 * wave(phase));
    model.mirrored(|model| _ = model.ball((2, 0.3, 3), 0.7, bone.toned(1.2).glowing()));
    for (across, lag) in [(-3.4, 0.0), (3.4, 0.4)] {
        model.fire((across, -0.5, -7), 5.4, VIOLET, phase + lag);
    }
    for puff in 0..5 {
        let behind = puff as f32 + phase;
        let place = (wave(0.3 * behind), 0.8 * wave(0.4 * behind), -8.0 - 2.8 * behind);
        model.flash(place, 6.4 - 1.05 * behind, VIOLET, behind);
    }
    model
}

/// The skull's face hangs for a moment in the fire.
pub fn seeker_burst(at: EffectPoint) -> Option<Fragment> {
    let face = Point2::free(at.x * 32.0, at.y * 32.0).warped(0.5 + 2.0 * at.time, 9.0, 15);
    let [x, y] = [face.x.abs(), face.y].map(|place| place / (20.0 + 26.0 * at.time));
    let eyes = length(x - 0.2, 1.5 * (y - 0.5 * x - 0.02)) - 0.13;
    let hollow = eyes.min(length(1.7 * x, y + 0.24) - 0.17);
    let fire = clouds::burst(at, VIOLET)?;
    let shade = if at.time > 0.15 { saturate(0.45 + 9.0 * hollow) } else { 1.0 };
    burning(VIOLET, (fire.brightness + 0.1) * shade)
}

/// A column of light that climbs out of a sigil on the floor.
pub fn raise(at: EffectPoint) -> Option<Fragment> {
    const FLOOR: f32 = -0.8;
    let strength = smoothstep(at.time * 4.0 + 0.3) * smoothstep((1.08 - at.time) * 2.6);
    let (height, top) = (at.y - FLOOR, (0.4 + 3.2 * at.time).min(1.7));
    let threads = Point2::free(at.x * 32.0, at.y * 32.0 - 70.0 * at.time).streaks(1.5, 30.0, 14);
    let girth = 0.36 * (0.35 + 0.65 * strength);
    let foot = height + 0.25 * (girth * girth - at.x * at.x).max(0.0).sqrt();
    // Threads with gaps between them, through which the body is seen to rise.
    let column = (0.42 + 0.75 * threads + 0.6 * gaussian(foot, 0.22))
        * smoothstep((girth - at.x.abs()) * 14.0)
        * smoothstep((top - height) * 1.8)
        * saturate(foot * 30.0);
    let flat = EffectPoint { y: height * 4.0, ..at }.zoomed(0.8);
    let helix = |lead: f32| {
        let turn = 1.1 * height - 1.5 * at.time + lead;
        let near = 0.65 + 0.4 * wave(turn + 0.25);
        gaussian(at.x - (0.46 - 0.1 * height) * wave(turn), 0.045)
            * near
            * saturate(6.0 * height.min(top - height))
    };
    let mote = |mote: i32| {
        let home = random(mote + 130);
        let risen = (0.5 + 0.5 * home.y + 0.7 * at.time).fract();
        let (x, y) = (at.x - 0.6 * home.x, height - 1.6 * risen);
        if 2.0 * x.abs() + y.abs() < 0.06 * (1.2 - risen) { 1.0 } else { 0.0 }
    };
    let lines = column.max(sigil(flat, 0.3 * at.time, 0.07)).max(helix(0.0)).max(helix(0.5));
    burning(WITCHLIGHT, (0..16).map(mote).fold(lines * (0.35 + 0.7 * strength), f32::max))
}
