//! Which heights over one point of the map a light reaches.

use crate::render::vector::mix;

/// The heights over which the top or bottom edge of a shadow fades, in cells.
pub const SOFTNESS: f32 = 0.2;
/// Likewise for a deck's. It is less than a deck is thick, so that no light leaks through one.
const BAND_SOFTNESS: f32 = 0.06;
/// In cells: a limit that bends less than this over a square counts as a plane.
const MAX_BEND: f32 = 0.01;
const FAR: f32 = 1000.0;
const NO_BAND: (f32, f32) = (FAR, -FAR);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LitRange {
    pub low: f32,
    pub high: f32,
    /// The shadows of decks, each from its lowest height to its highest.
    bands: [(f32, f32); 2],
    /// The share of the light that passes the columns on the way, and the height of their shadows.
    past_columns: f32,
    columns_top: f32,
}

impl LitRange {
    pub const ALL: Self =
        Self { low: -FAR, high: FAR, bands: [NO_BAND; 2], past_columns: 1.0, columns_top: -FAR };
    pub const NONE: Self = Self { low: FAR, high: -FAR, ..Self::ALL };

    pub fn with_limits(self, low: f32, high: f32) -> Self {
        Self { low, high, ..self }
    }

    /// A third band that touches neither of the others is joined to the second.
    pub fn add_band(&mut self, low: f32, high: f32) {
        let first = self.bands[0];
        let is_apart = first != NO_BAND && (high < first.0 || first.1 < low);
        let band = &mut self.bands[usize::from(is_apart)];
        *band = (band.0.min(low), band.1.max(high));
    }

    pub fn add_column(&mut self, passing: f32, top: f32) {
        self.past_columns *= passing;
        self.columns_top = self.columns_top.max(top);
    }

    /// How much light reaches the height `z`, from 0 to 1.
    #[inline(always)]
    pub fn at(&self, z: f32) -> f32 {
        let mut share =
            ((z - self.low).min(self.high - z) * (1.0 / SOFTNESS) + 1.0).clamp(0.0, 1.0);
        if self.bands[0] != NO_BAND {
            for (low, high) in self.bands {
                share *= ((low - z).max(z - high) * (1.0 / BAND_SOFTNESS) + 1.0).clamp(0.0, 1.0);
            }
        }
        if self.past_columns < 1.0 {
            share *=
                ((z - self.columns_top) * (1.0 / SOFTNESS) + 1.0).clamp(self.past_columns, 1.0);
        }
        share
    }

    pub fn covers(&self, low: f32, high: f32) -> bool {
        self.low <= low && high <= self.high && self.is_unbroken(low, high)
    }

    /// It is false for any ray that came near a column, whose shadow may fall on the next ray.
    fn is_unbroken(&self, low: f32, high: f32) -> bool {
        self.columns_top <= low && self.bands.iter().all(|band| band.1 <= low || high <= band.0)
    }

    /// Whether the corners of a square, in rows, and its middle agree that each limit is one plane, or
    /// casts no shadow between two heights. Then the rest lies [`Self::between`] the corners.
    pub fn are_planes(corners: &[Self; 4], middle: Self, (low, high): (f32, f32)) -> bool {
        let all = |test: &dyn Fn(&Self) -> bool| corners.iter().all(test) && test(&middle);
        let is_plane = |limit: fn(&Self) -> f32| {
            let [first, second, third, last] = corners.each_ref().map(limit);
            let twice = 2.0 * limit(&middle);
            (first + last - twice).abs().max((second + third - twice).abs()) < MAX_BEND
        };
        all(&|lit| lit.is_unbroken(low, high))
            && (all(&|lit| lit.low <= low) || is_plane(|lit| lit.low))
            && (all(&|lit| high <= lit.high) || is_plane(|lit| lit.high))
    }

    pub fn between(corners: &[Self; 4], [across, down]: [f32; 2]) -> Self {
        let [first, second, third, last] = corners;
        let limit = |of: fn(&Self) -> f32| {
            mix(mix(of(first), of(second), across), mix(of(third), of(last), across), down)
        };
        Self::ALL.with_limits(limit(|lit| lit.low), limit(|lit| lit.high))
    }

    pub fn misses(&self, low: f32, high: f32) -> bool {
        self.low.max(low) - self.high.min(high) >= 2.0 * SOFTNESS
            || self.low - SOFTNESS >= high
            || self.high + SOFTNESS <= low
    }
}
