//! Holds the frame rate where vsync is off, refused or ignored.

use std::time::{Duration, Instant};

/// Taken for a display that does not tell its rate.
const USUAL_REFRESH_RATE: u32 = 60;

/// With vsync the limit lies this much above the display's rate, so that the two never compete
/// and the limiter acts only if vsync does not.
const VSYNC_HEADROOM: f64 = 1.1;

/// The least time that a frame is to take.
pub fn frame_time(cap: Option<u32>, refresh_rate: Option<u32>, vsync: bool) -> Duration {
    let rate = match (cap, refresh_rate) {
        (Some(cap), _) => f64::from(cap),
        (None, Some(rate)) if vsync => f64::from(rate) * VSYNC_HEADROOM,
        (None, rate) => f64::from(rate.unwrap_or(USUAL_REFRESH_RATE)),
    };
    Duration::from_secs_f64(1.0 / rate)
}

pub struct FrameLimiter {
    /// When the present frame was due to begin.
    due: Instant,
}

impl FrameLimiter {
    pub fn new(now: Instant) -> FrameLimiter {
        FrameLimiter { due: now }
    }

    /// How long to sleep before the next frame. Oversleeping shortens the next sleep, so the rate
    /// holds on average; time lost to a slow frame is not made up.
    pub fn rest(&mut self, now: Instant, frame_time: Duration) -> Duration {
        self.due = (self.due + frame_time).max(now);
        self.due - now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MILLISECOND: Duration = Duration::from_millis(1);

    #[test]
    fn the_rate_holds_although_every_sleep_runs_over() {
        let start = Instant::now();
        let (mut limiter, mut now) = (FrameLimiter::new(start), start);
        for _ in 0..100 {
            now += 3 * MILLISECOND;
            now += limiter.rest(now, frame_time(Some(100), Some(60), false)) + MILLISECOND;
        }
        assert_eq!((now - start).as_millis(), 1001);
    }

    #[test]
    fn frames_do_not_race_after_a_stall() {
        let start = Instant::now();
        let mut limiter = FrameLimiter::new(start);
        let after = start + Duration::from_secs(5);
        assert_eq!(limiter.rest(after, 10 * MILLISECOND), Duration::ZERO);
        assert_eq!(limiter.rest(after, 10 * MILLISECOND), 10 * MILLISECOND);
    }

    #[test]
    fn vsync_keeps_the_lead_but_is_not_relied_on() {
        let time = frame_time(None, Some(100), true);
        assert!(8 * MILLISECOND < time && time < 10 * MILLISECOND);
        assert_eq!(frame_time(None, None, true), frame_time(Some(60), None, false));
    }
}
