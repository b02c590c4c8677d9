//! Decals: pictures with soft edges that are laid over a texture before it is lit.
//!
//! A texel is premultiplied red, green and blue from the low byte up. Its top byte holds how much
//! it covers the texture (the high six bits) and how much it glows (the low two).

use super::sprite::{Channels, average, channels};
use super::{Picture, Ripmap, VECTOR_PADDING};

const LEVELS: usize = Ripmap::LAST_LEVEL as usize + 1;
/// One for each pair of levels, padded to whole vectors.
const STARTS: usize = (LEVELS * LEVELS).next_multiple_of(VECTOR_PADDING);

/// A ripmap of any size. Each level is stored in columns, inside a border of one clear texel, so
/// that coordinates need only be clamped.
pub struct Decal {
    pub width: u32,
    pub height: u32,
    pub glows: bool,
    /// With padding at the end.
    pub texels: Vec<u32>,
    /// The index of each level's corner, at `u_level * Decal::LEVELS + v_level`.
    pub starts: [u32; STARTS],
}

impl Decal {
    pub const LEVELS: u32 = LEVELS as u32;

    pub(super) fn of(picture: &Picture) -> Self {
        let column = |x| (0..picture.height).map(|y| channels(picture.sample(x, y))).collect();
        let mut wide: Vec<Vec<Channels>> = (0..picture.width).map(column).collect();
        let (mut texels, mut starts) = (Vec::new(), [0; STARTS]);
        for starts in starts.chunks_mut(LEVELS).take(LEVELS) {
            let mut columns = wide.clone();
            for start in starts {
                *start = texels.len() as u32;
                let border = std::iter::repeat_n(0, columns[0].len() + 2);
                texels.extend(border.clone());
                for column in &mut columns {
                    texels.extend([0].into_iter().chain(column.iter().map(pack)).chain([0]));
                    *column = halved(column, |&first, &second| average(first, second));
                }
                texels.extend(border);
            }
            wide = halved(&wide, |left, right| {
                left.iter().zip(right).map(|(&left, &right)| average(left, right)).collect()
            });
        }
        texels.extend([0; VECTOR_PADDING]);
        let glows = texels.iter().any(|texel| texel >> 24 & 3 != 0);
        Self { width: picture.width as u32, height: picture.height as u32, glows, texels, starts }
    }
}

/// Merges each two neighbours. An odd one at the end stays as it is.
fn halved<T>(values: &[T], merge: impl Fn(&T, &T) -> T) -> Vec<T> {
    values.chunks(2).map(|pair| merge(&pair[0], &pair[pair.len() - 1])).collect()
}

fn pack(&[red, green, blue, alpha, glow]: &Channels) -> u32 {
    u32::from_le_bytes([red, green, blue, alpha & !3 | glow >> 6])
}
