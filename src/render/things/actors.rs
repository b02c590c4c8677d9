//! Puts the world's monsters, missiles, items and props in the render queue.

use std::f32::consts::TAU;

use super::billboard::{Anchor, Billboard};
use super::corrections::Corrections;
use super::effects::EMBER;
use super::queue::RenderQueue;
use super::sprite_bank::{Action, LazyAnimation, SpriteBank};
use crate::art::TEXELS_PER_CELL;
use crate::math::Angle;
use crate::render::camera::MAX_DEPTH;
use crate::render::chunks::{Bounds, CHUNK};
use crate::render::colour::Rgb;
use crate::render::geometry::Geometry;
use crate::render::light::PointLight;
use crate::render::noise::{hash, noise};
use crate::render::props::{Prop, Props};
use crate::render::vector::{Vec3, mix};
use crate::rules::{Attack, Colour, Light, Power, Strike};
use crate::sim::{Activity, Actor, Missile, Monster, Pickup, Pose, World};

/// No picture reaches farther than this many cells from its place.
const MAX_WIDTH: f32 = 2.0;
/// Of looping pictures, such as flames.
const FRAMES_PER_SECOND: f32 = 10.0;

/// A flickering light with this radius or more is a fire that gives off sparks. They show within
/// this many cells.
const MIN_SPARKING_RADIUS: f32 = 3.5;
const SPARK_RANGE: f32 = 9.0;

const GHOST: Colour = Colour([0x90, 0xe0, 0xff]);
/// How long a player is seen to fire, and to fall.
const SHOT_TICKS: f32 = 12.0;
const FALLING_TICKS: f32 = 40.0;
const SHROUDED: f32 = 0.3;

pub struct Actors<'a> {
    pub world: &'a World,
    pub geometry: &'a Geometry,
    pub bank: &'a SpriteBank,
    pub queue: &'a mut RenderQueue,
    pub between_ticks: f32,
    pub seconds: f32,
    pub shows_gore: bool,
    pub viewer: usize,
    pub corrections: &'a Corrections,
}

