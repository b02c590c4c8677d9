//! Where the player's ears are: how each place in the level sounds from there, and how large the
//! room is.

use std::f32::consts::PI;

use super::mixer::Spatial;
use crate::level::shape::{Leg, Opening, Space};
use crate::math::{Angle, CellPosition, Fixed, Vector};
use crate::perception::Perception;
use crate::sim::{Body, Source, World};

/// Loudness falls in a straight line to nothing at this many cells.
pub const EARSHOT: i32 = 16;
const WINDOW: usize = 2 * EARSHOT as usize + 1;
/// A way round that takes more steps than this is as good as none.
const MAX_WAY: u8 = 24;
/// Marks a cell that sound comes up against. A wall or a shut door can be a source too.
const TOUCHED: u8 = 1 << 7;

/// The far ear always gets a little: a sound in one ear alone is tiring on headphones.
const MAX_PAN: f32 = 0.85;
/// Nearer than this many cells a source moves to the middle, so that it cannot flip sides.
const NEAR: f32 = 0.6;
const MUFFLE_BEHIND: f32 = 0.25;
const MUFFLE_ROUND_A_CORNER: f32 = 0.7;

const ROOM_RAYS: u16 = 16;
/// The cube root of reach times reach times height, in cells, of a cupboard and of a great hall.
const ROOM_SIZES: [f32; 2] = [1.0, 7.5];
/// The sky reflects nothing.
const OPEN_AIR: f32 = 0.55;

pub struct Listener<'a> {
    pub world: &'a World,
    pub player: usize,
    pub perception: &'a Perception,
    body: &'a Body,
    /// The open spaces that sound reaches, nearest first, with the steps to each.
    pub reached: Vec<(Space, u8)>,
    /// For each cell within earshot: [`TOUCHED`], and a bit for each of its spaces that is reached.
    marks: [[u8; WINDOW]; WINDOW],
}

impl<'a> Listener<'a> {
    pub fn new(world: &'a World, player: usize, perception: &'a Perception) -> Self {
        let body = &world.state().players[player].body;
        let mut listener = Self {
            world,
            player,
            perception,
            body,
            reached: Vec::new(),
            marks: [[0; WINDOW]; WINDOW],
        };
        listener.flood();
        listener
    }

    pub fn position(&self, source: Source) -> Vector {
        let state = self.world.state();
        let body = match source {
            Source::Player(index) => state.players.get(index).map(|player| &player.body),
            Source::Monster(index) => state.monsters.get(index).map(|monster| &monster.body),
            Source::Floor(_) | Source::Everywhere => None,
            Source::Zone(zone) => return self.nearest_in(zone),
            Source::Place(position) => return position,
        };
        // A rewind can undo the summoning of a monster that is still heard.
        body.unwrap_or(self.body).position.ground
    }

    /// Out of earshot if sound does not get here from any part of the zone.
    fn nearest_in(&self, zone: usize) -> Vector {
        let far =
            self.body.position.ground + Vector::new(Fixed::from_num(2 * EARSHOT), Fixed::ZERO);
        let nearest = self.reached.iter().find(|(space, _)| space.zone as usize == zone);
        nearest.map_or(far, |(space, _)| self.world.terrain().centre(space.id.part))
    }

    pub fn distance(&self, position: Vector) -> f32 {
        self.body.position.ground.distance(position).to_num()
    }

    /// Radians clockwise from straight ahead, from -π to π. None where it has no direction.
    pub fn bearing(&self, position: Vector) -> Option<f32> {
        let offset = position - self.body.position.ground;
        let turn = || f32::from(self.body.facing.turn_to(Angle::of(offset))) / f32::from(i16::MAX);
        (offset != Vector::ZERO).then(|| turn() * PI)
    }

    /// How a source at `position` is heard, if it carries for `reach` cells.
    pub fn spatial(&self, position: Vector, reach: f32) -> Spatial {
        let Some(bearing) = self.bearing(position) else { return Spatial::HERE };
        let distance = self.distance(position);
        let clarity = (distance / NEAR).min(1.0);
        let muffle = if !self.is_connected(position) {
            1.0
        } else if self.is_hidden(position) {
            MUFFLE_ROUND_A_CORNER
        } else {
            (-bearing.cos()).max(0.0) * clarity * MUFFLE_BEHIND
        };
        Spatial {
            loudness: (1.0 - distance / reach).max(0.0),
            pan: bearing.sin() * clarity * MAX_PAN,
            muffle,
        }
    }

