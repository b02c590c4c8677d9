//! The roof of a vast cave: glow-worms and stalactites, far pillars, and one shaft of daylight.

use super::super::ramp::Ramp;
use super::super::relief::Point2;
use super::super::relief::math::{gaussian, length, mix, saturate, smoothstep, wave};
use super::SkyPixel;
use super::clouds::CloudLayer;
use super::scenery::SkyPoint;

const GLOOM: Ramp = Ramp([0x02060c, 0x0a222c, 0x18545a, 0x48a494, 0xc8fce0]);
const WORM_LIGHT: Ramp = Ramp([0x021014, 0x08485c, 0x1898a8, 0x58ecd8, 0xe8fff8]);
const CAP_LIGHT: Ramp = Ramp([0x0c1418, 0x504028, 0xb07030, 0xffb858, 0xfff4d0]);
const DAYLIGHT: Ramp = Ramp([0x0a222c, 0x386468, 0x88b4a4, 0xd8ecc8, 0xfffff0]);
const SINKHOLE: SkyPoint = [1130.0, 236.0];
pub const CLOUDS: CloudLayer = CloudLayer {
    ramp: GLOOM,
    brightness: 0.56,
    lining: -0.1,
    overcast: -0.2,
    opacity: 0.26,
    seed: 221,
};

/// The roof, floor and pillars at one distance, like a flat on a stage.
struct Vault {
    /// Pixels above the horizon. All else is in proportion.
    roof: f32,
    pillars: u32,
    brightness: f32,
}

const VAULTS: [Vault; 5] = [
    Vault { roof: 62.0, pillars: 37, brightness: 0.57 },
    Vault { roof: 96.0, pillars: 19, brightness: 0.48 },
    Vault { roof: 142.0, pillars: 11, brightness: 0.38 },
    Vault { roof: 204.0, pillars: 5, brightness: 0.27 },
    Vault { roof: 300.0, pillars: 0, brightness: 0.15 },
];

pub fn paint(view: &mut SkyPixel) {
    view.cover(GLOOM, 0.7 + 0.07 * wave(view.at.x / 512.0), 1.0);
    for (index, vault) in VAULTS.iter().enumerate() {
        // Above the roof of a nearer vault, this one is hidden.
        if VAULTS.get(index + 1).is_none_or(|nearer| view.up < 1.2 * nearer.roof) {
            vault.paint(view);
        }
        if index == 2 {
            mushrooms(view, 29, 44.0);
        }
    }
    mushrooms(view, 13, 74.0);
    daylight(view);
    view.cover(GLOOM, 0.16, smoothstep(1.0 - view.up / 14.0));
    view.zenith(GLOOM, 0.17);
}

impl Vault {
    fn paint(&self, view: &mut SkyPixel) {
        let seed = self.roof as u32;
        let level = Point2 { y: 0.0, ..view.at };
        let swell = level.noise(1.6 * self.roof, seed);
        let spikes = |count: f32, seed: u32| {
            let plot = view.plot((count / self.roof) as u32, seed);
            let aside = plot.across.abs() * count / self.roof / 768.0;
            self.roof * plot.choice(1).powi(2) * saturate(1.0 - aside).powf(1.6)
        };
        let hem = self.roof * (1.0 + 0.13 * swell);
        let in_roof = view.up - hem + 0.42 * spikes(9e3, seed) + 0.2 * spikes(23e3, seed + 1);
        let in_floor = self.roof * (0.07 - 0.06 * swell) + 0.13 * spikes(15e3, seed + 2) - view.up;
        let (in_pillar, side) = self.pillar(view, seed);
        let inside = in_roof.max(in_floor).max(in_pillar);
        if inside > 0.0 {
            let flutes = view.at.streaks(0.035 * self.roof, 0.3 * self.roof, seed + 3)
                + 0.6 * view.at.noise(0.05 * self.roof, seed + 4);
            // Lighter towards the top, so that the stalactites of the next vault stand out.
            let haze = 0.05 * saturate((view.up - hem) / (0.25 * self.roof) + 0.5);
            let rock = self.brightness + haze + 0.025 * flutes - 0.06 * side;
            let mist = 0.45 * gaussian(view.up - 16.0, 30.0);
            view.cover(GLOOM, mix(rock, 0.56, mist), inside);
            glowworms(view, saturate((view.up - hem) / 12.0 + 0.5), 6.0 + self.roof / 40.0);
        }
    }

