//! What shows while time is not running as usual: in a replay, in rewind and in a race.

use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, BLOOD, BONE, Colour, GOLD, SOOT, WHITE};
use crate::ui::rect::Rect;
use crate::ui::text::{Style, clock};

const TAPE_BLUE: Colour = Colour::hex(0x183c78);
const HELP_SECONDS: f32 = 4.0;

pub struct ReplayBar<'a> {
    pub seconds: f32,
    pub length: f32,
    pub speed: f32,
    pub paused: bool,
    /// Says which keys do what.
    pub help: &'a str,
}

/// The whole bar shows at the start and in a pause; otherwise a corner, which hides nothing.
pub fn replay(canvas: &mut Canvas, bar: &ReplayBar) {
    let mut view = canvas.view();
    let time = format!("{} / {}", clock(bar.seconds as u32), clock(bar.length as u32));
    let (title, share) =
        (canvas.texts().get("overlay.replay"), (bar.seconds / bar.length).min(1.0));
    if bar.seconds > HELP_SECONDS && !bar.paused {
        let corner = view.inset(6.0, 4.0).cut_top(14.0);
        canvas.text(&format!("{title} ×{}   {time}", bar.speed), corner, Style::FLOATING.right());
        return canvas.shade(Rect { width: view.width * share, height: 2.0, ..view }, GOLD);
    }
    let help = canvas.wrap(bar.help, view.width - 20.0, Style::BODY);
    let mut place = view.cut_bottom(26.0 + help.len() as f32 * Style::BODY.line_height());
    canvas.shade(place, [SOOT.faded(0.7), SOOT]);
    place = place.inset(10.0, 2.0);
    let mut row = place.cut_top(20.0);
    canvas.lines(&help, &mut place, Style::BODY.shaded(ASH).centred());

    let style = Style::LABEL.shaded(GOLD);
    canvas.text(title, row.cut_left(canvas.text_width(title, style) + 8.0), style);
    canvas.text(if bar.paused { "||" } else { "▶" }, row.cut_left(12.0), Style::BODY);
    canvas.text(&format!("×{}", bar.speed), row.cut_left(44.0), Style::BODY);
    canvas.text(&time, row.cut_right(90.0), Style::BODY.right());
    canvas.gauge(row.inset(0.0, 8.0), share, GOLD);
    canvas.shade(Rect::around([row.x + share * row.width, row.centre()[1]], 3.0, 12.0), BONE);
}

/// The player's time beside the ghost's.
pub fn race(canvas: &mut Canvas, seconds: f32, of_ghost: f32) {
    const SPECTRE: [Colour; 2] = [Colour::hex(0xc8f8ff), Colour::hex(0x38b0f0)];
    let mut corner = canvas.view().inset(8.0, 6.0).cut_top(22.0).cut_right(150.0);
    let shade = if seconds > of_ghost { BLOOD } else { SPECTRE };
    let [time, best] = [seconds, of_ghost].map(|seconds| clock(seconds as u32));
    let text = canvas.texts().format("overlay.race", &[("time", &time), ("best", &best)]);
    canvas.text(&text, corner.cut_top(16.0), Style::FLOATING.right().shaded(shade));
    canvas.gauge(corner.cut_right(100.0).inset(0.0, 1.5), seconds / of_ghost.max(0.1), shade);
}

/// The view looks like a tape running backwards. `seconds` is any running clock, to move it.
pub fn rewind(canvas: &mut Canvas, seconds_left: f32, seconds: f32) {
    const STREAKS: usize = 3;
    let (mut view, flashes) = (canvas.view(), canvas.options().flashes);
    canvas.list.scene_greyness = 0.7;
    canvas.vignette(view, |_| TAPE_BLUE.faded(0.7));
    for streak in 0..STREAKS {
        let height = 3.0 + 5.0 * streak as f32;
        let rise =
            (seconds * (0.5 + 0.17 * streak as f32) + streak as f32 / STREAKS as f32).fract();
        let place = Rect { y: (1.0 - rise) * (view.height - height), height, ..view };
        canvas.shade(place, [WHITE.faded(0.12 * flashes), WHITE.faded(0.0)]);
    }
    view.cut_top(14.0);
    let title = format!("◀◀ {}", canvas.texts().get("overlay.rewind"));
    canvas.text(&title, view.cut_top(24.0), Style::HEADING.sized(1.5).shaded(BONE));
    let left =
        canvas.texts().format("overlay.rewind_left", &[("time", &clock(seconds_left as u32))]);
    canvas.text(&left, view.cut_top(16.0), Style::FLOATING.centred());
}
