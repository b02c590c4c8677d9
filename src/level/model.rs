//! A level as it stands before play begins. Nothing here changes during play.

use std::sync::Arc;

use super::problem::{Place, Problem};
use crate::math::{Angle, CellPosition, Fixed, ratio};
use crate::rules::{Colour, ItemId, Key, Kit, Light, MonsterId, Name, PropId, Rules, Skill};

/// The highest step that can be walked up.
pub const STEP_HEIGHT: Fixed = ratio(1, 4);
pub const PLAYER_HEIGHT: Fixed = ratio(3, 4);
pub const EYE_HEIGHT: Fixed = ratio(1, 2);

/// The greatest width and height of a map.
pub const MAX_CELLS_ACROSS: usize = 1024;
pub const MAX_THINGS: usize = 20_000;
/// Of a level's file.
pub const MAX_BYTES: u64 = 8 << 20;

/// The open height of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub floor: Fixed,
    pub ceiling: Fixed,
}

impl Span {
    /// The rule of walking that the checker and the simulation share.
    pub fn allows_step_to(self, to: Self) -> bool {
        to.floor - self.floor <= STEP_HEIGHT && self.opening_to(to) >= PLAYER_HEIGHT
    }

    /// The height of the gap between two neighbouring cells.
    pub fn opening_to(self, other: Self) -> Fixed {
        self.ceiling.min(other.ceiling) - self.floor.max(other.floor)
    }
}

#[derive(Debug, PartialEq)]
pub struct Level {
    pub name: String,
    /// Shown before the level; may be empty.
    pub story: String,
    pub par_seconds: Option<u32>,
    pub sky: Name,
    pub music: Name,
    /// `None` leaves it to the rules.
    pub kit: Option<Kit>,
    pub start: CellPosition,
    pub facing: Angle,
    pub width: usize,
    pub height: usize,
    /// Row by row. The border is all wall.
    pub cells: Vec<Cell>,
    /// The first is the default zone.
    pub zones: Vec<Zone>,
    pub walls: Vec<Wall>,
    /// One for each door cell.
    pub doors: Vec<Door>,
    /// One for each teleporter cell.
    pub teleporters: Vec<Teleporter>,
    pub things: Vec<Thing>,
    /// The names of the signals.
    pub signals: Vec<String>,
    /// For each row of the map, the line and column in the file of its first cell, from 1.
    pub row_places: Vec<(usize, usize)>,
    /// The textures, tunes and sounds that its text names.
    pub mentions: Vec<Mention>,
    /// What the parser found doubtful. The checker reports these with its own.
    pub warnings: Vec<Problem>,
    /// The text that it was read from, which saves and replays carry.
    pub source: Arc<str>,
}

