//! Turns 3D models, sculpted in code from simple solids, into shaded pixel art.
//!
//! Axes: x is right, y is up and z points at the viewer. Angles are degrees. Under the
//! orthographic camera one unit is one pixel. Whole numbers and fractions mix freely:
//!
//! ```text
//! let mut model = Model::default();
//! model.egg((0, 20, 0), (11, 10, 7.5), HIDE);
//! model.mirrored(|model| {
//!     model.limb((8, 24, 0), (18, 10, 2), 4, 2.5, HIDE).blend(2);
//!     model.ball((4, 23, 7), 2, BLACK).carve();
//! });
//! let picture = Camera::orthographic(45.0, 6.0).standing(&model).into_picture("sprites/blob");
//! ```

mod camera;
mod damage;
mod field;
mod flame;
mod gbuffer;
mod march;
pub mod material;
mod noise;
mod part;
mod render;
mod sculpt;
mod shade;
mod shadow_grid;
mod space;
mod sprite;
#[cfg(test)]
mod tests;

pub use camera::Camera;
pub use gbuffer::{Fragment, GBuffer};
pub use material::Material;
pub use noise::random;
pub use sculpt::Model;
pub use space::{Number, Point, Transform, Vec3, vec3};
