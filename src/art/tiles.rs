//! Tiles: the squares that a texture shows from cell to cell, so that it does not repeat. A texture
//! of twice the usual sharpness is cut into four tiles for each cell.

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::{Picture, Ripmap, TEXELS_PER_CELL};

/// The chance that a cell shows the plain texture although a variant would fit there.
const PLAIN_PERCENT: u32 = 15;

/// The pictures that tiles are cut from.
pub struct Tiling {
    /// One, which may span several cells, or else alternatives of one cell that all join each other.
    /// The plain one is the first.
    pub pictures: Vec<Picture>,
    /// Tiles along a cell's side: 2 for a sharp texture, else 1.
    pub per_cell: usize,
}

pub struct Tiles {
    /// Whole ripmaps, one after another.
    texels: Vec<u32>,
    /// Tiles along a cell's side.
    pub per_cell: u32,
    /// From a tile's ripmap to that of the next one across, in the same cell.
    pub next_across: u32,
    /// It is only a sharper form of the plain texture.
    pub is_plain: bool,
    /// Where the ripmap of each tile begins, as `[across][down]`.
    pub layout: [[u32; Self::PERIOD]; Self::PERIOD],
}

impl Tiles {
    /// The layout repeats after this many tiles.
    pub const PERIOD: usize = 16;

    pub(super) fn new(Tiling { pictures, per_cell }: Tiling) -> Self {
        let [across, down] = [pictures[0].width, pictures[0].height].map(|it| it / TEXELS_PER_CELL);
        let corner = |at: usize| [at / down, at % down].map(|it| it * TEXELS_PER_CELL);
        let mut texels = Vec::with_capacity(pictures.len() * across * down * Ripmap::LENGTH);
        for picture in &pictures {
            (0..across * down)
                .for_each(|at| texels.extend(Ripmap::opaque(picture, corner(at)).texels()));
        }
        let choices =
            if pictures.len() > 1 { shuffled(pictures.len() as u32) } else { Default::default() };
        let start = |x: usize, y: usize| {
            let picture = choices[x / per_cell][y / per_cell] as usize;
            (((picture * across + x % across) * down + y % down) * Ripmap::LENGTH) as u32
        };
        Self {
            texels,
            per_cell: per_cell as u32,
            next_across: (down * Ripmap::LENGTH) as u32,
            is_plain: pictures.len() * across * down == per_cell * per_cell,
            layout: std::array::from_fn(|x| std::array::from_fn(|y| start(x, y))),
        }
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
