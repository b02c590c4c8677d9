//! Decals on a floor or a ceiling. Each may lie at any angle, and is cast straight onto a slope.

use fearless_simd::{f32x16, prelude::*};

use super::job::Job;
use super::overlay::{MAX_OVERLAYS, blend};
use super::plane::Flat;
use super::texel_block::{Gap, TexelBlock, TexelBlocks};
use super::texels::{FORESHORTENING, TEXEL, mipmap_levels, pair};
use crate::art::Decal;
use crate::render::bits::ones;
use crate::render::detail::{DecalId, PlacedDecal};
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::Lanes;
use crate::render::patch::{Columns, Rows};

/// A decal shows on a plane within this many cells of its own height.
const MAX_HEIGHT_GAP: f32 = 0.01;
/// In texels. A strip of such steps from such a place neither overflows nor reaches the picture.
const MAX_PLACE: f32 = 16384.0;
const MAX_STEP: f32 = 256.0;

/// The decals of one patch, the lowest layer first.
pub struct FlatOverlays {
    pub list: Vec<FlatOverlay>,
    pub glows: bool,
}

/// Each pair is for u and for v, which run from 0 to 1 over the picture.
#[derive(Clone, Copy)]
pub struct FlatOverlay {
    picture: DecalId,
    pub rows: Rows,
    pub reflect: f32,
    /// Under the eye; what a cell of depth adds along the first ray; and from one ray to the next.
    eye: [f32; 2],
    ray: [f32; 2],
    step: [f32; 2],
    /// A row's depth is this over its rise.
    reach: f32,
}

impl Default for FlatOverlays {
    fn default() -> Self {
        Self { list: Vec::with_capacity(MAX_OVERLAYS), glows: false }
    }
}

impl FlatOverlays {
    #[inline(always)]
    pub fn find<L: Lanes>(&mut self, lanes: L, job: &Job, flat: &Flat) {
        self.list.clear();
        self.glows = false;
        let camera = job.scene.camera;
        let reach = flat.above_eye * camera.focal;
        for at in job.decals.on_flats.between(lanes, job.patch.depths(lanes)) {
            let (visible, depths) = job.decals.on_flats.get(job.scene, at);
            let PlacedDecal { picture, centre, normal, right, size, reflect } = visible.decal;
            let eye = camera.eye - centre;
            if normal.z * flat.normal.z <= 0.0
                || (eye.z + flat.above_eye - eye.dot(flat.slope)).abs() > MAX_HEIGHT_GAP
                || self.list.len() == MAX_OVERLAYS
            {
                continue;
            }
            // On a slope its corners lie this far above and below its middle.
            let tilt = flat.slope.length() * visible.radius;
            let row =
                |drop: f32, depth: f32| camera.horizon + drop * camera.focal / depth.max(1e-2);
            let [near, far] = depths;
            let top = row(eye.z - tilt, near).min(row(eye.z - tilt, far));
            let bottom = row(eye.z + tilt, near).max(row(eye.z + tilt, far));
            let axes = [right * size[0].recip(), right.right() * (normal.z / size[1])];
            self.glows |= job.scene.details.bank[picture].glows;
            self.list.push(FlatOverlay {
                picture,
                rows: Rows { top: top as i32 - 1, bottom: bottom as i32 + 2 },
                reflect,
                eye: axes.map(|axis| eye.dot(axis) + 0.5),
                ray: axes.map(|axis| job.packet.ray(job.patch.columns.first).dot(axis)),
                step: axes.map(|axis| camera.forward.right().dot(axis) / camera.focal),
                reach,
            });
        }
    }

    /// A bit for each that shows in a block of rows, which have these rises.
    #[inline(always)]
    pub fn touching<L: Lanes>(&self, lanes: L, job: &Job, block: usize, rises: f32x16<L>) -> u64 {
        const { assert!(MAX_OVERLAYS <= u64::BITS as usize) };
        let (mut bits, count) = (0, job.patch.columns.count() as i32 as f32);
        for (index, FlatOverlay { rows, eye, ray, step, reach, .. }) in self.list.iter().enumerate()
        {
            if rows.meets(block, BLOCK) {
                let depth = f32x16::splat(lanes, *reach) / rises;
                // How far each row stays from the middle of the picture, along either axis.
                let mut distances = [depth; 2];
                for (axis, distance) in distances.iter_mut().enumerate() {
                    let half = step[axis] * count / 2.0;
                    *distance =
                        (depth * (ray[axis] + half) + (eye[axis] - 0.5)).abs() - depth * half.abs();
                }
                bits |= u64::from(distances[0].max(distances[1]).simd_le(0.5).any_true()) << index;
            }
        }
        bits
    }

