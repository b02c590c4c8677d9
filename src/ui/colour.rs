//! Colours, and the palette that every screen shares.

use bytemuck::{Pod, Zeroable};

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Colour(pub [u8; 4]);

/// The colours at the top and at the bottom of a shape or a letter.
pub type Gradient = [Colour; 2];

pub const WHITE: Colour = Colour::hex(0xffffff);
pub const BLACK: Colour = Colour::hex(0x000000);
/// The near-black of shadows and outlines.
pub const SOOT: Colour = Colour::hex(0x0a0608);

pub const BLOOD: Gradient = [Colour::hex(0xff5236), Colour::hex(0xa8100c)];
pub const GOLD: Gradient = [Colour::hex(0xfff4b0), Colour::hex(0xf09a22)];
pub const BONE: Gradient = [Colour::hex(0xf6f0e0), Colour::hex(0xc2b69e)];
pub const ASH: Gradient = [Colour::hex(0xaaa49a), Colour::hex(0x8a847c)];
pub const SLATE: Gradient = [Colour::hex(0x625e60), Colour::hex(0x4c484c)];
pub const VENOM: Gradient = [Colour::hex(0xc4ff8c), Colour::hex(0x48b030)];

impl Colour {
    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// An opaque colour from one of the raycaster's texels.
    pub const fn of_texel(texel: u32) -> Self {
        let [red, green, blue, _glow] = texel.to_le_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// With its opacity multiplied by a share from 0 to 1.
    pub const fn faded(self, share: f32) -> Self {
        let [red, green, blue, opacity] = self.0;
        Self([red, green, blue, (opacity as f32 * share.clamp(0.0, 1.0)) as u8])
    }

    /// A share of the way to another colour.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share.clamp(0.0, 1.0)).round() as u8
        }))
    }

    pub fn is_opaque(self) -> bool {
        self.0[3] == u8::MAX
    }
}
