//! The fire of the title screen: a field of heat in which each cell takes after one below it.

use std::f32::consts::TAU;

use image::{Rgba, RgbaImage};

use crate::math::Random;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{Colour, WHITE};
use crate::ui::picture::Picture;
use crate::ui::rect::Rect;

const WIDTH: usize = 160;
const HEIGHT: usize = 100;
const HIDDEN_ROWS: f32 = 9.0;
const MAX_HEAT: u8 = 36;
const STEPS_PER_SECOND: f32 = 30.0;
/// Evenly spaced from cold to hottest. The coldest flames are thin as well as dark.
const RAMP: [Colour; 7] = [
    Colour::hex(0x140406).faded(0.0),
    Colour::hex(0x520c06),
    Colour::hex(0xa81e06),
    Colour::hex(0xe0500a),
    Colour::hex(0xf48c14),
    Colour::hex(0xffcc44),
    WHITE,
];

pub struct Fire {
    heat: Vec<[u8; WIDTH]>,
    is_fed: bool,
    random: Random,
    steps: u32,
    /// Steps that are due, and the part of one that is left over.
    steps_due: f32,
    picture: Picture,
}

impl Fire {
    /// It starts as a line of heat and grows.
    pub fn new() -> Self {
        let mut heat = vec![[0; WIDTH]; HEIGHT];
        heat[HEIGHT - 1].fill(MAX_HEAT);
        let picture = Picture::new(paint(&heat));
        Self { heat, is_fed: true, random: Random::new(0), steps: 0, steps_due: 0.0, picture }
    }

    pub fn die_down(&mut self) {
        self.is_fed = false;
    }

    pub fn is_out(&self) -> bool {
        self.heat[HEIGHT - 1].iter().all(|&heat| heat == 0)
    }

    pub fn advance(&mut self, seconds: f32) {
        // After a stall, more steps than the field has rows would show nothing new.
        self.steps_due = (self.steps_due + seconds * STEPS_PER_SECOND).min(HEIGHT as f32);
        if self.steps_due < 1.0 {
            return;
        }
        while self.steps_due >= 1.0 {
            self.steps_due -= 1.0;
            self.step();
        }
        self.picture.repaint(paint(&self.heat));
    }

    /// Along the bottom of the screen, repeated as often as needed. A cell is `cell_size` units.
    pub fn draw(&self, canvas: &mut Canvas, cell_size: f32, tint: Colour) {
        let screen = canvas.screen();
        let (width, height) = (WIDTH as f32 * cell_size, HEIGHT as f32 * cell_size);
        // The evenly white rows at the bottom stay out of sight.
        let top = screen.height - height + HIDDEN_ROWS * cell_size;
        for copy in 0..(screen.width / width).ceil() as usize {
            let place = Rect::new(copy as f32 * width, top, width, height);
            canvas.picture(&self.picture, place, tint);
        }
    }

    fn step(&mut self) {
        self.steps += 1;
        for y in 1..HEIGHT {
            let turbulence = Turbulence::new(y, self.steps);
            // Heat is pushed up, not pulled: the cells that are missed keep theirs, which gives
            // the flames their grain. The sides wrap, so that copies of the fire join.
            for x in 0..WIDTH {
                let (lean, cooling) = turbulence.at(x);
                let shifted = match self.chance() + lean {
                    ..0.15 => (x + WIDTH - 1) % WIDTH,
                    0.85.. => (x + 1) % WIDTH,
                    _ => x,
                };
                let is_cooled = self.chance() < cooling;
                self.heat[y - 1][shifted] = self.heat[y][x].saturating_sub(is_cooled.into());
            }
        }
        if !self.is_fed {
            for heat in self.heat.as_flattened_mut() {
                *heat = heat.saturating_sub(self.random.below(4) as u8);
            }
        }
    }

    /// From 0 to 1.
    fn chance(&mut self) -> f32 {
        self.random.below(1024) as f32 / 1024.0
    }
}

/// Waves of air that rise through one row. Where they cool it least, a tongue of flame climbs.
/// Their numbers are chosen by eye, and so that they never fall into step.
struct Turbulence {
    /// Of the waves that cool, each with the times that it fits across the fire.
    phases: [(f32, f32); 3],
    lean_phase: f32,
    mean_cooling: f32,
}

impl Turbulence {
    fn new(y: usize, steps: u32) -> Self {
        let time = steps as f32;
        let along = y as f32 + 1.6 * time;
        let phases = [
            (1.5 * (0.045 * along).sin() + 0.02 * time, 5.0),
            (2.0 * (0.031 * along).cos() - 0.03 * time, 9.0),
            (0.05 * along, 14.0),
        ];
        // Higher up the air is colder, so that no flame is cut off by the top.
        let mean_cooling = 0.55 + 0.6 * (1.0 - y as f32 / HEIGHT as f32).powi(2);
        Self { phases, lean_phase: 0.13 * along, mean_cooling }
    }

    /// How much likelier heat is to go right than usual, and the chance that it cools.
    fn at(&self, x: usize) -> (f32, f32) {
        let across = x as f32 / WIDTH as f32 * TAU;
        let waves: f32 =
            self.phases.iter().map(|(phase, times)| (across * times + phase).sin()).sum();
        (0.12 * (self.lean_phase + 3.0 * across).sin(), self.mean_cooling + 0.22 * waves)
    }
}

fn paint(heat: &[[u8; WIDTH]]) -> RgbaImage {
    let palette: [Colour; MAX_HEAT as usize + 1] = std::array::from_fn(|heat| {
        let along = heat as f32 / f32::from(MAX_HEAT) * (RAMP.len() - 1) as f32;
        RAMP[along.floor() as usize].mixed(RAMP[along.ceil() as usize], along.fract())
    });
    // The mean of three rows draws specks of heat out into licks.
    RgbaImage::from_fn(WIDTH as u32, HEIGHT as u32, |x, y| {
        let rows = (y as usize..).take(3).map(|row| heat[row.min(HEIGHT - 1)][x as usize]);
        Rgba(palette[usize::from(rows.sum::<u8>() / 3)].0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn burnt_for(seconds: u32, frames_per_second: u32) -> Fire {
        let mut fire = Fire::new();
        // Half a step more, so that rounding cannot decide whether the last one is taken.
        fire.advance(0.5 / STEPS_PER_SECOND);
        (0..seconds * frames_per_second).for_each(|_| fire.advance(1.0 / frames_per_second as f32));
        fire
    }

    #[test]
    fn it_burns_alike_at_any_frame_rate() {
        assert_eq!(burnt_for(2, 20).heat, burnt_for(2, 144).heat);
    }

    #[test]
    fn flames_rise_but_do_not_reach_the_top() {
        let fire = burnt_for(10, 30);
        assert!(fire.heat[HEIGHT / 2].iter().any(|&heat| heat > 0));
        assert!(fire.heat[0].iter().all(|&heat| heat < MAX_HEAT / 4));
    }

    #[test]
    fn it_dies_down_only_when_told() {
        let mut fire = burnt_for(4, 30);
        assert!(!fire.is_out());
        fire.die_down();
        fire.advance(1.5);
        assert!(fire.is_out());
    }
}
