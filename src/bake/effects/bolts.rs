//! What the creatures throw. Each loops, and looks the same from every side.

use super::super::model::Fragment;
use super::super::ramp::Ramp;
use super::super::relief::Point2;
use super::super::relief::math::{gaussian, saturate, smoothstep, wave};
use super::{EffectPoint, burning, sprays};

/// A white-hot ball that sheds tongues of flame.
pub fn flaming(at: EffectPoint, ramp: Ramp) -> Option<Fragment> {
    let radius = at.radius();
    let tongues =
        at.streaming(0.06).streaks(5.0, 24.0, 1) + 0.5 * at.streaming(-0.05).streaks(2.5, 11.0, 2);
    let boil =
        Point2::free(at.x * 32.0 + 5.0 * wave(at.time), at.y * 32.0 + 5.0 * wave(at.time + 0.25));
    let unrest = 0.27 * tongues * smoothstep(radius * 2.0) + 0.1 * boil.noise(7.0, 3);
    burning(ramp, 1.3 - 1.5 * radius + unrest - 4.0 * saturate(radius - 0.85))
}

/// A dense orb with three arms winding off it.
pub fn swirling(at: EffectPoint, ramp: Ramp) -> Option<Fragment> {
    let radius = at.radius();
    let turn = at.bearing();
    let arms =
        wave(3.0 * turn + 1.7 * radius - at.time) + 0.7 * at.streaming(0.5).streaks(4.0, 16.0, 4);
    let orb = 0.5
        + 0.6 * gaussian(radius, 0.3)
        + 0.32 * gaussian(radius - 0.46, 0.06)
        + 0.1 * arms * smoothstep(radius * 4.0);
    burning(
        ramp,
        if radius < 0.5 {
            orb
        } else {
            1.25 - 1.5 * radius + 0.24 * arms - 4.0 * saturate(radius - 0.85)
        },
    )
}

/// Forks of lightning that reach this far from the centre, new in every frame.
fn lightning(at: EffectPoint, reach: f32) -> f32 {
    let seed = (at.time * 97.0) as u32;
    let crooked = Point2::free(at.x * 32.0, at.y * 32.0).warped(
        4.5 * smoothstep(at.radius() * 3.0),
        14.0,
        seed,
    );
    let turn = crooked.bearing(0.0, 0.0) * 7.0 + at.time * 2.3;
    let aside = (turn.fract() - 0.5) * at.radius() * 0.9;
    1.05 * gaussian(aside, 1.1 * at.pixel) * smoothstep((reach - at.radius()) * 4.0)
}

pub fn crackling(at: EffectPoint, ramp: Ramp) -> Option<Fragment> {
    let core = 1.4 - 2.5 * at.radius() + 0.12 * at.streaming(0.0).streaks(4.0, 16.0, 5);
    burning(ramp, core.max(lightning(at, 1.0)))
}

/// The bolt's end: a ring of lightning that spreads and breaks up.
pub fn discharge(at: EffectPoint, ramp: Ramp) -> Option<Fragment> {
    let front = 0.25 + 0.6 * at.time.sqrt();
    let jagged = at.streaming(0.0).fractal(8.0, 6);
    let ring = gaussian(at.radius() - front + 0.07 * jagged, 0.05)
        * (1.2 - at.time + 0.6 * at.time * jagged);
    let core = 1.6 - 2.0 * at.time - 2.2 * at.radius();
    let forks = lightning(at, front + 0.15) * smoothstep((at.radius() - at.time + 0.35) * 4.0);
    burning(ramp, core.max(ring).max(forks)).or_else(|| sprays::sparks(at, ramp, 12))
}
