//! A cold dusk: stars, a ringed planet and the towers of a refinery.

use super::super::ramp::{FIRE, Ramp};
use super::super::relief::Point2;
use super::super::relief::math::{gaussian, length, saturate, smoothstep};
use super::SkyPixel;
use super::clouds::CloudLayer;
use super::scenery::{MountainRange, SkyPoint};

const DUSK: Ramp = Ramp([0x070a1c, 0x182850, 0x3a5c88, 0x86a8b8, 0xf4e0c8]);
const AFTERGLOW: Ramp = Ramp([0x140c28, 0x48305c, 0xa05c78, 0xf09878, 0xffe8b8]);
const PLANET: Ramp = Ramp([0x101a3c, 0x38487c, 0x8888a8, 0xdcc0b0, 0xfff4e0]);
const SUN: SkyPoint = [560.0, 20.0];
pub const CLOUDS: CloudLayer = CloudLayer {
    ramp: DUSK,
    brightness: 0.34,
    lining: 0.12,
    overcast: -0.02,
    opacity: 0.6,
    seed: 7,
};
const GIANT: SkyPoint = [60.0, 96.0];

pub fn paint(view: &mut SkyPixel) {
    let low = (-view.up.max(0.0) / 160.0).exp();
    let sunset = view.near(SUN, 330.0, 120.0);
    view.cover(DUSK, 0.1 + 0.66 * low + 0.1 * sunset, 1.0);

    view.cover(AFTERGLOW, 0.45 + 0.55 * sunset, 1.1 * sunset);
    let star = saturate((view.at.grain(2) - 0.992) * 125.0).powi(3);
    view.cover(DUSK, 0.95, star * smoothstep((view.up - 70.0) / 110.0));

    rings(view, GIANT, false);
    globe(view, GIANT, 48.0, true);
    rings(view, GIANT, true);
    globe(view, [820.0, 108.0], 16.0, false);
    globe(view, [1110.0, 112.0], 8.0, false);

    let cloud = view.cloud(SUN, 0.05 - view.up / 520.0 - view.near(GIANT, 130.0, 90.0), 3);
    view.cover(
        DUSK,
        0.2 + 0.34 * low + 0.1 * cloud.lit - 0.1 * cloud.thickness,
        0.85 * cloud.cover,
    );
    let blush = saturate(cloud.lit + 0.25) * (0.3 + view.near(SUN, 520.0, 260.0));
    view.cover(AFTERGLOW, 0.55 + 0.3 * sunset, cloud.cover * blush);

    view.mountains(
        &MountainRange {
            ramp: DUSK,
            rock: 0.42,
            mist: 0.6,
            height: 92.0,
            spacing: 130.0,
            seed: 10,
        },
        SUN,
    );
    towers(view, 71, 82.0, 0.33);
    towers(view, 37, 112.0, 0.17);
    view.mountains(
        &MountainRange { ramp: DUSK, rock: 0.1, mist: 0.2, height: 26.0, spacing: 90.0, seed: 20 },
        SUN,
    );
    view.zenith(DUSK, 0.15);
}

/// A banded giant or a blotchy moon, lit from the side of the sun.
fn globe(view: &mut SkyPixel, centre: SkyPoint, radius: f32, banded: bool) {
    let (across, up) = view.seen_from(centre);
    let outside = length(across, up) - radius;
    view.cover(DUSK, 0.7, 0.3 * gaussian(outside, radius * 0.12));
    if outside < 0.5 {
        let (x, y) = (across / radius, up / radius);
        let z = saturate(1.0 - x * x - y * y).sqrt();
        let sunwards = -view.seen_from(SUN).0.signum();
        let day = smoothstep(0.1 + 0.8 * x * sunwards - 0.12 * y + 0.55 * z);
        let ground = Point2::free(across, (y - 0.3 * x + 0.2 * z) * 200.0);
        let marks = if banded {
            ground.warped(5.0, 24.0, 4).streaks(300.0, 38.0, 5)
                + 0.5 * ground.streaks(90.0, 11.0, 6)
        } else {
            view.at.fractal(12.0, 7)
        };
        view.cover(PLANET, 0.07 + day * (0.66 + 0.17 * marks), 0.5 - outside);
    }
}

/// The near or the far half of the planet's rings.
fn rings(view: &mut SkyPixel, centre: SkyPoint, near: bool) {
    let (across, up) = view.seen_from(centre);
    let (along, out) = (across * 0.96 + up * 0.29, up * 0.96 - across * 0.29);
    let radius = length(along, out * 5.0) * 1.25;
    if (out < 0.0) == near && (78.0..132.0).contains(&radius) {
        let bands = Point2::free(radius, 0.0).fractal(20.0, 8);
        let solid = smoothstep((27.0 - (radius - 105.0).abs()) / 4.0)
            * (1.0 - gaussian(radius - 112.0, 3.0));
        view.cover(PLANET, 0.64 + 0.14 * bands + along / 900.0, 0.85 * solid);
    }
}

/// A skyline of stepped blocks, chimneys and cooling towers, in clusters.
fn towers(view: &mut SkyPixel, count: u32, tallest: f32, brightness: f32) {
    let plot = view.plot(count, count);
    let (up, aside) = (view.up, plot.across.abs());
    let cluster = saturate(0.8 + 0.9 * plot.middle.noise(250.0, 30));
    // Kept low where they would hide the planet.
    let cluster = cluster * (1.0 - 0.35 * gaussian(plot.middle.offset(GIANT[0], 0.0).0, 110.0));
    let height = (tallest * cluster * (0.4 + 0.6 * plot.choice(1))).round();
    let half_width = tallest * (0.07 + 0.05 * plot.choice(2));
    let (kind, share) = (plot.choice(3), up / height.max(1.0));
    let outline = if kind < 0.3 {
        let collar = if up % 14.0 < 2.0 { 1.0 } else { 0.0 };
        if share < 0.3 { half_width } else { half_width * (0.4 - 0.15 * share) + collar }
    } else if kind < 0.45 {
        half_width * (0.75 + 1.1 * (saturate(share) - 0.75).powi(2))
    } else {
        half_width * (1.0 - 0.3 * (saturate(share) * 2.6).floor())
    };
    let mast = kind >= 0.45 && aside < 0.8 && up < height + 13.0;
    let gantry = up < tallest * cluster * 0.3
        && (up.rem_euclid(11.0) < 2.0 || (view.at.x + up) % 12.0 < 1.5);
    let inside = up < height && aside < outline;
    if inside || mast || gantry {
        let sunny_side =
            plot.across * view.seen_from(SUN).0 < 0.0 && aside > outline - 2.5 && inside;
        let mist = 0.14 * gaussian(up, 36.0);
        view.cover(DUSK, brightness + mist + if sunny_side { 0.1 } else { 0.0 }, 1.0);
    }
    let window = view.at.x % 3.0 < 1.0
        && up % 4.0 < 1.0
        && view.at.grain(31) + view.at.streaks(20.0, 4.0, 32) > 0.3;
    if inside && kind >= 0.45 && window && aside < outline - 1.5 {
        view.cover(FIRE, 0.8, 1.1 - brightness * 1.5);
    }
    if kind >= 0.45 {
        view.cover(FIRE, 0.35, 1.3 * view.near([plot.middle.x, height + 13.0], 1.6, 1.6));
    } else if up > height {
        let rise = up - height;
        let plume =
            gaussian(plot.across - rise * 0.16, outline * 0.7 + rise * 0.06) * gaussian(rise, 30.0);
        view.cover(DUSK, 0.62, plume * (0.5 + 0.4 * view.at.fractal(12.0, 33)));
    }
}
