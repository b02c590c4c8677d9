//! Colour over the view: pain from the side that it came from, pickups, teleports and powers.

use std::f32::consts::FRAC_PI_2;

use super::Viewer;
use super::gauges::power_shade;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::rules::Power;
use crate::sim::Player;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{BLOOD, Colour, SOOT};
use crate::ui::rect::{Point, Rect, towards};

pub const PICKUP: Colour = Colour::hex(0xffd870).faded(0.3);
pub const TELEPORT: Colour = Colour::hex(0xc8ffe0).faded(0.9);
const PAIN: Colour = Colour::hex(0xa00402);
const FLASH_SECONDS: f32 = 0.35;
const HIT_SECONDS: f32 = 1.1;
const MAX_HITS: usize = 6;
/// The damage that gives the strongest tint.
const MAX_HIT: f32 = 35.0;
/// A power's tint pulses when it has this long left.
const WARNING_TICKS: Ticks = 4 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Tints {
    hits: Vec<Hit>,
    /// With the share of it that is left.
    flash: Option<(Colour, f32)>,
}

struct Hit {
    /// A place in the level, so that the mark stays on the attacker while the player turns.
    from: Option<Point>,
    force: f32,
    /// From 1 down to 0.
    freshness: f32,
}

impl Tints {
    pub fn hurt(&mut self, amount: i32, from: Option<Point>) {
        if self.hits.len() == MAX_HITS {
            self.hits.remove(0);
        }
        let force = (0.4 + 0.6 * amount as f32 / MAX_HIT).min(1.0);
        self.hits.push(Hit { from, force, freshness: 1.0 });
    }

    pub fn flash(&mut self, colour: Colour) {
        self.flash = Some((colour, 1.0));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.hits.retain_mut(|hit| {
            hit.freshness -= seconds / HIT_SECONDS;
            hit.freshness > 0.0
        });
        self.flash.take_if(|(_, left)| {
            *left -= seconds / FLASH_SECONDS;
            *left <= 0.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, player: &Player, viewer: &Viewer) {
        let (view, flashes) = (canvas.view(), canvas.options().flashes);
        if flashes > 0.0 {
            self.draw_tints(canvas, player, viewer, flashes);
        }
        // The marks are no flash, so they stay for players who turn flashes off.
        for hit in &self.hits {
            if let Some(angle) = hit.screen_angle(viewer) {
                draw_mark(canvas, view, angle, (hit.freshness * 2.0).min(1.0));
            }
        }
    }

    fn draw_tints(&self, canvas: &mut Canvas, player: &Player, viewer: &Viewer, flashes: f32) {
        let view = canvas.view();
        for power in Power::ALL {
            let left = player.power_left(power);
            let pulse = if left < WARNING_TICKS { (left as f32 / 12.0).sin().abs() } else { 1.0 };
            if left > 0 {
                canvas.vignette(view, |_| power_shade(power)[1].faded(0.25 * pulse * flashes));
            }
        }
        if let Some((colour, left)) = self.flash {
            canvas.fill(view, colour.faded(0.35 * left * flashes));
            canvas.vignette(view, |_| colour.faded(left * flashes));
        }
        if self.hits.is_empty() {
            return;
        }
        let strength = |hit: &Hit| hit.force * hit.freshness.powi(2);
        let overall = self.hits.iter().map(strength).sum::<f32>().min(1.0);
        canvas.fill(view, PAIN.faded(0.2 * overall * flashes));
        canvas.vignette(view, |angle| {
            let facing = |hit: &Hit| {
                hit.screen_angle(viewer)
                    .map_or(0.7, |from| 0.2 + 1.3 * (angle - from).cos().max(0.0).powi(2))
            };
            let pain: f32 = self.hits.iter().map(|hit| strength(hit) * facing(hit)).sum();
            PAIN.faded(0.75 * pain.min(1.0) * flashes)
        });
    }
}

impl Hit {
    /// Clockwise from the right of the screen; what is ahead is up.
    fn screen_angle(&self, viewer: &Viewer) -> Option<f32> {
        let [x, y] = self.from?;
        Some((y - viewer.position[1]).atan2(x - viewer.position[0]) - viewer.angle - FRAC_PI_2)
    }
}

/// A curved blade on a circle round the crosshair, with a point towards the attacker.
fn draw_mark(canvas: &mut Canvas, view: Rect, angle: f32, opacity: f32) {
    const HALF_ARC: f32 = 0.42;
    const PIECES: i32 = 6;
    let (centre, radius) = (view.centre(), view.width.min(view.height) * 0.24);
    for (rim, colour) in [(1.0, SOOT.faded(0.5 * opacity)), (0.0, BLOOD[0].faded(0.9 * opacity))] {
        let edge = |piece: i32| {
            let along = piece as f32 / PIECES as f32;
            let thickness = 4.0 * (1.0 - along * along) + if piece == 0 { 8.0 } else { 0.0 };
            [radius - rim, radius + thickness + rim]
                .map(|far| towards(centre, angle + along * HALF_ARC, far))
        };
        for piece in -PIECES..PIECES {
            let ([inner, outer], [next_inner, next_outer]) = (edge(piece), edge(piece + 1));
            canvas.quad([inner, next_inner, outer, next_outer], [colour; 4]);
        }
    }
}
