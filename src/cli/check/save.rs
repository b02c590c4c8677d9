//! Opens a save without a window, and says what is in it.

use std::path::Path;

use serde_json::json;

use crate::cli::{Context, Verdict, print_line};
use crate::math::TICKS_PER_SECOND;
use crate::session::Save;
use crate::system::{print_error, printable};
use crate::ui::clock;

pub fn report(path: &Path, context: &Context) -> std::io::Result<Verdict> {
    let file = printable(&path.to_string_lossy());
    let (result, summary, verdict) = match Save::load(path, &context.content) {
        Ok(session) => {
            let (level, state) = (&session.world().level().name, session.world().state());
            let (ticks, kills) = (state.tick, state.kills.count);
            let (health, time) =
                (state.players[0].inventory.health, clock(ticks / TICKS_PER_SECOND));
            (
                json!({ "ok": true, "file": file, "level": level, "ticks": ticks, "health": health, "kills": kills }),
                format!("ok, {time} into {level:?}, with {health} health and {kills} killed"),
                Verdict::Passed,
            )
        }
        Err(error) => {
            let reason = printable(&format!("{error:#}"));
            print_error(&reason);
            (
                json!({ "ok": false, "file": file, "reason": reason }),
                "failed".into(),
                Verdict::Failed,
            )
        }
    };
    print_line(if context.json { result.to_string() } else { format!("{file}: {summary}") })?;
    Ok(verdict)
}
