//! The open spaces of a cell, with their floors and ceilings.

use super::{Machines, Shapes};
use crate::level::{Cell, CellKind, Column, Diagonal, Fill, Run, Span, Storey, Thing, Zone};
use crate::math::{CellPosition, Corner, Fixed, Side, Vector, ratio};

/// From a triangle's legs to the middle of the largest circle in it: 1 - 1/√2.
const INCENTRE: Fixed = ratio(293, 1000);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Half {
    /// The whole cell, or what its diagonal leaves of it.
    #[default]
    Main,
    /// What the diagonal cuts off.
    Corner,
}

/// A square or a triangle of the ground plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part {
    pub cell: CellPosition,
    pub half: Half,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SpaceId {
    pub part: Part,
    pub storey: Storey,
}

impl Part {
    pub fn main(cell: CellPosition) -> Self {
        Self { cell, half: Half::Main }
    }

    pub fn on(self, storey: Storey) -> SpaceId {
        SpaceId { part: self, storey }
    }
}

impl SpaceId {
    /// The only space of a plain cell.
    pub fn floor_of(cell: CellPosition) -> Self {
        Part::main(cell).on(Storey::Floor)
    }

    pub fn cell(self) -> CellPosition {
        self.part.cell
    }

    /// Tells the spaces of one cell apart. A plain cell's is 0.
    pub fn layer(self) -> usize {
        self.part.half as usize + 2 * self.storey as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plane {
    /// At the cell's north-west corner.
    pub height: Fixed,
    /// The rise over one cell eastwards and southwards. At least one of the two is 0.
    pub slope: Vector,
}

impl Plane {
    pub fn flat(height: Fixed) -> Self {
        Self { height, slope: Vector::ZERO }
    }

    pub fn is_flat(self) -> bool {
        self.slope == Vector::ZERO
    }

    /// `offset` is from the cell's north-west corner.
    pub fn at(self, offset: Vector) -> Fixed {
        self.height + self.slope.dot(offset)
    }

    /// The piece of a ramp that lies in one cell. Both its edges are worked out as its neighbours'
    /// are, so that they meet to the bit.
    #[inline(never)]
    fn of_ramp(start: Fixed, rise: Fixed, towards: Side, run: Run) -> Self {
        let at_line = |line: u16| {
            let is_forwards = matches!(towards, Side::East | Side::South);
            let climbed = if is_forwards { line } else { run.length - line };
            start + rise * i32::from(climbed) / i32::from(run.length)
        };
        let (height, step) = (at_line(run.offset), at_line(run.offset + 1) - at_line(run.offset));
        let slope = match towards {
            Side::East | Side::West => Vector::new(step, Fixed::ZERO),
            Side::South | Side::North => Vector::new(Fixed::ZERO, step),
        };
        Self { height, slope }
    }
}

/// A door that stands in it is not taken off; see [`Shapes::clear_space`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Space {
    pub id: SpaceId,
    /// Indexes `Level::zones`.
    pub zone: u32,
    pub floor: Plane,
    pub ceiling: Plane,
    /// By a column or a solid prop. No body enters it, but shots and sight may pass.
    pub is_blocked: bool,
}

impl Space {
    /// At the point of its cell that is nearest to `place`.
    pub fn span_at(&self, place: Vector) -> Span {
        if self.is_flat() {
            return Span { floor: self.floor.height, ceiling: self.ceiling.height };
        }
        let offset = place - self.id.cell().corner();
        let inside = |length: Fixed| length.clamp(Fixed::ZERO, Fixed::ONE);
        let offset = Vector::new(inside(offset.x), inside(offset.y));
        Span { floor: self.floor.at(offset), ceiling: self.ceiling.at(offset) }
    }

    pub fn is_flat(&self) -> bool {
        self.floor.is_flat() && self.ceiling.is_flat()
    }

    /// Where it is least.
    pub fn headroom(&self) -> Fixed {
        let narrowing = self.ceiling.slope - self.floor.slope;
        self.ceiling.height - self.floor.height
            + narrowing.x.min(Fixed::ZERO)
            + narrowing.y.min(Fixed::ZERO)
    }

    /// The same with its moving floor at another height.
    pub fn with_floor(self, height: Fixed) -> Self {
        Self { floor: Plane::flat(height), ..self }
    }

    pub fn with_ceiling(self, height: Fixed) -> Self {
        Self { ceiling: Plane::flat(height), ..self }
    }
}

impl<'a, M: Machines> Shapes<'a, M> {
    pub fn diagonal(self, cell: CellPosition) -> Option<&'a Diagonal> {
        let CellKind::Diagonal(index) = self.level.cell(cell).kind else { return None };
        Some(&self.level.diagonals[index as usize])
    }

