//! Shadows. One walk over the map finds, for a point on the ground, the whole range of heights above
//! it from which a light can be seen; so floor, wall and ceiling share one ray.

use super::lamps::Sun;
use super::range::{LitRange, SOFTNESS};
use super::walk::SectorWalk;
use crate::render::chunks::Bounds;
use crate::render::geometry::Geometry;
use crate::render::props::Props;
use crate::render::sector::{Cut, Sector, Shape};
use crate::render::vector::Vec3;

/// The width over which the side of a column's shadow fades, in cells.
const COLUMN_SOFTNESS: f32 = 0.12;

/// The sky has no ceiling that casts a shadow.
fn roof(sector: &Sector, place: Vec3) -> f32 {
    if sector.open_to_sky { LitRange::ALL.high } else { sector.lit_at(place).ceiling }
}

/// The share of light that passes a column, on its way from `light` to `ground`. Only what lies
/// behind its middle is shaded, so it casts no shadow on itself there.
fn past_column(middle: Vec3, radius: f32, light: Vec3, ground: Vec3) -> f32 {
    let (way, column) = ((light - ground).flattened(), (middle - ground).flattened());
    let length = way.length().max(1e-6);
    let (ahead, aside) = (column.dot(way) / length, column.dot(way.right()).abs() / length);
    let beside = (aside - radius) / COLUMN_SOFTNESS + 0.5;
    beside.max(1.0 - ahead.min(length - ahead) / COLUMN_SOFTNESS).clamp(0.0, 1.0)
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
    // An edge at `share` of the way throws its shadow on by the same proportion.
    let thrown = |edge: f32, share: f32| lamp.z + (edge - lamp.z) / share.clamp(0.01, 1.0);
    let mut walk = SectorWalk::new(geometry, lamp, direction);
    let (mut lit, mut entered) = (LitRange::ALL, 0.0);
    loop {
        let (cell, index, here) = (walk.cell, walk.index, walk.lowest());
        let share = walk.advance();
        if here.moves && leaf_stops(geometry, cell, lamp, direction, (entered, share.min(1.0))) {
            return LitRange::NONE;
        }
        if let Some((under, top)) = geometry.slab(index) {
            let low = thrown(under, entered).min(thrown(under, share));
            lit.add_band(low, thrown(top, entered).max(thrown(top, share)));
        }
        if let Cut::Column { radius } = here.cut {
            let middle = geometry.corner(cell) + Vec3::MIDDLE;
            let top = geometry[geometry.highest(index)].lit_at(middle).ceiling;
            lit.add_column(past_column(middle, radius, lamp, ground), thrown(top, entered));
        }
        if share >= 1.0 {
            return lit;
        }
        if walk.index != index {
            let (next, edge) = (walk.lowest(), lamp + direction * share);
            if next.is_filled() {
                return LitRange::NONE;
            }
            let floors = [here, next].map(|sector| sector.lit_at(edge).floor);
            if floors[0] != floors[1] || here.floor_slope != next.floor_slope {
                lit.low = lit.low.max(thrown(floors[0].max(floors[1]), share));
            }
            let tops = [&geometry[geometry.highest(index)], walk.highest()];
            let roofs = tops.map(|sector| roof(sector, edge));
            if roofs[0] != roofs[1] || tops[0].ceiling_slope != tops[1].ceiling_slope {
                lit.high = lit.high.min(thrown(roofs[0].min(roofs[1]), share));
            }
        }
        entered = share;
    }
}

/// The heights above `ground` that the sun lights from `bearing`, and how bright the open zone is
/// through which it comes. A ray is free once it passes over the wall of such a zone.
pub fn from_sun(geometry: &Geometry, bearing: Vec3, ground: Vec3) -> (LitRange, f32) {
    let mut walk = SectorWalk::new(geometry, ground, bearing);
    let floor = walk.lowest().lit_at(ground).floor;
    let (mut clear, mut lit, mut brightness, mut entered) =
        (LitRange::ALL, LitRange::NONE, 0.0, 0.0);
    while !walk.lowest().is_filled() && clear.high + SOFTNESS > floor && lit.low > floor {
        let (cell, index, here, top) = (walk.cell, walk.index, walk.lowest(), walk.highest());
        let left = walk.advance();
        if here.moves && leaf_stops(geometry, cell, ground, bearing, (entered, left)) {
            break;
        }
        // The heights above `ground` from which a ray grazes this floor and this ceiling.
        let grazing = |sector: &Sector, distance: f32| {
            let (shape, risen) =
                (sector.lit_at(ground + bearing * distance), distance * Sun::SLOPE);
            (shape.floor - risen, shape.ceiling - risen)
        };
        clear.low = clear.low.max(grazing(here, entered).0).max(grazing(here, left).0);
        if let Some((under, top)) = geometry.slab(index) {
            clear.add_band(under - left * Sun::SLOPE, top - entered * Sun::SLOPE);
        }
        if let Cut::Column { radius } = here.cut {
            let middle = geometry.corner(cell) + Vec3::MIDDLE;
            let passing = past_column(middle, radius, ground + bearing * 100.0, ground);
            let distance = ((middle - ground).dot(bearing) - radius).max(0.0);
            clear.add_column(passing, grazing(top, distance).1);
        }
        let (is_last, under_ceiling) = (left > Sun::MAX_SHADOW, grazing(top, left).1);
        if !top.open_to_sky {
            clear.high = clear.high.min(under_ceiling).min(grazing(top, entered).1);
        } else if is_last || !walk.highest().open_to_sky {
            let low = if is_last { clear.low } else { clear.low.max(under_ceiling) };
            lit = clear.with_limits(lit.low.min(low), lit.high.max(clear.high));
            brightness = geometry.style(top).ambient.brightest();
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
    pub fn between(
        geometry: &Geometry,
        props: &Props,
        (corner, space): (Vec3, Shape),
        light: Vec3,
    ) -> Self {
        let middle = corner + Vec3::new(0.5, 0.5, 0.0);
        let near =
            props.chunks.within(Bounds::around(middle, 1.0).joined(Bounds::around(light, 1.0)));
        let mut found = near.flat_map(|(_, props)| props).filter_map(|prop| {
            let post = prop
                .post
                .filter(|_| Bounds::around(prop.ground(), 1.1).meets_line(middle, light))?;
            let floor = geometry.sector_under(prop.at).lit_at(prop.at).floor;
            // One on a deck is no pillar from the ground up.
            let top = prop.ground().raised(floor + post.height);
            (!prop.is_on_deck || space.floor >= floor).then_some((top, post.radius))
        });
        Self(std::array::from_fn(|_| found.next()))
    }

    pub fn is_empty(&self) -> bool {
        self.0[0].is_none()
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
