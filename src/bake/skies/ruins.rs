//! A golden evening under storm clouds, with mountains and broken spires.

use super::super::ramp::Ramp;
use super::super::relief::Point2;
use super::super::relief::math::{gaussian, length, saturate, smoothstep};
use super::SkyPixel;
use super::clouds::CloudLayer;
use super::scenery::{MountainRange, SkyPoint};

const EVENING: Ramp = Ramp([0x1c2838, 0x4c6068, 0xb09868, 0xf8c060, 0xfffce0]);
const STORM: Ramp = Ramp([0x14121e, 0x3c3440, 0x84604c, 0xe0a050, 0xfff0b8]);
const SUN: SkyPoint = [130.0, 92.0];
pub const CLOUDS: CloudLayer = CloudLayer {
    ramp: STORM,
    brightness: 0.3,
    lining: 0.15,
    overcast: -0.14,
    opacity: 0.85,
    seed: 61,
};

pub fn paint(view: &mut SkyPixel) {
    let low = (-view.up.max(0.0) / 190.0).exp();
    let (glare, sunward) = (view.near(SUN, 70.0, 48.0), view.near(SUN, 430.0, 260.0));
    view.cover(EVENING, 0.14 + 0.56 * low + 0.1 * sunward + 0.16 * glare, 1.0);
    view.cover(EVENING, 1.0, 3.0 * view.near(SUN, 11.0, 11.0));

    let high = view.cloud(SUN, 0.1, 40);
    view.cover(
        STORM,
        0.52 + 0.16 * low + 0.22 * sunward + 0.12 * high.lit,
        0.7 * high.cover * (1.0 - glare),
    );
    let storm = view.cloud(SUN, view.up / 400.0 - 0.3 - 0.9 * glare, 50);
    let lining = (0.14 + 0.3 * sunward) * (1.0 - storm.thickness).powi(3);
    let modelling = storm.lit * (0.11 + 0.12 * sunward);
    view.cover(STORM, 0.24 + 0.2 * low + lining + modelling - 0.08 * storm.thickness, storm.cover);

    view.mountains(
        &MountainRange {
            ramp: STORM,
            rock: 0.5,
            mist: 0.7,
            height: 96.0,
            spacing: 150.0,
            seed: 60,
        },
        SUN,
    );
    view.mountains(
        &MountainRange {
            ramp: STORM,
            rock: 0.34,
            mist: 0.56,
            height: 66.0,
            spacing: 110.0,
            seed: 70,
        },
        SUN,
    );
    sunbeams(view);
    spires(view, 53, 92.0, 0.33);
    aqueduct(view);
    spires(view, 23, 132.0, 0.17);
    view.mountains(
        &MountainRange {
            ramp: STORM,
            rock: 0.12,
            mist: 0.22,
            height: 28.0,
            spacing: 120.0,
            seed: 80,
        },
        SUN,
    );
    view.zenith(STORM, 0.27);
}

fn sunbeams(view: &mut SkyPixel) {
    let (across, up) = view.seen_from(SUN);
    let distance = length(across, up).max(1.0);
    let bundle = Point2::free(across / distance * 100.0, up / distance * 100.0).noise(16.0, 41);
    view.cover(
        EVENING,
        0.88,
        (0.2 + 0.16 * bundle * smoothstep(distance / 50.0)) * gaussian(distance, 190.0),
    );
}

fn masonry(view: &mut SkyPixel, brightness: f32, rim: f32) {
    let courses = 0.025 * view.at.streaks(5.0, 2.0, 42);
    view.cover(STORM, brightness + courses + rim + 0.14 * gaussian(view.up, 40.0), 1.0);
}

/// Towers with pointed windows; some keep their steeple and the others end in a break.
fn spires(view: &mut SkyPixel, count: u32, tallest: f32, brightness: f32) {
    let plot = view.plot(count, count);
    if view.up > tallest || plot.choice(1) + plot.middle.noise(200.0, 43) < 0.45 {
        return;
    }
    let height = tallest * (0.55 + 0.45 * plot.choice(2));
    let across = plot.across + view.up * 0.08 * (plot.choice(3) - 0.5);
    let (aside, share, half_width) = (across.abs(), view.up / height, height * 0.085);
    let storey = (share * 5.0).rem_euclid(1.0);
    let cornice = if storey > 0.9 { 1.5 } else { 0.0 };
    let buttress = half_width * 2.6 * (0.32 - share).clamp(0.0, 0.32);
    let shaft = half_width * (1.0 - 0.12 * (share * 5.0).floor().max(0.0)) + cornice + buttress;
    let outline = if share < 0.6 { shaft } else { half_width * (1.0 - share) * 1.7 };
    let pinnacle = (aside - half_width * 0.8).abs() < (0.74 - share) * 14.0 && share > 0.58;
    let broken_at = if plot.choice(4) < 0.5 {
        0.62 + across * 0.012 + 0.05 * view.at.streaks(4.0, 512.0, 44)
    } else {
        1.0
    };
    let window = (0.2..0.6).contains(&share)
        && storey > 0.2
        && aside < half_width * 0.28 * saturate((0.8 - storey) * 5.0).sqrt();
    if (aside < outline || pinnacle) && share < broken_at && !window {
        let sunny_side = across * view.seen_from(SUN).0 < 0.0;
        masonry(
            view,
            brightness,
            if sunny_side { 0.04 + 0.14 * gaussian(outline - aside, 1.8) } else { 0.0 },
        );
    }
}

/// Two tiers of arches, fallen in places.
fn aqueduct(view: &mut SkyPixel) {
    const TOP: f32 = 62.0;
    let standing = view.at.streaks(170.0, 512.0, 45) * 260.0 + 9.0 * view.at.noise(7.0, 46);
    let arch = |count: u32, spring: f32, radius: f32| {
        length(view.plot(count, 0).across, (view.up - spring).max(0.0)) < radius
    };
    let open = if view.up > 42.0 { arch(128, 53.0, 4.0) } else { arch(64, 28.0, 9.0) };
    if view.up < TOP.min(standing) && !open {
        masonry(view, 0.24, 0.14 * gaussian(TOP - view.up, 1.5));
    }
}
