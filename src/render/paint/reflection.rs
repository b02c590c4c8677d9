//! Blends what a floor reflects into its painted pixels: more at a grazing angle, and displaced by
//! ripples where it is a liquid.

use fearless_simd::prelude::*;

use super::flat_overlay::{DecalSampler, FlatOverlay, FlatOverlays};
use super::job::Job;
use super::mirror::Mirror;
use super::overlay::cover;
use super::plane::Flat;
use super::strip::Strip;
use super::strip_sprites::StripSprites;
use super::sweep::Sweep;
use super::texel_block::{Gap, TexelBlocks};
use super::texels::{OPAQUE, pair, runs};
use crate::render::colour::Rgb;
use crate::render::lanes::{Lanes, kernel};
use crate::render::patch::{Columns, PACKET, Rows};
use crate::render::vector::{Vec3, mix};

/// The share of a reflection that is left when one looks down at a slope of `STEEP` or more.
const STEEP_SHARE: f32 = 0.3;
const STEEP: f32 = 0.75;
/// The reflection fades out over this share of the focal length before it ends.
const FADE: f32 = 0.15;
/// Each wave's cycles in a cell east and south, and in a second. The first of each pair displaces
/// the reflection sideways, and the second up and down.
const WAVES: [[[f32; 3]; 2]; 3] = [
    [[1.9, 0.7, 0.55], [-0.6, 1.5, 0.45]],
    [[-1.1, 2.9, -0.8], [2.3, 1.2, -0.7]],
    [[3.7, -2.6, 1.05], [-3.1, -2.7, 0.95]],
];
/// How far the waves of a liquid displace its reflection, sideways and up, in cells.
const RIPPLE: [f32; 2] = [0.055, 0.16];
/// The most that they do, as shares of the focal length.
const MAX_RIPPLE: [f32; 2] = [0.014, 0.05];

/// How a floor reflects.
#[derive(Clone, Copy)]
struct Gloss {
    strength: f32,
    tint: Rgb,
    /// How much of the floor's own colour gives way to the reflection.
    dimming: f32,
    /// 1 for a liquid.
    ripple: f32,
}

/// A floor's patch, or a puddle on it, that is to reflect once all patches are painted.
pub struct Reflector {
    /// Among those of the packet.
    pub patch: usize,
    below_eye: f32,
    gloss: Gloss,
    rows: Rows,
    /// The decal that alone reflects, if not the whole floor does.
    puddle: Option<FlatOverlay>,
}

impl Reflector {
    /// Adds those of a level floor, which has these overlays.
    #[inline(always)]
    pub fn find<L: Lanes>(
        lanes: L,
        (job, patch): (&Job, usize),
        flat: &Flat,
        overlays: &FlatOverlays,
        found: &mut Vec<Self>,
    ) {
        let (below_eye, strength) = (-flat.above_eye, flat.reflect);
        let tint = || flat.liquid.map_or(Rgb::WHITE, |colour| mix(Rgb::WHITE, colour.hue(), 0.7));
        if strength > 0.0 {
            let (dimming, ripple) = if flat.liquid.is_some() { (1.0, 1.0) } else { (0.7, 0.0) };
            let gloss = Gloss { strength, tint: tint(), dimming, ripple };
            return found.push(Self { patch, below_eye, gloss, rows: job.rows, puddle: None });
        }
        for puddle in overlays.list.iter().filter(|overlay| overlay.reflect > 0.0) {
            let (top, bottom) =
                (job.rows.top.max(puddle.rows.top), job.rows.bottom.min(puddle.rows.bottom));
            let rows = Rows { top, bottom };
            if top < bottom && shows(lanes, job, puddle, rows) {
                let gloss =
                    Gloss { strength: puddle.reflect, tint: tint(), dimming: 1.0, ripple: 0.15 };
                found.push(Self { patch, below_eye, gloss, rows, puddle: Some(*puddle) });
            }
        }
    }