impl Level {
    /// The index into `cells`, if `position` is on the map.
    pub fn index(&self, position: CellPosition) -> Option<usize> {
        let (x, y) = (usize::try_from(position.x).ok()?, usize::try_from(position.y).ok()?);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    pub fn position(&self, index: usize) -> CellPosition {
        CellPosition::new((index % self.width) as i32, (index / self.width) as i32)
    }

    /// Everything off the map is the first kind of wall.
    pub fn cell(&self, position: CellPosition) -> Cell {
        self.index(position).map_or(Cell { kind: CellKind::Wall(0), zone: 0 }, |at| self.cells[at])
    }

    pub fn zone(&self, position: CellPosition) -> &Zone {
        &self.zones[self.cell(position).zone as usize]
    }

    /// The open height of a cell that a body can be put in before anything has moved.
    pub fn headroom(&self, position: CellPosition) -> Fixed {
        let span = self.zone(position).span;
        match self.cell(position).kind {
            CellKind::Wall(_) | CellKind::Blocked => Fixed::ZERO,
            CellKind::Door(door) if self.doors[door as usize].shape == DoorShape::Block => {
                Fixed::ZERO
            }
            _ => span.ceiling - span.floor,
        }
    }

    /// Line and column of a cell in the file, from 1.
    pub fn place_in_file(&self, position: CellPosition) -> Option<(usize, usize)> {
        self.index(position)?;
        let (line, first_column) = self.row_places[position.y as usize];
        Some((line, first_column + position.x as usize))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub kind: CellKind,
    /// Indexes `Level::zones`.
    pub zone: u32,
}

/// The numbers index `Level::walls`, `doors` and `teleporters`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    Floor,
    /// Floor under a solid prop: it can be seen and shot across, but not entered.
    Blocked,
    Exit,
    Wall(u32),
    Door(u32),
    Teleporter(u32),
}

/// Indexes `Level::signals`. A signal fires once and for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Signal(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    /// `None` takes the `wall` of the zone that it is seen from.
    pub texture: Option<Name>,
    /// Makes it a switch, drawn as `switch_off` until the signal has fired and then `switch_on`.
    pub sends: Option<Signal>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Door {
    pub position: CellPosition,
    pub shape: DoorShape,
    /// `None` takes the `wall` of the zone that it is seen from, as a secret door does.
    pub texture: Option<Name>,
    pub key: Option<Key>,
    /// If set, that signal alone opens it, and it stays open.
    pub opens_on: Option<Signal>,
    /// It stays open once found; monsters leave it shut, and the automap shows a wall.
    pub secret: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorShape {
    /// A leaf through the cell's middle, from the wall on its west to the wall on its east.
    /// It slides west.
    AlongX,
    /// A leaf from the wall on its north to the wall on its south. It slides north.
    AlongY,
    /// It fills its cell, and opens by rising into the ceiling.
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Teleporter {
    pub destination: CellPosition,
    /// `None` keeps the traveller's.
    pub facing: Option<Angle>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    pub span: Span,
    pub motion: Motion,
    /// Fired when a player enters.
    pub sends: Option<Signal>,
    pub damage_per_second: i32,
    /// The whole zone counts as one secret.
    pub secret: bool,
    pub loop_sound: Option<Name>,
    pub look: Look,
}

/// How the floor of a whole zone moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,
    /// Between the zone's floor and this height, whenever it is needed.
    Lift {
        to: Fixed,
    },
    Once {
        on: Signal,
        to: Fixed,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub floor: Name,
    /// `None` is the sky. Walls still end at the ceiling's height.
    pub ceiling: Option<Name>,
    /// Plain walls, as seen from this zone.
    pub wall: Name,
    /// The risers where this floor stands above a neighbour's.
    pub side: Name,
    /// The faces where this ceiling hangs below a neighbour's. `None` takes that one's `wall`.
    pub upper: Option<Name>,
    /// The strength and colour of the ambient light; 1 shows textures as painted.
    pub light: f32,
    pub colour: Colour,
    pub fog: Colour,
    /// From 0, clear, to 1, a few cells of sight.
    pub fog_density: f32,
    /// Each cell of the floor gives off this light.
    pub glow: Option<Colour>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub kind: ThingKind,
    pub position: CellPosition,
    /// `None` turns a monster towards the start.
    pub facing: Option<Angle>,
    /// Whether it is there on easy, normal and hard. Props are there on all.
    pub skills: [bool; 3],
    /// A monster that noise does not wake.
    pub ambush: bool,
    /// A monster or item that is absent until this signal.
    pub appears_on: Option<Signal>,
    /// Fired by a monster's death or an item's taking.
    pub sends: Option<Signal>,
    /// A prop's light, with the level's changes to it.
    pub light: Option<Light>,
}

impl Thing {
    pub fn is_on(&self, skill: Skill) -> bool {
        self.skills[skill as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThingKind {
    Monster(MonsterId),
    Item(ItemId),
    Prop(PropId),
}

impl ThingKind {
    pub fn name(self, rules: &Rules) -> &Name {
        match self {
            Self::Monster(monster) => &rules[monster].name,
            Self::Item(item) => &rules[item].name,
            Self::Prop(prop) => &rules[prop].name,
        }
    }
}

/// A name in the level's text that stands for a file of the game or of a mod.
#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    pub resource: Resource,
    pub name: Name,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Texture,
    Tune,
    Sound,
}
