//! The change of screen in which the old one runs down the window in ragged strips.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::math::Random;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{BLACK, WHITE};
use crate::ui::frame::Fill;
use crate::ui::rect::Rect;

const STRIPS: usize = 160;
const MAX_WAIT_MILLISECONDS: i32 = 280;
/// Between neighbouring strips.
const WAIT_STEP_MILLISECONDS: i32 = 30;
const FALL_SECONDS: f32 = 0.6;
/// Loading a level makes one long frame, which would swallow the melt.
const MAX_FRAME_SECONDS: f32 = 0.1;
const SHADOW_HEIGHT: f32 = 10.0;

pub struct Melt {
    id: u64,
    /// The seconds for which each strip holds on.
    waits: [f32; STRIPS],
    seconds: f32,
}

impl Melt {
    pub fn new() -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let mut random = Random::new(id);
        let mut wait = MAX_WAIT_MILLISECONDS / 2;
        let waits = std::array::from_fn(|_| {
            wait += random.between(-WAIT_STEP_MILLISECONDS, WAIT_STEP_MILLISECONDS);
            wait = wait.clamp(0, MAX_WAIT_MILLISECONDS);
            wait as f32 / 1000.0
        });
        Self { id, waits, seconds: 0.0 }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds.min(MAX_FRAME_SECONDS);
    }

    pub fn is_done(&self) -> bool {
        self.waits.iter().all(|wait| self.seconds >= wait + FALL_SECONDS)
    }

    /// Goes last, over the new screen.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.list.melt = Some(self.id);
        let screen = canvas.screen();
        let width = screen.width / STRIPS as f32;
        for (strip, wait) in self.waits.iter().enumerate() {
            let fallen = ((self.seconds - wait) / FALL_SECONDS).clamp(0.0, 1.0).powi(2);
            let home = Rect { x: strip as f32 * width, width, ..screen };
            let place = home.moved(0.0, fallen * (screen.height + SHADOW_HEIGHT));
            let shadow = Rect { y: place.y - SHADOW_HEIGHT, height: SHADOW_HEIGHT, ..place };
            canvas.shade(shadow, [BLACK.faded(0.0), BLACK.faded(0.6)]);
            canvas.rectangle(place, [WHITE; 4], Fill::OldScreen(home.scaled(canvas.unit())));
        }
    }
}
