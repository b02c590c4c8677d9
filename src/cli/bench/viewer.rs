//! Plays ticks and draws them, as the game does.

use super::fight::{self, Scene};
use crate::cli::Context;
use crate::render::{Framebuffer, Renderer, View};
use crate::sim::{Command, World};

pub const FRAMES: usize = 600;
/// Ticks before the first timed one, in which the fight gets going.
pub const WARM_UP: usize = 120;

pub struct Viewer {
    pub renderer: Renderer,
    pub frame: Framebuffer,
}

impl Viewer {
    pub fn begin_fight(&mut self, scene: Scene, context: &Context) -> anyhow::Result<World> {
        let mut world = fight::world(scene, &context.content)?;
        self.renderer.start(&world);
        for _ in 0..WARM_UP {
            let command = fight::command(&world, 0);
            self.tick(&mut world, command);
        }
        self.draw(&world);
        Ok(world)
    }

    pub fn tick(&mut self, world: &mut World, command: Command) {
        world.step(&[command]);
        self.renderer.observe(world, world.events());
    }

    pub fn draw(&mut self, world: &World) {
        let view = View { pitch: world.state().players[0].slope.to_num(), ..View::default() };
        self.renderer.draw(world, &view, &mut self.frame);
    }

    pub fn play_frame(&mut self, world: &mut World, command: Command) {
        self.tick(world, command);
        self.draw(world);
    }
}

pub fn awake_monsters(world: &World) -> usize {
    world.state().monsters.iter().filter(|monster| monster.is_awake()).count()
}
