//! Studies of growth: the same walk in ever larger levels, and the tick with ever more monsters.

use serde::Serialize;

use super::fight::lasting_world;
use super::times::Times;
use super::viewer::{FRAMES, Viewer, WARM_UP, awake_monsters};
use crate::cli::{Context, print_line};
use crate::level;
use crate::sim::Command;

/// Cells along each side of the levels.
const SIDES: [usize; 3] = [128, 256, 1024];
/// From one wall of a room to the next.
const ROOM: usize = 8;
const MONSTERS: [usize; 2] = [500, 5000];
/// The ticks that one crowd is timed for at a stretch.
const TURN: usize = 30;
const ARENA_SIDE: usize = 160;

#[derive(Serialize)]
struct LevelStudy {
    side: usize,
    /// Reading the text and making the world.
    load_ms: f64,
    check_ms: f64,
    /// Pictures, light and the first frame.
    light_ms: f64,
    mean_ms: f64,
    p99_ms: f64,
}

#[derive(Serialize)]
struct TickStudy {
    awake: usize,
    tick_ms: f64,
}

pub fn run(viewer: &mut Viewer, context: &Context) -> anyhow::Result<()> {
    let levels: Vec<_> =
        SIDES.iter().map(|&side| study_level(side, viewer, context)).collect::<Result<_, _>>()?;
    let crowds = study_crowds(context)?;
    if context.json {
        return Ok(print_line(
            serde_json::json!({ "ok": true, "levels": levels, "crowds": crowds }),
        )?);
    }
    print_line("     level   load ms  check ms  light ms  frame ms    p99 ms")?;
    for LevelStudy { side, load_ms, check_ms, light_ms, mean_ms, p99_ms } in levels {
        let size = format!("{side}x{side}");
        print_line(format!(
            "{size:>10}{load_ms:10.1}{check_ms:10.1}{light_ms:10.1}{mean_ms:10.3}{p99_ms:10.3}"
        ))?;
    }
    print_line("\n  monsters   tick ms")?;
    for TickStudy { awake, tick_ms } in crowds {
        print_line(format!("{awake:10}{tick_ms:10.4}"))?;
    }
    Ok(())
}

fn study_level(side: usize, viewer: &mut Viewer, context: &Context) -> anyhow::Result<LevelStudy> {
    let text = rooms(side);
    let [mut load, mut check, mut light, mut frames] = <[Times; 4]>::default();
    let mut world = load.measure(|| lasting_world(&text, &context.content))?;
    check.measure(|| level::check(world.level(), world.rules()));
    light.measure(|| viewer.draw(&world));
    for tick in 0..FRAMES {
        let command = Command {
            forward: Command::FULL,
            run: true,
            operate: tick % 8 == 0,
            ..Command::default()
        };
        frames.measure(|| viewer.play_frame(&mut world, command));
    }
    let (load_ms, check_ms, light_ms) = (load.mean(), check.mean(), light.mean());
    Ok(LevelStudy {
        side,
        load_ms,
        check_ms,
        light_ms,
        mean_ms: frames.mean(),
        p99_ms: frames.percentile(99),
    })
}

/// The crowds take turns, so that a change in the machine's speed does not show as growth.
fn study_crowds(context: &Context) -> anyhow::Result<Vec<TickStudy>> {
    let mut crowds = Vec::new();
    for count in MONSTERS {
        let mut world = lasting_world(&arena(count), &context.content)?;
        (0..WARM_UP).for_each(|_| _ = world.step(&[]));
        crowds.push((world, Times::default()));
    }
    for _ in 0..FRAMES / TURN {
        for (world, ticks) in &mut crowds {
            (0..TURN).for_each(|_| _ = ticks.measure(|| world.step(&[]).len()));
        }
    }
    let study = |(world, ticks): &(_, Times)| TickStudy {
        awake: awake_monsters(world),
        tick_ms: ticks.mean(),
    };
    Ok(crowds.iter().map(study).collect())
}

/// A square level: its header, a border of walls, and what `cell` puts inside.
fn square(header: &str, side: usize, mut cell: impl FnMut(usize, usize) -> char) -> String {
    let mut text = format!("{header}\n");
    for y in 0..side {
        let is_inside = |x: usize| (1..side - 1).contains(&x) && (1..side - 1).contains(&y);
        text.extend((0..side).map(|x| if is_inside(x) { cell(x, y) } else { '1' }));
        text.push('\n');
    }
    text
}

/// Rooms with a lamp, a pillar and a door in each wall. The start faces a row of doors.
pub fn rooms(side: usize) -> String {
    const MIDDLE: usize = ROOM / 2;
    square("facing 0\nzone . ceiling=2 light=0.4", side, |x, y| match (x % ROOM, y % ROOM) {
        _ if (x, y) == (1, side / 2 + MIDDLE) => 'P',
        _ if (x, y) == (side - 2, side - 2) => 'X',
        (0, MIDDLE) | (MIDDLE, 0) => 'D',
        (0, _) | (_, 0) | (5, 2) => '1',
        (3, 3) => '*',
        _ => '.',
    })
}

/// A hall of pillars, with `count` imps spread evenly, who all appear at once and give chase.
fn arena(count: usize) -> String {
    let is_pillar = |x: usize, y: usize| x % ROOM == 1 && y % ROOM == 1;
    let inside = ARENA_SIDE - 2;
    let places = inside.pow(2) - inside.div_ceil(ROOM).pow(2) - 2;
    let mut place = 0;
    square("zone . sends=go\ncell m imp on=go", ARENA_SIDE, |x, y| match (x, y) {
        _ if is_pillar(x, y) => '1',
        _ if x == ARENA_SIDE / 2 && y == x => 'P',
        (2, 2) => 'X',
        _ => {
            place += 1;
            if place * count % places < count { 'm' } else { '.' }
        }
    })
}
