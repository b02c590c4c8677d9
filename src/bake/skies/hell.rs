//! Burning clouds round an eclipsed sun, over black crags.

use super::super::ramp::Ramp;
use super::super::relief::Point2;
use super::super::relief::math::{gaussian, length, saturate, smoothstep};
use super::SkyPixel;
use super::clouds::CloudLayer;
use super::scenery::{MountainRange, SkyPoint};

const INFERNO: Ramp = Ramp([0x0c0208, 0x4c080c, 0xb02408, 0xf88418, 0xfff4a8]);
const SMOKE: Ramp = Ramp([0x060206, 0x240a10, 0x64140e, 0xc8420c, 0xffb840]);
const SUN: SkyPoint = [1446.0, 96.0];
pub const CLOUDS: CloudLayer = CloudLayer {
    ramp: SMOKE,
    brightness: 0.2,
    lining: 0.26,
    overcast: -0.3,
    opacity: 0.85,
    seed: 121,
};

pub fn paint(view: &mut SkyPixel) {
    let low = (-view.up.max(0.0) / 170.0).exp();
    let corona = view.near(SUN, 100.0, 75.0);
    let flames = view.at.warped(22.0, 96.0, 90).fractal(80.0, 91);
    view.cover(INFERNO, 0.3 + 0.5 * low + 0.12 * flames + 0.16 * corona, 1.0);
    black_sun(view);

    let embers = view.cloud(SUN, 0.05 - 1.2 * corona, 100);
    view.cover(INFERNO, 0.3 + 0.22 * low + 0.22 * embers.lit, 0.85 * embers.cover);
    let smoke = view.cloud(SUN, view.up / 600.0 - 0.05 - 0.9 * corona, 110);
    let burning_edge = 0.42 * (1.0 - smoke.thickness).powi(4) + 0.3 * smoke.lit.max(-0.3);
    view.cover(SMOKE, 0.2 + 0.18 * low + burning_edge, smoke.cover);

    view.mountains(
        &MountainRange {
            ramp: SMOKE,
            rock: 0.42,
            mist: 0.85,
            height: 86.0,
            spacing: 70.0,
            seed: 120,
        },
        SUN,
    );
    crags(view, 41, 84.0, 0.28);
    view.mountains(
        &MountainRange {
            ramp: SMOKE,
            rock: 0.2,
            mist: 0.6,
            height: 46.0,
            spacing: 44.0,
            seed: 130,
        },
        SUN,
    );
    crags(view, 17, 126.0, 0.1);
    view.mountains(
        &MountainRange {
            ramp: SMOKE,
            rock: 0.06,
            mist: 0.2,
            height: 26.0,
            spacing: 40.0,
            seed: 140,
        },
        SUN,
    );
    let spark = saturate((view.at.grain(92) - 0.997) * 330.0);
    view.cover(INFERNO, 0.85, spark * view.near([view.at.x, 90.0], 1.0, 70.0));
    view.zenith(SMOKE, 0.24);
}

fn black_sun(view: &mut SkyPixel) {
    const RADIUS: f32 = 25.0;
    let (across, up) = view.seen_from(SUN);
    let distance = length(across, up).max(1.0);
    if distance < 4.0 * RADIUS {
        let tongues =
            Point2::free(across / distance * 60.0, up / distance * 60.0).fractal(16.0, 93);
        let halo = (-(distance - RADIUS).max(0.0) / (15.0 + 7.0 * tongues)).exp();
        view.cover(INFERNO, 0.65 + 0.4 * halo, 1.3 * halo);
        view.cover(SMOKE, 0.02 + 0.3 * gaussian(distance - RADIUS, 4.0), RADIUS - distance);
    }
}

/// Fangs of rock, veined with lava.
fn crags(view: &mut SkyPixel, count: u32, tallest: f32, brightness: f32) {
    let plot = view.plot(count, count);
    let height = tallest * (0.4 + 0.6 * plot.choice(1));
    let hides_the_sun = plot.middle.offset(SUN[0], 0.0).0.abs() < 40.0 && height > 64.0;
    if view.up > height || plot.choice(2) < 0.25 || hides_the_sun {
        return;
    }
    let share = (view.up / height).max(0.0);
    let across = plot.across - tallest * 0.3 * (plot.choice(3) - 0.5) * share * share;
    let outline =
        tallest * 0.17 * (1.0 - share).powf(1.1) * (1.0 + 0.3 * view.at.fractal(22.0, 94));
    let inside = outline - across.abs();
    if inside > 0.0 {
        let rock = 0.06 * view.at.streaks(4.0, 20.0, 95)
            + 0.25 * gaussian(inside, 1.6) * saturate(across.signum() + 0.3);
        view.cover(SMOKE, brightness + rock + 0.2 * gaussian(view.up, 30.0), inside);
        let vein = gaussian(view.at.warped(3.0, 12.0, 96).streaks(22.0, 70.0, 97), 0.045);
        view.cover(INFERNO, 0.7, vein * smoothstep(inside / 4.0) * smoothstep(1.2 - 2.0 * share));
    }
}
