//! `minidoom bench`: how long a frame takes. A frame is one tick and one finished picture.

mod campaign;
mod editing;
mod fight;
mod growth;
mod network;
mod split;
mod times;
mod viewer;
mod window;

use std::path::PathBuf;

use indicatif::ProgressBar;
use serde::Serialize;

use super::drawing::{self, Size, Threads};
use super::{Context, Verdict, print_line};
use crate::art::Art;
use crate::render::{Framebuffer, Instructions, Renderer, enlist_this_thread};
use crate::system::FileKind;
use fight::Scene;
use times::{Times, rounded};
use viewer::{FRAMES, Viewer, awake_monsters};

/// The scalar path is slow, so it draws only every so many of the same frames.
const REFERENCE_STEP: usize = 10;
/// The timed frame that `--picture` saves.
const PICTURED_FRAME: usize = 450;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where the fight takes place
    #[arg(long, value_enum, default_value = "shapes", conflicts_with = "growth")]
    scene: Scene,
    #[arg(long, value_name = "WxH", default_value = "1920x1080")]
    size: Size,
    #[command(flatten)]
    threads: Threads,
    /// scalar, avx2, avx512 or neon [default: the fastest that this processor has]
    #[arg(long, value_name = "SET", value_parser = instructions)]
    instructions: Option<Instructions>,
    /// Save one frame of the fight
    #[arg(long, value_name = "F.png", group = "study")]
    picture: Option<PathBuf>,
    /// Instead, play the fight in a window, and time each part of a frame
    #[arg(long, group = "study", conflicts_with = "instructions")]
    window: bool,
    /// Instead, find the worst frame in these levels of the campaign, or in all
    #[arg(long, group = "study", value_name = "LEVEL", num_args = 0.., conflicts_with_all = ["scene", "instructions"])]
    campaign: Option<Vec<usize>>,
    /// Instead, study how times grow with the level's size and the number of monsters
    #[arg(long, group = "study")]
    growth: bool,
    /// Instead, time an edit in the editor until it shows
    #[arg(long, group = "study")]
    edit: bool,
    /// Instead, compare two views of half the size with one whole view
    #[arg(long, group = "study")]
    split: bool,
    /// Instead, let eight bots play the campaign over a simulated network for so long
    #[arg(long, group = "study", value_name = "MINUTES", value_parser = clap::value_parser!(u32).range(1..=600))]
    network: Option<u32>,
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
    scene: Scene,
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
    if let Some(minutes) = arguments.network {
        return network::run(minutes, context);
    }
    if arguments.window || arguments.campaign.is_some() {
        enlist_this_thread(arguments.threads.threads.map_or(0, usize::from));
        return match &arguments.campaign {
            Some(levels) => campaign::run(levels, arguments.size, context),
            None => window::run(arguments.scene, arguments.size, context).map(|()| Verdict::Passed),
        };
    }
    if arguments.split {
        arguments
            .threads
            .pool()?
            .install(|| split::run(arguments.scene, arguments.size, context))?;
        return Ok(Verdict::Passed);
    }
    let mut viewer = Viewer {
        renderer: Renderer::new(Art::new(context.content.clone())),
        frame: Framebuffer::new(arguments.size.width, arguments.size.height),
    };
    viewer.renderer.instructions = arguments.instructions.unwrap_or_else(Instructions::fastest);
    if arguments.growth || arguments.edit {
        let study = if arguments.edit { editing::run } else { growth::run };
        arguments.threads.pool()?.install(|| study(&mut viewer, context))?;
        return Ok(Verdict::Passed);
    }
    let report = measure(&mut viewer, arguments, context)?;
    if context.json {
        print_line(serde_json::to_string(&report)?)?;
    } else {
        print_line(report)?;
    }
    Ok(Verdict::Passed)
}

fn measure(
    viewer: &mut Viewer,
    arguments: &Arguments,
    context: &Context,
) -> anyhow::Result<Report> {
    let picture = context.optional_output(&arguments.picture, FileKind::PICTURE)?;
    let progress = ProgressBar::new(2 * FRAMES as u64);
    let (pool, instructions) = (arguments.threads.pool()?, viewer.renderer.instructions);
    let (mut times, mut monsters, mut lights) = (Times::default(), usize::MAX, 0);
    pool.install(|| {
        let mut world = viewer.begin_fight(arguments.scene, context)?;
        for index in 0..FRAMES {
            let command = fight::command(&world, 0);
            times.measure(|| viewer.play_frame(&mut world, command));
            monsters = monsters.min(awake_monsters(&world));
            lights += viewer.renderer.moving_lights();
            if let Some(output) = picture.as_ref().filter(|_| index == PICTURED_FRAME) {
                drawing::write_png(viewer.frame.to_image(), output)?;
            }
            progress.inc(1);
        }
        anyhow::Ok(())
    })?;

    viewer.renderer.instructions = Instructions::Scalar;
    let mut reference = Times::default();
    Threads { threads: Some(1) }.pool()?.install(|| {
        let mut world = viewer.begin_fight(arguments.scene, context)?;
        for index in 0..FRAMES {
            let command = fight::command(&world, 0);
            match index % REFERENCE_STEP {
                0 => reference.measure(|| viewer.play_frame(&mut world, command)),
                _ => viewer.tick(&mut world, command),
            }
            progress.inc(1);
        }
        anyhow::Ok(())
    })?;
    progress.finish_and_clear();

    Ok(Report {
        ok: true,
        scene: arguments.scene,
        size: arguments.size.to_string(),
        threads: pool.current_num_threads(),
        instructions: instructions.name(),
        frames: FRAMES,
        mean_ms: times.mean(),
        p99_ms: times.percentile(99),
        reference_ms: reference.mean(),
        copy_ms: copy_time(&viewer.frame),
        monsters,
        moving_lights: rounded(lights as f64 / FRAMES as f64),
    })
}

fn copy_time(frame: &Framebuffer) -> f64 {
    let pixels = &frame.pixels()[..frame.width() * frame.height()];
    let (mut copy, mut times) = (pixels.to_vec(), Times::default());
    for _ in 0..60 {
        times.measure(|| std::hint::black_box(&mut copy).copy_from_slice(pixels));
    }
    times.percentile(50)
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
