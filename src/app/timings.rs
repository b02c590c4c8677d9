//! Measures the frame rate and where the time goes, for the overlay and the benchmark.

use std::ops::{Index, IndexMut};
use std::time::Duration;

use crate::ui::{Canvas, overlay};

/// Figures are means over this long, so that they stand still long enough to be read.
const PERIOD: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub enum Timed {
    Tick,
    Raycast,
    /// Listing what lies over the view, and handing that to OpenGL.
    Hud,
    Upload,
    /// With any wait for the graphics card or the display.
    Swap,
    /// From the middle of the wait between two readings of the input, to the end of the swap.
    InputToSwap,
}

impl Timed {
    pub const ALL: [Self; 6] =
        [Self::Tick, Self::Raycast, Self::Hud, Self::Upload, Self::Swap, Self::InputToSwap];

    pub fn name(self) -> &'static str {
        ["tick", "raycast", "hud", "upload", "swap", "input_to_swap"][self as usize]
    }
}

#[derive(Clone, Copy, Default)]
pub struct FrameTimes([Duration; Timed::ALL.len()]);

impl FrameTimes {
    pub fn add(&mut self, other: Self) {
        Timed::ALL.into_iter().for_each(|timed| self[timed] += other[timed]);
    }
}

impl Index<Timed> for FrameTimes {
    type Output = Duration;

    fn index(&self, timed: Timed) -> &Duration {
        &self.0[timed as usize]
    }
}

impl IndexMut<Timed> for FrameTimes {
    fn index_mut(&mut self, timed: Timed) -> &mut Duration {
        &mut self.0[timed as usize]
    }
}

#[derive(Default)]
pub struct Timings {
    pub shown: bool,
    /// Of the frame that is being made.
    pub frame: FrameTimes,
    gathering: Period,
    complete: Period,
}

#[derive(Default)]
struct Period {
    length: Duration,
    frames: u32,
    times: FrameTimes,
}

impl Timings {
    /// `interval` is the time since the frame before.
    pub fn end_frame(&mut self, interval: Duration) -> FrameTimes {
        let times = std::mem::take(&mut self.frame);
        self.gathering.times.add(times);
        self.gathering.length += interval;
        self.gathering.frames += 1;
        if self.gathering.length >= PERIOD {
            self.complete = std::mem::take(&mut self.gathering);
        }
        times
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (Period { length, frames, times }, texts) = (&self.complete, canvas.texts());
        if self.shown && *frames > 0 {
            let rows = Timed::ALL.map(|timed| {
                (
                    texts.named(&format!("timing.{}", timed.name())),
                    (times[timed] / *frames).as_secs_f32() * 1000.0,
                )
            });
            overlay::timing(canvas, *frames as f32 / length.as_secs_f32(), &rows);
        }
    }
}
