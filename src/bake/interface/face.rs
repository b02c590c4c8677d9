//! The hero's face. A model gives skull, nose and hair; at this size the features that carry an
//! expression have to be placed pixel by pixel.

use super::super::model::{Camera, Fragment, GBuffer, Material, Model, Transform, Vec3};
use super::super::picture::Picture;
use super::super::ramp::{self, Ramp};
use super::expressions::{self as stamps, Stamp};

const WIDTH: usize = 32;
const HEIGHT: usize = 36;

const SKIN: Material = Material::new(ramp::SKIN, 0.86).shiny(0.12, 12);
const HAIR: Material =
    Material::new(ramp::STEEL, 0.62).shiny(0.15, 10).grained(0.6, [1.1, 0.15, 0.2]);
const ARMOUR: Material = Material::new(ramp::OLIVE, 0.8).shiny(0.4, 14);
const STUBBLE: Ramp = Ramp([0x140a0c, 0x48322e, 0x84604c, 0xb49074, 0xe8d0b0]);

#[derive(Clone, Copy)]
struct Expression {
    /// Pixels by which the features move as the head turns.
    turn: i32,
    eyes: Stamp,
    mouth: Stamp,
}

pub fn pictures() -> Vec<Picture> {
    let mut pictures = Vec::new();
    for (wounds, health) in ["well", "hurt", "battered"].into_iter().enumerate() {
        let mouth = stamps::RESTING_MOUTHS[wounds];
        let moods = [
            ("ahead", Expression { turn: 0, eyes: stamps::STARE, mouth }),
            ("left", Expression { turn: -2, eyes: stamps::GLANCE_LEFT, mouth }),
            ("right", Expression { turn: 2, eyes: stamps::GLANCE_RIGHT, mouth }),
            ("gape", Expression { turn: 0, eyes: stamps::WIDE_EYES, mouth: stamps::GAPE }),
            ("grin", Expression { turn: 0, eyes: stamps::GLEE, mouth: stamps::GRIN }),
        ];
        for (mood, expression) in moods {
            pictures.push(
                portrait(expression, wounds).into_picture(format!("sprites/face_{health}_{mood}")),
            );
        }
    }
    let mut dead =
        portrait(Expression { turn: 0, eyes: stamps::SHUT_EYES, mouth: stamps::SLACK }, 3);
    for fragment in dead
        .fragments
        .iter_mut()
        .flatten()
        .filter(|fragment| [ramp::SKIN, STUBBLE].contains(&fragment.ramp))
    {
        fragment.ramp = ramp::DEAD;
    }
    pictures.push(dead.into_picture("sprites/face_dead"));
    pictures
}

/// Wounds add up: each level keeps those before it.
fn portrait(Expression { turn, eyes, mouth }: Expression, wounds: usize) -> GBuffer {
    const DEGREES_PER_PIXEL: i32 = 6;
    let mut model = Model::default();
    model.egg((0, -20.5, -5), (15.8, 7.5, 8), ARMOUR);
    model.limb((0, -10, -3), (0, -22, -3), 6.8, 7.4, SKIN.toned(0.7));
    model.ring((0, -16.5, -3), 8.8, 1.6, ARMOUR).turned(18, 0, 0);
    model.within(Transform::default().turned(0, turn * DEGREES_PER_PIXEL, 0), |model| {
        head(model, wounds)
    });

    let mut camera = Camera::orthographic(0.0, 0.0);
    (camera.key, camera.fill) = (Vec3::new(-0.5, 0.5, 0.72), 0.3 - 0.03 * wounds as f32);
    (camera.samples, camera.sharpen, camera.contour) = (4, 0.25, f32::MAX);
    let mut buffer = camera.shoot(&model, WIDTH, HEIGHT, (16.0, 17.5));
    for stamp in [stamps::NOSE_AND_SCAR, eyes, mouth].iter().chain(&stamps::WOUNDS[..wounds]) {
        press(&mut buffer, stamp, turn);
    }
    buffer
}

fn head(model: &mut Model, wounds: usize) {
    model.egg((0, 4, 0), (11.8, 12, 11), SKIN);
    model.block((0, -6, 1), (9.8, 8, 8), SKIN).round(6).blend(3);
    model.block((0, -13, 5.5), (4.8, 2.8, 3.5), SKIN).round(2.2).blend(3);
    model.mirrored(|model| {
        model.egg((7, -2.6, 7), (3, 2, 2.6), SKIN).blend(3);
        model.egg((12, -0.5, 1.5), (1.6, 3.6, 2), SKIN).turned(0, 0, -10).blend(1);
        model.egg((5.2, 1, 11.6), (3.6, 2, 2.4), SKIN).carve().blend(1.5);
        model.egg((9, -7, 9.6), (2.6, 3, 2.4), SKIN).carve().blend(2);
        model.limb((2, 3.3, 10), (8, 4.4, 7.6), 1.5, 1.3, SKIN).blend(1.5);
        model.ball((2, -4.6, 10.8), 1.3, SKIN).blend(0.6);
    });
    model.limb((0, 2, 10.2), (0, -3.8, 12.6), 1.1, 1.6, SKIN).blend(0.8);
    model.egg((0, -8.6, 8), (5, 3, 2.7), SKIN).blend(1.5);
    model.egg((0, -12.5, 4), (13, 5.8, 12), Material::new(STUBBLE, 0.8).rough(0.1, 1.5)).stain();

    model.egg((0, 11, -2.5), (12.2, 6.2, 11), HAIR);
    model.mirrored(|model| {
        model.egg((10.6, 6, 0), (1.9, 6.5, 7), HAIR).blend(1);
    });
    for tuft in -3..=3 {
        let x = 2.7 * tuft as f32;
        let root = (0.9 * x, 11.0 + 0.2 * x.abs(), 8.6 - 0.3 * x.abs());
        model.limb(root, (1.05 * x + 1.0, 16.2 - 0.2 * x.abs(), 7), 2.1, 0.8, HAIR).blend(0.3);
    }
    for lock in 0..(2 * wounds).min(4) {
        let x = 2.9 * lock as f32 - 3.0;
        model.limb((x, 12, 9), (x - 1.0, 7.5 + (lock % 2) as f32, 10.8), 1.5, 0.5, HAIR);
    }
}

fn press(buffer: &mut GBuffer, stamp: &Stamp, turn: i32) {
    for (down, row) in stamp.rows.iter().enumerate() {
        let left = (WIDTH as i32 - row.len() as i32) / 2 + turn;
        for (x, mark) in (left as usize..).zip(row.chars()) {
            let Some(fragment) = &mut buffer.fragments[(stamp.top + down) * WIDTH + x] else {
                continue;
            };
            let shaded = |change: f32| Fragment::new(fragment.ramp, fragment.brightness + change);
            *fragment = match mark {
                '+' => shaded(0.12),
                '-' => shaded(-0.13),
                '=' => shaded(-0.27),
                '#' => Fragment::new(ramp::WOOD, 0.06),
                'b' => Fragment::new(ramp::WOOD, 0.22),
                'w' => Fragment::new(ramp::BONE, 0.94),
                'g' => Fragment::new(ramp::BONE, 0.68),
                'i' => Fragment::new(ramp::CYAN, 0.42),
                'p' => Fragment::new(ramp::CYAN, 0.06),
                'r' => Fragment::new(ramp::BLOOD, 0.62),
                'R' => Fragment::new(ramp::BLOOD, 0.38),
                'k' => Fragment::new(ramp::BLOOD, 0.08),
                _ => *fragment,
            };
        }
    }
}
