//! Decides which rooms there are, where they lie and what joins them.
//!
//! A level is a row of sections. Each has a hub, and a wing of rooms that leads to the key or switch
//! for the next section. Every passage can be walked both ways, so no layout has a trap.

use super::choice::RandomChoice;
use super::draft::{CELL, STEP};
use super::geometry::{Cursor, Rectangle, distance};
use crate::math::{CellPosition, Random, Side};

/// The least rock between two rooms: a wall each, and a cell for a door.
const MIN_GAP: i32 = 3;
const MAX_PASSAGE_LENGTH: i32 = 6;
const MAX_SHORTCUT_LENGTH: i32 = 9;
/// No floor of a room strays much further than this from zero.
const HEIGHT_RANGE: i32 = 5 * CELL;
/// In percent. Waiting for lifts soon gets dull.
const LIFT_CHANCE: u32 = 14;
/// Of a bridge above the floor of its room.
pub const BRIDGE_HEIGHT: i32 = CELL * 3 / 2;
/// How many places are tried for each room.
const CANDIDATES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Start,
    Hub,
    Wing,
    /// Holds what opens the next section.
    Prize,
    Arena,
    Exit,
}

#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub role: Role,
    pub section: usize,
    /// At the centre, looking along the room.
    pub axis: Cursor,
    /// Cells from the centre to the last of the floor, along the axis and across it.
    pub half: (i32, i32),
    pub floor: i32,
    /// It is first entered along its axis, on a bridge high above its floor.
    pub has_bridge: bool,
}

impl Room {
    pub fn bounds(&self) -> Rectangle {
        let (long, narrow) = self.half;
        Rectangle::between(self.axis.at(-long, -narrow), self.axis.at(long, narrow))
    }

    /// The height at which it is first entered.
    pub fn entrance(&self) -> i32 {
        self.floor + if self.has_bridge { BRIDGE_HEIGHT } else { 0 }
    }

    /// `half`, for somebody who looks towards `side`.
    pub fn half_towards(&self, side: Side) -> (i32, i32) {
        let (long, narrow) = self.half;
        if side as usize % 2 == self.axis.side as usize % 2 {
            (long, narrow)
        } else {
            (narrow, long)
        }
    }

    /// The middle of a wall, looking out.
    pub fn wall(&self, side: Side) -> Cursor {
        Cursor { side, ..self.axis }.moved(self.half_towards(side).0 + 1, 0)
    }

    /// How far from the middle of a wall a passage may leave and still miss the corners.
    fn slack(&self, side: Side) -> i32 {
        (self.half_towards(side).1 - 2) / 2
    }
}

/// A straight corridor between two rooms, which are given by their place in `Layout::rooms`.
#[derive(Clone, Copy, Debug)]
pub struct Passage {
    pub from: usize,
    pub to: usize,
    /// The first cell outside `from`.
    pub mouth: Cursor,
    pub length: i32,
    /// The level can be won without it.
    pub optional: bool,
}

impl Passage {
    /// The widest corridor, with its walls.
    fn footprint(&self) -> Rectangle {
        self.mouth.strip(self.length, 2)
    }
}

pub struct Layout {
    /// In the order in which a player meets them.
    pub rooms: Vec<Room>,
    pub passages: Vec<Passage>,
}

impl Layout {
    pub fn new(random: &mut Random, sections: usize, wing_rooms: i32) -> Self {
        loop {
            // Rooms are packed closely, so now and then one is hemmed in and we start again.
            if let Some(layout) = Self::attempt(random, sections, wing_rooms) {
                return layout;
            }
        }
    }

    /// The passage by which a room is first entered; for the start, by which it is left.
    pub fn way_in(&self, room: usize) -> &Passage {
        &self.passages[room.max(1) - 1]
    }

    fn attempt(random: &mut Random, sections: usize, wing_rooms: i32) -> Option<Self> {
        let axis = Cursor { cell: CellPosition::default(), side: Side::East };
        let start = Room {
            role: Role::Start,
            section: 0,
            axis,
            half: half_size(random, Role::Start),
            floor: 0,
            has_bridge: false,
        };
        let mut layout = Self { rooms: vec![start], passages: Vec::new() };
        let (mut hub, bridge_section) = (0, random.below(sections as u32) as usize);
        for section in 0..sections {
            hub = layout.attach(random, hub, Role::Hub, section, section == bridge_section)?;
            let mut last = hub;
            for _ in 0..random.between(wing_rooms - 1, wing_rooms) {
                last = layout.attach(random, last, Role::Wing, section, false)?;
            }
            layout.attach(random, last, Role::Prize, section, false)?;
        }
        let arena = layout.attach(random, hub, Role::Arena, sections, false)?;
        layout.attach(random, arena, Role::Exit, sections, false)?;
        for to in 1..=arena {
            let room = layout.rooms[to];
            for from in 0..to {
                let joined =
                    layout.passages.iter().any(|passage| (passage.from, passage.to) == (from, to));
                if !joined && let Some(passage) = layout.shortcut(from, &room, to) {
                    layout.passages.push(passage);
                }
            }
        }
        let has_loop = |passage: &Passage| {
            let (from, to) = (layout.rooms[passage.from], layout.rooms[passage.to]);
            passage.optional && from.section == to.section && from.role != Role::Start
        };
        layout.passages.iter().any(has_loop).then_some(layout)
    }

