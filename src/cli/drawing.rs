//! The arguments and the output that the commands that draw share.

use std::io::Cursor;

use anyhow::Context;
use image::DynamicImage;

use crate::system::Output;

/// The longest side of a frame that can be asked for, in pixels.
const MAX_SIDE: usize = 8192;

#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl std::str::FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
        let sides =
            text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
        let (width, height) = sides
            .ok_or_else(|| format!("write it as 1280x720, with sides from 1 to {MAX_SIDE}"))?;
        Ok(Self { width, height })
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct Threads {
    /// How many threads draw [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
}

impl Threads {
    pub fn pool(self) -> anyhow::Result<rayon::ThreadPool> {
        let builder =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        builder.build().context("cannot start the drawing threads")
    }
}

pub fn write_png(picture: impl Into<DynamicImage>, output: &Output) -> anyhow::Result<()> {
    let mut png = Vec::new();
    picture.into().write_to(&mut Cursor::new(&mut png), image::ImageFormat::Png)?;
    output.write(&png)
}
