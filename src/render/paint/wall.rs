//! Upright surfaces. A column of the screen is a column of the texture, read at an even pace.

use super::baked;
use super::job::Job;
use super::samples::LightSamples;
use super::scene::Scene;
use super::shading::Shading;
use super::strip::Strip;
use super::texel_block::TexelBlock;
use super::texels::first_vector;
use super::wall_overlay::WallOverlays;
use super::wall_sampler::{Reading, WallSampler};
use crate::art::Tiles;
use crate::render::detail::trims;
use crate::render::lanes::{Lanes, kernel};
use crate::render::surface::{Face, Part, TextureMapping};
use crate::render::vector::Vec3;

/// How fast a liquid runs down a riser, in cells a second. One that glows is thick and slow.
const FALL_SPEEDS: [f32; 2] = [1.25, 0.25];

pub fn paint<L: Lanes>(
    lanes: L,
    job: &Job,
    face: Face,
    samples: &mut LightSamples,
    (overlays, texels): (&mut WallOverlays, &mut TexelBlock<L>),
    strip: &mut Strip,
) {
    kernel!(lanes, {
        let scene = job.scene;
        face.pieces(scene.geometry).for_each(|piece| baked::prefetch_face(scene, piece));
        let (mapping, details) = (mapping(scene, face), scene.details);
        let has_variants = details.materials.of(face.sectors(scene.geometry).0).variants;
        let tiles = mapping.texture.tiles(has_variants);
        let table =
            tiles.map_or(&mapping.texture.frame_at(scene.seconds).texels()[..], Tiles::texels);
        let mut sampler = WallSampler::new(table, tiles);
        // The luxels arrive while this is done, and the first texels while the light is worked out.
        sampler.place(lanes, job, face, &mapping, Vec3::default());
        let trims = trims(face, mapping.texture, scene.geometry, &details.materials, &details.bank);
        overlays.find(lanes, job, &sampler.columns, &trims);
        sampler.prefetch_more(job, 1);
        let lattice = samples.light_face(lanes, job, face);
        sampler.prefetch_more(job, 2);
        let glows = mapping.texture.glows || overlays.glows;
        let shading = Shading::new(lanes, &lattice, samples, job, glows);
        for row in (first_vector::<L>(job.rows)..job.rows.bottom as usize).step_by(L::COUNT) {
            let reading = sampler.move_to(lanes, job, row);
            let (windows, mut touching) = (sampler.windows(), overlays.touching::<L>(row));
            // The usual cases get a loop each, in which the texels stay in registers.
            #[rustfmt::skip]
            match (reading, touching.next(), glows || touching.next().is_some()) {
                (Reading::Window, None, false) => shading.across(lanes, strip, row, #[inline(always)] |at| windows.one(lanes, at)),
                (Reading::TwoWindows, None, false) => shading.across(lanes, strip, row, #[inline(always)] |at| windows.two(lanes, at)),
                (Reading::Window, Some(overlay), false) => {
                    let overlay = overlay.in_rows(lanes, job, row);
                    shading.across(lanes, strip, row, #[inline(always)] |at| overlay.over(lanes, at, windows.one(lanes, at)));
                }
                (Reading::TwoWindows, Some(overlay), false) => {
                    let overlay = overlay.in_rows(lanes, job, row);
                    shading.across(lanes, strip, row, #[inline(always)] |at| overlay.over(lanes, at, windows.two(lanes, at)));
                }
                (_, overlay, _) => {
                    sampler.read(lanes, reading, job, row, texels);
                    if overlay.is_some() {
                        overlays.apply(lanes, job, row, texels);
                    }
                    shading.across_block(lanes, strip, row, texels);
                }
            };
        }
    });
}

/// As the face says, unless a liquid runs down it.
#[inline(always)]
fn mapping<'a>(scene: &Scene<'a>, face: Face) -> TextureMapping<'a> {
    let (mapping, (front, back)) = (face.mapping(scene.geometry), face.sectors(scene.geometry));
    match scene.details.materials.fall(back, front).filter(|_| face.part == Part::Riser) {
        Some(fall) => {
            let fallen = scene.seconds * FALL_SPEEDS[usize::from(fall.texture.glows)];
            TextureMapping {
                texture: &fall.texture,
                top: -(fallen % Tiles::PERIOD as f32),
                ..mapping
            }
        }
        None => mapping,
    }
}
