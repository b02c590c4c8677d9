//! How long an edit takes to show, relit, in levels of two sizes.

use std::sync::Arc;

use anyhow::{Context as _, Result, anyhow};

use super::growth::rooms;
use super::times::Times;
use super::viewer::Viewer;
use crate::cli::{Context, print_line};
use crate::editor::{self, Area, Document, Editor, Face, Flyer, Subject};
use crate::render::View;
use crate::session::load_rules;
use crate::sim::World;

/// Cells along each side.
const SIDES: [usize; 2] = [256, 1024];
const EDITS: usize = 21;

pub fn run(viewer: &mut Viewer, context: &Context) -> Result<()> {
    let rules = load_rules(&context.content);
    for side in SIDES {
        let mut editor = Editor::new(Document::read(rooms(side).as_bytes()), Arc::clone(&rules));
        let level = editor.level().context("the benchmark's level does not fit the rules")?;
        let (flyer, ahead) = (Flyer::at_the_start(level), level.start.offset(2, 0));
        let view = View { flying: Some((flyer.position, flyer.angle)), ..View::default() };
        let [mut reading, mut showing] = <[Times; 2]>::default();
        for index in 0..EDITS {
            let dais = Subject::Area(Area::between([ahead, ahead.offset(1, (index % 3) as i32)]));
            let by = if index % 2 == 0 { 0.125 } else { -0.125 };
            let outcome =
                reading.measure(|| editor.edit(|it| editor::raise(it, &dais, Face::Floor, by)));
            outcome.map_err(|refusal| anyhow!("{refusal:?}"))?;
            showing.measure(|| {
                let world = World::showing_all(Arc::clone(editor.level()?), Arc::clone(&rules));
                viewer.renderer.draw(&world, &view, &mut viewer.frame);
                Some(editor.markers())
            });
        }
        let [read, shown] = [reading, showing].map(|mut times| times.percentile(50));
        print_line(match context.json {
            true => {
                serde_json::json!({ "ok": true, "side": side, "read_ms": read, "shown_ms": shown })
                    .to_string()
            }
            false => format!(
                "{side}x{side}: {:.1} ms; {read:.1} to edit and read, {shown:.1} to light and draw",
                read + shown
            ),
        })?;
    }
    Ok(())
}
