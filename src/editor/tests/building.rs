//! Building and wiring.

use super::*;
use crate::level::{CellKind, Motion, Storey};
use crate::math::{Angle, Fixed, Line, Side};

#[test]
fn the_map_grows_to_the_west_and_its_things_stay_in_their_rooms() {
    let mut editor = open(&format!("thing 2.5,1.25 imp # stays\n{ROOM}"));
    editor.build(room, [-3, -1, 0, 2]);
    assert_eq!(
        (editor.good().width, editor.good().height, editor.good().start),
        (11, 7, cell(5, 4))
    );
    assert!(editor.text().contains("thing 6.5,3.25 imp # stays"));
    assert_eq!(editor.problems(), [""; 0]);
}

#[test]
fn a_hall_has_eight_sides_and_goes_on_from_the_floor_that_it_touches() {
    let mut editor = open(&ROOM.replace("ceiling=2", "ceiling=2 floor=0.5"));
    editor.build(hall, [6, -1, 12, 5]);
    assert_eq!((editor.good().diagonals.len(), editor.floor(9, 4)), (8, 0.5));
    assert_eq!(editor.problems(), [""; 0]);
}

#[test]
fn ramps_and_stairs_join_the_heights_at_their_ends() {
    for (tool, heights) in
        [(ramp as fn(&mut _, _) -> _, [0.125, 0.875]), (stairs, [0.203125, 0.796875])]
    {
        let mut editor = open(ROOM);
        let high = editor.build(room, [10, 1, 12, 3]);
        editor.edit(|document| raise(document, &high, Face::Floor, 1.0)).unwrap();
        editor.put(thing("medkit"), 11.5, 2.5);
        editor.build(tool, [6, 1, 9, 1]);
        assert_eq!([editor.floor(6, 1), editor.floor(9, 1)], heights);
        assert_eq!(editor.problems(), [""; 0]);
    }
}

#[test]
fn a_bridge_lies_at_the_top_of_its_ramp_and_painting_one_cell_does_not_break_that() {
    let mut editor = open(ROOM);
    editor.build(ramp, [2, 1, 3, 1]);
    editor.build(bridge, [4, 1, 5, 1]);
    editor.put(thing("armour"), 4.5, 1.5);
    let pick = editor.pick(3.5, 1.5);
    editor.edit(|document| paint(document, &pick, "wood", false)).unwrap();
    assert_eq!((editor.good().things[0].storey, editor.floor(3, 1)), (Storey::Deck, 0.75));
    assert_eq!(editor.problems(), [""; 0]);
}

#[test]
fn a_fence_is_painted_at_its_foot_and_the_rest_of_its_cell_is_floor() {
    let mut editor = open("cell F fence side=east\n1111111\n1..F..1\n1P...X1\n1111111\n");
    let picks = [(editor.pick(3.9, 1.5), "vines"), (editor.pick(3.1, 1.5), "wood")];
    for (pick, texture) in &picks {
        editor.edit(|document| paint(document, pick, texture, false)).unwrap();
    }
    let level = editor.good();
    assert_eq!(level.fences[0].texture.to_string(), "vines");
    assert_eq!(level.zone(cell(3, 1)).look.floor.to_string(), "wood");
}

#[test]
fn a_fence_is_added_to_those_of_its_cell_even_where_there_is_one_already() {
    let mut editor = open("cell F fence side=East\n1111111\n1..F..1\n1P...X1\n1111111\n");
    for x in [3.1, 3.9, 3.1] {
        editor.put(Piece::Cell("fence"), x, 1.5);
        assert!(editor.text().contains("fence side=east,west\n"), "{}", editor.text());
    }
}

#[test]
fn building_beside_a_slash_leaves_its_corner_where_it_was() {
    let mut editor = open("1111111\n1/....1\n1P...X1\n1111111\n");
    let before = editor.good().diagonals.clone();
    editor.build(room, [0, 1, 0, 2]);
    editor.build(room, [1, 0, 3, 0]);
    assert_eq!(editor.good().diagonals[0].corner, before[0].corner);
}

#[test]
fn every_entry_of_the_palette_can_be_put_into_a_room() {
    let (content, rules) = (crate::content::Content::built_in(), Rules::built_in());
    for Entry { name, piece, .. } in palette(&content, &rules, "none".as_ref()) {
        let mut editor = open(ROOM);
        let pick = editor.pick(3.4, 1.4);
        let outcome = editor.edit(|document| match &piece {
            Piece::Texture(name) => paint(document, &pick, name, false),
            Piece::Cell("floor") => place(document, &piece, &pick, cell(3, 0)),
            piece => place(document, piece, &pick, cell(4, 1)),
        });
        assert!(outcome.is_ok() && editor.text() != ROOM, "{name}: {outcome:?}");
        let mut report = level::Report::default();
        report.check_names(editor.good(), &content);
        assert_eq!(report.problems, [], "{name}");
    }
}

