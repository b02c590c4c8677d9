//! Muzzle flashes. They spread sideways and cool towards the crosshair, so as to hide no target.

use std::f32::consts::PI;

use super::super::model::{Fragment, GBuffer, Vec3};
use super::super::ramp::Ramp;
use super::super::relief::Point2;
use super::super::relief::math::{gaussian, length, random, saturate, smoothstep};
use super::{CLEAR_RADIUS, CROSSHAIR, FOCAL_LENGTH};

/// Anything cooler is transparent.
const MIN_HEAT: f32 = 0.28;
/// Pixels beyond the clear circle over which a flash gains its full heat.
const COOLING: f32 = 12.0;

#[derive(Clone, Copy)]
pub enum Flare {
    /// Ragged tongues of burning powder.
    Flame,
    /// Straight rays and a level streak.
    Rays,
    /// A hoop with forks of lightning in it.
    Arcs,
}

pub struct Flash {
    pub flare: Flare,
    pub ramp: Ramp,
    /// As seen from the eye.
    pub muzzle: Vec3,
    /// Pixels to either side.
    pub reach: f32,
    pub seed: u32,
}

impl Flash {
    /// Paints behind the weapon.
    pub fn paint(&self, buffer: &mut GBuffer) {
        let scale = FOCAL_LENGTH / -self.muzzle.z;
        let centre = (CROSSHAIR.0 + self.muzzle.x * scale, CROSSHAIR.1 - self.muzzle.y * scale);
        for (index, fragment) in buffer.fragments.iter_mut().enumerate() {
            let Point2 { x, y, .. } = Point2::of_pixel(index, buffer.width, buffer.height);
            let (across, up) = ((x - centre.0) / self.reach, (centre.1 - y) / self.reach);
            if fragment.is_some() || length(across, up) > 1.3 {
                continue;
            }
            // Above the crosshair counts as beside it, so that no flash closes over the target.
            let from_target = length(x - CROSSHAIR.0, (y - CROSSHAIR.1).max(0.0)) - CLEAR_RADIUS;
            let fringe = 2.5 * Point2::free(x, y).noise(5.0, self.seed).abs();
            let heat = self.heat(across, up).min(1.3) * saturate((from_target - fringe) / COOLING);
            if heat > MIN_HEAT {
                let mut flame = Fragment::new(self.ramp, heat);
                flame.glows = true;
                *fragment = Some(flame);
            }
        }
    }

    /// At a place measured in reaches from the muzzle.
    fn heat(&self, across: f32, up: f32) -> f32 {
        let (distance, angle) = (length(across, up), across.atan2(up));
        let core = 1.7 - 2.8 * length(across, 1.6 * up);
        // Noise that is drawn out along every line from the muzzle. Its seam is behind the gun.
        let radial = Point2::free(angle * 20.0, distance * 20.0).streaks(2.2, 9.0, self.seed);
        match self.flare {
            Flare::Flame => {
                let billows = Point2::free(across * 40.0, up * 40.0).fractal(11.0, self.seed);
                let tongues = self.fan(across, up + 0.07 * distance * billows, 0.2);
                core.max(tongues) + (0.2 * radial + 0.16 * billows) * smoothstep(3.0 * distance)
            }
            Flare::Rays => {
                let streak = (1.35 - across.abs()) * gaussian(up, 0.07 * (1.25 - across.abs()));
                (core + 0.22 * radial).max(streak).max(self.fan(across, up, 0.06) + 0.1 * radial)
            }
            Flare::Arcs => {
                let crooked = Point2::free(across * 40.0, up * 40.0).warped(4.0, 13.0, self.seed);
                let aside = ((crooked.bearing(0.0, 0.0) * 10.0).fract() - 0.5) * distance * 0.63;
                let oval = length(across, 2.1 * up);
                let forks = gaussian(aside * self.reach, 1.3) * saturate(4.0 * (1.15 - oval));
                let hoop = gaussian(oval - 0.8, 0.055) * (0.75 + 0.4 * radial);
                (core + 0.25 * radial).max(forks).max(hoop)
            }
        }
    }

    /// Pointed tongues to both sides, the level ones longest. `girth` is a share of their length.
    fn fan(&self, across: f32, up: f32, girth: f32) -> f32 {
        /// Each one's slope in radians, and its length.
        const TONGUES: [(f32, f32); 4] = [(-0.75, 0.5), (-0.3, 0.8), (0.1, 1.0), (0.55, 0.72)];
        let tongue = |index: u32| {
            let (slope, reach) = TONGUES[index as usize / 2];
            let slope = slope + 0.1 * random(index, self.seed);
            let reach = reach * (1.1 + 0.14 * random(index + 8, self.seed));
            let (sin, cos) = [slope, PI - slope][index as usize % 2].sin_cos();
            let along = (across * cos + up * sin) / reach;
            let aside = (up * cos - across * sin).abs() / (girth * reach);
            if along > 0.0 { 1.4 - 1.15 * along - 0.9 * aside } else { f32::MIN }
        };
        (0..8).map(tongue).fold(f32::MIN, f32::max)
    }
}
