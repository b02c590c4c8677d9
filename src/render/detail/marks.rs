//! The bullet holes, scorch marks and blood that a fight leaves.
//!
//! Each mark bears the tick that made it, and shows only from then on, so rewinding takes it back.
//! More are remembered than are shown, so rewinding also brings back those that had given way.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use super::decals::{DecalBank, DecalId, DecalSet, PlacedDecal, VisibleDecals};
use super::level_decals::find_wall;
use super::materials::Materials;
use crate::level::Level;
use crate::math::{Fixed, Point, Side, Vector};
use crate::render::geometry::Geometry;
use crate::render::noise::hash;
use crate::render::sector::Sector;
use crate::render::vector::{Vec3, mix};
use crate::sim::{Event, World};

pub const MAX_SHOWN: usize = 192;
const MAX_REMEMBERED: usize = 8 * MAX_SHOWN;
/// A shot's event lies within this many cells of what it has hit.
const SHOT_REACH: f32 = 0.13;
/// How far blood flies, in cells.
const BLOOD_REACH: f32 = 1.6;
/// No mark is made within this share of its width from an equal one: it would add only cost.
const MIN_GAP: f32 = 0.45;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Hole,
    Scorch,
    Blood,
}

struct Mark {
    tick: u32,
    kind: Kind,
    decal: PlacedDecal,
}

pub struct Marks {
    /// Oldest first.
    history: VecDeque<Mark>,
    pictures: [DecalSet; 3],
}

impl Marks {
    pub fn new(bank: &mut DecalBank) -> Self {
        Self {
            history: VecDeque::with_capacity(MAX_REMEMBERED),
            pictures: ["bullet_hole", "scorch", "blood_splat"].map(|name| bank.load(name)),
        }
    }

    pub fn observe(
        &mut self,
        world: &World,
        events: &[Event],
        geometry: &Geometry,
        materials: &Materials,
        bank: &DecalBank,
    ) {
        let (level, tick) = (&**world.level(), world.state().tick);
        // After a rewind, the marks of the abandoned future go for good.
        self.history.truncate(self.history.partition_point(|mark| mark.tick < tick));
        for (seed, event) in (0..).zip(events) {
            Marker { marks: self, level, geometry, materials, bank, tick, seed }.react(event);
        }
    }

    pub fn gather(&self, tick: u32, shows_gore: bool, visible: &mut VisibleDecals) {
        let end = self.history.partition_point(|mark| mark.tick <= tick);
        let shown = self.history.range(end.saturating_sub(MAX_SHOWN)..end);
        shown
            .filter(|mark| shows_gore || mark.kind != Kind::Blood)
            .for_each(|mark| visible.add(mark.decal));
    }
}

/// Makes the marks of one event.
struct Marker<'a> {
    marks: &'a mut Marks,
    level: &'a Level,
    geometry: &'a Geometry,
    materials: &'a Materials,
    bank: &'a DecalBank,
    tick: u32,
    seed: u32,
}

impl Marker<'_> {
    fn react(&mut self, event: &Event) {
        match *event {
            Event::Impact { at, from } => {
                let scale = mix(0.65, 0.95, self.chance(0));
                if !self.mark_wall(Kind::Hole, at, Vector::ZERO - from, SHOT_REACH, scale) {
                    self.mark_flats(Kind::Hole, at.into(), SHOT_REACH, scale);
                }
            }
            Event::Blood { at, from } => {
                let (onwards, scale) = (Vector::ZERO - from, mix(0.6, 1.1, self.chance(0)));
                self.mark_wall(Kind::Blood, at, onwards, BLOOD_REACH, scale);
                let [ahead, aside] = [mix(0.1, 0.7, self.chance(1)), 0.5 * self.chance(2) - 0.25];
                let flown =
                    onwards * Fixed::from_num(ahead) + onwards.right() * Fixed::from_num(aside);
                let behind = Vec3::from((at.ground + flown).at_height(at.height));
                let floor = self.geometry.heights_at(behind).floor;
                if floor < behind.z {
                    self.mark_flats(Kind::Blood, Vec3 { z: floor, ..behind }, 0.01, scale);
                }
            }
            Event::TornApart { at } => {
                let floor = self.geometry.heights_at(at.into()).floor;
                self.mark_flats(Kind::Blood, Vec3 { z: floor, ..at.into() }, 0.01, 2.0);
                for side in Side::ALL {
                    self.mark_wall(Kind::Blood, at, side.normal(), BLOOD_REACH, 1.5);
                }
            }
            Event::Blast { at, radius, .. } => {
                let scale = (0.4 + 0.45 * radius).min(2.0);
                self.mark_flats(Kind::Scorch, at.into(), 0.4 * scale, scale);
                for side in Side::ALL {
                    self.mark_wall(Kind::Scorch, at, side.normal(), 0.4 * scale, scale);
                }
            }
            _ => {}
        }
    }

    fn chance(&self, draw: u32) -> f32 {
        hash(self.tick, 8 * self.seed + draw)
    }

    /// A mark would stay behind in the air when its surface moved.
    fn takes_marks(&self, sector: &Sector) -> bool {
        self.materials.of(sector).marks && !sector.moves
    }

    /// Marks the wall within `reach` of `at`, and tells whether there is one.
    fn mark_wall(&mut self, kind: Kind, at: Point, way: Vector, reach: f32, scale: f32) -> bool {
        let Some((centre, normal)) = find_wall(self.level, at, way, Fixed::from_num(reach)) else {
            return false;
        };
        let [front, back] =
            [0.02, -0.02].map(|out| self.geometry.sector_under(centre + normal * out));
        let is_fall = self.materials.fall(back, front).is_some();
        if self.materials.of(front).marks && !back.moves && !is_fall {
            self.add(kind, scale, |picture, size| {
                PlacedDecal::on_wall(picture, centre, normal, size)
            });
        }
        true
    }

    /// Marks the floor and the ceiling, each if it is within `reach` of `at`.
    fn mark_flats(&mut self, kind: Kind, at: Vec3, reach: f32, scale: f32) {
        let (sector, heights) = (self.geometry.sector_under(at), self.geometry.heights_at(at));
        let planes = [
            (heights.floor, 1.0, self.materials.liquid(sector).is_none()),
            (heights.ceiling, -1.0, !sector.open_to_sky),
        ];
        let (angle, is_markable) =
            (TAU * self.chance(3), self.takes_marks(sector) && !sector.is_solid());
        for (z, up, is_solid) in planes {
            if is_markable && is_solid && (z - at.z).abs() < reach {
                self.add(kind, scale, |picture, size| PlacedDecal {
                    normal: Vec3::UP * up,
                    ..PlacedDecal::on_floor(picture, Vec3 { z, ..at }, angle, size)
                });
            }
        }
    }

    fn add(&mut self, kind: Kind, scale: f32, place: impl Fn(DecalId, [f32; 2]) -> PlacedDecal) {
        let Some(picture) = self.marks.pictures[kind as usize].pick(self.chance(4)) else { return };
        let decal = place(picture, self.bank.size(picture).map(|side| side * scale));
        let history = &mut self.marks.history;
        let is_alike = |mark: &Mark| {
            (mark.kind == kind && mark.decal.normal.dot(decal.normal) > 0.9)
                && (mark.decal.centre - decal.centre).length() < MIN_GAP * decal.size[0]
                && mark.decal.size[0] > 0.5 * decal.size[0]
        };
        if !history.iter().rev().take(MAX_SHOWN).any(is_alike) {
            if history.len() == MAX_REMEMBERED {
                history.pop_front();
            }
            history.push_back(Mark { tick: self.tick, kind, decal });
        }
    }
}
