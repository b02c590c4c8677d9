//! Light. Lamps, the sun and the zones' ambient light are baked into luxels, a cell at a time and
//! only when that cell is needed. Lights that move are dynamic, and are added while painting.

mod ambient;
mod bake;
mod direct;
mod dynamic;
mod falloff;
mod lamps;
mod lightmap;
mod luxels;
mod occluders;
mod range;
mod receivers;
mod sampling;
mod shadow;
mod spoilage;
mod spread;
mod upkeep;
mod walk;

pub use dynamic::{DynamicLight, PointLight, ShadowGrid};
pub use falloff::{SPRITE_FACING, WRAP, falloff};
pub use lightmap::Lightmap;
pub use luxels::{GRID, INNER_FACE, LUXEL_ONE, Plane, ROW, STEPS, SpaceLight, WallLuxels};
pub use upkeep::Upkeep;
