//! Monsters on a budget of threat, and the supplies to beat them with.

use super::builder::{Builder, BuiltRoom};
use super::cast::Species;
use super::choice::RandomChoice;
use super::floor_plan::Design;
use super::geometry::distance;
use super::layout::Role;
use super::passages::{VICTORY, section_signal};
use crate::math::CellPosition;
use crate::rules::Skill;

/// The bosses take turns to end every so many levels of an endless run.
const BOSS_EVERY: u32 = 6;
/// Each with the least danger at which a hub holds it, from the best.
const ARMS: [(i32, [&str; 3]); 7] = [
    (12, ["nova", "cell_pack", "heavy_armour"]),
    (8, ["lance", "cell_pack", "armour"]),
    (6, ["ion_rifle", "backpack", "armour"]),
    (4, ["launcher", "rockets", "armour"]),
    (3, ["double_shotgun", "shell_box", "armour"]),
    (1, ["chaingun", "armour", "vial"]),
    (0, ["vial", "vial", "vial"]),
];
/// Sent by the monsters that hold the exit shut.
const ARENA: &str = "arena";
/// Beyond this, more monsters would not find room.
const MAX_DANGER: i32 = 30;
const PERCENT_FOR_EACH_DANGER: i32 = 10;
/// In percent: supplies grow more slowly than threats do.
const THRIFT_FOR_EACH_DANGER: i32 = 3;
const PERCENT_BY_SKILL: [i32; Skill::ALL.len()] = [70, 100, 130, 130];
/// No monster waits nearer than this to the way into its room.
const BREATHING_SPACE: i32 = 6;

/// Items, each with the threat that it pays for, from the largest.
const SHELLS: [(&str, i32); 2] = [("shell_box", 44), ("shells", 11)];
const BULLETS: [(&str, i32); 2] = [("bullet_box", 40), ("bullets", 14)];
const CELLS: [(&str, i32); 2] = [("cell_pack", 110), ("cells", 28)];
const HEALTH: [(&str, i32); 2] = [("medkit", 12), ("stimpack", 5)];

impl Builder {
    fn danger(&self, built: &BuiltRoom) -> i32 {
        self.options.depth.saturating_add(built.room.section as u32).min(MAX_DANGER as u32) as i32
    }

    fn budget(&self, built: &BuiltRoom, threat: i32) -> i32 {
        let percent = 100 + PERCENT_FOR_EACH_DANGER * self.danger(built);
        threat * percent * PERCENT_BY_SKILL[self.options.skill as usize] / 10_000
    }

    pub fn populate(&mut self, built: &BuiltRoom) {
        let threat = match built.room.role {
            Role::Start => return self.stock(built, &["armour", "shells", "shells"]),
            Role::Exit => return,
            Role::Wing => self.guards(built, built.room.half.0 * 2 + built.room.half.1, ""),
            Role::Hub => self.gallery(built) + self.guards(built, 20, ""),
            Role::Prize => self.ambush(built) + self.guards(built, 6, " ambush"),
            Role::Arena => {
                let guards = self.guards(built, 22, &format!(" ambush sends={ARENA}"));
                self.leader(built) + self.gallery(built) + guards
            }
        };
        let has_cells = self.danger(built) >= ARMS[2].0;
        for kinds in [SHELLS, BULLETS, HEALTH].into_iter().chain(has_cells.then_some(CELLS)) {
            let mut unpaid = threat * 100 / (100 + THRIFT_FOR_EACH_DANGER * self.danger(built));
            let mut items = Vec::new();
            for (item, worth) in kinds {
                items.extend(std::iter::repeat_n(item, (unpaid / worth) as usize));
                unpaid %= worth;
            }
            self.stock(built, &items);
        }
        if built.room.role == Role::Hub {
            self.reward(built);
        }
        if built.plan.design == Design::Store || self.random.chance(25) {
            for cell in self.shelf(built, 3) {
                self.draft.put_solid(cell, "barrel");
            }
        }
    }

    fn stock(&mut self, built: &BuiltRoom, items: &[&str]) {
        // Long rows look like a shop, and a fight is better with reasons to move.
        for few in items.chunks(3) {
            for (cell, item) in self.shelf(built, few.len()).into_iter().zip(few) {
                self.draft.put(cell, item);
            }
        }
    }

    /// Better arms as the danger grows.
    fn reward(&mut self, built: &BuiltRoom) {
        let danger = self.danger(built);
        let mut fitting = ARMS.iter().filter(|(from_danger, _)| *from_danger <= danger);
        // A deep level may be the first that is played, so it has lesser arms too.
        let best = fitting.next().into_iter().flat_map(|(_, items)| *items);
        let lesser = self.random.shuffled(fitting.map(|(_, items)| items[0])).into_iter().take(1);
        self.stock(built, &best.chain(lesser).collect::<Vec<_>>());
    }

