//! The start, the keys and switches, and the exit.

use super::builder::{Builder, Lock, Site};
use super::layout::Role;
use super::passages::{EXIT_LIGHT, SWITCH_LIGHT, stage_signal};

/// A prize this many rooms beyond its hub may get a teleporter for the way back.
const LONG_WING: usize = 2;

impl Builder {
    pub fn place_goal(&mut self, site: &Site) {
        let centre = site.room.axis.cell;
        match site.room.role {
            Role::Start => {
                let door = self.layout.way_in(site.index).mouth;
                let (behind, _) = door.locate(centre);
                self.sheet.put(
                    door.at(behind - 1, 0),
                    &format!("start facing={}", door.side as i32 * 90),
                );
                (behind..0).for_each(|ahead| self.sheet.reserve(door.at(ahead, 0)));
            }
            Role::Exit => {
                self.sheet.put(centre, "exit");
                self.sheet.put(site.room.axis.at(1, 0), EXIT_LIGHT);
            }
            Role::Prize => {
                self.place_prize(site);
                self.place_way_back(site);
            }
            Role::Arena => self.sheet.reserve(centre),
            Role::Hub | Role::Wing => {}
        }
    }

    fn place_prize(&mut self, site: &Site) {
        let (centre, signal) = (site.room.axis.cell, stage_signal(site.room.stage));
        if let Lock::Key(key) = self.locks[site.room.stage] {
            return self.sheet.put(centre, &format!("key_{} sends={signal}", key.name()));
        }
        let switch = match self.dig_niche(site) {
            Some(niche) => {
                self.sheet.put(niche.cell, SWITCH_LIGHT);
                self.sheet.put(centre, "armour");
                niche.at(1, 0)
            }
            None => centre,
        };
        self.sheet.build_wall(switch, &format!("switch sends={signal}"));
    }

    fn place_way_back(&mut self, site: &Site) {
        let is_hub = |room: &usize| self.layout.rooms[*room].role == Role::Hub;
        let hub = (0..site.index).rfind(is_hub).unwrap_or(0);
        let has_shortcut = self
            .layout
            .passages
            .iter()
            .any(|passage| (passage.from, passage.to) == (hub, site.index));
        if site.index - hub > LONG_WING
            && !has_shortcut
            && let Some(niche) = self.dig_niche(site)
        {
            // Where the player first came into the hub, looking the same way.
            let way_in = *self.layout.way_in(hub);
            let arrival = way_in.mouth.at(way_in.length, 0);
            let name = self
                .sheet
                .put_unique(arrival, &format!("floor facing={}", way_in.mouth.side as i32 * 90));
            self.sheet.put(niche.cell, &format!("teleporter to={name}"));
        }
    }
}
