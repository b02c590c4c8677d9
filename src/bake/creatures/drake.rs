//! The drake: a pot-bellied, sea-green dragon on amber wings, whose gut glows before it spits.

use super::super::model::material::{BLACK, BLOOD, BONE, FIRE, HORN};
use super::super::model::{Material, Model, Point, Transform, Vec3, vec3};
use super::super::ramp::{self, Ramp};
use super::pose::Pose;
use super::proportions::{Proportions, side_transforms};
use super::skeleton::Skeleton;
use super::{Creature, ExtraAttack, Mirroring, death};

const TEAL: Ramp = Ramp([0x030812, 0x083044, 0x126c78, 0x3cb0a4, 0xc0f8dc]);
const AMBER: Ramp = Ramp([0x180608, 0x682410, 0xc06018, 0xf0a838, 0xffecb0]);
const SEAM: Material = Material::new(TEAL, 0.36);
const SCALES: Material =
    Material::new(TEAL, 0.68).shiny(0.24, 16).rough(0.36, 0.6).cracked(&SEAM, 0.7, 0.26);
const DARK: Material = SCALES.toned(0.46);
const BELLY: Material = Material::new(ramp::BONE, 0.78).shiny(0.12, 12).rough(0.28, 0.5);
const MEMBRANE: Material = Material::new(AMBER, 0.86).shiny(0.08, 6).grained(0.3, [0.08, 0.5, 0.5]);
/// The height of the hips in flight.
const HOVER: f32 = 40.0;
const BITE: &str = "bite";

pub struct Drake;

impl Creature for Drake {
    const NAME: &str = "drake";
    const PROPORTIONS: Proportions =
        Proportions { chest: Vec3::new(0.0, 18.0, 14.0), ..Proportions::LIMBLESS };
    const MIRRORING: Mirroring = Mirroring::Always;

    /// The first wrist is where the head is, measured from the pelvis; the neck bends to reach it.
    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, HOVER, -10)).torso(26, 0, 0).head(16, 0, 0);
        head_at(body, (0, 44, 36)).jaw(0.5)
    }

    /// One beat of the wings; the body rises as they come down.
    fn walk(phase: f32) -> Pose {
        let pose = Self::stance().phase(phase);
        let rise = -4.0 * pose.wave(0.1);
        head_at(pose.pelvis((0, HOVER + rise, -10)), (0, 44.0 - 0.6 * rise, 36))
    }

    fn windup() -> Vec<Pose> {
        let rear = Self::stance().torso(12, 0, 0).head(-8, 0, 0).jaw(0.6);
        let full = rear.torso(0, 0, 0).head(-26, 0, 0).jaw(1);
        vec![
            head_at(rear, (0, 57, 18)).charge(0.55).phase(0.1),
            head_at(full, (0, 62, 6)).charge(1.0).phase(0.27),
        ]
    }

    fn attack() -> Vec<Pose> {
        let spit = head_at(Self::stance().torso(42, 0, 0).head(0, 0, 0).jaw(1), (0, 36, 48));
        vec![spit.blast(1.0).phase(0.6), spit.lerp(Self::stance(), 0.5).blast(0.4).phase(0.85)]
    }

    fn extra_attacks() -> Vec<ExtraAttack> {
        let coil = Self::stance().torso(14, -14, 8).head(-4, 20, -16).jaw(1);
        let gape = coil.torso(4, -20, 12).head(-14, 22, -24).jaw(1.5);
        let snap = Self::stance().pelvis((0, HOVER, 0)).torso(56, 0, -6).head(14, 0, 14).jaw(0);
        let windup =
            vec![head_at(coil, (-12, 54, 18)).phase(0.1), head_at(gape, (-20, 58, 10)).phase(0.27)];
        let tear = head_at(snap.torso(44, 10, -8).head(16, -26, 24), (8, 34, 44));
        let attack = vec![head_at(snap, (0, 22, 54)).phase(0.62), tear.phase(0.85)];
        vec![ExtraAttack { name: BITE, windup, attack }]
    }

    fn pain() -> Pose {
        let struck = Self::stance().torso(4, 14, 14).head(-30, -30, -20).jaw(1).phase(0.45);
        head_at(struck, (-6, 56, 8))
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        let head_place = Transform { origin: pose.pelvis + pose.wrists[0], ..skeleton.head };
        model.within(skeleton.torso, |model| torso(model, pose));
        model.within(Transform::default(), |model| neck(model, skeleton.torso, head_place, pose));
        model.within(head_place.scaled(1.6), |model| head(model, pose));
        for side in side_transforms().map(|side| skeleton.torso.nest(side)) {
            model.within(side.moved((15, 29, -5)).turned(-16, 0, 0).scaled(1.08), |model| {
                wing(model, pose)
            });
            model.within(side.moved((13, 0, 1)), |model| leg(model, pose));
        }
        model.within(skeleton.pelvis, |model| tail(model, pose));
    }

    /// It drops out of the air, and lands on its belly with its wings spread.
    fn death(time: f32) -> Model {
        let struck = Self::pain();
        let stalled =
            head_at(struck.torso(-8, -10, -16).head(-46, 10, 10), (4, 56, -6)).phase(0.25);
        let falling = stalled.pelvis((0, 26, -14)).torso(48, 0, 12).head(-20, 0, 0).phase(0.2);
        let landed = falling.pelvis((0, 12, -20)).torso(86, 0, 0).head(0, 10, 10);
        let still = head_at(landed.head(6, 30, 50).jaw(0.7), (10, -4, 56));
        let keys = [
            struck,
            stalled,
            head_at(falling, (0, 46, 34)),
            head_at(landed, (4, 14, 54)),
            still,
            still,
        ];
        let pose = Pose { dying: time.max(0.01), ..Pose::along(&keys, time) };
        let mut model = Self::posed(&pose);
        model.within(pose.torso_transform(), |model| {
            model.egg((8, 16, 8), (9, 10, 12), BLOOD).stain();
        });
        death::spray(&mut model, vec3(0, 58, 10), time, BLOOD);
        model.within(Transform::at((4, 0, 16)).scaled(1.3), |model| {
            death::pool(model, 2.0 * time - 1.0, BLOOD);
        });
        model
    }
}

