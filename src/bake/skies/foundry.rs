//! The polar night: an aurora over snowy peaks and the chimneys of the foundry.

use super::super::ramp::{FIRE, Ramp};
use super::super::relief::Point2;
use super::super::relief::math::{gaussian, length, saturate, smoothstep};
use super::SkyPixel;
use super::clouds::CloudLayer;
use super::scenery::{MountainRange, SkyPoint};

const NIGHT: Ramp = Ramp([0x04081a, 0x122444, 0x385478, 0x88a4c4, 0xeef6ff]);
const AURORA: Ramp = Ramp([0x482878, 0x28649c, 0x1ca894, 0x58eca0, 0xd8ffd8]);
const MOON: SkyPoint = [420.0, 150.0];
/// Where the one furnace that still burns reddens the horizon.
const FURNACE: SkyPoint = [1150.0, 20.0];
pub const CLOUDS: CloudLayer = CloudLayer {
    ramp: NIGHT,
    brightness: 0.3,
    lining: 0.14,
    overcast: -0.14,
    opacity: 0.5,
    seed: 17,
};

pub fn paint(view: &mut SkyPixel) {
    let low = (-view.up.max(0.0) / 110.0).exp();
    view.cover(NIGHT, 0.1 + 0.42 * low + 0.16 * view.near(MOON, 110.0, 100.0), 1.0);
    let star = saturate((view.at.grain(2) - 0.988) * 84.0).powi(3);
    view.cover(NIGHT, 0.95, star * smoothstep((view.up - 50.0) / 90.0));
    moon(view);
    curtain(view, 105.0, 0.6, 40);
    curtain(view, 170.0, 0.85, 50);
    view.cover(FIRE, 0.42, 0.6 * view.near(FURNACE, 130.0, 62.0));

    let peaks =
        MountainRange { ramp: NIGHT, rock: 0.6, mist: 0.4, height: 96.0, spacing: 120.0, seed: 60 };
    view.mountains(&peaks, MOON);
    works(view, 64, 74.0, 0.3);
    works(view, 30, 108.0, 0.15);
    view.mountains(&MountainRange { rock: 0.5, mist: 0.3, height: 18.0, seed: 70, ..peaks }, MOON);
    view.zenith(NIGHT, 0.12);
}

/// A full moon, and the ring that ice in the air draws round it.
fn moon(view: &mut SkyPixel) {
    const RADIUS: f32 = 15.0;
    let (across, up) = view.seen_from(MOON);
    let out = length(across, up);
    if out < 90.0 {
        view.cover(NIGHT, 0.8, 0.14 * gaussian(out - 66.0, 5.0) + 0.5 * gaussian(out, 26.0));
        view.cover(NIGHT, 0.93 + 0.09 * view.at.noise(9.0, 3), RADIUS - out);
    }
}

/// One curtain of the aurora: a bright, winding hem about `height` up, with rays rising from it.
fn curtain(view: &mut SkyPixel, height: f32, strength: f32, seed: u32) {
    let along = Point2 { y: 0.0, ..view.at };
    let hem = height + 58.0 * along.noise(300.0, seed) + 17.0 * along.noise(85.0, seed + 1);
    let above = view.up - hem;
    if above > -24.0 {
        let rays = view.at.streaks(7.0, 260.0, seed + 2) + along.noise(30.0, seed + 3);
        let reach = 52.0 + 20.0 * rays;
        let fade = if above < 0.0 { gaussian(above, 8.0) } else { (-above / reach.max(9.0)).exp() };
        let patch = smoothstep(0.75 + 1.3 * along.noise(380.0, seed + 4));
        let colour = 0.8 - above.abs() / 120.0 + 0.06 * rays;
        view.cover(AURORA, colour, strength * patch * fade * (0.9 + 0.2 * rays));
    }
}

/// A skyline of banded chimneys, blast furnaces and sheds with saw-tooth roofs, in clusters.
fn works(view: &mut SkyPixel, count: u32, tallest: f32, brightness: f32) {
    if view.up > tallest + 90.0 {
        return;
    }
    let plot = view.plot(count, count + 1);
    let cluster = saturate(0.55 + 1.5 * plot.middle.noise(260.0, 80))
        .max(gaussian(plot.middle.offset(FURNACE[0], 0.0).0, 150.0));
    if cluster < 0.3 {
        return;
    }
    let (up, aside, chimney) = (view.up, plot.across.abs(), plot.choice(1) < 0.62);
    let height =
        tallest * cluster * (0.55 + 0.45 * plot.choice(2)) * if chimney { 1.0 } else { 0.7 };
    let share = up / height;
    let outline = if chimney {
        tallest * (0.055 - 0.025 * share) + if height - up < 3.0 { 1.0 } else { 0.0 }
    } else {
        tallest * (0.04 + 0.09 * smoothstep((0.92 - share) * 4.0))
            + if up % 12.0 < 2.0 { 1.5 } else { 0.0 }
    };
    let eaves = tallest * (0.16 + 0.12 * plot.choice(3));
    let roof = eaves + 0.45 * (view.at.x % (tallest / 7.0));
    let tower = up < height && aside < outline;
    if tower || up < roof {
        let moonlit = tower && aside > outline - 2.0 && plot.across * view.seen_from(MOON).0 < 0.0;
        let band = tower && chimney && share > 0.7 && (height - up) % 12.0 > 7.0;
        let snow = !tower && up > roof - 2.0;
        let lit = if snow {
            0.36
        } else if moonlit || band {
            0.15
        } else {
            0.0
        };
        view.cover(NIGHT, brightness + lit + 0.1 * gaussian(up, 26.0), 1.0);
        let window = (4.0..8.0).contains(&(eaves - up)) && view.at.x % 5.0 < 2.0;
        if window && plot.choice(4) > 0.45 {
            view.cover(FIRE, 0.68, 1.1 - 1.5 * brightness);
        }
    } else if up > height && chimney {
        let rise = up - height;
        let plume = gaussian(plot.across - 0.1 * rise, 2.5 + 0.08 * rise) * gaussian(rise, 36.0);
        view.cover(NIGHT, 0.6, plume * (0.5 + 0.4 * view.at.noise(8.0, 81)));
    } else if up > height {
        view.cover(FIRE, 0.6, 0.9 * view.near([plot.middle.x, height], 4.0, 7.0));
    }
}
