//! Particles: how each kind moves, and how it is shown.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::billboard::{Anchor, Billboard};
use super::queue::RenderQueue;
use crate::art::Animation;
use crate::math::Random;
use crate::render::colour::Rgb;
use crate::render::geometry::Geometry;
use crate::render::sector::Sector;
use crate::render::vector::{Vec3, mix};

/// The colour of a sector's floor, if that is a liquid.
pub type Liquids<'a> = &'a dyn Fn(&Sector) -> Option<Rgb>;

/// When there are this many, new ones are dropped.
const MAX_PARTICLES: usize = 1024;
/// In cells a tick, each tick.
const GRAVITY: f32 = 0.0022;

#[derive(Clone, Copy, PartialEq)]
pub enum ParticleKind {
    /// Slows down, and fades as it grows.
    Cloud,
    /// Stays as it is, and plays its frames once.
    Picture,
    /// The same, but not bleached by the light that it gives.
    Fire,
    /// Falls, bounces and burns out.
    Ember(Rgb),
    /// Falls, and is gone when it lands.
    Drop(Rgb),
    /// Lies on a liquid, and fades as it spreads.
    Ring(Rgb),
    /// Falls, tumbles, bounces and lies.
    Casing,
}

/// A particle as it is born.
#[derive(Clone, Copy)]
pub struct Emission<'a> {
    pub animation: &'a Arc<Animation>,
    pub kind: ParticleKind,
    pub scale: f32,
    /// In ticks.
    pub life: f32,
}

/// Times are in ticks.
struct Particle {
    animation: Arc<Animation>,
    kind: ParticleKind,
    at: Vec3,
    previous: Vec3,
    velocity: Vec3,
    scale: f32,
    age: f32,
    life: f32,
    has_landed: bool,
}

pub struct Particles {
    list: Vec<Particle>,
    random: Random,
}

impl Default for Particles {
    fn default() -> Self {
        Self { list: Vec::with_capacity(MAX_PARTICLES), random: Random::new(0) }
    }
}

impl Particles {
    pub fn tick(&mut self, geometry: &Geometry, liquids: Liquids) {
        self.list.retain_mut(|particle| particle.tick(geometry, liquids));
    }

    pub fn emit(&mut self, emission: Emission, at: Vec3, velocity: Vec3) {
        let Emission { animation, kind, scale, life } = emission;
        if self.list.len() < MAX_PARTICLES {
            let (animation, previous) = (Arc::clone(animation), at);
            let (age, has_landed) = (0.0, false);
            self.list.push(Particle {
                animation,
                kind,
                at,
                previous,
                velocity,
                scale,
                age,
                life,
                has_landed,
            });
        }
    }

    /// Throws some in all directions at up to `speed`, on top of `drift`. The larger last longer.
    pub fn spray(&mut self, emission: Emission, at: Vec3, drift: Vec3, speed: f32, count: usize) {
        for _ in 0..count {
            let (velocity, size) =
                (drift + self.random_velocity(speed), mix(0.55, 1.45, self.chance()));
            let (scale, life) = (emission.scale * size, emission.life * size);
            self.emit(Emission { scale, life, ..emission }, at, velocity);
        }
    }

    /// Any direction, at up to `speed`.
    pub fn random_velocity(&mut self, speed: f32) -> Vec3 {
        let up = 2.0 * self.chance() - 1.0;
        (Vec3::heading(TAU * self.chance()) * (1.0 - up * up).sqrt()).raised(up)
            * (speed * (0.4 + 0.6 * self.chance()))
    }

    /// From 0 to 1.
    fn chance(&mut self) -> f32 {
        self.random.below(1024) as f32 / 1024.0
    }

    pub fn add_all(&self, queue: &mut RenderQueue, between_ticks: f32) {
        self.list.iter().for_each(|particle| queue.add(particle.billboard(between_ticks)));
    }
}

impl Particle {
    /// Tells whether it lives on.
    fn tick(&mut self, geometry: &Geometry, liquids: Liquids) -> bool {
        use ParticleKind::*;
        self.age += 1.0;
        self.previous = self.at;
        let sector = geometry.sector_under(self.at);
        let here = sector.shape_at(self.at);
        match self.kind {
            _ if self.has_landed => self.velocity = Vec3::UP * (here.floor - self.at.z),
            Picture | Fire | Ring(_) => {}
            Cloud => self.velocity = (self.velocity * 0.95).raised(0.0002),
            Ember(_) | Drop(_) | Casing => self.velocity.z -= GRAVITY,
        }
        let next = self.at + self.velocity;
        let ahead = geometry.sector_under(next);
        let there = ahead.shape_at(next);
        if next.z < here.floor && !self.has_landed {
            self.at.z = here.floor;
            self.velocity = Vec3 { z: self.velocity.z * -0.4, ..self.velocity * 0.6 };
            self.has_landed = self.velocity.z < 3.0 * GRAVITY;
            let sinks = matches!(self.kind, Ember(_) | Casing) && liquids(sector).is_some();
            if sinks || matches!(self.kind, Drop(_)) {
                return false;
            }
        } else if next.z > here.ceiling && !ahead.open_to_sky {
            self.velocity.z = 0.0;
        } else if !std::ptr::eq(ahead, sector)
            && (ahead.shape.openness < 0.5
                || next.z < there.floor
                || (next.z > there.ceiling && !ahead.open_to_sky))
        {
            self.velocity = Vec3 { z: self.velocity.z, ..self.velocity * -0.3 };
        } else {
            self.at = next;
        }
        self.age < self.life
    }

    fn billboard(&self, between_ticks: f32) -> Billboard {
        let progress = (self.age + between_ticks) / self.life;
        let frame = match self.kind {
            ParticleKind::Casing if self.has_landed => 0.25,
            ParticleKind::Casing => (self.age / 16.0).fract(),
            _ => progress,
        };
        let at = mix(self.previous, self.at, between_ticks);
        let plain = Billboard {
            scale: self.scale,
            ..Billboard::new(self.animation.sprite(frame, 0.0), at, Anchor::Centred)
        };
        let last_moments = (5.0 * (1.0 - progress)).min(1.0);
        match self.kind {
            ParticleKind::Picture => Billboard { fades_within: 0.7, ..plain },
            ParticleKind::Fire => plain.on_fire(),
            ParticleKind::Cloud => Billboard {
                scale: self.scale * (0.8 + 0.9 * progress),
                opacity: 0.7 * (1.0 - progress * progress),
                fades_within: 2.0,
                anchor: Anchor::Backdrop,
                ..plain
            },
            ParticleKind::Ember(colour) => Billboard {
                shine: Some(colour * (1.95 - 1.1 * progress)),
                opacity: last_moments,
                solidity: 0.0,
                ..plain
            },
            ParticleKind::Drop(tint) => {
                Billboard { tint, opacity: last_moments, fades_within: 0.4, ..plain }
            }
            ParticleKind::Ring(tint) => Billboard {
                tint,
                scale: self.scale * (0.15 + 0.85 * progress.sqrt()),
                opacity: 1.0 - progress,
                anchor: Anchor::Lying,
                ..plain
            },
            ParticleKind::Casing => Billboard { opacity: last_moments, ..plain },
        }
    }
}
