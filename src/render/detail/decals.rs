//! Decals: their pictures, their places in the level, and those that a frame may show.

use std::collections::HashMap;
use std::ops::{Index, Range};
use std::sync::Arc;

use crate::art::{Art, Decal, TEXELS_PER_CELL};
use crate::render::camera::Camera;
use crate::render::strip_bins::StripBins;
use crate::render::vector::Vec3;

/// A decal with a smaller radius on the screen, in pixels, is not drawn.
const MIN_RADIUS: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DecalId(u32);

/// The decals of one name: a picture and its variants. There are none if the picture is missing.
#[derive(Clone, Copy, Debug, Default)]
pub struct DecalSet {
    first: u32,
    count: u32,
}

impl DecalSet {
    /// `chance` runs from 0 up to 1.
    pub fn pick(self, chance: f32) -> Option<DecalId> {
        let last = self.count.checked_sub(1)?;
        Some(DecalId(self.first + last.min((chance * self.count as f32) as u32)))
    }
}

/// The pictures that a level uses.
pub struct DecalBank {
    art: Art,
    pictures: Vec<Arc<Decal>>,
    sets: HashMap<String, DecalSet>,
}

impl DecalBank {
    pub fn new(art: &Art) -> Self {
        Self { art: art.clone(), pictures: Vec::new(), sets: HashMap::new() }
    }

    pub fn load(&mut self, name: &str) -> DecalSet {
        *self.sets.entry(name.to_owned()).or_insert_with(|| {
            let (first, pictures) = (self.pictures.len() as u32, self.art.decals(name));
            self.pictures.extend_from_slice(&pictures);
            DecalSet { first, count: pictures.len() as u32 }
        })
    }

    /// Width and height in cells, at the scale of the world.
    pub fn size(&self, picture: DecalId) -> [f32; 2] {
        [self[picture].width, self[picture].height].map(|side| side as f32 / TEXELS_PER_CELL as f32)
    }
}

impl Index<DecalId> for DecalBank {
    type Output = Decal;

    fn index(&self, id: DecalId) -> &Decal {
        &self.pictures[id.0 as usize]
    }
}

/// A rectangle in the plane of a surface. It shows on whatever lies in that plane.
#[derive(Clone, Copy, Debug)]
pub struct PlacedDecal {
    pub picture: DecalId,
    pub centre: Vec3,
    /// Out of the surface: level, or straight up or down.
    pub normal: Vec3,
    /// The level direction of the picture's rows.
    pub right: Vec3,
    /// Width and height in cells.
    pub size: [f32; 2],
    /// As a material's, on a floor.
    pub reflect: f32,
}

impl PlacedDecal {
    /// The right way up.
    pub fn on_wall(picture: DecalId, centre: Vec3, normal: Vec3, size: [f32; 2]) -> Self {
        Self { picture, centre, normal, right: normal.right() * -1.0, size, reflect: 0.0 }
    }

    /// With its top to the north, and then turned by `angle` radians.
    pub fn on_floor(picture: DecalId, centre: Vec3, angle: f32, size: [f32; 2]) -> Self {
        Self { picture, centre, normal: Vec3::UP, right: Vec3::heading(angle), size, reflect: 0.0 }
    }

    /// Seen from above.
    fn radius(&self) -> f32 {
        let [width, height] = self.size;
        0.5 * if self.normal.z == 0.0 { width } else { (width * width + height * height).sqrt() }
    }
}

pub struct VisibleDecal {
    pub decal: PlacedDecal,
    /// The columns of the screen that it may cover.
    pub columns: Range<i32>,
    /// The circle round it, seen from above: ahead of the eye, to its right, and how large.
    pub depth: f32,
    pub offset: f32,
    pub radius: f32,
}

pub struct VisibleDecals {
    pub camera: Camera,
    pub list: Vec<VisibleDecal>,
    pub bins: StripBins,
}

impl Default for VisibleDecals {
    fn default() -> Self {
        Self {
            camera: Camera::default(),
            list: Vec::with_capacity(Self::MAX_COUNT),
            bins: StripBins::default(),
        }
    }
}

impl VisibleDecals {
    /// In one frame. Any more are not drawn.
    pub const MAX_COUNT: usize = 1024;

    pub fn begin(&mut self, camera: Camera) {
        self.camera = camera;
        self.list.clear();
    }

    pub fn finish(&mut self) {
        self.bins.fill(&self.camera, self.list.iter().map(|decal| &decal.columns));
    }

    pub fn add(&mut self, decal: PlacedDecal) {
        let (camera, radius) = (&self.camera, decal.radius());
        let (depth, offset) = camera.depth_and_offset(decal.centre);
        if (camera.eye - decal.centre).dot(decal.normal) <= 0.0
            || !camera.may_see(decal.centre, radius)
            || radius * camera.focal < MIN_RADIUS * depth
            || self.list.len() == Self::MAX_COUNT
        {
            return;
        }
        // The square round the circle. Its near side may be behind the eye.
        let depths = [(depth - radius).max(1e-3), depth + radius];
        let [left, right] = [offset - radius, offset + radius]
            .map(|side| depths.map(|depth| camera.width / 2.0 + side / depth * camera.focal));
        let columns = left[0].min(left[1]) as i32..(right[0].max(right[1]) + 1.0) as i32;
        self.list.push(VisibleDecal { decal, columns, depth, offset, radius });
    }
}
