//! Pleated cloth that hangs from the waist: a robe, or the tails of a coat.

use super::super::model::{Material, Model, Vec3, random, vec3};
use super::pose::Pose;

pub struct Skirt {
    /// Half the width, the height and half the depth of the top edge.
    pub waist: Vec3,
    /// The same for the bottom edge.
    pub hem: Vec3,
    /// Degrees left open to each side of the front.
    pub opening: f32,
    /// How far the points of the fringe hang below the hem.
    pub fringe_length: f32,
    pub cloth: Material,
    pub fringe: Material,
}

impl Skirt {
    /// It swings with the stride, and lies flat on a corpse.
    pub fn sculpt(&self, model: &mut Model, pose: &Pose) {
        const PANELS: i32 = 14;
        const THICKNESS: f32 = 1.4;
        let seam = |index: i32| {
            let share = index as f32 / PANELS as f32;
            let angle = (self.opening + share * (360.0 - 2.0 * self.opening)).to_radians();
            let round = |pleat: f32| vec3(angle.sin() * pleat, 1, angle.cos() * pleat);
            let pleat = if index % 2 == 0 { 1.08 } else { 0.88 };
            let swing = vec3(2.5 * pose.wave(0.2), 1.5 * pose.wave(share), 3.0 * pose.wave(share));
            let mut hem = self.hem.stretched(round(pleat)) + swing * (1.0 - pose.dying);
            hem.z *= 1.0 - 0.5 * pose.dying;
            (self.waist.stretched(round(1.0)), hem)
        };
        for panel in 0..PANELS {
            let ((top, hem), (next_top, next_hem)) = (seam(panel), seam(panel + 1));
            model.sheet(top, next_top, hem, THICKNESS, self.cloth);
            model.sheet(next_top, next_hem, hem, THICKNESS, self.cloth);
            let length = self.fringe_length * (1.0 + 0.4 * random(panel).x);
            let point = hem.lerp(next_hem, 0.5) + (hem - top).normalized() * length;
            model.sheet(hem, next_hem, point, THICKNESS, self.fringe);
        }
    }
}
