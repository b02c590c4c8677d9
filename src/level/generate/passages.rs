//! Digs the corridors between rooms, with their doors, windows, ramps, stairs and lifts.

use super::builder::{Builder, BuiltRoom, Lock};
use super::choice::RandomChoice;
use super::draft::{CELL, STEP, ZoneId, in_cells, slope};
use super::geometry::Cursor;
use super::layout::{Passage, Role};
use super::style::Materials;

const HEADROOM: i32 = CELL * 3 / 2;
/// In percent, of the passages that climb without a lift. The others have stairs.
const RAMP_CHANCE: u32 = 65;
const CRUSHERS_FROM_DEPTH: u32 = 2;
/// The cell of a passage that holds its door or window. The one before it is a porch.
const THRESHOLD: i32 = 1;
/// The sill, which is too high to climb, and the lintel.
const WINDOW: (i32, i32) = (STEP + 1, CELL);
const KEY_COLOURS: [&str; 3] = ["ff3020", "3070ff", "ffd020"];
pub const SWITCH_LIGHT: &str = "light colour=40ffe0 radius=3 strength=1.2";
pub const EXIT_LIGHT: &str = "light colour=50ff70 radius=3 strength=1.2";
/// Sent when the arena is cleared.
pub const VICTORY: &str = "victory";

enum Partition {
    None,
    Window,
    Crusher,
    /// The end of its `cell` line, and of that of the light which marks it.
    Door(String, Option<String>),
}

/// The signal that taking a section's key or using its switch sends.
pub fn section_signal(section: usize) -> String {
    format!("section{}", section + 1)
}

pub fn lift_properties(to: i32) -> String {
    format!("lift={} floor-texture=lift_floor side=lift_side light=0.8", in_cells(to))
}

impl Builder {
    pub fn dig_passage(&mut self, passage: &Passage, rooms: &[BuiltRoom]) {
        let Passage { mouth, length, .. } = *passage;
        let (from, to) = (&rooms[passage.from], &rooms[passage.to]);
        let (start, end) =
            (from.room.floor, if passage.optional { to.room.floor } else { to.room.entrance() });
        let steps = (end - start).abs() / STEP;
        let has_lift = steps > length - THRESHOLD;
        let partition = self.partition(passage, from, to);
        if has_lift && matches!(partition, Partition::Window) {
            return;
        }
        let is_wide = matches!(partition, Partition::Window | Partition::Door(_, Some(_)))
            || self.random.chance(70);
        let lanes = i32::from(is_wide);
        let Materials { wall, floor, trim, ceiling, colour, .. } = to.materials;
        let look = format!(
            "wall={wall} floor-texture={floor} ceiling-texture={ceiling} light=0.45 colour={colour}"
        );
        let heading = format!("From room {} to room {}", passage.from + 1, passage.to + 1);
        let main = self.draft.main_zone(heading, start, start + HEADROOM, look);
        let has_ramp = steps > 0 && !has_lift && self.random.chance(RAMP_CHANCE);
        for index in 0..length {
            let zone = if has_lift && index == length - 1 {
                let (low, high) = (start.min(end), start.max(end));
                self.draft.variant(main, low, high + HEADROOM, &lift_properties(high))
            } else if has_ramp && index > THRESHOLD {
                let ramp =
                    format!("floor-texture={trim} {}", slope(mouth.side, end - start, end - start));
                self.draft.variant(main, start, start + HEADROOM, &ramp)
            } else {
                let climbed =
                    if has_lift || has_ramp { 0 } else { (steps - (length - index)).max(0) };
                let floor = start + climbed * STEP * (end - start).signum();
                self.draft.variant(main, floor, floor + HEADROOM, "")
            };
            let row = mouth.moved(index, 0);
            row.strip(1, lanes).cells().for_each(|cell| self.draft.dig(cell, zone));
            if is_wide && zone == main {
                self.vault(row, main, start);
            }
        }
        let landing = self.draft.variant(main, end, end + HEADROOM, "");
        self.open_into_room(mouth.reversed(), lanes, main);
        self.open_into_room(mouth.moved(length - 1, 0), lanes, landing);
        if matches!(partition, Partition::Door(_, Some(_))) {
            self.add_door_signs(mouth, to);
        }
        self.build_partition(partition, mouth, main, start);
        // The exit shows from the arena, and often a hub from the near side of its lock.
        let is_locked_hub = to.room.role == Role::Hub && to.room.section > from.room.section;
        if to.room.role == Role::Exit || is_locked_hub && self.random.chance(60) {
            self.build_window(&[-1, 1], mouth, main, start);
        }
    }

