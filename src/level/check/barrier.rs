//! Explains why no exit can be reached.

use std::collections::VecDeque;

use super::analysis::{Analysis, Reach, spelt};
use super::machines::MAX_TARGET_RANGE;
use super::progress::Progress;
use crate::level::problem::{Code, Problems};
use crate::level::{CellKind, Condition, PLAYER_HEIGHT};
use crate::math::Fixed;
use crate::rules::Key;

pub fn report(analysis: &Analysis, reach: &[Reach], problems: &mut Problems) {
    let level = analysis.level;
    let exits: Vec<usize> =
        (0..level.cells.len()).filter(|&cell| level.cells[cell].kind == CellKind::Exit).collect();
    let steps = refused_steps(analysis, reach, &exits);
    let is_locked = |&&(_, to): &&(usize, usize)| {
        !analysis.moves.is_solid(to) && analysis.moves.lock(to) != Progress::NONE
    };
    // A slab's edge is the least likely to have been meant as the way.
    let is_level = |&&(from, to): &&(usize, usize)| {
        analysis.opening(from, to).is_none_or(|opening| opening.gaps()[1] > 0)
    };
    let (reason, hint) =
        match steps.iter().find(is_locked).or(steps.iter().find(is_level)).or(steps.first()) {
            Some(&(from, to)) => explain(analysis, from, to),
            None => (
                "walls close it in".into(),
                "open a way with `.` or `D`; nobody walks diagonally".into(),
            ),
        };
    let message = format!("the exit cannot be reached{}: {reason}", analysis.on_skills());
    problems.add(Code::UnreachableExit, level.place_of(level.position(exits[0])), message, hint);
}

/// The steps out of the player's reach that would lead on to an exit if only walls mattered,
/// nearest to it first.
fn refused_steps(analysis: &Analysis, reach: &[Reach], exits: &[usize]) -> Vec<(usize, usize)> {
    let Analysis { level, moves, .. } = analysis;
    let mut teleporters: Vec<(usize, usize)> = (level.cells.iter().enumerate())
        .filter_map(|(index, cell)| match cell.kind {
            CellKind::Teleporter(teleporter) => {
                Some((level.index(level.teleporters[teleporter as usize].destination)?, index))
            }
            _ => None,
        })
        .collect();
    teleporters.sort();
    let mut seen = vec![false; moves.graph.node_count()];
    exits.iter().for_each(|&exit| seen[exit] = true);
    let mut queue: VecDeque<usize> = exits.iter().copied().collect();
    let mut steps = Vec::new();
    while let Some(to) = queue.pop_front() {
        let later = &teleporters[teleporters.partition_point(|&(end, _)| end < to)..];
        let pads = later.iter().take_while(|&&(end, _)| end == to).map(|&(_, pad)| pad);
        for from in moves.graph.edges(to).iter().map(|edge| edge.to as usize).chain(pads) {
            if reach[from] != Reach::Unreached {
                steps.push((from, to));
            } else if !std::mem::replace(&mut seen[from], true) {
                queue.push_back(from);
            }
        }
    }
    steps
}

/// Why a step is refused, and what to do about it.
fn explain(analysis: &Analysis, from: usize, to: usize) -> (String, String) {
    let Analysis { level, moves, .. } = analysis;
    let at = spelt(level, moves.cell(to));
    if moves.is_solid(to) {
        let noun = if level.shapes().column(moves.cell(to)).is_some() {
            "a column"
        } else {
            "a solid prop"
        };
        return (format!("{noun} blocks the way at {at}"), "move it, or widen the way".into());
    }
    let lock = moves.lock(to);
    if !analysis
        .survey
        .certain_states()
        .any(|(region, progress, _)| region == analysis.regions.of(from) && progress.includes(lock))
    {
        return explain_lock(analysis, lock, &at);
    }
    if !level.shapes().is_right_way(moves.cell(from), moves.cell(to)) {
        return (
            format!("the door at {at} opens only from another side"),
            "change its `from`".into(),
        );
    }
    let opening = analysis.opening(from, to);
    if let Some(fence) = opening.and_then(|opening| level.shapes().fences_in(&opening).next()) {
        let hint = match fence.gone_on {
            Some(signal) => {
                format!("put what sends `{}` before the fence", level.signals[signal.0 as usize])
            }
            None => "nobody crosses a fence: leave a gap, or let `on=SIGNAL` take it away".into(),
        };
        return (format!("a fence bars the way into {at}"), hint);
    }
    let is_sloped = opening.is_some_and(|opening| opening.rises()[0] != opening.rises()[1]);
    let (rise, opening) = opening.map_or((Fixed::ZERO, PLAYER_HEIGHT), |opening| {
        (opening.rises()[1], opening.gaps()[0].min(opening.to.headroom()))
    });
    if rise > level.climb {
        let remedy = if is_sloped {
            "a ramp's side must be that low all along the cell"
        } else {
            "add stairs or a lift"
        };
        let hint = format!("the player climbs only {} at a step: {remedy}", level.climb);
        (format!("the floor rises by {rise} at {at}"), hint)
    } else if opening < PLAYER_HEIGHT {
        let hint = format!(
            "the lower ceiling must be {PLAYER_HEIGHT} above the higher floor: raise `ceiling`"
        );
        (format!("the way into {at} is only {} high", opening.max(Fixed::ZERO)), hint)
    } else {
        (
            format!("the way is cut off at {at}"),
            "look at the moving floors and teleporters there".into(),
        )
    }
}

fn explain_lock(analysis: &Analysis, lock: Progress, at: &str) -> (String, String) {
    let name = analysis.names(lock).map(|(_, name)| name).collect::<String>();
    let key = Key::ALL.into_iter().find(|&key| Progress::key(key) == lock);
    let (fault, hint) = match key.map(|key| analysis.find_key(key)) {
        Some(Some(position)) => {
            let hint = format!(
                "move the key from {} to a place before the door",
                spelt(analysis.level, position)
            );
            ("which cannot be fetched", hint)
        }
        Some(None) => {
            ("and there is none", "put it before the door: `r`, `b` and `y` are the keys".into())
        }
        None => ("which cannot be sent", sender_hint(analysis, lock)),
    };
    (format!("the door at {at} needs {name}, {fault}"), hint)
}

fn sender_hint(analysis: &Analysis, lock: Progress) -> String {
    let Analysis { level, moves, .. } = analysis;
    let is_lock = |signal| moves.signals.of(signal) == lock;
    let mut relays = level.wiring.relays.iter().filter(|relay| is_lock(Some(relay.sends)));
    if relays.any(|relay| matches!(relay.when, Condition::Cleared(_))) {
        "the player must be able to get beside each monster of the group, and back".into()
    } else if level.walls.iter().any(|wall| wall.is_target && is_lock(wall.sends)) {
        format!(
            "the player must be able to stand straight ahead of its switch, within {MAX_TARGET_RANGE} cells and with nothing between that moves"
        )
    } else {
        "put what sends it before the door".into()
    }
}
