//! The arithmetic of the kernels, against plain ways to the same values.

use fearless_simd::Fallback;

use super::lattice::{Lattice, Pitch};
use super::texels::Levels;
use crate::art::{Art, Ripmap};
use crate::content::Content;
use crate::math::Random;
use crate::render::lanes::Lanes;
use crate::render::patch::{Columns, PACKET, Rows};

#[test]
fn a_lattice_spans_its_patch_and_finds_its_own_samples() {
    let (lanes, mut random) = (Fallback::new(), Random::new(1));
    for _ in 0..3000 {
        let focal = random.between(10, 2000) as f32;
        let (top, first) = (random.between(0, 500), random.below(PACKET as u32) as usize);
        let tallest = [3, 30, 1500][random.below(3) as usize];
        let rows = Rows { top, bottom: top + 2 + random.between(0, tallest) };
        let columns =
            Columns { first, end: first + 1 + random.below((PACKET - first) as u32) as usize };
        let scales = [0; 2].map(|_| 2_f32.powi(random.between(-4, 11)));
        let breadth = random.between(0, 200) as f32 / 100.0;
        let pitch = [Pitch::FLAT, Pitch::WALL][random.below(2) as usize];
        let lattice = Lattice::new(lanes, focal, (rows, columns), breadth, scales, pitch);
        assert!(lattice.count() <= Lattice::max_samples(rows.bottom as usize));

        let sample = |number| {
            let (columns, rows) = lattice.samples_from(lanes, number);
            (columns[0] as usize, rows[0])
        };
        let (last_column, last_row) = sample(lattice.count() - 1);
        assert_eq!((sample(0), last_column), ((first, top as f32), columns.end - 1));
        assert!((last_row - (rows.bottom - 1) as f32).abs() < 0.01);
        assert_eq!(lattice.panels().last().unwrap().end as usize, columns.end);
        for row in rows.top..rows.bottom - 1 {
            let above = lattice.places_from(lanes, row as usize) >> 8;
            let [upper, lower] = [0, 1].map(|next| sample(above[0] as usize + next).1);
            assert!((upper - 0.01..lower + 0.01).contains(&(row as f32)), "{upper} {row} {lower}");
            assert!(((above[Fallback::COUNT - 1] - above[0]) as usize) < Fallback::COUNT);
        }
    }
}

#[test]
fn a_small_frame_has_samples_between_the_edges_of_a_far_patch() {
    let whole = (Rows { top: 0, bottom: 50 }, Columns { first: 0, end: PACKET });
    let ends = |focal, breadth| {
        let lattice = Lattice::new(Fallback::new(), focal, whole, breadth, [60.0; 2], Pitch::WALL);
        lattice.panels().iter().map(|panel| panel.end).collect::<Vec<_>>()
    };
    assert_eq!(ends(320.0, 1.0), [6, 12, 18, 24, 32]);
    assert_eq!(ends(320.0, 0.1), [32]);
    assert_eq!(ends(864.0, 1.0), [15, 32]);
}

#[test]
fn the_kernels_find_each_level_where_the_ripmap_keeps_it() {
    let (lanes, texture) = (Fallback::new(), Art::new(Content::built_in()).texture("brick"));
    let ripmap = texture.frame_at(0.0);
    for (u, v) in
        (0..=Ripmap::LAST_LEVEL).flat_map(|u| (0..=Ripmap::LAST_LEVEL).map(move |v| (u, v)))
    {
        let levels =
            Levels::new(lanes, lanes.floats((1 << u) as f32), lanes.floats((1 << v) as f32));
        let (last, stride) = (levels.width[0] as usize - 1, levels.stride[0] as usize);
        let found = &ripmap.texels()[levels.start[0] as usize + last * stride..]
            [..levels.height[0] as usize];
        assert!(std::ptr::eq(found, ripmap.column(last, u, v)), "levels {u} and {v}");
    }
}

#[test]
fn a_far_floor_has_samples_no_closer_across_than_down() {
    let whole = (Rows { top: 0, bottom: 50 }, Columns { first: 0, end: PACKET });
    let panels = |rows_per_cell| {
        let scales = [rows_per_cell, 100.0];
        Lattice::new(Fallback::new(), 864.0, whole, 0.3, scales, Pitch::FLAT).panels().len()
    };
    assert_eq!([panels(5.0), panels(30.0)], [1, 2]);
}
