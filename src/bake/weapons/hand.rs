//! A hand in a fingerless glove, closed round something, and its arm.

use super::super::model::{Material, Model, Point, Transform, Vec3, vec3};
use super::super::ramp;
use super::{ARMY_PAINT, BRIGHT_STEEL, GUNMETAL, POLYMER};

const SKIN: Material = Material::new(ramp::SKIN, 0.76).shiny(0.12, 10).rough(0.09, 1.6);
const NAIL: Material = SKIN.toned(0.95).shiny(0.3, 14);
const GLOVE: Material = Material::new(ramp::TAN, 0.56).shiny(0.24, 9).rough(0.16, 2.2);
const SLEEVE: Material = Material::new(ramp::OLIVE, 0.58).rough(0.25, 0.8);

/// From the index finger down: height on the grip, and size.
const FINGERS: [(f32, f32); 4] = [(3.3, 1.0), (1.05, 1.06), (-1.2, 1.0), (-3.3, 0.86)];
/// From the knuckle outwards: each bone's length, and the finger's radius at its end.
const BONES: [(f32, f32); 3] = [(4.1, 1.14), (2.6, 1.02), (2.0, 0.9)];

/// A right hand round a bar that runs along y, with its back towards +x, its wrist towards +z and
/// its thumb uppermost. A mirrored transform makes it a left hand.
pub struct Hand {
    pub transform: Transform,
    /// Of the bar.
    pub radius: f32,
    /// The thumb's middle joint and its tip, in the hand's transform.
    pub thumb: [Vec3; 2],
    /// As seen from the eye.
    pub elbow: Vec3,
}

impl Hand {
    /// A left hand that holds a bar running along `bar`'s z axis, with its fingers over the top.
    pub fn supporting(bar: Transform, radius: f32, elbow: impl Point) -> Hand {
        let turned = Transform { axes: [-Vec3::X, Vec3::Z, -Vec3::Y], ..Transform::default() };
        let thumb = [vec3(-0.4 * radius, 5, radius + 1.2), vec3(-radius - 0.6, 4.5, 0.5 * radius)];
        Hand { transform: bar.nest(turned), radius, thumb, elbow: elbow.into() }
    }

    /// A right hand on a pistol grip, its thumb along the left side.
    pub fn on_trigger(grip: Transform, elbow: impl Point) -> Hand {
        let thumb = [vec3(-2.7, 4.2, 1.8), vec3(-2.9, 3.9, -1.6)];
        Hand { transform: grip, radius: 1.8, thumb, elbow: elbow.into() }
    }

    pub fn sculpt(&self, model: &mut Model) {
        let side = self.radius + 1.1;
        let wrist = vec3(0.75 * side, -0.6, 7.6);
        model.within(self.transform, |model| {
            model.block((side, 0, 3.4), (1.5, 3.9, 3.9), GLOVE).round(1.45).turned(0, -6, 0);
            model.limb((side * 0.9, 0, 4), wrist, 2.2, 2.5, GLOVE).blend(1.2);
            let ball = vec3(0.2 * side, 2.9, 0.6 * self.radius + 3.2);
            model.limb(wrist + vec3(0, 0.8, -1), ball, 2.1, 1.9, GLOVE).blend(1);
            let [joint, tip] = self.thumb;
            model.limb(ball, ball.lerp(joint, 0.75), 1.8, 1.5, GLOVE).blend(0.6);
            for (height, size) in FINGERS {
                finger(model, side, height, size);
            }
            model.limb(ball, joint, 1.25, 1.3, SKIN);
            model.limb(joint, tip, 1.3, 1.05, SKIN);
            model.ball(tip + (tip - vec3(0, 2, 0)).normalized() * 0.6, 0.8, NAIL).stain();
            model
                .block((side + 1.35, 0, 3.6), (0.4, 2.7, 1.9), POLYMER)
                .round(0.38)
                .turned(0, -6, 0);
            for height in [-1.5, 0.0, 1.5] {
                model.limb(
                    (side + 1.8, height, 2.4),
                    (side + 1.55, height, 4.8),
                    0.3,
                    0.3,
                    GUNMETAL,
                );
            }
        });
        self.arm(model, self.transform.point(wrist));
    }

    fn arm(&self, model: &mut Model, wrist: Vec3) {
        let along =
            Transform::aimed(wrist, self.elbow - wrist, Vec3::Y).scaled(self.transform.scale);
        model.within(along, |model| {
            model.limb((0, 1, 0), (0, 24, 0), 2.45, 4.2, SKIN);
            model.egg((0, 14, 0.7), (3.9, 10, 3.5), SKIN).blend(1);
            model.rod((0, -0.2, 0), (0, 2.4, 0), 3.0, GLOVE.toned(0.42)).round(0.5);
            model.block((0, 1.1, 2.9), (1, 0.8, 0.3), BRIGHT_STEEL).round(0.2);
            model.cone((0, 9, 0.3), (0, 18, 0.3), 4.1, 4.9, SLEEVE).round(0.6);
            model.cone((0, 8.4, 0.3), (0, 10.6, 0.3), 4.4, 4.6, SLEEVE).round(0.9);
            model.block((0, 15.5, 4.1), (2.8, 4.2, 1.1), ARMY_PAINT).round(0.9).turned(5, 0, 0);
            model.limb((0, 19, 0), (0, 34, 0), 4.9, 5.4, SLEEVE);
            for (height, lean) in [(13, 14), (17, -10), (21, 18), (25, -8)] {
                model.ring((0, height, 0.2), 4.4, 0.7, SLEEVE).turned(0, 0, lean).blend(0.5);
            }
        });
    }
}

/// Each joint lies `reach` from the bar's axis, so the finger wraps round it.
fn finger(model: &mut Model, reach: f32, height: f32, size: f32) {
    let place = |angle: f32| vec3(reach * angle.cos(), height, -reach * angle.sin());
    let (mut angle, mut radius) = (0.1, 1.2 * size);
    model.ball(place(angle) + Vec3::X * 0.2, 1.4 * size, GLOVE).blend(0.5);
    model.egg(place(angle) + Vec3::X * 1.35, (0.5, 0.75, 0.9), GUNMETAL);
    for (bone, (length, end_radius)) in BONES.into_iter().enumerate() {
        let next = angle + 2.0 * (0.5 * length * size / reach).min(0.8).asin();
        let (from, to) = (place(angle), place(next));
        model.limb(from, to, radius, end_radius * size, SKIN);
        if bone == 0 {
            model.rod(from, from.lerp(to, 0.5), 1.34 * size, GLOVE).round(0.2);
        }
        (angle, radius) = (next, end_radius * size);
    }
}
