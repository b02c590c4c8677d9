//! Colour ramps. Art is shaded to one brightness number, which a ramp turns into a colour.
//!
//! Each ramp drifts in hue from a cool shadow to a warm highlight; multiplying a single
//! colour by the light instead looks like muddy plastic.

/// Five evenly spaced `0xRRGGBB` stops, darkest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp(pub [u32; 5]);

impl Ramp {
    /// Few enough shades to look like pixel art and to compress well.
    const STEPS: f32 = 24.0;

    /// Red, green and blue from 0 to 255 for a brightness from 0 to 1; values outside are clamped.
    pub fn smooth(self, brightness: f32) -> [f32; 3] {
        let position = brightness.clamp(0.0, 1.0) * 4.0;
        let stop = (position as usize).min(3);
        [16, 8, 0].map(|shift| {
            let [dark, light] = [stop, stop + 1].map(|i| (self.0[i] >> shift & 0xff) as f32);
            dark + (light - dark) * (position - stop as f32)
        })
    }

    /// The nearest of the ramp's few opaque shades.
    pub fn colour(self, brightness: f32) -> [u8; 4] {
        let stepped = (brightness * Self::STEPS).round() / Self::STEPS;
        let [red, green, blue] = self.smooth(stepped).map(|channel| channel.round() as u8);
        [red, green, blue, 255]
    }
}

pub const BONE: Ramp = Ramp([0x120b0c, 0x463426, 0x86704c, 0xc4b088, 0xfff6d8]);
pub const FIRE: Ramp = Ramp([0x3a0604, 0xb01e06, 0xf46a0c, 0xffc838, 0xffffe0]);
pub const BLOOD: Ramp = Ramp([0x0c0205, 0x40060c, 0x800e12, 0xb8241c, 0xf07058]);
pub const STEEL: Ramp = Ramp([0x06070b, 0x22242b, 0x4a4d55, 0x898d92, 0xeceeea]);
pub const OLIVE: Ramp = Ramp([0x070a09, 0x1e2818, 0x404c28, 0x707a42, 0xb8bc7c]);
pub const DEAD: Ramp = Ramp([0x0e0b10, 0x3a3838, 0x6c7058, 0xa4a680, 0xe2dfb8]);
pub const SKIN: Ramp = Ramp([0x1a090c, 0x5e2c22, 0xa45c3c, 0xd8966a, 0xffdcb0]);
pub const WOOD: Ramp = Ramp([0x0c0606, 0x34180e, 0x64341a, 0x9a5c2c, 0xdca468]);
pub const TAN: Ramp = Ramp([0x0b0909, 0x2c241c, 0x564632, 0x887250, 0xc8b488]);
pub const SLIME: Ramp = Ramp([0x03100c, 0x0c4418, 0x2c9018, 0x8cdc28, 0xf0ffa0]);
pub const STONE: Ramp = Ramp([0x090b10, 0x282c30, 0x52544e, 0x858270, 0xc8c0a0]);
pub const GOLD: Ramp = Ramp([0x140c06, 0x523408, 0x9c7010, 0xd8ac24, 0xfff09c]);
pub const CYAN: Ramp = Ramp([0x03101a, 0x083c54, 0x148898, 0x50d8d8, 0xe8ffff]);
pub const RUST: Ramp = Ramp([0x0c0606, 0x381a10, 0x6c3416, 0xa4581e, 0xd89450]);
pub const RED: Ramp = Ramp([0x1c0408, 0x6c0a10, 0xc4181c, 0xf8503c, 0xffd0b0]);
pub const BLUE: Ramp = Ramp([0x060826, 0x10248c, 0x2460e4, 0x6cb4ff, 0xf0fcff]);

// Shared by the textures and the props of a theme.
pub const SLATE: Ramp = Ramp([0x070a0e, 0x2a3438, 0x566664, 0x8c9a8c, 0xd4dcc0]);
pub const FUNGUS: Ramp = Ramp([0x0e0a14, 0x403a4a, 0x7c7680, 0xb8b2ac, 0xf4f0dc]);
pub const RUSSET: Ramp = Ramp([0x10060c, 0x46221e, 0x84482c, 0xb87c44, 0xecc888]);
pub const TISSUE: Ramp = Ramp([0x0e0510, 0x3c2232, 0x704852, 0xa87a76, 0xf0ccb8]);
pub const LIVERWORT: Ramp = Ramp([0x040a0c, 0x16322a, 0x346044, 0x68925c, 0xc0dc98]);
pub const FOXFIRE: Ramp = Ramp([0x021014, 0x08484c, 0x189888, 0x58ecc8, 0xe8fff0]);
pub const AMBER: Ramp = Ramp([0x1c0a04, 0x68300c, 0xc07020, 0xffb858, 0xfff4d0]);
pub const ENAMEL: Ramp = Ramp([0x050b12, 0x143848, 0x2c6c7c, 0x62a4a8, 0xc8e8dc]);
pub const RED_LEAD: Ramp = Ramp([0x0e0608, 0x3c1c1c, 0x74382c, 0xa86048, 0xe0ac8c]);
