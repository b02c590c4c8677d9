//! Points, directions and nested transforms.

use std::ops::{Add, Div, Mul, Neg, Sub};

/// Any numeric literal, so that models can say `(0, 2.5, -1)`.
pub trait Number: Copy + Into<f64> {
    fn float(self) -> f32 {
        self.into() as f32
    }
}

impl<T: Copy + Into<f64>> Number for T {}

/// A [`Vec3`], or three numbers in a tuple.
pub trait Point: Copy + Into<Vec3> {}

impl<T: Copy + Into<Vec3>> Point for T {}

/// One instruction, where `f32::min` needs several to pass over a NaN.
pub(super) fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

pub(super) fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

pub fn vec3(x: impl Number, y: impl Number, z: impl Number) -> Vec3 {
    Vec3::new(x.float(), y.float(), z.float())
}

impl<X: Number, Y: Number, Z: Number> From<(X, Y, Z)> for Vec3 {
    fn from((x, y, z): (X, Y, Z)) -> Vec3 {
        vec3(x, y, z)
    }
}

impl Vec3 {
    pub const ZERO: Vec3 = Vec3::splat(0.0);
    pub const X: Vec3 = Vec3::new(1.0, 0.0, 0.0);
    pub const Y: Vec3 = Vec3::new(0.0, 1.0, 0.0);
    pub const Z: Vec3 = Vec3::new(0.0, 0.0, 1.0);

    pub const fn new(x: f32, y: f32, z: f32) -> Vec3 {
        Vec3 { x, y, z }
    }

    pub const fn splat(value: f32) -> Vec3 {
        Vec3::new(value, value, value)
    }

    pub fn map(self, change: impl Fn(f32) -> f32) -> Vec3 {
        Vec3::new(change(self.x), change(self.y), change(self.z))
    }

    /// Multiplies axis by axis.
    pub fn stretched(self, by: Vec3) -> Vec3 {
        Vec3::new(self.x * by.x, self.y * by.y, self.z * by.z)
    }

    pub fn dot(self, other: Vec3) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, other: Vec3) -> Vec3 {
        Vec3::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction with length one; zero stays zero.
    pub fn normalized(self) -> Vec3 {
        self / (self.length() + 1e-12)
    }

    /// The point `share` of the way to `other`.
    pub fn lerp(self, other: Vec3, share: f32) -> Vec3 {
        self + (other - self) * share
    }

    /// What is left after taking away the component along the unit vector `axis`.
    pub fn across(self, axis: Vec3) -> Vec3 {
        self - axis * self.dot(axis)
    }
}

impl Add for Vec3 {
    type Output = Vec3;
    fn add(self, other: Vec3) -> Vec3 {
        Vec3::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Vec3;
    fn sub(self, other: Vec3) -> Vec3 {
        self + -other
    }
}

impl Neg for Vec3 {
    type Output = Vec3;
    fn neg(self) -> Vec3 {
        self.map(f32::neg)
    }
}

impl Mul<f32> for Vec3 {
    type Output = Vec3;
    fn mul(self, factor: f32) -> Vec3 {
        self.map(|value| value * factor)
    }
}

impl Div<f32> for Vec3 {
    type Output = Vec3;
    fn div(self, divisor: f32) -> Vec3 {
        self.mul(divisor.recip())
    }
}

/// A coordinate system placed inside another: moved, turned, perhaps mirrored, evenly scaled.
#[derive(Clone, Copy, Debug)]
pub struct Transform {
    pub origin: Vec3,
    /// Unit vectors at right angles: where this transform's x, y and z point.
    pub axes: [Vec3; 3],
    pub scale: f32,
}

impl Default for Transform {
    fn default() -> Transform {
        Transform::at(Vec3::ZERO)
    }
}

impl Transform {
    pub fn at(origin: impl Point) -> Transform {
        Transform { origin: origin.into(), axes: [Vec3::X, Vec3::Y, Vec3::Z], scale: 1.0 }
    }

    /// A transform whose y axis points along `up` and whose z axis is as near to `front` as it can be.
    #[inline(never)]
    pub fn aimed(origin: Vec3, up: Vec3, front: Vec3) -> Transform {
        let y = up.normalized();
        let usable = |hint: &Vec3| hint.length() > 0.01;
        let hints = [front.normalized(), Vec3::Y, Vec3::X].map(|hint| hint.across(y));
        let z = hints.into_iter().find(usable).unwrap_or(Vec3::Z).normalized();
        Transform { origin, axes: [y.cross(z), y, z], scale: 1.0 }
    }

    /// Positive `pitch` tips the top towards +z, `yaw` swings +z towards +x, and `roll` tips
    /// the top towards -x. Roll applies first, yaw last.
    #[inline(never)]
    pub fn turned(mut self, pitch: impl Number, yaw: impl Number, roll: impl Number) -> Transform {
        for (degrees, from, to) in
            [(yaw.float(), 2, 0), (pitch.float(), 1, 2), (roll.float(), 0, 1)]
        {
            let (sin, cos) = degrees.to_radians().sin_cos();
            let (first, second) = (self.axes[from], self.axes[to]);
            self.axes[from] = first * cos + second * sin;
            self.axes[to] = second * cos - first * sin;
        }
        self
    }

    /// Shifts the origin by an offset measured in this transform.
    #[inline(never)]
    pub fn moved(self, offset: impl Point) -> Transform {
        Transform { origin: self.point(offset), ..self }
    }

    pub fn scaled(self, factor: impl Number) -> Transform {
        Transform { scale: self.scale * factor.float(), ..self }
    }

    /// Swaps left and right.
    pub fn mirrored(mut self) -> Transform {
        self.axes[0] = -self.axes[0];
        self
    }

    /// `inner`, which is placed within this transform, as seen from outside.
    #[inline(never)]
    pub fn nest(self, inner: Transform) -> Transform {
        Transform {
            origin: self.point(inner.origin),
            axes: inner.axes.map(|axis| self.direction(axis)),
            scale: self.scale * inner.scale,
        }
    }

    /// A point of this transform, as seen from outside.
    pub fn point(&self, inner: impl Point) -> Vec3 {
        self.origin + self.direction(inner.into()) * self.scale
    }

    /// A direction of this transform, as seen from outside.
    pub fn direction(&self, inner: Vec3) -> Vec3 {
        self.axes[0] * inner.x + self.axes[1] * inner.y + self.axes[2] * inner.z
    }

    /// An outside vector measured along this transform's axes, in outside units.
    pub fn measure(&self, outer: Vec3) -> Vec3 {
        Vec3::new(self.axes[0].dot(outer), self.axes[1].dot(outer), self.axes[2].dot(outer))
    }
}
