//! Digs rooms, and gives them their columns, lamps and clutter.

use super::builder::{Builder, BuiltRoom};
use super::choice::RandomChoice;
use super::draft::{CELL, ZoneId, slope};
use super::floor_plan::{CellPlan, Design, Fixture, FloorPlan, RoomCell, ZoneKind};
use super::geometry::corner_name;
use super::geometry::distance;
use super::layout::{Role, Room};
use super::style::Materials;
use crate::math::{CellPosition, Side};

/// The chance in percent that a cell at the edge of a cave is left as rock.
const ROUGHNESS: u32 = 30;
const DAYLIGHT: &str = "sky light=0.6 sound=wind";

impl Builder {
    pub fn dig_room(&mut self, index: usize, room: Room, plan: FloorPlan) -> BuiltRoom {
        let materials = match plan.design {
            Design::Cave => &self.style.cave,
            Design::Court => &self.style.court,
            // The rooms of a section lean to the same materials, so that it feels like one place.
            _ => {
                let choice =
                    self.options.seed as u8 as usize + room.section + self.random.pick(&[0, 0, 2]);
                &self.style.rooms[choice % self.style.rooms.len()]
            }
        };
        let Materials { wall, floor, ceiling, colour, .. } = materials;
        let light = f64::from(self.style.light_percent + 5 * self.random.between(-2, 2)) / 100.0;
        let look = format!(
            "wall={wall} floor-texture={floor} ceiling-texture={ceiling} light={light} colour={colour}"
        );
        let heading = format!("Room {}: {:?}, {:?}", index + 1, room.role, plan.design);
        let edge = plan.cells().next().map_or(CELL, |place| plan.cell_plan(place).ceiling);
        let zone = self.draft.main_zone(heading, room.floor, room.floor + edge, look);
        let built = BuiltRoom { index, room, plan, materials, zone };
        for place in plan.cells() {
            let zone = self.zone_for(&built, plan.cell_plan(place), "");
            self.draft.dig(place.cell, zone);
        }
        for place in plan.cells().filter(|place| plan.design == Design::Cave && place.depth == 1) {
            let is_at_wall =
                place.cell.neighbours().into_iter().any(|cell| self.draft.is_rock(cell));
            if is_at_wall && self.random.chance(ROUGHNESS) && self.draft.can_block(place.cell) {
                self.draft.fill(place.cell);
            }
        }
        built
    }

    /// The zone that a cell's plan asks for, with `more` properties.
    pub fn zone_for(&mut self, built: &BuiltRoom, plan: CellPlan, more: &str) -> ZoneId {
        let look = self.look(plan.kind, built.materials);
        let slope = plan.slope.map(|(towards, floor, ceiling)| slope(towards, floor, ceiling));
        let properties = format!("{look} {} {more}", slope.unwrap_or_default());
        let floor = built.room.floor;
        self.draft.variant(built.zone, floor + plan.rise, floor + plan.ceiling, properties.trim())
    }

    fn look(&self, kind: ZoneKind, materials: &Materials) -> String {
        let trim = format!("floor-texture={}", materials.trim);
        match kind {
            ZoneKind::Plain => String::new(),
            ZoneKind::Trim => trim,
            ZoneKind::Plinth => format!("{trim} side={}", materials.accent),
            ZoneKind::Lit => format!("{trim} {}", self.style.skylight),
            ZoneKind::Open => DAYLIGHT.to_owned(),
            ZoneKind::OpenTrim => format!("{trim} {DAYLIGHT}"),
            ZoneKind::OpenPuddle => format!("{} {DAYLIGHT}", self.style.puddle),
            ZoneKind::Puddle => self.style.puddle.to_owned(),
            ZoneKind::Hazard => self.style.hazard.to_owned(),
        }
    }

