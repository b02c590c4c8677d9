//! The props of the living cavern.

use super::super::Picture;
use super::super::model::{Camera, Material, Model, Transform, random, vec3};
use super::super::ramp::Ramp;
use super::super::ramp::{AMBER, FOXFIRE, FUNGUS, LIVERWORT, RUSSET, SLATE, TISSUE};

const MOSS: Material = Material::new(LIVERWORT, 0.75).rough(0.5, 0.8);
const ROCK: Material = Material::new(SLATE, 0.7).rough(0.35, 0.4);
const STALK: Material = Material::new(FUNGUS, 0.9).grained(0.3, [0.8, 0.08, 0.8]);
const FLESH: Material = Material::new(TISSUE, 0.8).shiny(0.45, 22).rough(0.25, 0.4);
/// The height from which hanging things hang.
const CEILING: f32 = 72.0;
const ALTERNATIVES: usize = 4;

pub fn pictures() -> Vec<Picture> {
    let (level, low) = (Camera::fine(0.0, 0.0), Camera::fine(0.0, 14.0));
    let mut quick = Camera::fine(0.0, 6.0);
    quick.samples = 2;
    [
        low.still("glow_cap", glow_cap),
        quick.zoomed(0.9).still("tall_mushroom", tall_mushroom),
        low.still("amethyst", amethyst),
        level.still("glow_vine", glow_vine),
        level.still("stalactite", stalactite),
        low.still("egg_clutch", egg_clutch),
        quick.looping("tendril", 8, tendril),
        low.looping("sprouts", ALTERNATIVES, |model, phase| {
            sprouts(model, (phase * ALTERNATIVES as f32) as i32)
        }),
    ]
    .concat()
}

/// A mushroom with a bell-shaped cap, which leans away from the middle of its clump.
fn toadstool(
    model: &mut Model,
    [across, ahead]: [f32; 2],
    height: f32,
    radius: f32,
    cap: Material,
) {
    let (foot, top) = (vec3(0.4 * across, 0, ahead), vec3(across, height, ahead));
    model.curve(foot, vec3(across, 0.4 * height, ahead), top, 0.26 * radius, 0.18 * radius, STALK);
    model.within(Transform::at(top).turned(0, 0, -0.9 * across).scaled(radius / 10.0), |model| {
        model.egg((0, 0, 0), (10, 2.6, 10), cap.toned(0.8 * cap.tone));
        model.egg((0, 2.4, 0), (7, 5, 7), cap).blend(2);
        model.around(7, |model| _ = model.ball((1, 3, 7), 1.3, cap.toned(1.3 * cap.tone)).stain());
    });
}

/// A clump of shining toadstools.
fn glow_cap(model: &mut Model) {
    let cap = Material::new(FOXFIRE, 0.76).rough(0.15, 0.4).glowing();
    model.egg((0, 0, 0), (19, 4, 12), MOSS);
    toadstool(model, [2.0, -3.0], 35.0, 14.0, cap);
    toadstool(model, [-16.0, 2.0], 22.0, 10.0, cap);
    toadstool(model, [18.0, 3.0], 17.0, 8.5, cap);
    toadstool(model, [-3.0, 9.0], 11.0, 6.0, cap);
    model.lamp((0, 14, 14), 20, 0.5, FOXFIRE);
}

