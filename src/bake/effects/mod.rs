//! Projectiles and the short animations of things being hit. All are centred on their canvas.

mod bolts;
mod clouds;
mod energy;
mod hardware;
mod liquids;
mod sorcery;
mod sprays;

use std::f32::consts::TAU;

use super::Job;
use super::model::Fragment;
use super::picture::Picture;
use super::ramp::{self, Ramp};
use super::relief::Point2;
use super::relief::math::length;

const PLASMA: Ramp = Ramp([0x04280c, 0x0c7c1c, 0x38d820, 0xb4ff58, 0xffffe8]);
const HELLFIRE: Ramp = Ramp([0x30021c, 0x9c0828, 0xf83810, 0xffb030, 0xffffe0]);

/// A place on an effect's canvas, from -1 to 1 each way with `y` upwards, and a moment.
#[derive(Clone, Copy)]
struct EffectPoint {
    x: f32,
    y: f32,
    /// From 0 to 1 over the whole animation.
    time: f32,
    /// The width of one pixel in these units.
    pixel: f32,
}

impl EffectPoint {
    fn radius(self) -> f32 {
        length(self.x, self.y)
    }

    /// The direction from the centre, in turns.
    fn bearing(self) -> f32 {
        Point2::free(self.x, self.y).bearing(0.0, 0.0)
    }

    /// The same place, as seen by something that has turned anticlockwise about the centre.
    fn turned(self, turns: f32) -> Self {
        let (sin, cos) = (turns * TAU).sin_cos();
        Self { x: self.x * cos + self.y * sin, y: self.y * cos - self.x * sin, ..self }
    }

    /// The canvas unrolled: once round the centre is across, and outwards is down. Noise on it
    /// streams outwards, and repeats with the animation.
    fn streaming(self, twist: f32) -> Point2 {
        const SIDE: f32 = 64.0;
        let (turn, out) = (self.bearing() + twist * self.radius(), self.radius() * 0.8 - self.time);
        Point2 { x: turn * SIDE, y: out * SIDE, span: [SIDE; 2], variant: 0 }
    }

    fn zoomed(self, factor: f32) -> Self {
        Self { x: self.x / factor, y: self.y / factor, pixel: self.pixel / factor, ..self }
    }
}

type Painter = fn(EffectPoint) -> Option<Fragment>;

/// Name, pixels along each side, frames, and what to paint.
const EFFECTS: &[(&str, usize, usize, Painter)] = &[
    ("fireball", 48, 6, |at| bolts::flaming(at, ramp::FIRE)),
    ("hellfire", 84, 6, |at| bolts::flaming(at, HELLFIRE)),
    ("plasma", 52, 6, |at| bolts::swirling(at, PLASMA)),
    ("spark_bolt", 44, 6, |at| bolts::crackling(at, ramp::BLUE)),
    ("ion_bolt", 40, 4, energy::ion_bolt),
    ("nova_orb", 112, 8, energy::nova_orb),
    ("acid", 52, 6, liquids::acid),
    ("hex_bolt", 52, 6, sorcery::hex_bolt),
    ("explosion", 160, 10, clouds::explosion),
    ("fireball_burst", 80, 6, |at| clouds::burst(at, ramp::FIRE)),
    ("plasma_burst", 80, 6, |at| clouds::burst(at, PLASMA)),
    ("spark_burst", 64, 5, |at| bolts::discharge(at, ramp::BLUE)),
    ("ion_burst", 60, 5, energy::ion_burst),
    ("nova_burst", 240, 12, energy::nova_burst),
    ("seeker_burst", 96, 7, sorcery::seeker_burst),
    ("acid_burst", 84, 7, liquids::acid_burst),
    ("hex_burst", 88, 7, sorcery::hex_burst),
    ("raise", 144, 12, sorcery::raise),
    ("deflect", 56, 5, energy::deflect),
    ("debris", 160, 10, clouds::debris),
    ("puff", 32, 5, clouds::puff),
    ("smoke", 40, 6, clouds::smoke),
    ("blood", 68, 7, liquids::blood),
    ("spark", 32, 5, |at| sprays::sparks(at, ramp::FIRE, 10)),
    ("teleport", 112, 8, sprays::teleport),
];

pub fn jobs() -> Vec<Job> {
    let job = |&(name, size, frames, painter): &'static (&str, usize, usize, Painter)| {
        let frame = move |frame| {
            let time = (frame as f32 + 0.5) / frames as f32;
            picture(format!("sprites/{name}_{frame}"), size, time, painter)
        };
        Job::new("effects", move || (0..frames).map(frame).collect())
    };
    let modelled = [Job::new("effects", hardware::pictures), Job::new("effects", sorcery::seeker)];
    EFFECTS.iter().map(job).chain(modelled).collect()
}

fn picture(name: String, size: usize, time: f32, painter: Painter) -> Picture {
    let pixel = 2.0 / size as f32;
    let centred = |position: usize| (position as f32 + 0.5) * pixel - 1.0;
    let fragment = |index| {
        painter(EffectPoint { x: centred(index % size), y: -centred(index / size), time, pixel })
    };
    let fragments: Vec<_> = (0..size * size).map(fragment).collect();
    let pixels = fragments.iter().map(|fragment| {
        fragment.map_or([0; 4], |fragment| fragment.ramp.colour(fragment.brightness))
    });
    let glow = fragments
        .iter()
        .map(|fragment| if fragment.is_some_and(|fragment| fragment.glows) { u8::MAX } else { 0 });
    Picture { name, width: size, height: size, pixels: pixels.collect(), glow: glow.collect() }
}

/// A glowing fragment, or nothing where it is too cool to see.
fn burning(ramp: Ramp, heat: f32) -> Option<Fragment> {
    const MIN_HEAT: f32 = 0.22;
    let mut fragment = Fragment::new(ramp, heat);
    fragment.glows = true;
    (heat > MIN_HEAT).then_some(fragment)
}

fn hottest<const COUNT: usize>(layers: [Option<Fragment>; COUNT]) -> Option<Fragment> {
    let heat = |fragment: &Fragment| if fragment.glows { fragment.brightness } else { 0.0 };
    layers.into_iter().flatten().max_by(|a, b| heat(a).total_cmp(&heat(b)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_frame_shows_something_and_none_is_cut_off() {
        for picture in jobs().iter().flat_map(|job| (job.paint)()) {
            let Picture { name, width, height, pixels, .. } = picture;
            let opaque = |x: usize, y: usize| pixels[y * width + x][3] > 0;
            assert!(pixels.iter().any(|pixel| pixel[3] > 0), "{name} is empty");
            assert!((0..width).all(|x| !opaque(x, 0) && !opaque(x, height - 1)), "{name}");
            assert!((0..height).all(|y| !opaque(0, y) && !opaque(width - 1, y)), "{name}");
        }
    }
}
