//! The weapons in the player's hands, in true perspective. Units are centimetres from the eye.

mod chaingun;
mod fist;
mod hand;
mod launcher;
mod pistol;
mod shotgun;

use super::Job;
use super::model::{Camera, Material, Model, Point, Transform, Vec3};
use super::picture::Picture;
use super::ramp::{self, Ramp};

const WIDTH: usize = 400;
const HEIGHT: usize = 220;
const CROSSHAIR: (f32, f32) = (200.0, 70.0);
const FOCAL_LENGTH: f32 = 270.0;

const BLUED: Ramp = Ramp([0x05060c, 0x1e232e, 0x464e5c, 0x8892a0, 0xf0f6fa]);
const GUNMETAL: Material = Material::new(BLUED, 0.5).shiny(0.5, 14).rough(0.07, 1.5).metallic();
const BRIGHT_STEEL: Material = GUNMETAL.toned(0.8).shiny(0.5, 10);
const POLYMER: Material = Material::new(BLUED, 0.3).shiny(0.16, 8).rough(0.2, 3.0);
const HOLE: Material = Material::new(BLUED, 0.05);
const ARMY_PAINT: Material =
    Material::new(ramp::OLIVE, 0.72).shiny(0.35, 12).rough(0.12, 1.2).patched(&GUNMETAL, 0.08, 0.9);
const SIGHT_DOT: Material = Material::new(ramp::SLIME, 0.85).glowing();

/// A name, and the weapon's models: first at rest, then the frames of one shot.
type Weapon = (&'static str, fn() -> Vec<Model>);

const WEAPONS: [Weapon; 5] = [
    ("fist", fist::models),
    ("pistol", pistol::models),
    ("shotgun", shotgun::models),
    ("chaingun", chaingun::models),
    ("launcher", launcher::models),
];

pub fn jobs() -> Vec<Job> {
    let job = |(weapon, models): Weapon| {
        Job::new("weapons", move || {
            let frame = |(index, model): (usize, &Model)| match index.checked_sub(1) {
                None => photograph(model, format!("sprites/hand_{weapon}")),
                Some(frame) => photograph(model, format!("sprites/hand_{weapon}_fire_{frame}")),
            };
            models().iter().enumerate().map(frame).collect()
        })
    };
    WEAPONS.map(job).into()
}

fn photograph(model: &Model, name: String) -> Picture {
    let mut camera = Camera::perspective(FOCAL_LENGTH);
    (camera.key, camera.fill, camera.samples) = (Vec3::new(-0.5, 0.8, 0.35), 0.36, 2);
    camera.contour = 12.0;
    camera.shoot(model, WIDTH, HEIGHT, CROSSHAIR).into_picture(name)
}

/// The transform of a gun whose barrel, along -z, points at the crosshair. It aims at a nearer point
/// than any target, which shows more of its side.
fn aimed_from(position: impl Point) -> Transform {
    const TARGET: Vec3 = Vec3::new(0.0, 0.0, -190.0);
    let origin: Vec3 = position.into();
    let back = (origin - TARGET).normalized();
    Transform::aimed(origin, Vec3::Y.across(back), back)
}

/// A star of fire at the muzzle, and its light on the gun and hands.
fn muzzle_flash(model: &mut Model, muzzle: impl Point, radius: f32, seed: f32) {
    let muzzle: Vec3 = muzzle.into();
    model.flash(muzzle, radius, ramp::FIRE, seed);
    model.flash(muzzle - Vec3::Z * radius, radius * 0.85, ramp::FIRE, seed + 1.3);
    model.lamp(muzzle + Vec3::new(-5.0, 9.0, 6.0), 26, 1.1, ramp::FIRE);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_bottom_edge_crops_a_weapon_and_at_rest_the_crosshair_is_clear() {
        for Picture { name, pixels, .. } in jobs().iter().flat_map(|job| (job.paint)()) {
            let opaque = |x: usize, y: usize| pixels[y * WIDTH + x][3] > 0;
            let row_used = |y: usize| (0..WIDTH).any(|x| opaque(x, y));
            assert!(row_used(HEIGHT - 1) && !row_used(0), "{name}");
            assert!((0..HEIGHT).all(|y| !opaque(0, y) && !opaque(WIDTH - 1, y)), "{name}");
            assert!(name.contains("fire") || !row_used(CROSSHAIR.1 as usize + 10), "{name}");
        }
    }
}
