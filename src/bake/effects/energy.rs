//! What the ion rifle and the nova throw, and sparks off a shield.

use super::super::model::{Fragment, random};
use super::super::ramp::{BLUE, CYAN, FIRE, Ramp};
use super::super::relief::math::{gaussian, length, saturate, smoothstep};
use super::{EffectPoint, burning, clouds, hottest, sprays};

const STARLIGHT: Ramp = Ramp([0x04240c, 0x14801c, 0x68d420, 0xf0e850, 0xffffec]);

/// The heat of a star with four thin points that reach this far.
fn star(at: EffectPoint, reach: f32) -> f32 {
    2.0 - 1.8 * ((at.x / reach).abs().powf(0.6) + (at.y / reach).abs().powf(0.6))
}

/// A spinning star in a broken hoop.
pub fn ion_bolt(at: EffectPoint) -> Option<Fragment> {
    let core = 1.6 - 2.9 * at.radius() + 0.12 * at.streaming(0.0).streaks(4.0, 16.0, 7);
    let dashes = (3.0 * at.bearing() + at.time).fract();
    let hoop = gaussian(at.radius() - 0.62, 0.03 + 0.06 * dashes) * 1.05 * dashes.sqrt();
    burning(CYAN, core.max(hoop).max(star(at.turned(at.time / 4.0), 0.98)))
}

pub fn ion_burst(at: EffectPoint) -> Option<Fragment> {
    let (fading, rays) = (1.0 - at.time, at.streaming(0.0).streaks(3.0, 40.0, 8));
    let hoop = |radius: f32| {
        gaussian(at.radius() - radius, 0.02 + 0.09 * fading) * (0.2 + fading + 0.5 * at.time * rays)
    };
    let front = 0.15 + 0.7 * at.time.sqrt();
    let core = 1.9 - 2.6 * at.time - at.radius() * (2.8 - 0.9 * rays);
    let heat = core.max(hoop(front)).max(0.7 * hoop(0.55 * front)).max(star(at, fading));
    hottest([burning(CYAN, heat), sprays::sparks(at, CYAN, 9)])
}

/// A boiling sun with a corona, in two hoops that turn.
pub fn nova_orb(at: EffectPoint) -> Option<Fragment> {
    const RADIUS: f32 = 0.47;
    let radius = at.radius();
    let boil = at.streaming(0.3).fractal(9.0, 9);
    let tongues = at.streaming(0.05).streaks(3.0, 20.0, 10);
    let sun = if radius < RADIUS {
        1.08 - 1.6 * radius * radius + 0.22 * boil * smoothstep(radius * 3.0)
    } else {
        0.72 - 2.0 * (radius - RADIUS) + 0.25 * tongues - 5.0 * saturate(radius - 0.82)
    };
    let hoop = |lean: f32| {
        let at = at.turned(lean + at.time / 4.0);
        let hidden = at.y > 0.0 && radius < RADIUS;
        let near = gaussian(length(at.x, at.y * 2.8) - 0.86, 0.06);
        if hidden { 0.0 } else { near * (0.9 - 0.6 * at.y) }
    };
    burning(STARLIGHT, sun.max(hoop(0.0)).max(hoop(0.25)))
}

/// Shafts of light and a level shock wave break out of a ball of fire.
pub fn nova_burst(at: EffectPoint) -> Option<Fragment> {
    let (fading, front) = (1.0 - at.time, 0.2 + 0.72 * at.time.powf(0.35));
    let rays = EffectPoint { time: 0.0, ..at }.streaming(0.0).streaks(1.5, 90.0, 11);
    let shafts = (1.7 * rays + 0.1).min(1.2) * saturate(2.6 * (0.98 - at.radius()));
    let shafts = shafts * saturate(2.6 * fading - 0.6);
    let wave = |radius: f32| {
        let behind = radius - length(at.x, at.y * 4.0);
        let width = if behind > 0.0 { 0.02 + 0.13 * fading } else { 0.02 };
        gaussian(behind, width) * (0.3 + fading + 0.45 * at.time * rays)
    };
    let waves = wave(front).max(wave(0.72 * front) * 0.8);
    hottest([clouds::burst(at.zoomed(0.95), STARLIGHT), burning(STARLIGHT, shafts.max(waves))])
}

/// A cold glint and the curve of the shield, with hot sparks glancing off.
pub fn deflect(at: EffectPoint) -> Option<Fragment> {
    let fading = 1.0 - at.time;
    let sides = (at.x / at.radius()).powi(2);
    let ripple = gaussian(at.radius() - 0.25 - 0.5 * at.time, 0.07 * fading * sides) * 1.1 * fading;
    let glint = star(at.turned(0.04), 0.95 * fading * fading).max(ripple);
    let spark = |spark: i32| {
        let chance = random(spark + 70);
        let own = EffectPoint { y: at.y + 0.3 * at.time * at.x * at.x, ..at }
            .turned(0.382 * spark as f32);
        let behind = (0.72 + 0.2 * chance.x) * (0.25 + 0.75 * at.time.sqrt()) - own.x;
        let left = if behind > 0.0 { saturate(1.0 - behind / (0.12 + 0.5 * fading)) } else { 0.0 };
        left * (1.25 - 0.5 * at.time) * gaussian(own.y, 0.9 * at.pixel)
    };
    hottest([burning(BLUE, glint), burning(FIRE, (0..16).map(spark).fold(0.0, f32::max))])
}
