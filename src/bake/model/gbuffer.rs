//! What the camera saw, kept as ramps and brightness so that it can still be inked and retouched.

use super::super::picture::Picture;
use super::super::ramp::Ramp;
use super::camera::Camera;
use super::space::Vec3;

/// One opaque pixel.
#[derive(Clone, Copy, Debug)]
pub struct Fragment {
    pub ramp: Ramp,
    pub brightness: f32,
    pub glows: bool,
    /// The distance from the camera.
    pub(super) depth: f32,
    /// Red, green and blue added by the model's lamps, from 0 to 255.
    pub(super) tint: Vec3,
}

impl Fragment {
    pub fn new(ramp: Ramp, brightness: f32) -> Fragment {
        Fragment { ramp, brightness, glows: false, depth: 0.0, tint: Vec3::ZERO }
    }

    /// PointLight light comes in steps, as ramps do.
    fn stepped_tint(&self) -> Vec3 {
        self.tint.map(|value| (value / 8.0).floor() * 8.0)
    }

    fn colour(&self) -> [u8; 4] {
        let [red, green, blue, alpha] = self.ramp.colour(self.brightness);
        let tint = self.stepped_tint();
        let lit = |channel: u8, light: f32| channel.saturating_add(light as u8);
        [lit(red, tint.x), lit(green, tint.y), lit(blue, tint.z), alpha]
    }

    /// What a model's own lamp lights stays visible in a dark room.
    fn glow(&self) -> u8 {
        let tint = self.stepped_tint();
        if self.glows { 255 } else { (3.0 * tint.x.max(tint.y).max(tint.z)) as u8 }
    }
}

#[derive(Clone, Debug)]
pub struct GBuffer {
    pub width: usize,
    pub height: usize,
    /// Rows, top first; `None` is transparent.
    pub fragments: Vec<Option<Fragment>>,
    /// The pixel position that the camera's axis passes through.
    pub(super) centre: (f32, f32),
}

impl GBuffer {
    pub(super) fn new(width: usize, height: usize, centre: (f32, f32)) -> GBuffer {
        GBuffer { width, height, fragments: vec![None; width * height], centre }
    }

    pub fn into_picture(self, name: impl Into<String>) -> Picture {
        let pixels = self
            .fragments
            .iter()
            .map(|fragment| fragment.map_or([0; 4], |fragment| fragment.colour()))
            .collect();
        let mut glow: Vec<u8> = self
            .fragments
            .iter()
            .map(|fragment| fragment.map_or(0, |fragment| fragment.glow()))
            .collect();
        if glow.iter().all(|&glow| glow == 0) {
            glow.clear();
        }
        Picture { name: name.into(), width: self.width, height: self.height, pixels, glow }
    }

    /// Sharpens, and darkens outlines and whatever lies just behind a nearer part.
    /// Without this a sprite is a soft blur.
    pub(super) fn ink(&mut self, camera: &Camera) {
        const BEHIND_EDGE: f32 = 0.6;

        let before = self.fragments.clone();
        let (width, height) = (self.width, self.height);
        for (x, y) in grid(width, height) {
            let Some(fragment) =
                self.fragments[y * width + x].as_mut().filter(|fragment| !fragment.glows)
            else {
                continue;
            };
            let at = |x: usize, y: usize| before[y.min(height - 1) * width + x.min(width - 1)];
            let neighbours = [
                at(x, y.saturating_sub(1)),
                at(x.saturating_sub(1), y),
                at(x + 1, y),
                at(x, y + 1),
            ];
            let lit = neighbours.iter().flatten().filter(|other| !other.glows);
            let contrast: f32 = lit.map(|other| fragment.brightness - other.brightness).sum();
            fragment.brightness += camera.sharpen * contrast / 4.0;
            let nearer = fragment.depth - camera.contour * camera.pixel_size(fragment.depth);
            if neighbours.iter().flatten().any(|other| other.depth < nearer) {
                fragment.brightness *= BEHIND_EDGE;
            }
            // Top edges stay bright, where the light catches them.
            if neighbours[1..].iter().any(Option::is_none) {
                fragment.brightness -= camera.outline;
            }
        }
    }

    /// Drops the empty margins, but stays centred and keeps every row above the centre.
    pub(super) fn trimmed(self) -> GBuffer {
        let (mut margin, mut top, mut bottom) =
            (self.width / 2 - 1, self.height - 1, self.centre.1 as usize);
        for (x, y) in grid(self.width, self.height) {
            if self.fragments[y * self.width + x].is_some() {
                margin = margin.min(x).min(self.width - 1 - x);
                (top, bottom) = (top.min(y), bottom.max(y + 1));
            }
        }
        let (width, height) = (self.width - 2 * margin, bottom.saturating_sub(top));
        let fragments =
            grid(width, height).map(|(x, y)| self.fragments[(y + top) * self.width + x + margin]);
        let centre = (self.centre.0 - margin as f32, self.centre.1 - top as f32);
        GBuffer { width, height, fragments: fragments.collect(), centre }
    }
}

/// Every column and row of a grid, row by row.
pub(super) fn grid(columns: usize, rows: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)))
}
