//! The pictures outside the 3D view: the hero's face, the logo, the status bar and the icon.

mod expressions;
mod face;
mod icon;
mod letters;
mod logo;

use super::Job;
use super::picture::Picture;
use super::ramp::STEEL;
use super::relief::shape::rows;
use super::relief::{Paint, Relief};

pub fn jobs() -> Vec<Job> {
    vec![
        Job::new("interface", face::pictures),
        Job::new("interface", || vec![logo::picture(), bar(), icon::picture()]),
    ]
}

/// Brushed steel between two rails, quiet enough to carry numbers.
fn bar() -> Picture {
    let mut bar = Relief::new(64, 44, Paint(STEEL, 0.42));
    bar.each(|at, texel| {
        texel.tone += 0.025 * at.streaks(32.0, 1.5, 1) + 0.05 - at.y / 440.0;
        texel.height = 0.15 * at.fractal(16.0, 2);
    });
    bar.plate(rows(0, 4), 1.5, Paint(STEEL, 0.54));
    bar.plate(rows(41, 44), 1.5, Paint(STEEL, 0.4));
    bar.mottle(0.7);
    bar.scratch(8);
    bar.picture("sprites/bar".into())
}
