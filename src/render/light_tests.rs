//! How light shows in frames, and how it follows what changes.

use super::tests::{
    brightness, differences, first_picture, picture, play, pool, renderer, two_rooms,
};
use super::{Framebuffer, View};
use crate::math::{Angle, CellPosition};
use crate::sim::tests::scene;
use crate::sim::{Command, Start, World};

#[test]
fn no_light_leaks_through_a_wall_or_a_shut_door() {
    // A lamp is baked, and a key's light is a dynamic light.
    for (way, thing) in ['1', 'D', 'S'].into_iter().flat_map(|way| [(way, 'L'), (way, 'k')]) {
        let [dark, lit] = ['.', thing].map(|thing| first_picture(&two_rooms(way, thing)));
        assert_eq!(differences(&dark, &lit).len(), 0, "{thing} behind {way}");
    }
}

#[test]
fn a_secret_door_looks_like_the_wall() {
    let [wall, door] = ['1', 'S'].map(|way| first_picture(&two_rooms(way, '.')));
    assert_eq!(differences(&wall, &door).len(), 0);
}

#[test]
fn light_follows_a_door() {
    let (mut world, mut renderer) = (scene(&two_rooms('D', 'L')), renderer());
    let shut = picture(&mut renderer, &world);
    let light_before = renderer.light_at_player()[0];
    play(&mut renderer, &mut world, Command { operate: true, ..Command::default() }, 60);
    let open = picture(&mut renderer, &world);
    assert!(renderer.light_at_player()[0] > 2.0 * light_before);
    assert!(open == picture(&mut self::renderer(), &world), "stale light");
    play(&mut renderer, &mut world, Command::default(), 300);
    assert!(picture(&mut renderer, &world) == shut);
}

#[test]
fn relighting_after_floors_and_doors_have_moved_equals_baking_afresh() {
    let level = "
        facing 0
        zone . ceiling=2 sky sends=go
        zone m ceiling=2 on=go to=1.5
        cell G door on=go
        1111111111111
        1.....1.....1
        1P..t.G..l..1
        1.....1.....1
        1...........1
        1........t.X1
        1111111111111
        zones
        .............
        .............
        .............
        ...m.........
        ......m......
        .............
        .............";
    let (mut world, mut renderer) = (scene(level), renderer());
    for _ in 0..10 {
        play(&mut renderer, &mut world, Command::default(), 9);
        assert!(picture(&mut renderer, &world) == picture(&mut self::renderer(), &world));
    }
}

/// Its many torches go out after half a second.
fn darkening_hall() -> World {
    let (wall, row) = ("1".repeat(26), |inside: &str| format!("1{}1\n", inside.repeat(8)));
    let hall = [row("..."), row("..."), row(".-.")].concat().repeat(4);
    scene(&format!(
        "facing 0\nzone . sends=go\nsignal late after=0.5 on=go\ncell - torch until=late\n\
         {wall}\n{hall}1P{}X1\n{hall}{wall}",
        ".".repeat(22)
    ))
}

#[test]
fn a_large_change_of_light_spreads_over_some_frames_and_ends_as_if_baked_afresh() {
    let (mut world, mut renderer) = (darkening_hall(), renderer());
    let mut is_right = |ticks| {
        play(&mut renderer, &mut world, Command::default(), ticks);
        picture(&mut renderer, &world) == picture(&mut self::renderer(), &world)
    };
    assert!(is_right(28));
    assert!(!is_right(6), "one frame has baked the whole hall again");
    for _ in 0..100 {
        play(&mut renderer, &mut world, Command::default(), 1);
        picture(&mut renderer, &world);
    }
    assert!(picture(&mut renderer, &world) == picture(&mut self::renderer(), &world));
}

#[test]
fn a_change_of_light_spreads_alike_on_any_number_of_threads() {
    let [alone, together] = [1, 4].map(|threads| {
        pool(threads).install(|| {
            let (mut world, mut renderer) = (darkening_hall(), renderer());
            let mut frame = Framebuffer::new(512, 288);
            Vec::from_iter((0..50).map(|_| {
                play(&mut renderer, &mut world, Command::default(), 1);
                renderer.draw(&world, &View::default(), &mut frame);
                frame.to_image()
            }))
        })
    });
    assert!(brightness(&alone[25]) > brightness(&alone[33]));
    assert!(brightness(&alone[33]) > brightness(&alone[49]));
    assert_eq!(alone.iter().zip(&together).position(|(alone, together)| alone != together), None);
}

