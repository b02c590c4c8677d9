//! The wisp: a drowned skull in cold fire, trailing a jellyfish's tendrils.

use std::f32::consts::TAU;

use super::super::model::{Material, Model, Transform, Vec3, random, vec3};
use super::super::ramp::Ramp;
use super::super::skull::skull;
use super::pose::Pose;
use super::proportions::Proportions;
use super::skeleton::Skeleton;
use super::{Creature, death};

const FROST: Ramp = Ramp([0x080c24, 0x283c70, 0x6890c0, 0xb4d8f0, 0xffffff]);
const SPIRIT: Ramp = Ramp([0x0a0c38, 0x1c3ca0, 0x3888e8, 0x90e0ff, 0xffffff]);
/// Darker than the skull, which must stand out against it.
const HALO: Ramp = Ramp([0x080830, 0x141c80, 0x1c48c8, 0x2c80f0, 0x58b8ff]);
const ICE: Material = Material::new(FROST, 0.9).shiny(0.3, 16).rough(0.12, 1.2);
const HOLLOW: Material = Material::new(SPIRIT, 0.1);
const JELLY: Material = Material::new(SPIRIT, 0.62).rough(0.35, 0.35).glowing();
const LIGHT: Material = Material::new(SPIRIT, 0.95).glowing();
const HOVER: f32 = 43.0;
const SKULL_SCALE: f32 = 2.45;

pub struct Wisp;

impl Creature for Wisp {
    const NAME: &str = "wisp";
    const PROPORTIONS: Proportions = Proportions::LIMBLESS;
    const BLOOD: Material = Material::new(SPIRIT, 0.5).shiny(0.4, 20);

    fn stance() -> Pose {
        Pose::default().pelvis((0, HOVER, 3)).head(4, 0, 0).jaw(0.25)
    }

    fn walk(phase: f32) -> Pose {
        let pose = Pose { phase, ..Self::stance() };
        let (bob, sway) = (pose.wave(0.0), pose.wave(0.25));
        pose.pelvis((0, HOVER + 1.5 * bob, 3))
            .head(4.0 - 3.0 * sway, 0, 3.0 * sway)
            .jaw(0.3 + 0.2 * bob)
    }

    fn windup() -> Vec<Pose> {
        let rear = Self::stance().pelvis((0, HOVER + 2.0, -2));
        vec![rear.head(-6, 0, 0).jaw(0.7).charge(0.55), rear.head(-14, 0, 0).jaw(1).charge(1.0)]
    }

    fn attack() -> Vec<Pose> {
        let spit = Self::stance().pelvis((0, HOVER - 1.0, 9)).head(6, 0, 0).jaw(1);
        vec![spit.blast(1.0), Self::stance().jaw(0.6)]
    }

    fn pain() -> Pose {
        Self::stance().pelvis((3, HOVER + 3.0, -4)).head(-22, -20, -22).jaw(0.9)
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        model.within(skeleton.head.scaled(SKULL_SCALE), |model| head(model, pose));
        model.within(skeleton.pelvis.moved((0, -5, -5)), |model| skirt(model, pose));
        model.within(skeleton.pelvis, |model| {
            let size = 1.0 + 0.2 * pose.charge;
            model.fire((0, 7, -6), 12.0 * size, HALO, pose.phase);
            model.fire((-10, 4, -9), 8.0 * size, HALO, pose.phase + 0.3);
            model.fire((10, 4, -9), 8.0 * size, HALO, pose.phase + 0.6);
            model.lamp((0, -22, 16), 22, 0.35, SPIRIT);
        });
        let (mouth, power) = (skeleton.head.point((0, -13, 14)), pose.charge.max(pose.blast));
        if power > 0.0 {
            model.flash(mouth, 9.0 * pose.charge + 15.0 * pose.blast, SPIRIT, 3.0 * power);
            model.lamp(mouth + Vec3::Z * 6.0, 12, 0.35 * power, SPIRIT);
        }
    }

