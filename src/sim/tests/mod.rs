//! The simulation's behaviour, in scenes sketched as level text.

mod arsenal;
mod fighting;
mod machinery;
mod party;
mod random_play;
mod roles;
mod set_pieces;
mod shapes;
mod walking;

use std::sync::Arc;

use super::*;
use crate::math::{Angle, Random, TICKS_PER_SECOND, Vector};
use crate::rules::WeaponId;

/// A level with a little of everything, for tests that play at random.
pub const PLAYGROUND: &str = "
    kit pistol shotgun chaingun launcher bullets=250 shells=60 rockets=30 armour=200
    zone . ceiling=2
    zone a floor=0.25 ceiling=2
    zone b floor=0.5 ceiling=2
    zone l floor=0 lift=1 ceiling=2
    zone h floor=1 ceiling=2 secret
    zone m floor=1 ceiling=2 on=gate to=0
    zone d floor=-0.25 ceiling=2 damage=4 sends=trap
    cell S switch sends=gate
    cell G door on=gate
    cell T teleporter to=U
    cell U floor facing=180
    cell m imp on=trap
    111111111111111111
    1P..h.1..z...o..r1
    1.....D.....oo.i.1
    S..O..1..w.......1
    1.....11DD111R1111
    1..v..G.....u....1
    1.....1..m.....W.1
    1T....1...f....U.1
    1111111111111111B1
    1111111111111111X1
    111111111111111111
    zones
    ..................
    ...............ab.
    ...............ab.
    ..................
    ..................
    .......dd.........
    ...m...dd.lh......
    ...........h......
    ..................
    ..................
    ..................";

/// The same for the machines, and for the monsters and weapons that the playground lacks.
pub const WORKSHOP: &str = "
    kit double_shotgun ion_rifle lance nova shells=60 cells=240 health=200 armour=200
    climb 1
    signal timed for=2
    signal flip toggle
    signal late after=1 on=trod
    signal won cleared=pack
    quake on=late
    message on=won Well done.
    zone . ceiling=3
    zone c ceiling=2 crusher
    zone f ceiling=3 collapse=-0.5 sends=trod
    zone m ceiling=3 on=flip to=0.5 ceiling-to=2 light-to=0.1
    zone h ceiling=3 floor=1
    cell A switch sends=timed
    cell B switch shot sends=flip
    cell G door on=timed
    cell H door on=won
    cell O door from=north
    cell W wall health=40
    cell m crawler sends=pack
    thing 2.5,1.5 haste
    thing 1.5,2.5 shroud
    thing 2.5,2.5 backpack
    thing 3.5,3.5 torch until=late
    thing 10.5,1.5 raider
    thing 10.5,2.5 hexer
    thing 10.5,3.5 shaman
    thing 10.5,4.5 bulwark
    thing 8.5,5.5 drake
    thing 6.5,7.5 colossus
    thing 9.5,7.5 matriarch
    thing 5.5,1.5 pod
    1AA11BBB1111
    1P.........1
    A......mm..1
    1..........B
    1..........1
    1..........1
    1GOWW1111WW1
    1..........1
    1H1111111111
    1X1111111111
    111111111111
    zones
    ............
    ...ff.......
    ...ff.c.....
    ......c.....
    .mm...c.....
    .mm.hh......
    ............
    ............
    ............
    ............
    ............";

pub fn scene(text: &str) -> World {
    scene_with(text, &Start::default())
}

pub fn scene_with(text: &str, start: &Start) -> World {
    let rules = Rules::built_in();
    let level = crate::level::parse(text, &rules).expect("the scene is a level");
    World::new(Arc::new(level), rules, start)
}

/// With each pair's first text replaced in the built-in rules by its second.
fn scene_by_rules(text: &str, changes: &[(&str, &str)]) -> World {
    let mut source = Rules::built_in().source.clone();
    for (from, to) in changes {
        assert!(source.tables.contains(from), "{from}");
        source.tables = source.tables.replacen(from, to, 1);
    }
    let rules = Rules::parse(&source).unwrap();
    let level = crate::level::parse(text, &rules).expect("the scene is a level");
    World::new(level.into(), rules.into(), &Start::default())
}

/// Commands as a restless player gives them: each is held for a while. The stored ends of the
/// fixtures depend on those of seed 1.
pub fn random_commands(seed: u64) -> impl Iterator<Item = Command> {
    let mut random = Random::new(seed);
    let bursts = std::iter::repeat_with(move || {
        let command = Command {
            forward: if random.chance(70) {
                Command::FULL
            } else {
                random.between(-128, 127) as i8
            },
            strafe: random.between(-128, 127) as i8,
            turn: random.between(-500, 500) as i16,
            pitch: random.between(-128, 127) as i16 * 128,
            auto_aim: seed % 2 == 1,
            run: random.chance(70),
            fire: random.chance(25),
            operate: random.chance(50),
            weapon: random
                .chance(30)
                .then(|| WeaponId(random.below(if seed == 1 { 7 } else { 11 }) as u8)),
            ..Command::default()
        };
        std::iter::repeat_n(command, random.between(1, 40) as usize)
    });
    bursts.flatten()
}

fn still() -> Command {
    Command { auto_aim: true, ..Command::default() }
}

fn forward() -> Command {
    Command { forward: Command::FULL, ..still() }
}

fn firing() -> Command {
    Command { fire: true, ..still() }
}

impl World {
    /// Holds `command` and returns all that happened.
    fn play(&mut self, command: Command, seconds: f64) -> Vec<Event> {
        let ticks = (seconds * f64::from(TICKS_PER_SECOND)).round().max(1.0) as usize;
        (0..ticks).flat_map(|_| self.step(&[command]).to_vec()).collect()
    }

    fn press_use(&mut self) -> Vec<Event> {
        [self.play(Command { operate: true, ..still() }, 0.0), self.play(still(), 0.0)].concat()
    }

    fn face(&mut self, degrees: f64) {
        let turn = self.player().body.facing.turn_to(Angle::from_degrees(degrees));
        self.step(&[Command { turn, ..still() }]);
    }

    /// Takes up a weapon that is held.
    fn draw(&mut self, name: &str) {
        let weapon = self.rules.find_weapon(name);
        self.play(Command { weapon, ..still() }, 0.5);
    }

    /// Walks east until the player is at `x`, or for five seconds.
    fn walk_east_to(&mut self, x: f32) {
        for _ in 0..5 * TICKS_PER_SECOND {
            if self.place()[0] < x {
                self.step(&[forward()]);
            }
        }
        self.play(still(), 0.2);
    }

    fn healths(&self) -> Vec<i32> {
        self.state.monsters.iter().map(|monster| monster.health).collect()
    }

    fn player(&self) -> &Player {
        &self.state.players[0]
    }

    fn place(&self) -> [f32; 2] {
        self.player().body.position.ground.to_floats()
    }

    fn health(&self) -> i32 {
        self.player().inventory.health
    }
}

fn sounds(events: &[Event]) -> Vec<&str> {
    events
        .iter()
        .filter_map(
            |event| if let Event::Sound { name, .. } = event { Some(&**name) } else { None },
        )
        .collect()
}

#[track_caller]
fn assert_near(value: f32, expected: f32) {
    assert!((value - expected).abs() < 0.02, "{value} is not {expected}");
}
