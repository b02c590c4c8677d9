//! The props of the frozen foundry: its tools, and what the cold has made.

use super::super::model::material::{BLACK, BRASS, EMBER, GUNMETAL, RUBBER, STEEL, WOOD};
use super::super::model::{Camera, Material, Model, Transform, Vec3, random, vec3};
use super::super::ramp::RED_LEAD;
use super::super::ramp::Ramp;
use super::super::{Picture, ramp};
use super::base::RUST;

const GLACIER: Ramp = Ramp([0x081830, 0x204c78, 0x4c8cb4, 0x9cd0e8, 0xf4ffff]);
const POWDER: Ramp = Ramp([0x1c2840, 0x586c94, 0x9cb0cc, 0xd4e0f0, 0xffffff]);
const ICE: Material = Material::new(GLACIER, 0.9).shiny(0.5, 12).grained(0.2, [0.4, 0.1, 0.4]);
const SNOW: Material = Material::new(POWDER, 0.95).rough(0.12, 0.4);
const IRON: Material = GUNMETAL.toned(0.58).shiny(0.3, 12).patched(&RUST, 0.12, 0.18);
const PAINTED: Material = Material::new(RED_LEAD, 0.85).rough(0.25, 0.4);

pub fn pictures() -> Vec<Picture> {
    let (level, from_below) = (Camera::fine(0.0, 8.0), Camera::fine(0.0, -6.0));
    [
        Camera::fine(12.0, 7.0).still("work_lamp", work_lamp),
        level.looping("stove", 4, stove),
        Camera::fine(14.0, 12.0).still("anvil", anvil),
        Camera::fine(24.0, 14.0).still("ore_cart", ore_cart),
        level.still("ice_spike", ice_spike),
        Camera::orthographic(0.0, 6.0).still("pine", pine),
        Camera::fine(16.0, 6.0).still("frozen_worker", frozen_worker),
        from_below.still("icicle_cluster", icicle_cluster),
        from_below.still("hook", hook),
        Camera::fine(0.0, 16.0).looping("ice_shards", 4, ice_shards),
    ]
    .concat()
}

/// A floodlight on a tripod.
fn work_lamp(model: &mut Model) {
    const WARM: Ramp = Ramp([0x1c0e08, 0x6c3c18, 0xc4843c, 0xf8cc80, 0xfff8e0]);
    let yellow = Material::new(ramp::GOLD, 0.85).shiny(0.25, 12).patched(&RUST, 0.15, 0.2);
    model.around(3, |model| {
        model.limb((0, 42, 0), (0, 1, -21), 1.8, 1.6, yellow);
        model.limb((0, 20, 0), (0, 18, -12), 1, 1, IRON);
        model.egg((0, 0, -21), (5, 2.5, 5), SNOW);
    });
    model.rod((0, 18, 0), (0, 80, 0), 1.9, STEEL);
    model.rod((0, 38, 0), (0, 46, 0), 3.4, IRON).round(1);
    model.curve((3, 84, -6), (20, 44, 0), (9, 1, 8), 0.9, 0.9, RUBBER);
    model.mirrored(|model| model.curve((0, 77, 0), (18, 76, 0), (16, 95, 0), 1.3, 1.3, IRON));
    model.within(Transform::at((0, 95, 0)).turned(96, 0, 0), |model| {
        model.cone((0, -9, 0), (0, 5, 0), 8, 14, yellow).round(1);
        model.egg((0, 5, 0), (12, 3, 12), Material::new(WARM, 0.8).glowing());
        model.egg((0, 7, 0), (7, 2.5, 7), Material::new(WARM, 1.05).glowing());
        model.ring((0, 5.5, 0), 13, 1.4, IRON);
        model.mirrored(|model| {
            model.curve((4.5, 6, 12), (4.5, 14, 0), (4.5, 6, -12), 0.5, 0.5, IRON)
        });
    });
    model.egg((0, 108, 0), (8, 2.6, 6), SNOW);
}