    /// Adds a room beside `parent`, in the best of some random places.
    fn attach(
        &mut self,
        random: &mut Random,
        parent: usize,
        role: Role,
        section: usize,
        has_bridge: bool,
    ) -> Option<usize> {
        let half = half_size(random, role);
        let (room, passage) = (0..CANDIDATES)
            .map(|_| {
                self.candidate(
                    random,
                    parent,
                    Room { role, section, half, has_bridge, ..self.rooms[parent] },
                )
            })
            .filter(|(room, passage)| self.has_space_for(room) && self.is_clear(passage))
            .max_by_key(|(room, _)| self.merit(room, parent))?;
        self.rooms.push(room);
        self.passages.push(passage);
        Some(passage.to)
    }

    fn candidate(&self, random: &mut Random, from: usize, mut room: Room) -> (Room, Passage) {
        let parent = &self.rooms[from];
        let side = random.pick(&Side::ALL);
        let length = random.between(MIN_GAP, MAX_PASSAGE_LENGTH);
        room.axis.side = if room.has_bridge { side } else { random.pick(&Side::ALL) };
        let mut off_centre = |room: &Room| random.pick(&[0, 0, 0, -1, 1]) * room.slack(side);
        let mouth = parent.wall(side).moved(0, off_centre(parent));
        let shift = if room.has_bridge { 0 } else { off_centre(&room) };
        room.axis.cell = mouth.at(length + room.half_towards(side).0, shift);
        // Heights drift back towards zero, so that a long level stays within the format's limits.
        let downwards = random.between(-HEIGHT_RANGE, HEIGHT_RANGE) < parent.floor;
        let has_lift = length > MIN_GAP && random.chance(LIFT_CHANCE);
        let steps = if has_lift { length + 1 } else { random.between(0, length).min(length - 1) };
        room.floor += steps * if downwards { -STEP } else { STEP };
        room.floor -= room.entrance() - room.floor;
        (room, Passage { from, to: self.rooms.len(), mouth, length, optional: false })
    }

    /// Prefers a place that keeps the map compact and faces other rooms, for loops and views.
    fn merit(&self, room: &Room, parent: usize) -> i32 {
        let facing = (0..self.rooms.len())
            .filter(|&other| {
                other != parent && self.shortcut(other, room, self.rooms.len()).is_some()
            })
            .map(
                |other| if other > 0 && self.rooms[other].section == room.section { 30 } else { 8 },
            );
        let spread: i32 =
            self.rooms.iter().map(|other| distance(other.axis.cell, room.axis.cell)).sum();
        facing.sum::<i32>() - spread / self.rooms.len() as i32
    }

    /// A passage from the room `from` to `room`, if they face each other with only rock between.
    fn shortcut(&self, from: usize, room: &Room, to: usize) -> Option<Passage> {
        let origin = &self.rooms[from];
        Side::ALL.into_iter().find_map(|side| {
            let (ahead, shift) = origin.wall(side).locate(room.axis.cell);
            let length = ahead - room.half_towards(side).0;
            let line = shift.clamp(-origin.slack(side), origin.slack(side));
            let passage = Passage {
                from,
                to,
                mouth: origin.wall(side).moved(0, line),
                length,
                optional: true,
            };
            let faces = (MIN_GAP..=MAX_SHORTCUT_LENGTH).contains(&length)
                && (shift - line).abs() <= room.slack(side);
            // A lift needs a landing between it and the door.
            let climbs = length > MIN_GAP || (room.floor - origin.floor).abs() < length * STEP;
            (faces && climbs && self.is_clear(&passage)).then_some(passage)
        })
    }

    fn has_space_for(&self, room: &Room) -> bool {
        self.rooms.iter().all(|other| !other.bounds().grown(MIN_GAP).overlaps(room.bounds()))
            && self
                .passages
                .iter()
                .all(|passage| !passage.footprint().overlaps(room.bounds().grown(1)))
    }

    fn is_clear(&self, passage: &Passage) -> bool {
        let bystanders = self
            .rooms
            .iter()
            .enumerate()
            .filter(|(index, _)| ![passage.from, passage.to].contains(index));
        let rooms = bystanders.map(|(_, room)| room.bounds().grown(1));
        rooms
            .chain(self.passages.iter().map(Passage::footprint))
            .all(|bounds| !bounds.overlaps(passage.footprint()))
    }
}

fn half_size(random: &mut Random, role: Role) -> (i32, i32) {
    let (long, narrow) = match role {
        Role::Start => ((3, 4), (2, 3)),
        Role::Exit => ((2, 3), (2, 2)),
        Role::Wing => ((4, 7), (3, 4)),
        Role::Prize => ((5, 6), (4, 5)),
        Role::Hub => ((6, 8), (5, 6)),
        Role::Arena => ((7, 8), (6, 7)),
    };
    (random.between(long.0, long.1), random.between(narrow.0, narrow.1))
}
