//! A skull, which creatures wear and props lie about with.

use super::model::{Material, Model};

/// About ten units wide, facing +z, with `hollow` in its sockets. The jaw drops by `gape` units.
pub fn skull(model: &mut Model, bone: Material, hollow: Material, gape: f32) {
    model.egg((0, 1.6, -0.6), (4.8, 4.6, 5.4), bone);
    model.block((0, -2.2, 2.6), (2.5, 1.7, 2), bone).round(1.2).blend(1.5);
    model.mirrored(|model| {
        model.limb((4.1, -0.6, 1), (3.1, -1.5, 3.4), 0.9, 1, bone).blend(0.6);
        model.egg((2, 0.4, 4.3), (1.6, 1.35, 2.2), hollow).turned(0, 0, 20).blend(0.3).carve();
        model.limb((0.5, 1.5, 4.5), (3.6, 2.6, 3), 0.6, 0.75, bone).blend(0.5);
        model.limb((3.6, -1.8, 0), (2, -5.2 - gape, 2.8), 0.7, 0.8, bone);
        for (across, ahead) in [(0.65, 4.3), (1.85, 3.8)] {
            model.limb((across, -3.2, ahead), (across, -4.2, ahead), 0.5, 0.35, bone);
            model.limb(
                (across, -5.4 - gape, ahead - 0.3),
                (across, -4.7 - gape, ahead - 0.2),
                0.45,
                0.3,
                bone,
            );
        }
    });
    model.egg((0, -5.8 - gape, 3), (2.4, 0.85, 1.5), bone).blend(0.4);
    model.cone((0, -2.4, 4.6), (0, -0.6, 4.6), 1, 0.2, hollow).carve();
    model.egg((0, -3.6 - gape / 2.0, 1.2), (2.3, 1.2 + gape / 2.0, 1.6), hollow);
}
