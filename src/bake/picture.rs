//! A finished picture, ready to be saved under its name.

/// A named image with an optional map of the pixels that shine by themselves.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The path without an extension, such as `sprites/imp_walk_0_a3`.
    pub name: String,
    pub width: usize,
    pub height: usize,
    /// RGBA rows, top first.
    pub pixels: Vec<[u8; 4]>,
    /// One value per pixel, 255 where it ignores the room's light. Empty if nothing glows.
    pub glow: Vec<u8>,
}
