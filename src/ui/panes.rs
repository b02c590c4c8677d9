//! How a window is shared between the players at one machine.

use super::rect::Rect;

/// Between two panes, in pixels.
const SEAM: f32 = 2.0;

/// Two lie side by side in a wide window. Of three, the first has a whole half.
pub fn panes(size: [u32; 2], count: usize) -> Vec<Rect> {
    let window = Rect::new(0.0, 0.0, size[0] as f32, size[1] as f32);
    let halves = |mut whole: Rect, across: bool| match across {
        true => {
            let width = ((whole.width - SEAM) / 2.0).floor().max(1.0);
            [whole.cut_left(width), Rect { x: whole.x + SEAM, width, ..whole }]
        }
        false => {
            let height = ((whole.height - SEAM) / 2.0).floor().max(1.0);
            [whole.cut_top(height), Rect { y: whole.y + SEAM, height, ..whole }]
        }
    };
    let is_wide = window.width >= 1.5 * window.height;
    let [first, second] = halves(window, is_wide);
    match count {
        ..=1 => vec![window],
        2 => vec![first, second],
        3 => [&[first][..], &halves(second, !is_wide)].concat(),
        _ => halves(window, false).into_iter().flat_map(|row| halves(row, true)).collect(),
    }
}