    /// Whether sound gets here from there without passing a wall, a shut door or a pane of glass.
    pub fn is_connected(&self, position: Vector) -> bool {
        self.slot(position.cell()).is_some_and(|(row, column)| self.marks[row][column] != 0)
    }

    /// From 0 (a cupboard) to 1 (a great hall).
    pub fn room(&self) -> f32 {
        let ray = |index: u16| {
            let direction = Angle(index * (u16::MAX / ROOM_RAYS)).direction();
            let wall = self.first_obstacle(direction, Fixed::from_num(EARSHOT));
            wall.map_or(EARSHOT as f32, |leg| leg.near.to_num())
        };
        let reach = (0..ROOM_RAYS).map(ray).sum::<f32>() / f32::from(ROOM_RAYS);
        let space = self.space();
        let span = space.span_at(self.body.position.ground);
        let height: f32 = (span.ceiling - span.floor).to_num();
        let [small, large] = ROOM_SIZES;
        let size = (((reach * reach * height).cbrt() - small) / (large - small)).clamp(0.0, 1.0);
        if self.world.terrain().is_under_sky(&space) { size * OPEN_AIR } else { size }
    }

    /// The source's own cell hides nothing: a door is heard clearly while it is still shut.
    fn is_hidden(&self, position: Vector) -> bool {
        let offset = position - self.body.position.ground;
        let obstacle = self.first_obstacle(offset.with_length(Fixed::ONE), offset.length());
        obstacle.is_some_and(|leg| leg.part.cell != position.cell())
    }

    fn space(&self) -> Space {
        self.world.terrain().space_at(self.body.position.ground, self.body.storey)
    }

    /// Sound bends round columns and over ledges, so only walls and shut doors count.
    fn first_obstacle(&self, direction: Vector, range: Fixed) -> Option<Leg> {
        let terrain = self.world.terrain();
        let mut legs = terrain.legs(self.body.position.ground, direction, range).skip(1);
        legs.find(|leg| !terrain.storeys(leg.part).any(|space| terrain.is_open(space.id)))
    }

    /// Breadth first.
    fn flood(&mut self) {
        let (terrain, start) = (self.world.terrain(), self.space());
        let bit = |space: &Space| 1 << space.id.layer();
        self.reached.push((start, 0));
        self.marks[EARSHOT as usize][EARSHOT as usize] = bit(&start);
        let mut next = 0;
        while let Some(&(from, steps)) =
            self.reached.get(next).filter(|(_, steps)| *steps < MAX_WAY)
        {
            next += 1;
            for (side, part) in terrain.adjoining(from.id.part) {
                let Some((row, column)) = self.slot(part.cell) else { continue };
                if terrain.wall(part).is_some() && terrain.apex(part).is_none() {
                    self.marks[row][column] |= TOUCHED;
                }
                for to in terrain.storeys(part) {
                    if self.marks[row][column] & bit(&to) != 0 {
                        continue;
                    }
                    let opening =
                        Opening { from, to, side, ends: terrain.edge(from.id.part, side) };
                    let mut fences = terrain.fences_in(&opening);
                    if fences.any(|fence| fence.glass.is_some() && fence.height.is_none()) {
                        continue;
                    }
                    self.marks[row][column] |= TOUCHED;
                    if terrain.is_open(to.id) && opening.gaps()[1] > 0 {
                        self.marks[row][column] |= bit(&to);
                        self.reached.push((to, steps + 1));
                    }
                }
            }
        }
    }

    /// Row and column in the square of cells within earshot.
    fn slot(&self, cell: CellPosition) -> Option<(usize, usize)> {
        let centre = self.body.cell();
        let index =
            |offset: i32| usize::try_from(offset + EARSHOT).ok().filter(|&index| index < WINDOW);
        index(cell.y - centre.y).zip(index(cell.x - centre.x))
    }
}
