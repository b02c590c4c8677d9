//! A level as it stands before play begins. Nothing here changes during play.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::look::Look;
use super::problem::{Place, Problem};
use super::wiring::{Condition, Lifetime, Signal, Wiring};
use crate::math::{Angle, CellPosition, Corner, Fixed, Side, Ticks, Vector, ratio};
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

/// The open height at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub floor: Fixed,
    pub ceiling: Fixed,
}

impl Span {
    /// The rule of walking that the checker and the simulation share.
    pub fn allows_step_to(self, to: Self, max_rise: Fixed) -> bool {
        to.floor - self.floor <= max_rise && self.opening_to(to) >= PLAYER_HEIGHT
    }

    /// The height of the gap between two spans that touch.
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
    /// Its theme, and those that this was started from.
    pub themes: Vec<Name>,
    pub sky: Name,
    pub music: Name,
    /// `None` leaves it to the rules.
    pub kit: Option<Kit>,
    pub start: CellPosition,
    pub facing: Angle,
    /// The highest ledge that a player pulls up onto; at least [`STEP_HEIGHT`].
    pub climb: Fixed,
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
    /// One for each diagonal cell.
    pub diagonals: Vec<Diagonal>,
    pub columns: Vec<Column>,
    pub fences: Vec<Fence>,
    /// Those of the map, row by row, and then those of `thing` lines.
    pub things: Vec<Thing>,
    pub decals: Vec<Decal>,
    /// The names of the signals.
    pub signals: Vec<String>,
    pub wiring: Wiring,
    /// Those exits that lead to the secret level.
    pub secret_exits: Vec<CellPosition>,
    /// For each row of the map, the line and column in the file of its first cell, from 1.
    pub row_places: Vec<(usize, usize)>,
    /// The textures, tunes and sounds that its text names.
    pub resource_names: Vec<ResourceName>,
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
        self.index(position).map_or(Cell::WALL, |at| self.cells[at])
    }

    pub fn zone(&self, position: CellPosition) -> &Zone {
        &self.zones[self.cell(position).zone as usize]
    }

    /// Whether anything goes by how long ago `signal` changed.
    pub fn is_timed(&self, signal: Signal) -> bool {
        let starts_crusher = |zone: &Zone| matches!(zone.ceiling_motion, CeilingMotion::Crusher(it) if it.on == Some(signal));
        self.wiring.lifetime(signal) != Lifetime::ForGood
            || self.wiring.cues.iter().any(|cue| cue.on == signal)
            || self
                .wiring
                .relays
                .iter()
                .any(|relay| matches!(relay.when, Condition::After(on, _) if on == signal))
            || self.zones.iter().any(starts_crusher)
    }

    /// The character of a cell in the file.
    pub fn place_of(&self, position: CellPosition) -> Place {
        self.place_in_file(position)
            .map_or(Place::TOP, |(line, column)| Place::character(line, column))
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
    pub run: Run,
    /// For each [`Storey`], whether a solid prop fills it. It can be seen and shot across.
    pub blocked: [bool; 2],
}

impl Cell {
    pub const WALL: Self =
        Self { kind: CellKind::Wall(0), zone: 0, run: Run::ALONE, blocked: [false; 2] };
}

/// Where a cell lies along its ramp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The cells before it, counted from the ramp's west or north end.
    pub offset: u16,
    pub length: u16,
}

impl Run {
    pub const ALONE: Self = Self { offset: 0, length: 1 };
}

/// Of a cell whose zone has a deck. Any other has only its floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Storey {
    #[default]
    Floor,
    Deck,
}

/// The numbers index `Level::walls`, `doors` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellKind {
    Floor,
    Exit,
    Wall(u32),
    Door(u32),
    Teleporter(u32),
    Diagonal(u32),
    Column(u32),
    Fence(u32),
}

/// Cuts the half at `corner` off a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagonal {
    pub corner: Corner,
    pub fill: Fill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    /// Indexes `Level::walls`.
    Wall(u32),
    Zone {
        zone: u32,
        run: Run,
    },
}

/// Round, in the middle of its cell, through every storey.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub radius: Fixed,
    /// `None` takes the `wall` of its zone.
    pub texture: Option<Name>,
}

/// Thin walls on the edges of a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Fence {
    /// For each of [`Side::ALL`].
    pub sides: [bool; 4],
    pub storey: Storey,
    pub texture: Name,
    /// Above the floor that it stands on; `None` reaches the ceiling.
    pub height: Option<Fixed>,
    /// Its tint, if it is glass, which stops shots.
    pub glass: Option<Colour>,
    /// This signal takes it away.
    pub gone_on: Option<Signal>,
}

/// A picture laid over a surface.
#[derive(Clone, Debug, PartialEq)]
pub struct Decal {
    pub picture: Name,
    /// In the open space from which it is seen. On a wall, its middle is level with this point.
    pub position: Vector,
    pub storey: Storey,
    pub surface: Surface,
    /// Of its middle above the floor, on a wall.
    pub height: Fixed,
    /// A factor on the picture's own size.
    pub scale: f32,
    /// Where its top points, on a floor or a ceiling.
    pub facing: Angle,
}

