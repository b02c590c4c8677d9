//! Small places dug into the rock beside a room: niches, secrets, closets and galleries.

use super::builder::{Builder, BuiltRoom};
use super::choice::RandomChoice;
use super::draft::{CELL, STEP};
use super::geometry::Cursor;
use super::layout::Role;
use super::passages::lift_properties;
use crate::math::{CellPosition, Side};

const GALLERY_HEIGHT: i32 = 3 * STEP;
const STASHES: [[&str; 3]; 8] = [
    ["heavy_armour", "stimpack", "stimpack"],
    ["chaingun", "bullet_box", "medkit"],
    ["fury", "shells", "shells"],
    ["aegis", "medkit", "shell_box"],
    ["launcher", "rockets", "armour"],
    ["double_shotgun", "backpack", "shells"],
    ["heart", "vial", "vial"],
    ["haste", "shroud", "stimpack"],
];
/// How long a secret's switch keeps it open, in seconds.
const RACE_SECONDS: u32 = 8;

impl Builder {
    /// A piece of flat wall with untouched rock behind it, as near to the middle of a wall as can
    /// be. `front` lanes on either side must be free to open into the room.
    fn find_rock(
        &mut self,
        built: &BuiltRoom,
        length: i32,
        lanes: i32,
        front: i32,
    ) -> Option<Cursor> {
        let places = Side::ALL.into_iter().flat_map(|side| {
            let half = built.room.half_towards(side).1;
            (1 - half..half).map(move |right| (right.abs(), built.room.wall(side).moved(0, right)))
        });
        let places = self.random.shuffled(places).into_iter().filter(|(_, mouth)| {
            mouth.strip(length + 1, lanes + 1).cells().all(|cell| self.draft.is_rock(cell))
                && mouth.moved(-1, 0).strip(1, front).cells().all(|cell| self.draft.is_free(cell))
        });
        let (_, mouth) = places.min_by_key(|(off_centre, _)| *off_centre)?;
        mouth.moved(-1, 0).strip(1, front).cells().for_each(|cell| self.draft.reserve(cell));
        Some(mouth)
    }

    /// One bright cell in a wall.
    pub fn dig_niche(&mut self, built: &BuiltRoom) -> Option<Cursor> {
        let mouth = self.find_rock(built, 2, 0, 0)?;
        let zone =
            self.draft.variant(built.zone, built.room.floor, built.room.floor + CELL, "light=1");
        self.draft.dig(mouth.cell, zone);
        Some(mouth)
    }

    /// A cell for `door`, and three by two behind it. Returns the door's place.
    pub fn dig_closet(
        &mut self,
        built: &BuiltRoom,
        door: &str,
        properties: &str,
    ) -> Option<Cursor> {
        let mouth = self.find_rock(built, 3, 1, 0)?;
        let floor = built.room.floor;
        let doorway = self.draft.variant(built.zone, floor, floor + CELL, "");
        self.draft.dig(mouth.cell, doorway);
        self.draft.put(mouth.cell, door);
        let inside = self.draft.variant(built.zone, floor, floor + CELL + STEP, properties);
        mouth.moved(1, 0).strip(2, 1).cells().for_each(|cell| self.draft.dig(cell, inside));
        Some(mouth)
    }

    /// A raised balcony with a lift at one end. Returns two posts for guards, and a place for loot.
    pub fn dig_gallery(&mut self, built: &BuiltRoom) -> Option<[CellPosition; 3]> {
        let mouth = self.find_rock(built, 2, 2, 2)?;
        let (floor, top) = (built.room.floor, built.room.floor + GALLERY_HEIGHT);
        let deck = self.draft.variant(built.zone, top, top + CELL, "light=0.8");
        mouth.strip(2, 2).cells().for_each(|cell| self.draft.dig(cell, deck));
        let lift = self.draft.variant(built.zone, floor, top + CELL, &lift_properties(top));
        self.draft.dig(mouth.at(0, 2), lift);
        Some([mouth.at(0, 0), mouth.at(0, -2), mouth.at(1, -1)])
    }

    /// A closet behind a push wall, a wall that breaks, or a gate with a timed switch.
    fn dig_secret(&mut self, built: &BuiltRoom) -> Option<Cursor> {
        let door = self.random.pick(&["door secret", "door secret", "wall health=40"]);
        let mouth = self.dig_closet(built, door, "secret light=0.9 colour=ffe8b0")?;
        if self.random.chance(25)
            && let Some(niche) = self.dig_niche(built)
        {
            let signal = format!("stash{}", built.index + 1);
            self.draft.add_line(format!("signal {signal} for={RACE_SECONDS}"));
            self.draft.put(mouth.cell, &format!("door on={signal}"));
            // A second switch lets out whoever is shut in.
            for wall in [niche.at(1, 0), mouth.at(3, 0)] {
                self.draft.build_wall(wall, &format!("switch sends={signal}"));
            }
        }
        Some(mouth)
    }

    pub fn hide_secrets(&mut self, rooms: &[BuiltRoom]) {
        let wanted = self.options.size.sections_and_wing_rooms().0 + 1;
        let mut stashes = self.random.shuffled(STASHES).into_iter().take(wanted).peekable();
        for built in
            self.random.shuffled(rooms.iter().filter(|built| built.room.role != Role::Exit))
        {
            if stashes.peek().is_some()
                && let Some(door) = self.dig_secret(built)
            {
                // The same flicker marks every secret, so that a player can learn to look for it.
                self.draft.put(door.at(-1, 0), "candles");
                for (item, right) in stashes.next().into_iter().flatten().zip([0, -1, 1]) {
                    self.draft.put(door.at(2, right), item);
                }
            }
        }
    }
}