impl Actors<'_> {
    pub fn add_all(&mut self, props: &Props) {
        let (state, viewer) = (self.world.state(), self.viewer);
        state.present_players().filter(|&it| it != viewer).for_each(|it| self.add_player(it));
        (0..).zip(&state.monsters).for_each(|(index, monster)| self.add_monster(index, monster));
        state.missiles.iter().for_each(|missile| self.add_missile(missile));
        state
            .pickups
            .iter()
            .filter(|pickup| pickup.is_there_for(viewer))
            .for_each(|pickup| self.add_pickup(pickup));
        for barrel in state.barrels.iter().filter(|barrel| !barrel.gone) {
            let at = self.on_floor(barrel.body.position.into());
            if self.is_in_view(at) {
                self.add_standing(self.looping(
                    &self.bank.props[usize::from(barrel.kind.0)],
                    at,
                    Anchor::Standing,
                ));
            }
        }
        for (area, chunk) in props.chunks.within(Bounds::around(self.queue.camera.eye, MAX_DEPTH)) {
            if self.queue.camera.may_see(area.middle(), CHUNK as f32) {
                chunk.iter().for_each(|prop| self.add_prop(prop));
            }
        }
    }

    /// It shines by itself, and fades as the viewer runs through it.
    pub fn add_ghost(&mut self, ghost: &Pose) {
        let marine = self.marine(ghost, self.bank.marines.len() - 1, Vec3::default());
        let shine = Some(Rgb::shown(GHOST));
        self.queue.add(Billboard {
            shine,
            opacity: 0.8,
            solidity: 0.5,
            fades_within: 1.4,
            ..marine
        });
    }

    fn add_player(&mut self, index: usize) {
        let state = self.world.state();
        let (player, colour) = (&state.players[index], state.mode.colour_of(index));
        let mut marine =
            self.marine(&player.pose(), colour, self.corrections.of(Actor::Player(index)));
        if let Some(died) = player.died {
            let progress = ((state.tick - died) as f32 + self.between_ticks) / FALLING_TICKS;
            let pictures = &self.bank.marines[colour];
            let animation = if progress < 1.0 { &pictures.death } else { &pictures.corpse };
            marine =
                Billboard::new(animation.get().sprite(progress, 0.0), marine.at, Anchor::Standing);
        }
        if player.power_left(Power::Shroud) > 0 {
            marine.opacity = SHROUDED;
        } else {
            self.queue.add(self.bank.shadow(self.on_floor(marine.at), 0.8));
        }
        if player.power_left(Power::Aegis) > 0 {
            self.queue.add(self.bank.halo(marine.at.raised(0.4), Rgb::shown(GHOST) * 0.5, 1.3));
        }
        // Friends walk through each other.
        self.queue.add(Billboard { fades_within: 0.7, ..marine });
    }

    fn marine(&self, pose: &Pose, colour: usize, offset: Vec3) -> Billboard {
        let at = Vec3::between(pose.body.previous, pose.body.position, self.between_ticks) + offset;
        let [walking, firing] = &self.bank.marines[colour].armed[usize::from(pose.weapon.0)];
        let fired = pose.firing.map(|it| it.elapsed as f32 / SHOT_TICKS.min(it.length as f32));
        let (animation, progress) = match fired.filter(|&share| share < 1.0) {
            Some(share) => (firing, share),
            None => (walking, pose.stride.radians() as f32 / TAU),
        };
        let sprite = animation.get().sprite(progress, self.turn(at, pose.body.facing));
        Billboard::new(sprite, at, Anchor::Standing)
    }

    fn add_monster(&mut self, index: u32, monster: &Monster) {
        let at = Vec3::between(monster.body.previous, monster.body.position, self.between_ticks)
            + self.corrections.of(Actor::Monster(index as usize));
        let row = &self.world.rules()[monster.kind];
        let progress = monster.timer.fraction(self.between_ticks);
        let pictures = &self.bank.monsters[usize::from(monster.kind.0)];
        let of = |action: Action| &pictures.actions[action as usize];
        let is_torn = monster.is_torn && self.shows_gore;
        let (animation, progress) = match monster.activity {
            Activity::Absent => return,
            Activity::Idle | Activity::Chase => {
                (of(Action::Walk), monster.stride.radians() as f32 / TAU)
            }
            Activity::WindUp(attack) => (&pictures.attacks[usize::from(attack)][0], progress),
            Activity::Attack(attack) => (
                &pictures.attacks[usize::from(attack)][1],
                (progress.min(0.999) * repeats(&row.attacks[usize::from(attack)])).fract(),
            ),
            Activity::Pain => (of(Action::Pain), progress),
            Activity::Dying => (of(if is_torn { Action::Gib } else { Action::Death }), progress),
            Activity::Dead => (of(if is_torn { Action::GibCorpse } else { Action::Corpse }), 0.0),
            Activity::Rising => (of(Action::Death), 1.0 - progress),
        };

        if monster.is_alive()
            && let Some(light) = &row.light
        {
            self.queue.light(PointLight::new(at.raised(row.height.to_num::<f32>() * 0.6), light));
        }
        if !self.is_in_view(at) {
            return;
        }
        self.queue.add(self.bank.shadow(self.on_floor(at), 3.2 * row.radius.to_num::<f32>()));
        let sprite = animation.get().sprite(progress, self.turn(at, monster.body.facing));
        let mut billboard = Billboard::new(sprite, at, Anchor::Standing);
        if !monster.is_alive() || monster.activity == Activity::Rising {
            // The dead fall either way, and can be walked over.
            (billboard.mirrored, billboard.fades_within) = (hash(index, 0) < 0.5, 0.8);
        }
        self.queue.add(billboard);
    }

    fn add_missile(&mut self, missile: &Missile) {
        let at = Vec3::between(missile.previous, missile.position, self.between_ticks);
        let light = self.world.rules()[missile.kind].light;
        light.inspect(|light| self.queue.light(PointLight::new(at, light)));
        if self.is_in_view(at) {
            let animation = self.bank.missiles[usize::from(missile.kind.0)].get();
            // A frame for every three ticks.
            let progress = (missile.age as f32 / 3.0 / animation.frame_count() as f32).fract();
            let sprite = animation.sprite(progress, self.turn(at, missile.heading));
            let billboard = Billboard::new(sprite, at, Anchor::Centred);
            self.queue.add(Billboard { solidity: 0.85, fades_within: 0.7, ..billboard.on_fire() });
            light.inspect(|light| self.add_halo(at, light, 1.0));
        }
    }

    fn add_pickup(&mut self, pickup: &Pickup) {
        let [x, y] = pickup.position.to_floats();
        if !self.queue.camera.may_see(Vec3::new(x, y, 0.0), 2.0 * MAX_WIDTH) {
            return;
        }
        let floor = self.world.terrain().floor_at(pickup.position, pickup.storey);
        let at = self.on_floor(pickup.position.at_height(floor).into());
        let mut billboard =
            self.looping(&self.bank.items[usize::from(pickup.kind.0)], at, Anchor::Standing);
        let Some(light) = &self.world.rules()[pickup.kind].light else {
            return self.add_standing(billboard);
        };
        // What shines also hovers, to be seen from afar.
        billboard.at.z += 0.14 + 0.04 * (self.seconds * 2.5 + x).sin();
        let middle = billboard.at.raised(0.14);
        self.queue.light(PointLight::new(middle, light));
        self.queue.add(billboard);
        self.add_halo(middle, light, 0.8);
    }

    fn add_prop(&mut self, prop: &Prop) {
        if !self.is_in_view(prop.ground()) || self.world.rules()[prop.kind].invisible {
            return;
        }
        let (shape, pictures) =
            (self.geometry.heights_at(prop.at), &self.bank.props[usize::from(prop.kind.0)]);
        let is_lit = self.geometry.is_lit(prop.switch);
        let billboard = |actors: &Self, height, anchor| {
            let lit = actors.looping(pictures, prop.ground().raised(height), anchor);
            // A dead flame does not move.
            if is_lit {
                lit
            } else {
                Billboard {
                    glows: false,
                    ..Billboard::new(pictures.get().sprite(0.0, 0.0), lit.at, anchor)
                }
            }
        };
        let source = if prop.hangs {
            self.queue.add(billboard(self, shape.ceiling, Anchor::Hanging));
            shape.ceiling - prop.light_height
        } else {
            self.add_standing(billboard(self, shape.floor, Anchor::Standing));
            shape.floor + prop.light_height
        };
        if let Some(light) = prop.light.as_ref().filter(|_| is_lit) {
            let seed = (prop.at.x * 311.0 + prop.at.y * 7.0) as u32;
            let strength =
                if light.flicker { 0.7 + 0.3 * noise(self.seconds * 9.0, seed) } else { 0.8 };
            let source = Vec3 { z: source, ..prop.ground() };
            self.add_halo(source, light, strength);
            if light.flicker && !prop.hangs && light.radius >= MIN_SPARKING_RADIUS {
                self.add_sparks(source, light, seed);
            }
        }
    }

    /// Each rises from the flame, wavers and goes out, and then starts again on another path.
    fn add_sparks(&mut self, flame: Vec3, light: &Light, seed: u32) {
        const COUNT: u32 = 4;
        if (flame - self.queue.camera.eye).length() > SPARK_RANGE {
            return;
        }
        let colour = mix(Rgb::shown(light.colour), EMBER, 0.3);
        for spark in 0..COUNT {
            let flights = 0.6 * self.seconds + hash(seed, spark);
            let (age, path) = (flights.fract(), seed + 977 * (COUNT * flights as u32 + spark));
            let stray = |axis| (noise(2.0 * age, path + axis) - 0.5) * (0.15 + 0.4 * age);
            let at = flame + Vec3::new(stray(0), stray(1), 0.1 + 0.6 * age);
            self.queue.add(Billboard {
                scale: 0.22,
                shine: Some(colour * (1.95 * (1.0 - age * age))),
                solidity: 0.0,
                ..Billboard::new(self.bank.ember.sprite(0.0, 0.0), at, Anchor::Centred)
            });
        }
    }

    fn add_standing(&mut self, billboard: Billboard) {
        let width = billboard.sprite.width as f32 / TEXELS_PER_CELL as f32;
        self.queue.add(self.bank.shadow(billboard.at, (1.4 * width).min(1.0)));
        self.queue.add(billboard);
    }

    fn add_halo(&mut self, at: Vec3, light: &Light, strength: f32) {
        let colour = Rgb::shown(light.colour) * (0.62 * strength * light.strength.min(1.5));
        self.queue.add(self.bank.halo(at, colour, (0.45 + 0.19 * light.radius).min(1.5)));
    }

    /// Each place has its own phase, so a row of torches does not burn in step.
    fn looping(&self, pictures: &LazyAnimation, at: Vec3, anchor: Anchor) -> Billboard {
        let animation = pictures.get();
        let cycles = self.seconds * FRAMES_PER_SECOND / animation.frame_count() as f32;
        Billboard::new(
            animation
                .sprite((cycles + hash((4.0 * at.x) as u32, (4.0 * at.y) as u32)).fract(), 0.0),
            at,
            anchor,
        )
    }

    /// How far something that faces `facing` is turned from facing the viewer.
    fn turn(&self, at: Vec3, facing: Angle) -> f32 {
        let to_eye = self.queue.camera.eye - at;
        facing.radians() as f32 - to_eye.y.atan2(to_eye.x)
    }

    fn on_floor(&self, at: Vec3) -> Vec3 {
        Vec3 { z: self.geometry.heights_at(at).floor, ..at }
    }

    fn is_in_view(&self, at: Vec3) -> bool {
        self.queue.camera.may_see(at, MAX_WIDTH)
    }
}

/// How often an attack's frames play: once for each strike, and a charge takes a few strides.
fn repeats(attack: &Attack) -> f32 {
    match attack.strike {
        Strike::Charge { leap, .. } if leap == 0 => 3.0,
        _ => attack.strikes.max(1) as f32,
    }
}
