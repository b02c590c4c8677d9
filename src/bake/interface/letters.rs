//! The outlines of the logo's letters, in pixels with `y` downwards.

use super::super::relief::Point2;
use super::super::relief::math::{length, saturate};

/// The corners of a closed outline.
type Outline = &'static [[i16; 2]];

/// Outlines; one that lies inside another is a hole.
#[derive(Clone, Copy)]
pub struct Letter(&'static [Outline]);

/// The hole of the first O, slanted like a glaring eye. The second O is its mirror image.
const EYE: Outline = &[[28, 30], [66, 54], [66, 72], [58, 80], [38, 80], [28, 70]];
pub const EYE_SHAPE: Letter = Letter(&[EYE]);

#[rustfmt::skip]
pub const D: Letter = Letter(&[
    &[[-16, 0], [70, 0], [96, 26], [96, 82], [70, 108], [-16, 108], [2, 88], [2, 20]],
    &[[32, 26], [58, 26], [67, 35], [67, 73], [58, 82], [32, 82]],
]);

#[rustfmt::skip]
pub const O: Letter = Letter(&[
    &[[22, 0], [72, 0], [94, 22], [94, 86], [72, 108], [22, 108], [0, 86], [0, 22]],
    EYE,
]);

#[rustfmt::skip]
pub const M: Letter = Letter(&[&[
    [0, 0], [30, 0], [56, 40], [82, 0], [128, 0], [110, 20], [110, 88], [128, 108], [81, 108], [81, 50],
    [56, 88], [30, 50], [30, 108], [0, 108],
]]);

#[rustfmt::skip]
pub const SMALL_M: Letter = Letter(&[&[
    [-8, 0], [15, 0], [28, 17], [41, 0], [56, 0], [56, 42], [41, 42], [41, 22], [28, 38], [15, 22],
    [15, 42], [0, 42], [0, 9],
]]);

#[rustfmt::skip]
pub const SMALL_I: Letter = Letter(&[&[
    [0, 0], [26, 0], [26, 6], [21, 11], [21, 31], [26, 36], [26, 42], [0, 42], [0, 36], [5, 31],
    [5, 11], [0, 6],
]]);

#[rustfmt::skip]
pub const SMALL_N: Letter = Letter(&[&[
    [0, 0], [15, 0], [33, 20], [33, 0], [48, 0], [48, 42], [33, 42], [15, 22], [15, 42], [0, 42],
]]);

/// The blade on each side of the small word; it points left.
#[rustfmt::skip]
pub const BLADE: Letter = Letter(&[&[
    [0, 2], [104, 12], [112, 20], [112, 42], [74, 42], [62, 33], [66, 30], [40, 29], [28, 20], [32, 17],
    [14, 14],
]]);

/// The left half of the row of teeth under the eyes.
#[rustfmt::skip]
pub const FANGS: Letter = Letter(&[
    &[[0, 0], [28, 0], [24, 16], [16, 34], [5, 16]],
    &[[31, 0], [51, 0], [42, 20]],
    &[[54, 0], [74, 0], [65, 22]],
]);

impl Letter {
    /// Pixels to the nearest edge: positive inside, negative outside.
    pub fn depth(self, at: Point2) -> f32 {
        let (mut nearest, mut inside) = (f32::MAX, false);
        for outline in self.0 {
            for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
                let (x, y) = (at.x - f32::from(from[0]), at.y - f32::from(from[1]));
                let (across, down) = (f32::from(to[0] - from[0]), f32::from(to[1] - from[1]));
                let along = saturate((x * across + y * down) / (across * across + down * down));
                nearest = nearest.min(length(x - across * along, y - down * along));
                // A ray to the right crosses an odd number of edges only from inside.
                inside ^= (y < 0.0) != (y < down) && x < across * y / down;
            }
        }
        if inside { nearest } else { -nearest }
    }
}
