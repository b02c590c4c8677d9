//! A position on a canvas whose edges meet, and the noise found there.

use std::f32::consts::TAU;

use super::math::{floor, length, mix, random, scramble, smoothstep, varied};

/// A position in pixels, `y` downwards. Everything asked of it repeats with the canvas, which is
/// what makes a texture seamless.
#[derive(Clone, Copy, Debug)]
pub struct Point2 {
    pub x: f32,
    pub y: f32,
    /// Width and height of the canvas.
    pub span: [f32; 2],
    /// Each variant of a picture has noise of its own, but the same layout.
    pub variant: u32,
}

impl Point2 {
    /// The centre of pixel number `index`, counted in rows from the top left.
    pub fn of_pixel(index: usize, width: usize, height: usize) -> Self {
        Self {
            x: (index % width) as f32 + 0.5,
            y: (index / width) as f32 + 0.5,
            span: [width as f32, height as f32],
            variant: 0,
        }
    }

    /// A position on a canvas so large that it never visibly repeats.
    pub fn free(x: f32, y: f32) -> Self {
        Self { x, y, span: [4096.0; 2], variant: 0 }
    }

    pub fn shifted(self, across: f32, down: f32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    /// The position within a motif of this size, repeated over the canvas.
    pub fn tiled(self, width: f32, height: f32) -> Self {
        let within = |position: f32, size: f32| position - size * floor(position / size) as f32;
        Self { x: within(self.x, width), y: within(self.y, height), span: [width, height], ..self }
    }

    /// The shortest way here from a point, which may cross the canvas's edge.
    pub fn offset(self, x: f32, y: f32) -> (f32, f32) {
        let shortest = |way: f32, span: f32| way - span * floor(way / span + 0.5) as f32;
        (shortest(self.x - x, self.span[0]), shortest(self.y - y, self.span[1]))
    }

    pub fn distance(self, x: f32, y: f32) -> f32 {
        let (across, down) = self.offset(x, y);
        length(across, down)
    }

    /// The direction from a point to here, in turns clockwise from the right.
    pub fn bearing(self, x: f32, y: f32) -> f32 {
        let (across, down) = self.offset(x, y);
        (down.atan2(across) / TAU).rem_euclid(1.0)
    }

    /// Smooth gradient noise, about -1 to 1, in blotches of about this width and height.
    #[inline(never)]
    pub fn streaks(self, width: f32, height: f32, seed: u32) -> f32 {
        self.gradient_noise(width, height, seed)
    }

    #[inline(always)]
    fn gradient_noise(self, width: f32, height: f32, seed: u32) -> f32 {
        let seed = varied(seed, self.variant);
        let lattice = |position: f32, span: f32, size: f32| {
            let count = floor(span / size + 0.5).max(1);
            let laps = position / span;
            // The seed slides the lattice, or all noises would be zero at the same points.
            let scaled = (laps - floor(laps) as f32) * count as f32 + (seed * 7 % 16) as f32 / 17.0;
            let wrapped = |line: i32| (if line < count { line } else { line - count }) as u32;
            let line = floor(scaled);
            ([wrapped(line), wrapped(wrapped(line) as i32 + 1)], scaled - line as f32)
        };
        let (columns, across) = lattice(self.x, self.span[0], width);
        let (rows, down) = lattice(self.y, self.span[1], height);
        let corner = |column: usize, row: usize| {
            let bits = scramble(columns[column] ^ (rows[row] << 16), seed);
            let slope = |bits: u32| (bits & 0xffff) as f32 / 16384.0 - 2.0;
            slope(bits) * (across - column as f32) + slope(bits >> 16) * (down - row as f32)
        };
        let row = |row| mix(corner(0, row), corner(1, row), smoothstep(across));
        mix(row(0), row(1), smoothstep(down))
    }

    pub fn noise(self, size: f32, seed: u32) -> f32 {
        self.streaks(size, size, seed)
    }

    /// Noise with ever finer detail added, like cloud or rock.
    #[inline(never)]
    pub fn fractal(self, size: f32, seed: u32) -> f32 {
        const SHARES: [f32; 4] = [1.0, 0.5, 0.25, 0.125];
        // In a loop the four share vectors.
        let mut octaves = [0.0; 4];
        for (octave, value) in octaves.iter_mut().enumerate() {
            let size = size * SHARES[octave];
            *value = self.gradient_noise(size, size, seed + 101 * octave as u32);
        }
        octaves[0] * 0.8 + octaves[1] * 0.46 + octaves[2] * 0.28 + octaves[3] * 0.17
    }

    /// A value from -1 to 1 that is unrelated from one pixel to the next.
    pub fn grain(self, seed: u32) -> f32 {
        random(self.x as u32 ^ ((self.y as u32) << 16), seed)
    }

    /// This position pushed about by up to `amount` pixels, to make straight things crooked.
    pub fn warped(self, amount: f32, size: f32, seed: u32) -> Self {
        let layout = Self { variant: 0, ..self };
        self.shifted(amount * layout.fractal(size, seed), amount * layout.fractal(size, seed + 7))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_repeats_with_the_canvas_and_varies_within_it() {
        let mut values = Vec::new();
        for index in (0..96 * 64).step_by(37) {
            let at = Point2::of_pixel(index, 96, 64);
            let value = at.fractal(23.0, 5);
            assert!((value - at.shifted(96.0, -64.0).fractal(23.0, 5)).abs() < 1e-3);
            values.push(value);
        }
        assert!(values.iter().any(|&value| value > 0.4));
        assert!(values.iter().any(|&value| value < -0.4));
    }

    #[test]
    fn distances_cross_the_edge() {
        assert_eq!(Point2::of_pixel(0, 128, 128).distance(126.5, 0.5), 2.0);
    }
}
