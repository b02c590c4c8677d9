//! A series of timings.

use std::time::{Duration, Instant};

/// In milliseconds.
#[derive(Default)]
pub struct Times(Vec<f64>);

impl Times {
    pub fn measure<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed().as_secs_f64() * 1000.0);
        result
    }

    pub fn mean(&self) -> f64 {
        rounded(self.0.iter().sum::<f64>() / self.0.len() as f64)
    }

    pub fn percentile(&mut self, percent: usize) -> f64 {
        self.0.sort_by(f64::total_cmp);
        rounded(self.0[(self.0.len() * percent).div_ceil(100) - 1])
    }
}

impl<'a> FromIterator<&'a Duration> for Times {
    fn from_iter<I: IntoIterator<Item = &'a Duration>>(times: I) -> Self {
        Self(times.into_iter().map(|time| time.as_secs_f64() * 1000.0).collect())
    }
}

pub fn milliseconds(time: Duration) -> f64 {
    rounded(time.as_secs_f64() * 1000.0)
}

pub fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}
