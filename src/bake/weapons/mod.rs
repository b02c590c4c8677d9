//! The weapons in the player's hands, in true perspective. Units are centimetres from the eye.

mod chaingun;
mod double_shotgun;
mod fist;
mod flash;
mod hand;
mod ion_rifle;
mod lance;
mod launcher;
mod nova;
mod pistol;
mod shotgun;

use super::Job;
use super::model::{Camera, Material, Model, Point, Transform, Vec3};
use super::picture::Picture;
use super::ramp::{self, Ramp};
use flash::{Flare, Flash};

const WIDTH: usize = 400;
const HEIGHT: usize = 220;
const CROSSHAIR: (f32, f32) = (200.0, 70.0);
/// No picture shows anything within this many pixels of the crosshair.
const CLEAR_RADIUS: f32 = 20.0;
const FOCAL_LENGTH: f32 = 270.0;

const BLUED: Ramp = Ramp([0x05060c, 0x1e232e, 0x464e5c, 0x8892a0, 0xf0f6fa]);
const GUNMETAL: Material = Material::new(BLUED, 0.5).shiny(0.5, 14).rough(0.07, 1.5).metallic();
const BRIGHT_STEEL: Material = GUNMETAL.toned(0.8).shiny(0.5, 10);
const POLYMER: Material = Material::new(BLUED, 0.3).shiny(0.16, 8).rough(0.2, 3.0);
const HOLE: Material = Material::new(BLUED, 0.05);
const ARMY_PAINT: Material =
    Material::new(ramp::OLIVE, 0.72).shiny(0.35, 12).rough(0.12, 1.2).patched(&GUNMETAL, 0.08, 0.9);
const SIGHT_DOT: Material = Material::new(ramp::SLIME, 0.85).glowing();

/// What one picture shows.
struct Frame {
    model: Model,
    flash: Option<Flash>,
}

impl From<Model> for Frame {
    fn from(model: Model) -> Frame {
        Frame { model, flash: None }
    }
}

impl Frame {
    /// Adds a flash, unless its reach is zero, and its light on the gun and hands.
    fn with_flash(mut self, flash: Flash) -> Frame {
        if flash.reach > 0.0 {
            let strength = (flash.reach / 55.0).min(1.4);
            self.model.lamp(flash.muzzle + Vec3::new(-5.0, 9.0, 6.0), 26, strength, flash.ramp);
            self.flash = Some(flash);
        }
        self
    }

    fn with_gunfire(self, muzzle: Vec3, reach: f32, seed: u32) -> Frame {
        self.with_flash(Flash { flare: Flare::Flame, ramp: ramp::FIRE, muzzle, reach, seed })
    }
}

/// A name, and the weapon's frames: first at rest, then those of one shot.
type Weapon = (&'static str, fn() -> Vec<Frame>);

const WEAPONS: [Weapon; 9] = [
    ("fist", fist::frames),
    ("pistol", pistol::frames),
    ("shotgun", shotgun::frames),
    ("chaingun", chaingun::frames),
    ("launcher", launcher::frames),
    ("double_shotgun", double_shotgun::frames),
    ("ion_rifle", ion_rifle::frames),
    ("lance", lance::frames),
    ("nova", nova::frames),
];

pub fn jobs() -> Vec<Job> {
    let job = |(weapon, frames): Weapon| {
        Job::new("weapons", move || {
            let picture = |(index, frame): (usize, &Frame)| match index.checked_sub(1) {
                None => photograph(frame, format!("sprites/hand_{weapon}")),
                Some(index) => photograph(frame, format!("sprites/hand_{weapon}_fire_{index}")),
            };
            frames().iter().enumerate().map(picture).collect()
        })
    };
    WEAPONS.map(job).into()
}

fn photograph(frame: &Frame, name: String) -> Picture {
    let mut camera = Camera::perspective(FOCAL_LENGTH);
    (camera.key, camera.fill, camera.samples) = (Vec3::new(-0.5, 0.8, 0.35), 0.36, 2);
    camera.contour = 12.0;
    let mut buffer = camera.shoot(&frame.model, WIDTH, HEIGHT, CROSSHAIR);
    if let Some(flash) = &frame.flash {
        flash.paint(&mut buffer);
    }
    buffer.into_picture(name)
}

/// The transform of a gun whose barrel, along -z, points at the crosshair. It aims at a nearer point
/// than any target, which shows more of its side.
fn aimed_from(position: impl Point) -> Transform {
    const TARGET: Vec3 = Vec3::new(0.0, 0.0, -190.0);
    let origin: Vec3 = position.into();
    let back = (origin - TARGET).normalized();
    Transform::aimed(origin, Vec3::Y.across(back), back)
}

#[cfg(test)]
mod tests {
    use super::super::relief::Point2;
    use super::*;

    #[test]
    fn only_the_bottom_edge_crops_a_weapon_and_the_crosshair_is_always_clear() {
        for Picture { name, pixels, .. } in jobs().iter().flat_map(|job| (job.paint)()) {
            let opaque = |x: usize, y: usize| pixels[y * WIDTH + x][3] > 0;
            let row_used = |y: usize| (0..WIDTH).any(|x| opaque(x, y));
            assert!(row_used(HEIGHT - 1) && !row_used(0), "{name}");
            assert!((0..HEIGHT).all(|y| !opaque(0, y) && !opaque(WIDTH - 1, y)), "{name}");
            assert!(name.contains("fire") || !row_used(CROSSHAIR.1 as usize + 10), "{name}");
            let hides_target = |index: usize| {
                let at = Point2::of_pixel(index, WIDTH, HEIGHT);
                pixels[index][3] > 0 && at.distance(CROSSHAIR.0, CROSSHAIR.1) < CLEAR_RADIUS
            };
            assert!(!(0..pixels.len()).any(hides_target), "{name}");
        }
    }
}
