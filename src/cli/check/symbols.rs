//! The signs of a plan. Each carries its own line of the legend.

use super::pen::{Ink, Marker, PAPER, Pen};
use crate::level::{CeilingMotion, CellKind, Level, Motion, Reach, Thing, ThingKind, Zone};
use crate::rules::{Key, Rules};

const KEYS: [Symbol; 3] = [
    Symbol::new("red key", Marker::Triangle, 95, 0xff3830),
    Symbol::new("blue key", Marker::Disc, 85, 0x3c78ff),
    Symbol::new("yellow key", Marker::Square, 70, 0xffdc20),
];
const LOCKED_DOORS: [&str; 3] = ["red door", "blue door", "yellow door"];
const MACHINE: Ink = 0x30e0e0;
const HARM: Ink = 0xff9020;
const SECRET: Ink = 0xe060ff;

pub const START: Symbol = Symbol::new("start", Marker::Diamond, 100, 0xffffff);
pub const ROUTE: Symbol = Symbol::new("shortest route", Marker::Plus, 100, 0x50ff70);
pub const LEDGE: Symbol =
    Symbol::new("too high or too tight to pass", Marker::Frame, 100, 0x000000);
pub const COLUMN: Symbol = Symbol::new("column", Marker::Disc, 80, PAPER);
pub const FENCE: Symbol = Symbol::new("fence", Marker::Dots, 100, 0xf0e8d0);
pub const GLASS: Symbol = Symbol::new("glass", Marker::Bar, 100, 0x90e0ff);
pub const RAMP: Symbol = Symbol::new("ramp, pointing up", Marker::Chevron, 70, 0x202430);
pub const DECK: Symbol = Symbol::new("deck", Marker::Hatching, 100, 0xf8e0a0);
pub const DECK_ROUTE: Symbol = Symbol::new("route on a deck", Marker::Plus, 100, 0x108030);
pub const ON_DECK: Symbol = Symbol::new("thing on a deck", Marker::Frame, 100, DECK.ink);
pub const ERROR: Symbol = Symbol::new("error", Marker::Ring, 100, 0xff4040);
pub const WARNING: Symbol = Symbol::new("warning", Marker::Ring, 100, 0xffc030);

#[derive(Clone, Copy)]
pub struct Symbol {
    pub label: &'static str,
    pub marker: Marker,
    /// Of a cell's width.
    percent: i32,
    pub ink: Ink,
}

impl Symbol {
    const fn new(label: &'static str, marker: Marker, percent: i32, ink: Ink) -> Self {
        Self { label, marker, percent, ink }
    }

    /// For a half of a cell.
    pub fn halved(self) -> Self {
        Self { percent: self.percent / 2, ..self }
    }

    pub fn draw(self, pen: &mut Pen, centre: [i32; 2], cell_size: i32) {
        let size = (cell_size * self.percent / 100).max(1);
        if matches!(self.marker, Marker::Disc | Marker::Triangle | Marker::Diamond | Marker::Square)
            && size + 2 <= cell_size
        {
            pen.marker(self.marker, centre, size + 2, PAPER);
        }
        pen.marker(self.marker, centre, size, self.ink);
    }

    pub fn of_cell(kind: CellKind, level: &Level) -> Option<Self> {
        Some(match kind {
            CellKind::Floor | CellKind::Diagonal(_) | CellKind::Column(_) | CellKind::Fence(_) => {
                return None;
            }
            CellKind::Exit => Self::new("exit", Marker::Cross, 100, 0x50ff70),
            CellKind::Teleporter(_) => Self::new("teleporter", Marker::Ring, 100, MACHINE),
            CellKind::Wall(wall) => {
                level.walls[wall as usize].sends?;
                Self::new("switch", Marker::Diamond, 90, MACHINE)
            }
            CellKind::Door(door) => {
                let door = &level.doors[door as usize];
                let (label, ink) = match door.key {
                    Some(key) => (LOCKED_DOORS[key as usize], KEYS[key as usize].ink),
                    None if door.breaks.is_some() => ("wall that breaks", 0x988878),
                    None if door.one_way.is_some() => ("one-way door", 0xe0b070),
                    None if door.opens_on.is_some() => ("door that a signal opens", MACHINE),
                    None if door.secret => ("secret door", SECRET),
                    None => ("door", 0xa86c38),
                };
                Self::new(label, Marker::Square, 100, ink)
            }
        })
    }

