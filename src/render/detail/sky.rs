//! The sky as it is shown: clouds drift over it, and fog veils its foot.
//!
//! Both are painted into a copy of the panorama, so they cost nothing for each pixel of the screen.
//! Clouds are slow, so each column in view is painted again only a few times a second.

use std::f32::consts::TAU;

use crate::art::{Clouds, Sky};
use crate::math::TICKS_PER_SECOND;
use crate::render::camera::Camera;
use crate::render::geometry::{Geometry, Style};
use crate::render::lanes::prefetch;

const TEXELS_PER_SECOND: u64 = 2;
const TICKS_BETWEEN_PAINTINGS: u32 = 10;
/// Groups of this many columns take turns, so that each frame has the same work.
const GROUP: usize = 32;
/// Rows are painted this many at a time, which fills the widest vector.
const RUN: usize = 32;
/// The horizon lies behind this many cells of fog.
const HORIZON_DEPTH: f32 = 56.0;
/// Over this many rows the fog thins to about a third.
const VEIL_HEIGHT: f32 = 44.0;

pub struct DriftingSky {
    /// Veiled, without clouds.
    clear: Sky,
    shown: Sky,
    /// The clouds end above this row of a plane.
    cloud_rows: usize,
    /// For each column, the tick that it shows and the row from which it does.
    painted_at: Vec<Option<(u32, usize)>>,
}

impl DriftingSky {
    pub fn new(geometry: &Geometry) -> Option<Self> {
        let mut clear = Sky::clone(geometry.sky.as_ref()?);
        veil(&mut clear, commonest_open_style(geometry)?);
        let alphas =
            clear.clouds.iter().flat_map(|clouds| clouds.columns()).map(|planes| &planes[3]);
        let last_row =
            alphas.filter_map(|alphas| alphas.iter().rposition(|&alpha| alpha > 0)).max();
        Some(Self {
            shown: clear.clone(),
            clear,
            cloud_rows: last_row.map_or(0, |row| row + 1),
            painted_at: vec![None; Sky::WIDTH],
        })
    }

    pub fn shown(&self) -> &Sky {
        &self.shown
    }

    /// Brings what `camera` sees up to `tick`.
    #[inline(always)]
    pub fn drift(&mut self, tick: u32, camera: &Camera) {
        let Some(clouds) = self.clear.clouds.as_deref().map(Clouds::columns) else { return };
        let half_view = (camera.width / 2.0 / camera.focal).atan();
        let [left, right] = [-half_view, half_view]
            .map(|turn| ((camera.angle + turn + 2.0 * TAU) / TAU * Sky::WIDTH as f32) as usize);
        // The middle column sees highest, and the kernel's filter reads a little more.
        let height = camera.horizon.max(0.0) / camera.focal * Sky::WIDTH as f32 / TAU + 2.0;
        let top = (Sky::PADDING + Sky::HORIZON).saturating_sub(height as usize) / RUN * RUN;
        for u in (left - 2..right + 4).map(|u| u % Sky::WIDTH) {
            let late = tick.wrapping_add((u / GROUP) as u32) % TICKS_BETWEEN_PAINTINGS;
            let tick = tick.saturating_sub(late);
            if self.painted_at[u].is_some_and(|(shown, from)| shown == tick && from <= top) {
                continue;
            }
            self.painted_at[u] = Some((tick, top));
            let shift = u64::from(tick) * TEXELS_PER_SECOND * 256 / u64::from(TICKS_PER_SECOND);
            let [from, to] =
                [0, 1].map(|next| &clouds[(u + (shift / 256) as usize + next) % Sky::WIDTH]);
            let (clear, shown) = (self.clear.planes(u), self.shown.planes_mut(u));
            for first in (top..self.cloud_rows).step_by(RUN).map(|row| row.min(Sky::STRIDE - RUN)) {
                let alphas = between(&from[3], &to[3], first, shift as u8);
                prefetch_next(to, 3, first);
                for channel in 0..3 {
                    prefetch_next(to, channel, first);
                    prefetch_next(clear, channel, first);
                    prefetch_next(shown, channel, first);
                    let cloud = between(&from[channel], &to[channel], first, shift as u8);
                    let mut run = [0; RUN];
                    for (row, &clear) in clear[channel][first..first + RUN].iter().enumerate() {
                        let behind = (u16::from(clear) * (256 - alphas[row])) >> 8;
                        run[row] = (behind + cloud[row]).min(255) as u8;
                    }
                    shown[channel][first..first + RUN].copy_from_slice(&run);
                }
            }
        }
    }
}

/// Asks for the same place in the next column.
#[inline(always)]
fn prefetch_next(column: &[[u8; Sky::STRIDE]], plane: usize, row: usize) {
    prefetch(column.as_ptr_range().end.wrapping_add(plane).wrapping_byte_add(row).cast());
}

/// A run of rows, `weight` 256ths of the way from one plane to another.
#[inline(always)]
fn between(from: &[u8], to: &[u8], first: usize, weight: u8) -> [u16; RUN] {
    let (from, to, weight) =
        (&from[first..first + RUN], &to[first..first + RUN], u16::from(weight));
    let mut run = [0; RUN];
    for row in 0..RUN {
        run[row] = (u16::from(from[row]) * (256 - weight) + u16::from(to[row]) * weight) >> 8;
    }
    run
}

/// The style of most of the cells that lie under the sky.
fn commonest_open_style(geometry: &Geometry) -> Option<&Style> {
    let mut counts = vec![0_u32; geometry.sectors.len()];
    for cell in geometry.cells_laid_out() {
        counts[geometry.sector_index(cell) as usize] += 1;
    }
    let open = geometry.sectors.iter().zip(counts).filter(|(sector, _)| sector.open_to_sky);
    open.max_by_key(|&(_, count)| count).map(|(sector, _)| geometry.style(sector))
}

fn veil(sky: &mut Sky, style: &Style) {
    let shares: [u16; Sky::STRIDE] = std::array::from_fn(|row| {
        let height = (Sky::PADDING + Sky::HORIZON).saturating_sub(row) as f32;
        let optical_depth = style.fog_density * HORIZON_DEPTH * (-height / VEIL_HEIGHT).exp();
        (256.0 * (1.0 - (-optical_depth).exp())) as u16
    });
    for u in 0..Sky::WIDTH {
        for (plane, fog) in sky.planes_mut(u).iter_mut().zip(style.fog.channels()) {
            let fog = (fog * 255.0) as u16;
            for (texel, share) in plane.iter_mut().zip(shares) {
                *texel = ((u16::from(*texel) * (256 - share) + fog * share) >> 8) as u8;
            }
        }
    }
}
