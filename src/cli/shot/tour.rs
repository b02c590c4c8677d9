//! A level as one who plays it sees it: views along the bot's way, on one sheet.

use anyhow::{Result, ensure};
use image::{RgbImage, imageops};

use crate::bot::Bot;
use crate::render::{Framebuffer, Renderer, View};
use crate::sim::{Command, World};

const MAX_SHEET_PIXELS: usize = 1 << 26;

/// The first view is the start. If the bot loses, the tour ends there.
pub fn sheet(
    mut world: World,
    views: usize,
    renderer: &mut Renderer,
    frame: &mut Framebuffer,
) -> Result<RgbImage> {
    let (width, height, across) = (frame.width(), frame.height(), views.isqrt());
    let down = views.div_ceil(across);
    ensure!(
        width * across * height * down <= MAX_SHEET_PIXELS,
        "the sheet would have more than {} million pixels; give a smaller --size",
        MAX_SHEET_PIXELS >> 20
    );
    let mut sheet = RgbImage::new((width * across) as u32, (height * down) as u32);
    let commands = commands_of_bot(world.clone());
    for view in 0..views {
        for command in &commands[world.state().tick as usize..view * commands.len() / views] {
            world.step(&[*command]);
            renderer.observe(&world, world.events());
        }
        renderer.draw(&world, &View::default(), frame);
        let (x, y) = (view % across * width, view / across * height);
        imageops::replace(&mut sheet, &frame.to_image(), x as i64, y as i64);
    }
    Ok(sheet)
}

fn commands_of_bot(mut world: World) -> Vec<Command> {
    let (mut bot, mut commands) = (Bot::new(&world, 0), Vec::new());
    while !world.state().finished
        && let Ok(command) = bot.command(&world)
    {
        world.step(&[command]);
        commands.push(command);
    }
    commands
}
