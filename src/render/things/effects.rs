//! Particles and flashes, fed by the simulation's events. They never act back on it.

use std::f32::consts::TAU;

use super::beams::Beams;
use super::particles::{Emission, Liquids, ParticleKind, Particles};
use super::queue::RenderQueue;
use super::sprite_bank::{Effect, SpriteBank};
use crate::art::Animation;
use crate::level::Storey;
use crate::math::{Fixed, Vector};
use crate::render::colour::Rgb;
use crate::render::eye::View;
use crate::render::geometry::Geometry;
use crate::render::light::PointLight;
use crate::render::vector::{Vec3, mix};
use crate::rules::{Colour, Light, Name, WeaponId};
use crate::sim::{Body, Event, World};

const MAX_FLASHES: usize = 64;
pub const EMBER: Rgb = Rgb::new(1.0, 0.66, 0.26);
const BLOOD: Rgb = Rgb::new(0.55, 0.04, 0.05);
const GUNFIRE: Light =
    Light { colour: Colour([255, 208, 144]), radius: 4.0, strength: 1.2, flicker: false };
const RICOCHET: Light = Light { radius: 1.0, strength: 0.25, ..GUNFIRE };
const TELEPORT: Light =
    Light { colour: Colour([160, 128, 255]), radius: 4.5, strength: 2.0, flicker: false };
const RAISING: Light = Light { colour: Colour([192, 224, 80]), ..TELEPORT };
/// A body that wades splashes once in this many ticks.
const TICKS_PER_SPLASH: usize = 16;
/// A shot's event lies less than this many cells above the floor that it has hit.
const SHOT_HEIGHT: f32 = 0.1;
const STILL: Vec3 = Vec3::new(0.0, 0.0, 0.0);

struct Flash {
    light: PointLight,
    /// The width of its halo in cells; 0 for none.
    halo: f32,
    /// In ticks.
    age: f32,
    life: f32,
}

pub struct Effects {
    particles: Particles,
    flashes: Vec<Flash>,
    beams: Beams,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            particles: Particles::default(),
            flashes: Vec::with_capacity(MAX_FLASHES),
            beams: Beams::default(),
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
        liquids: Liquids,
        shows_gore: bool,
    ) {
        let Self { particles, flashes, beams } = self;
        beams.tick(events);
        particles.tick(geometry, liquids);
        flashes.retain_mut(|flash| {
            flash.age += 1.0;
            flash.age < flash.life
        });
        let mut emitter =
            Emitter { particles, flashes, world, bank, geometry, liquids, shows_gore };
        emitter.trail_smoke();
        emitter.wade();
        events.iter().for_each(|event| emitter.react(event));
    }

    pub fn add_all(&self, queue: &mut RenderQueue, bank: &SpriteBank, view: &View) {
        self.particles.add_all(queue, view.between_ticks);
        self.beams.add_all(queue, bank, view.between_ticks);
        for Flash { light, halo, age, life } in &self.flashes {
            let left = 1.0 - (age + view.between_ticks) / life;
            let colour = light.colour * (view.flashes * left * (0.4 + 0.9 * left));
            queue.light(PointLight { colour, ..*light });
            if *halo > 0.0 {
                let colour = light.colour.hue().map(f32::sqrt) * (0.8 * view.flashes * left * left);
                queue.add(bank.halo(light.at, colour, *halo));
            }
        }
    }
}

/// Sets off the effects of one tick.
struct Emitter<'a> {
    particles: &'a mut Particles,
    flashes: &'a mut Vec<Flash>,
    world: &'a World,
    bank: &'a SpriteBank,
    geometry: &'a Geometry,
    liquids: Liquids<'a>,
    shows_gore: bool,
}

