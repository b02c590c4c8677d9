//! The bot on sketched scenes and on random levels, and the checker's proof against real play.

use std::sync::Arc;

use super::*;
use crate::level::{self, Move, Navigator};
use crate::rules::{Rules, Skill};
use crate::sim::Start;
use crate::sim::tests::{PLAYGROUND, random_commands, scene};

pub fn play_out(world: &mut World, mut bot: Bot) -> Result<(), Defeat> {
    while !world.state().finished {
        let command = bot.command(world)?;
        assert!(i32::from(command.turn).abs() <= Prowess::Veteran.max_turn() && !command.maker);
        world.step(&[command]);
    }
    Ok(())
}

fn outcome(text: &str) -> (Result<(), Defeat>, World) {
    let mut world = scene(text);
    let bot = Bot::new(&world, 0);
    (play_out(&mut world, bot), world)
}

#[test]
fn it_fights_its_way_to_a_key_and_out() {
    let (result, world) = outcome(&PLAYGROUND.replace("1B1", "1R1"));
    assert_eq!(result, Ok(()));
    assert!(world.state().kills.count >= 3);
}

#[test]
fn it_says_why_it_gives_up() {
    assert_eq!(outcome("111111\n1P.RX1\n111111").0, Err(Defeat::NoRoute));
    assert_eq!(
        outcome("zone . damage=500\n111111111\n1P.....X1\n111111111").0,
        Err(Defeat::Killed)
    );
    let mut world = scene(
        "cell K imp sends=won\ncell G door on=won\nkit armour=200\n1111111\n1PK.GX1\n1111111",
    );
    let runner = Bot::new(&world, 0).with_style(Style::Runner);
    assert!(play_out(&mut world, runner).is_err());
    assert_eq!(world.state().kills.count, 0);
}

#[test]
fn it_shoots_a_barrel_out_of_its_way_from_a_safe_distance() {
    let (result, world) = outcome("11111111111\n1P.....o.X1\n11111111111");
    assert_eq!((result, player(Outlook { world: &world, player: 0 }).damage_taken), (Ok(()), 0));
}

#[test]
fn it_walks_round_lava_and_fetches_the_health_that_it_needs() {
    let (result, world) = outcome(
        "kit pistol health=30
        zone l damage=20
        111111111
        1P.....X1
        1.......1
        1..h....1
        111111111
        zones
        .........
        ...lll...
        ...lll...
        .........
        .........",
    );
    assert_eq!(
        (result, player(Outlook { world: &world, player: 0 }).inventory.health),
        (Ok(()), 55)
    );
}

/// Walls, heights and machinery strewn at random, with nothing that harms. Odd seeds have every
/// shape as well.
fn jumble(seed: u64) -> String {
    const HEADER: &str = "kit launcher rockets=30 armour=200
        zone . ceiling=3
        zone a floor=0.25 ceiling=3
        zone b floor=0.5 ceiling=1.25
        zone h floor=1 ceiling=3
        zone p floor=-0.5 ceiling=1
        zone l floor=0 lift=1 ceiling=3
        zone k floor=-0.5 lift=0.5 ceiling=3
        zone m floor=1 ceiling=3 on=one to=0
        zone n floor=0 ceiling=3 on=two to=1
        zone t ceiling=3 sends=two
        zone r ceiling=3 rise=1 towards=east
        zone s ceiling=3 rise=0.5 towards=north
        zone v ceiling=1 ceiling-rise=1 rise=-0.5 towards=south
        zone u ceiling=3 deck=1
        zone w ceiling=3 floor=-1 deck=0
        cell 6 diagonal corner=nw
        cell 7 diagonal corner=se
        cell 8 diagonal corner=ne zone=h
        cell 9 diagonal corner=sw zone=l
        cell I column radius=0.2
        cell J column radius=0.5
        cell = fence side=east height=0.3
        cell - fence side=south,west on=one
        cell + fence side=north glass
        cell _ fence side=east,south deck
        cell q key_red deck
        cell S switch sends=one
        cell G door on=one
        cell H door on=two
        cell Q door secret
        cell T teleporter to=U
        cell U teleporter to=T\n";
    const SIDE: usize = 9;
    let mut random = Random::new(seed);
    let mut grid = |choices: &str, border: u8, singles: &[u8]| {
        let mut rows = [[border; SIDE]; SIDE];
        let mut inner: Vec<_> =
            rows[1..SIDE - 1].iter_mut().flat_map(|row| &mut row[1..SIDE - 1]).collect();
        inner.iter_mut().for_each(|cell| {
            **cell = choices.as_bytes()[random.below(choices.len() as u32) as usize]
        });
        singles.iter().for_each(|&single| {
            *inner.swap_remove(random.below(inner.len() as u32) as usize) = single
        });
        rows.join(&b'\n')
    };
    let mut map = grid("....................11111111DDRGHQO", b'1', b"PXrSTU");
    let mut zones = grid("................aabhhpllkmnt", b'.', b"");
    if seed % 2 == 1 {
        let shapes = grid(".............66778899IJ==--+", b'.', b"");
        let heights = grid("..........rrrssvhhuuuuww", b'.', b"");
        let on_decks = grid("..........__q", b'.', b"");
        for index in 0..map.len() {
            if b".1r".contains(&map[index]) && heights[index] != b'.' {
                zones[index] = heights[index];
            }
            if map[index] == b'.' {
                let is_on_deck = b"uw".contains(&zones[index]) && on_decks[index] != b'.';
                map[index] = if is_on_deck { on_decks[index] } else { shapes[index] };
            }
        }
    }
    let [map, zones] = [map, zones].map(|grid| String::from_utf8(grid).unwrap());
    format!("{HEADER}{map}\nzones\n{zones}")
}

