//! What a split screen costs: the fight of two players, as one whole view and as two halves.

use anyhow::Result;

use super::fight::{self, Scene};
use super::times::{Times, rounded};
use super::viewer::{FRAMES, WARM_UP};
use crate::art::Art;
use crate::cli::drawing::Size;
use crate::cli::{Context, print_line};
use crate::render::{Framebuffer, Renderer, View};
use crate::sim::{Command, World};
use crate::ui::panes;

/// The second player lets the first go ahead for so many ticks.
const HEAD_START: usize = 60;

pub fn run(scene: Scene, size: Size, context: &Context) -> Result<()> {
    let (mut world, art) =
        (fight::world(scene, &context.content)?, Art::new(context.content.clone()));
    let mut screens = [1, 2].map(|count| {
        let panes = panes([size.width as u32, size.height as u32], count).into_iter();
        let views = panes.map(|pane| {
            let mut renderer = Renderer::new(art.clone());
            renderer.start(&world);
            (renderer, Framebuffer::new(pane.width as usize, pane.height as usize))
        });
        (Vec::from_iter(views), Times::default())
    });
    for tick in 0..WARM_UP + FRAMES {
        let second = if tick > HEAD_START { fight::command(&world, 1) } else { Command::default() };
        world.step(&[fight::command(&world, 0), second]);
        for (views, times) in &mut screens {
            match tick < WARM_UP {
                true => show(views, &world, size),
                false => times.measure(|| show(views, &world, size)),
            }
        }
    }
    let [whole, halves] = screens.map(|(_, times)| times.mean());
    let ratio = rounded(halves / whole);
    Ok(print_line(match context.json {
        true => {
            serde_json::json!({ "ok": true, "whole_ms": whole, "halves_ms": halves, "ratio": ratio })
                .to_string()
        }
        false => format!("one view {whole:.3} ms, two halves {halves:.3} ms: {ratio:.2} times"),
    })?)
}

fn show(views: &mut [(Renderer, Framebuffer)], world: &World, size: Size) {
    for (player, (renderer, frame)) in views.iter_mut().enumerate() {
        let pitch = world.state().players[player].slope.to_num();
        renderer.observe(world, world.events());
        let (view, shape) =
            (View { player, pitch, ..View::default() }, size.width as f32 / size.height as f32);
        renderer.draw(world, &view.cut_to([frame.width(), frame.height()], shape), frame);
    }
}
