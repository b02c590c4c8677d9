//! Blood and acid. Each is a field of thickness, lit by its slope so that it looks wet.

use super::super::model::{Fragment, random};
use super::super::ramp::{BLOOD, Ramp};
use super::super::relief::Point2;
use super::super::relief::math::{length, mix, saturate, wave};
use super::EffectPoint;

const BILE: Ramp = Ramp([0x0c1804, 0x34600c, 0x7cb010, 0xccec30, 0xfcffc0]);

/// The greater of two thicknesses, with a fillet about `width` wide between them.
fn merged(first: f32, second: f32, width: f32) -> f32 {
    first.max(second) + (width - (first - second).abs()).max(0.0).powi(2) / (4.0 * width)
}

/// A torn sheet, flung out in curved jets that thin and end as falling drops.
fn splash(at: EffectPoint, jets: i32) -> f32 {
    let flown = 0.3 + 0.7 * (1.0 - (1.0 - at.time).powf(2.6));
    let torn = Point2::free(at.x * 32.0, at.y * 32.0).warped(1.1, 12.0, 3);
    // Undoing the fall, which is greater at the sides, bends each jet into an arc.
    let fall = (0.12 + 0.5 * at.time * at.time) * (0.42 + 0.8 * at.x * at.x);
    let (x, y) = (torn.x / 32.0, torn.y / 32.0 + fall);
    let jet = |jet: i32| {
        let chance = random(jet + 60);
        // The golden angle spreads them evenly but in no order. The later ones are small.
        let (turn, size) = (0.382 * jet as f32 + 0.03 * chance.x, 1.0 - jet as f32 / jets as f32);
        let heading = (wave(turn + 0.25), wave(turn));
        let (along, aside) = (x * heading.0 + y * heading.1, y * heading.0 - x * heading.1);
        let head = flown * (0.6 + 0.17 * chance.y + 0.2 * heading.1);
        let tail = head * saturate(1.5 * at.time + 0.3 - 0.95 * size).min(0.72);
        let share = saturate((along - tail) / (head - tail));
        let drop = (0.042 + 0.042 * size) * (1.0 - 0.3 * at.time);
        let root = (0.2 * size - 0.3 * at.time).max(0.0);
        let radius = root * (1.0 - share).powi(2) + drop * (0.2 + 0.8 * share.powi(3));
        radius - length(along - mix(tail, head, share), aside)
    };
    let holes = Point2::free(x * 32.0 / flown, y * 32.0 / flown).noise(9.0, 1);
    let sheet = (0.44 * flown - length(x, y - 0.06)).min(0.2 - 0.55 * at.time) + 0.2 * holes;
    (0..jets).map(jet).fold(sheet - 0.1 * at.time, |all, jet| merged(all, jet, 0.05))
}

/// The brightness of a liquid, where there is any. Its edge rounds off over `bevel`.
fn wet(at: EffectPoint, bevel: f32, thickness: impl Fn(EffectPoint) -> f32) -> Option<f32> {
    let here = thickness(at);
    (here > 0.0).then(|| {
        let towards_light = thickness(EffectPoint { x: at.x - at.pixel, y: at.y + at.pixel, ..at });
        let (slope, inside) = ((here - towards_light) / at.pixel, saturate(here / bevel));
        let glint = if slope > 1.0 && (0.25..0.6).contains(&inside) { 0.26 } else { 0.0 };
        0.5 + 0.17 * slope.clamp(-1.4, 1.4) * (1.0 - 0.7 * inside) + 0.1 * inside + glint
    })
}

pub fn blood(at: EffectPoint) -> Option<Fragment> {
    let brightness = wet(at, 0.08, |at| splash(at, 17))?;
    Some(Fragment::new(
        BLOOD,
        brightness + 0.12 - 0.14 * at.time - 0.5 * saturate(0.4 - at.radius()),
    ))
}

fn glowing_bile(brightness: f32) -> Fragment {
    let mut fragment = Fragment::new(BILE, brightness);
    fragment.glows = true;
    fragment
}

/// A wobbling glob that sheds drops, with bubbles in it.
pub fn acid(at: EffectPoint) -> Option<Fragment> {
    let glob = |at: EffectPoint| {
        let wobble =
            0.05 * wave(3.0 * at.bearing() + at.time) + 0.04 * wave(2.0 * at.bearing() - at.time);
        let drop = |drop: i32| {
            let (heading, age) =
                (at.turned(0.382 * drop as f32), (at.time + 0.29 * drop as f32).fract());
            0.17 * (1.0 - age * age) - length(heading.x - 0.36 - 0.52 * age, heading.y)
        };
        (0..6).map(drop).fold(0.46 + wobble - at.radius(), |all, drop| merged(all, drop, 0.12))
    };
    let bubble = |bubble: i32| {
        let (home, age) = (random(bubble + 9) * 0.28, (at.time + 0.25 * bubble as f32).fract());
        (length(at.x - home.x, at.y - home.y) - 0.04 - 0.08 * age).abs() < 0.6 * at.pixel
    };
    let froth = if (0..4).any(bubble) { 0.2 } else { 0.0 };
    wet(at, 0.3, glob).map(|brightness| glowing_bile(1.25 * brightness - 0.1 + froth))
}

pub fn acid_burst(at: EffectPoint) -> Option<Fragment> {
    let brightness = wet(at, 0.08, |at| splash(at, 22))?;
    Some(glowing_bile(brightness + 0.18 - 0.3 * at.time))
}