fn head_at(pose: Pose, place: impl Point) -> Pose {
    pose.wrists(place, Vec3::ZERO)
}

/// The belly's plates, which the fire inside shines through.
fn plates(pose: &Pose) -> Material {
    if pose.charge > 0.0 { FIRE.toned(0.45 + 0.35 * pose.charge) } else { BELLY }
}

fn torso(model: &mut Model, pose: &Pose) {
    model.egg((0, 6, -1), (19, 18, 16), SCALES);
    model.egg((0, 24, -2), (20, 15, 14.5), SCALES).blend(3);
    for (height, width, ahead) in [
        (-3.0, 7.5, 7.5),
        (2.5, 10.0, 10.5),
        (8.0, 11.0, 11.5),
        (13.5, 11.0, 11.0),
        (19.0, 10.0, 10.0),
        (24.5, 8.5, 9.0),
    ] {
        model.egg((0, height, ahead), (1.2 * width, 3.7, 5.0 + pose.charge), plates(pose));
    }
    for height in [0, 9, 18, 27] {
        model.spike((0, height, -14), (0, height - 2, -26), 3, MEMBRANE);
    }
    model.mirrored(|model| {
        model.egg((16, 29, -1), (8.5, 8, 9), DARK);
        model.spike((15, 34, 0), (19, 47, -1), 3, BONE);
        model.spike((17, 8, 2), (28, 10, 3), 2.6, BONE);
    });
    if pose.charge > 0.0 {
        model.lamp((0, 14, 28), 26, 0.6 * pose.charge, ramp::FIRE);
    }
}

fn neck(model: &mut Model, torso: Transform, head: Transform, pose: &Pose) {
    const JOINTS: i32 = 5;
    let (from, pull, to) =
        (torso.point((0, 29, 1)), torso.point((0, 46, -2)), head.point((0, 0, -4)));
    let point = |share: f32| from.lerp(pull, share).lerp(pull.lerp(to, share), share);
    model.curve(from, pull, to, 11, 7, SCALES);
    for joint in 0..JOINTS {
        let share = (joint as f32 + 0.5) / JOINTS as f32;
        let along = point(share + 0.1) - point(share);
        model.within(Transform::aimed(point(share), along, torso.axes[0].cross(along)), |model| {
            model.egg((0, 0, 5.5 - 2.5 * share), (5.5 - share, 2.8, 4), plates(pose));
            model.spike((0, 0, -6), (0, -2, -14.0 + 2.0 * share), 2.2, MEMBRANE);
        });
    }
}

