//! Digs rooms, and gives them their columns, lamps and clutter.

use super::area::distance;
use super::builder::{Builder, Site};
use super::design::{Blueprint, Design, Fixture, Spot, Surface};
use super::dice::Dice;
use super::layout::{Role, Room};
use super::sheet::STOREY;
use super::style::Finish;
use crate::math::{CellPosition, Side};

/// The chance in percent that a cell at the edge of a cave is left as rock.
const ROUGHNESS: u32 = 30;
const DAYLIGHT: &str = "sky light=0.6 sound=wind";

impl Builder {
    pub fn dig_room(&mut self, index: usize, room: Room, blueprint: Blueprint) -> Site {
        let finish = match blueprint.design {
            Design::Cave => &self.style.cave,
            Design::Court => &self.style.court,
            // The rooms of a stage lean to one finish, so that it feels like one place.
            _ => {
                let choice =
                    self.recipe.seed as u8 as usize + room.stage + self.dice.pick(&[0, 0, 2]);
                &self.style.rooms[choice % self.style.rooms.len()]
            }
        };
        let Finish { wall, floor, ceiling, colour, .. } = finish;
        let light = f64::from(self.style.light_percent + 5 * self.dice.between(-2, 2)) / 100.0;
        let look = format!(
            "wall={wall} floor-texture={floor} ceiling-texture={ceiling} light={light} colour={colour}"
        );
        let heading = format!("Room {}: {:?}, {:?}", index + 1, room.role, blueprint.design);
        let edge = blueprint.spots().next().map_or(STOREY, |spot| blueprint.tile(spot).ceiling);
        let zone = self.sheet.main_zone(heading, room.floor, room.floor + edge, look);
        for spot in blueprint.spots() {
            let tile = blueprint.tile(spot);
            let properties = self.surface(tile.surface, finish);
            let zone = self.sheet.variant(
                zone,
                room.floor + tile.rise,
                room.floor + tile.ceiling,
                &properties,
            );
            self.sheet.dig(spot.cell, zone);
        }
        for spot in
            blueprint.spots().filter(|spot| blueprint.design == Design::Cave && spot.depth == 1)
        {
            let is_at_wall =
                spot.cell.neighbours().into_iter().any(|cell| self.sheet.is_rock(cell));
            if is_at_wall && self.dice.chance(ROUGHNESS) && self.sheet.can_block(spot.cell) {
                self.sheet.fill(spot.cell);
            }
        }
        Site { index, room, blueprint, finish, zone }
    }

    fn surface(&self, surface: Surface, finish: &Finish) -> String {
        let trim = format!("floor-texture={}", finish.trim);
        match surface {
            Surface::Plain => String::new(),
            Surface::Trim => trim,
            Surface::Plinth => format!("{trim} side={}", finish.accent),
            Surface::Lit => format!("{trim} {}", self.style.skylight),
            Surface::Open => DAYLIGHT.to_owned(),
            Surface::OpenTrim => format!("{trim} {DAYLIGHT}"),
            Surface::OpenPuddle => format!("{} {DAYLIGHT}", self.style.puddle),
            Surface::Puddle => self.style.puddle.to_owned(),
            Surface::Hazard => self.style.hazard.to_owned(),
        }
    }

    pub fn build_fixtures(&mut self, site: &Site) {
        let growth = self.dice.pick(self.style.growing);
        for spot in site.blueprint.spots() {
            let tile = site.blueprint.tile(spot);
            let Some(fixture) = tile.fixture.filter(|_| self.sheet.can_block(spot.cell)) else {
                continue;
            };
            match fixture {
                Fixture::Column => self.sheet.build_wall(spot.cell, &panel(site.finish.accent)),
                Fixture::Core => self.sheet.build_wall(spot.cell, &panel(self.style.core)),
                Fixture::Growth => _ = self.sheet.put_solid(spot.cell, growth),
                Fixture::Lamp => _ = self.sheet.put_solid(spot.cell, site.finish.lamp),
                Fixture::Stack => {
                    let (top, ceiling) = (self.dice.pick(&[STOREY / 2, STOREY]), tile.ceiling);
                    let zone = self.sheet.variant(
                        site.zone,
                        site.room.floor + top,
                        site.room.floor + ceiling,
                        self.style.stack,
                    );
                    self.sheet.dig(spot.cell, zone);
                    self.sheet.block(spot.cell);
                }
            }
        }
    }

