//! What the rays of a bundle of neighbouring columns have met, sorted into patches of one surface.
//! Light and fog are worked out once for a patch, not once for each of its columns.

use super::geometry::Style;
use super::space::{Rgb, Spot};
use super::surface::Surface;

/// The most columns in a bundle.
pub const BUNDLE: usize = 16;

/// The rows from `top` up to but not including `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rows {
    pub top: i32,
    pub bottom: i32,
}

impl Rows {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.top >= self.bottom
    }

    #[inline(always)]
    pub fn contains(self, row: i32) -> bool {
        self.top <= row && row < self.bottom
    }

    #[inline(always)]
    pub fn within(self, other: Self) -> Self {
        Self { top: self.top.max(other.top), bottom: self.bottom.min(other.bottom) }
    }

    /// Splits off what lies above `row`.
    #[inline(always)]
    pub fn take_above(&mut self, row: i32) -> Self {
        let bottom = row.max(self.top).min(self.bottom);
        Self { top: std::mem::replace(&mut self.top, bottom), bottom }
    }

    /// Splits off `row` and what lies below it.
    #[inline(always)]
    pub fn take_below(&mut self, row: i32) -> Self {
        let top = row.max(self.top).min(self.bottom);
        Self { top, bottom: std::mem::replace(&mut self.bottom, top) }
    }
}

/// The fog along a ray so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Haze {
    pub optical_depth: f32,
    /// Each zone's colour, times the optical depth that it added.
    tinted: Rgb,
}

impl Haze {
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

/// One surface in one column.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub rows: Rows,
    /// The depths of its ends, which for an upright surface are equal.
    pub near: f32,
    pub far: f32,
    /// The optical depth of the fog in front of its far end.
    pub fog: f32,
}

/// The spans of one surface in consecutive columns. Each touches the one before.
pub struct Patch {
    pub surface: Surface,
    /// Within the bundle.
    pub first_column: usize,
    /// All the rows that its spans cover.
    pub rows: Rows,
    pub haze: Haze,
    count: usize,
    spans: [Span; BUNDLE],
}

impl Patch {
    #[inline(always)]
    pub fn spans(&self) -> &[Span] {
        &self.spans[..self.count]
    }
}

/// What is left of a column once its ray has entered a sector. Sprites are clipped to it.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub depth: f32,
    pub rows: Rows,
    pub haze: Haze,
    pub sector: u32,
}

#[derive(Default)]
pub struct Bundle {
    /// Within the frame.
    pub first_column: usize,
    pub rays: Vec<Spot>,
    pub patches: Vec<Patch>,
    /// For each column, nearest first. The last one is empty.
    pub windows: [Vec<Window>; BUNDLE],
    /// The patches of the column before, in the order in which its ray met them, and of this one.
    previous: Vec<u32>,
    current: Vec<u32>,
    /// Where in `previous` the next span is expected.
    cursor: usize,
}

impl Bundle {
    /// With room for any view that is not contrived, so that frames do not allocate.
    pub fn new() -> Self {
        Self {
            rays: Vec::with_capacity(BUNDLE),
            patches: Vec::with_capacity(512),
            windows: std::array::from_fn(|_| Vec::with_capacity(128)),
            previous: Vec::with_capacity(256),
            current: Vec::with_capacity(256),
            ..Self::default()
        }
    }

    pub fn begin(&mut self, first_column: usize) {
        self.first_column = first_column;
        self.rays.clear();
        self.patches.clear();
        self.current.clear();
    }

    #[inline(always)]
    pub fn begin_column(&mut self, ray: Spot) {
        self.windows[self.rays.len()].clear();
        self.rays.push(ray);
        std::mem::swap(&mut self.previous, &mut self.current);
        self.current.clear();
        self.cursor = 0;
    }

    #[inline(always)]
    pub fn add_window(&mut self, window: Window) {
        self.windows[self.rays.len() - 1].push(window);
    }

    /// Adds a span to the patch that it continues, or begins a patch with it.
    #[inline(always)]
    pub fn add_span(&mut self, surface: Surface, span: Span, haze: Haze) {
        for (place, &index) in self.previous.iter().enumerate().skip(self.cursor) {
            let patch = &mut self.patches[index as usize];
            let last = patch.spans[(patch.count - 1) % BUNDLE].rows;
            if patch.surface == surface
                && span.rows.top <= last.bottom
                && last.top <= span.rows.bottom
            {
                patch.spans[patch.count % BUNDLE] = span;
                patch.count += 1;
                patch.rows.top = patch.rows.top.min(span.rows.top);
                patch.rows.bottom = patch.rows.bottom.max(span.rows.bottom);
                self.cursor = place + 1;
                return self.current.push(index);
            }
        }
        self.begin_patch(surface, span, haze);
    }

    fn begin_patch(&mut self, surface: Surface, span: Span, haze: Haze) {
        self.current.push(self.patches.len() as u32);
        let first_column = self.rays.len() - 1;
        let spans = [span; BUNDLE];
        self.patches.push(Patch { surface, first_column, rows: span.rows, haze, count: 1, spans });
    }
}
