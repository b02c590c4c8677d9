//! The ramps of the world's surfaces. Those of walls are dull, so that creatures stand out.

use super::super::ramp::{self, Ramp};
pub use crate::bake::ramp::ENAMEL;

// The base: cold.
pub const ALLOY: Ramp = Ramp([0x080b12, 0x303842, 0x68727c, 0xa4aeb0, 0xeaf2f0]);
pub const DECK: Ramp = Ramp([0x09090d, 0x323234, 0x666460, 0x9e9a90, 0xece8dc]);
pub const CEMENT: Ramp = Ramp([0x0c0d11, 0x3e3e42, 0x7c7a74, 0xb2aea0, 0xe6e2d0]);
pub const WARNING: Ramp = ramp::GOLD;
pub const CORROSION: Ramp = Ramp([0x0c0606, 0x3c2014, 0x70401f, 0xa46a36, 0xd8a468]);
pub const GRIME: Ramp = ramp::TAN;

// The ruins: warm.
pub const CLAY: Ramp = Ramp([0x0f0a0c, 0x422a26, 0x7c523c, 0xac805c, 0xd6b58c]);
pub const SANDSTONE: Ramp = Ramp([0x100d0f, 0x463c34, 0x8a785c, 0xc0ac84, 0xf0e2b4]);
pub const GRANITE: Ramp = Ramp([0x090b10, 0x363a38, 0x6e7064, 0xa4a08c, 0xd8d0ac]);
pub const MOSS: Ramp = Ramp([0x060b09, 0x1e2f16, 0x435a22, 0x7a8e3a, 0xc4cc7c]);
pub const ALABASTER: Ramp = Ramp([0x0e1012, 0x424842, 0x868878, 0xbcbaa4, 0xf8f4e0]);
pub const JADE: Ramp = Ramp([0x050b0c, 0x1a322c, 0x3d6150, 0x7fa083, 0xe0ecd0]);
pub const TIMBER: Ramp = Ramp([0x0c0707, 0x3c2818, 0x745230, 0xa8804c, 0xd4b078]);
pub const BRONZE: Ramp = Ramp([0x0e0906, 0x3e2a10, 0x7a5a20, 0xba9640, 0xfcecb0]);

// Hell: red and black.
pub const BRIMSTONE: Ramp = Ramp([0x0c0509, 0x3c2020, 0x703c32, 0xa4684e, 0xd49870]);
pub const CINDER: Ramp = Ramp([0x0a050a, 0x36222a, 0x684648, 0x9c766c, 0xd0a890]);
pub const BASALT: Ramp = Ramp([0x08060a, 0x2e282c, 0x5c5252, 0x8e8078, 0xc8b4a0]);
pub const MEAT: Ramp = Ramp([0x10030a, 0x471220, 0x823034, 0xb66a5a, 0xf4c8ac]);
pub const BRUISE: Ramp = Ramp([0x08030e, 0x24102c, 0x482248, 0x7a4a6c, 0xd0a8b8]);
pub const IVORY: Ramp = Ramp([0x10080a, 0x443026, 0x806a4c, 0xb8a47e, 0xf4e8c8]);
pub const GORE: Ramp = ramp::BLOOD;

// Liquids and lights.
pub const OOZE: Ramp = ramp::SLIME;
pub const POND: Ramp = Ramp([0x030a14, 0x0e2c44, 0x205c74, 0x5ca0a8, 0xe0f8f0]);
pub const SCREEN: Ramp = ramp::CYAN;
pub const DAYLIGHT: Ramp = Ramp([0x0a1020, 0x304468, 0x7c9cc0, 0xd0e4f4, 0xffffff]);
pub const VIOLET: Ramp = Ramp([0x0a0420, 0x301070, 0x7434d0, 0xc088ff, 0xfcf0ff]);
pub const RED_LIGHT: Ramp = Ramp([0x180204, 0x600a0c, 0xb81414, 0xff3c2c, 0xffc8b0]);
pub const BLUE_LIGHT: Ramp = Ramp([0x020620, 0x0c2070, 0x1848c8, 0x3c88ff, 0xd0ecff]);
pub const YELLOW_LIGHT: Ramp = Ramp([0x1c1002, 0x6c4804, 0xc4940c, 0xffdc28, 0xffffd0]);
