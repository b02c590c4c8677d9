//! Names the steps that cannot be undone.

use std::collections::HashSet;

use super::analysis::{Analysis, spelt};
use super::effects::Move;
use super::progress::{Progress, members};
use super::survey::{Cause, Transition};
use crate::level::problem::{Code, Problems};
use crate::level::shape::SpaceId;
use crate::level::{CellKind, Lifetime};
use crate::math::{CellPosition, Fixed};

/// Each costs a pass over the survey, and mending the first few often mends the rest.
const MAX_REPORTED: usize = 20;

pub fn report(analysis: &Analysis, problems: &mut Problems) {
    // A pit has many rims, and may be entered with many sets of keys: once is enough for each.
    let mut seen = HashSet::new();
    let distinct = analysis.survey.fatal_transitions().filter(|(_, transition)| {
        let node = match transition.cause {
            Cause::Step { to, .. } => to,
            Cause::Choice(Move::Kill(thing)) | Cause::Accident(Move::Kill(thing)) => {
                analysis.node_of(&analysis.level.things[thing])
            }
            Cause::Choice(_) | Cause::Accident(_) => {
                analysis.moves.graph.node(SpaceId::floor_of(culprit(analysis, transition)))
            }
        };
        let is_switch = analysis.moves.is_solid(node);
        seen.insert(if is_switch {
            node
        } else {
            analysis.regions.first_space(analysis.regions.of(node))
        })
    });
    for (before, transition) in distinct.take(MAX_REPORTED) {
        let (what, hint) = describe(analysis, before, &transition);
        let lack = missing(analysis, &transition).map(|name| format!(" without {name}"));
        let message = format!(
            "no exit can be reached{} after {what}{}",
            analysis.on_skills(),
            lack.unwrap_or_default()
        );
        problems.add(
            Code::Trap,
            analysis.level.place_of(culprit(analysis, &transition)),
            message,
            hint,
        );
    }
}

fn culprit(analysis: &Analysis, transition: &Transition) -> CellPosition {
    let action = match transition.cause {
        Cause::Step { to, .. } => return analysis.moves.cell(to),
        Cause::Choice(action) | Cause::Accident(action) => action,
    };
    let here = analysis.moves.cell(transition.space);
    match action {
        Move::UseSwitch(wall) | Move::Shoot(wall) => wall,
        Move::Kill(thing) => analysis.level.things[thing].position.cell(),
        Move::Clear(group) => {
            members(analysis.level, group).next().map_or(here, |(_, thing)| thing.position.cell())
        }
        _ => here,
    }
}

/// What happened, and what to do about it.
fn describe(analysis: &Analysis, before: Progress, transition: &Transition) -> (String, String) {
    let Analysis { level, moves, .. } = analysis;
    let fired = analysis.names(transition.progress).find(|(part, _)| {
        !before.includes(*part) && moves.signals.iter().any(|(_, signal)| signal == *part)
    });
    let signal_hint = |name: &str| {
        format!(
            "{name} fires for good: leave a way on after the floors that wait for it have moved"
        )
    };
    let fired_hint = fired.as_ref().map(|(_, name)| signal_hint(name));
    match transition.cause {
        Cause::Step { to, .. }
            if matches!(
                level.shapes().acting_kind(moves.graph.space(to)),
                CellKind::Teleporter(_)
            ) =>
        {
            let end = spelt(level, moves.cell(transition.space));
            (
                format!("this teleporter is taken to {end}"),
                "add a teleporter that leads back".into(),
            )
        }
        Cause::Step { from, to } => {
            let drop =
                analysis.opening(from, to).map_or(Fixed::ZERO, |opening| -opening.rises()[0]);
            let what = format!("the step here from {}", spelt(level, moves.cell(from)));
            let hint = if drop > level.climb {
                format!(
                    "it is a drop of {drop}, and the player climbs only {}: add stairs, a lift or a teleporter",
                    level.climb
                )
            } else {
                fired_hint.unwrap_or("it cannot be undone: add a way back".into())
            };
            (what, hint)
        }
        Cause::Choice(Move::UseSwitch(_)) => {
            ("this switch is used".into(), fired_hint.unwrap_or_default())
        }
        Cause::Choice(Move::Wait(signal)) => {
            let name = &level.signals[signal.0 as usize];
            let what = if level.wiring.lifetime(signal) == Lifetime::ForGood {
                "fires"
            } else {
                "runs out"
            };
            let hint =
                "the player may be anywhere by then: leave a way on, or a way back to a switch";
            (format!("the signal `{name}` {what} while the player is here"), hint.into())
        }
        Cause::Choice(Move::Shoot(_)) | Cause::Accident(Move::Shoot(_)) => {
            let player = spelt(level, moves.cell(transition.space));
            let hint = "a stray shot can hit it at any time: leave a way on from everywhere";
            (format!("this is hit while the player is near {player}"), hint.into())
        }
        Cause::Choice(_) | Cause::Accident(_) => {
            let player = spelt(level, moves.cell(transition.space));
            let hint =
                format!("a monster can die at any time, and {}", fired_hint.unwrap_or_default());
            (format!("this monster dies while the player is near {player}"), hint)
        }
    }
}

/// What a player who can go on from the same place has, and the trapped one has not.
fn missing(analysis: &Analysis, transition: &Transition) -> Option<String> {
    let region = analysis.regions.of(transition.space);
    let (_, better, _) =
        analysis.survey.certain_states().find(|&(other, progress, can_finish)| {
            other == region && can_finish && progress.includes(transition.progress)
        })?;
    let lacking = analysis.names(better).filter(|(part, _)| !transition.progress.includes(*part));
    Some(lacking.map(|(_, name)| name).collect::<Vec<_>>().join(" and "))
}
