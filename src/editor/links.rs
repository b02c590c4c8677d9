//! The lines that show what sets off what.

use crate::level::{CeilingMotion, CellKind, Level, Signal, ThingKind};
use crate::math::{CellPosition, Vector};
use crate::rules::{Key, Rules};

/// Every sender has a link to every receiver, so their number could grow with the level's square.
const MAX_LINKS: usize = 50_000;

#[derive(Debug, PartialEq)]
pub struct Link {
    pub ends: [[f32; 3]; 2],
    /// It leads from this key to a door of its colour.
    pub key: Option<Key>,
}

pub fn links(level: &Level, rules: &Rules) -> Vec<Link> {
    let above = |ground: Vector, storey| {
        let [x, y] = ground.to_floats();
        [x, y, level.shapes().floor_at(ground, storey).to_num::<f32>() + 0.4]
    };
    let middle = |cell: CellPosition| above(cell.centre(), Default::default());
    // For each signal: its senders, and what waits for it.
    let mut ends = vec![[Vec::new(), Vec::new()]; level.signals.len()];
    let mut note = |at: [f32; 3], sends: Option<Signal>, waits: &[Option<Signal>]| {
        sends.inspect(|signal| ends[signal.0 as usize][0].push(at));
        waits.iter().flatten().for_each(|signal| ends[signal.0 as usize][1].push(at));
    };
    let (mut links, mut zones) = (Vec::new(), vec![Vec::new(); level.zones.len()]);
    let awaited = |index: u32| {
        let zone = &level.zones[index as usize];
        let crusher =
            if let CeilingMotion::Crusher(it) = zone.ceiling_motion { it.on } else { None };
        zone.moved_by().or(crusher).or(zone.look.change.map(|it| it.on))
    };
    for (index, cell) in level.cells.iter().enumerate() {
        let at = || middle(level.position(index));
        match cell.kind {
            CellKind::Wall(wall) => {
                level.walls[wall as usize].sends.inspect(|&signal| note(at(), Some(signal), &[]));
                continue;
            }
            CellKind::Fence(fence) => note(at(), None, &[level.fences[fence as usize].gone_on]),
            CellKind::Teleporter(pad) => links.push(Link {
                ends: [at(), middle(level.teleporters[pad as usize].destination)],
                key: None,
            }),
            _ => {}
        }
        let zone = &level.zones[cell.zone as usize];
        if !zone.collapses && (zone.sends.is_some() || awaited(cell.zone).is_some()) {
            zones[cell.zone as usize].push(index);
        }
    }
    for (zone, cells) in (0..).zip(zones).filter(|(_, cells)| !cells.is_empty()) {
        let at = middle(level.position(cells[cells.len() / 2]));
        note(at, level.zones[zone as usize].sends, &[awaited(zone)]);
    }
    for door in &level.doors {
        note(middle(door.position), door.breaks.and_then(|wall| wall.sends), &[door.opens_on]);
    }
    for thing in &level.things {
        let at = above(thing.position, thing.storey);
        note(at, thing.sends, &[thing.appears_on, thing.lit_on, thing.lit_until]);
        if let ThingKind::Item(item) = thing.kind
            && let key @ Some(_) = rules[item].key
        {
            let doors = level
                .doors
                .iter()
                .filter(|door| door.key == key)
                .take(MAX_LINKS.saturating_sub(links.len()));
            links.extend(doors.map(|door| Link { ends: [at, middle(door.position)], key }));
        }
    }
    for (first, [senders, _]) in (0..).map(Signal).zip(&ends).filter(|(_, it)| !it[0].is_empty()) {
        let receivers = relayed(level, first).into_iter().flat_map(|it| &ends[it.0 as usize][1]);
        let pairs = receivers
            .flat_map(|&to| senders.iter().map(move |&from| Link { ends: [from, to], key: None }));
        links.extend(pairs.take(MAX_LINKS.saturating_sub(links.len())));
    }
    links
}

/// It, and all that it helps to send.
fn relayed(level: &Level, first: Signal) -> Vec<Signal> {
    let (mut found, mut next) = (vec![first], 0);
    while let Some(&signal) = found.get(next) {
        for relay in &level.wiring.relays {
            if relay.when.inputs().contains(&signal) && !found.contains(&relay.sends) {
                found.push(relay.sends);
            }
        }
        next += 1;
    }
    found
}