    #[inline(never)]
    pub fn paint<L: Lanes>(
        &self,
        lanes: L,
        job: &Job,
        (mirror, sprites): (&mut Mirror, &StripSprites),
        blocks: &mut TexelBlocks<L>,
        strip: &mut Strip,
    ) {
        mirror.fill(lanes, job, sprites, self.below_eye, self.rows, strip);
        let (mirror, gloss) = (&*mirror, self.gloss);
        let (camera, columns) = (job.scene.camera, job.patch.columns);
        let (table, waves) = (mirror.pixels(columns.first), Waves::new(job));
        let tints =
            [(gloss.tint.red, gloss.tint.blue), (gloss.tint.green, 0.0)].map(|(low, high)| {
                u32::from((low * 65535.0) as u16) | u32::from((high * 65535.0) as u16) << 16
            });
        let (fade_per_row, last_column) =
            ((FADE * camera.focal).max(2.0).recip(), (columns.count() as u32 - 1) & !1);
        // The mirror has every second column.
        let made = Columns { first: 0, end: columns.count().div_ceil(2) };
        let known_from = columns.each().step_by(2).map(|column| mirror.known_from[column]).max();
        let fades_above = known_from.unwrap_or(0) + fade_per_row.recip() as i32 + 2;
        kernel!(lanes, {
            let (gloss, fade_per_row, is_puddle) = (gloss, fade_per_row, self.puddle.is_some());
            let tints = [lanes.halves(lanes.splat(tints[0])), lanes.halves(lanes.splat(tints[1]))];
            let dimming = L::u16s::splat(lanes, (gloss.dimming * 65535.0) as u16);
            // Pairs of 16-bit halves hold the column, counted from the first, and the row.
            let least: L::i16s = lanes.splat(mirror.rows.top as u32).bitcast();
            let most: L::i16s =
                lanes.splat(last_column << 16 | (mirror.rows.bottom - 1) as u32).bitcast();
            let strides: L::i16s = lanes.splat((mirror.stride as u32) << 16 | 1).bitcast();
            for row in runs(self.rows, L::COUNT, 1) {
                let rows = lanes.lane_numbers() + row as u32;
                let drop = (lanes.float(rows) - camera.rise(0)).max(0.5);
                let grazing = (drop * (-1.0 / (STEEP * camera.focal)) + 1.0).max(0.0);
                let share = (grazing * grazing * (1.0 - STEEP_SHARE) + STEEP_SHARE)
                    * (gloss.strength * 32767.0);
                let depth = lanes.floats(self.below_eye * camera.focal) / drop;
                let mut ripples = Ripples::new(lanes, &waves, depth, gloss.ripple * camera.focal);
                let mirror_rows = lanes.splat(mirror.flip as u32) - rows;
                if let Some(overlay) = &self.puddle {
                    let puddle = DecalSampler::new(lanes, job, overlay, row);
                    if puddle.misses(columns.count()) {
                        continue;
                    }
                    puddle.gather(lanes, (columns, Gap::Two), &mut blocks.overlay);
                }
                blocks.surface.gather(
                    lanes,
                    table,
                    (made, Gap::One),
                    #[inline(always)]
                    |column| {
                        let mut place: L::i16s =
                            (mirror_rows & 0xffff | (2 * column as u32) << 16).bitcast();
                        if gloss.ripple > 0.0 {
                            place += ripples.next(lanes);
                        }
                        let place: L::i16s =
                            (place.max(least).min(most).bitcast::<L::u32s>() & !0x1_0000).bitcast();
                        place.pairwise_dot_product(strides).bitcast()
                    },
                );
                // What is added to each pair of columns, and what is taken of their own colour.
                let TexelBlocks { surface: added, overlay: puddle, ends: [taken, _] } = blocks;
                let is_fading = mirror.flip - ((row + L::COUNT) as i32) < fades_above;
                let (mut factors, mut dimmed) = weights(lanes, share, tints, dimming);
                for pair in made.each() {
                    if is_fading {
                        let known_from = mirror.known_from[(columns.first + 2 * pair) % PACKET];
                        let known = lanes.float(mirror_rows - known_from as u32) * fade_per_row;
                        (factors, dimmed) =
                            weights(lanes, share * known.max(0.0).min(1.0), tints, dimming);
                    }
                    (added[pair], taken[pair]) =
                        (lanes.lit(added[pair], factors), dimmed.bitcast());
                }
                let mut sweep = Sweep::<L>::new(lanes, job, strip, row);
                let pair = |column: usize| (column - columns.first) / 2 % PACKET;
                if is_puddle {
                    sweep.blend_on::<true>(
                        columns.end,
                        #[inline(always)]
                        |column, old| {
                            // A puddle is translucent, and reflects fully from half its cover on.
                            let wet = cover(lanes, puddle[column]).min(0x3fff);
                            let added = lanes.lit(added[pair(column)], [wet << 1; 2]);
                            let taken =
                                lanes.multiply_high(lanes.halves(taken[pair(column)]), wet << 2);
                            [reflected(lanes, old, added, taken)]
                        },
                    );
                } else {
                    sweep.blend_on::<true>(
                        columns.end,
                        #[inline(always)]
                        |column, old| {
                            [reflected(
                                lanes,
                                old,
                                added[pair(column)],
                                lanes.halves(taken[pair(column)]),
                            )]
                        },
                    );
                }
            }
        });
    }
}

