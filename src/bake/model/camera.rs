//! Where a model is seen from, and how it is lit.

use super::march::Ray;
use super::space::{Transform, Vec3};

/// How far back the orthographic camera stands; no model is this deep.
pub(super) const STAND_OFF: f32 = 256.0;

/// A viewpoint with its lights, which are fixed to it, and the look of the result.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Looks along its own -z.
    pub(super) transform: Transform,
    /// In pixels; `None` is orthographic.
    focal_length: Option<f32>,
    /// Pixels per unit, when orthographic.
    pub zoom: f32,
    /// Towards the main light, as the camera sees it.
    pub key: Vec3,
    /// The strength of the light from the camera itself.
    pub fill: f32,
    /// Rays per pixel along each side.
    pub samples: usize,
    /// How much each pixel is pushed away from the brightness of its neighbours.
    pub sharpen: f32,
    /// A jump in depth of this many pixels gets a dark line behind it.
    pub contour: f32,
    /// The brightness taken from the side and bottom edges.
    pub outline: f32,
}

impl Camera {
    /// One unit is one pixel. The model has turned `turn` degrees towards the screen's left
    /// and is seen from `elevation` degrees above.
    pub fn orthographic(turn: f32, elevation: f32) -> Camera {
        Camera {
            transform: Transform::default().turned(-elevation, turn, 0).moved((0, 0, STAND_OFF)),
            focal_length: None,
            zoom: 1.0,
            key: Vec3::new(-0.52, 0.58, 0.63),
            fill: 0.28,
            samples: 2,
            sharpen: 0.5,
            contour: 5.0,
            outline: 0.08,
        }
    }

    /// Stands at the model's origin and looks along -z; `focal_length` is in pixels.
    pub fn perspective(focal_length: f32) -> Camera {
        let (transform, focal_length) = (Transform::default(), Some(focal_length));
        Camera {
            transform,
            focal_length,
            samples: 3,
            contour: 8.0,
            ..Camera::orthographic(0.0, 0.0)
        }
    }

    /// Pixels right of and below the camera's axis, and the distance from the camera.
    pub(super) fn project(&self, point: Vec3) -> Vec3 {
        let seen = self.transform.measure(point - self.transform.origin);
        let size = self.pixel_size(-seen.z);
        let depth = if self.focal_length.is_some() { seen.length() } else { -seen.z };
        Vec3::new(seen.x / size, -seen.y / size, depth)
    }

    /// How many units one pixel covers at `depth`.
    pub(super) fn pixel_size(&self, depth: f32) -> f32 {
        self.focal_length.map_or(self.zoom.recip(), |focal_length| depth / focal_length)
    }

    pub(super) fn ray(&self, right: f32, down: f32) -> Ray {
        let (start, direction) = match self.focal_length {
            Some(focal_length) => (Vec3::ZERO, Vec3::new(right, -down, -focal_length).normalized()),
            None => (Vec3::new(right, -down, 0.0) / self.zoom, -Vec3::Z),
        };
        Ray { origin: self.transform.point(start), direction: self.transform.direction(direction) }
    }
}
