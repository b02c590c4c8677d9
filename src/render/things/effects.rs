//! Particles and flashes, fed by the simulation's events. They never act back on it.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::billboard::Anchor;
use super::billboard::Billboard;
use super::queue::RenderQueue;
use super::sprite_bank::Effect;
use super::sprite_bank::SpriteBank;
use crate::art::Animation;
use crate::math::{Random, Vector};
use crate::render::colour::Rgb;
use crate::render::eye::View;
use crate::render::geometry::Geometry;
use crate::render::light::PointLight;
use crate::render::vector::{Vec3, mix};
use crate::rules::{Colour, Light, WeaponId};
use crate::sim::{Event, World};

/// When there are this many, new ones are dropped.
const MAX_PARTICLES: usize = 1024;
const MAX_FLASHES: usize = 64;
/// In cells a tick, each tick.
const GRAVITY: f32 = 0.0022;
const EMBER: Rgb = Rgb::new(1.0, 0.72, 0.3);
const GUNFIRE: Light =
    Light { colour: Colour([255, 208, 144]), radius: 4.0, strength: 1.2, flicker: false };
const RICOCHET: Light = Light { radius: 1.0, strength: 0.25, ..GUNFIRE };
const TELEPORT: Light =
    Light { colour: Colour([160, 128, 255]), radius: 4.5, strength: 2.0, flicker: false };

/// How a particle moves.
#[derive(Clone, Copy, PartialEq)]
enum ParticleKind {
    /// Slows down, and fades as it grows.
    Cloud,
    /// Stays as it is, and plays its frames once.
    Picture,
    /// The same, but not bleached by the light that it gives.
    Fire,
    /// Falls, bounces and burns out.
    Ember(Rgb),
    /// Falls, and leaves a stain.
    Drop,
    /// Falls, tumbles, bounces and lies.
    Casing,
}

/// Times are in ticks.
struct Particle {
    animation: Arc<Animation>,
    matter: ParticleKind,
    at: Vec3,
    previous: Vec3,
    velocity: Vec3,
    scale: f32,
    age: f32,
    life: f32,
    has_landed: bool,
}

struct Flash {
    glow: PointLight,
    /// The width of its halo in cells; 0 for none.
    halo: f32,
    age: f32,
    life: f32,
}

pub struct Effects {
    particles: Vec<Particle>,
    flashes: Vec<Flash>,
    random: Random,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            particles: Vec::with_capacity(MAX_PARTICLES),
            flashes: Vec::with_capacity(MAX_FLASHES),
            random: Random::new(0),
        }
    }
}

impl Effects {
    /// Moves everything on by one tick, and adds what that tick's events set off.
    pub fn tick(
        &mut self,
        world: &World,
        events: &[Event],
        bank: &SpriteBank,
        geometry: &Geometry,
    ) {
        self.particles.retain_mut(|particle| particle.tick(geometry));
        self.flashes.retain_mut(|flash| {
            flash.age += 1.0;
            flash.age < flash.life
        });
        for missile in &world.state().missiles {
            if world.rules()[missile.kind].smokes && missile.age % 3 == 2 {
                let drift = self.scatter(0.004).raised(0.003);
                self.add(
                    bank.effect(Effect::Smoke),
                    ParticleKind::Cloud,
                    missile.previous.into(),
                    drift,
                    0.6,
                    40.0,
                );
            }
        }
        events.iter().for_each(|event| self.react(event, world, bank));
    }

