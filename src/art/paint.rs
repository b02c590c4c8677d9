//! The players' colours, and painting a picture's green in one of them.

use super::Picture;

/// The first two are also the teams'.
pub const PLAYER_COLOURS: [[u8; 3]; 8] = [
    [0x48, 0x90, 0xff],
    [0xff, 0x48, 0x38],
    [0x50, 0xd8, 0x50],
    [0xff, 0xd8, 0x38],
    [0xc0, 0x70, 0xff],
    [0xff, 0x90, 0x28],
    [0x48, 0xe8, 0xe0],
    [0xf0, 0xf0, 0xf0],
];

impl Picture {
    /// Whatever is greener than it is red or blue takes the colour, as far as it is. What glows stays.
    pub(super) fn painted(mut self, colour: [u8; 3]) -> Self {
        for (index, pixel) in self.pixels.iter_mut().enumerate() {
            let grey = pixel[0].max(pixel[2]);
            let green = u16::from(pixel[1].saturating_sub(grey));
            if green > u16::from(pixel[1]) / 4 && self.glow.get(index).is_none_or(|&it| it == 0) {
                let channel =
                    |own: u8| grey.saturating_add((green * u16::from(own) / 210).min(255) as u8);
                pixel[..3].copy_from_slice(&colour.map(channel));
            }
        }
        self
    }
}