    /// A lamp in each quarter, as near to its corner as it can stand, and light from above.
    pub fn light(&mut self, site: &Site) {
        let (axis, (long, narrow)) = (site.room.axis, site.room.half);
        let is_small = matches!(site.room.role, Role::Start | Role::Exit | Role::Wing);
        let quarters: &[(i32, i32)] = if is_small && long < 6 {
            &[(1, 1), (-1, -1)]
        } else {
            &[(1, 1), (-1, -1), (1, -1), (-1, 1)]
        };
        for &(ahead, right) in quarters {
            let inwards =
                (0..narrow).map(|step| axis.at(ahead * (long - step), right * (narrow - step)));
            _ = inwards.into_iter().any(|cell| self.sheet.put_solid(cell, site.finish.lamp));
        }
        let (light, ahead) = match site.blueprint.design {
            Design::Core => (self.style.core_light, 2),
            Design::Court | Design::Pool | Design::Chamber | Design::Cave => return,
            _ => (self.style.overhead_light, long - 2),
        };
        for cell in [axis.at(ahead, 0), axis.at(-ahead, 0)] {
            if self.sheet.is_free(cell) {
                self.sheet.put(cell, light);
            }
        }
    }

    pub fn decorate(&mut self, site: &Site) {
        let is_cave = site.blueprint.design == Design::Cave;
        if !is_cave {
            self.panel_walls(site);
        }
        let standing = if is_cave { "stalagmite" } else { self.dice.pick(self.style.standing) };
        let count = (site.room.half.0 + site.room.half.1) as usize / 4;
        for cell in self
            .free_cells(site, |spot| spot.depth == 1 || is_cave)
            .into_iter()
            .take(count * (1 + usize::from(is_cave)))
        {
            self.sheet.put_solid(cell, standing);
        }
        for cell in self.free_cells(site, |spot| spot.depth <= 2).into_iter().take(count) {
            let litter = self.dice.pick(self.style.litter);
            // Chains need a ceiling to hang from.
            self.sheet
                .put(cell, if site.blueprint.design == Design::Court { "bones" } else { litter });
        }
    }

    fn panel_walls(&mut self, site: &Site) {
        for side in Side::ALL {
            let (wall, half) = (site.room.wall(side), site.room.half_towards(side).1);
            for right in (1 - half..half).filter(|right| right.abs() % 3 == 2) {
                if self.sheet.is_rock(wall.at(0, right)) && !self.sheet.is_rock(wall.at(-1, right))
                {
                    self.sheet.build_wall(wall.at(0, right), &panel(site.finish.accent));
                }
            }
        }
    }

    /// The empty, harmless cells that `suits`, in random order.
    pub fn free_cells(&mut self, site: &Site, suits: impl Fn(&Spot) -> bool) -> Vec<CellPosition> {
        let is_dry = |spot: &Spot| site.blueprint.tile(*spot).surface != Surface::Hazard;
        let spots = site
            .blueprint
            .spots()
            .filter(|spot| self.sheet.is_free(spot.cell) && is_dry(spot) && suits(spot));
        self.dice.shuffled(spots.map(|spot| spot.cell))
    }

    /// Up to `count` free cells side by side along a wall.
    pub fn shelf(&mut self, site: &Site, count: usize) -> Vec<CellPosition> {
        let mut cells = self.free_cells(site, |spot| spot.depth == 1);
        if let Some(&first) = cells.first() {
            cells.sort_by_key(|&cell| distance(first, cell));
        }
        cells.truncate(count);
        cells
    }
}

pub fn panel(texture: &str) -> String {
    format!("wall texture={texture}")
}