    fn react(&mut self, event: &Event, world: &World, bank: &SpriteBank) {
        let still = Vec3::default();
        match *event {
            Event::Impact { at, from } => {
                let (at, back) = (at.into(), direction(from));
                self.add(
                    bank.effect(Effect::Puff),
                    ParticleKind::Cloud,
                    at,
                    back.raised(0.6) * 0.006,
                    0.8,
                    22.0,
                );
                self.add(bank.effect(Effect::Spark), ParticleKind::Picture, at, still, 0.8, 10.0);
                self.spray(&bank.ember, ParticleKind::Ember(EMBER), at, back * 0.018, 0.022, 3);
                self.flash(at + back * 0.15, &RICOCHET, 0.0, 4.0);
            }
            Event::Blood { at, from } => {
                let back = direction(from);
                let at = Vec3::from(at) + back * 0.05;
                self.add(bank.effect(Effect::Blood), ParticleKind::Picture, at, still, 0.8, 18.0);
                self.spray(&bank.drop, ParticleKind::Drop, at, back.raised(1.0) * 0.008, 0.02, 4);
            }
            Event::Blast { at, ref picture, light, radius } => {
                let (at, animation) = (at.into(), bank.art.animation(picture));
                let life = 3.5 * animation.frame_count() as f32;
                self.add(
                    &animation,
                    ParticleKind::Fire,
                    at,
                    Vec3::UP * 0.003,
                    1.0 + 0.12 * radius,
                    life,
                );
                let colour =
                    light.map_or(EMBER, |light| mix(Rgb::shown(light.colour), Rgb::WHITE, 0.3));
                let (speed, count) = (0.03 + 0.018 * radius, 8 + (10.0 * radius) as usize);
                self.spray(
                    &bank.ember,
                    ParticleKind::Ember(colour),
                    at,
                    Vec3::UP * 0.02,
                    speed,
                    count,
                );
                for _ in 0..(2.0 * radius) as usize {
                    let drift = self.scatter(0.02).raised(0.014);
                    self.add(bank.effect(Effect::Smoke), ParticleKind::Cloud, at, drift, 1.6, 80.0);
                }
                light.inspect(|light| self.flash(at, light, 1.2 + 0.8 * radius, life));
            }
            Event::TeleportFlash { at } => {
                let at = Vec3::from(at).raised(0.42);
                self.add(bank.effect(Effect::Teleport), ParticleKind::Fire, at, still, 1.0, 32.0);
                self.spray(
                    &bank.ember,
                    ParticleKind::Ember(Rgb::shown(TELEPORT.colour)),
                    at,
                    Vec3::UP * 0.02,
                    0.03,
                    16,
                );
                self.flash(at, &TELEPORT, 1.8, 32.0);
            }
            Event::MuzzleFlash { at } => self.flash(at.into(), &GUNFIRE, 0.8, 7.0),
            Event::Fired { player, weapon } => self.fire(player, weapon, world, bank),
            _ => {}
        }
    }

    fn fire(&mut self, player: usize, weapon: WeaponId, world: &World, bank: &SpriteBank) {
        let (player, weapon) = (&world.state().players[player], &world.rules()[weapon]);
        let (eye, ahead) =
            (Vec3::from(player.body.eye()), direction(player.body.facing.direction()));
        // Nearer than the player's radius, so never inside a wall.
        let muzzle = (eye + ahead * 0.22).raised(-0.08);
        weapon.flash.inspect(|light| self.flash(muzzle, light, 0.0, 7.0));
        if weapon.casings {
            let thrown =
                (ahead * 0.014 + ahead.right() * 0.016 + self.scatter(0.004)).raised(0.018);
            let velocity = direction(player.velocity) + thrown;
            self.add(
                bank.effect(Effect::Casing),
                ParticleKind::Casing,
                muzzle.raised(-0.04),
                velocity,
                0.36,
                300.0,
            );
        }
    }

    fn add(
        &mut self,
        animation: &Arc<Animation>,
        matter: ParticleKind,
        at: Vec3,
        velocity: Vec3,
        scale: f32,
        life: f32,
    ) {
        if self.particles.len() < MAX_PARTICLES {
            let animation = Arc::clone(animation);
            self.particles.push(Particle {
                animation,
                matter,
                at,
                previous: at,
                velocity,
                scale,
                age: 0.0,
                life,
                has_landed: false,
            });
        }
    }

    fn spray(
        &mut self,
        animation: &Arc<Animation>,
        matter: ParticleKind,
        at: Vec3,
        drift: Vec3,
        speed: f32,
        count: usize,
    ) {
        for _ in 0..count {
            let (velocity, size) = (drift + self.scatter(speed), self.chance());
            let (scale, life) = match matter {
                ParticleKind::Drop => (1.5 + 1.5 * size, 400.0),
                _ => (0.7 + 0.8 * size, 18.0 + 30.0 * size),
            };
            self.add(animation, matter, at, velocity, scale, life);
        }
    }

    fn flash(&mut self, at: Vec3, light: &Light, halo: f32, life: f32) {
        if self.flashes.len() < MAX_FLASHES {
            self.flashes.push(Flash { glow: PointLight::new(at, light), halo, age: 0.0, life });
        }
    }

