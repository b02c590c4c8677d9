//! A level's own sky, drifting behind its story and its summary.

use crate::art::Sky;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{Colour, WHITE};
use crate::ui::frame::Fill;
use crate::ui::rect::Rect;

/// The rows of the panorama that are shown end just under its horizon.
const ROWS: Rect = Rect::new(0.0, Sky::HORIZON as f32 - 340.0, Sky::WIDTH as f32, 360.0);
/// In columns of the panorama. The built-in skies have their landmarks around column 0.
const FIRST_COLUMN: f32 = -190.0;
const COLUMNS_PER_SECOND: f32 = 4.0;
/// Dark at the top, where the words go.
const TOP_TINT: Colour = Colour::hex(0x383038);

/// `dimness` darkens the horizon too, from 0 to 1.
pub fn draw(canvas: &mut Canvas, sky: &str, seconds: f32, dimness: f32) {
    let (screen, panorama) = (canvas.screen(), canvas.sky(sky));
    let scale = screen.height.max(1.0) / ROWS.height;
    let width = ROWS.width * scale;
    let start = -(FIRST_COLUMN + seconds * COLUMNS_PER_SECOND).rem_euclid(ROWS.width) * scale;
    let low_tint = WHITE.mixed(TOP_TINT, dimness);
    for copy in 0..((screen.width - start) / width).ceil() as usize {
        let place = Rect { x: start + copy as f32 * width, width, ..screen };
        let tints = [TOP_TINT, TOP_TINT, low_tint, low_tint];
        canvas.rectangle(place, tints, Fill::Picture(panorama.clone(), ROWS));
    }
}