    pub fn of_zone(zone: &Zone) -> Option<Self> {
        Some(match zone.motion {
            Motion::Lift { .. } => Self::new("lift", Marker::Frame, 90, 0xffffff),
            _ if zone.collapses => Self::new("floor that collapses", Marker::Frame, 90, HARM),
            _ if matches!(zone.ceiling_motion, CeilingMotion::Crusher(_)) => {
                Self::new("crusher", Marker::Hatching, 100, HARM)
            }
            Motion::Still if zone.ceiling_motion != CeilingMotion::Still => {
                Self::new("ceiling that a signal moves", Marker::Frame, 60, MACHINE)
            }
            Motion::Once { .. } => {
                Self::new("floor that a signal moves", Marker::Frame, 90, MACHINE)
            }
            Motion::Still if zone.secret => Self::new("secret", Marker::Frame, 90, SECRET),
            Motion::Still if zone.sends.is_some() => {
                Self::new("trigger", Marker::Cross, 50, MACHINE)
            }
            Motion::Still if zone.damage_per_second > 0 => {
                Self::new("harmful floor", Marker::Cross, 70, HARM)
            }
            Motion::Still => return None,
        })
    }

    pub fn of_reach(reach: Reach) -> Option<Self> {
        match reach {
            Reach::Safe => None,
            Reach::Unreached => Some(Self::new("out of reach", Marker::Cross, 100, 0x282c36)),
            Reach::Stuck => {
                Some(Self::new("a player can be stuck here", Marker::Square, 100, 0xa02830))
            }
        }
    }

    pub fn of_thing(thing: &Thing, rules: &Rules) -> Option<Self> {
        Some(match thing.kind {
            ThingKind::Monster(_) if thing.appears_on.is_some() => {
                Self::new("monster that comes later", Marker::Ring, 75, 0xff5878)
            }
            ThingKind::Monster(_) => Self::new("monster", Marker::Diamond, 75, 0xff5878),
            ThingKind::Item(item) => match &rules[item] {
                item if item.weapon.is_some() => {
                    Self::new("weapon", Marker::Triangle, 70, 0xffa030)
                }
                item if item.health > 0 => Self::new("health", Marker::Plus, 60, 0xffffff),
                item if !item.ammo.is_empty() => {
                    Self::new("ammunition", Marker::Square, 35, 0xffa030)
                }
                item => item.key.map_or(
                    Self::new("armour or power", Marker::Disc, 55, 0x90ffb0),
                    |key: Key| KEYS[key as usize],
                ),
            },
            ThingKind::Prop(prop) => match &rules[prop] {
                prop if prop.blast.is_some() => Self::new("barrel", Marker::Disc, 55, 0x80a020),
                prop if thing.light.is_some() && prop.solid => {
                    Self::new("solid lamp", Marker::Disc, 60, 0xfff0b0)
                }
                prop if prop.solid => Self::new("solid prop", Marker::Disc, 70, 0x383c48),
                _ if thing.light.is_some() => Self::new("light", Marker::Plus, 30, 0xfff0b0),
                _ => return None,
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_machine_has_a_sign_of_its_own() {
        for (machine, label) in [
            ("crusher", "crusher"),
            ("collapse=-0.25", "floor that collapses"),
            ("on=go ceiling-to=2", "ceiling that a signal moves"),
            ("on=go to=0.25", "floor that a signal moves"),
        ] {
            let text = format!(
                "zone . sends=go\nzone m {machine}\n11111\n1P.X1\n11111\nzones\n.....\n..m..\n.....\n"
            );
            let level = crate::level::parse(&text, &Rules::built_in()).unwrap();
            let zone = level.zone(crate::math::CellPosition::new(2, 1));
            assert_eq!(Symbol::of_zone(zone).map(|it| it.label), Some(label));
        }
    }
}