/// A pot-bellied stove with a fire behind its bars.
fn stove(model: &mut Model, phase: f32) {
    model.around(4, |model| model.curve((7, 14, 7), (13, 11, 13), (12, 1, 12), 2.6, 1.7, IRON));
    model.rod((0, 11, 0), (0, 16, 0), 14, IRON).round(1.5);
    model.egg((0, 33, 0), (17, 21, 17), IRON);
    model.rod((0, 50, 0), (0, 54, 0), 14.5, IRON).round(1.2);
    model.rod((-3, 54, -4), (-3, 80, -4), 4.6, IRON);
    model.ring((-3, 64, -4), 4.8, 1, BRASS);
    model.cone((-3, 82, -4), (-3, 87, -4), 8, 1, IRON);
    model.rod((-3, 79, -4), (-3, 83, -4), 2.5, BLACK);
    model.block((0, 31, 13), (11, 11, 4), IRON).round(2);
    model.block((0, 31, 16), (8.5, 8.5, 7), EMBER.toned(0.3)).round(2).carve();
    model.fire((0, 28, 13), 6.5, ramp::FIRE, phase);
    model.mirrored(|model| _ = model.rod((3, 22, 17), (3, 40, 17), 0.8, BLACK));
    model.cone((7, 54, 6), (7, 62, 6), 4.6, 3.2, BRASS).round(1);
    model.limb((10, 57, 6), (15, 61, 6), 1.1, 0.7, BRASS);
    model.lamp((0, 24, 26), 18, 0.5 + 0.1 * (phase * std::f32::consts::TAU).sin(), ramp::FIRE);
}

/// An anvil on a stump, with a sledgehammer leaning on it.
fn anvil(model: &mut Model) {
    let steel = IRON.toned(0.66);
    model.cone((0, 0, 0), (0, 20, 0), 18, 15.5, WOOD.toned(0.66)).round(1);
    model.ring((0, 14, 0), 16, 1.2, IRON);
    model.egg((-6, 0, 6), (18, 3.5, 15), SNOW);
    model.block((0, 23, 0), (14, 3, 9), steel).round(1);
    model.block((0, 31, 0), (6, 8, 4.5), steel).blend(4);
    model.block((4, 42, 0), (19, 4.5, 7), steel).round(0.8).blend(3);
    model.spike((-14, 41.5, 0), (-34, 45, 0), 4.6, steel).blend(1);
    model.block((4, 47, 0), (19, 1, 8), STEEL.toned(0.95)).stain();
    model.rod((24, 5, 14), (17, 44, 9), 1.4, WOOD.toned(1.0));
    model.block((24, 4.5, 14), (7, 4, 4), STEEL).round(1).turned(0, 0, 8);
}

/// A tub on four wheels, heaped with ore and snow.
fn ore_cart(model: &mut Model) {
    model.block((0, 13, 0), (24, 2, 13), IRON);
    model.mirrored(|model| {
        for side in [-1, 1] {
            model.rod((14, 8, 13 * side), (14, 8, 17 * side), 8, STEEL).round(0.6);
        }
        model.rod((14, 8, 16), (14, 8, 19), 5.8, IRON.toned(0.35)).carve();
        model.ball((14, 8, 16), 2.4, STEEL);
    });
    model.block((0, 30, 0), (27, 15, 16), PAINTED.patched(&SNOW, 0.08, 0.14)).round(4);
    model.block((0, 44, 0), (29, 2, 18), IRON).round(0.8);
    model.mirrored(|model| {
        model.block((14, 30, 0), (2.2, 14, 17), IRON).round(0.6);
        for height in [22, 30, 38] {
            model.ball((14, height, 17), 1.1, STEEL.toned(1.0));
        }
    });
    for lump in 0..15 {
        let (chance, across) = (random(lump + 30), 10 * (lump % 5) - 20);
        let place = vec3(across, 50 - across.abs() / 4, 9 * (lump / 5) - 9) + chance * 2.0;
        let ore = Material::new(ramp::TAN, 0.6 + 0.2 * chance.x).shiny(0.3, 14).rough(0.4, 0.6);
        model.block(place, (5, 4, 5), ore).turned(40.0 * chance.x, 90.0 * chance.y, 30);
    }
    model.egg((-4, 54, -2), (16, 4.5, 10), SNOW);
    for (across, length) in [(-24, 9), (-19, 14), (-6, 8), (4, 12), (22, 10)] {
        model.spike((across, 42, 18), (across, 42 - length, 18), 1.4, ICE);
    }
}

