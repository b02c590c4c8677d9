//! The duels, and the level that each is fought in.

use crate::rules::{Rules, Weapon};

/// The share of a full load of ammunition that the bot gets: one part in so many.
const LOAD: i32 = 3;
/// The open square of a near fight, in cells.
const ROOM: usize = 9;
/// From the bot's strip of floor to the monsters', in a far one.
const DITCH: usize = 11;

#[derive(Clone, Copy, PartialEq)]
enum Range {
    /// All round the bot, in a small room.
    Near,
    /// Beyond a ditch that nobody crosses on foot.
    Far,
}

pub struct Duel {
    count: usize,
    monster: &'static str,
    range: Range,
}

const fn duel(count: usize, monster: &'static str, range: Range) -> Duel {
    Duel { count, monster, range }
}

#[rustfmt::skip]
pub const DUELS: [Duel; 13] = [
    duel(6, "raider", Range::Near), duel(6, "raider", Range::Far),
    duel(3, "imp", Range::Near), duel(3, "imp", Range::Far),
    duel(20, "imp", Range::Near), duel(20, "imp", Range::Far),
    duel(4, "wisp", Range::Near), duel(4, "wisp", Range::Far),
    duel(2, "brute", Range::Near), duel(2, "hexer", Range::Far),
    duel(2, "bulwark", Range::Near), duel(2, "bulwark", Range::Far),
    duel(3, "warden", Range::Near),
];

impl Duel {
    pub fn name(&self) -> String {
        let range = if self.range == Range::Near { "near" } else { "far" };
        format!("{} × {}, {range}", self.count, self.monster)
    }

    /// Its text, with `weapon` and a fist for a kit. The exit stays shut, so the bot waits
    /// where it is.
    pub fn level(&self, weapon: &Weapon, rules: &Rules) -> String {
        let ammo =
            weapon.ammo.as_ref().and_then(|name| rules.find_ammo(name)).map(|ammo| &rules[ammo]);
        let load = ammo.map_or(String::new(), |ammo| format!("{}={}", ammo.name, ammo.most / LOAD));
        let mut text = format!(
            "kit {} {load}\nfacing 0\nzone . ceiling=3\nzone d ceiling=3 floor=-2\n",
            weapon.name
        );
        text += "cell G door on=won\ncell = fence side=east height=0.3\nsignal won after=600 on=start\nsignal start cleared=nobody\n";
        for number in 0..self.count {
            let [x, y] = self.place(number);
            text += &format!("thing {x:.2},{y:.2} {}\n", self.monster);
        }
        // The rows of the map, and one of the zones.
        let (plain, start, zones) = match self.range {
            Range::Near => {
                (".".repeat(ROOM), format!("{0}P{0}", ".".repeat(ROOM / 2)), ".".repeat(ROOM))
            }
            Range::Far => {
                let beyond = ".".repeat(DITCH + 4);
                (
                    format!("..={beyond}"),
                    format!(".P={beyond}"),
                    format!("...{}....", "d".repeat(DITCH)),
                )
            }
        };
        let wall = "1".repeat(plain.len() + 4) + "\n";
        text += &wall;
        for y in 0..ROOM {
            let (way_out, row) =
                (if y == 0 { "XG" } else { "11" }, if y == ROOM / 2 { &start } else { &plain });
            text += &format!("1{way_out}{row}1\n");
        }
        text + &wall + "zones\n" + &format!("...{zones}.\n").repeat(ROOM + 2)
    }

    fn place(&self, number: usize) -> [f64; 2] {
        let middle = ROOM as f64 / 2.0;
        match self.range {
            Range::Near => {
                let (sine, cosine) =
                    libm::sincos(std::f64::consts::TAU * number as f64 / self.count as f64);
                [3.0 + middle + 3.5 * cosine, 1.0 + middle + 3.5 * sine]
            }
            Range::Far => {
                let abreast = self.count.min(5);
                let aside = (number % abreast) as f64 - (abreast - 1) as f64 / 2.0;
                [(6 + DITCH + number / abreast) as f64 + 0.5, 1.0 + middle + 1.2 * aside]
            }
        }
    }
}
