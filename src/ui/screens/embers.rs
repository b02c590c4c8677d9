//! A red glow with sparks drifting up from it, behind the fire.

use crate::math::Random;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{BLOOD, Colour, GOLD};
use crate::ui::rect::Rect;

/// Square layout units to one spark.
const AREA_PER_SPARK: f32 = 3600.0;
const GLOW: Colour = Colour::hex(0x5c0e08);

/// Each spark's path follows from its number and the time, so nothing needs to be kept.
pub fn draw(canvas: &mut Canvas, seconds: f32) {
    let screen = canvas.screen();
    canvas.shade(screen, [GLOW.faded(0.0), GLOW.faded(0.75)]);
    let mut random = Random::new(0);
    let mut share = || random.below(1000) as f32 / 1000.0;
    for _ in 0..(screen.width * screen.height / AREA_PER_SPARK).min(400.0) as usize {
        let (home, nearness, head_start) = (share(), share(), share());
        let rise = (head_start + seconds * (14.0 + 36.0 * nearness) / screen.height).fract();
        let sway = (seconds * (0.6 + nearness) + head_start * 40.0).sin() * 14.0 * rise;
        let centre = [home * screen.width + sway, (1.0 - rise) * screen.height];
        let size = if nearness > 0.7 { 2.0 } else { 1.0 };
        canvas.fill(
            Rect::around(centre, size, size),
            GOLD[1].mixed(BLOOD[0], rise * 2.0).faded(1.0 - rise),
        );
    }
}
