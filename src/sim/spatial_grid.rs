//! Finds the bodies near a place without looking at all the others.

use super::{Actor, State};
use crate::math::{CellPosition, Fixed, Vector, ratio};

/// Cells this far apart share a bucket, so the table's size does not depend on the level's.
const TABLE_SIDE: i32 = 128;
/// What the margin for movement is at least, in cells.
const MIN_DRIFT: Fixed = ratio(1, 4);

/// Each bucket is a linked list through `entries`. Links count from 1; 0 ends a list.
#[derive(Default)]
pub struct SpatialGrid {
    heads: Vec<u32>,
    entries: Vec<Entry>,
    largest_radius: Fixed,
    /// Bodies move on after the table is made, by less than this in a tick.
    drift: Fixed,
}

/// Every step rebuilds it, so the many copies of the world that rewinding keeps need none.
impl Clone for SpatialGrid {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Clone, Copy)]
struct Entry {
    actor: Actor,
    place: Vector,
    radius: Fixed,
    next: u32,
}

impl SpatialGrid {
    /// No body will move by more than `fastest` before the next call.
    pub fn rebuild(&mut self, state: &State, fastest: Fixed) {
        self.drift = fastest.max(MIN_DRIFT);
        self.heads.resize((TABLE_SIDE * TABLE_SIDE) as usize, 0);
        for entry in self.entries.drain(..) {
            self.heads[bucket(entry.place.cell())] = 0;
        }
        self.largest_radius = Fixed::ZERO;
        for actor in state.solid_actors() {
            let body = state.body(actor);
            let head = &mut self.heads[bucket(body.cell())];
            self.entries.push(Entry {
                actor,
                place: body.position.ground,
                radius: body.radius,
                next: *head,
            });
            *head = self.entries.len() as u32;
            self.largest_radius = self.largest_radius.max(body.radius);
        }
    }

    /// Everybody whose edge may be within `reach` of `place`, and a few more. Some may have died
    /// during this tick.
    pub fn near(&self, place: Vector, reach: Fixed) -> impl Iterator<Item = Actor> {
        let furthest = reach + self.largest_radius + self.drift;
        let corner = Vector::new(furthest, furthest);
        let (first, last) = ((place - corner).cell(), (place + corner).cell());
        // One loop, not nested iterators: with thousands of monsters this is most of a tick.
        let (mut cell, mut link) = (first, self.heads[bucket(first)]);
        std::iter::from_fn(move || {
            loop {
                if let Some(index) = link.checked_sub(1) {
                    let entry = &self.entries[index as usize];
                    link = entry.next;
                    if place.is_within(reach + entry.radius + self.drift, entry.place) {
                        return Some(entry.actor);
                    }
                } else if cell == last {
                    return None;
                } else {
                    cell = if cell.x < last.x {
                        cell.offset(1, 0)
                    } else {
                        CellPosition::new(first.x, cell.y + 1)
                    };
                    link = self.heads[bucket(cell)];
                }
            }
        })
    }
}

fn bucket(cell: CellPosition) -> usize {
    (cell.y.rem_euclid(TABLE_SIDE) * TABLE_SIDE + cell.x.rem_euclid(TABLE_SIDE)) as usize
}