/// A mushroom taller than a person, tipped back to show its shining gills.
fn tall_mushroom(model: &mut Model) {
    let skin = Material::new(RUSSET, 0.8).shiny(0.25, 14).rough(0.2, 0.25);
    let light = Material::new(AMBER, 0.85).glowing();
    model.egg((0, 0, 0), (24, 5, 16), MOSS);
    model.egg((0, 8, 0), (13, 11, 12), STALK);
    model.curve((0, 8, 0), (-11, 60, 0), (2, 108, 0), 9.5, 6, STALK);
    model.cone((-4, 68, 0), (-2, 82, 0), 13, 5.5, STALK).round(1).blend(1.5);
    model.within(Transform::at((2, 108, 0)).turned(-21, 0, -7), |model| {
        model.egg((0, 3, 0), (42, 10, 42), skin);
        model.egg((0, 11, 0), (31, 20, 31), skin).blend(6);
        model.egg((0, -2, 0), (38, 7, 38), light).stain();
        model.around(22, |model| {
            model.limb((0, -7, 8), (0, -2.5, 36), 0.7, 1, light.toned(0.45));
        });
        for wart in 0..16 {
            let chance = random(wart);
            let bearing = 12.0 * wart as f32 - 90.0 + 5.0 * chance.x;
            let (height, out) = [(7.0, 38.5), (16.0, 30.5), (24.0, 23.5)][wart as usize % 3];
            model.within(Transform::default().turned(0, bearing, 0), |model| {
                model.ball((0, height, out), 2.8 + 0.8 * chance.y, STALK.toned(1.1));
            });
        }
    });
    toadstool(model, [19.0, 8.0], 20.0, 8.0, light.toned(0.65));
    toadstool(model, [-17.0, 10.0], 12.0, 6.0, light.toned(0.65));
    model.lamp((0, 92, 20), 30, 0.7, AMBER);
}

/// Violet crystals that burst from a boulder.
fn amethyst(model: &mut Model) {
    const GEM: Ramp = Ramp([0x140830, 0x44208c, 0x8848dc, 0xcc98ff, 0xffffff]);
    let gem = Material::new(GEM, 0.6).shiny(0.3, 6).grained(0.2, [0.3, 0.07, 0.3]);
    model.egg((0, 2, 0), (25, 11, 17), ROCK);
    let prisms = [
        (-2, -4, 74.0, 10.0, 9),
        (9, -2, 52.0, 7.5, -22),
        (-12, 2, 40.0, 6.5, 38),
        (2, 9, 32.0, 6.0, -6),
        (15, 6, 26.0, 4.5, -52),
        (-11, 11, 19.0, 4.0, 28),
    ];
    for (across, ahead, length, radius, lean) in prisms {
        let place = Transform::at((across, 6, ahead)).turned(ahead, 0, lean);
        model.within(place.turned(0, 20 + lean, 0), |model| {
            let shoulder = (0, length - 1.5 * radius, 0);
            model.cone((0, 0, 0), shoulder, 0.7 * radius, radius, gem).facets(6);
            model.cone(shoulder, (0, length, 0), radius, 0, gem).facets(6);
        });
    }
    model.lamp((-6, 38, 30), 36, 0.55, GEM);
    model.flash((-13, 64, 14), 4, GEM, 0.0);
    model.flash((24, 42, 14), 3, GEM, 0.5);
}

/// Leafy strands that hang from the roof, beaded with shining fruit.
fn glow_vine(model: &mut Model) {
    const SAP: Ramp = Ramp([0x04140c, 0x14582c, 0x40a848, 0x98f888, 0xf4ffe0]);
    let fruit = Material::new(SAP, 0.88).glowing();
    model.egg((0, CEILING - 3.0, 0), (19, 3, 6), MOSS);
    for (across, knots) in [(-14, 4), (-5, 8), (5, 6), (14, 3)] {
        let mut above = vec3(across, CEILING - 3.0, 0);
        for knot in 0..knots {
            let (chance, side) = (random(knot + 9 * across), (knot % 2 * 2 - 1) as f32);
            let next = above + vec3(2.0 * chance.x, -7.5, 0);
            model.limb(above, next, 1, 0.9, MOSS);
            model.egg(above + vec3(3.5 * side, -4, 1), (3.8, 1.6, 1), MOSS.toned(1.0)).turned(
                0,
                0,
                -35.0 * side,
            );
            if knot % 2 == 1 {
                model.ball(above + vec3(-2, -3, 2), 1.8, fruit);
            }
            above = next;
        }
        model.egg(above, (3.2, 4.6, 3.2), fruit);
        model.lamp(above + vec3(0, 6, 8), 12, 0.35, SAP);
    }
}

