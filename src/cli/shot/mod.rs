//! `minidoom shot`: one view of a level, by the real renderer.

mod tour;

use std::path::PathBuf;

use anyhow::Context as _;

use super::drawing::{self, Size};
use super::{Context, Verdict, print_line};
use crate::art::Art;
use crate::level::{EYE_HEIGHT, Level, Storey};
use crate::math::{Angle, Fixed, Vector};
use crate::render::{Framebuffer, Instructions, Renderer, View};
use crate::session::{load_rules, read_level};
use crate::sim::{Start, World};
use crate::system::FileKind;

#[derive(clap::Args)]
pub struct Arguments {
    /// The .lvl file to show
    level: PathBuf,
    /// The PNG file to write
    #[arg(long, value_name = "F.png")]
    out: PathBuf,
    /// Where to stand, in cells from the top left corner [default: the start]
    #[arg(long, value_name = "X,Y", value_parser = place, allow_hyphen_values = true)]
    at: Option<[f64; 2]>,
    /// Stand on the deck there, not under it
    #[arg(long, requires = "at")]
    deck: bool,
    /// Which way to look: 0 is east, 90 south [default: as at the start]
    #[arg(long, value_name = "DEG", value_parser = number, allow_negative_numbers = true)]
    angle: Option<f64>,
    /// How far to look up, or down if negative
    #[arg(long, value_name = "DEG", value_parser = number, allow_negative_numbers = true, default_value_t = 0.0)]
    pitch: f64,
    /// Stand there for this many ticks first, 60 to the second
    #[arg(long, value_name = "N", default_value_t = 0)]
    ticks: u16,
    /// Draw a sheet of this many views, evenly along the bot's way through the level
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=100), conflicts_with_all = ["at", "angle", "pitch", "ticks"])]
    tour: Option<u16>,
    #[arg(long, value_name = "WxH", default_value = "1280x720")]
    size: Size,
    #[command(flatten)]
    threads: drawing::Threads,
    /// Use no vector instructions
    #[arg(long)]
    scalar: bool,
}

fn number(text: &str) -> Result<f64, &'static str> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite()).ok_or("it is not a number")
}

fn place(text: &str) -> Result<[f64; 2], &'static str> {
    let (x, y) = text.split_once(',').ok_or("write two numbers with a comma, as 1.5,1.5")?;
    Ok([number(x)?, number(y)?])
}

pub fn run(arguments: &Arguments, context: &Context) -> anyhow::Result<Verdict> {
    let output = context.output(&arguments.out, FileKind::PICTURE)?;
    let rules = load_rules(&context.content);
    let level = read_level(&arguments.level, &rules)?;
    let storey = if arguments.deck { Storey::Deck } else { Storey::Floor };
    let ground =
        arguments.at.map_or(Ok(level.start.centre()), |at| standing_place(at, storey, &level))?;
    let facing =
        arguments.angle.map_or(level.facing, |degrees| Angle::from_degrees(degrees % 360.0));
    let mut world = World::new(
        level,
        rules,
        &Start { place: Some((ground, facing)), storey, ..Start::default() },
    );

    let mut renderer = Renderer::new(Art::new(context.content.clone()));
    if arguments.scalar {
        renderer.instructions = Instructions::Scalar;
    }
    let mut frame = Framebuffer::new(arguments.size.width, arguments.size.height);
    let pitch = arguments.pitch.clamp(-89.0, 89.0).to_radians().tan() as f32;
    let picture = arguments.threads.pool()?.install(|| {
        if let Some(views) = arguments.tour {
            return tour::sheet(world, views.into(), &mut renderer, &mut frame);
        }
        for _ in 0..arguments.ticks {
            world.step(&[]);
            renderer.observe(&world, world.events());
        }
        renderer.draw(&world, &View { pitch, ..View::default() }, &mut frame);
        Ok(frame.to_image())
    })?;
    drawing::write_png(picture, &output)?;
    if context.json {
        print_line(
            serde_json::json!({ "ok": true, "out": arguments.out.to_string_lossy(), "size": arguments.size.to_string() }),
        )?;
    }
    Ok(Verdict::Passed)
}

fn standing_place([x, y]: [f64; 2], storey: Storey, level: &Level) -> anyhow::Result<Vector> {
    let place =
        Fixed::checked_from_num(x).zip(Fixed::checked_from_num(y)).map(|(x, y)| Vector::new(x, y));
    let place = place.filter(|place| level.index(place.cell()).is_some());
    let place = place.with_context(|| {
        format!("{x},{y} is off the map, which is {} by {} cells", level.width, level.height)
    })?;
    let shapes = level.shapes();
    match shapes.space(shapes.part_at(place).on(storey)) {
        None if shapes.wall(shapes.part_at(place)).is_none() => {
            anyhow::bail!("{x},{y} has no deck")
        }
        None => anyhow::bail!("{x},{y} is inside a wall"),
        Some(space) if space.is_blocked => {
            anyhow::bail!("{x},{y} is in the cell of a column or a solid prop")
        }
        _ if shapes.standing_room(place, storey) <= EYE_HEIGHT => {
            anyhow::bail!(
                "{x},{y} has no room to stand: it is in a shut door, or its ceiling is too low"
            )
        }
        _ => Ok(place),
    }
}