#[test]
fn a_far_room_has_its_light_and_its_lamps_picture_before_anybody_is_there() {
    let (wall, rock) = ("1".repeat(150), "1".repeat(142));
    let level = format!("facing 0\n{wall}\n1P.X{rock}...1\n1...{rock}...1\n{wall}");
    let (mut world, mut renderer) = (scene(&level), renderer());
    let place = Some((CellPosition::new(146, 1).centre(), Angle::default()));
    let start = Start { place, ..Start::default() };
    let far_off = World::new(world.level().clone(), world.rules().clone(), &start);
    let mut frame = Framebuffer::new(160, 100);
    pool(1).install(|| {
        for _ in 0..30 {
            play(&mut renderer, &mut world, Command::default(), 1);
            renderer.draw(&world, &View::default(), &mut frame);
        }
        // Only baking and loading allocate.
        let draw = || renderer.draw(&far_off, &View::default(), &mut frame);
        assert_eq!(allocation_counter::measure(draw).count_total, 0);
    });
}

#[test]
fn every_shadow_of_a_scattered_floor_ends_as_if_baked_afresh() {
    let (wall, open) = ("1".repeat(42), format!("1{}1\n", ".t..".repeat(10)));
    let (plain, posts) = (".".repeat(42) + "\n", "...m".repeat(10) + "..\n");
    let level = format!(
        "facing 20\nzone . ceiling=2 sky sends=go\nzone m ceiling=2 sky on=go to=0.4\n\
         {wall}\n1P{}X1\n{}{wall}\nzones\n{plain}{plain}{}{plain}",
        ".".repeat(38),
        open.repeat(6),
        [&*plain, &posts].concat().repeat(3),
    );
    let (mut world, mut renderer) = (scene(&level), renderer());
    let mut wrong = (0..400).map(|tick| {
        play(&mut renderer, &mut world, Command::default(), 1);
        let shown = picture(&mut renderer, &world);
        (tick % 133 == 0 || tick == 8) && shown != picture(&mut self::renderer(), &world)
    });
    assert!(wrong.by_ref().take(9).any(|it| it), "one frame has baked all the shadows again");
    assert_eq!(wrong.last(), Some(false));
}

#[test]
fn a_shot_lights_the_room_for_a_moment() {
    let (mut world, mut renderer) = (scene(&two_rooms('1', '.')), renderer());
    play(&mut renderer, &mut world, Command::default(), 30);
    let dark = brightness(&picture(&mut renderer, &world));
    play(&mut renderer, &mut world, Command { fire: true, ..Command::default() }, 1);
    assert!(brightness(&picture(&mut renderer, &world)) > 2.0 * dark);
    play(&mut renderer, &mut world, Command::default(), 100);
    assert!(brightness(&picture(&mut renderer, &world)) < 1.1 * dark);
}

#[test]
fn light_that_a_signal_changes_looks_as_if_it_had_always_been_so_and_goes_back() {
    let room = |zone: &str, lamp: &str| {
        format!(
            "facing 0\nsignal go toggle\ncell A switch sends=go\nzone . {zone}\ncell L light {lamp}\ncell - light strength=0\n11111\n1-L.1\n1.PA1\n1X..1\n11111"
        )
    };
    let mut world = scene(&room("light=0.8 on=go light-to=0.2 colour-to=ff0000", "until=go"));
    let mut renderer = renderer();
    let before = picture(&mut renderer, &world);
    let mut toggle = || {
        play(&mut renderer, &mut world, Command { operate: true, ..Command::default() }, 1);
        play(&mut renderer, &mut world, Command::default(), 40);
        [picture(&mut renderer, &world), picture(&mut self::renderer(), &world)]
    };
    let ([dark, afresh], [lit, _]) = (toggle(), toggle());
    assert!(brightness(&dark) < 0.5 * brightness(&before));
    assert_eq!([differences(&dark, &afresh).len(), differences(&lit, &before).len()], [0, 0]);
}
