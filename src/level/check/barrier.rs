//! Explains why no exit can be reached.

use std::collections::VecDeque;

use super::findings::{Findings, Reach, place, spelt};
use super::progress::Progress;
use crate::level::problem::{Code, Problems};
use crate::level::{CellKind, PLAYER_HEIGHT, STEP_HEIGHT};
use crate::math::Fixed;
use crate::rules::Key;

pub fn report(findings: &Findings, reach: &[Reach], problems: &mut Problems) {
    let level = findings.level;
    let exits: Vec<usize> =
        (0..level.cells.len()).filter(|&cell| level.cells[cell].kind == CellKind::Exit).collect();
    let steps = refused_steps(findings, reach, &exits);
    let is_locked = |&&(_, to): &&(usize, usize)| {
        !findings.terrain.is_solid(to) && findings.terrain.lock(to) != Progress::NONE
    };
    let (reason, hint) = match steps.iter().find(is_locked).or(steps.first()) {
        Some(&(from, to)) => explain(findings, from, to),
        None => (
            "walls close it in".into(),
            "open a way with `.` or `D`; nobody walks diagonally".into(),
        ),
    };
    let message = format!("the exit cannot be reached{}: {reason}", findings.on_skills());
    problems.add(Code::UnreachableExit, place(level, level.position(exits[0])), message, hint);
}

/// The steps out of the player's reach that would lead on to an exit if only walls mattered,
/// nearest to it first.
fn refused_steps(findings: &Findings, reach: &[Reach], exits: &[usize]) -> Vec<(usize, usize)> {
    let Findings { level, terrain, .. } = findings;
    let mut teleporters: Vec<(usize, usize)> = (level.cells.iter().enumerate())
        .filter_map(|(index, cell)| match cell.kind {
            CellKind::Teleporter(teleporter) => {
                Some((terrain.index(level.teleporters[teleporter as usize].destination), index))
            }
            _ => None,
        })
        .collect();
    teleporters.sort();
    let mut seen: Vec<bool> = level
        .cells
        .iter()
        .map(|cell| matches!(cell.kind, CellKind::Wall(_) | CellKind::Exit))
        .collect();
    let mut queue: VecDeque<usize> = exits.iter().copied().collect();
    let mut steps = Vec::new();
    while let Some(to) = queue.pop_front() {
        let later = &teleporters[teleporters.partition_point(|&(end, _)| end < to)..];
        let pads = later.iter().take_while(|&&(end, _)| end == to).map(|&(_, pad)| pad);
        for from in terrain.neighbours(to).into_iter().chain(pads) {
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
fn explain(findings: &Findings, from: usize, to: usize) -> (String, String) {
    let Findings { level, terrain, .. } = findings;
    let spot = spelt(level, level.position(to));
    if terrain.is_solid(to) {
        return (
            format!("a solid prop blocks the way at {spot}"),
            "move it, or widen the way".into(),
        );
    }
    let lock = terrain.lock(to);
    if !findings
        .survey
        .certain_states()
        .any(|(region, progress, _)| region == findings.regions.of(from) && progress.includes(lock))
    {
        return explain_lock(findings, lock, &spot);
    }
    let [from, to] = [from, to].map(|cell| level.zone(level.position(cell)).span);
    let (rise, opening) = (to.floor - from.floor, from.opening_to(to));
    if rise > STEP_HEIGHT {
        let hint = format!("the player climbs only {STEP_HEIGHT} at a step: add stairs or a lift");
        (format!("the floor rises by {rise} at {spot}"), hint)
    } else if opening < PLAYER_HEIGHT {
        let hint = format!(
            "the lower ceiling must be {PLAYER_HEIGHT} above the higher floor: raise `ceiling`"
        );
        (format!("the way into {spot} is only {} high", opening.max(Fixed::ZERO)), hint)
    } else {
        (
            format!("the way is cut off at {spot}"),
            "look at the moving floors and teleporters there".into(),
        )
    }
}

fn explain_lock(findings: &Findings, lock: Progress, spot: &str) -> (String, String) {
    let name = findings.names(lock).map(|(_, name)| name).collect::<String>();
    let key = Key::ALL.into_iter().find(|&key| Progress::key(key) == lock);
    let (fault, hint) = match key.map(|key| findings.find_key(key)) {
        Some(Some(position)) => {
            let hint = format!(
                "move the key from {} to a place before the door",
                spelt(findings.level, position)
            );
            ("which cannot be fetched", hint)
        }
        Some(None) => {
            ("and there is none", "put it before the door: `r`, `b` and `y` are the keys".into())
        }
        None => ("which cannot be sent", "put what sends it before the door".into()),
    };
    (format!("the door at {spot} needs {name}, {fault}"), hint)
}
