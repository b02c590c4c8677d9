//! The ramps of the cavern: cool stone, pale growth and living light.

use crate::bake::ramp::Ramp;
pub use crate::bake::ramp::{AMBER, FOXFIRE, FUNGUS, LIVERWORT, RUSSET, SLATE, TISSUE};

pub const LIMESTONE: Ramp = Ramp([0x0d0b0e, 0x3e362e, 0x786c54, 0xb0a27e, 0xf0e6c0]);
pub const LOAM: Ramp = Ramp([0x080709, 0x2a2422, 0x52463c, 0x827058, 0xbca884]);
pub const BARK: Ramp = Ramp([0x0a0708, 0x382a22, 0x6c563c, 0xa08860, 0xd8c898]);
pub const WAX: Ramp = Ramp([0x0c0906, 0x3c3018, 0x746234, 0xa89858, 0xe8e0a0]);
pub const QUARTZ: Ramp = Ramp([0x0a0818, 0x302850, 0x605490, 0x9c90c4, 0xf0e8ff]);

pub const AMETHYST: Ramp = Ramp([0x0c0620, 0x382070, 0x7450b8, 0xb894f0, 0xfcf0ff]);
pub const BILE: Ramp = Ramp([0x141404, 0x4c500c, 0x949c18, 0xd8e440, 0xffffd0]);
