//! Flat shapes, each a function that tells how deep inside it a point lies.

use super::math::{length, saturate};
use super::point::Point2;
use std::f32::consts::{FRAC_1_SQRT_2, TAU};

/// Gives the distance in pixels to the shape's edge: positive inside, negative outside.
pub trait Shape: Fn(Point2) -> f32 + Copy {
    fn inset(self, pixels: f32) -> impl Shape {
        move |at: Point2| self(at) - pixels
    }

    /// A band of this width just inside the edge.
    fn outline(self, width: f32) -> impl Shape {
        move |at: Point2| width / 2.0 - (self(at) - width / 2.0).abs()
    }

    fn with(self, other: impl Shape) -> impl Shape {
        move |at: Point2| self(at).max(other(at))
    }

    fn within(self, other: impl Shape) -> impl Shape {
        move |at: Point2| self(at).min(other(at))
    }

    fn without(self, other: impl Shape) -> impl Shape {
        move |at: Point2| self(at).min(-other(at))
    }

    /// Copies all over the canvas, this far apart.
    fn repeated(self, across: f32, down: f32) -> impl Shape {
        move |at: Point2| self(at.tiled(across, down))
    }

    /// The shape, which must lie left of `x`, together with its mirror image.
    fn mirrored(self, x: f32) -> impl Shape {
        move |at: Point2| self(Point2 { x: x - at.offset(x, 0.0).0.abs(), ..at })
    }

    /// With a chipped edge.
    fn ragged(self, pixels: f32) -> impl Shape {
        move |at: Point2| {
            let depth = self(at);
            if depth < -2.0 * pixels { depth } else { depth + pixels * at.fractal(12.0, 77) }
        }
    }
}

impl<Function: Fn(Point2) -> f32 + Copy> Shape for Function {}

/// A rectangle given as left, top, right and bottom, with its corners cut off.
pub fn chamfered(bounds: [i32; 4], corner: i32) -> impl Shape {
    let [left, top, right, bottom] = bounds.map(|edge| edge as f32);
    move |at: Point2| {
        let (across, down) = at.offset((left + right) / 2.0, (top + bottom) / 2.0);
        let from_side = (right - left) / 2.0 - across.abs();
        let from_end = (bottom - top) / 2.0 - down.abs();
        from_side.min(from_end).min((from_side + from_end - corner as f32) * FRAC_1_SQRT_2)
    }
}

pub fn rectangle(bounds: [i32; 4]) -> impl Shape {
    chamfered(bounds, 0)
}

/// A band across the whole canvas.
pub fn rows(top: i32, bottom: i32) -> impl Shape {
    move |at: Point2| {
        (bottom - top) as f32 / 2.0 - at.offset(0.0, (top + bottom) as f32 / 2.0).1.abs()
    }
}

/// A band down the whole canvas.
pub fn columns(left: i32, right: i32) -> impl Shape {
    move |at: Point2| {
        (right - left) as f32 / 2.0 - at.offset((left + right) as f32 / 2.0, 0.0).0.abs()
    }
}

pub fn disc(x: i32, y: i32, radius: f32) -> impl Shape {
    move |at: Point2| radius - at.distance(x as f32, y as f32)
}

pub fn oval(x: i32, y: i32, half_width: f32, half_height: f32) -> impl Shape {
    move |at: Point2| {
        let (across, down) = at.offset(x as f32, y as f32);
        (1.0 - length(across / half_width, down / half_height)) * half_width.min(half_height)
    }
}

/// A line with round ends.
pub fn stroke(from: [i32; 2], to: [i32; 2], radius: f32) -> impl Shape {
    let [start, end] = [from, to].map(|point| point.map(|value| value as f32));
    let half = [(end[0] - start[0]) / 2.0, (end[1] - start[1]) / 2.0];
    move |at: Point2| {
        let (across, down) = at.offset(start[0] + half[0], start[1] + half[1]);
        let along = (across * half[0] + down * half[1]) / (half[0].powi(2) + half[1].powi(2));
        let along = saturate(along.abs()).copysign(along);
        radius - length(across - half[0] * along, down - half[1] * along)
    }
}

/// Strokes from each point to the next.
pub fn polyline(points: &[[i32; 2]], radius: f32) -> impl Shape {
    move |at: Point2| {
        let depths = points.windows(2).map(|ends| stroke(ends[0], ends[1], radius)(at));
        depths.fold(f32::MIN, f32::max)
    }
}

/// A regular polygon standing on one side; `radius` reaches the middle of each side.
pub fn polygon(x: i32, y: i32, radius: f32, sides: u32) -> impl Shape {
    move |at: Point2| {
        let from_bottom = at.bearing(x as f32, y as f32) + 0.75;
        let from_side = (from_bottom * sides as f32 + 0.5).fract() - 0.5;
        radius - at.distance(x as f32, y as f32) * (from_side * TAU / sides as f32).cos()
    }
}

/// Lines of this width that fan out from a point, the first at `turn`.
pub fn spokes(x: i32, y: i32, count: u32, turn: f32, width: f32) -> impl Shape {
    move |at: Point2| {
        let bearing = at.bearing(x as f32, y as f32) - turn;
        let from_spoke = ((bearing * count as f32 + 0.5).rem_euclid(1.0) - 0.5) / count as f32;
        width / 2.0 - at.distance(x as f32, y as f32) * (from_spoke.abs() * TAU).sin()
    }
}
