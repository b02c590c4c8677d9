//! The panoramas over open zones, painted back to front for each pixel.

mod base;
mod cavern;
mod clouds;
mod foundry;
mod hell;
mod ruins;
mod scenery;

use super::Job;
use super::picture::Picture;
use super::ramp::Ramp;
use super::relief::Point2;
use super::relief::math::{mix, saturate};

/// The width goes once round the compass.
const WIDTH: usize = 1536;
const HEIGHT: usize = 512;
const HORIZON: f32 = 384.0;

/// One pixel of sky while it is being painted.
struct SkyPixel {
    at: Point2,
    /// Pixels above the horizon.
    up: f32,
    colour: [f32; 3],
}

impl SkyPixel {
    /// Paints over what is behind; `cover` is from 0 to 1.
    fn cover(&mut self, ramp: Ramp, brightness: f32, cover: f32) {
        if cover > 0.0 {
            let paint = ramp.smooth(brightness);
            self.colour =
                [0, 1, 2].map(|channel| mix(self.colour[channel], paint[channel], saturate(cover)));
        }
    }
}

pub fn jobs() -> Vec<Job> {
    let job = |name, paint: fn(&mut SkyPixel), clouds: clouds::CloudLayer| {
        Job::new("skies", move || vec![panorama(name, paint), clouds.picture(name)])
    };
    vec![
        job("base", base::paint, base::CLOUDS),
        job("ruins", ruins::paint, ruins::CLOUDS),
        job("hell", hell::paint, hell::CLOUDS),
        job("foundry", foundry::paint, foundry::CLOUDS),
        job("cavern", cavern::paint, cavern::CLOUDS),
    ]
}

fn panorama(name: &str, paint: fn(&mut SkyPixel)) -> Picture {
    /// From this row down there is only dark ground, all of one colour.
    const GROUND: usize = HORIZON as usize + 12;
    let pixel = |index| {
        let at = Point2::of_pixel(index, WIDTH, HEIGHT);
        let mut view = SkyPixel { at, up: HORIZON - at.y, colour: [0.0; 3] };
        paint(&mut view);
        let [red, green, blue] = view.colour.map(|channel| channel as u8);
        [red, green, blue, u8::MAX]
    };
    let mut pixels: Vec<_> = (0..WIDTH * GROUND).map(pixel).collect();
    pixels.resize(WIDTH * HEIGHT, pixels[WIDTH * GROUND - 1]);
    let name = format!("textures/sky_{name}");
    Picture { name, width: WIDTH, height: HEIGHT, pixels, glow: Vec::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sky_meets_itself_round_the_compass() {
        for paint in [base::paint, ruins::paint, hell::paint, foundry::paint, cavern::paint] {
            let red = |x: f32, y: f32| {
                let at = Point2 { x, y, ..Point2::of_pixel(0, WIDTH, HEIGHT) };
                let mut view = SkyPixel { at, up: HORIZON - y, colour: [0.0; 3] };
                paint(&mut view);
                view.colour[0]
            };
            let step = |y: usize| (red(0.01, y as f32) - red(WIDTH as f32 - 0.01, y as f32)).abs();
            assert!((0..HEIGHT).map(step).sum::<f32>() < HEIGHT as f32);
        }
    }
}
