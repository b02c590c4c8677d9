//! Turns the time that frames take into whole ticks of the simulation.

use std::time::Duration;

use crate::math::TICKS_PER_SECOND;

/// The most real time that one frame counts for. What a stall takes beyond it is dropped, so the
/// game goes on from where the player last saw it.
pub const MAX_FRAME: Duration = Duration::from_millis(125);

/// One tick in the clock's unit: nanoseconds, times ticks per second, times percent of speed.
/// Counting in whole numbers, the same time gives the same ticks however frames divide it.
const TICK: u64 = 1_000_000_000 * 100;

/// The part of a tick that has passed and has yet to be simulated.
#[derive(Clone, Copy, Debug, Default)]
pub struct TickClock {
    owed: u64,
}

impl TickClock {
    /// Lets time pass at `speed` percent, and says how many ticks have fallen due.
    pub fn advance(&mut self, elapsed: Duration, speed: u32) -> u32 {
        let nanoseconds = elapsed.min(MAX_FRAME).as_nanos() as u64;
        self.owed += nanoseconds * u64::from(TICKS_PER_SECOND) * u64::from(speed);
        let due = self.owed / TICK;
        self.owed %= TICK;
        due as u32
    }

    /// How far the present lies between the last tick and the next, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.owed as f64 / TICK as f64) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_in_ten_seconds(frames_per_second: u32, speed: u32) -> u32 {
        let mut clock = TickClock::default();
        let time_of = |frame: u32| Duration::from_secs(frame.into()) / frames_per_second;
        (0..frames_per_second * 10)
            .map(|frame| clock.advance(time_of(frame + 1) - time_of(frame), speed))
            .sum()
    }

    #[test]
    fn the_frame_rate_does_not_change_the_number_of_ticks() {
        for frames_per_second in [9, 30, 59, 60, 144, 997] {
            assert_eq!(ticks_in_ten_seconds(frames_per_second, 100), 600);
        }
    }

    #[test]
    fn speed_scales_the_number_of_ticks() {
        assert_eq!(ticks_in_ten_seconds(144, 50), 300);
        assert_eq!(ticks_in_ten_seconds(144, 400), 2400);
    }

    #[test]
    fn a_stall_causes_no_burst_then_or_later() {
        let mut clock = TickClock::default();
        assert!(clock.advance(Duration::from_secs(5), 100) <= 8);
        assert!(clock.advance(Duration::from_millis(16), 100) <= 1);
    }
}
