//! The state of a level under construction, and the order of the work.

use super::Recipe;
use super::design::{Blueprint, Design};
use super::dice::Dice;
use super::layout::{Layout, Room};
use super::sheet::{Sheet, ZoneId};
use super::style::{Finish, Style};
use crate::math::Random;
use crate::rules::Key;

/// What keeps the player out of the next stage.
#[derive(Clone, Copy, PartialEq)]
pub enum Lock {
    Key(Key),
    Switch,
}

/// A room that has been dug.
#[derive(Clone, Copy)]
pub struct Site {
    pub index: usize,
    pub room: Room,
    pub blueprint: Blueprint,
    pub finish: &'static Finish,
    pub zone: ZoneId,
}

pub struct Builder {
    pub recipe: Recipe,
    pub style: &'static Style,
    pub dice: Random,
    pub layout: Layout,
    /// For each stage but the last.
    pub locks: Vec<Lock>,
    pub sheet: Sheet,
}

impl Builder {
    pub fn new(recipe: Recipe, style: &'static Style, mut dice: Random) -> Self {
        let (stages, wing_rooms) = recipe.size.stages_and_wing_rooms();
        let layout = Layout::new(&mut dice, stages, wing_rooms);
        let mut locks = dice.shuffled(Key::ALL.map(Lock::Key));
        if stages > 1 && dice.chance(75) {
            locks.insert(dice.below(stages as u32) as usize, Lock::Switch);
        }
        Self { recipe, style, dice, layout, locks, sheet: Sheet::default() }
    }

    /// What the level cannot do without comes first, while there is still room for it.
    pub fn build(&mut self) {
        let mut designs: Vec<Design> = Vec::new();
        let mut sites = Vec::new();
        for (index, room) in self.layout.rooms.clone().into_iter().enumerate() {
            let blueprint = Blueprint::choose(&mut self.dice, room, &designs);
            designs.push(blueprint.design);
            sites.push(self.dig_room(index, room, blueprint));
        }
        for passage in self.layout.passages.clone() {
            self.dig_passage(&passage, &sites);
        }
        sites.iter().for_each(|site| self.place_goal(site));
        sites.iter().for_each(|site| self.build_fixtures(site));
        self.hide_secrets(&sites);
        sites.iter().for_each(|site| self.light(site));
        sites.iter().for_each(|site| self.populate(site));
        sites.iter().for_each(|site| self.decorate(site));
    }
}