/// A five-sided blade of ice.
fn blade(model: &mut Model, foot: Vec3, tip: Vec3, radius: f32) {
    let waist = foot.lerp(tip, 0.6);
    model.cone(foot, waist, radius, 0.62 * radius, ICE).facets(5);
    model.cone(waist, tip, 0.62 * radius, 0, ICE).facets(5);
}

/// Blades of ice that the wind has bent one way.
fn ice_spike(model: &mut Model) {
    model.egg((0, 0, 0), (27, 7, 18), SNOW);
    for (across, ahead, height, radius) in [
        (-2, -3, 88, 10.0),
        (-14, 2, 50, 7.0),
        (11, 3, 56, 7.0),
        (-3, 11, 30, 5.0),
        (17, 9, 22, 4.0),
    ] {
        blade(model, vec3(across, 0, ahead), vec3(2 * across + height / 8, height, ahead), radius);
    }
}

/// Splinters of fallen icicles; each `phase` gives another heap.
fn ice_shards(model: &mut Model, phase: f32) {
    for shard in 0..5 {
        let chance = random(shard + (40.0 * phase) as i32);
        let foot = vec3(4.5 * (shard - 2) as f32, 0, 5.0 * chance.z);
        let size = 3.0 - 0.6 * (shard - 2).abs() as f32;
        blade(model, foot, foot + vec3(8.0 * chance.x, size * (4.0 + 1.5 * chance.y), 2), size);
    }
}

/// A fir whose drooping boughs carry snow.
fn pine(model: &mut Model) {
    const FIR: Ramp = Ramp([0x040a0c, 0x122a28, 0x285040, 0x50805c, 0xa0c498]);
    let needles = Material::new(FIR, 0.85).rough(0.6, 0.9);
    model.egg((0, 0, 0), (20, 4, 16), SNOW);
    model.cone((0, 0, 0), (0, 40, 0), 5.5, 4, WOOD.toned(0.55));
    model.cone((0, 30, 0), (0, 150, 0), 17, 0.5, needles);
    for tier in 0..8 {
        let (height, reach) = (40.0 + 14.0 * tier as f32, 38.0 - 4.4 * tier as f32);
        for bough in 0..7 {
            let chance = random(7 * tier + bough);
            let turn = 360.0 * (bough as f32 + 0.4 * tier as f32) / 7.0 + 12.0 * chance.x;
            let length = reach * (0.55 + 0.07 * chance.y);
            let droop =
                Transform::at((0, height + 2.0 * chance.z, 0)).turned(0, turn, 0).turned(26, 0, 0);
            model.within(droop, |model| {
                model.egg((0, 0, length), (0.42 * length + 1.0, 3.6, length), needles);
                model.egg((0, 2.4, 0.95 * length), (0.33 * length, 2.8, 0.7 * length), SNOW);
            });
        }
    }
}

