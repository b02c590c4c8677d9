//! Levels for tests, in which every shape lies beside every other.

use std::fmt::Write;

use crate::math::Random;

pub const SIDE: usize = 14;

/// An even seed gives a roofed scene, and an odd one lies under the sky. Every fence is of glass.
pub fn random_scene(seed: u64) -> String {
    let mut random = Random::new(seed);
    let mut text = String::from("zone . ceiling=3");
    let is_outdoors = seed % 2 == 1;
    text += if is_outdoors { " sky\n" } else { "\n" };
    for (index, name) in "abcdef".chars().enumerate() {
        let towards = ["east", "south", "west", "north"][random.below(4) as usize];
        let mut eighths = |low, high| random.between(low, high) as f32 / 8.0;
        _ = write!(text, "zone {name} like=. floor={}", eighths(-4, 4));
        if !is_outdoors {
            _ = write!(text, " ceiling={}", eighths(22, 28));
        }
        if index % 2 == 0 {
            _ = write!(text, " rise={} towards={towards}", eighths(1, 5));
        }
        if index % 4 == 0 && !is_outdoors {
            _ = write!(text, " ceiling-rise={}", eighths(1, 8));
        }
        if index >= 3 {
            _ = write!(text, " deck={} deck-thickness={}", eighths(14, 18), eighths(1, 3));
        }
        text += "\n";
    }
    for (index, corner) in ["nw", "ne", "se", "sw"].iter().enumerate() {
        let zone = ['a', 'b', 'd', 'e'][random.below(4) as usize];
        _ = writeln!(text, "cell {} diagonal corner={corner}", ['α', 'β', 'γ', 'δ'][index]);
        _ = writeln!(
            text,
            "cell {} diagonal corner={corner} zone={zone}",
            ['ε', 'ζ', 'η', 'θ'][index]
        );
    }
    text += "cell I column radius=0.1\ncell O column radius=0.5\ncell Q column radius=0.3\n";
    text += "cell = fence glass side=north,east\ncell | fence glass side=west,south height=0.5\n";

    let cells: Vec<char> = "1αβγδεζηθIOQ=|l".chars().chain(['.'; 45]).collect();
    let blocks: Vec<char> =
        (0..SIDE * SIDE).map(|_| b"..abcdef"[random.below(8) as usize].into()).collect();
    let (mut map, mut zones) = (String::new(), String::from("zones\n"));
    for y in 0..SIDE {
        for x in 0..SIDE {
            let is_border = [x, y].iter().any(|&at| at == 0 || at == SIDE - 1);
            let (cell, zone) = match (x, y) {
                _ if is_border => ('1', '.'),
                (7, 7) => ('P', '.'),
                (1, 1) => ('X', '.'),
                _ => {
                    (cells[random.below(cells.len() as u32) as usize], blocks[y / 2 * SIDE + x / 3])
                }
            };
            map.push(cell);
            zones.push(zone);
        }
        map.push('\n');
        zones.push('\n');
    }
    text + &map + &zones
}
