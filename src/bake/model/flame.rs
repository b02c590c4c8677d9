//! Fire and flashes. They have a place in the model, but are painted flat onto the buffer.

use super::super::ramp::Ramp;
use super::camera::Camera;
use super::gbuffer::{Fragment, GBuffer, grid};
use super::noise::noise;
use super::space::Vec3;

/// Anything cooler is transparent.
const MIN_HEAT: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlameKind {
    Fire,
    Flash,
    Glint,
}

#[derive(Clone, Copy, Debug)]
pub struct Flame {
    pub kind: FlameKind,
    pub centre: Vec3,
    pub radius: f32,
    pub ramp: Ramp,
    pub phase: f32,
}

impl Flame {
    /// No part of it is further than this from its centre.
    pub fn reach(&self) -> f32 {
        self.radius * if self.kind == FlameKind::Fire { 3.2 } else { 1.6 }
    }

    pub fn paint(&self, buffer: &mut GBuffer, camera: &Camera) {
        /// Lets a glint that sits just under a surface show, in pixels.
        const SLACK: f32 = 1.6;
        let seen = camera.project(self.centre);
        let pixel = camera.pixel_size(seen.z);
        let (centre_x, centre_y) = (buffer.centre.0 + seen.x, buffer.centre.1 + seen.y);
        let (radius, reach) = (self.radius / pixel, self.reach() / pixel);
        let (left, top) = ((centre_x - reach) as usize, (centre_y - reach) as usize);
        let right = ((centre_x + reach + 1.0) as usize).min(buffer.width);
        let bottom = ((centre_y + reach + 1.0) as usize).min(buffer.height);
        for (x, y) in grid(right.saturating_sub(left), bottom.saturating_sub(top)) {
            let (x, y) = (left + x, top + y);
            let (across, up) =
                ((x as f32 + 0.5 - centre_x) / radius, (centre_y - y as f32 - 0.5) / radius);
            let heat = match self.kind {
                FlameKind::Fire => fire(across, up, self.phase, radius),
                FlameKind::Flash => flash(across, up, self.phase),
                FlameKind::Glint => 0.72,
            };
            let fragment = &mut buffer.fragments[y * buffer.width + x];
            // The hot core of a fire bulges forwards, and swallows the hand that holds it.
            let bulge = if self.kind == FlameKind::Fire {
                (heat - 0.6).max(0.0) * 1.6 * radius
            } else {
                0.0
            };
            if heat > MIN_HEAT
                && fragment.is_none_or(|fragment| fragment.depth > seen.z - (SLACK + bulge) * pixel)
            {
                let heat = fragment
                    .filter(|fragment| fragment.glows && fragment.ramp == self.ramp)
                    .map_or(heat, |fragment| fragment.brightness.max(heat));
                *fragment =
                    Some(Fragment { glows: true, depth: seen.z, ..Fragment::new(self.ramp, heat) });
            }
        }
    }
}

/// The heat of a fire whose ball has radius one, and will be drawn with the radius `pixels`.
fn fire(across: f32, up: f32, phase: f32, pixels: f32) -> f32 {
    /// How far the tongues climb in one loop.
    const CLIMB: f32 = 2.6;
    // Fading from one loop's noise into the next hides the seam.
    let rising = |width: f32, height: f32, layer: f32| {
        let at = |time: f32| noise(Vec3::new(across * width, (up - time * CLIMB) * height, layer));
        let share = phase.rem_euclid(1.0);
        (at(share) * (1.0 - share) + at(share - 1.0) * share) / share.hypot(1.0 - share)
    };
    let height = up.max(0.0);
    let swayed = (across + 0.25 * height * rising(0.3, 1.1, 9.0)) * (1.0 + 0.22 * height);
    let distance = swayed.hypot(if up > 0.0 { up * 0.5 } else { up });
    let unrest = (0.14 + 0.3 * (up + 0.3).clamp(0.0, 1.2)) * (2.0 * distance).min(1.0);
    let flicker = 0.4 * (pixels / 12.0).min(1.0) * rising(7.0, 2.8, 2.0);
    1.14 - 0.86 * distance + unrest * (rising(3.0, 1.1, 5.0) + flicker)
}

/// The heat of a star whose spikes reach about one.
fn flash(across: f32, up: f32, seed: f32) -> f32 {
    let (distance, angle) = (across.hypot(up), up.atan2(across));
    let ragged = noise(Vec3::new(angle.cos() * 7.0, angle.sin() * 7.0, seed));
    let spikes = (angle * 4.0 + 0.8 + seed).cos().abs().powi(5);
    let sparkle = noise(Vec3::new(across * 7.0, up * 7.0, seed)) * (1.5 * distance).min(1.0);
    1.4 - 1.05 * distance / (0.72 + 0.2 * ragged + 0.32 * spikes) + 0.2 * sparkle
}
