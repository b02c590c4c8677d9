//! When a client makes its ticks: far enough ahead of the host that its commands come in time.

use std::time::{Duration, Instant};

use crate::math::{TICKS_PER_SECOND, Ticks};

/// Beyond the round trip, in ticks: for a lost datagram, and for frames that do not fall together.
const MARGIN: f64 = 3.0;
/// The host's clock is judged by its quickest packets. That belief sinks by so many ticks a second,
/// so that a host which has stalled is followed.
const SINKING: f64 = 4.0;
/// An error is mended over about so many ticks, by running at most this much faster or slower.
const EASING: (f64, f64) = (60.0, 0.08);
/// A greater error, in ticks, is mended at once.
const MAX_ERROR: f64 = 12.0;

/// Times are in ticks, with fractions.
pub struct Pacing {
    last: Instant,
    /// The newest tick that can have been heard of by now.
    host: f64,
    own: f64,
}

impl Pacing {
    pub fn new(now: Instant, tick: Ticks) -> Self {
        Self { last: now, host: tick.into(), own: tick.into() }
    }

    pub fn hear_of(&mut self, tick: Ticks) {
        self.host = self.host.max(tick.into());
    }

    /// `round_trip` is the usual one and the shortest.
    pub fn advance(&mut self, now: Instant, round_trip: [Duration; 2]) {
        let seconds = (now - std::mem::replace(&mut self.last, now)).as_secs_f64();
        let passed = seconds * f64::from(TICKS_PER_SECOND);
        self.host += passed - seconds * SINKING;
        let error = self.host + Self::lead(round_trip) - (self.own + passed);
        self.own += passed
            + match error.abs() > MAX_ERROR {
                true => error,
                false => passed * (error / EASING.0).clamp(-EASING.1, EASING.1),
            };
    }

    /// How far ahead of the confirmed world it runs.
    pub fn lead([usual, shortest]: [Duration; 2]) -> f64 {
        (usual + usual.saturating_sub(shortest)).as_secs_f64() * f64::from(TICKS_PER_SECOND)
            + MARGIN
    }

    /// The tick that commands should have been made for by now.
    pub fn tick(&self) -> Ticks {
        self.own as Ticks
    }

    pub fn fraction(&self) -> f32 {
        self.own.fract() as f32
    }
}
