//! Age on a surface: grime, scratches, cracks and what runs down from above.

use super::super::ramp::Ramp;
use super::math::{random, saturate};
use super::point::Point2;
use super::{Relief, Texel};

impl Relief {
    /// Uneven tone, and dirt that creeps out of every hollow; `amount` 1 suits painted metal.
    pub fn mottle(&mut self, amount: f32) {
        let mut sheltered = self.blur(&self.hollows(3), 7).into_iter();
        self.each(|at, texel| {
            let dirt = sheltered.next().unwrap_or(0.0);
            if !texel.glows {
                let patchy = at.fractal(16.0, 43);
                let flakes = 0.05 * (patchy * 2.0).round() - 0.55 * dirt * saturate(0.6 + patchy);
                let blotches = 0.08 * at.noise(32.0, 40) + 0.06 * at.noise(2.0, 41);
                texel.tone *= 1.03 + amount * (blotches + flakes + 0.03 * at.grain(42));
            }
        });
    }

    /// How far each texel lies below those within `reach`, from 0 to 1.
    fn hollows(&self, reach: usize) -> Vec<f32> {
        let heights: Vec<f32> = self.texels.iter().map(|texel| texel.height).collect();
        let surroundings = self.blur(&heights, reach);
        surroundings.iter().zip(heights).map(|(around, own)| saturate(around - own)).collect()
    }

    /// Short bright lines in all directions.
    pub fn scratch(&mut self, count: u32) {
        for scratch in 0..count {
            let start = (random(scratch, 50).abs() * (self.texels.len() - 1) as f32) as usize;
            let (across, down) = (random(scratch, 51).signum(), random(scratch, 52));
            for step in 0..8 {
                let reach = |slope: f32| (slope * step as f32) as isize;
                let index = self.neighbour(start, reach(across), reach(down));
                self.texels[index].tone *= if self.texels[index].glows { 1.0 } else { 1.09 };
            }
        }
    }

    /// Crooked hairline cracks over about this share of the surface.
    pub fn crack(&mut self, share: f32, seed: u32) {
        let tiles = (self.width as i32 / 128).max(1);
        self.each(|at, texel| {
            let width = saturate((at.noise(48.0, seed) - 0.5 + share) * 3.0) * 0.7;
            if width > 0.0
                && !texel.glows
                && at.warped(4.0, 16.0, seed).stones(3 * tiles, 4 * tiles, 1.0, seed).depth < width
            {
                texel.height -= 1.0;
                texel.tone *= 0.74;
            }
        });
    }

    /// Changes the raised block of masonry that covers a position, as far as its joints.
    pub fn change_block(&mut self, x: i32, y: i32, change: impl Fn(Point2, &mut Texel)) {
        const MIN_HEIGHT: f32 = 0.6;
        let mut inside = vec![false; self.texels.len()];
        let mut pending = vec![self.neighbour(0, x as isize, y as isize)];
        while let Some(index) = pending.pop() {
            if !inside[index] && self.texels[index].height > MIN_HEIGHT {
                inside[index] = true;
                let steps = [(1, 0), (-1, 0), (0, 1), (0, -1)];
                pending.extend(steps.map(|(across, down)| self.neighbour(index, across, down)));
            }
        }
        let mut inside = inside.into_iter();
        self.each(|at, texel| {
            if inside.next() == Some(true) {
                change(at, texel);
            }
        });
    }

    /// Lets every seeping texel run down in a streak of this colour, about `reach` pixels long.
    pub fn drip(&mut self, ramp: Ramp, reach: f32) {
        for column in 0..self.width {
            let point = Point2::of_pixel(column, self.width, self.height);
            let kept_per_pixel = 1.0 - (1.0 - 0.7 * point.noise(2.5, 60)).max(0.3) / reach;
            let mut flow = 0.0_f32;
            // Twice round, so that streaks carry on over the bottom edge.
            for step in 0..2 * self.height {
                let texel = &mut self.texels[step % self.height * self.width + column];
                flow = (flow * kept_per_pixel).max(texel.seep);
                if step >= self.height && texel.seep == 0.0 && !texel.glows {
                    texel.stain(ramp, flow);
                    texel.tone *= 1.0 - 0.25 * flow;
                }
            }
        }
    }

    /// Patches of another colour, gathering in hollows, over roughly this share of the surface.
    pub fn tarnish(&mut self, ramp: Ramp, share: f32, seed: u32) {
        let mut sheltered = self.blur(&self.hollows(4), 4).into_iter();
        self.each(|at, texel| {
            let patch =
                0.4 * at.noise(32.0, seed) + 0.6 * at.fractal(11.0, seed) + 0.2 * at.grain(seed);
            let patch = patch + 1.1 * sheltered.next().unwrap_or(0.0);
            let amount = saturate((patch - 0.8 + 1.6 * share) * 2.5) * 0.8;
            texel.stain(ramp, amount);
            texel.height += 0.2 * amount * at.grain(seed + 1);
        });
    }
}