    fn build_window(&mut self, lanes: &[i32], mouth: Cursor, main: ZoneId, floor: i32) {
        let (side, pane) = (mouth.reversed().side.name(), self.random.pick(self.style.windows));
        let sill = self.draft.variant(main, floor + WINDOW.0, floor + WINDOW.1, "");
        for cell in lanes.iter().map(|&lane| mouth.at(THRESHOLD, lane)) {
            self.draft.dig(cell, sill);
            self.draft.put(cell, &format!("fence side={side} {pane}"));
            self.draft.block(cell);
        }
    }

    /// Slopes the ceiling of the lanes to either side of `middle`.
    fn vault(&mut self, middle: Cursor, main: ZoneId, floor: i32) {
        for outwards in [middle.turned(1), middle.turned(3)] {
            let haunch = slope(outwards.reversed().side, 0, HEADROOM - CELL);
            let zone = self.draft.variant(main, floor, floor + CELL, &haunch);
            self.draft.dig(outwards.at(1, 0), zone);
        }
    }

    fn partition(&mut self, passage: &Passage, from: &BuiltRoom, to: &BuiltRoom) -> Partition {
        let marked = |door: String, light: &str| Partition::Door(door, Some(light.to_owned()));
        let is_later = to.room.section > from.room.section;
        if to.room.role == Role::Exit {
            marked(format!("door on={VICTORY}"), EXIT_LIGHT)
        } else if passage.optional
            && (from.room.role == Role::Start || (is_later && self.random.chance(70)))
        {
            Partition::Window
        } else if passage.optional && to.room.role == Role::Prize {
            // The short way opens from the far end, as a reward for taking the long one.
            Partition::Door(format!("door from={}", passage.mouth.side.name()), None)
        } else if !is_later {
            match self.random.below(100) {
                _ if from.room.role == Role::Start => Partition::Door("door".into(), None),
                0..50 => Partition::Door("door".into(), None),
                50..58 if passage.optional => Partition::Door("wall health=60".into(), None),
                58..72 if self.options.depth >= CRUSHERS_FROM_DEPTH => Partition::Crusher,
                _ => Partition::None,
            }
        } else {
            match self.locks[to.room.section - 1] {
                Lock::Switch => {
                    marked(format!("door on={}", section_signal(to.room.section - 1)), SWITCH_LIGHT)
                }
                Lock::Key(key) => {
                    let light =
                        format!("light colour={} radius=3 strength=1.4", KEY_COLOURS[key as usize]);
                    marked(format!("door key={}", key.name()), &light)
                }
            }
        }
    }

    /// Digs on from the last cell of a passage to the floor of a room that is not a plain box,
    /// and keeps the way in clear.
    fn open_into_room(&mut self, last: Cursor, lanes: i32, zone: ZoneId) {
        for lane in -lanes..=lanes {
            let mut ahead = 1;
            while self.draft.is_rock(last.at(ahead, lane)) {
                self.draft.dig(last.at(ahead, lane), zone);
                ahead += 1;
            }
            (1..=ahead + i32::from(lane == 0))
                .for_each(|ahead| self.draft.reserve(last.at(ahead, lane)));
        }
    }

    fn build_partition(&mut self, partition: Partition, mouth: Cursor, main: ZoneId, floor: i32) {
        let threshold = mouth.moved(THRESHOLD, 0);
        match partition {
            Partition::None => self.draft.put(threshold.cell, self.style.overhead_light),
            Partition::Crusher => {
                let crusher = self.draft.variant(
                    main,
                    floor,
                    floor + HEADROOM,
                    "crusher floor-texture=grate_floor",
                );
                self.draft.dig(threshold.cell, crusher);
                self.draft.put(threshold.cell, "remains");
                [-1, 1].into_iter().for_each(|side| self.draft.fill(threshold.at(0, side)));
            }
            Partition::Window => self.build_window(&[-1, 0, 1], mouth, main, floor),
            Partition::Door(door, light) => {
                let doorway = self.draft.variant(main, floor, floor + CELL, "");
                self.draft.dig(threshold.cell, doorway);
                self.draft.put(threshold.cell, &door);
                for side in [-1, 1] {
                    self.draft.fill(threshold.at(0, side));
                    if let Some(light) = &light {
                        self.draft.put(mouth.at(0, side), light);
                    }
                }
            }
        }
    }
}