fn head(model: &mut Model, pose: &Pose) {
    let eye = if pose.dying < 0.6 { FIRE } else { BLACK };
    let power = pose.charge.max(pose.blast);
    let throat = if power > 0.0 { FIRE.toned(0.7) } else { BLOOD.toned(0.7) };
    let face = Material::new(TEAL, 0.72).shiny(0.24, 16).rough(0.2, 0.9);
    model.egg((0, 1, 0), (6.2, 5, 6.5), face);
    model.block((0, 0, 8), (3.6, 1.9, 6), face).round(1.7).blend(2);
    model.egg((0, -2.6, 4), (3.4, 2.2, 4.5), throat);
    model.spike((0, 1.5, 11.5), (0, 5.5, 13), 1.2, BONE);
    model.within(Transform::at((0, -3, 0)).turned(4.0 + 36.0 * pose.jaw, 0, 0), |model| {
        model.block((0, -1, 6.5), (3.3, 1.3, 6.5), face).round(1.2);
        model.egg((0, 0.2, 6.5), (2.3, 0.7, 5.4), throat);
        model.spike((0, -2, 8), (0, -6, 6), 1.2, BONE);
        model.mirrored(|model| {
            for ahead in [8.5, 12.0] {
                model.spike((2.4, 0, ahead), (2.6, 2.6, ahead), 0.75, BONE);
            }
        });
    });
    model.mirrored(|model| {
        model.egg((3.9, 2.6, 4.8), (2.2, 1.5, 2), BLACK).turned(0, 0, 24).stain();
        model.egg((3.9, 2.6, 4.4), (1.4, 0.6, 1.3), eye).turned(0, 0, 24);
        model.limb((1.6, 2.8, 6.6), (6.2, 5.2, 2.4), 1, 1.3, SEAM);
        model.egg((1.7, 1.2, 13), (0.5, 0.5, 1.4), BLACK).stain();
        model.curve((4, 4.5, -1), (13, 6, -9), (11, 12, -14), 2.4, 0.3, HORN);
        model.spike((2, 5, 1), (3, 9.5, -3), 1.2, HORN);
        model.sheet((5, 3, -1), (13, 2, -5), (5, -3, -1), 0.9, MEMBRANE);
        model.sheet((5, 0, -1), (11, -5, -4), (4, -4, -1), 0.9, MEMBRANE);
        for ahead in [7.0, 10.0, 13.0] {
            model.spike((2.8, -1.4, ahead), (2.8, -4.4, ahead), 0.8, BONE);
        }
    });
    if pose.charge > 0.0 {
        model.fire((0, -4, 11), 2.0 + 2.8 * pose.charge, ramp::FIRE, pose.phase);
    }
    if pose.blast > 0.0 {
        model.flash((0, -5, 17), 12.0 * pose.blast, ramp::FIRE, 1.0);
        model.lamp((0, -4, 22), 20, 0.8 * pose.blast, ramp::FIRE);
    }
}

/// The hand trails the arm by a fifth of a beat, which makes the wing look supple.
fn wing(model: &mut Model, pose: &Pose) {
    let alive = 1.0 - pose.dying * pose.dying;
    let lift = (2.0 + 44.0 * pose.wave(0.0)) * alive;
    let sweep = (16.0 + 18.0 * pose.wave(0.0)) * alive - 16.0 * (1.0 - alive);
    let bend = (-8.0 + 24.0 * pose.wave(0.2)) * alive - 24.0 * (1.0 - alive);
    model.within(Transform::default().turned(0, sweep, lift), |model| {
        let (elbow, wrist, hip) = (vec3(15, 2, -3), vec3(29, 15, 1), vec3(-2, -26, -2));
        let hand = Transform::at(wrist).turned(0, 0, bend);
        let tips = [(34, -8, -3), (28, -32, -4), (7, -42, -4)].map(|tip| hand.point(tip));
        model.limb(Vec3::ZERO, elbow, 5, 3, SCALES);
        model.limb(elbow, wrist, 3.2, 2.4, SCALES);
        model.spike(wrist, wrist + vec3(-2, 9, 3), 1.9, BONE);
        model.sheet(elbow, wrist, hip, 1, MEMBRANE.toned(0.62));
        model.sheet(Vec3::ZERO, elbow, hip, 1, MEMBRANE.toned(0.62));
        for (finger, next) in tips.into_iter().zip([tips[1], tips[2], hip]) {
            let scallop = finger.lerp(next, 0.5).lerp(wrist, 0.2) - Vec3::Z * 4.0;
            model.sheet(wrist, finger, scallop, 1, MEMBRANE);
            model.sheet(wrist, scallop, next, 1, MEMBRANE);
            model.limb(wrist, wrist.lerp(finger, 1.08), 1.9, 0.6, DARK);
        }
    });
}

fn leg(model: &mut Model, pose: &Pose) {
    let swing = 3.0 * pose.wave(0.3);
    let slack = 1.0 - 0.8 * pose.dying;
    let (knee, ankle) = (vec3(7, -7, 11.0 * slack), vec3(6, -20, (8.0 + swing) * slack));
    model.limb(Vec3::ZERO, knee, 8, 4.6, SCALES).blend(1);
    model.limb(knee, ankle, 4, 2.8, DARK);
    for toe in [-1.0, 0.0, 1.0] {
        let knuckle = ankle + vec3(3.8 * toe, -2.5, 5);
        model.limb(ankle, knuckle, 2.2, 1.7, SCALES);
        model.spike(knuckle, knuckle + vec3(toe, -6.5, 1), 1.5, BONE);
    }
}

/// It curls to one side, since a tail between the legs looks wrong from the front.
fn tail(model: &mut Model, pose: &Pose) {
    let hang = 1.0 - 0.7 * pose.dying;
    let middle = vec3(8.0 + 3.0 * pose.wave(0.2), -24.0 * hang, -24);
    let end = vec3(32.0 + 4.0 * pose.wave(0.4), (-20.0 + 4.0 * pose.wave(0.5)) * hang, -36);
    model.curve((0, -2, -4), (0, -12.0 * hang, -16), middle, 9, 4.2, SCALES);
    model.curve(middle, middle.lerp(end, 0.5) - Vec3::Y * (11.0 * hang), end, 4.2, 1.4, SCALES);
    model.cone(end, end + vec3(8, 9, -4), 4, 0.1, MEMBRANE).facets(4);
}