    /// Blends those with a bit in `chosen` into the texels of each column, for a vector of rows.
    /// `rises` are those of its whole block.
    #[inline(always)]
    pub fn apply<L: Lanes>(
        &self,
        lanes: L,
        job: &Job,
        chosen: u64,
        (row, rises): (usize, f32x16<L>),
        [surface, texels]: [&mut TexelBlock<L>; 2],
    ) {
        let columns = job.patch.columns;
        for overlay in ones(chosen).map(|index| &self.list[index]) {
            let sampler = DecalSampler::new(lanes, job, overlay, row);
            if sampler.misses(columns.count()) {
                continue;
            }
            sampler.gather(lanes, (columns, overlay.gap(lanes, job, rises)), texels);
            self.blend(lanes, columns, surface, texels);
        }
    }

    /// The same on a slope, where each column has depths of its own.
    #[inline(always)]
    pub fn apply_on_slope<L: Lanes>(
        &self,
        lanes: L,
        job: &Job,
        row: usize,
        depths_of: impl Fn(usize) -> L::f32s,
        blocks: &mut TexelBlocks<L>,
    ) {
        let columns = job.patch.columns;
        for overlay in &self.list {
            if !overlay.rows.meets(row, L::COUNT) {
                continue;
            }
            let sampler = DecalSampler::at_depth(lanes, job, overlay, depths_of(columns.first));
            blocks.overlay.gather(
                lanes,
                sampler.table,
                (columns, Gap::One),
                #[inline(always)]
                |column| {
                    let mut place = [depths_of(columns.first + column); 2];
                    for (axis, place) in place.iter_mut().enumerate() {
                        let ray = overlay.ray[axis] + overlay.step[axis] * column as i32 as f32;
                        *place =
                            (*place * ray + overlay.eye[axis]) * (sampler.last[axis] - 1.0) + 1.0;
                    }
                    sampler.indices_at(lanes, place)
                },
            );
            self.blend(lanes, columns, &mut blocks.surface, &blocks.overlay);
        }
    }

    #[inline(always)]
    fn blend<L: Lanes>(
        &self,
        lanes: L,
        columns: Columns,
        surface: &mut TexelBlock<L>,
        overlay: &TexelBlock<L>,
    ) {
        blend(
            lanes,
            columns,
            self.glows,
            surface,
            #[inline(always)]
            |column| overlay[column],
        );
    }
}

impl FlatOverlay {
    #[inline(always)]
    fn gap<L: Lanes>(&self, lanes: L, job: &Job, rises: f32x16<L>) -> Gap {
        let (decal, depth) =
            (&job.scene.details.bank[self.picture], f32x16::splat(lanes, self.reach) / rises);
        let (mut steps, mut footprints) = ([depth; 2], [depth; 2]);
        for (axis, side) in [decal.width as f32, decal.height as f32].into_iter().enumerate() {
            let along = depth * (self.ray[axis] * FORESHORTENING / self.reach).abs();
            steps[axis] = depth * (self.step[axis] * side);
            footprints[axis] = along.max(self.step[axis].abs()) * depth * side;
        }
        Gap::widest(steps, footprints)
    }
}

/// Where one vector of rows lies on a decal. Each pair is for u and for v, in texels of each row's
/// level, counted from its clear border.
pub struct DecalSampler<'a, L: Lanes> {
    table: &'a [u32],
    place: [L::f32s; 2],
    step: [L::f32s; 2],
    /// The border on the far side.
    last: [L::f32s; 2],
    start: L::u32s,
    stride: L::i16s,
}