#[test]
fn each_face_is_picked_along_a_line_and_shows_what_is_painted_on_it() {
    let mut editor = open(ROOM);
    editor.build(bridge, [3, 1, 3, 1]);
    let dais = Subject::Area(Area::between([cell(4, 3); 2]));
    editor.edit(|document| raise(document, &dais, Face::Floor, 0.75)).unwrap();
    let looks = [
        ([1.5, 2.5], 0.0, Face::Upright(Side::East), cell(6, 2)),
        ([1.5, 3.5], 0.0, Face::Upright(Side::East), cell(4, 3)),
        ([1.5, 2.5], -0.5, Face::Floor, cell(2, 2)),
        ([1.5, 2.5], 0.75, Face::Ceiling, cell(3, 2)),
        ([1.5, 1.5], 0.1875, Face::Deck, cell(3, 1)),
    ];
    for (([x, y], pitch, face, place), texture) in
        looks.into_iter().zip(["wood", "marble", "grass", "brick", "ash"])
    {
        let line: Line = Flyer { position: [x, y, 0.5], angle: 0.0, pitch }.line_through([0.0; 2]);
        let pick = Pick::along(editor.good(), &[], line).unwrap();
        assert_eq!((pick.face, pick.part.cell), (face, place));
        editor.edit(|document| paint(document, &pick, texture, false)).unwrap();
        assert_eq!(texture_at(editor.document(), editor.good(), &pick).unwrap(), texture);
    }
    let imp = editor.put(thing("imp"), 3.5, 2.5);
    let line = Line {
        origin: cell(1, 2).centre().at_height(Fixed::ONE / 2),
        direction: Angle(0).direction(),
        slope: Fixed::ZERO,
    };
    assert_eq!(Pick::along(editor.good(), &editor.markers(), line).unwrap().marked, Some(imp));
}

/// With a door at 6,2 between the start and the exit.
fn two_rooms() -> Editor {
    open("zone . ceiling=2\n111111111111\n1.....1....1\n1P....D...X1\n1.....1....1\n111111111111\n")
}

#[test]
fn a_key_that_is_dragged_to_a_door_locks_it() {
    let mut editor = two_rooms();
    let key = editor.put(thing("key_blue"), 8.5, 1.5);
    editor.link(&key, &editor.click(6.5, 2.5));
    assert!(editor.text().contains("1P....B...X1") && editor.problems()[0].contains("blue key"));
    assert_eq!(links::links(editor.good(), editor.rules()).len(), 1);
}

#[test]
fn a_switch_opens_a_door_and_brings_a_floor_level_with_its_neighbours() {
    let mut editor = two_rooms();
    let (switch, wall) = (
        editor.put(Piece::Cell("switch"), 2.5, 0.5),
        Subject::Area(Area::between(drag([8, 1, 8, 3]))),
    );
    editor.edit(|document| raise(document, &wall, Face::Floor, 1.0)).unwrap();
    editor.link(&switch, &editor.click(6.5, 2.5));
    assert!(!editor.problems().is_empty());
    editor.link(&switch, &wall);
    assert!(matches!(editor.good().zone(cell(8, 2)).motion, Motion::Once { to, .. } if to == 0));
    assert_eq!(
        (editor.problems().len(), links::links(editor.good(), editor.rules()).len()),
        (0, 2)
    );
}

#[test]
fn a_door_waits_for_the_last_monster_and_the_bot_wins_through_the_ambush() {
    let mut editor = two_rooms();
    let [one, other] = [1.5, 3.5].map(|y| editor.put(thing("zombie"), 4.5, y));
    let key = editor.put(thing("key_red"), 2.5, 2.5);
    editor.link(&key, &Subject::Area(Area::between(drag([4, 1, 4, 3]))));
    for monster in [one, other] {
        editor.link(&monster, &editor.click(6.5, 2.5));
    }
    let monsters = &editor.good().things[..2];
    assert!(monsters.iter().all(|it| it.appears_on.is_some() && it.sends == monsters[0].sends));
    assert_eq!((editor.good().wiring.relays.len(), editor.problems().len()), (1, 0));
    let trial = Trial::play(editor.good(), editor.rules(), 0);
    assert_eq!(trial.defeat, None);
    assert_ne!(trial.path.last().unwrap().ammo, trial.path[0].ammo);
}

#[test]
fn a_teleporter_leads_to_where_it_is_dragged_and_can_be_aimed_anew() {
    let mut editor = two_rooms();
    let pick = editor.pick(3.5, 1.5);
    let pad = editor
        .edit(|document| place(document, &Piece::Cell("teleporter"), &pick, cell(8, 1)))
        .unwrap();
    assert!(matches!(editor.good().cell(cell(3, 1)).kind, CellKind::Teleporter(_)));
    editor.link(&pad, &Subject::Cell(cell(9, 3)));
    assert_eq!(editor.good().teleporters[0].destination, cell(9, 3));
}
