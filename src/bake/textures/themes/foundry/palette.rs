//! The ramps of the foundry: blue cold, against red lead and fire.

pub use crate::bake::ramp::RED_LEAD;
use crate::bake::ramp::Ramp;

pub const CAST_IRON: Ramp = Ramp([0x07090e, 0x282e3a, 0x56606e, 0x8c98a4, 0xdce6ec]);
pub const ENGINE_GREEN: Ramp = Ramp([0x060b0e, 0x1e3434, 0x446660, 0x7ca094, 0xd0e8dc]);
pub const FIREBRICK: Ramp = Ramp([0x0b090f, 0x342a32, 0x645054, 0x947c78, 0xccbab4]);
pub const SLATE: Ramp = Ramp([0x080a10, 0x2e333e, 0x60666f, 0x949aa2, 0xd4dade]);
pub const SNOW: Ramp = Ramp([0x101828, 0x44567a, 0x8496b4, 0xc2d0e2, 0xf8fcff]);
pub const ICE: Ramp = Ramp([0x040c1c, 0x183a5e, 0x40789e, 0x88bad4, 0xe8fcff]);
pub const LAMPLIGHT: Ramp = Ramp([0x1c0e08, 0x6c3c18, 0xc4843c, 0xf8cc80, 0xfff8e0]);
