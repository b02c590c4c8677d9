//! Streaks of light in the air, drawn as strings of glowing beads.

use super::billboard::{Anchor, Billboard};
use super::queue::RenderQueue;
use super::sprite_bank::SpriteBank;
use crate::render::colour::Rgb;
use crate::render::vector::{Vec3, mix};
use crate::sim::Event;

const MAX_BEAMS: usize = 24;
/// In ticks.
const LIFE: f32 = 32.0;
/// Of the first bead from the start, so that a player's own shot does not fill the view.
const START: f32 = 0.5;
/// Beads lie this many cells apart, and further where they are far from the eye.
const SPACING: (f32, f32) = (0.03, 0.014);
/// A beam that comes at the eye is seen end on, where its beads would add up to a white blot. So
/// they lie up to this many times further apart, and fade within so many cells.
const INCOMING: (f32, f32) = (10.0, 4.0);

struct Beam {
    ends: [Vec3; 2],
    colour: Rgb,
    age: f32,
}

pub struct Beams(Vec<Beam>);

impl Default for Beams {
    fn default() -> Self {
        Self(Vec::with_capacity(MAX_BEAMS))
    }
}

impl Beams {
    pub fn tick(&mut self, events: &[Event]) {
        self.0.retain_mut(|beam| {
            beam.age += 1.0;
            beam.age < LIFE
        });
        for event in events {
            if let Event::Beam { ends, colour } = *event
                && self.0.len() < MAX_BEAMS
            {
                self.0.push(Beam {
                    ends: ends.map(Vec3::from),
                    colour: Rgb::shown(colour),
                    age: 0.0,
                });
            }
        }
    }

    pub fn add_all(&self, queue: &mut RenderQueue, bank: &SpriteBank, between_ticks: f32) {
        for &Beam { ends: [start, end], colour, age } in &self.0 {
            let (left, length) = (1.0 - (age + between_ticks) / LIFE, (end - start).length());
            let (eye, mut along) = (queue.camera.eye, START);
            let is_incoming = (end - start).dot(eye - start) > length * START;
            while along < length {
                let at = mix(start, end, along / length);
                let spacing = SPACING.0 + SPACING.1 * (at - eye).length();
                // It frays as it fades.
                let fray = 0.05 * (1.0 - left) * (9.0 * along).sin();
                queue.add(Billboard {
                    scale: 0.3 + 14.0 * spacing,
                    shine: Some(mix(colour, Rgb::WHITE, 0.5 * left * left) * (1.3 * left * left)),
                    solidity: 0.0,
                    fades_within: if is_incoming { INCOMING.1 } else { 0.0 },
                    ..Billboard::new(bank.ember.sprite(0.0, 0.0), at.raised(fray), Anchor::Centred)
                });
                let cosine = (end - start).dot(at - eye) / (length * (at - eye).length().max(0.01));
                let sine = (1.0 - cosine * cosine).max(INCOMING.0.powi(-2)).sqrt();
                along += if is_incoming { spacing / sine } else { spacing };
            }
        }
    }
}
