//! Tiles: the squares that a texture shows from cell to cell, so that it does not repeat.

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::{Picture, Ripmap, TEXELS_PER_CELL};

/// The chance that a cell shows the plain texture although a variant would fit there.
const PLAIN_PERCENT: u32 = 15;

pub enum Tiling {
    /// One picture that spans several cells.
    Large(Picture),
    /// Alternatives that all join each other. The plain one is the first.
    Variants(Vec<Picture>),
}

pub struct Tiles {
    /// Whole ripmaps, one after another.
    texels: Vec<u32>,
    /// Where the ripmap of each cell begins, as `[across][down]`.
    pub layout: [[u32; Self::PERIOD]; Self::PERIOD],
}

impl Tiles {
    /// The layout repeats after this many cells.
    pub const PERIOD: usize = 16;

    pub(super) fn new(tiling: Tiling) -> Self {
        let (ripmaps, layout): (Vec<Ripmap>, _) = match tiling {
            Tiling::Large(picture) => {
                let [across, down] = [picture.width, picture.height].map(|it| it / TEXELS_PER_CELL);
                let corner = |at: usize| [at / down, at % down].map(|it| it * TEXELS_PER_CELL);
                let tile = |x: usize, y: usize| (x % across * down + y % down) as u32;
                (
                    (0..across * down).map(|at| Ripmap::opaque(&picture, corner(at))).collect(),
                    std::array::from_fn(|x| std::array::from_fn(|y| tile(x, y))),
                )
            }
            Tiling::Variants(pictures) => (
                pictures.iter().map(|picture| Ripmap::opaque(picture, [0, 0])).collect(),
                shuffled(pictures.len() as u32),
            ),
        };
        let texels: Vec<&[u32]> = ripmaps.iter().map(|ripmap| &ripmap.texels()[..]).collect();
        let layout = layout.map(|column| column.map(|tile| tile * Ripmap::LENGTH as u32));
        Self { texels: texels.concat(), layout }
    }

    #[inline(always)]
    pub fn texels(&self) -> &[u32] {
        &self.texels
    }
}

/// A layout of `count` tiles in which later ones are rarer. Only the plain one lies beside itself,
/// since the eye finds any other pair at once.
fn shuffled(count: u32) -> [[u32; Tiles::PERIOD]; Tiles::PERIOD] {
    const SIDE: usize = Tiles::PERIOD;
    let (mut layout, mut random) = ([[0; SIDE]; SIDE], Pcg32::new(count.into(), 0));
    let mut below = |limit: u32| random.next_u32() % limit;
    for (x, y) in (0..SIDE).flat_map(|x| (0..SIDE).map(move |y| (x, y))) {
        let variant = 1 + below(count - 1).min(below(count + 1));
        let beside = [(1, 0), (0, 1), (SIDE - 1, 0), (0, SIDE - 1)]
            .map(|(across, down)| layout[(x + across) % SIDE][(y + down) % SIDE]);
        if below(100) >= PLAIN_PERCENT && !beside.contains(&variant) {
            layout[x][y] = variant;
        }
    }
    layout
}
