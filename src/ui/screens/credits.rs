//! The credits, rolling up out of the fire.

use super::embers;
use super::fire::Fire;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{BLOOD, GOLD, WHITE};
use crate::ui::rect::Rect;
use crate::ui::text::Style;

const ROLL_SECONDS: f32 = 36.0;
/// The last words stay for this long in the middle of the screen.
const LINGER_SECONDS: f32 = 5.0;
const LOGO_HEIGHT: f32 = 130.0;
const LINE_HEIGHT: f32 = 20.0;
const ENDING_HEIGHT: f32 = 400.0;
/// Lines fade over this many units at the top, and as they leave the fire.
const FADE_HEIGHT: f32 = 60.0;
const FIRE_HEIGHT: f32 = 60.0;

pub struct Credits {
    fire: Fire,
    seconds: f32,
}

impl Credits {
    pub fn new() -> Self {
        Self { fire: Fire::new(), seconds: 0.0 }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.fire.advance(seconds);
    }

    pub fn is_done(&self) -> bool {
        self.seconds > ROLL_SECONDS + LINGER_SECONDS
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (texts, screen) = (canvas.texts(), canvas.screen());
        embers::draw(canvas, self.seconds);
        let mut lines: Vec<&str> = canvas.manifest().credits.lines().collect();
        lines.extend(lines.first().map(|_| ""));
        lines.extend(texts.get("credits.roll").lines());
        // It starts with the logo in the middle, and ends with the last words there.
        let length =
            LOGO_HEIGHT / 2.0 + (lines.len() + 2) as f32 * LINE_HEIGHT + ENDING_HEIGHT / 2.0;
        let top =
            (screen.height - LOGO_HEIGHT) / 2.0 - length * (self.seconds / ROLL_SECONDS).min(1.0);
        let mut roll = screen.inset(16.0, 0.0).moved(0.0, top);
        let opacity = |place: Rect| {
            let y = place.centre()[1];
            (y.min(screen.height - FIRE_HEIGHT - y) / FADE_HEIGHT).clamp(0.0, 1.0)
        };

        let (logo, place) =
            (canvas.sprite(&canvas.manifest().title_picture), roll.cut_top(LOGO_HEIGHT));
        canvas.picture(&logo, place.fit(logo.size()), WHITE.faded(opacity(place)));
        roll.cut_top(2.0 * LINE_HEIGHT);
        for line in lines {
            let place = roll.cut_top(LINE_HEIGHT);
            let (line, style) = match line.strip_prefix("# ") {
                Some(heading) => (heading, Style::LABEL.shaded(BLOOD)),
                None => (line, Style::BODY),
            };
            if opacity(place) > 0.0 {
                canvas.text(line, place, style.centred().faded(opacity(place)));
            }
        }
        let place = roll.cut_top(ENDING_HEIGHT);
        canvas.text(
            texts.get("credits.thanks"),
            place,
            Style::HEADING.shaded(GOLD).faded(opacity(place)),
        );
        self.fire.draw(canvas, 1.5, WHITE);
    }
}