    /// A squad of two kinds. Returns its threat, as the next three do.
    fn guards(&mut self, built: &BuiltRoom, threat: i32, properties: &str) -> i32 {
        let way_in = self.layout.way_in(built.index);
        let door = way_in.mouth.at(way_in.length, 0);
        let posts = self.free_cells(built, |place| distance(place.cell, door) >= BREATHING_SPACE);
        self.squad(built, threat, &posts, properties)
    }

    fn squad(
        &mut self,
        built: &BuiltRoom,
        threat: i32,
        posts: &[CellPosition],
        properties: &str,
    ) -> i32 {
        let (budget, danger) = (self.budget(built, threat), self.danger(built));
        let known = self.cast.met_at(danger).filter(|kind| kind.threat <= budget).cloned();
        let kinds = self.random.shuffled(known);
        let mut spent = 0;
        for (&post, turn) in posts.iter().zip(0..) {
            let choices = kinds.iter().cycle().skip(turn % 2).take(kinds.len());
            let Some(kind) = choices.into_iter().find(|kind| spent + kind.threat <= budget) else {
                break;
            };
            self.draft.put(post, &format!("{}{properties}", kind.name));
            spent += kind.threat;
        }
        spent
    }

    /// Taking the prize opens closets in the walls, or brings monsters by teleport.
    fn ambush(&mut self, built: &BuiltRoom) -> i32 {
        // A moment's doubt comes first.
        let prize = section_signal(built.room.section);
        let signal = format!("{prize}-trap");
        self.draft.add_line(format!("signal {signal} after=1.2 on={prize}"));
        self.draft.add_line(format!("quake on={prize} for=1.2"));
        let mut posts = Vec::new();
        for _ in 0..self.random.pick(&[0, 2, 2]) {
            if let Some(door) =
                self.dig_closet(built, &format!("door on={signal} secret"), "colour=ff7050")
            {
                posts.extend([door.at(1, 0), door.at(2, -1), door.at(2, 1)]);
                self.draft.put(door.at(2, 0), "stimpack");
            }
        }
        if posts.is_empty() {
            let posts = self.free_cells(built, |place| place.depth == 2);
            self.squad(built, 14, &posts, &format!(" on={signal}"))
        } else {
            let posts = self.random.shuffled(posts);
            self.squad(built, 14, &posts, "")
        }
    }

    fn gallery(&mut self, built: &BuiltRoom) -> i32 {
        if built.plan.design == Design::Court || !self.random.chance(70) {
            return 0;
        }
        let Some([left, right, loot]) = self.dig_gallery(built) else { return 0 };
        self.draft.put(loot, self.random.pick(&["shell_box", "bullet_box", "armour"]));
        let shooters =
            self.random.shuffled(self.cast.met_at(0).filter(|kind| kind.shoots).cloned());
        let posted = [left, right].into_iter().zip(shooters);
        posted
            .inspect(|(post, kind)| self.draft.put(*post, &kind.name))
            .map(|(_, kind)| kind.threat)
            .sum()
    }

    /// The exit opens when it and its guards are dead. `place_goal` has kept its cell free.
    fn leader(&mut self, built: &BuiltRoom) -> i32 {
        self.draft.add_line(format!("signal {VICTORY} cleared={ARENA}"));
        self.draft.add_line(format!("message on={VICTORY} The way out is open."));
        let (depth, danger, bosses) = (self.options.depth, self.danger(built), &self.cast.bosses);
        let boss = bosses.iter().cycle().nth((depth / BOSS_EVERY) as usize % bosses.len().max(1));
        let boss = boss.filter(|_| depth % BOSS_EVERY == BOSS_EVERY - 1).cloned();
        let leader =
            boss.clone().or_else(|| self.random.shuffled(self.cast.leaders(danger).cloned()).pop());
        let Some(Species { name, threat, furniture, .. }) = leader else { return 0 };
        self.draft.put(built.room.axis.cell, &format!("{name} ambush sends={ARENA}"));
        furniture.inspect(|definition| self.scatter_solids(built, definition, 4));
        if boss.is_some() {
            self.stock(built, &["heart"]);
        }
        threat
    }

    /// What a boss's fight turns on, some way out from the middle of its arena.
    fn scatter_solids(&mut self, built: &BuiltRoom, definition: &str, count: usize) {
        let mut placed: Vec<CellPosition> = Vec::new();
        for cell in self.free_cells(built, |place| place.depth >= 2) {
            let is_apart = placed
                .iter()
                .chain([&built.room.axis.cell])
                .all(|&other| distance(cell, other) >= 4);
            if placed.len() < count && is_apart && self.draft.put_solid(cell, definition) {
                placed.push(cell);
            }
        }
    }
}
