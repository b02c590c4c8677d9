//! Digs the corridors between rooms, with their doors, windows, stairs and lifts.

use super::area::Bearing;
use super::builder::{Builder, Lock, Site};
use super::layout::{Passage, Role};
use super::sheet::{STEP, STOREY, ZoneId, in_cells};
use super::style::Finish;

const HEADROOM: i32 = STOREY + STEP;
/// The cell of a passage that holds its door or window. The one before it is a porch.
const THRESHOLD: i32 = 1;
/// Around the height of the eyes, and too low for any monster to fly through.
const WINDOW: (i32, i32) = (3, 7);
const KEY_COLOURS: [&str; 3] = ["ff3020", "3070ff", "ffd020"];
pub const SWITCH_LIGHT: &str = "light colour=40ffe0 radius=3 strength=1.2";
pub const EXIT_LIGHT: &str = "light colour=50ff70 radius=3 strength=1.2";
/// Sent by the death of the arena's leader.
pub const VICTORY: &str = "victory";

enum Barrier {
    None,
    Window,
    /// The end of its `cell` line, and of that of the light which marks it.
    Door(String, Option<String>),
}

/// The signal that taking a stage's key or using its switch sends.
pub fn stage_signal(stage: usize) -> String {
    format!("stage{}", stage + 1)
}

pub fn lift_properties(to: i32) -> String {
    format!("lift={} floor-texture=lift_floor side=lift_side light=0.8", in_cells(to))
}

impl Builder {
    pub fn dig_passage(&mut self, passage: &Passage, sites: &[Site]) {
        let Passage { mouth, length, .. } = *passage;
        let (from, to) = (&sites[passage.from], &sites[passage.to]);
        let (start, end) = (from.room.floor, to.room.floor);
        let steps = (end - start).abs() / STEP;
        let has_lift = steps > length - THRESHOLD;
        let barrier = self.barrier(passage, from, to);
        if has_lift && matches!(barrier, Barrier::Window) {
            return;
        }
        let is_wide =
            matches!(barrier, Barrier::Window | Barrier::Door(_, Some(_))) || self.dice.chance(70);
        let lanes = i32::from(is_wide);
        let Finish { wall, floor, ceiling, colour, .. } = to.finish;
        let look = format!(
            "wall={wall} floor-texture={floor} ceiling-texture={ceiling} light=0.45 colour={colour}"
        );
        let heading = format!("From room {} to room {}", passage.from + 1, passage.to + 1);
        let main = self.sheet.main_zone(heading, start, start + HEADROOM, look);
        for index in 0..length {
            let climbed = if has_lift { 0 } else { (steps - (length - index)).max(0) };
            let floor = start + climbed * STEP * (end - start).signum();
            let zone = if has_lift && index == length - 1 {
                self.sheet.variant(
                    main,
                    start.min(end),
                    start.max(end) + HEADROOM,
                    &lift_properties(start.max(end)),
                )
            } else {
                self.sheet.variant(main, floor, floor + HEADROOM, "")
            };
            mouth
                .moved(index, 0)
                .strip(1, lanes)
                .cells()
                .for_each(|cell| self.sheet.dig(cell, zone));
        }
        let landing = self.sheet.variant(main, end, end + HEADROOM, "");
        self.open_into_room(mouth.reversed(), lanes, main);
        self.open_into_room(mouth.moved(length - 1, 0), lanes, landing);
        self.build_barrier(barrier, mouth, lanes, main, start);
    }

    fn barrier(&mut self, passage: &Passage, from: &Site, to: &Site) -> Barrier {
        let marked = |door: String, light: &str| Barrier::Door(door, Some(light.to_owned()));
        let is_later = to.room.stage > from.room.stage;
        if to.room.role == Role::Exit {
            marked(format!("door on={VICTORY}"), EXIT_LIGHT)
        } else if passage.optional
            && (from.room.role == Role::Start || (is_later && self.dice.chance(70)))
        {
            Barrier::Window
        } else if passage.optional && to.room.role == Role::Prize {
            // The short way opens from the far end, as a reward for taking the long one.
            Barrier::Door(format!("door on={}", stage_signal(to.room.stage)), None)
        } else if !is_later {
            let has_door = from.room.role == Role::Start || self.dice.chance(60);
            if has_door { Barrier::Door("door".into(), None) } else { Barrier::None }
        } else {
            match self.locks[to.room.stage - 1] {
                Lock::Switch => {
                    marked(format!("door on={}", stage_signal(to.room.stage - 1)), SWITCH_LIGHT)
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
    fn open_into_room(&mut self, last: Bearing, lanes: i32, zone: ZoneId) {
        for lane in -lanes..=lanes {
            let mut ahead = 1;
            while self.sheet.is_rock(last.at(ahead, lane)) {
                self.sheet.dig(last.at(ahead, lane), zone);
                ahead += 1;
            }
            (1..=ahead + i32::from(lane == 0))
                .for_each(|ahead| self.sheet.reserve(last.at(ahead, lane)));
        }
    }

    fn build_barrier(
        &mut self,
        barrier: Barrier,
        mouth: Bearing,
        lanes: i32,
        main: ZoneId,
        floor: i32,
    ) {
        let threshold = mouth.moved(THRESHOLD, 0);
        match barrier {
            Barrier::None => self.sheet.put(threshold.cell, self.style.overhead_light),
            Barrier::Window => {
                let sill = self.sheet.variant(main, floor + WINDOW.0, floor + WINDOW.1, "");
                for cell in threshold.strip(1, lanes).cells() {
                    self.sheet.dig(cell, sill);
                    self.sheet.block(cell);
                }
            }
            Barrier::Door(door, light) => {
                let doorway = self.sheet.variant(main, floor, floor + STOREY, "");
                self.sheet.dig(threshold.cell, doorway);
                self.sheet.put(threshold.cell, &door);
                for side in [-1, 1] {
                    self.sheet.fill(threshold.at(0, side));
                    if let Some(light) = &light {
                        self.sheet.put(mouth.at(0, side), light);
                    }
                }
            }
        }
    }
}