/// A worker in a hard hat, frozen while he shielded his face.
fn frozen_worker(model: &mut Model) {
    let frozen = Material::new(GLACIER, 0.95).shiny(0.3, 12).rough(0.25, 0.4);
    let coat = frozen.toned(0.72).patched(&SNOW, 0.2, 0.16);
    let helmet = Material::new(ramp::GOLD, 0.9).shiny(0.4, 14).patched(&SNOW, 0.3, 0.2);
    model.egg((0, 0, 0), (24, 6, 17), SNOW);
    model.limb((-5, 42, 0), (-9, 23, 6), 6, 4.8, coat);
    model.limb((-9, 23, 6), (-9, 4, 3), 4.8, 4, coat);
    model.limb((5, 42, 0), (11, 4, -4), 6, 4, coat);
    model.egg((1, 55, -1), (11.5, 17, 8.5), coat).blend(2);
    model.ring((0, 45, 0), 8.6, 1.6, RUBBER);
    model.egg((3, 77, -1), (5.4, 6.6, 5.6), frozen);
    model.mirrored(|model| _ = model.ball((9, 66, -1), 5, coat).blend(2));
    for across in [0.8, 5.2] {
        model.egg((across, 77.5, 4), (1.3, 1, 2), BLACK).stain();
    }
    model.egg((3, 73, 4), (1.4, 1.6, 2), BLACK).stain();
    model.egg((3, 83, -1), (6.6, 5, 7), helmet);
    model.egg((3, 81, 0.5), (8.4, 1.1, 9), helmet);
    model.limb((-10, 66, 0), (-22, 70, 7), 4.4, 3.6, coat);
    model.limb((-22, 70, 7), (-14, 83, 11), 3.6, 2.8, coat);
    model.egg((-12, 86, 11), (3.4, 3.8, 2), frozen);
    model.limb((11, 66, -1), (18, 53, 0), 4.4, 3.6, coat);
    model.limb((18, 53, 0), (21, 43, 6), 3.6, 3, coat);
    model.rod((21, 50, 7), (24, 8, 9), 1.2, WOOD);
    model.block((24, 9, 9), (5, 7, 0.8), STEEL).round(0.6);
    for (across, height, ahead, length) in
        [(-23, 68, 7, 19), (-18, 66, 5, 12), (-14, 64, 4, 8), (9, 80, 5, 7)]
    {
        model.spike((across, height, ahead), (across, height - length, ahead), 1.5, ICE);
    }
    for (across, ahead, height) in [(-15, 8, 26), (-3, 10, 18), (9, 6, 24)] {
        blade(model, vec3(across, 0, ahead), vec3(across - 4, height, ahead), 5.0);
    }
}

/// Icicles that hang from one crust, the longest in the middle.
fn icicle_cluster(model: &mut Model) {
    const TOP: f32 = 52.0;
    model.egg((0, TOP, 0), (25, 3.5, 10), ICE);
    for icicle in -5..=5_i32 {
        let chance = random(icicle + 60);
        let length = (TOP - 7.5 * icicle.abs() as f32) * if icicle % 2 == 0 { 1.0 } else { 0.55 };
        let root = vec3(4.2 * icicle as f32 + chance.x, TOP - 2.0, 6.0 * chance.z);
        model.spike(root, root - vec3(0, length - 2.0, 0), 1.4 + length / 20.0, ICE).blend(1);
    }
}

/// A crane's hook under its pulley block and chain.
fn hook(model: &mut Model) {
    for link in 0..5 {
        let turned = Transform::at((0, 45 + 6 * link, 0)).turned(0, 80 * (link % 2), 0);
        model.within(turned, |model| _ = model.ring((0, 0, 0), 3.2, 1.1, STEEL).turned(90, 0, 0));
    }
    model.block((0, 34, 0), (8, 9, 4), Material::new(ramp::GOLD, 0.85)).round(3);
    for height in [27, 34, 41] {
        model.block((0, height, 0), (12, 1.5, 6), BLACK).turned(0, 0, 35).stain();
    }
    model.rod((0, 34, 0), (0, 34, 5.5), 2.6, STEEL);
    model.egg((0, 43, 0), (7, 2, 4), SNOW);
    let steel = STEEL.toned(0.72);
    model.rod((0, 19, 0), (0, 26, 0), 2.4, steel);
    model.curve((0, 20, 0), (-14, 8, 0), (-2, 3, 0), 2.4, 3.2, steel);
    model.curve((-2, 3, 0), (10, 1, 0), (9, 14, 0), 3.2, 0.7, steel);
}
