//! Several players: as friends, and as foes.

use super::*;

const COOP: Mode = Mode::Coop { friendly_fire: false };
const LANE: &str = "facing 0\n1111111111111111\n1P............X1\n1111111111111111";

fn party(text: &str, mode: Mode, players: u8) -> World {
    scene_with(text, &Start { mode, companions: players - 1, ..Start::default() })
}

/// Two who appear at the ends of the lane, and so face each other.
fn duel(text: &str, rules: Deathmatch, players: u8) -> World {
    let spot = |x| crate::level::Spot {
        ground: crate::math::CellPosition::new(x, 1).centre(),
        storey: Default::default(),
    };
    let mut world =
        party(text, Mode::Deathmatch(Deathmatch { spawns: vec![spot(1)], ..rules }), players);
    world.all_play(&vec![still(); players.into()], 2.0);
    for (index, player) in world.state.players.iter_mut().enumerate() {
        player.body.position.ground = spot(1 + 2 * index as i32).ground;
    }
    world
}

impl World {
    fn all_play(&mut self, commands: &[Command], seconds: f64) -> Vec<Event> {
        let ticks = (seconds * f64::from(TICKS_PER_SECOND)).max(1.0) as usize;
        (0..ticks).flat_map(|_| self.step(commands).to_vec()).collect()
    }

    fn x_of(&self, player: usize) -> f32 {
        self.state.players[player].body.position.ground.x.to_num()
    }
}

#[test]
fn eight_start_apart_and_friends_walk_through_each_other() {
    let mut world = party(LANE, COOP, 8);
    assert_eq!([0, 1, 7].map(|player| world.x_of(player)), [1.5, 2.5, 8.5]);
    world.all_play(&[forward()], 1.5);
    assert!(world.x_of(0) > 4.0 && world.x_of(1) == 2.5);
}

#[test]
fn a_second_player_turns_a_game_into_co_op_and_may_leave_again() {
    let mut world = scene(LANE);
    world.step(&[still(), still()]);
    assert_eq!((world.state.present_players().count(), &world.state.mode), (2, &COOP));
    world.step(&[still(), Command::ABSENT]);
    assert_eq!(Vec::from_iter(world.state.present_players()), [0]);
}

#[test]
fn keys_are_shared_and_a_weapon_stays_for_each() {
    let text = "facing 0\nthing 4.5,1.5 chaingun\n11111111111\n1P.r.....X1\n11111111111";
    let mut world = party(text, COOP, 2);
    let chaingun = world.rules.find_weapon("chaingun").unwrap();
    let holders = |world: &World| {
        world.state.players.iter().filter(|player| player.inventory.has(chaingun)).count()
    };
    world.all_play(&[still(), forward()], 1.2);
    assert!(world.player().keys == world.state.players[1].keys);
    assert!(world.player().keys != Default::default() && holders(&world) == 1);
    world.all_play(&[forward(), still()], 1.5);
    assert_eq!(holders(&world), 2);
}

#[test]
fn friends_are_hurt_only_with_friendly_fire() {
    for friendly_fire in [false, true] {
        let mut world = party(LANE, Mode::Coop { friendly_fire }, 2);
        world.all_play(&[firing(), still()], 1.0);
        assert_eq!(world.state.players[1].damage_taken > 0, friendly_fire);
    }
}

#[test]
fn monsters_last_longer_against_a_party() {
    let harm = |players| {
        let mut world = party("facing 0\n11111111\n1..P.W.1\n1X111111\n11111111", COOP, players);
        let before = world.healths()[0];
        world.all_play(&[firing()], 0.5);
        before - world.healths()[0]
    };
    assert!(harm(4) > 0 && harm(4) * 3 < harm(1) * 2, "{} {}", harm(4), harm(1));
}

#[test]
fn the_fallen_are_helped_up_or_come_back_with_their_weapons() {
    let fallen = || {
        let mut world =
            party(&format!("kit shotgun shells=40\n{LANE}"), Mode::Coop { friendly_fire: true }, 2);
        while world.state.players[1].is_alive() {
            world.all_play(&[firing(), still()], 0.0);
        }
        world
    };
    let mut world = fallen();
    world.all_play(&[still(), still()], 1.0);
    world.state.players[0].body.position = world.state.players[1].body.position;
    world.all_play(&[still(), still()], 1.6);
    assert_eq!(world.state.players[1].inventory.health, 40);

    let mut world = fallen();
    world.state.players[0].body.position.ground.x = crate::math::ratio(12, 1);
    let weapon = world.state.players[1].inventory.weapon;
    world.all_play(&[still(), firing()], 3.0);
    assert!(!world.state.players[1].is_alive());
    world.all_play(&[still(), Command { operate: true, ..still() }], 1.2);
    let back = &world.state.players[1];
    assert_eq!((back.inventory.health, back.inventory.weapon, back.deaths), (100, weapon, 1));
}

