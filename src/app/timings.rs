//! Measures the frame rate and where the time goes, for the overlay.

use std::time::Duration;

use crate::ui::{Canvas, overlay};

/// Figures are means over this long, so that they stand still long enough to be read.
const PERIOD: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub enum FramePhase {
    Simulation,
    Raycast,
    Interface,
    Painting,
}

/// The labels of the phases, in their order.
const LABELS: [&str; 4] =
    ["timing.simulation", "timing.raycast", "timing.interface", "timing.painting"];

#[derive(Default)]
pub struct Timings {
    pub shown: bool,
    gathering: Period,
    complete: Period,
}

#[derive(Default)]
struct Period {
    length: Duration,
    frames: u32,
    phases: [Duration; LABELS.len()],
}

impl Timings {
    pub fn add(&mut self, phase: FramePhase, time: Duration) {
        self.gathering.phases[phase as usize] += time;
    }

    pub fn count_frame(&mut self, elapsed: Duration) {
        self.gathering.length += elapsed;
        self.gathering.frames += 1;
        if self.gathering.length >= PERIOD {
            self.complete = std::mem::take(&mut self.gathering);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Period { length, frames, phases } = self.complete;
        if self.shown && frames > 0 {
            let milliseconds = phases.map(|time| (time / frames).as_secs_f32() * 1000.0);
            let labels = LABELS.map(|label| canvas.texts().get(label));
            let phases: Vec<_> = labels.into_iter().zip(milliseconds).collect();
            overlay::timing(canvas, frames as f32 / length.as_secs_f32(), &phases);
        }
    }
}
