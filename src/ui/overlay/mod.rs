//! Things laid over the game for a while. They keep no state: each draws what it is given.

mod captions;
mod live_edit;
mod time;
mod timing;

pub use captions::{CaptionLine, captions};
pub use live_edit::{LevelError, level_errors};
pub use time::{ReplayBar, race, replay, rewind};
pub use timing::timing;

use super::canvas::Canvas;
use super::colour::{Colour, SOOT};
use super::rect::Rect;
use super::text::Style;

/// The view drains to a dark red while the player falls; then come the words.
pub fn death(canvas: &mut Canvas, seconds_dead: f32, prompt: &str) {
    const GORE: Colour = Colour::hex(0x500404);
    let risen = |start: f32| ((seconds_dead - start) / 0.6).clamp(0.0, 1.0);
    let view = canvas.view();
    canvas.list.scene_greyness = 0.75 * risen(0.0);
    canvas.fill(view, GORE.faded(0.35 * risen(0.0)));
    canvas.vignette(view, |_| GORE.mixed(SOOT, 0.6).faded(0.9 * risen(0.0)));

    let mut words = Rect::around(view.centre(), view.width, 84.0).moved(0.0, -view.height / 12.0);
    canvas.band(words, SOOT.faded(0.6 * risen(0.3)));
    words = words.inset(12.0, 6.0);
    let title = canvas.texts().get("overlay.dead");
    canvas.text(title, words.cut_top(50.0), Style::HEADING.sized(3.0).faded(risen(0.3)));
    if risen(0.4) == 1.0 {
        canvas.prompt(prompt, words, seconds_dead);
    }
}

/// A slim band near the top, which hides little of the view.
pub fn banner(canvas: &mut Canvas, title: &str, prompt: &str) {
    let view = canvas.view();
    let mut place = Rect::around([view.centre()[0], 62.0], view.width.min(600.0), 46.0);
    canvas.band(place, SOOT.faded(0.75));
    place = place.inset(8.0, 3.0);
    canvas.text(title, place.cut_top(24.0), Style::HEADING.sized(1.5));
    canvas.text(prompt, place, Style::FLOATING.centred());
}
