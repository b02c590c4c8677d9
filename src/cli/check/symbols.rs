//! The signs of a plan. Each carries its own line of the legend.

use super::pen::{Ink, PAPER, Pen, Shape};
use crate::level::{CellKind, Level, Motion, Reach, Thing, ThingKind, Zone};
use crate::rules::{Key, Rules};

const KEYS: [Symbol; 3] = [
    Symbol::new("red key", Shape::Triangle, 95, 0xff3830),
    Symbol::new("blue key", Shape::Disc, 85, 0x3c78ff),
    Symbol::new("yellow key", Shape::Square, 70, 0xffdc20),
];
const LOCKED_DOORS: [&str; 3] = ["red door", "blue door", "yellow door"];
const MACHINE: Ink = 0x30e0e0;
const SECRET: Ink = 0xe060ff;

pub const START: Symbol = Symbol::new("start", Shape::Diamond, 100, 0xffffff);
pub const ROUTE: Symbol = Symbol::new("shortest route", Shape::Plus, 100, 0x50ff70);
pub const LEDGE: Symbol = Symbol::new("too high or too tight to pass", Shape::Frame, 100, 0x000000);
pub const ERROR: Symbol = Symbol::new("error", Shape::Ring, 100, 0xff4040);
pub const WARNING: Symbol = Symbol::new("warning", Shape::Ring, 100, 0xffc030);

#[derive(Clone, Copy)]
pub struct Symbol {
    pub label: &'static str,
    shape: Shape,
    /// Of a cell's width.
    percent: i32,
    pub ink: Ink,
}

impl Symbol {
    const fn new(label: &'static str, shape: Shape, percent: i32, ink: Ink) -> Self {
        Self { label, shape, percent, ink }
    }

    pub fn draw(self, pen: &mut Pen, centre: [i32; 2], cell_size: i32) {
        let size = (cell_size * self.percent / 100).max(1);
        if matches!(self.shape, Shape::Disc | Shape::Triangle | Shape::Diamond | Shape::Square)
            && size + 2 <= cell_size
        {
            pen.shape(self.shape, centre, size + 2, PAPER);
        }
        pen.shape(self.shape, centre, size, self.ink);
    }

    pub fn of_cell(kind: CellKind, level: &Level) -> Option<Self> {
        Some(match kind {
            CellKind::Floor | CellKind::Diagonal(_) | CellKind::Column(_) | CellKind::Fence(_) => {
                return None;
            }
            CellKind::Exit => Self::new("exit", Shape::Cross, 100, 0x50ff70),
            CellKind::Teleporter(_) => Self::new("teleporter", Shape::Ring, 100, MACHINE),
            CellKind::Wall(wall) => {
                level.walls[wall as usize].sends?;
                Self::new("switch", Shape::Diamond, 90, MACHINE)
            }
            CellKind::Door(door) => {
                let door = &level.doors[door as usize];
                let (label, ink) = match door.key {
                    Some(key) => (LOCKED_DOORS[key as usize], KEYS[key as usize].ink),
                    None if door.opens_on.is_some() => ("door that a signal opens", MACHINE),
                    None if door.secret => ("secret door", SECRET),
                    None => ("door", 0xa86c38),
                };
                Self::new(label, Shape::Square, 100, ink)
            }
        })
    }

    pub fn of_zone(zone: &Zone) -> Option<Self> {
        Some(match zone.motion {
            Motion::Lift { .. } => Self::new("lift", Shape::Frame, 90, 0xffffff),
            Motion::Once { .. } => {
                Self::new("floor that a signal moves", Shape::Frame, 90, MACHINE)
            }
            Motion::Still if zone.secret => Self::new("secret", Shape::Frame, 90, SECRET),
            Motion::Still if zone.sends.is_some() => {
                Self::new("trigger", Shape::Cross, 50, MACHINE)
            }
            Motion::Still if zone.damage_per_second > 0 => {
                Self::new("harmful floor", Shape::Cross, 70, 0xff9020)
            }
            Motion::Still => return None,
        })
    }

    pub fn of_reach(reach: Reach) -> Option<Self> {
        match reach {
            Reach::Safe => None,
            Reach::Unreached => Some(Self::new("out of reach", Shape::Cross, 100, 0x282c36)),
            Reach::Stuck => {
                Some(Self::new("a player can be stuck here", Shape::Square, 100, 0xa02830))
            }
        }
    }

    pub fn of_thing(thing: &Thing, rules: &Rules) -> Option<Self> {
        Some(match thing.kind {
            ThingKind::Monster(_) if thing.appears_on.is_some() => {
                Self::new("monster that comes later", Shape::Ring, 75, 0xff5878)
            }
            ThingKind::Monster(_) => Self::new("monster", Shape::Diamond, 75, 0xff5878),
            ThingKind::Item(item) => match &rules[item] {
                item if item.weapon.is_some() => Self::new("weapon", Shape::Triangle, 70, 0xffa030),
                item if item.health > 0 => Self::new("health", Shape::Plus, 60, 0xffffff),
                item if !item.ammo.is_empty() => {
                    Self::new("ammunition", Shape::Square, 35, 0xffa030)
                }
                item => item
                    .key
                    .map_or(Self::new("armour or power", Shape::Disc, 55, 0x90ffb0), |key: Key| {
                        KEYS[key as usize]
                    }),
            },
            ThingKind::Prop(prop) => match &rules[prop] {
                prop if prop.blast.is_some() => Self::new("barrel", Shape::Disc, 55, 0x80a020),
                prop if thing.light.is_some() && prop.solid => {
                    Self::new("solid lamp", Shape::Disc, 60, 0xfff0b0)
                }
                prop if prop.solid => Self::new("solid prop", Shape::Disc, 70, 0x383c48),
                _ if thing.light.is_some() => Self::new("light", Shape::Plus, 30, 0xfff0b0),
                _ => return None,
            },
        })
    }
}
