//! The start, the keys and switches, and the exit.

use super::builder::{Builder, BuiltRoom, Lock};
use super::layout::Role;
use super::passages::{EXIT_LIGHT, SWITCH_LIGHT, section_signal};

/// A prize this many rooms beyond its hub may get a teleporter for the way back.
const LONG_WING: usize = 2;

impl Builder {
    pub fn place_goal(&mut self, built: &BuiltRoom) {
        let centre = built.room.axis.cell;
        match built.room.role {
            Role::Start => {
                let door = self.layout.way_in(built.index).mouth;
                let (behind, _) = door.locate(centre);
                self.draft.put(
                    door.at(behind - 1, 0),
                    &format!("start facing={}", door.side as i32 * 90),
                );
                (behind..0).for_each(|ahead| self.draft.reserve(door.at(ahead, 0)));
            }
            Role::Exit => {
                self.draft.put(centre, "exit");
                self.draft.put(built.room.axis.at(1, 0), EXIT_LIGHT);
            }
            Role::Prize => {
                self.place_prize(built);
                self.place_way_back(built);
            }
            Role::Arena => self.draft.reserve(centre),
            Role::Hub | Role::Wing => {}
        }
    }

    fn place_prize(&mut self, built: &BuiltRoom) {
        let (centre, signal) = (built.room.axis.cell, section_signal(built.room.section));
        if let Lock::Key(key) = self.locks[built.room.section] {
            return self.draft.put(centre, &format!("key_{} sends={signal}", key.name()));
        }
        let niche = self.dig_niche(built);
        // One in a niche can be seen from across the room.
        let kind = if niche.is_some() && self.random.chance(40) { "switch shot" } else { "switch" };
        self.draft.add_line(format!("message on={signal} Somewhere a gate grinds open."));
        let switch = match niche {
            Some(niche) => {
                self.draft.put(niche.cell, SWITCH_LIGHT);
                self.draft.put(centre, "armour");
                niche.at(1, 0)
            }
            None => centre,
        };
        self.draft.build_wall(switch, &format!("{kind} sends={signal}"));
    }

    fn place_way_back(&mut self, built: &BuiltRoom) {
        let is_hub = |room: &usize| self.layout.rooms[*room].role == Role::Hub;
        let hub = (0..built.index).rfind(is_hub).unwrap_or(0);
        let has_shortcut = self
            .layout
            .passages
            .iter()
            .any(|passage| (passage.from, passage.to) == (hub, built.index));
        if built.index - hub > LONG_WING
            && !has_shortcut
            && let Some(niche) = self.dig_niche(built)
        {
            // Where the player first came into the hub, looking the same way.
            let way_in = *self.layout.way_in(hub);
            let arrival = way_in.mouth.at(way_in.length, 0);
            let name = self
                .draft
                .put_unique(arrival, &format!("floor facing={}", way_in.mouth.side as i32 * 90));
            self.draft.put(niche.cell, &format!("teleporter to={name}"));
        }
    }
}