impl Decal {
    /// Its wall is looked for within this many cells of its point.
    pub const REACH: Fixed = ratio(3, 2);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Floor,
    Ceiling,
    /// What bounds the space on that side: a wall, a riser, or a diagonal.
    Wall(Side),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    /// `None` takes the `wall` of the zone that it is seen from.
    pub texture: Option<Name>,
    /// Makes it a switch, drawn as `switch_off` until the signal has fired and then `switch_on`.
    pub sends: Option<Signal>,
    /// The switch is worked by hitting it, and drawn as `target` and `target_on`.
    pub is_target: bool,
}

impl Wall {
    pub fn plain(texture: Option<Name>) -> Self {
        Self { texture, sends: None, is_target: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Door {
    pub position: CellPosition,
    pub shape: DoorShape,
    /// `None` takes the `wall` of the zone that it is seen from, as a secret door does.
    pub texture: Option<Name>,
    pub key: Option<Key>,
    /// If set, it is open exactly while that signal is on.
    pub opens_on: Option<Signal>,
    /// It stays open once found; monsters leave it shut, and the automap shows a wall.
    pub secret: bool,
    /// It is opened and entered only from this side.
    pub one_way: Option<Side>,
    /// It is a wall that only harm opens.
    pub breaks: Option<Breakable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breakable {
    pub health: i32,
    pub sends: Option<Signal>,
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
    /// Where a slope begins.
    pub span: Span,
    pub slope: Option<Slope>,
    pub deck: Option<Deck>,
    pub motion: Motion,
    pub ceiling_motion: CeilingMotion,
    /// Of a floor or ceiling that a signal moves, in cells a tick. `None` leaves it to the rules.
    pub speed: Option<Fixed>,
    /// Its motion is a fall, which stepping on it sets off.
    pub collapses: bool,
    /// Fired when a player enters.
    pub sends: Option<Signal>,
    pub damage_per_second: i32,
    /// The whole zone counts as one secret.
    pub secret: bool,
    pub loop_sound: Option<Name>,
    pub look: Look,
}

impl Zone {
    /// The signal that moves its floor, its ceiling or both. No zone has two.
    pub fn moved_by(&self) -> Option<Signal> {
        match (self.motion, self.ceiling_motion) {
            (Motion::Once { on, .. }, _) | (_, CeilingMotion::Once { on, .. }) => Some(on),
            _ => None,
        }
    }

    pub fn is_still(&self) -> bool {
        self.motion == Motion::Still && self.ceiling_motion == CeilingMotion::Still
    }

    pub fn is_crusher(&self) -> bool {
        matches!(self.ceiling_motion, CeilingMotion::Crusher(_))
    }
}

/// How much floor and ceiling rise over each connected patch of a zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slope {
    pub towards: Side,
    pub floor_rise: Fixed,
    pub ceiling_rise: Fixed,
}

/// A level slab across a zone. What the zone does to a player, it does only under the slab.
#[derive(Clone, Debug, PartialEq)]
pub struct Deck {
    pub top: Fixed,
    pub underside: Fixed,
    /// Of its top and underside; `None` takes the zone's floor. Its edges are the zone's `side`.
    pub texture: Option<Name>,
}

/// How the floor of a whole zone moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,
    /// Between the zone's floor and this height, whenever it is needed.
    Lift {
        to: Fixed,
    },
    /// To this height when the signal comes on, and back if it goes off.
    Once {
        on: Signal,
        to: Fixed,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CeilingMotion {
    Still,
    Once { on: Signal, to: Fixed },
    Crusher(Crusher),
}

/// A ceiling that comes down to the floor and goes up again, over and over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crusher {
    pub on: Option<Signal>,
    pub until: Option<Signal>,
    /// Before its first stroke, so that a row of them makes a wave.
    pub delay: Ticks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub kind: ThingKind,
    pub position: Vector,
    pub storey: Storey,
    /// Its character on the map, or the point of its `thing` line.
    pub place: Place,
    /// `None` turns a monster towards the start.
    pub facing: Option<Angle>,
    /// Whether it is there on each of [`Skill::ALL`]. Props are there on all.
    pub skills: [bool; Skill::ALL.len()],
    /// A monster that noise does not wake.
    pub ambush: bool,
    /// A monster or item that is absent until this signal.
    pub appears_on: Option<Signal>,
    /// A prop's light shines only while the first of these is on, and the second is not.
    pub lit_on: Option<Signal>,
    pub lit_until: Option<Signal>,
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
pub struct ResourceName {
    pub resource: Resource,
    pub name: Name,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Texture,
    Decal,
    Tune,
    Sound,
}

impl Resource {
    /// Where a mod keeps it.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Texture => "textures",
            Self::Decal => "decals",
            Self::Tune => "music",
            Self::Sound => "sounds",
        }
    }
}
