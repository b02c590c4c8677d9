//! Bare fists: a guard, and a straight right.

use super::super::model::{Model, Transform, Vec3, vec3};
use super::Frame;
use super::hand::Hand;

/// How far the punch has gone out in each frame, from 0 to 1.
const REACH: [f32; 8] = [0.0, 0.7, 1.0, 0.94, 0.72, 0.46, 0.22, 0.06];

pub fn frames() -> Vec<Frame> {
    REACH.map(frame).into()
}

fn frame(reach: f32) -> Frame {
    let mut model = Model::default();
    let place = vec3(13, -13.5, -37).lerp(vec3(2.5, -8.6, -47), reach);
    let right =
        Transform::at(place).turned(42.0 - 14.0 * reach, 12.0 + 14.0 * reach, 40.0 + 38.0 * reach);
    fist(right, vec3(24, -34, -20).lerp(vec3(12, -23, -21), reach)).sculpt(&mut model);
    let place = vec3(-13, -13, -41).lerp(vec3(-17, -21, -37), reach);
    let left = Transform::at(place).mirrored().turned(42, 14, 44);
    fist(left, place + vec3(-11, -20, 17)).sculpt(&mut model);
    Frame::from(model)
}

fn fist(transform: Transform, elbow: Vec3) -> Hand {
    let thumb = [vec3(-1.6, 5, 1.6), vec3(-2.9, 3, -0.6)];
    Hand { transform: transform.scaled(1.15), radius: 1.1, thumb, elbow }
}
