//! The latest important sounds as text keys with a direction, for playing without hearing.

use super::listener::Listener;
use crate::math::TICKS_PER_SECOND;
use crate::sim::Source;

const MAX_SHOWN: usize = 4;
const SHOWN_SECONDS: f32 = 2.5;
/// Two sounds of one kind share a caption if they come from within about 45 degrees.
const SAME_DIRECTION_COSINE: f32 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    /// Of the text table, such as `caption.door`.
    pub key: String,
    /// Radians clockwise from straight ahead, from -π to π. None for a sound at the player.
    pub bearing: Option<f32>,
    /// In seconds.
    pub age: f32,
    source: Source,
    priority: u8,
}

/// Oldest first.
#[derive(Default)]
pub struct Captions(pub Vec<Caption>);

impl Captions {
    /// Ages them by a tick, and turns them as their sources and the player move.
    pub fn follow(&mut self, listener: &Listener) {
        self.0.retain_mut(|caption| {
            caption.bearing = listener.bearing(listener.position(caption.source));
            caption.age += 1.0 / TICKS_PER_SECOND as f32;
            caption.age < SHOWN_SECONDS
        });
    }

    pub fn add(&mut self, key: &str, priority: u8, source: Source, listener: &Listener) {
        let bearing = listener.bearing(listener.position(source));
        let is_same_way = |other: Option<f32>| match (bearing, other) {
            (Some(bearing), Some(other)) => (bearing - other).cos() > SAME_DIRECTION_COSINE,
            _ => bearing == other,
        };
        self.0.retain(|caption| caption.key != key || !is_same_way(caption.bearing));
        self.0.push(Caption { key: key.to_owned(), bearing, age: 0.0, source, priority });
        if self.0.len() > MAX_SHOWN
            && let Some(least) = (0..self.0.len()).min_by_key(|&index| self.0[index].priority)
        {
            self.0.remove(least);
        }
    }
}
