//! What the rays of a packet of neighbouring columns have met, sorted into patches of one surface.
//! Light and fog are worked out once for a patch, not once for each of its columns.

use super::camera::Camera;
use super::colour::Rgb;
use super::geometry::{Geometry, Style};
use super::lanes::{Floats, Lanes, Mask, WIDE};
use super::sector::Storey;
use super::slots::Slots;
use super::surface::Surface;
use super::vector::Vec3;

/// The most columns in a packet.
pub const PACKET: usize = WIDE;

/// The rows from `top` up to but not including `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rows {
    pub top: i32,
    pub bottom: i32,
}

impl Rows {
    /// Whether it shares any with the `count` rows from `first` on.
    #[inline(always)]
    pub fn meets(self, first: usize, count: usize) -> bool {
        (first as i32) < self.bottom && self.top < (first + count) as i32
    }
}

/// Some neighbouring columns of a packet, from `first` up to but not including `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    pub first: usize,
    pub end: usize,
}

impl Columns {
    /// From the lowest to the highest of the bits that are set.
    #[inline(always)]
    pub fn around(bits: u64) -> Option<Self> {
        let last = bits.checked_ilog2()?;
        Some(Self { first: bits.trailing_zeros() as usize, end: last as usize + 1 })
    }

    #[inline(always)]
    pub fn bits(self) -> u64 {
        (1 << self.end) - (1 << self.first)
    }

    #[inline(always)]
    pub fn mask<L: Lanes>(self, lanes: L) -> Mask<L> {
        Mask::from_bitmask(lanes, self.bits())
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.end - self.first
    }

    /// The limit tells the compiler that each is an index of a [`PerColumn`].
    #[inline(always)]
    pub fn each(self) -> std::ops::Range<usize> {
        self.first..self.end.min(PACKET)
    }

    /// The first column of each aligned vector that holds some of them.
    #[inline(always)]
    pub fn vectors(self, length: usize) -> impl Iterator<Item = usize> {
        (self.first / length..self.end.min(PACKET).div_ceil(length))
            .map(move |vector| vector * length % PACKET)
    }
}

/// A value for each column of a packet. A struct of these puts them first and aligns them, so that no
/// vector of them straddles two cache lines.
pub type PerColumn<T> = [T; PACKET];

/// Some rows of each column, which may be none.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct RowRanges {
    pub tops: PerColumn<i32>,
    pub bottoms: PerColumn<i32>,
}

impl RowRanges {
    #[inline(always)]
    pub fn rows(&self, column: usize) -> Rows {
        Rows { top: self.tops[column], bottom: self.bottoms[column] }
    }
}

/// The fog along a ray so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct RayFog {
    pub optical_depth: f32,
    /// Each zone's colour, times the optical depth that it added.
    tinted: Rgb,
}

impl RayFog {
    #[inline(always)]
    pub fn after(self, style: &Style, distance: f32) -> Self {
        // Even clear air has a colour, in which the limit of sight is drawn.
        let added = style.fog_density * distance + 1e-6;
        Self { optical_depth: self.optical_depth + added, tinted: self.tinted + style.fog * added }
    }

    #[inline(always)]
    pub fn colour(self) -> Rgb {
        self.tinted * (1.0 / self.optical_depth.max(1e-6))
    }
}

/// One surface in each column.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct Spans {
    pub rows: RowRanges,
    /// The depths of its ends. An upright surface stands at the far one.
    pub nears: PerColumn<f32>,
    pub fars: PerColumn<f32>,
    /// The optical depth of the fog in front of its far end.
    pub fogs: PerColumn<f32>,
}

/// The spans of one surface in consecutive columns.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    pub surface: Surface,
    pub columns: Columns,
    pub spans: Spans,
    pub ray_fog: RayFog,
}

impl Patch {
    /// The least and the greatest depth of a floor or a ceiling.
    #[inline(always)]
    pub fn depths<L: Lanes>(&self, lanes: L) -> [f32; 2] {
        let (Spans { nears, fars, .. }, own) = (&self.spans, self.columns.mask(lanes));
        let nears = own.select(Floats::load(lanes, nears), Floats::splat(lanes, f32::MAX));
        let fars = own.select(Floats::load(lanes, fars), Floats::splat(lanes, 0.0));
        [nears.reduce_min(), fars.reduce_max()]
    }
}

/// What is left of some columns once their rays have entered a sector. Sprites are clipped to it.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct ClipWindow {
    pub rows: RowRanges,
    /// Infinite outside its columns.
    pub depths: PerColumn<f32>,
    /// The least of them.
    pub nearest: f32,
    pub columns: Columns,
    /// In its first column.
    pub ray_fog: RayFog,
    pub sector: u32,
    pub storey: Storey,
    /// A deck parts the open rows of a column. Each part goes on in a layer of its own.
    pub layer: u32,
}

