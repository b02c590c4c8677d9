//! What does not stop a level from being won, but is probably a mistake.

use std::collections::BTreeMap;

use super::analysis::{Analysis, Reach, on_skills};
use super::graph::Rests;
use super::progress::Progress;
use crate::content::Content;
use crate::level::problem::{Code, Problem, Problems};
use crate::level::{Level, Motion, Resource, Thing, ThingKind, hints};
use crate::rules::{Damage, Item, Name, Rules, Skill, Strike};

/// The share of its damage, in percent, that a fair player gets out of ammunition.
const ACCURACY: i64 = 70;

pub fn report(analysis: &Analysis, reach: &[Reach], problems: &mut Problems) {
    let Analysis { level, rules, skills, .. } = analysis;
    let in_range = in_range(analysis, reach);
    let is_met = |thing: &Thing| match thing.kind {
        ThingKind::Monster(_) => in_range[analysis.node_of(thing)],
        ThingKind::Item(_) => reach[analysis.node_of(thing)] != Reach::Unreached,
        ThingKind::Prop(_) => true,
    };
    for thing in level
        .things
        .iter()
        .filter(|thing| skills.iter().any(|&skill| thing.is_on(skill)) && !is_met(thing))
    {
        let noun = if let ThingKind::Monster(_) = thing.kind { "monster" } else { "item" };
        let (name, skills) = (thing.kind.name(rules), analysis.on_skills());
        let message = format!("the {noun} `{name}` is out of reach{skills}");
        let hint = "open a way to it, or take it out: nobody can score 100% as it is";
        problems.add(Code::UnreachableThing, thing.place, message, hint);
    }
    report_secrets(analysis, reach, problems);
    report_tall_monsters(analysis, problems);

    let met: Vec<&Thing> = level.things.iter().filter(|thing| is_met(thing)).collect();
    let shortages: Vec<_> = skills
        .iter()
        .filter_map(|&skill| Some((skill, shortage(level, rules, &met, skill)?)))
        .collect();
    if let Some((_, percent)) = shortages.last() {
        let skills: Vec<Skill> = shortages.iter().map(|(skill, _)| *skill).collect();
        let message = format!(
            "the ammunition{} is enough for about {percent}% of the monsters",
            on_skills(&skills)
        );
        problems.add(
            Code::LowAmmo,
            level.place_of(level.start),
            message,
            "add some (`a`, `c`, `s`), or a fuller `kit`",
        );
    }
}

/// The spaces that the player reaches or can shoot into, such as ledges and cages.
fn in_range(analysis: &Analysis, reach: &[Reach]) -> Vec<bool> {
    let Analysis { level, moves, .. } = analysis;
    let mut in_range: Vec<bool> = reach.iter().map(|&reach| reach != Reach::Unreached).collect();
    let mut pending: Vec<usize> =
        (0..in_range.len()).filter(|&node| in_range[node] && !moves.is_exit(node)).collect();
    let shapes = level.shapes();
    while let Some(from) = pending.pop() {
        for to in moves.graph.edges(from).iter().map(|edge| edge.to as usize) {
            let lets_shots_through = |opening| {
                let is_glazed = shapes
                    .fences_in(&opening)
                    .any(|fence| fence.glass.is_some() && fence.gone_on.is_none());
                !is_glazed
                    && Rests::when(level, &opening, |opening| opening.gaps()[1] > 0) != Rests::NONE
            };
            if !in_range[to]
                && (moves.is_solid(to) || moves.lock(to) == Progress::NONE)
                && analysis.opening(from, to).is_some_and(lets_shots_through)
            {
                in_range[to] = true;
                pending.push(to);
            }
        }
    }
    in_range
}

fn report_tall_monsters(analysis: &Analysis, problems: &mut Problems) {
    let Analysis { level, rules, skills, .. } = analysis;
    // Each is named once, with the first of its skills.
    let is_ours = |thing: &&Thing| {
        Skill::ALL
            .iter()
            .find(|&&skill| thing.is_on(skill))
            .is_some_and(|first| skills.contains(first))
    };
    for thing in level.things.iter().filter(is_ours) {
        let ThingKind::Monster(kind) = thing.kind else { continue };
        let (row, space) = (&rules[kind], level.shapes().space_of(thing));
        let span = space.span_at(thing.position);
        // One that waits in a floor is an ambush, and comes out where that floor stops.
        let floor = match level.shapes().acting_zone(&space).map(|zone| zone.motion) {
            Some(Motion::Lift { to } | Motion::Once { to, .. }) => span.floor.min(to),
            _ => span.floor,
        };
        let room = span.ceiling - floor;
        if row.height > room {
            let message =
                format!("the `{}` is {} tall, but has only {room} of room", row.name, row.height);
            let hint = "raise the zone's `ceiling`, or its head will be hidden in it";
            problems.add(Code::LowCeiling, thing.place, message, hint);
        }
    }
}

