//! Names the steps that cannot be undone.

use std::collections::HashSet;

use super::findings::{Findings, place, spelt};
use super::progress::Progress;
use super::survey::{Cause, Transition};
use super::terrain::Move;
use crate::level::problem::{Code, Problems};
use crate::level::{CellKind, STEP_HEIGHT};
use crate::math::CellPosition;

/// Each costs a pass over the survey, and mending the first few often mends the rest.
const MAX_REPORTED: usize = 20;

pub fn report(findings: &Findings, problems: &mut Problems) {
    // A pit has many rims, and may be entered with many sets of keys: once is enough for each.
    let mut seen = HashSet::new();
    let distinct = findings.survey.fatal_transitions().filter(|(_, transition)| {
        let culprit = findings.terrain.index(culprit(findings, transition));
        let is_switch = findings.terrain.is_solid(culprit);
        seen.insert(if is_switch {
            culprit
        } else {
            findings.regions.first_cell(findings.regions.of(culprit))
        })
    });
    for (before, transition) in distinct.take(MAX_REPORTED) {
        let (what, hint) = describe(findings, before, &transition);
        let lack = missing(findings, &transition).map(|name| format!(" without {name}"));
        let message = format!(
            "no exit can be reached{} after {what}{}",
            findings.on_skills(),
            lack.unwrap_or_default()
        );
        problems.add(
            Code::Trap,
            place(findings.level, culprit(findings, &transition)),
            message,
            hint,
        );
    }
}

fn culprit(findings: &Findings, transition: &Transition) -> CellPosition {
    match transition.cause {
        Cause::Step { to, .. } => findings.terrain.position(to),
        Cause::Deed(Move::UseSwitch(wall)) => wall,
        Cause::Deed(Move::Kill(thing)) | Cause::Death(thing) => {
            findings.level.things[thing].position.cell()
        }
        Cause::Deed(_) => findings.terrain.position(transition.cell),
    }
}

/// What happened, and what to do about it.
fn describe(findings: &Findings, before: Progress, transition: &Transition) -> (String, String) {
    let Findings { level, terrain, .. } = findings;
    let fired = findings.names(transition.progress).find(|(part, _)| {
        !before.includes(*part) && terrain.signals.iter().any(|(_, signal)| signal == *part)
    });
    let signal_hint = |name: &str| {
        format!(
            "{name} fires for good: leave a way on after the floors that wait for it have moved"
        )
    };
    let fired_hint = fired.as_ref().map(|(_, name)| signal_hint(name));
    match transition.cause {
        Cause::Step { to, .. } if matches!(level.cells[to].kind, CellKind::Teleporter(_)) => {
            let end = spelt(level, terrain.position(transition.cell));
            (
                format!("this teleporter is taken to {end}"),
                "add a teleporter that leads back".into(),
            )
        }
        Cause::Step { from, to } => {
            let [from, to] = [from, to].map(|cell| terrain.position(cell));
            let drop = level.zone(from).span.floor - level.zone(to).span.floor;
            let what = format!("the step here from {}", spelt(level, from));
            let hint = if drop > STEP_HEIGHT {
                format!(
                    "it is a drop of {drop}, and the player climbs only {STEP_HEIGHT}: add stairs, a lift or a teleporter"
                )
            } else {
                fired_hint.unwrap_or("it cannot be undone: add a way back".into())
            };
            (what, hint)
        }
        Cause::Deed(Move::UseSwitch(_)) => {
            ("this switch is used".into(), fired_hint.unwrap_or_default())
        }
        Cause::Deed(_) | Cause::Death(_) => {
            let player = spelt(level, terrain.position(transition.cell));
            let hint =
                format!("a monster can die at any time, and {}", fired_hint.unwrap_or_default());
            (format!("this monster dies while the player is near {player}"), hint)
        }
    }
}

/// What a player who can go on from the same place has, and the trapped one has not.
fn missing(findings: &Findings, transition: &Transition) -> Option<String> {
    let region = findings.regions.of(transition.cell);
    let (_, better, _) =
        findings.survey.certain_states().find(|&(other, progress, can_finish)| {
            other == region && can_finish && progress.includes(transition.progress)
        })?;
    let lacking = findings.names(better).filter(|(part, _)| !transition.progress.includes(*part));
    Some(lacking.map(|(_, name)| name).collect::<Vec<_>>().join(" and "))
}
