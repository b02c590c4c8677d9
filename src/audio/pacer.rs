//! Decides how much to feed a device's queue, without believing all that the device says.
//!
//! A device drains the queue a period at a time, so the queue is kept at one period plus a reserve.

use std::time::{Duration, Instant};

use super::signal::{BLOCK, RATE};

/// Queued beyond what the device takes at a time, against the feeding thread being late: 11 ms.
/// A whole number of the device's buffers, since a part of one is played as a gap.
const RESERVE_FRAMES: usize = 512;
/// Where the thread is later than that, the reserve grows by such steps, up to this. It takes one
/// back after so long without a gap.
const RESERVE_STEP: usize = 256;
const MAX_RESERVE: usize = 2048;
const RESERVE_MEMORY: Duration = Duration::from_secs(30);
/// The mixer's last block, and the one that its limiter looks ahead.
const MIXER_FRAMES: usize = 2 * BLOCK;
/// No device plays this much faster than the clock, whatever its queue reports.
const MAX_SPEED: f64 = 1.125;
/// Wireless speakers may take a second or two to start.
const STUCK_AFTER: Duration = Duration::from_secs(3);

/// The most that a device is believed to take at a time: two thirds of a second.
const MAX_PERIOD_FRAMES: usize = 32_768;
/// The queue shrinks again once the device has not needed its length for this long.
const PERIOD_MEMORY: Duration = Duration::from_secs(2);

/// How well a device has been served.
#[derive(Clone, Copy, Debug, Default)]
pub struct Punctuality {
    /// The most that can have passed from asking for a sound until the device played it.
    pub worst_delay: Duration,
    /// How often its queue was found empty.
    pub gaps: u32,
}

pub struct Pacer {
    pub punctuality: Punctuality,
    /// In frames, and since when it has been that.
    reserve: (usize, Instant),
    /// What the device says that it takes at a time, in frames.
    stated_period: usize,
    /// What it has been seen to take at a time, and when. sdl2-compat states 512 and takes 4096.
    period: (usize, Instant),
    /// The largest since then, which takes its place when it is forgotten.
    runner_up: usize,
    /// Frames that the clock allows to be fed. It does not pile up during a stall.
    allowance: f64,
    last_fed: Instant,
    /// The latest size of the queue, and since when it has been that.
    reading: (usize, Instant),
}

impl Pacer {
    /// For a device that says that it takes `device_frames` at a time.
    pub fn new(device_frames: usize, now: Instant) -> Self {
        Self {
            punctuality: Punctuality::default(),
            reserve: (RESERVE_FRAMES, now),
            stated_period: device_frames,
            period: (device_frames, now),
            runner_up: 0,
            allowance: (device_frames + RESERVE_FRAMES) as f64,
            last_fed: now,
            reading: (0, now),
        }
    }

    /// The length that the queue is kept at, in frames.
    fn target(&self) -> usize {
        self.period.0 + self.reserve.0
    }

    pub fn frames_due(&mut self, queued: usize, now: Instant) -> usize {
        let by_the_clock = (now - self.last_fed).as_secs_f64() * f64::from(RATE);
        self.learn_period(queued, by_the_clock, now);
        self.learn_reserve(queued, now);
        self.note(queued, now);
        // A sound waits for the queue, for the device to come for it, and for the buffer before it.
        let delay = (MIXER_FRAMES + self.target() + 2 * self.period.0) as f64 / f64::from(RATE);
        self.punctuality.worst_delay =
            self.punctuality.worst_delay.max(Duration::from_secs_f64(delay));
        self.allowance =
            (self.allowance + by_the_clock * MAX_SPEED).min(2.0 * self.target() as f64);
        self.last_fed = now;
        let due = self.target().saturating_sub(queued).min(self.allowance as usize);
        self.allowance -= due as f64;
        due
    }

    fn learn_reserve(&mut self, queued: usize, now: Instant) {
        let has_run_dry = queued == 0 && self.reading.0 > 0;
        self.punctuality.gaps += u32::from(has_run_dry);
        // No reserve helps against a device that takes more than it said, or against a long stall.
        let lateness = (now - self.last_fed).as_secs_f64() * f64::from(RATE);
        if has_run_dry && (self.reserve.0 as f64..MAX_RESERVE as f64).contains(&lateness) {
            self.reserve = ((self.reserve.0 + RESERVE_STEP).min(MAX_RESERVE), now);
            self.allowance += RESERVE_STEP as f64;
        } else if now - self.reserve.1 > RESERVE_MEMORY {
            self.reserve = ((self.reserve.0 - RESERVE_STEP).max(RESERVE_FRAMES), now);
        }
    }

    fn learn_period(&mut self, queued: usize, by_the_clock: f64, now: Instant) {
        let drained = self.reading.0.saturating_sub(queued);
        // What the time since the last feeding explains is our lateness, not the device's way.
        if drained as f64 > self.stated_period as f64 + MAX_SPEED * by_the_clock {
            // If it emptied the queue, it may have wanted more.
            let period = if queued == 0 { 2 * drained } else { drained }.min(MAX_PERIOD_FRAMES);
            if period >= self.period.0 {
                self.allowance += 2.0 * (period - self.period.0) as f64;
                (self.period, self.runner_up) = ((period, now), 0);
            } else {
                self.runner_up = self.runner_up.max(period);
            }
        }
        if now - self.period.1 > PERIOD_MEMORY {
            self.period = (std::mem::take(&mut self.runner_up).max(self.stated_period), now);
        }
    }

