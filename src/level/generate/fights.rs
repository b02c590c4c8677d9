//! Monsters on a budget of threat, and the supplies to beat them with.

use super::area::distance;
use super::builder::{Builder, Site};
use super::design::Design;
use super::dice::Dice;
use super::layout::Role;
use super::passages::{VICTORY, stage_signal};
use crate::math::CellPosition;

#[derive(Clone, Copy)]
struct Species {
    name: &'static str,
    threat: i32,
    /// The least danger, which is depth plus stage, at which it is met.
    from_danger: i32,
}

const ZOMBIE: Species = Species { name: "zombie", threat: 2, from_danger: 0 };
const IMP: Species = Species { name: "imp", threat: 4, from_danger: 0 };
const BRUTE: Species = Species { name: "brute", threat: 8, from_danger: 1 };
const WISP: Species = Species { name: "wisp", threat: 4, from_danger: 2 };
const WARDEN: Species = Species { name: "warden", threat: 15, from_danger: 4 };
const TYRANT: Species = Species { name: "tyrant", threat: 110, from_danger: 0 };
const RANK_AND_FILE: [Species; 5] = [ZOMBIE, IMP, BRUTE, WISP, WARDEN];

/// The tyrant ends every so many levels of an endless run.
const TYRANT_EVERY: u32 = 6;
/// Beyond this, more monsters would not find room.
const MAX_DANGER: i32 = 30;
const PERCENT_FOR_EACH_DANGER: i32 = 10;
/// In percent: supplies grow more slowly than threats do.
const THRIFT_FOR_EACH_DANGER: i32 = 3;
const PERCENT_BY_SKILL: [i32; 3] = [70, 100, 130];
/// No monster waits nearer than this to the way into its room.
const BREATHING_SPACE: i32 = 6;

/// Items, each with the threat that it pays for, from the largest.
const SHELLS: [(&str, i32); 2] = [("shell_box", 44), ("shells", 11)];
const BULLETS: [(&str, i32); 2] = [("bullet_box", 40), ("bullets", 14)];
const HEALTH: [(&str, i32); 2] = [("medkit", 12), ("stimpack", 5)];

impl Builder {
    fn danger(&self, site: &Site) -> i32 {
        self.recipe.depth.saturating_add(site.room.stage as u32).min(MAX_DANGER as u32) as i32
    }

    fn budget(&self, site: &Site, threat: i32) -> i32 {
        let percent = 100 + PERCENT_FOR_EACH_DANGER * self.danger(site);
        threat * percent * PERCENT_BY_SKILL[self.recipe.skill as usize] / 10_000
    }

    pub fn populate(&mut self, site: &Site) {
        let threat = match site.room.role {
            Role::Start => return self.stock(site, &["armour", "shells", "shells"]),
            Role::Exit => return,
            Role::Wing => self.guards(site, site.room.half.0 * 2 + site.room.half.1, ""),
            Role::Hub => self.gallery(site) + self.guards(site, 20, ""),
            Role::Prize => self.ambush(site) + self.guards(site, 6, " ambush"),
            Role::Arena => {
                self.leader(site) + self.gallery(site) + self.guards(site, 22, " ambush")
            }
        };
        for kinds in [SHELLS, BULLETS, HEALTH] {
            let mut unpaid = threat * 100 / (100 + THRIFT_FOR_EACH_DANGER * self.danger(site));
            let mut items = Vec::new();
            for (item, worth) in kinds {
                items.extend(std::iter::repeat_n(item, (unpaid / worth) as usize));
                unpaid %= worth;
            }
            self.stock(site, &items);
        }
        if site.room.role == Role::Hub {
            self.reward(site);
        }
        if site.blueprint.design == Design::Store || self.dice.chance(25) {
            for cell in self.shelf(site, 3) {
                self.sheet.put_solid(cell, "barrel");
            }
        }
    }

    fn stock(&mut self, site: &Site, items: &[&str]) {
        // Long rows look like a shop, and a fight is better with reasons to move.
        for few in items.chunks(3) {
            for (cell, item) in self.shelf(site, few.len()).into_iter().zip(few) {
                self.sheet.put(cell, item);
            }
        }
    }

    /// Better arms as the danger grows.
    fn reward(&mut self, site: &Site) {
        let danger = self.danger(site);
        match site.room.stage {
            0 if danger >= 2 => self.stock(site, &["chaingun"]),
            0 => {}
            _ if danger >= 4 => self.stock(site, &["launcher", "rockets", "armour"]),
            _ => self.stock(site, &["chaingun", "armour"]),
        }
    }

    /// A squad of two kinds. Returns its threat, as the next three do.
    fn guards(&mut self, site: &Site, threat: i32, properties: &str) -> i32 {
        let way_in = self.layout.way_in(site.index);
        let door = way_in.mouth.at(way_in.length, 0);
        let posts = self.free_cells(site, |spot| distance(spot.cell, door) >= BREATHING_SPACE);
        self.squad(site, threat, &posts, properties)
    }

    fn squad(&mut self, site: &Site, threat: i32, posts: &[CellPosition], properties: &str) -> i32 {
        let (budget, danger) = (self.budget(site, threat), self.danger(site));
        let known = RANK_AND_FILE
            .into_iter()
            .filter(|kind| kind.from_danger <= danger && kind.threat <= budget);
        let kinds = self.dice.shuffled(known);
        let mut spent = 0;
        for (&post, turn) in posts.iter().zip(0..) {
            let choices = kinds.iter().cycle().skip(turn % 2).take(kinds.len());
            let Some(kind) = choices.into_iter().find(|kind| spent + kind.threat <= budget) else {
                break;
            };
            self.sheet.put(post, &format!("{}{properties}", kind.name));
            spent += kind.threat;
        }
        spent
    }

    /// Taking the prize opens closets in the walls, or brings monsters by teleport.
    fn ambush(&mut self, site: &Site) -> i32 {
        let signal = stage_signal(site.room.stage);
        let mut posts = Vec::new();
        for _ in 0..self.dice.pick(&[0, 2, 2]) {
            if let Some(door) =
                self.dig_closet(site, &format!("door on={signal} secret"), "colour=ff7050")
            {
                posts.extend([door.at(1, 0), door.at(2, -1), door.at(2, 1)]);
                self.sheet.put(door.at(2, 0), "stimpack");
            }
        }
        if posts.is_empty() {
            let posts = self.free_cells(site, |spot| spot.depth == 2);
            self.squad(site, 14, &posts, &format!(" on={signal}"))
        } else {
            let posts = self.dice.shuffled(posts);
            self.squad(site, 14, &posts, "")
        }
    }

    fn gallery(&mut self, site: &Site) -> i32 {
        if site.blueprint.design == Design::Court || !self.dice.chance(70) {
            return 0;
        }
        let Some([left, right, loot]) = self.dig_gallery(site) else { return 0 };
        self.sheet.put(left, IMP.name);
        self.sheet.put(right, ZOMBIE.name);
        self.sheet.put(loot, self.dice.pick(&["shell_box", "bullet_box", "armour"]));
        IMP.threat + ZOMBIE.threat
    }

    /// The monster whose death opens the exit. `place_goal` has kept its cell free.
    fn leader(&mut self, site: &Site) -> i32 {
        let leader = match self.danger(site) {
            _ if self.recipe.depth % TYRANT_EVERY == TYRANT_EVERY - 1 => TYRANT,
            0..=2 => BRUTE,
            _ => WARDEN,
        };
        self.sheet.put(site.room.axis.cell, &format!("{} ambush sends={VICTORY}", leader.name));
        leader.threat
    }
}
