//! Poses, and the movements that all creatures share.

use std::f32::consts::TAU;

use super::super::model::{Number, Point, Transform, Vec3, vec3};
use super::proportions::{Proportions, RIGHT, side_transforms};

/// Where the body, wrists and ankles are; the skeleton works out elbows and knees.
///
/// The creature faces +z. Pairs are right, then left, and for both of them x points outwards.
/// Angles are pitch, yaw and roll, as in [`Transform::turned`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    pub pelvis: Vec3,
    /// Degrees by which the whole body has tipped over backwards.
    pub topple: f32,
    pub torso: Vec3,
    /// Measured from the pelvis, so the gaze holds while the torso swings.
    pub head: Vec3,
    pub wrists: [Vec3; 2],
    pub ankles: [Vec3; 2],
    /// Degrees by which each foot points down.
    pub toes: [f32; 2],
    /// From 0, shut, to 1, gaping.
    pub jaw: f32,
    /// From 0 to 1 as an attack gathers.
    pub charge: f32,
    /// From 1 as an attack is let loose, back to 0.
    pub blast: f32,
    /// From 0 while alive to 1 for a corpse.
    pub dying: f32,
    /// From 0 to 1 through a loop, for tails, wings and flames.
    pub phase: f32,
    /// The name of the extra attack that is under way, or empty.
    pub extra_attack: &'static str,
    /// The name of the one that is held, for a creature that has several.
    pub weapon: &'static str,
}

impl Pose {
    pub fn pelvis(self, position: impl Point) -> Pose {
        Pose { pelvis: position.into(), ..self }
    }

    pub fn topple(self, degrees: impl Number) -> Pose {
        Pose { topple: degrees.float(), ..self }
    }

    pub fn torso(self, pitch: impl Number, yaw: impl Number, roll: impl Number) -> Pose {
        Pose { torso: vec3(pitch, yaw, roll), ..self }
    }

    pub fn head(self, pitch: impl Number, yaw: impl Number, roll: impl Number) -> Pose {
        Pose { head: vec3(pitch, yaw, roll), ..self }
    }

    pub fn wrists(self, right: impl Point, left: impl Point) -> Pose {
        Pose { wrists: [right.into(), left.into()], ..self }
    }

    pub fn ankles(self, right: impl Point, left: impl Point) -> Pose {
        Pose { ankles: [right.into(), left.into()], ..self }
    }

    pub fn jaw(self, open: impl Number) -> Pose {
        Pose { jaw: open.float(), ..self }
    }

    pub fn charge(self, charge: f32) -> Pose {
        Pose { charge, phase: charge / 2.0, ..self }
    }

    pub fn blast(self, blast: f32) -> Pose {
        Pose { blast, phase: blast / 2.0, ..self }
    }

    pub fn phase(self, phase: f32) -> Pose {
        Pose { phase, ..self }
    }

    /// Places the wrists from the shoulders, along the torso's axes, in arm's lengths.
    pub fn reaching(self, proportions: &Proportions, right: impl Point, left: impl Point) -> Pose {
        let (reaches, sides) = ([right.into(), left.into()], side_transforms());
        let wrist = |side: usize| {
            let offset = proportions.shoulder + reaches[side] * proportions.arm();
            sides[side].point(self.torso_transform().nest(sides[side]).point(offset))
        };
        Pose { wrists: [0, 1].map(wrist), ..self }
    }

    pub fn pelvis_transform(&self) -> Transform {
        Transform::at(self.pelvis).turned(-self.topple, 0, 0)
    }

    pub fn torso_transform(&self) -> Transform {
        self.pelvis_transform().turned(self.torso.x, self.torso.y, self.torso.z)
    }

    /// A sine wave over the loop that trails by `lag` loops.
    pub fn wave(&self, lag: f32) -> f32 {
        ((self.phase - lag) * TAU).sin()
    }

    /// The pose `share` of the way to `next`.
    pub fn lerp(self, next: Pose, share: f32) -> Pose {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Pose {
            pelvis: self.pelvis.lerp(next.pelvis, share),
            topple: mix(self.topple, next.topple),
            torso: self.torso.lerp(next.torso, share),
            head: self.head.lerp(next.head, share),
            wrists: [0, 1].map(|side| self.wrists[side].lerp(next.wrists[side], share)),
            ankles: [0, 1].map(|side| self.ankles[side].lerp(next.ankles[side], share)),
            toes: [0, 1].map(|side| mix(self.toes[side], next.toes[side])),
            jaw: mix(self.jaw, next.jaw),
            charge: mix(self.charge, next.charge),
            blast: mix(self.blast, next.blast),
            dying: mix(self.dying, next.dying),
            phase: mix(self.phase, next.phase),
            weapon: self.weapon,
            extra_attack: self.extra_attack,
        }
    }

    /// The pose at `time`, from 0 to 1, in a movement through evenly spaced `keys`.
    pub fn along(keys: &[Pose], time: f32) -> Pose {
        let position = time * (keys.len() - 1) as f32;
        let key = (position as usize).min(keys.len() - 2);
        keys[key].lerp(keys[key + 1], position - key as f32)
    }

    /// This stance in mid-stride. At `phase` 0 the right foot has just landed in front.
    pub fn walking(mut self, proportions: &Proportions, phase: f32) -> Pose {
        self.phase = phase;
        let stride = proportions.stride;
        // The weight is over the right foot while `lean` is positive.
        let (lean, lead) = (self.wave(0.0), self.wave(-0.25));
        // From the front a stride is invisible, so all that moves up or sideways is exaggerated.
        let roll = self.wave(0.08);
        let bounce = vec3(-0.3 * lean, 0.36 * lean * lean - 0.28, 0) * stride;
        self.pelvis = self.pelvis + bounce;
        self.torso = self.torso + vec3(5.0 * lead * lead, -proportions.twist * lead, 5.0 * roll);
        self.head = self.head + vec3(4.0 * lead * lead, -5.0 * lead, -4.0 * roll);
        for (side, transform) in side_transforms().iter().enumerate() {
            let sign = if side == RIGHT { 1.0 } else { -1.0 };
            let ahead = sign * lead;
            // The knee is highest late in its swing, and then the foot stamps down.
            let lifted = (-sign * lean).max(0.0) * (1.0 + 0.7 * ahead);
            let behind = (-ahead).max(0.0);
            let step = vec3(-0.15 * ahead, 1.25 * lifted + 0.25 * behind, ahead) * stride;
            self.ankles[side] = self.ankles[side] + step;
            self.toes[side] += 26.0 * lifted + 24.0 * behind;
            // As its foot falls behind, a hand swings forwards, up and across the body.
            let swing =
                vec3(0.3 * ahead - 0.4 * behind, 1.2 * behind, -ahead) * proportions.arm_swing;
            self.wrists[side] = self.wrists[side] + swing + transform.direction(bounce);
        }
        self
    }

    /// This stance, rocked back by a hit.
    pub fn flinching(mut self, proportions: &Proportions) -> Pose {
        self.pelvis = self.pelvis + vec3(0, -0.03, -0.1) * proportions.leg();
        self.torso = self.torso + vec3(-22, 16, 9);
        self.head(-28, -22, -14).jaw(1).reaching(proportions, (0.45, -0.1, 0.5), (0.55, -0.55, 0.2))
    }
}
