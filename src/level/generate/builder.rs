//! The state of a level under construction, and the order of the work.

use super::GeneratorOptions;
use super::cast::Cast;
use super::choice::RandomChoice;
use super::draft::{Draft, ZoneId};
use super::floor_plan::{Design, FloorPlan};
use super::layout::{Layout, Room};
use super::style::{Materials, Style};
use crate::math::Random;
use crate::rules::{Key, Rules};

/// What keeps the player out of the next section.
#[derive(Clone, Copy, PartialEq)]
pub enum Lock {
    Key(Key),
    Switch,
}

/// A room that has been dug.
#[derive(Clone, Copy)]
pub struct BuiltRoom {
    pub index: usize,
    pub room: Room,
    pub plan: FloorPlan,
    pub materials: &'static Materials,
    pub zone: ZoneId,
}

pub struct Builder {
    pub options: GeneratorOptions,
    pub style: &'static Style,
    pub cast: Cast,
    pub random: Random,
    pub layout: Layout,
    /// For each section but the last.
    pub locks: Vec<Lock>,
    pub draft: Draft,
}

impl Builder {
    pub fn new(
        options: GeneratorOptions,
        style: &'static Style,
        rules: &Rules,
        mut random: Random,
    ) -> Self {
        let (sections, wing_rooms) = options.size.sections_and_wing_rooms();
        let layout = Layout::new(&mut random, sections, wing_rooms);
        let mut locks = random.shuffled(Key::ALL.map(Lock::Key));
        if sections > 1 && random.chance(75) {
            locks.insert(random.below(sections as u32) as usize, Lock::Switch);
        }
        Self {
            options,
            style,
            cast: Cast::of(rules),
            random,
            layout,
            locks,
            draft: Draft::new(rules),
        }
    }

    /// What the level cannot do without comes first, while there is still room for it.
    pub fn build(&mut self) {
        let mut designs: Vec<Design> = Vec::new();
        let mut rooms = Vec::new();
        for (index, room) in self.layout.rooms.clone().into_iter().enumerate() {
            let plan = FloorPlan::choose(&mut self.random, room, &designs);
            designs.push(plan.design);
            rooms.push(self.dig_room(index, room, plan));
        }
        rooms
            .iter()
            .filter(|built| built.room.has_bridge)
            .for_each(|built| self.build_bridge(built));
        for passage in self.layout.passages.clone() {
            self.dig_passage(&passage, &rooms);
        }
        rooms.iter().for_each(|built| self.place_goal(built));
        rooms.iter().for_each(|built| self.build_fixtures(built));
        self.hide_secrets(&rooms);
        rooms.iter().for_each(|built| self.cut_zone_corners(built));
        rooms.iter().for_each(|built| self.light(built));
        rooms.iter().for_each(|built| self.populate(built));
        rooms.iter().for_each(|built| self.decorate(built));
        rooms.iter().for_each(|built| self.cut_wall_corners(built));
        rooms.iter().for_each(|built| self.add_decals(built));
    }
}
