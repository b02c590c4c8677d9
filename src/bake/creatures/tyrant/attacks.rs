//! The tyrant's extra attacks, and the flames that tell each of his attacks from the others.

use super::super::super::model::{Model, Transform, Vec3};
use super::super::super::ramp;
use super::super::pose::Pose;
use super::super::proportions::RIGHT;
use super::super::skeleton::Skeleton;
use super::super::{Creature, ExtraAttack, trails};
use super::Tyrant;

const FAN: &str = "fan";
const SUMMON: &str = "summon";
const CHARGE: &str = "charge";
const STOMP: &str = "stomp";

pub fn extra() -> Vec<ExtraAttack> {
    vec![fan(), summon(), charge(), stomp()]
}

pub fn flames(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
    let palms = skeleton.arms.map(|arm| arm.end.point((-1, -11, 0)));
    match pose.extra_attack {
        FAN => fan_of_fire(model, pose),
        SUMMON => summoning_circle(model, palms, pose),
        CHARGE => burning_horns(model, skeleton.head, pose),
        STOMP => burning_hoof(model, skeleton.legs[RIGHT].end.point((0, -10, 6)), pose),
        _ => fire_in_hands(model, palms, pose),
    }
}

fn braced() -> Pose {
    Tyrant::stance().pelvis((0, 50, -3)).ankles((18, 14, -8), (18, 14, -2)).jaw(1)
}

/// He crosses his arms, and flings them apart.
fn fan() -> ExtraAttack {
    let gather = braced().torso(16, 0, 0).wrists((6, 64, 26), (6, 70, 22));
    let cross = braced().torso(22, 0, 0).head(12, 0, 0).wrists((-10, 72, 28), (-10, 76, 22));
    let fling = braced().torso(2, 0, 0).head(-8, 0, 0).wrists((54, 72, 16), (54, 72, 16));
    let windup = vec![gather.charge(0.5), cross.charge(1.0)];
    ExtraAttack { name: FAN, windup, attack: vec![fling.blast(1.0)] }
}

/// He hauls something heavy up out of the floor.
fn summon() -> ExtraAttack {
    let stoop = braced().pelvis((0, 42, -8)).torso(34, 0, 0).wrists((34, 34, 20), (34, 34, 20));
    let haul = braced().torso(4, 0, 0).head(-10, 0, 0).wrists((48, 70, 14), (48, 70, 14));
    let call = braced().torso(-10, 0, 0).head(-30, 0, 0).wrists((44, 106, 0), (44, 106, 0));
    let windup = vec![stoop.charge(0.5), haul.charge(1.0)];
    ExtraAttack { name: SUMMON, windup, attack: vec![call.blast(1.0)] }
}

/// He lowers his horns, and runs.
fn charge() -> ExtraAttack {
    let low = braced().pelvis((0, 46, -10)).torso(38, 0, 0).head(16, 0, 0);
    let paw = low.wrists((38, 50, -6), (38, 50, -6)).ankles((16, 24, -30), (16, 14, 0));
    let set = low.pelvis((0, 38, -14)).torso(58, 0, 0).head(26, 0, 0);
    let set = set.wrists((30, 18, 24), (40, 54, -14)).ankles((17, 14, -34), (17, 14, 0));
    let run = low.torso(54, 0, 0).head(26, 0, 0).blast(1.0);
    let (ahead, behind) = ((26, 40, 36), (36, 60, -20));
    let (lifted, pushing) = ((13, 30, 10), (13, 15, -32));
    let attack = vec![
        run.torso(54, -10, 5).wrists(behind, ahead).ankles(lifted, pushing),
        run.torso(54, 10, -5).wrists(ahead, behind).ankles(pushing, lifted).phase(0.0),
    ];
    ExtraAttack { name: CHARGE, windup: vec![paw.charge(0.5), set.charge(1.0)], attack }
}

fn stomp() -> ExtraAttack {
    let lift = braced().pelvis((5, 53, -3)).torso(4, 0, -6).wrists((42, 66, 6), (46, 62, 6));
    let poised = lift.pelvis((8, 55, -4)).torso(-6, 0, -14).wrists((34, 100, 4), (56, 78, 0));
    let down = braced().pelvis((-2, 40, -2)).torso(32, 0, 4).ankles((22, 14, 10), (20, 14, -12));
    let down = down.wrists((42, 38, 10), (42, 42, 6));
    let windup = vec![
        lift.ankles((20, 32, 8), (13, 14, -6)).charge(0.5),
        poised.ankles((24, 54, 18), (13, 14, -6)).charge(1.0),
    ];
    ExtraAttack { name: STOMP, windup, attack: vec![down.blast(0.75)] }
}

fn fire_in_hands(model: &mut Model, palms: [Vec3; 2], pose: &Pose) {
    for palm in palms {
        if pose.charge > 0.0 {
            model.fire(palm, 3.0 + 7.0 * pose.charge, ramp::FIRE, pose.phase + palm.x);
            model.lamp(palm + Vec3::Z * 8.0, 20, 0.7 * pose.charge, ramp::FIRE);
        }
        if pose.blast > 0.0 {
            model.flash(palm + Vec3::Z * 8.0, 15, ramp::FIRE, palm.x);
            model.lamp(palm, 26, 0.5, ramp::FIRE);
        }
    }
}

/// A row of flames, as wide as the volley to come.
fn fan_of_fire(model: &mut Model, pose: &Pose) {
    for index in -3..=3 {
        let bearing = index as f32 * (10.0 + 12.0 * pose.charge + 16.0 * pose.blast);
        let place = Transform::at((0, 58, 0)).turned(0, bearing, 0).point((0, 0, 52));
        if pose.charge > 0.0 {
            model.fire(place, 2.5 + 3.5 * pose.charge, ramp::FIRE, bearing);
        } else {
            model.flash(place, 11, ramp::FIRE, bearing);
        }
    }
    model.lamp((0, 60, 48), 30, 0.6 * pose.charge.max(pose.blast), ramp::FIRE);
}

/// Blue, like the wisps that it calls.
fn summoning_circle(model: &mut Model, palms: [Vec3; 2], pose: &Pose) {
    let power = pose.charge + 1.4 * pose.blast;
    trails::ring_of_fire(model, 44.0, 2.5 + 4.0 * power, ramp::BLUE);
    for palm in palms {
        model.fire(palm, 3.0 + 5.0 * power, ramp::BLUE, pose.phase + palm.x);
        model.lamp(palm + Vec3::Z * 10.0, 26, 0.6 * power, ramp::BLUE);
    }
}

fn burning_horns(model: &mut Model, head: Transform, pose: &Pose) {
    let power = pose.charge.max(pose.blast);
    for (across, up) in [(-20, 16), (-10, 20), (0, 18), (10, 20), (20, 16)] {
        let phase = pose.phase + 0.13 * across as f32;
        model.fire(head.point((across, up, 4)), 2.0 + 4.0 * power, ramp::FIRE, phase);
    }
    model.lamp(head.point((0, 12, 18)), 24, 0.7 * power, ramp::RED);
}

fn burning_hoof(model: &mut Model, hoof: Vec3, pose: &Pose) {
    if pose.charge > 0.0 {
        model.fire(hoof, 4.0 + 6.0 * pose.charge, ramp::FIRE, pose.phase);
        model.lamp(hoof + Vec3::Z * 10.0, 24, 0.7 * pose.charge, ramp::FIRE);
    } else {
        trails::impact(model, hoof, pose.blast, ramp::FIRE);
    }
}