    /// From 0 to 1.
    fn chance(&mut self) -> f32 {
        self.random.below(1024) as f32 / 1024.0
    }

    /// Any direction, at up to `speed`.
    fn scatter(&mut self, speed: f32) -> Vec3 {
        let up = 2.0 * self.chance() - 1.0;
        (Vec3::heading(TAU * self.chance()) * (1.0 - up * up).sqrt()).raised(up)
            * (speed * (0.4 + 0.6 * self.chance()))
    }

    pub fn add_all(&self, queue: &mut RenderQueue, bank: &SpriteBank, view: &View) {
        let between_ticks = view.between_ticks;
        self.particles
            .iter()
            .for_each(|particle| queue.add(particle.billboard(bank, between_ticks)));
        for flash in &self.flashes {
            let left = 1.0 - (flash.age + between_ticks) / flash.life;
            let glow = PointLight {
                colour: flash.glow.colour * (view.flashes * left * (0.4 + 0.9 * left)),
                ..flash.glow
            };
            queue.light(glow);
            if flash.halo > 0.0 {
                queue.add(bank.halo(
                    glow.at,
                    flash.glow.colour.hue().map(f32::sqrt) * (0.8 * view.flashes * left * left),
                    flash.halo,
                ));
            }
        }
    }
}

fn direction(vector: Vector) -> Vec3 {
    let [x, y] = vector.to_floats();
    Vec3::new(x, y, 0.0)
}

impl Particle {
    /// Tells whether it lives on.
    fn tick(&mut self, geometry: &Geometry) -> bool {
        self.age += 1.0;
        self.previous = self.at;
        let shape = geometry.sector_under(self.at).shape;
        match self.matter {
            _ if self.has_landed => self.velocity = Vec3::UP * (shape.floor - self.at.z),
            ParticleKind::Picture | ParticleKind::Fire => {}
            ParticleKind::Cloud => self.velocity = (self.velocity * 0.95).raised(0.0002),
            ParticleKind::Ember(_) | ParticleKind::Drop | ParticleKind::Casing => {
                self.velocity.z -= GRAVITY
            }
        }
        let next = self.at + self.velocity;
        let ahead = geometry.sector_under(next);
        let is_other_sector = !std::ptr::eq(ahead, geometry.sector_under(self.at));
        if is_other_sector
            && (ahead.shape.openness < 0.5
                || next.z < ahead.shape.floor
                || (next.z > ahead.shape.ceiling && !ahead.open_to_sky))
        {
            self.velocity = Vec3 { z: self.velocity.z, ..self.velocity * -0.3 };
        } else if next.z < shape.floor && !self.has_landed {
            self.at.z = shape.floor;
            self.velocity = Vec3 { z: self.velocity.z * -0.4, ..self.velocity * 0.6 };
            self.has_landed = self.matter == ParticleKind::Drop || self.velocity.z < 3.0 * GRAVITY;
        } else if next.z > shape.ceiling && !ahead.open_to_sky {
            self.velocity.z = 0.0;
        } else {
            self.at = next;
        }
        self.age < self.life
    }

    fn billboard(&self, bank: &SpriteBank, between_ticks: f32) -> Billboard {
        let progress = (self.age + between_ticks) / self.life;
        let frame = match self.matter {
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
        match self.matter {
            ParticleKind::Picture => Billboard { fades_within: 0.7, ..plain },
            ParticleKind::Fire => plain.on_fire(),
            ParticleKind::Cloud => Billboard {
                scale: self.scale * (0.8 + 0.9 * progress),
                opacity: 0.55 * (1.0 - progress * progress),
                fades_within: 2.0,
                anchor: Anchor::Backdrop,
                ..plain
            },
            ParticleKind::Ember(colour) => Billboard {
                shine: Some(colour * (1.7 - 1.2 * progress)),
                opacity: last_moments,
                ..plain
            },
            ParticleKind::Drop if self.has_landed => {
                Billboard { opacity: 0.8 * last_moments, ..bank.stain(at, 0.045 * self.scale) }
            }
            ParticleKind::Drop | ParticleKind::Casing => {
                Billboard { opacity: last_moments, ..plain }
            }
        }
    }
}