fn report_secrets(analysis: &Analysis, reach: &[Reach], problems: &mut Problems) {
    let level = analysis.level;
    // Each secret zone's first cell, and whether any of its cells is reached.
    let mut secrets = BTreeMap::new();
    for (node, &reach) in reach.iter().enumerate() {
        let id = analysis.moves.graph.space(node);
        let space = level.shapes().space_at(level.shapes().centre(id.part), id.storey);
        if level.shapes().acting_zone(&space).is_some_and(|zone| zone.secret) {
            secrets.entry(space.zone).or_insert((id.cell(), false)).1 |= reach != Reach::Unreached;
        }
    }
    for (cell, _) in secrets.into_values().filter(|(_, is_reached)| !is_reached) {
        let message = format!("this secret is out of reach{}", analysis.on_skills());
        let hint = "open a way to it, for example by `cell % door secret`";
        problems.add(Code::UnreachableSecret, level.place_of(cell), message, hint);
    }
}

/// The percentage of the monsters' health that all ammunition is good for, if that is under 100.
fn shortage(level: &Level, rules: &Rules, things: &[&Thing], skill: Skill) -> Option<i64> {
    let mut health = 0;
    let mut items: Vec<&Item> = Vec::new();
    for thing in things.iter().filter(|thing| thing.is_on(skill)) {
        match thing.kind {
            ThingKind::Monster(monster) => {
                health += i64::from(rules[monster].health);
                items.extend(
                    rules[monster]
                        .drops
                        .as_ref()
                        .and_then(|name| rules.find_item(name))
                        .map(|item| &rules[item]),
                );
            }
            ThingKind::Item(item) => items.push(&rules[item]),
            ThingKind::Prop(_) => {}
        }
    }
    let kit = level.kit.as_ref().unwrap_or(&rules.player.kit);
    let is_held = |name: &Name| {
        kit.weapons.contains(name) || items.iter().any(|item| item.weapon.as_ref() == Some(name))
    };
    let worth = |ammo: &Name| {
        let amount = |amounts: &BTreeMap<Name, u16>| {
            amounts.get(ammo).map_or(0, |&amount| i64::from(amount))
        };
        let found: i64 = items.iter().map(|item| amount(&item.ammo)).sum();
        let weapons = rules
            .weapons
            .iter()
            .filter(|weapon| weapon.ammo.as_ref() == Some(ammo) && is_held(&weapon.name));
        let best = weapons
            .map(|weapon| mean_damage(&weapon.strike, rules) / i64::from(weapon.ammo_used.max(1)))
            .max()
            .unwrap_or(0);
        (amount(&kit.ammo) + found * i64::from(rules[skill].ammo_found) / 100).saturating_mul(best)
    };
    let damage = rules.ammo.iter().map(|ammo| worth(&ammo.name)).fold(0, i64::saturating_add);
    damage.saturating_mul(ACCURACY).checked_div(health).filter(|&percent| percent < 100)
}

fn mean_damage(strike: &Strike, rules: &Rules) -> i64 {
    let mean = |Damage(least, most)| (least + most) / 2;
    i64::from(match strike {
        Strike::Bullets { count, damage, .. } => count * mean(*damage),
        Strike::Blow { damage, .. } => mean(*damage),
        Strike::Missiles { missile, count, .. } => {
            rules.find_missile(missile).map_or(0, |missile| {
                count * (mean(rules[missile].damage) + rules[missile].blast.damage)
            })
        }
        _ => 0,
    })
}

/// Warns of the textures, tunes and sounds that a level names and `content` lacks.
pub fn unknown_names(level: &Level, content: &Content) -> Vec<Problem> {
    let mut problems = Problems::default();
    for (resource, noun) in [
        (Resource::Texture, "texture"),
        (Resource::Decal, "decal"),
        (Resource::Tune, "tune"),
        (Resource::Sound, "sound"),
    ] {
        let (folder, files) = (resource.folder(), content.list(resource.folder()));
        let mut known: Vec<&str> =
            files.iter().map(|file| resource_name(&file[folder.len() + 1..], resource)).collect();
        known.sort();
        known.dedup();
        for used in level.resource_names.iter().filter(|used| used.resource == resource) {
            if known.binary_search(&&*used.name).is_err() && !problems.is_full(Code::UnknownName) {
                let hint = hints::for_word(&used.name, &format!("{noun}s"), &known);
                let message = format!("there is no {noun} `{}`", used.name);
                problems.add(
                    Code::UnknownName,
                    used.place,
                    message,
                    format!("{hint} (a mod's own need `--mod`)"),
                );
            }
        }
    }
    problems.into_sorted()
}

/// `lava` for the texture `lava_2.glow.png`.
pub fn resource_name(file: &str, resource: Resource) -> &str {
    let stem = file.split_once('.').map_or(file, |(stem, _)| stem);
    match stem.rsplit_once('_') {
        Some((name, frame))
            if matches!(resource, Resource::Texture | Resource::Decal)
                && frame.parse::<u32>().is_ok() =>
        {
            name
        }
        _ => stem,
    }
}