/// Whether any of `rows` may lie in a puddle, which is far cheaper to find than its mirror.
fn shows<L: Lanes>(lanes: L, job: &Job, puddle: &FlatOverlay, rows: Rows) -> bool {
    kernel!(lanes, {
        for row in runs(rows, L::COUNT, 1) {
            if !DecalSampler::new(lanes, job, puddle, row).misses(job.patch.columns.count()) {
                return true;
            }
        }
        false
    })
}

/// For a reflection's share out of 32767: the factors on its colour, and how much of the floor's own
/// gives way.
#[inline(always)]
fn weights<L: Lanes>(
    lanes: L,
    share: L::f32s,
    tints: [L::u16s; 2],
    dimming: L::u16s,
) -> ([L::u16s; 2], L::u16s) {
    let share = pair(lanes, share, share);
    let factors = [lanes.multiply_high(share, tints[0]), lanes.multiply_high(share, tints[1])];
    (factors, lanes.multiply_high(share, dimming))
}

#[inline(always)]
fn reflected<L: Lanes>(lanes: L, floor: L::u32s, added: L::u32s, taken: L::u16s) -> L::u32s {
    let kept = lanes.lit(floor, [L::u16s::splat(lanes, 0x8000) - taken; 2]);
    kept.to_bytes().saturating_add(added.to_bytes()).bitcast::<L::u32s>() | OPAQUE
}

/// Each wave's phase, out of 65536: under the eye; what a cell of depth adds along the patch's
/// first ray; and what it adds from one ray to the next but one.
struct Waves([[[f32; 3]; 2]; WAVES.len()]);

impl Waves {
    fn new(job: &Job) -> Self {
        let (camera, ray) = (job.scene.camera, job.packet.ray(job.patch.columns.first));
        let phases = |[east, south, per_second]: [f32; 3]| {
            let wave = Vec3::new(east, south, 0.0);
            let at_eye = camera.eye.dot(wave).fract() + (job.scene.seconds * per_second).fract();
            let step = 2.0 * camera.forward.right().dot(wave) / camera.focal;
            [at_eye, ray.dot(wave), step].map(|cycles| cycles * 65536.0)
        };
        Self(WAVES.map(|pair| pair.map(phases)))
    }
}

/// The waves under one vector of rows. Pairs of 16-bit halves are for sideways and for up.
struct Ripples<L: Lanes> {
    phases: [L::u16s; WAVES.len()],
    steps: [L::u16s; WAVES.len()],
    /// In sixteenths of a pixel.
    amplitude: L::u16s,
}

impl<L: Lanes> Ripples<L> {
    /// `scale` is the pixels that a cell covers at a depth of 1, times the height of the waves.
    #[inline(always)]
    fn new(lanes: L, waves: &Waves, depth: L::f32s, scale: f32) -> Self {
        let (none, nearness) = (lanes.halves(lanes.splat(0)), lanes.floats(1.0) / depth);
        let sideways = (nearness * RIPPLE[0]).min(MAX_RIPPLE[0]) * (16.0 * scale);
        let up = (nearness * RIPPLE[1]).min(MAX_RIPPLE[1]) * (16.0 * scale);
        let mut ripples =
            Self { phases: [none; _], steps: [none; _], amplitude: pair(lanes, sideways, up) };
        for (at, [first, second]) in waves.0.iter().enumerate() {
            ripples.phases[at] =
                pair(lanes, depth * first[1] + first[0], depth * second[1] + second[0]);
            ripples.steps[at] = pair(lanes, depth * first[2], depth * second[2]);
        }
        ripples
    }

    /// The displacement in one column, in pixels. Moves on to the next but one.
    #[inline(always)]
    fn next(&mut self, lanes: L) -> L::i16s {
        // A wave is an arch from 0 to 1/4 and back, whose mean is 1/6. So three have a mean of 1/2.
        let mut sum = lanes.halves(lanes.splat(0));
        for (phase, &step) in self.phases.iter_mut().zip(&self.steps) {
            sum += lanes.multiply_high(*phase, !*phase);
            *phase += step;
        }
        (lanes.multiply_high(sum, self.amplitude << 1) - self.amplitude + 8).bitcast::<L::i16s>()
            >> 4
    }
}