impl<'a, L: Lanes> DecalSampler<'a, L> {
    #[inline(always)]
    pub fn new(lanes: L, job: &Job<'a>, overlay: &FlatOverlay, row: usize) -> Self {
        let rows = lanes.float(lanes.lane_numbers() + row as u32);
        let depth = lanes.floats(overlay.reach) / (lanes.floats(job.scene.camera.rise(0)) - rows);
        Self::at_depth(lanes, job, overlay, depth)
    }

    #[inline(always)]
    fn at_depth(lanes: L, job: &Job<'a>, overlay: &FlatOverlay, depth: L::f32s) -> Self {
        let FlatOverlay { picture, eye, ray, step, reach, .. } = *overlay;
        let decal = &job.scene.details.bank[picture];
        let none = lanes.floats(0.0);
        let (mut place, mut steps, mut last) = ([none; 2], [none; 2], [none; 2]);
        let (mut levels, mut sides) = ([lanes.splat(0); 2], [lanes.splat(0); 2]);
        for (axis, side) in [decal.width, decal.height].into_iter().enumerate() {
            let along = depth * (ray[axis] * FORESHORTENING / reach).abs();
            levels[axis] = mipmap_levels(along.max(step[axis].abs()) * depth * side as f32);
            sides[axis] = (lanes.splat(side - 1) >> levels[axis]) + 1;
            let side = lanes.float(sides[axis]);
            place[axis] = (depth * ray[axis] + eye[axis]) * side + 1.0;
            (steps[axis], last[axis]) = (depth * step[axis] * side, side + 1.0);
        }
        Self {
            table: &decal.texels,
            place,
            step: steps,
            last,
            start: level_starts(lanes, decal, levels[0] * Decal::LEVELS + levels[1]),
            stride: ((sides[1] + 2) << 16 | 1).bitcast(),
        }
    }

    /// Whether the next `count` columns all pass beside the picture.
    #[inline(always)]
    pub fn misses(&self, count: usize) -> bool {
        (self.misses_along(0, count) | self.misses_along(1, count)).all_true()
    }

    #[inline(always)]
    fn misses_along(&self, axis: usize, count: usize) -> L::mask32s {
        let (first, end) = (self.place[axis], self.place[axis] + self.step[axis] * count as f32);
        // With half a texel to spare for rounding.
        first.max(end).simd_lt(0.5) | first.min(end).simd_gt(self.last[axis] + 0.5)
    }

    #[inline(always)]
    pub fn gather(&self, lanes: L, run: (Columns, Gap), block: &mut TexelBlock<L>) {
        // In 16.16 fixed point, which reaches far enough past any picture.
        let (mut place, mut step) = ([self.start; 2], [self.start; 2]);
        for axis in 0..2 {
            place[axis] = lanes.whole(self.place[axis].max(-MAX_PLACE).min(MAX_PLACE) * TEXEL);
            step[axis] = lanes.whole(self.step[axis].max(-MAX_STEP).min(MAX_STEP) * TEXEL);
        }
        let last: L::i16s = pair(lanes, self.last[0], self.last[1]).bitcast();
        block.gather(
            lanes,
            self.table,
            run,
            #[inline(always)]
            |_| {
                let texel: L::i16s = (place[0] & 0xffff_0000 | place[1] >> 16).bitcast();
                place = [place[0] + step[0], place[1] + step[1]];
                texel.max(0).min(last).pairwise_dot_product(self.stride).bitcast::<L::u32s>()
                    + self.start
            },
        );
    }

    #[inline(always)]
    fn indices_at(&self, lanes: L, [u, v]: [L::f32s; 2]) -> L::u32s {
        let u = lanes.whole(u.max(0.0).min(self.last[0]));
        let v = lanes.whole(v.max(0.0).min(self.last[1]));
        let texel: L::i16s = (u << 16 | v).bitcast();
        texel.pairwise_dot_product(self.stride).bitcast::<L::u32s>() + self.start
    }
}

/// [`Decal::starts`] for each lane, by permutes.
#[inline(always)]
fn level_starts<L: Lanes>(lanes: L, decal: &Decal, levels: L::u32s) -> L::u32s {
    let mut found = lanes.splat(0);
    for (first, starts) in (0..).step_by(16).zip(decal.starts.as_chunks::<16>().0) {
        found = levels.simd_ge(first).select(lanes.look_up(starts, levels & 15), found);
    }
    found
}
