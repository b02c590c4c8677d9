//! The foundry's trims, each laid over the base's for the sake of its shadow.

use super::ironwork::*;
use super::palette::*;
use crate::bake::relief::math::{saturate, smoothstep};
use crate::bake::relief::shape::rows;
use crate::bake::relief::{Paint, Relief};
use crate::bake::textures::trims;

/// An iron kerb, half buried in blown snow.
pub fn skirting() -> Relief {
    let mut trim = trims::skirting_base();
    trim.girder(rows(12, 28), 3.0, Paint(CAST_IRON, 0.44));
    trim.rivet_seam(rows(16, 24));
    trim.mottle(1.2);
    trim.each(|at, texel| {
        let depth = at.y - 22.0 + 7.0 * at.streaks(50.0, 99.0, 1) + 1.2 * at.noise(9.0, 2);
        if depth > 0.0 {
            texel.coat(Paint(SNOW, 0.66 + 0.02 * at.grain(3)));
            texel.height = 3.5 + 1.5 * smoothstep(depth / 5.0) + 0.3 * at.noise(10.0, 4);
        }
    });
    trim
}

/// A red girder hung with icicles.
pub fn cornice() -> Relief {
    let mut trim = trims::cornice_base();
    trim.girder(rows(0, 18), 3.0, Paint(RED_LEAD, 0.5));
    trim.rivet_seam(rows(8, 16));
    trim.mottle(1.2);
    trim.rime(0.12);
    trim.icicles([0, 128], 16, 12.0, 4.0);
    trim
}

/// A lip of snow with small icicles.
pub fn edge() -> Relief {
    let mut trim = trims::edge_base();
    trim.bar(rows(0, 7), 1.0, IRON);
    trim.icicles([0, 128], 4, 8.0, 2.5);
    trim.each(|at, texel| {
        let depth = 4.0 + 2.0 * at.streaks(14.0, 99.0, 1) - at.y;
        if depth > 0.0 {
            texel.coat(Paint(SNOW, 0.72));
            texel.height = 2.5 + saturate(depth / 2.0);
        }
    });
    trim
}
