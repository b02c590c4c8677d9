//! Shrinks the map to regions, within which it never matters where exactly the player stands.
//! A hall of a million cells is one region, which is what keeps the proof quick.

use std::ops::Range;

use super::effects::Move;
use super::graph::Edge;
use super::moves::Moves;
use super::progress::Progress;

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

    /// Where and with what progress a step out of a region ends, if it can be taken.
    pub fn follow(moves: &Moves, link: &Link, progress: Progress) -> Option<(usize, Progress)> {
        let is_plain = moves.plain_step(link.from as usize, link.edge).is_some();
        if is_plain {
            Some((link.edge.to as usize, progress))
        } else {
            moves.walk(link.from as usize, link.edge, progress)
        }
    }

    /// Those of [`Moves::choices`] that hold when all the map is looked at.
    pub fn choices(
        &self,
        moves: &Moves,
        node: usize,
        progress: Progress,
    ) -> impl Iterator<Item = (Move, Progress)> {
        moves.choices(node, progress).filter(move |(action, _)| {
            let Move::Clear(signal) = *action else { return true };
            // No race is run with a fight in the middle of it.
            let is_timed = moves.timers.iter().any(|(_, timer)| progress - timer.takes != progress);
            let tour = self.round_trips(moves, self.of(node), progress);
            let group = moves.groups.iter().filter(|group| group.signal == signal).take(1);
            !is_timed
                && group.flat_map(|group| &group.members).all(|shots| {
                    shots.iter().any(|(from, shot)| {
                        tour.get(self.of(*from) as usize) == Some(&true)
                            && progress.includes(shot.change.needs)
                            && moves.has_line(*from, shot, progress)
                    })
                })
        })
    }

    /// For each region, whether one can go there from `home` and back, with nothing set off.
    fn round_trips(&self, moves: &Moves, home: u32, progress: Progress) -> Vec<bool> {
        let (mut is_reached, mut steps_back) = (vec![false; self.count()], Vec::new());
        let mut pending = vec![home];
        while let Some(region) = pending.pop() {
            let ends =
                self.links(region).iter().filter_map(|link| Self::follow(moves, link, progress));
            for (end, _) in ends.filter(|&(_, after)| after == progress) {
                steps_back.push((self.of(end), region));
                if !std::mem::replace(&mut is_reached[self.of(end) as usize], true) {
                    pending.push(self.of(end));
                }
            }
        }
        steps_back.sort_unstable();
        let mut leads_home = vec![false; self.count()];
        pending.push(home);
        while let Some(region) = pending.pop() {
            if !std::mem::replace(&mut leads_home[region as usize], true) {
                let later = &steps_back[steps_back.partition_point(|&(to, _)| to < region)..];
                pending.extend(
                    later.iter().take_while(|&&(to, _)| to == region).map(|&(_, from)| from),
                );
            }
        }
        leads_home
    }

    /// About how many transitions [`Regions::choices`] costs as much as.
    pub fn cost_of_choices(&self, moves: &Moves, node: usize, progress: Progress) -> usize {
        let tours =
            moves.choices(node, progress).filter(|(action, _)| matches!(action, Move::Clear(_)));
        moves.timers.len() + tours.count() * (self.links.len() + self.count())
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
