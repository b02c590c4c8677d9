//! The light that falls on a space's receivers straight from lamps and the sun.
//!
//! The receivers are kept in batches, field by field, so that the compiler works on several at once.

use super::falloff::{SPRITE_FACING, WRAP, falloff};
use super::lamps::Lamp;
use super::receivers::Receiver;
use crate::render::colour::Rgb;
use crate::render::vector::Vec3;

const BATCH: usize = 8;
type Values = [f32; BATCH];

#[derive(Clone, Copy, Default)]
struct Batch {
    places: [Values; 3],
    normals: [Values; 3],
    /// The share of a light that each takes edge-on.
    wraps: Values,
    /// Red, green and blue, and the part of the brightest that flickers.
    sums: [Values; 4],
}

pub struct DirectLight(Vec<Batch>);

impl DirectLight {
    pub fn with_capacity(receivers: usize) -> Self {
        Self(Vec::with_capacity(receivers.div_ceil(BATCH)))
    }

    /// Begins in the dark.
    pub fn begin(&mut self, receivers: &[Receiver]) {
        self.0.clear();
        self.0.resize(receivers.len().div_ceil(BATCH), Batch::default());
        for (batch, receivers) in self.0.iter_mut().zip(receivers.chunks(BATCH)) {
            for (lane, &Receiver { place, normal, .. }) in receivers.iter().enumerate() {
                for (lanes, vector) in [(&mut batch.places, place), (&mut batch.normals, normal)] {
                    (lanes[0][lane], lanes[1][lane], lanes[2][lane]) =
                        (vector.x, vector.y, vector.z);
                }
                batch.wraps[lane] = if normal == Vec3::default() { SPRITE_FACING } else { WRAP };
            }
        }
    }

    /// `seen` tells how much of the lamp a receiver sees, by its number, unless all see all of it.
    pub fn add_lamp(&mut self, lamp: &Lamp, centre: Vec3, seen: Option<impl Fn(usize) -> f32>) {
        let per_radius = lamp.radius.powi(-2);
        let flickering = if lamp.flickers { lamp.colour.brightest() } else { 0.0 };
        self.add(lamp.colour, flickering, seen, |batch, lane| {
            let towards = centre - lane_of(&batch.places, lane);
            let squared = towards.dot(towards) + 0.01;
            let (above, below) = falloff(1.0 - positive(1.0 - squared * per_radius));
            let towards = towards * squared.sqrt().recip();
            above / below
                * (lamp.spill + positive(-lamp.beam.dot(towards)))
                * batch.facing(lane, towards)
        });
    }

    /// `towards` has length one.
    pub fn add_sun(&mut self, colour: Rgb, towards: Vec3, seen: Option<impl Fn(usize) -> f32>) {
        self.add(colour, 0.0, seen, |batch, lane| batch.facing(lane, towards));
    }

    #[inline(always)]
    fn add(
        &mut self,
        Rgb { red, green, blue }: Rgb,
        flickering: f32,
        seen: Option<impl Fn(usize) -> f32>,
        strength_at: impl Fn(&Batch, usize) -> f32,
    ) {
        for (first, batch) in (0..).step_by(BATCH).zip(&mut self.0) {
            let mut strengths = [0.0; BATCH];
            for (lane, strength) in strengths.iter_mut().enumerate() {
                *strength = strength_at(batch, lane);
            }
            if let Some(seen) = &seen {
                // The lanes past the last receiver face nothing.
                for (lane, strength) in
                    strengths.iter_mut().enumerate().filter(|(_, it)| **it > 0.0)
                {
                    *strength *= seen(first + lane);
                }
            }
            for (sums, channel) in batch.sums.iter_mut().zip([red, green, blue, flickering]) {
                sums.iter_mut()
                    .zip(strengths)
                    .for_each(|(sum, strength)| *sum += channel * strength);
            }
        }
    }

    /// The light on a receiver, and the part of its brightest channel that flickers.
    pub fn on(&self, receiver: usize) -> (Rgb, f32) {
        let ([red, green, blue, flickering], lane) =
            (&self.0[receiver / BATCH].sums, receiver % BATCH);
        (Rgb::new(red[lane], green[lane], blue[lane]), flickering[lane])
    }
}

impl Batch {
    #[inline(always)]
    fn facing(&self, lane: usize, towards: Vec3) -> f32 {
        positive(lane_of(&self.normals, lane).dot(towards) * (1.0 - WRAP) + self.wraps[lane])
    }
}

#[inline(always)]
fn lane_of([x, y, z]: &[Values; 3], lane: usize) -> Vec3 {
    Vec3::new(x[lane], y[lane], z[lane])
}

/// One instruction, where `max` takes several to mind NaN.
#[inline(always)]
fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