    pub fn column(self, cell: CellPosition) -> Option<&'a Column> {
        let CellKind::Column(index) = self.level.cell(cell).kind else { return None };
        Some(&self.level.columns[index as usize])
    }

    /// Whether it has no diagonal, column or fence.
    pub fn is_square(self, cell: CellPosition) -> bool {
        !matches!(
            self.level.cell(cell).kind,
            CellKind::Diagonal(_) | CellKind::Column(_) | CellKind::Fence(_)
        )
    }

    /// The zone of a cell that is nothing but one level, empty space.
    #[inline(always)]
    pub fn plain_zone(self, cell: CellPosition) -> Option<u32> {
        let Cell { kind, zone, blocked, .. } = self.level.cell(cell);
        let is_plain = |zone: &Zone| zone.deck.is_none() && zone.slope.is_none();
        (kind == CellKind::Floor && !blocked[0] && is_plain(&self.level.zones[zone as usize]))
            .then_some(zone)
    }

    /// Open or solid.
    pub fn parts(self, cell: CellPosition) -> impl Iterator<Item = Part> + use<M> {
        let count = if self.diagonal(cell).is_some() { 2 } else { 1 };
        [Half::Main, Half::Corner].into_iter().take(count).map(move |half| Part { cell, half })
    }

    /// A point on a diagonal belongs to the main half.
    #[inline]
    pub fn part_at(self, place: Vector) -> Part {
        let cell = place.cell();
        let is_cut_off = |diagonal: &Diagonal| depth_in_corner(diagonal.corner, cell, place) > 0;
        Part {
            cell,
            half: if self.diagonal(cell).is_some_and(is_cut_off) {
                Half::Corner
            } else {
                Half::Main
            },
        }
    }

    /// The part of `cell` that has this side for an edge.
    pub fn part_on_side(self, cell: CellPosition, side: Side) -> Part {
        let is_cut_off = |diagonal: &Diagonal| diagonal.corner.sides().contains(&side);
        Part {
            cell,
            half: if self.diagonal(cell).is_some_and(is_cut_off) {
                Half::Corner
            } else {
                Half::Main
            },
        }
    }

    /// The corner with the right angle, if the part is a triangle.
    pub fn apex(self, part: Part) -> Option<Corner> {
        let corner = self.diagonal(part.cell)?.corner;
        Some(if part.half == Half::Corner { corner } else { corner.opposite() })
    }

    /// Its corners, clockwise.
    pub fn outline(self, part: Part) -> impl Iterator<Item = Vector> + use<M> {
        let lacking = self.apex(part).map(Corner::opposite);
        let corners = Corner::ALL.into_iter().filter(move |&corner| Some(corner) != lacking);
        corners.map(move |corner| part.cell.corner() + corner.offset())
    }

    /// The point that is furthest from its edges.
    pub fn centre(self, part: Part) -> Vector {
        let Some(apex) = self.apex(part).map(Corner::offset) else { return part.cell.centre() };
        let inwards = |at: Fixed| if at == 0 { INCENTRE } else { Fixed::ONE - INCENTRE };
        part.cell.corner() + Vector::new(inwards(apex.x), inwards(apex.y))
    }

    /// What a solid part is made of, as an index into `Level::walls`.
    pub fn wall(self, part: Part) -> Option<u32> {
        match (self.level.cell(part.cell).kind, part.half) {
            (CellKind::Wall(wall), _) => Some(wall),
            (_, Half::Corner) => match self.diagonal(part.cell)?.fill {
                Fill::Wall(wall) => Some(wall),
                Fill::Zone { .. } => None,
            },
            _ => None,
        }
    }

    /// The zone of a part that is open, and its place on that zone's ramp.
    #[inline(always)]
    fn ground(self, part: Part) -> Option<(u32, Run)> {
        let cell = self.level.cell(part.cell);
        match (cell.kind, part.half) {
            (CellKind::Wall(_), _) => None,
            (_, Half::Main) => Some((cell.zone, cell.run)),
            (_, Half::Corner) => match self.diagonal(part.cell)?.fill {
                Fill::Wall(_) => None,
                Fill::Zone { zone, run } => Some((zone, run)),
            },
        }
    }

    /// Those of [`Self::storeys`], which are far quicker to find than the spaces.
    #[inline(always)]
    pub fn storeys_of(self, part: Part) -> &'static [Storey] {
        match self.ground(part).map(|(zone, _)| &self.level.zones[zone as usize].deck) {
            None => &[],
            Some(None) => &[Storey::Floor],
            Some(Some(_)) => &[Storey::Floor, Storey::Deck],
        }
    }

    /// `None` in a wall, and for a deck that is not there.
    #[inline(always)]
    pub fn space(self, id: SpaceId) -> Option<Space> {
        let (cell, (zone, run)) = (self.level.cell(id.cell()), self.ground(id.part)?);
        let deck = &self.level.zones[zone as usize].deck;
        if deck.is_none() && id.storey == Storey::Deck {
            return None;
        }
        let (floor, ceiling) = self.planes(zone, run);
        let (floor, ceiling) = match (deck, id.storey) {
            (None, _) => (floor, ceiling),
            (Some(deck), Storey::Floor) => (floor, Plane::flat(deck.underside)),
            (Some(deck), Storey::Deck) => (Plane::flat(deck.top), ceiling),
        };
        let is_blocked =
            cell.blocked[id.storey as usize] || matches!(cell.kind, CellKind::Column(_));
        Some(Space { id, zone, floor, ceiling, is_blocked })
    }

    /// From the bottom up.
    pub fn storeys(self, part: Part) -> impl Iterator<Item = Space> {
        self.storeys_of(part).iter().filter_map(move |&storey| self.space(part.on(storey)))
    }

    pub fn spaces(self, cell: CellPosition) -> impl Iterator<Item = Space> {
        self.parts(cell).flat_map(move |part| self.storeys(part))
    }

    /// The space that something at `place` and on that storey is in. Inside a wall, where only a
    /// level's maker gets, it is the room that the cell's zone would have.
    pub fn space_at(self, place: Vector, storey: Storey) -> Space {
        let part = self.part_at(place);
        self.space(part.on(storey)).or_else(|| self.space(part.on(Storey::Floor))).unwrap_or_else(
            || {
                let cell = self.level.cell(part.cell);
                let (floor, ceiling) = self.planes(cell.zone, cell.run);
                Space {
                    id: part.on(Storey::Floor),
                    zone: cell.zone,
                    floor,
                    ceiling,
                    is_blocked: true,
                }
            },
        )
    }

    pub fn space_of(self, thing: &Thing) -> Space {
        self.space_at(thing.position, thing.storey)
    }

    pub fn floor_at(self, place: Vector, storey: Storey) -> Fixed {
        self.space_at(place, storey).span_at(place).floor
    }

    /// Which storey a point in the air belongs to.
    pub fn storey_at(self, place: Vector, height: Fixed) -> Storey {
        let deck = self.space(self.part_at(place).on(Storey::Deck));
        if deck.is_some_and(|deck| height >= deck.floor.height) {
            Storey::Deck
        } else {
            Storey::Floor
        }
    }

    /// The zone whose damage, trigger, secret and motion apply in a space. On a deck none does.
    pub fn acting_zone(self, space: &Space) -> Option<&'a Zone> {
        (space.id.storey == Storey::Floor).then(|| &self.level.zones[space.zone as usize])
    }

    /// What the cell does to whoever is in this space: on a deck, nothing.
    pub fn acting_kind(self, id: SpaceId) -> CellKind {
        if id.storey == Storey::Floor { self.level.cell(id.cell()).kind } else { CellKind::Floor }
    }

    pub fn is_under_sky(self, space: &Space) -> bool {
        let zone = &self.level.zones[space.zone as usize];
        zone.look.ceiling.is_none() && (zone.deck.is_none() || space.id.storey == Storey::Deck)
    }

    #[inline(always)]
    fn planes(self, zone_index: u32, run: Run) -> (Plane, Plane) {
        let zone = &self.level.zones[zone_index as usize];
        let floor = self.machines.floor_height(zone_index).unwrap_or(zone.span.floor);
        match zone.slope {
            None => {
                let ceiling = zone.span.ceiling + self.machines.ceiling_offset(zone_index);
                (Plane::flat(floor), Plane::flat(ceiling.max(floor)))
            }
            Some(slope) => (
                Plane::of_ramp(floor, slope.floor_rise, slope.towards, run),
                Plane::of_ramp(zone.span.ceiling, slope.ceiling_rise, slope.towards, run),
            ),
        }
    }
}

/// How far `place` is past the diagonal towards `corner`: 0 on the diagonal, 1 at the corner.
pub fn depth_in_corner(corner: Corner, cell: CellPosition, place: Vector) -> Fixed {
    (place - cell.centre()).dot(towards_corner(corner))
}

/// From the cell's middle, of length √2.
pub fn towards_corner(corner: Corner) -> Vector {
    corner.offset() - corner.opposite().offset()
}