/// Wet spikes of dripstone.
fn stalactite(model: &mut Model) {
    const LIME: Ramp = Ramp([0x0a0b0e, 0x36362e, 0x6c6c58, 0xa8a280, 0xf0e6c0]);
    let rock = Material::new(LIME, 0.8).shiny(0.3, 18).grained(0.35, [0.45, 0.12, 0.45]);
    model.egg((0, CEILING - 3.0, 0), (25, 3, 10), rock);
    for (across, length, radius) in [(-1, 68, 10.0), (-15, 36, 6.5), (13, 46, 7.0), (21, 18, 3.5)] {
        let (root, tip) = (vec3(across, CEILING, 0), vec3(across + 1, CEILING - length as f32, 2));
        model.cone(root, tip, radius, 0.6, rock).blend(1.5);
        for ring in 1..length / 10 {
            let share = 10.0 * ring as f32 / length as f32;
            let width = radius * (1.0 - share) + 0.9;
            model
                .egg(root.lerp(tip, share) + random(ring + length), (width, 3, width), rock)
                .blend(1.6);
        }
    }
    model.glint((0, 2, 4), FOXFIRE);
}

/// Veined eggs in a nest of sinew. One has hatched.
fn egg_clutch(model: &mut Model) {
    const SHELL: Ramp = Ramp([0x0c0c0a, 0x3c4028, 0x7c8450, 0xb8c084, 0xf8fcd8]);
    const VEIN: Material = Material::new(TISSUE, 0.65);
    let shell = Material::new(SHELL, 0.9).shiny(0.5, 24).cracked(&VEIN, 0.7, 0.16);
    model.egg((0, 0, 0), (28, 5, 17), FLESH);
    model.around(7, |model| model.curve((4, 4, 12), (-3, 3, 22), (5, 0, 30), 3.5, 1, FLESH));
    for (across, ahead, size) in [(-3, -7, 11.0), (14, -2, 9.0), (-18, 1, 8.0), (-5, 11, 6.5)] {
        model
            .egg((across, 1.3 * size, ahead), (size, 1.35 * size, size), shell)
            .turned(0, 0, -across);
        model.ring((across, 4, ahead), 0.8 * size, 2, FLESH);
    }
    model.egg((12, 8, 13), (7, 8.5, 7), shell);
    model.egg((12, 14, 15), (5.8, 7, 6), Material::new(SHELL, 0.2)).carve();
}

/// A feeler with a shining tip, between two small ones. They sway.
fn tendril(model: &mut Model, phase: f32) {
    const JOINTS: i32 = 10;
    model.egg((0, 0, 0), (15, 6, 11), FLESH);
    for (across, size, lag) in [(0.0, 1.0, 0.0), (-9.0, 0.55, 0.3), (9.0, 0.42, 0.65)] {
        let mut below = vec3(across, 2, 5.0 - 5.0 * size);
        for joint in 0..JOINTS {
            let share = joint as f32 / JOINTS as f32;
            let sway = ((phase + lag - 0.8 * share) * std::f32::consts::TAU).sin();
            let (sin, cos) = (0.04 * across + (0.15 + 0.7 * share) * sway).sin_cos();
            let (next, radius) =
                (below + vec3(sin, cos, 0) * (7.0 * size), size * (5.0 - 4.0 * share));
            model.limb(below, next, radius + 0.8, radius, FLESH);
            below = next;
        }
        model.ball(below, 1.5 + 2.0 * size, Material::new(AMBER, 0.85).glowing());
    }
}

/// A few tiny toadstools among curled shoots.
fn sprouts(model: &mut Model, seed: i32) {
    let cap = match seed {
        0 | 2 => Material::new(FOXFIRE, 0.62).glowing(),
        1 => Material::new(FUNGUS, 0.9),
        _ => Material::new(RUSSET, 0.9),
    };
    for sprout in 0..3 + seed % 2 {
        let chance = random(10 * seed + sprout);
        let (across, height) = (7.0 * sprout as f32 - 9.0 + 2.0 * chance.x, 9.0 + 5.0 * chance.y);
        toadstool(model, [across, 4.0 * chance.z], height, 2.0 + 0.22 * height, cap);
        let shoot = vec3(-across, 0, -3);
        model.curve(shoot, shoot + vec3(0, 14, 0), shoot * 1.6 + vec3(0, 9, 0), 0.9, 0.5, MOSS);
    }
}