    /// Pixels inside the nearest pillar, and the side of it from -1 to 1, fading towards the roof.
    fn pillar(&self, view: &SkyPixel, seed: u32) -> (f32, f32) {
        let plot = view.plot(self.pillars.max(1), seed + 5);
        let rise = view.up / self.roof;
        let across = plot.across - 0.5 * self.roof * (plot.choice(1) - 0.5);
        if self.pillars == 0 || plot.choice(2) < 0.15 || across.abs() > 0.4 * self.roof {
            return (-1.0, 0.0);
        }
        let waist = 0.03 + 0.05 * plot.choice(3) + 0.46 * (rise - 0.45).abs().powf(2.4);
        let radius = self.roof * (waist + 0.012 * view.at.fractal(0.16 * self.roof, seed + 6));
        let inside = radius - across.abs();
        (inside, across / radius * saturate(inside) * saturate(4.0 - 4.0 * rise))
    }
}

/// Drifts of sparks, about `spacing` pixels apart where they are thickest.
fn glowworms(view: &mut SkyPixel, amount: f32, spacing: f32) {
    if amount > 0.0 {
        let drift = saturate(0.3 + view.at.streaks(130.0, 46.0, 200));
        view.cover(WORM_LIGHT, 0.45, 0.3 * amount * drift * drift);
        let spacing = 1536.0 / (1536.0 / spacing).round();
        let worm = view.at.bricks(spacing, spacing, 0.0);
        if worm.random(1).abs() < 0.03 + 0.8 * drift * drift {
            let stray = spacing / 2.0 - 1.0;
            let out =
                length(worm.across + stray * worm.random(2), worm.down + stray * worm.random(3));
            view.cover(WORM_LIGHT, 0.78 + 0.2 * worm.random(4), amount * gaussian(out, 0.85));
        }
    }
}

/// Giant mushrooms with shining gills, on some of `count` plots.
fn mushrooms(view: &mut SkyPixel, count: u32, tallest: f32) {
    if view.up > 1.6 * tallest {
        return;
    }
    let plot = view.plot(count, count);
    if plot.choice(1) < 0.4 {
        return;
    }
    let (height, dark) = (tallest * (0.5 + 0.5 * plot.choice(2)), 0.5 - tallest / 240.0);
    let lean = 0.5 * (plot.choice(3) - 0.5) * (height - view.up).max(0.0).powi(2) / height;
    let (across, over) = (plot.across / height, view.up / height - 1.0);
    view.cover(CAP_LIGHT, 0.6, 0.4 * gaussian(length(across / 0.34, (over + 0.12) / 0.26), 1.0));
    let gills = (1.0 - length(across / 0.38, over / 0.08)) * 4.0;
    view.cover(CAP_LIGHT, 0.7 + 0.1 * wave(1.5 * across / (0.16 + over)), gills);
    if over < 0.0 {
        let stalk = height * (0.035 + 0.04 * over * over) - (plot.across - lean).abs();
        view.cover(GLOOM, dark, stalk);
        view.cover(CAP_LIGHT, 0.5, saturate(stalk) * saturate(1.0 + 2.0 * over));
    } else {
        view.cover(GLOOM, dark, (1.0 - length(across / 0.4, over / 0.2)) * 10.0);
    }
}

/// A ragged hole in the roof, and the rays that slant down from it.
fn daylight(view: &mut SkyPixel) {
    let (across, up) = view.seen_from(SINKHOLE);
    if across.abs() < 220.0 {
        let aside = (across + 0.25 * up) / (34.0 - 0.13 * up.min(0.0));
        let rays = 1.0 + 0.4 * Point2::free(20.0 * aside, 0.0).noise(7.0, 201);
        let shaft = gaussian(aside * aside, 0.9) * rays * saturate(-up / 10.0);
        view.cover(DAYLIGHT, 0.75, shaft * 0.5 * (up / 190.0).exp());
        let rim = length(across / 34.0, (up + 0.12 * across) / 14.0)
            + 0.5 * view.at.streaks(6.0, 40.0, 202).abs();
        view.cover(DAYLIGHT, 0.55, 0.6 * gaussian(rim, 1.7));
        view.cover(DAYLIGHT, 0.95, 9.0 * (1.0 - rim));
    }
}