    pub fn build_fixtures(&mut self, built: &BuiltRoom) {
        let growth = self.random.pick(self.style.growing);
        for place in built.plan.cells() {
            let cell_plan = built.plan.cell_plan(place);
            let Some(fixture) =
                built.plan.fixture(place).filter(|_| self.draft.can_block(place.cell))
            else {
                continue;
            };
            match fixture {
                Fixture::Column if built.plan.design == Design::Cave => {
                    self.draft.put_solid(place.cell, "column radius=0.45");
                }
                Fixture::Column => _ = self.draft.put_solid(place.cell, self.style.column),
                Fixture::CoreCorner => {
                    let (corner, texture) = (corner_name(place.inwards), self.style.core);
                    self.draft
                        .put(place.cell, &format!("diagonal corner={corner} texture={texture}"));
                    self.draft.block(place.cell);
                }
                Fixture::Core => self.draft.build_wall(place.cell, &panel(self.style.core)),
                Fixture::Growth => _ = self.draft.put_solid(place.cell, growth),
                Fixture::Lamp => _ = self.draft.put_solid(place.cell, built.materials.lamp),
                Fixture::Stack => {
                    let (top, ceiling) = (self.random.pick(&[CELL / 2, CELL]), cell_plan.ceiling);
                    let zone = self.draft.variant(
                        built.zone,
                        built.room.floor + top,
                        built.room.floor + ceiling,
                        self.style.stack,
                    );
                    self.draft.dig(place.cell, zone);
                    self.draft.block(place.cell);
                }
            }
        }
    }

    /// A lamp in each quarter, as near to its corner as it can stand, and light from above.
    pub fn light(&mut self, built: &BuiltRoom) {
        let (axis, (long, narrow)) = (built.room.axis, built.room.half);
        let is_small = matches!(built.room.role, Role::Start | Role::Exit | Role::Wing);
        let quarters: &[(i32, i32)] = if is_small && long < 6 {
            &[(1, 1), (-1, -1)]
        } else {
            &[(1, 1), (-1, -1), (1, -1), (-1, 1)]
        };
        for &(ahead, right) in quarters {
            let inwards =
                (0..narrow).map(|step| axis.at(ahead * (long - step), right * (narrow - step)));
            _ = inwards.into_iter().any(|cell| self.draft.put_solid(cell, built.materials.lamp));
        }
        let (light, ahead) = match built.plan.design {
            Design::Core => (self.style.core_light, 2),
            Design::Court | Design::Pool | Design::Chamber | Design::Cave | Design::Crossing => {
                return;
            }
            _ => (self.style.overhead_light, long - 2),
        };
        for cell in [axis.at(ahead, 0), axis.at(-ahead, 0)] {
            if self.draft.is_free(cell) {
                self.draft.put(cell, light);
            }
        }
    }

    pub fn decorate(&mut self, built: &BuiltRoom) {
        let is_cave = built.plan.design == Design::Cave;
        if !is_cave {
            self.panel_walls(built);
        }
        let standing = if is_cave { "stalagmite" } else { self.random.pick(self.style.standing) };
        let count = (built.room.half.0 + built.room.half.1) as usize / 4;
        for cell in self
            .free_cells(built, |place| place.depth == 1 || is_cave)
            .into_iter()
            .take(count * (1 + usize::from(is_cave)))
        {
            self.draft.put_solid(cell, standing);
        }
        for cell in self.free_cells(built, |place| place.depth <= 2).into_iter().take(count) {
            let litter = self.random.pick(self.style.litter);
            // Chains need a ceiling to hang from.
            self.draft.put(
                cell,
                if matches!(built.plan.design, Design::Court | Design::Crossing) {
                    "bones"
                } else {
                    litter
                },
            );
        }
    }

    fn panel_walls(&mut self, built: &BuiltRoom) {
        for side in Side::ALL {
            let (wall, half) = (built.room.wall(side), built.room.half_towards(side).1);
            for right in (1 - half..half).filter(|right| right.abs() % 3 == 2) {
                if self.draft.is_rock(wall.at(0, right)) && !self.draft.is_rock(wall.at(-1, right))
                {
                    self.draft.build_wall(wall.at(0, right), &panel(built.materials.accent));
                }
            }
        }
    }

    /// The empty, harmless cells that `suits`, in random order.
    pub fn free_cells(
        &mut self,
        built: &BuiltRoom,
        suits: impl Fn(&RoomCell) -> bool,
    ) -> Vec<CellPosition> {
        let is_dry = |place: &RoomCell| built.plan.cell_plan(*place).kind != ZoneKind::Hazard;
        let cells = built
            .plan
            .cells()
            .filter(|place| self.draft.is_free(place.cell) && is_dry(place) && suits(place));
        self.random.shuffled(cells.map(|place| place.cell))
    }

    /// Up to `count` free cells side by side along a wall.
    pub fn shelf(&mut self, built: &BuiltRoom, count: usize) -> Vec<CellPosition> {
        let mut cells = self.free_cells(built, |place| place.depth == 1);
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
