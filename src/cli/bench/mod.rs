//! `minidoom bench`: how long a frame takes. A frame is one tick and one finished picture.

mod fight;
mod growth;

use std::path::PathBuf;
use std::time::Instant;

use indicatif::ProgressBar;
use serde::Serialize;

use super::drawing::{self, Size, Threads};
use super::{Context, Verdict, print_line};
use crate::art::Art;
use crate::render::{Framebuffer, Instructions, Renderer, View};
use crate::sim::{Command, World};
use crate::system::FileKind;

const FRAMES: usize = 600;
/// Ticks before the first timed one, in which the fight gets going.
const WARM_UP: usize = 120;
/// The scalar path is slow, so it draws only every so many of the same frames.
const REFERENCE_STEP: usize = 10;
/// The timed frame that `--picture` saves.
const PICTURED_FRAME: usize = 450;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "WxH", default_value = "1920x1080")]
    size: Size,
    #[command(flatten)]
    threads: Threads,
    /// scalar, avx2, avx512 or neon [default: the fastest that this processor has]
    #[arg(long, value_name = "SET", value_parser = instructions)]
    instructions: Option<Instructions>,
    /// Save one frame of the fight
    #[arg(long, value_name = "F.png")]
    picture: Option<PathBuf>,
    /// Instead, study how times grow with the level's size and the number of monsters
    #[arg(long, conflicts_with = "picture")]
    growth: bool,
}

fn instructions(name: &str) -> Result<Instructions, String> {
    Instructions::available().find(|set| set.name() == name).ok_or_else(|| {
        let names: Vec<_> = Instructions::available().map(Instructions::name).collect();
        format!("this processor has {}", names.join(", "))
    })
}

#[derive(Serialize)]
struct Report {
    ok: bool,
    size: String,
    threads: usize,
    instructions: &'static str,
    frames: usize,
    mean_ms: f64,
    p99_ms: f64,
    reference_ms: f64,
    copy_ms: f64,
    /// The fewest that were awake in any frame.
    monsters: usize,
    /// The mean in view.
    moving_lights: f64,
}

pub fn run(arguments: &Arguments, context: &Context) -> anyhow::Result<Verdict> {
    let mut rig = Rig {
        renderer: Renderer::new(Art::new(context.content.clone())),
        frame: Framebuffer::new(arguments.size.width, arguments.size.height),
    };
    rig.renderer.instructions = arguments.instructions.unwrap_or_else(Instructions::fastest);
    if arguments.growth {
        arguments.threads.pool()?.install(|| growth::run(&mut rig, context))?;
        return Ok(Verdict::Passed);
    }
    let report = measure(&mut rig, arguments, context)?;
    if context.json {
        print_line(serde_json::to_string(&report)?)?;
    } else {
        print_line(report)?;
    }
    Ok(Verdict::Passed)
}

fn measure(rig: &mut Rig, arguments: &Arguments, context: &Context) -> anyhow::Result<Report> {
    let picture = context.optional_output(&arguments.picture, FileKind::PICTURE)?;
    let progress = ProgressBar::new(2 * FRAMES as u64);
    let (pool, instructions) = (arguments.threads.pool()?, rig.renderer.instructions);
    let (mut times, mut monsters, mut lights) = (Times::default(), usize::MAX, 0);
    pool.install(|| {
        let mut world = rig.begin_fight(context)?;
        for index in 0..FRAMES {
            let command = fight::command(&world);
            times.measure(|| rig.play_frame(&mut world, command));
            monsters = monsters.min(awake_monsters(&world));
            lights += rig.renderer.moving_lights();
            if let Some(output) = picture.as_ref().filter(|_| index == PICTURED_FRAME) {
                drawing::write_png(rig.frame.to_image(), output)?;
            }
            progress.inc(1);
        }
        anyhow::Ok(())
    })?;

    rig.renderer.instructions = Instructions::Scalar;
    let mut reference = Times::default();
    Threads { threads: Some(1) }.pool()?.install(|| {
        let mut world = rig.begin_fight(context)?;
        for index in 0..FRAMES {
            let command = fight::command(&world);
            match index % REFERENCE_STEP {
                0 => reference.measure(|| rig.play_frame(&mut world, command)),
                _ => rig.tick(&mut world, command),
            }
            progress.inc(1);
        }
        anyhow::Ok(())
    })?;
    progress.finish_and_clear();

    Ok(Report {
        ok: true,
        size: arguments.size.to_string(),
        threads: pool.current_num_threads(),
        instructions: instructions.name(),
        frames: FRAMES,
        mean_ms: times.mean(),
        p99_ms: times.percentile(99),
        reference_ms: reference.mean(),
        copy_ms: copy_time(&rig.frame),
        monsters,
        moving_lights: rounded(lights as f64 / FRAMES as f64),
    })
}

fn awake_monsters(world: &World) -> usize {
    world.state().monsters.iter().filter(|monster| monster.is_awake()).count()
}

fn copy_time(frame: &Framebuffer) -> f64 {
    let pixels = &frame.pixels()[..frame.width() * frame.height()];
    let (mut copy, mut times) = (pixels.to_vec(), Times::default());
    for _ in 0..60 {
        times.measure(|| std::hint::black_box(&mut copy).copy_from_slice(pixels));
    }
    times.percentile(50)
}

/// What draws the frames.
struct Rig {
    renderer: Renderer,
    frame: Framebuffer,
}

impl Rig {
    fn begin_fight(&mut self, context: &Context) -> anyhow::Result<World> {
        let mut world = fight::world(&context.content)?;
        self.renderer.start(&world);
        for _ in 0..WARM_UP {
            let command = fight::command(&world);
            self.tick(&mut world, command);
        }
        self.draw(&world);
        Ok(world)
    }

    fn tick(&mut self, world: &mut World, command: Command) {
        world.step(&[command]);
        self.renderer.observe(world, world.events());
    }

    fn draw(&mut self, world: &World) {
        let view = View { pitch: world.state().players[0].slope.to_num(), ..View::default() };
        self.renderer.draw(world, &view, &mut self.frame);
    }

    fn play_frame(&mut self, world: &mut World, command: Command) {
        self.tick(world, command);
        self.draw(world);
    }
}

/// In milliseconds.
#[derive(Default)]
struct Times(Vec<f64>);

impl Times {
    fn measure<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed().as_secs_f64() * 1000.0);
        result
    }

    fn mean(&self) -> f64 {
        rounded(self.0.iter().sum::<f64>() / self.0.len() as f64)
    }

    fn percentile(&mut self, percent: usize) -> f64 {
        self.0.sort_by(f64::total_cmp);
        rounded(self.0[(self.0.len() * percent).div_ceil(100) - 1])
    }
}

fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

impl std::fmt::Display for Report {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { size, threads, instructions, frames, monsters, moving_lights, .. } = self;
        writeln!(
            out,
            "{frames} frames at {size}; threads: {threads}; instructions: {instructions}"
        )?;
        writeln!(out, "{monsters} monsters awake, {moving_lights:.1} moving lights in view")?;
        writeln!(
            out,
            "mean               {:8.3} ms ({:.0} a second)",
            self.mean_ms,
            1000.0 / self.mean_ms
        )?;
        writeln!(out, "99th percentile    {:8.3} ms", self.p99_ms)?;
        writeln!(out, "scalar, one thread {:8.3} ms", self.reference_ms)?;
        write!(out, "copying one frame  {:8.3} ms", self.copy_ms)
    }
}