impl<'a> Emitter<'a> {
    fn react(&mut self, event: &Event) {
        match *event {
            Event::Impact { at, from } => self.ricochet(at.into(), direction(from)),
            Event::Blood { at, from } if !self.shows_gore => {
                self.dust(at.into(), direction(from) * 0.006, 0.7, 1)
            }
            Event::TornApart { at } if !self.shows_gore => self.dust(at.into(), STILL, 1.3, 5),
            Event::TornApart { at } => {
                let splash = self.effect(Effect::Blood, ParticleKind::Picture, 1.7, 24.0);
                self.particles.spray(splash, at.into(), STILL, 0.012, 3);
                self.particles.spray(self.drops(BLOOD), at.into(), Vec3::UP * 0.03, 0.045, 28);
            }
            Event::Deflected { at, from } => {
                let (at, back) = (Vec3::from(at) + direction(from) * 0.08, direction(from));
                self.particles.emit(
                    self.effect(Effect::Deflect, ParticleKind::Fire, 0.8, 12.0),
                    at,
                    STILL,
                );
                self.particles.spray(self.embers(EMBER), at, back * 0.025, 0.025, 3);
                self.flash(at + back * 0.15, &RICOCHET, 0.0, 4.0);
            }
            Event::Shockwave { at, radius } => self.shockwave(at.into(), radius),
            Event::Raised { at } => {
                let at = Vec3::from(at).raised(0.45);
                self.particles.emit(
                    self.effect(Effect::Raise, ParticleKind::Fire, 1.0, 50.0),
                    at,
                    STILL,
                );
                self.flash(at, &RAISING, 1.4, 50.0);
            }
            Event::WallBroke { cell } => self.crumble(cell.centre()),
            Event::FloorStarted { zone, at } if self.world.level().zones[zone].collapses => {
                self.crumble(at)
            }
            Event::Blood { at, from } => {
                let back = direction(from);
                let at = Vec3::from(at) + back * 0.05;
                self.particles.emit(
                    self.effect(Effect::Blood, ParticleKind::Picture, 0.8, 18.0),
                    at,
                    STILL,
                );
                // Most of it goes on with the shot.
                self.particles.spray(
                    self.drops(BLOOD),
                    at,
                    back * -0.03 + Vec3::UP * 0.01,
                    0.018,
                    5,
                );
            }
            Event::Blast { at, ref picture, light, radius } => {
                self.blast(at.into(), picture, light, radius)
            }
            Event::TeleportFlash { at } => {
                let (at, embers) =
                    (Vec3::from(at).raised(0.42), self.embers(Rgb::shown(TELEPORT.colour)));
                self.particles.emit(
                    self.effect(Effect::Teleport, ParticleKind::Fire, 1.0, 32.0),
                    at,
                    STILL,
                );
                self.particles.spray(embers, at, Vec3::UP * 0.02, 0.03, 16);
                self.flash(at, &TELEPORT, 1.8, 32.0);
            }
            Event::MuzzleFlash { at } => self.flash(at.into(), &GUNFIRE, 0.8, 7.0),
            Event::Fired { player, weapon } => self.fire(player, weapon),
            _ => {}
        }
    }

    fn dust(&mut self, at: Vec3, drift: Vec3, scale: f32, count: usize) {
        let puff = self.softened(Effect::Puff, ParticleKind::Cloud, scale, 30.0);
        self.particles.spray(puff, at, drift, 0.004 * count as f32, count);
    }

    fn crumble(&mut self, place: Vector) {
        let floor = self.world.terrain().floor_at(place, Storey::Floor);
        let at = Vec3::from(place.at_height(floor)).raised(0.45);
        self.particles.emit(
            self.effect(Effect::Debris, ParticleKind::Picture, 1.0, 40.0),
            at,
            STILL,
        );
        let smoke = self.softened(Effect::Smoke, ParticleKind::Cloud, 1.8, 90.0);
        self.particles.spray(smoke, at, Vec3::UP * 0.006, 0.025, 5);
    }

    /// A ring of dust and sparks, which has run out to `radius` as it fades.
    fn shockwave(&mut self, at: Vec3, radius: f32) {
        const COUNT: u8 = 40;
        let dust = self.softened(Effect::Smoke, ParticleKind::Cloud, 1.0, 36.0);
        for way in (0..COUNT).map(|step| Vec3::heading(TAU * f32::from(step) / f32::from(COUNT))) {
            self.particles.emit(dust, at.raised(0.15) + way * 0.5, way * (0.055 * radius));
            self.particles.spray(
                self.embers(EMBER),
                at.raised(0.1) + way * 0.5,
                way.raised(0.12) * (0.035 * radius),
                0.01,
                2,
            );
        }
        self.flash(
            at.raised(0.3),
            &Light { radius: (radius + 2.0).min(Light::MAX_RADIUS), ..GUNFIRE },
            2.5,
            14.0,
        );
    }

    fn ricochet(&mut self, at: Vec3, back: Vec3) {
        if self.splash(at, SHOT_HEIGHT, 0.9) {
            return;
        }
        let puff = self.softened(Effect::Puff, ParticleKind::Cloud, 0.9, 26.0);
        self.particles.emit(puff, at, back.raised(0.6) * 0.006);
        self.particles.emit(self.softened(Effect::Spark, ParticleKind::Fire, 0.8, 10.0), at, STILL);
        self.particles.spray(self.embers(EMBER), at, back * 0.018, 0.022, 3);
        self.flash(at + back * 0.15, &RICOCHET, 0.0, 4.0);
    }

    fn blast(&mut self, at: Vec3, picture: &Name, light: Option<Light>, radius: f32) {
        let animation = &self.bank.art.animation(picture);
        let (scale, life) = (1.0 + 0.12 * radius, 3.5 * animation.frame_count() as f32);
        self.particles.emit(
            Emission { animation, kind: ParticleKind::Fire, scale, life },
            at,
            Vec3::UP * 0.003,
        );
        let colour = light.map_or(EMBER, |light| mix(Rgb::shown(light.colour), Rgb::WHITE, 0.2));
        let (speed, count) = (0.03 + 0.018 * radius, 8 + (10.0 * radius) as usize);
        self.particles.spray(self.embers(colour), at, Vec3::UP * 0.02, speed, count);
        let smoke = self.softened(Effect::Smoke, ParticleKind::Cloud, 1.6, 80.0);
        self.particles.spray(smoke, at, Vec3::UP * 0.014, 0.02, (2.0 * radius) as usize);
        self.splash(at, 0.2 + 0.2 * radius, (0.8 + 0.6 * radius).min(2.5));
        light.inspect(|light| self.flash(at, light, 1.2 + 0.8 * radius, life));
    }

