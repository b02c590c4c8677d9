//! Times the route from each timed switch to what it opens.
//!
//! The survey takes it that a player is quick enough. This holds the route to that, at a pace that
//! anybody can run: cell by cell, with no corner cut.

use super::analysis::{Analysis, spelt};
use super::effects::Move;
use super::progress::Progress;
use crate::level::problem::{Code, Problems};
use crate::level::{Condition, Lifetime, Motion, STEP_HEIGHT, Signal};
use crate::math::{CellPosition, Fixed, TICKS_PER_SECOND, Ticks};

/// To turn from a switch and get going, to work a door, or to aim.
const PAUSE: Ticks = TICKS_PER_SECOND;
const FIGHT: Ticks = 5 * TICKS_PER_SECOND;
/// A crusher's stroke, or a wall's breaking.
const HOLD_UP: Ticks = 4 * TICKS_PER_SECOND;

/// A timed signal that is on.
struct Race {
    part: Progress,
    switch: CellPosition,
    start: Ticks,
    length: Ticks,
}

pub fn report(analysis: &Analysis, start: usize, route: &[Move], problems: &mut Problems) {
    let Analysis { level, moves, regions, .. } = analysis;
    let (mut node, mut progress) = (start, moves.arrive(start, Progress::NONE));
    let (mut clock, mut races) = (0, Vec::<Race>::new());
    for &action in route {
        let before = progress;
        if let Move::Walk(space) = action {
            let to = moves.graph.node(space);
            let Some(&edge) = moves.graph.edges(node).iter().find(|edge| edge.to as usize == to)
            else {
                return;
            };
            clock += step_time(analysis, node, to);
            let needs = |race: &&Race| moves.walk(node, edge, progress - race.part).is_none();
            if let Some(race) =
                races.iter().filter(needs).find(|race| clock > race.start + race.length)
            {
                let seconds = |ticks: Ticks| f64::from(ticks.div_ceil(6)) / 10.0;
                let (given, needed) = (seconds(race.length), seconds(clock - race.start));
                let goal = spelt(level, space.cell());
                let message = format!(
                    "this switch gives {given} seconds, but the way to {goal} may take {needed}"
                );
                let hint = format!("write `for={needed}` or more, or shorten the way");
                return problems.add(Code::TooSlow, level.place_of(race.switch), message, hint);
            }
            (node, progress) = moves.walk(node, edge, progress).unwrap_or((to, progress));
        } else if let Some((_, after)) =
            regions.choices(moves, node, progress).find(|(other, _)| *other == action)
        {
            progress = after;
        }
        races.retain(|race| progress.includes(race.part));
        for (signal, length) in level.wiring.timed() {
            let part = moves.signals.of(Some(signal));
            if let Move::UseSwitch(switch) | Move::Shoot(switch) = action
                && progress.includes(part)
                && !before.includes(part)
            {
                races.push(Race { part, switch, start: clock, length });
            }
        }
        clock += match action {
            Move::UseSwitch(_) | Move::Shoot(_) => PAUSE,
            Move::Kill(_) | Move::Clear(_) => FIGHT,
            Move::Wait(signal) => longest_wait(analysis, signal),
            Move::Walk(_) | Move::Teleport(_) | Move::RideLift(_) => 0,
        };
    }
}

fn step_time(analysis: &Analysis, from: usize, to: usize) -> Ticks {
    let Analysis { level, rules, moves, .. } = analysis;
    let time =
        |length: Fixed, speed: Fixed| (length.abs().to_bits() / speed.to_bits()) as Ticks + 1;
    let (cell, machines) = (moves.cell(to), &rules.machines);
    let (zone, is_new_zone) =
        (level.zone(cell), level.cell(cell).zone != level.cell(moves.cell(from)).zone);
    let of_zone = match zone.motion {
        _ if !is_new_zone => 0,
        _ if zone.is_crusher() => HOLD_UP,
        // It may have to come first.
        Motion::Lift { to } => {
            2 * time(to - zone.span.floor, machines.floor_speed) + machines.lift_wait
        }
        Motion::Once { to, .. } => {
            time(to - zone.span.floor, zone.speed.unwrap_or(machines.floor_speed))
        }
        Motion::Still => 0,
    };
    let of_door = match level.shapes().door(cell) {
        Some((door, _)) if door.breaks.is_some() => HOLD_UP,
        Some((door, _)) if door.opens_on.is_none() => PAUSE,
        _ => 0,
    };
    let is_ledge =
        analysis.opening(from, to).is_some_and(|opening| opening.rises()[1] > STEP_HEIGHT);
    let speed = rules.player.run_speed.min(rules.physics.top_speed);
    time(Fixed::ONE, speed) + of_zone + of_door + PAUSE / 2 * Ticks::from(is_ledge)
}

fn longest_wait(analysis: &Analysis, signal: Signal) -> Ticks {
    let wiring = &analysis.level.wiring;
    let delays = wiring.relays.iter().filter_map(|relay| match relay.when {
        Condition::After(_, delay) if relay.sends == signal => Some(delay),
        _ => None,
    });
    match wiring.lifetime(signal) {
        Lifetime::Timed(length) => length,
        _ => delays.max().unwrap_or(0),
    }
}