/// The same with a wall down the middle, whose one gap is a machine, and more machines strewn about.
fn with_machines(seed: u64) -> String {
    const HEADER: &str = "signal timed for=12
        signal flip toggle
        signal late after=2 on=one
        signal both all=late,broken
        signal won cleared=pack
        cell A switch sends=timed
        cell B switch sends=flip
        cell C switch sends=flip shot
        cell E switch sends=two shot
        cell a door on=timed
        cell b door on=flip
        cell c door on=won
        cell d door on=both
        cell e door from=west
        cell g wall health=30
        cell j wall health=30 sends=broken
        cell m dummy sends=pack
        zone A ceiling=3 floor=1 on=timed to=0
        zone B ceiling=3 on=flip to=1
        zone C ceiling=0 on=late ceiling-to=2
        zone D ceiling=2 on=flip ceiling-to=0.5
        zone E ceiling=3 collapse=-0.5
        zone F ceiling=2 crusher\n";
    let (text, mut random) = (jumble(seed), Random::new(!seed));
    let (header, grids) = text.split_at(text.find("111111111").unwrap());
    let mut grids = grids.as_bytes().to_vec();
    let to_zones = grids.len() - 89;
    // Each is a gap's cell and zone, and the cells that go with it on the near side.
    const GAPS: [(u8, u8, &[u8]); 14] = [
        (b'a', b'.', b"A"),
        (b'b', b'.', b"B"),
        (b'b', b'.', b"C"),
        (b'H', b'.', b"E"),
        (b'c', b'.', b"mmm"),
        (b'd', b'.', b"jS"),
        (b'e', b'.', b""),
        (b'g', b'.', b""),
        (b'.', b'A', b"A"),
        (b'.', b'B', b"B"),
        (b'.', b'C', b"S"),
        (b'.', b'D', b"C"),
        (b'.', b'E', b""),
        (b'.', b'F', b""),
    ];
    let mut place = |columns: (i32, i32)| {
        (10 * random.between(1, 7) + random.between(columns.0, columns.1)) as usize
    };
    let spots: Vec<usize> = [(4, 4), (1, 3), (5, 7)]
        .into_iter()
        .chain([(1, 3); 3])
        .chain([(1, 7); 8])
        .map(&mut place)
        .collect();
    for index in 0..89 {
        // Much of the clutter goes, or few would pass.
        if b"PX".contains(&grids[index])
            || (grids[index] != b'\n' && !b"1TUr".contains(&grids[index]) && random.chance(60))
        {
            (grids[index], grids[index + to_zones]) = (b'.', b'.');
        }
    }
    (1..8).for_each(|row| grids[10 * row + 4] = b'1');
    let mut any_gap = || GAPS[random.below(GAPS.len() as u32) as usize];
    for (spots, (cell, zone, others)) in spots[6..].chunks(4).map(|spots| (spots, any_gap())) {
        (grids[spots[0]], grids[spots[0] + to_zones]) = (cell, zone);
        others.iter().zip(&spots[1..]).for_each(|(&cell, &spot)| grids[spot] = cell);
    }
    let (cell, zone, others) = any_gap();
    others.iter().zip(&spots[3..]).for_each(|(&cell, &spot)| grids[spot] = cell);
    for (spot, cell, zone) in
        [(spots[0], cell, zone), (spots[1], b'P', b'.'), (spots[2], b'X', b'.')]
    {
        (grids[spot], grids[spot + to_zones]) = (cell, zone);
    }
    let climb = ["", "climb 0.5\n", "climb 1\n"][random.below(3) as usize];
    let header = header.replace("kit launcher", "kit pistol bullets=250 launcher");
    format!("{climb}{header}{HEADER}{}", String::from_utf8(grids).unwrap())
}

/// A third of them have machines.
fn level_text(seed: u64) -> String {
    if seed.is_multiple_of(3) { with_machines(seed) } else { jumble(seed) }
}