#[test]
fn one_who_has_dropped_where_no_way_leads_on_can_regroup() {
    let text = "facing 0\nzone p floor=-2\n1111111111\n1X.P.....1\n1111111111\n\
                zones\n..........\n......ppp.\n..........";
    let mut world = party(text, COOP, 2);
    world.all_play(&[forward(), still()], 3.0);
    assert!(world.player().body.position.height < -1);
    world.all_play(&[Command { regroup: true, ..still() }, still()], 0.0);
    assert!(world.player().body.position.height == 0 && world.x_of(0) == world.x_of(1));
}

#[test]
fn a_ping_marks_what_is_under_the_crosshair() {
    let events = party(LANE, COOP, 2).all_play(&[Command { ping: true, ..still() }], 0.4);
    let marked = |event: &Event| match event {
        Event::Pinged { player: 0, at } => Some(at.ground.x.round()),
        _ => None,
    };
    assert_eq!(Vec::from_iter(events.iter().filter_map(marked)), [15]);
}

#[test]
fn one_maker_does_not_put_the_others_monsters_to_sleep() {
    let mut world = party("facing 0\n111111111\n1P...i.X1\n111111111", COOP, 2);
    world.all_play(&[Command { maker: true, ..still() }, still()], 8.0);
    assert!(world.state.players[1].damage_taken > 0);
}

#[test]
fn a_deathmatch_ends_at_its_frag_limit_or_its_time_limit() {
    let mut world = duel(LANE, Deathmatch { frag_limit: 1, ..Deathmatch::default() }, 2);
    world.all_play(&[firing(), still()], 15.0);
    let scores = [0, 1].map(|it| (world.state.players[it].frags, world.state.players[it].deaths));
    assert_eq!((world.state.finished, scores), (true, [(1, 0), (0, 1)]));

    let mut world = duel(LANE, Deathmatch { time_limit: 300, ..Deathmatch::default() }, 2);
    world.all_play(&[still(), still()], 9.0);
    assert_eq!((world.state.finished, world.state.tick), (true, 300));
}

#[test]
fn shots_pass_through_a_team_mate() {
    let mut world = duel(LANE, Deathmatch { has_teams: true, ..Deathmatch::default() }, 4);
    world.state.players[1].body.position.ground.x = crate::math::ratio(12, 1);
    world.all_play(&[firing(), still(), still(), still()], 1.0);
    assert_eq!([2, 3].map(|it| world.state.players[it].damage_taken > 0), [false, true]);
}

#[test]
fn a_deathmatch_has_no_monsters_and_no_exit_and_its_items_return() {
    let text = "facing 0\nthing 2.5,1.5 armour\n11111111\n1P...iX1\n11111111";
    let mut world = duel(text, Deathmatch::default(), 1);
    world.all_play(&[forward()], 5.0);
    assert!(world.state.monsters.is_empty() && !world.state.finished);
    assert!(!world.state.pickups[0].present);
    world.all_play(&[still()], 16.0);
    assert!(world.state.pickups[0].present);
}

#[test]
fn eight_restless_players_never_leave_the_world_in_a_state_that_a_save_would_refuse() {
    for (seed, text) in (0..).zip([PLAYGROUND, WORKSHOP, PLAYGROUND, WORKSHOP]) {
        let teams = Deathmatch { has_teams: true, ..Deathmatch::default() };
        let mut world = if seed < 2 { party(text, COOP, 1) } else { duel(text, teams, 1) };
        let mut hands: Vec<_> = (0..8).map(|it| random_commands(10 * seed + it)).collect();
        for tick in 0..3000 {
            let command = |(player, hand): (u32, &mut dyn Iterator<Item = Command>)| Command {
                is_absent: (tick / 200 + player) % 5 == 0,
                regroup: (tick + 40 * player) % 330 == 0,
                ..hand.next().unwrap()
            };
            let hands = hands.iter_mut().map(|hand| hand as &mut dyn Iterator<Item = Command>);
            world.step(&Vec::from_iter((0..).zip(hands).map(command)));
            if tick % 20 == 0 {
                let World { level, rules, state, .. } = world.clone();
                assert_eq!(
                    World::restore(level, rules, state).err().map(|it| it.to_string()),
                    None
                );
            }
        }
    }
}
