//! Billowing fire and smoke, made of balls that swell, drift apart and wear away.

use super::super::model::{Fragment, random};
use super::super::ramp::{FIRE, Ramp, STONE};
use super::super::relief::Point2;
use super::super::relief::math::{length, saturate, wave};
use super::super::relief::shape::polygon;
use super::{EffectPoint, burning, hottest, sprays};

const SOOT: Ramp = Ramp([0x0c0a0e, 0x302c30, 0x605a58, 0x9c968c, 0xe0dcd0]);

/// The nearest ball of a cloud at one place.
struct Billow {
    /// From 0 at the ball's rim to 1 at its middle.
    facing: f32,
    /// From 0 to 1, for light from the upper left.
    lit: f32,
    /// Noise that moves with the ball, about -1 to 1.
    mottle: f32,
}

impl Billow {
    /// `erosion` starts to eat the cloud at 0, and leaves nothing at about 1.
    fn of_cloud(at: EffectPoint, balls: i32, erosion: f32) -> Option<Billow> {
        let spread = 0.48 + 0.52 * (1.0 - (1.0 - at.time).powi(5));
        let curled = Point2::free(at.x * 32.0, at.y * 32.0 - 4.0 * at.time).warped(1.5, 9.0, 1);
        let ball = |ball: i32| {
            let (heading, far) =
                (random(ball).normalized(), 0.3 + 0.7 * ball as f32 / balls as f32);
            let centre = heading * (0.64 * far * spread);
            let radius = (0.44 - 0.2 * far) * spread;
            let (x, y) =
                ((curled.x / 32.0 - centre.x) / radius, (curled.y / 32.0 - centre.y) / radius);
            let facing = (length(x, y) < 1.0).then(|| (1.0 - x * x - y * y).sqrt())?;
            let mottle =
                Point2::free(x * 16.0, y * 16.0 - 8.0 * at.time).fractal(15.0, ball as u32);
            let billow =
                Billow { facing, lit: saturate(0.6 * facing - 0.45 * x + 0.6 * y), mottle };
            (0.6 * facing + 0.45 * mottle + 0.2 > erosion)
                .then_some((centre.z + facing * radius, billow))
        };
        (0..balls).filter_map(ball).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, billow)| billow)
    }

    fn heat(&self, at: EffectPoint) -> f32 {
        0.7 + 0.55 * self.facing + 0.28 * self.mottle - 0.6 * at.radius() - 0.95 * at.time
    }

    fn smoke(&self, brightness: f32) -> Fragment {
        Fragment::new(SOOT, brightness * (0.55 + 0.6 * self.lit + 0.14 * self.mottle))
    }
}

/// The ragged star of the first instant.
fn flash(at: EffectPoint, ramp: Ramp) -> Option<Fragment> {
    let rays = Point2::free(at.x / at.radius() * 40.0, at.y / at.radius() * 40.0).noise(7.0, 2);
    burning(ramp, 2.0 - 5.1 * at.time - at.radius() * (2.6 - 0.75 * rays.min(0.9)))
}

pub fn explosion(at: EffectPoint) -> Option<Fragment> {
    let cloud = Billow::of_cloud(at, 34, 2.4 * at.time - 1.3).map(|billow| {
        let heat = billow.heat(at) + 0.12 * (0.5 - billow.lit) * at.time;
        burning(FIRE, heat).unwrap_or(billow.smoke(0.4))
    });
    // The sparks outrun the cloud.
    let sparks = sprays::sparks(EffectPoint { time: at.time.sqrt(), ..at }, FIRE, 26);
    hottest([cloud, flash(at, FIRE), sparks.filter(|_| at.radius() > 0.5)])
}

/// Fire with no smoke after it.
pub fn burst(at: EffectPoint, ramp: Ramp) -> Option<Fragment> {
    let cloud = Billow::of_cloud(at, 30, 1.7 * at.time - 0.5);
    let fire = cloud.and_then(|billow| burning(ramp, billow.heat(at) + 0.15 * at.time));
    hottest([fire, flash(at, ramp), sprays::sparks(at, ramp, 16)])
}

/// Dust knocked off a wall, with a glint of the bullet at first.
pub fn puff(at: EffectPoint) -> Option<Fragment> {
    let star = 1.9 - 3.6 * at.time - 1.6 * (at.x.abs().sqrt() + at.y.abs().sqrt());
    let dust = || Billow::of_cloud(at, 7, 1.5 * at.time - 0.5).map(|billow| billow.smoke(0.78));
    burning(FIRE, star * 1.6).or_else(dust)
}

pub fn smoke(at: EffectPoint) -> Option<Fragment> {
    Billow::of_cloud(at, 9, 1.4 * at.time - 0.35).map(|billow| billow.smoke(0.62))
}

/// Lumps of masonry tumble out of a cloud of dust.
pub fn debris(at: EffectPoint) -> Option<Fragment> {
    const LUMPS: i32 = 26;
    let lump = |lump: i32| {
        let (home, chance) = (random(lump + 200), random(lump + 300));
        let spread = 0.42 + 0.36 * (1.0 - (1.0 - at.time).powi(2));
        let thrown = home.y * 0.5 + at.time * (0.9 + 0.4 * chance.x - 2.1 * at.time);
        let (x, y) = (at.x - home.x * spread, at.y - thrown.max(-0.74 + 0.04 * home.z));
        let size = 0.035 + 0.095 * (1.0 - lump as f32 / LUMPS as f32).powi(2);
        if length(x, y) > 2.0 * size {
            return None;
        }
        let (turn, sides) = (chance.y + 0.7 * chance.z * at.time.min(0.8), 4 + lump as u32 % 2);
        let own = EffectPoint { x, y, ..at }.turned(turn).zoomed(size);
        let place = Point2::free(10.0 * own.x + 2.5 * own.y, 12.5 * own.y);
        let depth = polygon(0, 0, 10.0, sides)(place) + 1.2 * place.noise(9.0, lump as u32);
        // The faces round the rim are flat, and each takes the light by the way that it points.
        let face = (place.bearing(0.0, 0.0) - 0.25) * sides as f32;
        let lit = wave(face.round() / sides as f32 + 0.25 + turn - 0.1);
        let brightness = if depth > 4.0 { 0.74 } else { 0.56 + 0.32 * lit };
        let grit = 0.07 * place.noise(3.0, 4) + 0.06 * chance.x;
        (depth > 0.0).then(|| Fragment::new(STONE, brightness + grit))
    };
    let settling = EffectPoint { y: at.y + 0.1 * at.time, ..at }.zoomed(0.95);
    let dust = || Billow::of_cloud(settling, 26, 1.35 * at.time - 0.1);
    (0..LUMPS).find_map(lump).or_else(|| dust().map(|billow| billow.smoke(0.56)))
}
