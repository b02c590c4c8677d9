//! Effects made of flying specks: sparks and the motes of a teleport.

use super::super::model::{Fragment, random};
use super::super::ramp::Ramp;
use super::super::relief::Point2;
use super::super::relief::math::{gaussian, length, saturate};
use super::{EffectPoint, burning};

const RIFT: Ramp = Ramp([0x14063c, 0x4c1cb0, 0x8c58f8, 0xa8dcff, 0xffffff]);

/// The distance to speck number `speck`, which is thrown from the centre, slows and falls.
/// It is drawn out into a streak of the last `trail` of its flight.
fn from_speck(at: EffectPoint, speck: i32, trail: f32, gravity: f32) -> f32 {
    let chance = random(speck + 40);
    let speed = (0.62 + 0.24 * chance.z) / length(chance.x, chance.y);
    let place = |time: f32| {
        let flown = speed * (1.0 - (1.0 - time).powi(2));
        (chance.x * flown, chance.y * flown + gravity * time * (0.8 - time))
    };
    let (head, tail) = (place(at.time), place((at.time - trail).max(0.0)));
    let (streak, offset) = ((tail.0 - head.0, tail.1 - head.1), (at.x - head.0, at.y - head.1));
    let along =
        saturate((offset.0 * streak.0 + offset.1 * streak.1) / length(streak.0, streak.1).powi(2));
    length(offset.0 - streak.0 * along, offset.1 - streak.1 * along)
}

pub fn sparks(at: EffectPoint, ramp: Ramp, count: i32) -> Option<Fragment> {
    let nearest =
        (0..count).map(|speck| from_speck(at, speck, 0.14, 0.35)).fold(f32::MAX, f32::min);
    let streak = if nearest < 0.62 * at.pixel { 1.1 - 0.7 * at.time } else { 0.0 };
    burning(ramp, streak.max(1.7 - 4.0 * at.time - 4.0 * at.radius()))
}

/// A pillar of light that thins to a thread, inside spreading hoops and rising motes.
pub fn teleport(at: EffectPoint) -> Option<Fragment> {
    let fading = 1.0 - at.time;
    let threads = Point2::free(at.x * 32.0, at.y * 32.0 - 50.0 * at.time).streaks(1.6, 22.0, 2);
    let girth = 0.42 * fading.powf(1.6) * saturate(at.time * 5.0 + 0.3);
    let pillar = 1.35 - 1.1 * length(at.x / girth, at.y / 0.76)
        + 0.25 * threads * saturate(at.x.abs() / girth);
    let hoop = |level: f32| {
        let radius = (0.3 + 0.55 * at.time.sqrt()) * (1.0 - 0.3 * level.abs());
        let distance = length(at.x, (at.y - level * (0.15 + 0.6 * at.time)) * 4.5) - radius;
        gaussian(distance, 0.02 + 0.05 * fading) * (0.25 + 0.9 * fading + 0.4 * at.time * threads)
    };
    let mote = |mote: i32| {
        let home = random(mote + 90);
        let (x, y) = (at.x - 0.55 * home.x, at.y - 0.55 * home.y - 0.3 * at.time);
        let size = 0.2 * gaussian(at.time - 0.6 - 0.3 * home.z, 0.35);
        if x.abs().sqrt() + y.abs().sqrt() < size * 1.4 { 0.9 } else { 0.0 }
    };
    let glints = [-1.0, 0.0, 1.0].map(hoop).into_iter().chain((0..22).map(mote));
    burning(RIFT, glints.fold(pillar, f32::max))
}