    fn fire(&mut self, player: usize, weapon: WeaponId) {
        let (player, weapon) = (&self.world.state().players[player], &self.world.rules()[weapon]);
        let (eye, ahead) =
            (Vec3::from(player.body.eye()), direction(player.body.facing.direction()));
        // Nearer than the player's radius, so never inside a wall.
        let muzzle = (eye + ahead * 0.22).raised(-0.08);
        weapon.flash.inspect(|light| self.flash(muzzle, light, 0.0, 7.0));
        if weapon.casings {
            let thrown =
                ahead * 0.014 + ahead.right() * 0.016 + self.particles.random_velocity(0.004);
            let casing = self.effect(Effect::Casing, ParticleKind::Casing, 0.36, 300.0);
            self.particles.emit(
                casing,
                muzzle.raised(-0.04),
                direction(player.velocity) + thrown.raised(0.018),
            );
        }
    }

    fn trail_smoke(&mut self) {
        for missile in &self.world.state().missiles {
            if self.world.rules()[missile.kind].smokes && missile.age % 3 == 2 {
                let drift = self.particles.random_velocity(0.004).raised(0.003);
                let smoke = self.softened(Effect::Smoke, ParticleKind::Cloud, 0.6, 40.0);
                self.particles.emit(smoke, missile.previous.into(), drift);
            }
        }
    }

    /// Bodies take turns, so that each tick looks at only a few.
    fn wade(&mut self) {
        let state = self.world.state();
        let players = state.present_players().map(|index| &state.players[index].body);
        let bodies = players.chain(state.monsters.iter().map(|monster| &monster.body));
        let turn = state.tick as usize % TICKS_PER_SPLASH;
        for Body { position, previous, .. } in bodies.skip(turn).step_by(TICKS_PER_SPLASH) {
            let step = position.ground - previous.ground;
            if step.length() > Fixed::DELTA * 256 {
                // Ahead of the feet, where a player can see it.
                self.splash(Vec3::from(*position) + direction(step) * 14.0, 0.02, 1.0);
            }
        }
    }

    /// Splashes if a liquid lies within `reach` below `at`, and tells whether one does. The ring
    /// spreads to a width of `size` cells.
    fn splash(&mut self, at: Vec3, reach: f32, size: f32) -> bool {
        let (sector, floor) = (self.geometry.sector_under(at), self.geometry.heights_at(at).floor);
        let liquid = (self.liquids)(sector).filter(|_| (at.z - floor).abs() < reach);
        let Some(colour) = liquid else { return false };
        let at = Vec3 { z: floor + 0.002, ..at };
        let ring = Emission {
            animation: &self.bank.ring,
            kind: ParticleKind::Ring(colour),
            scale: size,
            life: 44.0,
        };
        self.particles.emit(ring, at, STILL);
        let glows = self.geometry.style(sector).floor.glows;
        let drops = if glows { self.embers(colour * 0.7) } else { self.drops(colour) };
        let count = (10.0 * size) as usize;
        self.particles.spray(
            drops,
            at,
            Vec3::UP * (0.02 + 0.008 * size),
            0.006 + 0.007 * size,
            count,
        );
        true
    }

    fn flash(&mut self, at: Vec3, light: &Light, halo: f32, life: f32) {
        if self.flashes.len() < MAX_FLASHES {
            self.flashes.push(Flash { light: PointLight::new(at, light), halo, age: 0.0, life });
        }
    }

    fn effect(&self, effect: Effect, kind: ParticleKind, scale: f32, life: f32) -> Emission<'a> {
        Emission { animation: self.bank.effect(effect), kind, scale, life }
    }

    fn softened(&self, effect: Effect, kind: ParticleKind, scale: f32, life: f32) -> Emission<'a> {
        self.effect(effect, kind, scale / Animation::SOFT_ENLARGEMENT as f32, life)
    }

    fn embers(&self, colour: Rgb) -> Emission<'a> {
        Emission {
            animation: &self.bank.ember,
            kind: ParticleKind::Ember(colour),
            scale: 0.26,
            life: 33.0,
        }
    }

    fn drops(&self, colour: Rgb) -> Emission<'a> {
        Emission {
            animation: &self.bank.drop,
            kind: ParticleKind::Drop(colour),
            scale: 0.18,
            life: 70.0,
        }
    }
}

fn direction(vector: Vector) -> Vec3 {
    let [x, y] = vector.to_floats();
    Vec3::new(x, y, 0.0)
}