#[repr(C, align(64))]
pub struct RayPacket {
    /// How far to the right each ray goes for a cell forward.
    pub slants: PerColumn<f32>,
    /// The rays, scaled so that distances along them are depths: no fisheye.
    pub rays_x: PerColumn<f32>,
    pub rays_y: PerColumn<f32>,
    /// Within the frame.
    pub first_column: usize,
    pub count: usize,
    pub patches: Slots<Patch>,
    /// For each patch, the [`Surface::key`] and the end of its columns in one number.
    seams: Vec<u32>,
    /// Where they overlap, the nearer comes first.
    pub fences: Slots<Patch>,
    /// Those of one column and layer are in order of depth, and the last one is empty.
    pub windows: Slots<ClipWindow>,
    /// The last layer of each column.
    last_layers: PerColumn<u32>,
    pub layer_count: u32,
    /// No ray goes deeper.
    pub max_depth: f32,
}

impl RayPacket {
    /// With room for any view that is not contrived, so that frames do not allocate.
    pub fn new() -> Self {
        Self {
            slants: [0.0; _],
            rays_x: [0.0; _],
            rays_y: [0.0; _],
            first_column: 0,
            count: 0,
            patches: Slots::with_capacity(512),
            seams: Vec::with_capacity(512),
            fences: Slots::with_capacity(128),
            windows: Slots::with_capacity(1024),
            last_layers: [0; _],
            layer_count: 0,
            max_depth: 0.0,
        }
    }

    #[inline(always)]
    pub fn begin(&mut self, camera: &Camera, first_column: usize, count: usize) {
        (self.first_column, self.count) = (first_column, count);
        for column in 0..PACKET {
            self.slants[column] = camera.slant(first_column + column);
            let ray = camera.forward + camera.forward.right() * self.slants[column];
            (self.rays_x[column], self.rays_y[column]) = (ray.x, ray.y);
        }
        self.patches.clear();
        self.seams.clear();
        self.fences.clear();
        self.windows.clear();
        (self.last_layers, self.layer_count) = ([0; PACKET], 1);
        self.max_depth = 0.0;
    }

    #[inline(always)]
    pub fn ray(&self, column: usize) -> Vec3 {
        Vec3::new(self.rays_x[column], self.rays_y[column], 0.0)
    }

    /// A layer that none of `columns` has yet.
    pub fn add_layer(&mut self, columns: Columns) -> u32 {
        let last = &mut self.last_layers[columns.each()];
        let layer = last.iter().max().map_or(0, |last| last + 1);
        last.fill(layer);
        self.layer_count = self.layer_count.max(layer + 1);
        layer
    }

    /// The index of the patch that takes some more columns of a surface, of which the first shows `rows`.
    /// Either they continue it, or it begins with them. Their spans are left to the caller.
    #[inline(always)]
    pub fn patch_for(
        &mut self,
        geometry: &Geometry,
        surface: Surface,
        columns: Columns,
        rows: Rows,
        ray_fog: RayFog,
    ) -> usize {
        let [start, end] = [columns.first, columns.end].map(|at| surface.key() << 8 | at as u32);
        let joined = |patch: &Patch| {
            let own = patch.spans.rows.rows(columns.first.wrapping_sub(1) % PACKET);
            let touches = rows.top <= own.bottom && own.top <= rows.bottom;
            patch.surface.joined(surface, geometry).filter(|_| touches)
        };
        let mut searched = if columns.first == 0 { 0 } else { self.seams.len() };
        while let Some(index) = self.seams[..searched].iter().rposition(|&seam| seam == start) {
            let patch = &mut self.patches[index];
            if let Some(joined) = joined(patch) {
                (self.seams[index], patch.columns.end, patch.surface) = (end, columns.end, joined);
                return index;
            }
            searched = index;
        }
        self.seams.push(end);
        let patch = self.patches.add();
        (patch.surface, patch.columns, patch.ray_fog) = (surface, columns, ray_fog);
        self.seams.len() - 1
    }

    /// Likewise among the fences. None is continued that would then come before a nearer one.
    #[inline(always)]
    pub fn fence_for(
        &mut self,
        geometry: &Geometry,
        (surface, columns): (Surface, Columns),
        ray_fog: RayFog,
    ) -> &mut Patch {
        for (index, patch) in self.fences.iter().enumerate().rev() {
            if patch.columns.bits() & columns.bits() != 0 {
                break;
            }
            if patch.columns.end == columns.first
                && let Some(joined) = patch.surface.joined(surface, geometry)
            {
                let patch = &mut self.fences[index];
                (patch.surface, patch.columns.end) = (joined, columns.end);
                return patch;
            }
        }
        let patch = self.fences.add();
        (patch.surface, patch.columns, patch.ray_fog) = (surface, columns, ray_fog);
        patch
    }
}
