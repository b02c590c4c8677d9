//! Shadows. One walk over the map finds, for a point on the ground, the whole range of heights above
//! it from which a light can be seen; so floor, wall and ceiling share one ray.

use super::lamps::Sun;
use crate::render::chunks::Bounds;
use crate::render::geometry::{Geometry, Sector};
use crate::render::grid_walk::GridWalk;
use crate::render::props::Props;
use crate::render::vector::Vec3;

/// The heights over which the top or bottom edge of a shadow fades, in cells.
const SOFTNESS: f32 = 0.2;

/// The heights that a light reaches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LitRange {
    pub low: f32,
    pub high: f32,
}

impl LitRange {
    pub const ALL: Self = Self { low: -1000.0, high: 1000.0 };
    pub const NONE: Self = Self { low: 1000.0, high: -1000.0 };

    /// How much light reaches the height `z`, from 0 to 1.
    #[inline(always)]
    pub fn at(self, z: f32) -> f32 {
        ((z - self.low).min(self.high - z) * (1.0 / SOFTNESS) + 1.0).clamp(0.0, 1.0)
    }

    pub fn covers(self, low: f32, high: f32) -> bool {
        self.low <= low && high <= self.high
    }

    pub fn misses(self, low: f32, high: f32) -> bool {
        self.low.max(low) - self.high.min(high) >= 2.0 * SOFTNESS
            || self.low - SOFTNESS >= high
            || self.high + SOFTNESS <= low
    }
}

/// The sky has no ceiling that casts a shadow.
fn roof(sector: &Sector) -> f32 {
    if sector.open_to_sky { LitRange::ALL.high } else { sector.lit.ceiling }
}

/// Whether the sliding door in `cell`, if any, stops a ray between two distances along it.
fn leaf_stops(
    geometry: &Geometry,
    cell: usize,
    origin: Vec3,
    direction: Vec3,
    range: (f32, f32),
) -> bool {
    let door = geometry.sector(cell);
    door.leaf().is_some_and(|along| {
        let (across, origin) = (Vec3::new(along.y, along.x, 0.0), origin - geometry.corner(cell));
        let distance = (0.5 - origin.dot(across)) / direction.dot(across);
        (range.0..range.1).contains(&distance)
            && (origin + direction * distance).dot(along) < 1.0 - door.lit.openness
    })
}

/// The heights above `ground` that a lamp at `lamp` lights.
pub fn from_lamp(geometry: &Geometry, lamp: Vec3, ground: Vec3) -> LitRange {
    let direction = ground - lamp;
    let mut walk = GridWalk::new(lamp, direction, geometry.width);
    let (mut lit, mut entered) = (LitRange::ALL, 0.0);
    let mut here = geometry.sector(walk.cell);
    loop {
        let cell = walk.cell;
        let (share, _) = walk.advance();
        if here.moves && leaf_stops(geometry, cell, lamp, direction, (entered, share.min(1.0))) {
            return LitRange::NONE;
        }
        if share >= 1.0 {
            return lit;
        }
        let next = geometry.sector(walk.cell);
        if !std::ptr::eq(next, here) {
            if next.is_filled() {
                return LitRange::NONE;
            }
            // An edge at `share` of the way throws its shadow on by the same proportion.
            let thrown = |edge: f32| lamp.z + (edge - lamp.z) / share.max(0.01);
            if next.lit.floor != here.lit.floor {
                lit.low = lit.low.max(thrown(next.lit.floor.max(here.lit.floor)));
            }
            if roof(next) != roof(here) {
                lit.high = lit.high.min(thrown(roof(next).min(roof(here))));
            }
        }
        (here, entered) = (next, share);
    }
}

/// The heights above `ground` that the sun lights from `bearing`, and how bright the open zone is
/// through which it comes. A ray is free once it passes over the wall of such a zone.
pub fn from_sun(geometry: &Geometry, bearing: Vec3, ground: Vec3) -> (LitRange, f32) {
    let mut walk = GridWalk::new(ground, bearing, geometry.width);
    let floor = geometry.sector(walk.cell).lit.floor;
    let (mut clear, mut lit, mut brightness, mut entered) =
        (LitRange::ALL, LitRange::NONE, 0.0, 0.0);
    while !geometry.sector(walk.cell).is_filled()
        && clear.high + SOFTNESS > floor
        && lit.low > floor
    {
        let (cell, here) = (walk.cell, geometry.sector(walk.cell));
        let (left, _) = walk.advance();
        if here.moves && leaf_stops(geometry, cell, ground, bearing, (entered, left)) {
            break;
        }
        clear.low = clear.low.max(here.lit.floor - entered * Sun::SLOPE);
        let is_last = left > Sun::MAX_SHADOW;
        let under_ceiling = here.lit.ceiling - left * Sun::SLOPE;
        if !here.open_to_sky {
            clear.high = clear.high.min(under_ceiling);
        } else if is_last || !geometry.sector(walk.cell).open_to_sky {
            let low = if is_last { clear.low } else { clear.low.max(under_ceiling) };
            lit = LitRange { low: lit.low.min(low), high: lit.high.max(clear.high) };
            brightness = geometry.style(here).ambient.brightest();
        }
        if is_last {
            break;
        }
        entered = left;
    }
    (lit, brightness)
}

/// The solid props that may shade one cell from one light: the top of each, and its radius.
#[derive(Default)]
pub struct PropShadows([Option<(Vec3, f32)>; 6]);

impl PropShadows {
    pub fn between(geometry: &Geometry, props: &Props, corner: Vec3, light: Vec3) -> Self {
        let middle = corner + Vec3::new(0.5, 0.5, 0.0);
        let near =
            props.chunks.within(Bounds::around(middle, 1.0).joined(Bounds::around(light, 1.0)));
        let mut found = near.flat_map(|(_, props)| props).filter_map(|prop| {
            let post = prop
                .post
                .filter(|_| Bounds::around(prop.ground(), 1.1).meets_line(middle, light))?;
            let floor = geometry.sector_under(prop.ground()).lit.floor;
            Some((prop.ground().raised(floor + post.height), post.radius))
        });
        Self(std::array::from_fn(|_| found.next()))
    }

    /// The share of a light that reaches `place`.
    pub fn let_through(&self, place: Vec3, light: Vec3) -> f32 {
        let way = light - place;
        let past = |&(top, radius): &(Vec3, f32)| {
            let post = top - place;
            let share = (post.x * way.x + post.y * way.y) / (way.x * way.x + way.y * way.y + 1e-6);
            // From the top of the post to the nearest point of the ray.
            let miss = way * share.clamp(0.0, 1.0) - post;
            let aside = (miss.x * miss.x + miss.y * miss.y).sqrt() - radius;
            // The prop itself is lit at its middle, which it must not shade.
            let within = 1.0 - (post.x * post.x + post.y * post.y) / (radius * radius);
            (aside.max(miss.z) / SOFTNESS + 0.5).max(within).clamp(0.0, 1.0)
        };
        self.0.iter().map_while(Option::as_ref).map(past).product()
    }
}
