//! Lets another theme's fitting show the lights of the base's, so that they mean the same in both.

use crate::bake::relief::Relief;

impl Relief {
    /// Takes over every glowing texel of `fitting`.
    pub fn with_lights_of(mut self, mut fitting: Relief) -> Self {
        self.each(|at, texel| {
            let source = fitting.texel(at.x as i32, at.y as i32);
            if source.glows {
                texel.light(source.ramp, source.tone);
            }
        });
        self
    }
}