    /// It swells, bursts, and its empty skull drops into a puddle among the shards.
    fn death(time: f32) -> Model {
        const BURST: f32 = 0.2;
        let centre = vec3(0, HOVER, 0);
        if time < BURST {
            let mut model = Self::posed(&Pose { charge: 0.3 + 5.0 * time, ..Self::pain() });
            model.flash(centre, 22.0 + 90.0 * time, SPIRIT, 9.0 * time);
            return model;
        }
        let mut model = Model::default();
        let flight = (time - BURST) / (1.0 - BURST);
        let fallen = (1.5 * flight).min(1.0).powi(2);
        let resting = Transform::at(centre.lerp(vec3(0, 9, 0), fallen));
        let resting = resting.turned(-20, 20.0 + 24.0 * fallen, -20.0 + 55.0 * fallen);
        model.within(resting.scaled(SKULL_SCALE), |model| {
            skull(model, ICE.toned(1.0 - 0.3 * flight), HOLLOW, 1.5);
            model.block((-2.5, 6, 1), (2.8, 2.6, 3), HOLLOW).turned(30, 20, 40).carve();
        });
        for shard in 0..12 {
            let scatter = random(shard + 40);
            let mut place = centre + scatter * (12.0 + 20.0 * flight.sqrt());
            place.y = place.y * (1.0 - fallen) + 1.5;
            model.spike(place, place + random(shard) * 5.0, 1.8, ICE);
        }
        death::spray(&mut model, centre, 0.7 * flight, JELLY);
        model.within(Transform::at((-2, 0, 6)).scaled(0.7), |model| {
            death::pool(model, 2.0 * flight - 0.8, Self::BLOOD);
        });
        if flight < 0.3 {
            model.flash(centre - Vec3::Z * 6.0, 44.0 - 70.0 * flight, SPIRIT, 9.0 * time);
        } else if flight < 0.9 {
            model.fire(resting.point((-2, 4, 0)), 15.0 - 10.0 * flight, SPIRIT, flight);
        }
        model
    }
}

fn head(model: &mut Model, pose: &Pose) {
    let gape = 3.2 * pose.jaw;
    skull(model, ICE, HOLLOW, gape);
    model.mirrored(|model| {
        model.ball((2, 0.3, 3), 0.62 + 0.25 * pose.charge, LIGHT);
        model.spike((2, -3.2, 4), (1.9, -6, 4.4), 0.55, ICE);
    });
}

/// A frill with tendrils that ripple, and rise like hackles before an attack.
fn skirt(model: &mut Model, pose: &Pose) {
    const TENDRILS: i32 = 7;
    const JOINTS: i32 = 7;
    model.egg((0, 0, 0), (12, 5.5, 10), JELLY.toned(0.4));
    for tendril in 0..TENDRILS {
        let turn = (tendril as f32 + 0.5) / TENDRILS as f32;
        let outwards = vec3((turn * TAU).sin(), 0, (turn * TAU).cos());
        let length = 31.0 + 5.0 * random(tendril).x;
        let point = |joint: i32| {
            let along = joint as f32 / JOINTS as f32;
            let ripple = pose.wave(1.1 * along + 3.0 * turn) * 4.5 * along.sqrt();
            let flare = pose.charge * along;
            let trail = (8.0 + 16.0 * pose.blast) * along * along * (1.0 - pose.charge);
            let spread = 9.0 + 5.0 * along + ripple + 24.0 * flare;
            outwards * spread + vec3(0, length * (1.35 * flare - 1.0) * along, -trail)
        };
        let radius = |joint: i32| 2.5 - 0.27 * joint as f32;
        for joint in 0..JOINTS {
            let jelly =
                JELLY.toned(0.4 + 0.06 * joint as f32 + 0.1 * outwards.z + 0.2 * pose.charge);
            model.limb(point(joint), point(joint + 1), radius(joint), radius(joint + 1), jelly);
        }
        model.ball(point(JOINTS), 1.3 + pose.charge, LIGHT);
    }
}