/// As many with shapes as without.
fn jumbles_that_pass(count: usize) -> impl Iterator<Item = (u64, World)> {
    let mut source = Rules::built_in().source.clone();
    source.tables = source.tables.replace("crusher_damage = 80", "crusher_damage = 0");
    source.tables += "[[monster]]\nname = 'dummy'\nhealth = 20\nspeed = 1.5\nradius = 0.26\nheight = 0.75\nflinch = 50\nmass = 70\nattack = []";
    let rules = Arc::new(Rules::parse(&source).unwrap());
    let world = move |seed| {
        let rules = Arc::clone(&rules);
        let level = level::parse(&level_text(seed), &rules)
            .ok()
            .filter(|level| level::check(level, &rules).is_ok())?;
        Some((seed, World::new(Arc::new(level), rules, &Start { seed, ..Start::default() })))
    };
    (0..2).flat_map(move |first| (first..).step_by(2).filter_map(world.clone()).take(count / 2))
}

#[test]
fn it_finishes_any_random_level_that_passes_the_check() {
    let losses = jumbles_that_pass(1600).filter_map(|(seed, mut world)| {
        let bot = Bot::new(&world, seed);
        let defeat = play_out(&mut world, bot).err()?;
        Some(format!(
            "{defeat} at {:?} in\n{}",
            place(Outlook { world: &world, player: 0 }),
            level_text(seed)
        ))
    });
    let losses: Vec<_> = losses.collect();
    assert!(losses.is_empty(), "{} lost:\n{}", losses.len(), losses.join("\n"));
}

#[test]
fn random_running_and_rocket_blasts_never_leave_the_player_stuck() {
    for (seed, mut world) in jumbles_that_pass(400) {
        let mut navigator = Navigator::new(world.level(), world.rules(), Skill::Normal).unwrap();
        for command in random_commands(seed).take(1500) {
            // Two blasts cannot kill, so it lives to show the way out.
            let fire =
                command.fire && player(Outlook { world: &world, player: 0 }).inventory.armour > 50;
            world.step(&[Command { fire, ..command }]);
            let progress = navigator
                .progress(player(Outlook { world: &world, player: 0 }).keys, |signal| {
                    world.state().has_fired(signal)
                });
            assert!(
                navigator.can_finish(space(Outlook { world: &world, player: 0 }).id, progress),
                "at {:?} in\n{}",
                place(Outlook { world: &world, player: 0 }),
                level_text(seed)
            );
        }
        if player(Outlook { world: &world, player: 0 }).is_alive() {
            let bot = Bot::new(&world, seed);
            assert_eq!(
                play_out(&mut world, bot),
                Ok(()),
                "at {:?} in\n{}",
                place(Outlook { world: &world, player: 0 }),
                level_text(seed)
            );
        }
    }
}

#[test]
fn on_a_level_too_intricate_to_prove_it_does_not_claim_that_there_is_no_way() {
    // More signals than the checker can follow.
    let names = || {
        ('\u{4e00}'..)
            .step_by(2)
            .take(200)
            .map(|switch| (switch, char::from_u32(switch as u32 + 1).unwrap()))
    };
    let header: String = names()
        .map(|(switch, gate)| {
            format!("cell {switch} switch sends={switch}\ncell {gate} door on={switch}\n")
        })
        .collect();
    let (switches, gates): (String, String) = names().unzip();
    let wall = "1".repeat(200);
    let world =
        crate::sim::tests::scene(&format!("{header}11{switches}11\n1P{gates}X1\n11{wall}11"));
    assert_eq!(Bot::new(&world, 0).command(&world), Err(Defeat::Undecided));
}

#[test]
fn the_random_levels_that_pass_need_every_kind_of_move() {
    let mut counts = [0; 4];
    for (_, world) in jumbles_that_pass(1600) {
        for step in level::check(world.level(), world.rules()).route.unwrap() {
            match step {
                Move::Shoot(_) => counts[0] += 1,
                Move::Clear(_) => counts[1] += 1,
                Move::Wait(_) => counts[2] += 1,
                Move::Walk(space)
                    if acting_zone(Outlook { world: &world, player: 0 }, space)
                        .is_some_and(Zone::is_crusher) =>
                {
                    counts[3] += 1
                }
                _ => {}
            }
        }
    }
    assert!(counts.iter().all(|&count| count >= 15), "{counts:?}");
}

#[test]
fn it_goes_on_in_a_world_that_has_been_taken_back_to_before_a_drop_or_a_summons() {
    let arena = crate::content::embedded("arenas/tyrant.lvl").unwrap();
    for text in [
        "kit pistol bullets=9\n11111111111\n1P..zzz..X1\n11111111111",
        str::from_utf8(arena).unwrap(),
    ] {
        let (first, mut most) = (crate::sim::tests::scene(text), 0);
        let things = |world: &World| world.state().pickups.len() + world.state().monsters.len();
        let (mut world, mut bot) = (first.clone(), Bot::new(&first, 0));
        while let Some(command) = bot.command(&world).ok().filter(|_| !world.state().finished) {
            world.step(&[command]);
            most = most.max(things(&world));
            if world.state().tick.is_multiple_of(97) {
                assert!(bot.command(&first).is_ok());
            }
        }
        assert!(most > things(&first));
    }
}
