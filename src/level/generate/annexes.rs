//! Small places dug into the rock beside a room: niches, secrets, closets and galleries.

use super::area::Bearing;
use super::builder::{Builder, Site};
use super::dice::Dice;
use super::layout::Role;
use super::passages::lift_properties;
use super::sheet::{STEP, STOREY};
use crate::math::{CellPosition, Side};

const GALLERY_HEIGHT: i32 = 3 * STEP;
const STASHES: [[&str; 3]; 5] = [
    ["heavy_armour", "stimpack", "stimpack"],
    ["chaingun", "bullet_box", "medkit"],
    ["fury", "shells", "shells"],
    ["aegis", "medkit", "shell_box"],
    ["launcher", "rockets", "armour"],
];

impl Builder {
    /// A piece of flat wall with untouched rock behind it, as near to the middle of a wall as can
    /// be. `front` lanes on either side must be free to open into the room.
    fn find_rock(&mut self, site: &Site, length: i32, lanes: i32, front: i32) -> Option<Bearing> {
        let places = Side::ALL.into_iter().flat_map(|side| {
            let half = site.room.half_towards(side).1;
            (1 - half..half).map(move |right| (right.abs(), site.room.wall(side).moved(0, right)))
        });
        let places = self.dice.shuffled(places).into_iter().filter(|(_, mouth)| {
            mouth.strip(length + 1, lanes + 1).cells().all(|cell| self.sheet.is_rock(cell))
                && mouth.moved(-1, 0).strip(1, front).cells().all(|cell| self.sheet.is_free(cell))
        });
        let (_, mouth) = places.min_by_key(|(off_centre, _)| *off_centre)?;
        mouth.moved(-1, 0).strip(1, front).cells().for_each(|cell| self.sheet.reserve(cell));
        Some(mouth)
    }

    /// One bright cell in a wall.
    pub fn dig_niche(&mut self, site: &Site) -> Option<Bearing> {
        let mouth = self.find_rock(site, 2, 0, 0)?;
        let zone =
            self.sheet.variant(site.zone, site.room.floor, site.room.floor + STOREY, "light=1");
        self.sheet.dig(mouth.cell, zone);
        Some(mouth)
    }

    /// A cell for `door`, and three by two behind it. Returns the door's place.
    pub fn dig_closet(&mut self, site: &Site, door: &str, properties: &str) -> Option<Bearing> {
        let mouth = self.find_rock(site, 3, 1, 0)?;
        let floor = site.room.floor;
        let doorway = self.sheet.variant(site.zone, floor, floor + STOREY, "");
        self.sheet.dig(mouth.cell, doorway);
        self.sheet.put(mouth.cell, door);
        let inside = self.sheet.variant(site.zone, floor, floor + STOREY + STEP, properties);
        mouth.moved(1, 0).strip(2, 1).cells().for_each(|cell| self.sheet.dig(cell, inside));
        Some(mouth)
    }

    /// A raised balcony with a lift at one end. Returns two posts for guards, and a place for loot.
    pub fn dig_gallery(&mut self, site: &Site) -> Option<[CellPosition; 3]> {
        let mouth = self.find_rock(site, 2, 2, 2)?;
        let (floor, top) = (site.room.floor, site.room.floor + GALLERY_HEIGHT);
        let deck = self.sheet.variant(site.zone, top, top + STOREY, "light=0.8");
        mouth.strip(2, 2).cells().for_each(|cell| self.sheet.dig(cell, deck));
        let lift = self.sheet.variant(site.zone, floor, top + STOREY, &lift_properties(top));
        self.sheet.dig(mouth.at(0, 2), lift);
        Some([mouth.at(0, 0), mouth.at(0, -2), mouth.at(1, -1)])
    }

    pub fn hide_secrets(&mut self, sites: &[Site]) {
        let wanted = self.recipe.size.stages_and_wing_rooms().0 + 1;
        let mut stashes = self.dice.shuffled(STASHES).into_iter().take(wanted).peekable();
        for site in self.dice.shuffled(sites.iter().filter(|site| site.room.role != Role::Exit)) {
            if stashes.peek().is_some()
                && let Some(door) =
                    self.dig_closet(site, "door secret", "secret light=0.9 colour=ffe8b0")
            {
                // The same flicker marks every secret, so that a player can learn to look for it.
                self.sheet.put(door.at(-1, 0), "candles");
                for (item, right) in stashes.next().into_iter().flatten().zip([0, -1, 1]) {
                    self.sheet.put(door.at(2, right), item);
                }
            }
        }
    }
}
