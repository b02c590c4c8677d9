//! The properties of diagonals, columns and fences, and what of a shape depends on its neighbours.

use super::lines::Token;
use super::properties::Properties;
use super::values;
use crate::level::problem::{Code, Place, Problems};
use crate::level::shape::{Half, Part};
use crate::level::{CellKind, Column, Fence, Fill, Level, Owner, PLAYER_HEIGHT, Run, Storey, Wall};
use crate::math::{CellPosition, Corner, Fixed, Side, ratio};
use crate::rules::Colour;

const COLUMN_RADIUS: Fixed = ratio(3, 10);
const GLASS_TINT: Colour = Colour([0xb8, 0xdc, 0xe8]);

/// What a diagonal's corner is filled with, before the zones are known.
#[derive(Clone, Copy)]
pub enum CornerFill {
    Wall(u32),
    Zone(char, Place),
}

pub fn read_corner_fill(
    kind: Token,
    walls: &mut Vec<Wall>,
    properties: &mut Properties,
) -> Option<CornerFill> {
    let (zone, texture) = (properties.token("zone"), properties.texture("texture"));
    let Some(zone) = zone else {
        walls.push(Wall::plain(texture));
        return Some(CornerFill::Wall(walls.len() as u32 - 1));
    };
    if texture.is_some() {
        properties.reader.mistake(
            kind,
            "this diagonal has both `zone` and `texture`",
            "a half that is a zone has no wall: keep one of the two",
        );
    }
    Some(CornerFill::Zone(properties.reader.value("zone", zone, values::character)?, zone.place()))
}

pub fn read_column(properties: &mut Properties) -> Column {
    let radius =
        properties.value("radius", |text| values::number(text, Owner::Column.range_of("radius")));
    Column {
        radius: radius.map_or(COLUMN_RADIUS, Fixed::from_num),
        texture: properties.texture("texture"),
    }
}

pub fn read_fence(properties: &mut Properties) -> Fence {
    let sides = properties.value("side", values::sides).unwrap_or_default();
    let height = properties.value("height", values::length);
    let glass = properties
        .flag("glass")
        .then(|| properties.value("colour", values::colour).unwrap_or(GLASS_TINT));
    let usual = match (glass, height) {
        (Some(_), _) => "glass",
        (None, Some(height)) if height <= PLAYER_HEIGHT => "railing",
        (None, _) => "bars",
    };
    let texture = properties.texture("texture").unwrap_or_else(|| usual.into());
    Fence { sides, storey: properties.storey(), texture, height, glass, gone_on: properties.on() }
}

/// Puts the wall of each `/` and `\` into the half whose two neighbours hold more walls and diagonals.
pub fn turn_slashes(level: &mut Level, slashes: &[CellPosition], problems: &mut Problems) {
    for &cell in slashes {
        let CellKind::Diagonal(index) = level.cell(cell).kind else { continue };
        let corner = level.diagonals[index as usize].corner;
        let support = |corner: Corner| {
            let kinds = corner.sides().map(|side| level.cell(cell.beside(side)).kind);
            kinds
                .iter()
                .filter(|kind| matches!(kind, CellKind::Wall(_) | CellKind::Diagonal(_)))
                .count()
        };
        if support(corner) == support(corner.opposite()) {
            let (one, other) = (corner.name(), corner.opposite().name());
            let hint = format!(
                "say it with a character of its own: `cell C diagonal corner={one}`, or `corner={other}`"
            );
            problems.add(Code::Syntax, level.place_of(cell), "its neighbours do not tell which half of this diagonal is wall, so it needs `corner=`", hint);
        } else if support(corner) < support(corner.opposite()) {
            level.diagonals[index as usize].corner = corner.opposite();
        }
    }
}

/// Stretches each slope over its patch: the open parts of its zone that share edges.
pub fn lay_ramps(level: &mut Level, problems: &mut Problems) {
    if level.zones.iter().all(|zone| zone.slope.is_none()) {
        return;
    }
    let mut is_laid = vec![[false; 2]; level.cells.len()];
    for index in 0..level.cells.len() {
        for seed in level.shapes().parts(level.position(index)) {
            let zone_of = |part: Part| Some(level.shapes().space(part.on(Storey::Floor))?.zone);
            let Some((zone, slope)) =
                zone_of(seed).and_then(|zone| Some((zone, level.zones[zone as usize].slope?)))
            else {
                continue;
            };
            let mut claim = |part: &Part| {
                zone_of(*part) == Some(zone)
                    && level.index(part.cell).is_some_and(|at| {
                        !std::mem::replace(&mut is_laid[at][part.half as usize], true)
                    })
            };
            let (mut patch, mut next) = (Vec::from_iter(Some(seed).filter(&mut claim)), 0);
            while let Some(&part) = patch.get(next) {
                patch.extend(
                    level.shapes().adjoining(part).map(|(_, other)| other).filter(&mut claim),
                );
                next += 1;
            }
            let along = |part: &Part| {
                if matches!(slope.towards, Side::East | Side::West) {
                    part.cell.x
                } else {
                    part.cell.y
                }
            };
            let Some((first, last)) =
                patch.iter().map(along).min().zip(patch.iter().map(along).max())
            else {
                continue;
            };
            let (length, rise) =
                (last - first + 1, slope.floor_rise.abs().max(slope.ceiling_rise.abs()));
            if rise > length {
                let message = format!(
                    "this slope is too steep: it rises by {rise} over {length} {}",
                    if length == 1 { "cell" } else { "cells" }
                );
                let hint = format!(
                    "45 degrees is the most: make it {} cells long towards the {}, or rise less",
                    rise.ceil(),
                    slope.towards.name()
                );
                problems.add(Code::Syntax, level.place_of(seed.cell), message, hint);
            }
            for part in &patch {
                set_run(
                    level,
                    *part,
                    Run { offset: (along(part) - first) as u16, length: length as u16 },
                );
            }
        }
    }
}

fn set_run(level: &mut Level, part: Part, run: Run) {
    let Some(index) = level.index(part.cell) else { return };
    match (part.half, level.cells[index].kind) {
        (Half::Corner, CellKind::Diagonal(diagonal)) => {
            if let Fill::Zone { run: own, .. } = &mut level.diagonals[diagonal as usize].fill {
                *own = run;
            }
        }
        _ => level.cells[index].run = run,
    }
}

/// Reports the doors and fences that their zones have no place for.
pub fn check_fit(level: &Level, problems: &mut Problems) {
    for (index, cell) in level.cells.iter().enumerate() {
        let zone = &level.zones[cell.zone as usize];
        let (message, hint) = match cell.kind {
            CellKind::Door(_) if zone.slope.is_some() || zone.deck.is_some() => (
                "a door cannot stand on a slope or under a deck",
                "give its cell a level zone of its own",
            ),
            CellKind::Fence(fence)
                if level.fences[fence as usize].storey == Storey::Deck && zone.deck.is_none() =>
            {
                (
                    "this fence is on a deck, but its zone has none",
                    "give the zone `deck=HEIGHT`, or use a fence without `deck`",
                )
            }
            _ => continue,
        };
        problems.add(Code::Syntax, level.place_of(level.position(index)), message, hint);
    }
}