    /// Given the queue's size after a feeding: false once neither feeding nor playing changes it.
    pub fn is_moving(&mut self, queued: usize, now: Instant) -> bool {
        self.note(queued, now);
        now - self.reading.1 < STUCK_AFTER
    }

    fn note(&mut self, queued: usize, now: Instant) {
        // After the whole process was suspended, the device has had no chance to move.
        if queued != self.reading.0 || now - self.last_fed > STUCK_AFTER / 2 {
            self.reading = (queued, now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEVICE_FRAMES: usize = 256;
    const WAKE: Duration = Duration::from_millis(4);

    #[test]
    fn an_hour_with_stalls_has_no_other_gap_and_never_more_than_30_ms_of_delay() {
        for device_speed in [0.98, 1.0, 1.07] {
            let mut now = Instant::now();
            let mut pacer = Pacer::new(DEVICE_FRAMES, now);
            let (mut queued, mut owed) = (0, 0.0);
            for wake in 0..900_000 {
                if wake % 100_000 == 0 {
                    (now, queued) = (now + Duration::from_secs(5), 0);
                }
                queued += pacer.frames_due(queued, now);
                assert!(pacer.is_moving(queued, now));
                let delay = (MIXER_FRAMES + queued + 2 * DEVICE_FRAMES) as f64 / f64::from(RATE);
                assert!(delay <= pacer.punctuality.worst_delay.as_secs_f64() + 1e-6);

                now += WAKE;
                owed += WAKE.as_secs_f64() * f64::from(RATE) * device_speed;
                if owed >= DEVICE_FRAMES as f64 {
                    owed -= DEVICE_FRAMES as f64;
                    queued = queued.checked_sub(DEVICE_FRAMES).expect("the queue ran dry");
                }
            }
            assert!(pacer.punctuality.worst_delay < Duration::from_millis(30));
        }
    }

    #[test]
    fn a_thread_that_is_often_late_gets_a_longer_queue_for_as_long_as_it_is() {
        let start = Instant::now();
        let (mut pacer, mut now) = (Pacer::new(DEVICE_FRAMES, start), start);
        let (mut queued, mut owed, mut last_gap) = (0, 0.0, Duration::ZERO);
        for wake in 0..40_000 {
            queued += pacer.frames_due(queued, now);
            assert!(pacer.is_moving(queued, now));
            let sleep = if wake < 5000 && wake % 100 == 0 { 6 * WAKE } else { WAKE };
            now += sleep;
            owed += sleep.as_secs_f64() * f64::from(RATE);
            while owed >= DEVICE_FRAMES as f64 {
                owed -= DEVICE_FRAMES as f64;
                if queued < DEVICE_FRAMES {
                    last_gap = now - start;
                }
                queued = queued.saturating_sub(DEVICE_FRAMES);
            }
        }
        assert!(
            (Duration::from_millis(1)..Duration::from_secs(2)).contains(&last_gap),
            "{last_gap:?}"
        );
        assert_eq!(pacer.target(), DEVICE_FRAMES + RESERVE_FRAMES);
    }

    #[test]
    fn a_device_that_takes_more_than_it_says_soon_gets_it_and_no_more() {
        for period in [1024, 2048, 4096, 16_384] {
            let start = Instant::now();
            let mut pacer = Pacer::new(DEVICE_FRAMES, start);
            let (mut queued, mut owed) = (0, 0.0);
            for wake in 0..5000 {
                let now = start + WAKE * wake;
                queued += pacer.frames_due(queued, now);
                assert!(pacer.is_moving(queued, now));
                assert!(now - start < 3 * PERIOD_MEMORY || queued <= period + RESERVE_FRAMES);
                owed += WAKE.as_secs_f64() * f64::from(RATE);
                if owed >= period as f64 {
                    owed -= period as f64;
                    assert!(
                        queued >= period || now - start < PERIOD_MEMORY,
                        "{period} at wake {wake}"
                    );
                    queued = queued.saturating_sub(period);
                }
            }
        }
    }

    #[test]
    fn a_stuck_queue_is_fed_no_faster_than_the_clock_and_then_given_up() {
        for stuck_at in [0, 700, usize::MAX] {
            let start = Instant::now();
            let mut pacer = Pacer::new(DEVICE_FRAMES, start);
            let (mut now, mut fed) = (start, 0);
            while pacer.is_moving(stuck_at, now) {
                fed += pacer.frames_due(stuck_at, now);
                now += WAKE;
                assert!(now - start < 2 * STUCK_AFTER);
            }
            assert!(fed as f64 <= 1.2 * STUCK_AFTER.as_secs_f64() * f64::from(RATE));
        }
    }
}
