//! The projection. Looking up and down moves the horizon and tilts nothing, so walls stay upright
//! and each screen column is one ray over the map.

use super::chunks::Bounds;
use super::vector::Vec3;

/// Nothing farther than this many cells is drawn; fog closes in before it.
pub const MAX_DEPTH: f32 = 64.0;

/// The shape of view, width over height, to which the field of view refers.
const REFERENCE_SHAPE: f32 = 1.6;
/// The tangents of half the widest views across and up, at a field of view of 90 degrees. Odd
/// windows zoom in rather than pass them, and the field of view scales what is left.
const MAX_TANGENTS: (f32, f32) = (3.0, 1.2);

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    pub eye: Vec3,
    /// In radians from east.
    pub angle: f32,
    pub forward: Vec3,
    /// Pixels that one cell covers at a depth of one cell, both across and up.
    pub focal: f32,
    /// The row boundary that is level with the eye. It is whole, so no pixel's centre lies on it.
    pub horizon: f32,
    pub width: f32,
    pub height: f32,
}

impl Camera {
    /// `pitch` is the slope of the view's middle, and `field_of_view` is in degrees.
    pub fn new(eye: Vec3, angle: f32, pitch: f32, field_of_view: f32, size: [usize; 2]) -> Self {
        let [width, height] = size.map(|side| side as f32);
        let tangent = (field_of_view.clamp(30.0, 140.0) / 2.0).to_radians().tan();
        let usual = width.min(height * REFERENCE_SHAPE) / 2.0;
        let focal =
            usual.max(width / 2.0 / MAX_TANGENTS.0).max(height / 2.0 / MAX_TANGENTS.1) / tangent;
        let horizon = (height / 2.0 + pitch * focal).round();
        Self { eye, angle, forward: Vec3::heading(angle), focal, horizon, width, height }
    }

    /// How far to the right the ray of a column goes for each cell forward.
    #[inline(always)]
    pub fn slant(&self, column: usize) -> f32 {
        (column as i32 as f32 + 0.5 - self.width / 2.0) / self.focal
    }

    /// How many pixels the centre of `row` is above the horizon.
    #[inline(always)]
    pub fn rise(&self, row: i32) -> f32 {
        self.horizon - 0.5 - row as f32
    }

    /// How far a place is in front of the eye, and how far to its right.
    pub fn depth_and_offset(&self, place: Vec3) -> (f32, f32) {
        let towards = place - self.eye;
        (towards.dot(self.forward), towards.dot(self.forward.right()))
    }

    /// Round the ground that is in view, up to a depth.
    pub fn view_bounds(&self, depth: f32) -> Bounds {
        let aside = self.forward.right() * (self.width / 2.0 / self.focal);
        let far = [aside, aside * -1.0].map(|aside| self.eye + (self.forward + aside) * depth);
        far.into_iter()
            .map(|end| Bounds::around(end, 0.0))
            .fold(Bounds::around(self.eye, 0.0), Bounds::joined)
    }

    /// Whether anything within `radius` of a place could be on the screen.
    pub fn may_see(&self, place: Vec3, radius: f32) -> bool {
        let (depth, offset) = self.depth_and_offset(place);
        let edge = self.width / 2.0 / self.focal;
        (-radius..MAX_DEPTH + radius).contains(&depth)
            && offset.abs() < depth * edge + radius * (1.0 + edge)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_of_the_field_of_view_widens_every_window() {
        for size in [[1280, 720], [5120, 1260], [1080, 1790]] {
            let focal =
                |degrees: u8| Camera::new(Vec3::default(), 0.0, 0.0, degrees.into(), size).focal;
            assert!((60..120).all(|degrees| focal(degrees) > focal(degrees + 1)), "{size:?}");
        }
    }
}
