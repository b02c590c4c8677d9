//! The size of the 3D picture: as the settings say, or as large as the display's rate allows.

use std::time::Duration;

use super::settings::{AUTOMATIC, NATIVE};
use crate::ui::Rect;

const MAX_NATIVE_LINES: f32 = 1080.0;
/// A machine that is too slow even for this gains more from seeing than from speed.
const MIN_AUTOMATIC_LINES: f32 = 360.0;

/// Frames are judged so many at a time, without the longest few: a hitch is no cause to go lower.
const JUDGED: usize = 16;
const FORGIVEN: usize = 2;
/// Frames that take this much longer than the display's do not hold its rate.
const LATE: f32 = 1.06;
/// What one judgement can multiply the sides by.
const STEEPEST_FALL: f32 = 0.88;
const GENTLEST_FALL: f32 = 0.97;
const RISE: f32 = 1.02;
/// Shares of a display's frame. If our work takes less than the first, something else makes frames
/// late, and a smaller picture would not help. It is not raised to more than the second.
const MIN_LOAD: f32 = 0.4;
const MAX_LOAD: f32 = 0.9;
/// After late frames only this share of their load is aimed at, and then more with each judgement.
const CAUTION: f32 = 0.9;
const RECOVERY: f32 = 0.002;

pub struct Resolution {
    /// Of the window's sides, for [`AUTOMATIC`].
    scale: f32,
    /// The highest load that is believed to hold the rate.
    safe_load: f32,
    /// Each frame's length and work, as shares of the display's.
    frames: Vec<[f32; 2]>,
}

impl Default for Resolution {
    fn default() -> Self {
        Self { scale: 1.0, safe_load: MAX_LOAD, frames: Vec::with_capacity(JUDGED) }
    }
}

impl Resolution {
    /// The picture has the area's shape, and never more pixels than the area. `setting` counts the
    /// lines of a view that is `whole_height` pixels high.
    pub fn picture_size(&mut self, area: Rect, whole_height: f32, setting: u32) -> [usize; 2] {
        let scale = match setting {
            AUTOMATIC => self.scale.max(MIN_AUTOMATIC_LINES / whole_height),
            NATIVE => MAX_NATIVE_LINES / whole_height,
            lines => lines as f32 / whole_height,
        };
        self.scale = if setting == AUTOMATIC { scale.min(1.0) } else { 1.0 };
        [area.width, area.height].map(|length| (length * scale.min(1.0)).round().max(1.0) as usize)
    }

    /// Takes note of a frame with a new picture. `work` is what it cost outside the graphics driver,
    /// which may wait for the display in any call.
    pub fn note(&mut self, interval: Duration, work: Duration, display_interval: Duration) {
        self.frames.push([interval, work].map(|time| time.div_duration_f32(display_interval)));
        if self.frames.len() < JUDGED {
            return;
        }
        self.frames.sort_by(|one, other| one[0].total_cmp(&other[0]));
        let usual = &self.frames[..JUDGED - FORGIVEN];
        let [length, load] = mean(usual.iter());
        let [_, late_load] = mean(usual.iter().filter(|[length, _]| *length > LATE));
        self.frames.clear();
        if length > LATE && late_load > MIN_LOAD {
            self.safe_load = self.safe_load.min(load * CAUTION).max(MIN_LOAD);
            self.scale *= (self.safe_load / load).sqrt().clamp(STEEPEST_FALL, GENTLEST_FALL);
        } else {
            self.safe_load = (self.safe_load + RECOVERY).min(MAX_LOAD);
            if load * RISE * RISE < self.safe_load {
                self.scale = (self.scale * RISE).min(1.0);
            }
        }
    }
}

fn mean<'a>(frames: impl Iterator<Item = &'a [f32; 2]> + Clone) -> [f32; 2] {
    let count = frames.clone().count().max(1) as f32;
    [0, 1].map(|at| frames.clone().map(|frame| frame[at]).sum::<f32>() / count)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DISPLAY: Duration = Duration::from_micros(16_667);

    /// A 4K window with vsync. Costs are in milliseconds, the first for the whole window. Gives the
    /// lines of each frame, and whether it was late.
    fn play(
        resolution: &mut Resolution,
        seconds: usize,
        whole: f32,
        elsewhere: f32,
    ) -> Vec<(usize, bool)> {
        let frame = |_| {
            let [_, lines] =
                resolution.picture_size(Rect::new(0.0, 0.0, 3840.0, 2160.0), 2160.0, AUTOMATIC);
            let work = Duration::from_secs_f32(whole * (lines as f32 / 2160.0).powi(2) / 1000.0);
            let periods = (work + Duration::from_secs_f32(elsewhere / 1000.0))
                .div_duration_f32(DISPLAY)
                .ceil();
            resolution.note(DISPLAY.mul_f32(periods), work, DISPLAY);
            (lines, periods > 1.0)
        };
        (0..60 * seconds).map(frame).collect()
    }

    #[test]
    fn the_picture_stays_whole_while_the_rate_holds_or_something_else_is_slow() {
        let mut resolution = Resolution::default();
        for (whole, elsewhere) in [(16.0, 0.5), (3.0, 40.0)] {
            resolution.note(20 * DISPLAY, 20 * DISPLAY, DISPLAY);
            assert!(
                play(&mut resolution, 5, whole, elsewhere).iter().all(|&(lines, _)| lines == 2160)
            );
        }
    }

    #[test]
    fn it_sinks_smoothly_until_the_rate_holds_and_comes_back_when_it_can() {
        for (whole, elsewhere) in [(18.0, 1.0), (40.0, 1.0), (25.0, 6.0)] {
            let mut resolution = Resolution::default();
            let heavy = play(&mut resolution, 60, whole, elsewhere);
            let late = heavy[300..].iter().filter(|(_, is_late)| *is_late).count();
            assert!(late < heavy.len() / 25, "{late} late at {whole}");
            let most = 2160.0 * ((16.667 - elsewhere) / whole).sqrt();
            assert!(heavy.iter().all(|&(lines, _)| lines as f32 > 0.85 * most), "at {whole}");
            assert!(heavy.windows(2).all(|two| two[0].0.abs_diff(two[1].0) <= two[0].0 / 8));
            assert_eq!(play(&mut resolution, 10, 6.0, elsewhere).last(), Some(&(2160, false)));
        }
    }

    #[test]
    fn it_has_a_floor_and_leaves_other_settings_alone() {
        let (mut resolution, area) = (Resolution::default(), Rect::new(0.0, 0.0, 3840.0, 2160.0));
        assert_eq!(play(&mut resolution, 20, 2000.0, 0.0).last(), Some(&(360, true)));
        assert_eq!(resolution.picture_size(area, 2160.0, NATIVE), [1920, 1080]);
        assert_eq!(resolution.picture_size(area, 2160.0, 1440), [2560, 1440]);
    }
}
