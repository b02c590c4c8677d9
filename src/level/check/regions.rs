//! Shrinks the map to regions, within which it never matters where exactly the player stands.
//! A hall of a million cells is one region, which is what keeps the proof quick.

use std::ops::Range;

use super::graph::Edge;
use super::moves::Moves;

const NO_REGION: u32 = u32::MAX;

/// A step out of a region that may be possible.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: u32,
    pub edge: Edge,
}

struct Region {
    first_space: u32,
    links: Range<u32>,
}

pub struct Regions {
    of_space: Vec<u32>,
    regions: Vec<Region>,
    links: Vec<Link>,
}

impl Regions {
    pub fn new(moves: &Moves) -> Self {
        let (of_space, by_region) = flood(moves);
        let mut regions = Vec::new();
        let mut links = Vec::new();
        // One plain step from a region to another says all about the others like it.
        let mut last_linked_from =
            vec![
                NO_REGION;
                by_region.last().map_or(0, |&space| of_space[space as usize] as usize + 1)
            ];
        for spaces in by_region.chunk_by(|&a, &b| of_space[a as usize] == of_space[b as usize]) {
            let (region, first_link) = (regions.len() as u32, links.len() as u32);
            for &from in spaces {
                for &edge in moves.graph.edges(from as usize) {
                    let to = edge.to as usize;
                    if of_space[to] == region || of_space[to] == NO_REGION {
                        continue;
                    }
                    let is_news = moves.plain_step(from as usize, edge).is_none_or(|possible| {
                        possible
                            && std::mem::replace(
                                &mut last_linked_from[of_space[to] as usize],
                                region,
                            ) != region
                    });
                    if is_news {
                        links.push(Link { from, edge });
                    }
                }
            }
            regions.push(Region { first_space: spaces[0], links: first_link..links.len() as u32 });
        }
        Self { of_space, regions, links }
    }

    pub fn count(&self) -> usize {
        self.regions.len()
    }

    /// Of an open space. A solid one gets a number that no region has.
    pub fn of(&self, space: usize) -> u32 {
        self.of_space[space]
    }

    /// It is as good as any other of the region's spaces.
    pub fn first_space(&self, region: u32) -> usize {
        self.regions[region as usize].first_space as usize
    }

    pub fn links(&self, region: u32) -> &[Link] {
        let Range { start, end } = self.regions[region as usize].links;
        &self.links[start as usize..end as usize]
    }
}

/// Each space's region, and all open spaces in the order of their regions.
fn flood(moves: &Moves) -> (Vec<u32>, Vec<u32>) {
    let mut of_space = vec![NO_REGION; moves.graph.node_count()];
    let mut by_region: Vec<u32> = Vec::new();
    let (mut region, mut next) = (0, 0);
    for seed in 0..moves.graph.node_count() {
        if of_space[seed] != NO_REGION || moves.is_solid(seed) {
            continue;
        }
        of_space[seed] = region;
        by_region.push(seed as u32);
        while let Some(&space) = by_region.get(next) {
            next += 1;
            for &edge in moves.graph.edges(space as usize) {
                let neighbour = edge.to as usize;
                if of_space[neighbour] == NO_REGION && moves.are_alike(space as usize, edge) {
                    of_space[neighbour] = region;
                    by_region.push(neighbour as u32);
                }
            }
        }
        region += 1;
    }
    (of_space, by_region)
}
