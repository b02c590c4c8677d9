//! Shortcuts from a sculpting function to named sprites.

use super::super::picture::Picture;
use super::camera::Camera;
use super::sculpt::Model;

impl Camera {
    /// For things baked only once or twice, which can afford more rays than creatures.
    pub fn fine(turn: f32, elevation: f32) -> Camera {
        let mut camera = Camera::orthographic(turn, elevation);
        (camera.samples, camera.fill) = (3, 0.34);
        camera
    }

    pub fn zoomed(mut self, zoom: f32) -> Camera {
        self.zoom = zoom;
        self
    }

    /// The one picture of a thing that stands still.
    pub fn still(&self, name: &str, sculpt: impl FnOnce(&mut Model)) -> Vec<Picture> {
        let mut model = Model::default();
        sculpt(&mut model);
        vec![self.standing(&model).into_picture(format!("sprites/{name}"))]
    }

    /// The frames of a loop; `sculpt` gets a phase from 0 to 1.
    pub fn looping(
        &self,
        name: &str,
        frames: usize,
        sculpt: impl Fn(&mut Model, f32),
    ) -> Vec<Picture> {
        let picture = |frame: usize| {
            let phase = frame as f32 / frames as f32;
            self.still(&format!("{name}_{frame}"), |model| sculpt(model, phase))
        };
        (0..frames).flat_map(picture).collect()
    }
}
