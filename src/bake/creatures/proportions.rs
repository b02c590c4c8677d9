//! The two sides of a creature, and the lengths of its bones.

use super::super::model::{Transform, Vec3};

pub const RIGHT: usize = 0;
pub const LEFT: usize = 1;

/// For each side, the transform in which x points outwards.
pub fn side_transforms() -> [Transform; 2] {
    [Transform::default().mirrored(), Transform::default()]
}

/// A creature's measurements. Joints are measured from the pelvis, on the left side.
pub struct Proportions {
    pub hip: Vec3,
    pub shoulder: Vec3,
    pub neck: Vec3,
    /// The front of the chest, where the fatal wound opens.
    pub chest: Vec3,
    pub thigh: f32,
    pub shin: f32,
    pub upper_arm: f32,
    pub forearm: f32,
    /// How far a foot swings each way while walking.
    pub stride: f32,
    /// How far a hand swings each way while walking.
    pub arm_swing: f32,
    /// Degrees by which the shoulders turn each way while walking.
    pub twist: f32,
}

impl Proportions {
    /// For a creature that is all head, and ignores the other bones.
    pub const LIMBLESS: Proportions = Proportions {
        hip: Vec3::ZERO,
        shoulder: Vec3::ZERO,
        neck: Vec3::ZERO,
        chest: Vec3::ZERO,
        thigh: 1.0,
        shin: 1.0,
        upper_arm: 1.0,
        forearm: 1.0,
        stride: 0.0,
        arm_swing: 0.0,
        twist: 0.0,
    };

    pub fn arm(&self) -> f32 {
        self.upper_arm + self.forearm
    }

    pub fn leg(&self) -> f32 {
        self.thigh + self.shin
    }
}
