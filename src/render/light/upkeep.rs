//! What each frame bakes while it is painted: light that has gone wrong, and light not yet seen.
//!
//! Costs are those of [`SpaceLight::cost`](super::SpaceLight::cost). The cells are chosen before the
//! painting begins, so it does not matter which thread gets to one first.

use rayon::prelude::*;

use super::lightmap::{Lightmap, Stale};
use super::spoilage::{Movers, list_switched};
use crate::level::{Level, Signal};
use crate::math::CellPosition;
use crate::render::chunks::Bounds;
use crate::render::geometry::Geometry;
use crate::render::vector::Vec3;

/// Of a frame's budget, one part in so many may go on light that is out of sight, and one on finding
/// what has gone wrong.
const UNSEEN_PARTS: u32 = 2;
const SEARCH_PARTS: u32 = 8;
/// The most cells that a frame bakes ahead.
const MAX_AHEAD: usize = 16;

pub struct Upkeep {
    movers: Movers,
    /// The chunk that the eye was last in.
    centre: Option<Bounds>,
    /// Cells whose light has gone wrong since the last frame, some of them many times.
    spoilt: Vec<CellPosition>,
    /// The cells whose light is wrong, those that have waited longest first.
    stale: Vec<CellPosition>,
    /// What this frame bakes again, and what it bakes for the first time until it has spent `allowance`.
    due: Vec<CellPosition>,
    ahead: Vec<CellPosition>,
    allowance: u32,
}

impl Upkeep {
    pub fn new(geometry: &Geometry) -> Self {
        let [spoilt, stale, due] = [4096; 3].map(Vec::with_capacity);
        let (movers, ahead) = (Movers::new(geometry), Vec::with_capacity(MAX_AHEAD));
        Self { movers, centre: None, spoilt, stale, due, ahead, allowance: 0 }
    }

    pub fn sector_moved(&mut self, sector: u32) {
        self.movers.note_move(sector);
    }

    pub fn light_switched(&mut self, lightmap: &Lightmap, map: (&Geometry, &Level), by: Signal) {
        list_switched(lightmap, map, by, &mut self.spoilt);
    }

    /// Chooses what the next frame bakes, which may take it `budget`. So a large change spreads from the
    /// eye over some frames. With no budget, the frame is to be right at once, and bakes what it shows.
    pub fn plan(
        &mut self,
        lightmap: &mut Lightmap,
        geometry: &Geometry,
        eye: Vec3,
        budget: Option<u32>,
    ) {
        let kept = Lightmap::kept(geometry, eye);
        let centre = Bounds::of_chunk_at(eye);
        if self.centre.replace(centre) != Some(centre) {
            lightmap.forget_outside(kept);
            self.stale.retain(|&cell| lightmap.stale(cell).is_some());
        }
        let search = budget.map_or(u32::MAX, |budget| budget / SEARCH_PARTS);
        self.movers.list_spoilt(lightmap, geometry, search, &mut self.spoilt);
        let waited = self.stale.len();
        self.stale.extend(self.spoilt.drain(..).filter(|&cell| lightmap.spoil(geometry, cell)));
        let distance = |cell| Bounds::of_cell(cell).distance_squared(eye).to_bits();
        self.stale[waited..].sort_unstable_by_key(|&cell| (distance(cell), cell.x, cell.y));

        self.due.clear();
        self.ahead.clear();
        let Some(budget) = budget else {
            return self.stale.drain(..).for_each(|cell| lightmap.drop_light(cell));
        };
        self.ahead.extend(lightmap.nearest_unbaked(geometry, eye, kept).take(MAX_AHEAD));
        let mut costs = self.stale.iter().filter_map(|&cell| Some(lightmap.stale(cell)?.cost));
        // A small change shows at once. Of a large one, what has been seen comes first.
        let is_small = costs.try_fold(budget, u32::checked_sub).is_some();
        let spent = self.choose_due(lightmap, budget, |stale| is_small || stale.was_seen);
        self.allowance = (budget / UNSEEN_PARTS).saturating_sub(spent);
        if self.allowance > 0 && self.ahead.is_empty() {
            self.choose_due(lightmap, self.allowance, |_| true);
        }
    }

    /// Drops the wanted light that has been wrong longest, as much as `budget` can bake again but some in
    /// any case. Tells its cost.
    fn choose_due(
        &mut self,
        lightmap: &mut Lightmap,
        budget: u32,
        is_wanted: impl Fn(&Stale) -> bool,
    ) -> u32 {
        let (mut spent, mut is_full) = (0, false);
        self.stale.retain(|&cell| {
            let Some(stale) = lightmap.stale(cell).filter(|it| !is_full && is_wanted(it)) else {
                return true;
            };
            is_full = spent > 0 && spent + stale.cost > budget;
            if !is_full {
                spent += stale.cost;
                lightmap.drop_light(cell);
                self.due.push(cell);
            }
            is_full
        });
        spent
    }

    /// Bakes what was planned, on the threads that `paint` can spare.
    pub fn bake_while(
        &self,
        lightmap: &Lightmap,
        geometry: &Geometry,
        paint: impl FnOnce() + Send,
    ) {
        if self.due.is_empty() && self.ahead.is_empty() {
            return paint();
        }
        let bake = || {
            let due = self.due.par_iter().with_max_len(1);
            due.for_each(|&cell| _ = lightmap.bake_cell(geometry, cell));
            let mut spent = 0;
            for &cell in &self.ahead {
                if spent < self.allowance {
                    spent += lightmap.bake_cell(geometry, cell);
                }
            }
        };
        rayon::join(bake, paint);
    }
}
