//! The fixed fight that is timed: the player circles a court, firing, under fire from all sides.

use std::f64::consts::TAU;
use std::sync::Arc;

use anyhow::Context;
use serde::Serialize;

use crate::content::Content;
use crate::level;
use crate::math::{Angle, Fixed, Vector};
use crate::rules::Rules;

use crate::session::load_rules;
use crate::sim::{Command, Start, World};

/// In cells, as is the circle round it.
const MIDDLE: (f64, f64) = (16.5, 14.5);
const RADIUS: f64 = 6.0;
/// The ticks that one sweep of the view from side to side and back takes, and its width in radians.
const SWEEP: (f64, f64) = (200.0, 0.5);

/// A world in which nobody dies during a benchmark, so that the scene never thins.
pub fn lasting_world(text: &str, content: &Content) -> anyhow::Result<World> {
    const HEALTH: i32 = 30_000;
    let mut rules = Rules::parse(&load_rules(content).source)?;
    rules.player.most_health = HEALTH;
    rules.player.kit.health = HEALTH;
    // Nor is anybody thrown out of it, or led round behind the view.
    for monster in &mut rules.monsters {
        (monster.health, monster.mass, monster.flanks) = (HEALTH, 0, 0);
    }
    let level =
        level::parse(text, &rules).ok().context("the benchmark's level does not fit the rules")?;
    Ok(World::new(Arc::new(level), Arc::new(rules), &Start::default()))
}

#[derive(Clone, Copy, clap::ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    /// Every shape, with reflections and decals
    Shapes,
    /// The same court, built of boxes only
    Boxes,
}

pub fn world(scene: Scene, content: &Content) -> anyhow::Result<World> {
    let name = match scene {
        Scene::Shapes => "bench-shapes.lvl",
        Scene::Boxes => "bench.lvl",
    };
    let text = content.load(&[name], |file| anyhow::Ok(file.text().into_owned()));
    lasting_world(&text.with_context(|| format!("there is no {name}"))?, content)
}

pub fn command(world: &World, player: usize) -> Command {
    let (tick, body) = (f64::from(world.state().tick), &world.state().players[player].body);
    let to_middle =
        Vector::new(Fixed::from_num(MIDDLE.0), Fixed::from_num(MIDDLE.1)) - body.position.ground;
    let sweep = libm::sin(tick / SWEEP.0 * TAU);
    let aim = Angle::of(to_middle) + Angle::from_radians(sweep * SWEEP.1);
    let inwards = to_middle.with_length(Fixed::ONE);
    let way = inwards.right() + inwards * (to_middle.length() - Fixed::from_num(RADIUS));
    let share = |axis: Vector| {
        (way.limited(Fixed::ONE).dot(axis) * i32::from(Command::FULL)).saturating_to_num()
    };
    Command {
        forward: share(aim.direction()),
        strafe: share(aim.direction().right()),
        turn: body.facing.turn_to(aim),
        pitch: Command::pitch_of(Fixed::from_num((8.0 + 12.0 * sweep) / 128.0)),
        auto_aim: true,
        fire: true,
        ..Command::default()
    }
}
