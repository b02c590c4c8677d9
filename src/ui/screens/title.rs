//! The title screen: the logo over the fire.

use super::embers;
use super::fire::Fire;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, BLOOD, Colour, WHITE};
use crate::ui::rect::Rect;
use crate::ui::text::Style;

/// The logo rises out of the dark for this long.
const ENTRANCE_SECONDS: f32 = 0.5;
/// The fire has burnt for this long when the screen appears.
const HEAD_START_SECONDS: f32 = 1.5;
/// Yellow flames would turn olive when a menu dims them.
const BEHIND_MENU: Colour = Colour::hex(0xff8c60);

pub struct Title {
    fire: Fire,
    seconds: f32,
}

/// The place of the logo, and that of the menu under it.
pub fn split_title_screen(screen: Rect) -> (Rect, Rect) {
    let mut place = Rect::around(screen.centre(), screen.width, screen.height.min(520.0));
    let logo = place.cut_top((place.height * 0.45).round());
    (logo.inset(24.0, 0.0), place)
}

impl Title {
    pub fn new() -> Self {
        let mut fire = Fire::new();
        fire.advance(HEAD_START_SECONDS);
        Self { fire, seconds: 0.0 }
    }

    pub fn die_down(&mut self) {
        self.fire.die_down();
    }

    pub fn is_out(&self) -> bool {
        self.fire.is_out()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.fire.advance(seconds);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_flames(canvas, WHITE);
        let mut screen = canvas.screen();
        let logo = canvas.sprite(&canvas.manifest().title_picture);
        let mut room = split_title_screen(screen).0;
        room.cut_top(12.0);
        let away = (1.0 - self.seconds / ENTRANCE_SECONDS).max(0.0).powi(3);
        let place = room.fit(logo.size()).moved(0.0, away * 24.0);
        canvas.disc(place.inset(-90.0, -50.0), [BLOOD[1].faded(0.45), BLOOD[1].faded(0.0)]);
        canvas.picture(&logo, place, WHITE.faded(1.0 - away));
        let corner = screen.cut_top(18.0).inset(6.0, 0.0);
        canvas.text(env!("CARGO_PKG_VERSION"), corner, Style::BODY.shaded(ASH).faded(0.6).right());
    }

    /// Without the logo, to go behind a menu.
    pub fn draw_fire(&self, canvas: &mut Canvas) {
        self.draw_flames(canvas, BEHIND_MENU);
    }

    fn draw_flames(&self, canvas: &mut Canvas, tint: Colour) {
        embers::draw(canvas, self.seconds);
        // The flames reach about half way up the screen.
        let cell_size = (canvas.screen().height / 130.0).round().max(2.0);
        self.fire.draw(canvas, cell_size, tint);
    }
}
