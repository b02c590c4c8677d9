//! Shrinks the map to regions, within which it never matters where exactly the player stands.
//! A hall of a million cells is one region, which is what keeps the proof quick.

use std::ops::Range;

use super::terrain::Terrain;

const NO_REGION: u32 = u32::MAX;

/// A step out of a region that may be possible.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: u32,
    pub to: u32,
}

struct Region {
    first_cell: u32,
    links: Range<u32>,
}

pub struct Regions {
    of_cell: Vec<u32>,
    regions: Vec<Region>,
    links: Vec<Link>,
}

impl Regions {
    pub fn new(terrain: &Terrain) -> Self {
        let (of_cell, by_region) = flood(terrain);
        let mut regions = Vec::new();
        let mut links = Vec::new();
        // One plain step from a region to another says all about the others like it.
        let mut last_linked_from =
            vec![
                NO_REGION;
                by_region.last().map_or(0, |&cell| of_cell[cell as usize] as usize + 1)
            ];
        for cells in by_region.chunk_by(|&a, &b| of_cell[a as usize] == of_cell[b as usize]) {
            let (region, first_link) = (regions.len() as u32, links.len() as u32);
            for &from in cells {
                for to in terrain.neighbours(from as usize) {
                    if of_cell[to] == region || of_cell[to] == NO_REGION {
                        continue;
                    }
                    let is_news = terrain.plain_step(from as usize, to).is_none_or(|possible| {
                        possible
                            && std::mem::replace(
                                &mut last_linked_from[of_cell[to] as usize],
                                region,
                            ) != region
                    });
                    if is_news {
                        links.push(Link { from, to: to as u32 });
                    }
                }
            }
            regions.push(Region { first_cell: cells[0], links: first_link..links.len() as u32 });
        }
        Self { of_cell, regions, links }
    }

    pub fn count(&self) -> usize {
        self.regions.len()
    }

    /// Of an open cell. A solid one gets a number that no region has.
    pub fn of(&self, cell: usize) -> u32 {
        self.of_cell[cell]
    }

    /// It is as good as any other of the region's cells.
    pub fn first_cell(&self, region: u32) -> usize {
        self.regions[region as usize].first_cell as usize
    }

    pub fn links(&self, region: u32) -> &[Link] {
        let Range { start, end } = self.regions[region as usize].links;
        &self.links[start as usize..end as usize]
    }
}

/// Each cell's region, and all open cells in the order of their regions.
fn flood(terrain: &Terrain) -> (Vec<u32>, Vec<u32>) {
    let mut of_cell = vec![NO_REGION; terrain.cell_count()];
    let mut by_region: Vec<u32> = Vec::new();
    let (mut region, mut next) = (0, 0);
    for seed in 0..terrain.cell_count() {
        if of_cell[seed] != NO_REGION || terrain.is_solid(seed) {
            continue;
        }
        of_cell[seed] = region;
        by_region.push(seed as u32);
        while let Some(&cell) = by_region.get(next) {
            next += 1;
            for neighbour in terrain.neighbours(cell as usize) {
                if of_cell[neighbour] == NO_REGION && terrain.are_alike(cell as usize, neighbour) {
                    of_cell[neighbour] = region;
                    by_region.push(neighbour as u32);
                }
            }
        }
        region += 1;
    }
    (of_cell, by_region)
}
