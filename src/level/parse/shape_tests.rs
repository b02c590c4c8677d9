//! The lines and characters of shapes, things and decals.

use super::*;
use crate::level::{Storey, Surface, ThingKind};
use crate::math::{Corner, Side};

const HALL: &str = "111111\n1P.x.1\n1...X1\n111111\nzones\n......\n...z..\n......\n......\n";

/// `header` may define the cell `x` and its zone `z`, at 3,1.
fn hall(header: &str, rules: &Rules) -> Result<Level, Vec<Problem>> {
    let usual = [("cell x", "cell x floor\n"), ("zone z", "zone z\n")];
    let lacking = usual.iter().filter(|(start, _)| !header.contains(start)).map(|(_, line)| *line);
    parse(&format!("{header}\n{}{HALL}", String::from_iter(lacking)), rules)
}

#[test]
fn a_slash_puts_its_wall_on_the_side_of_the_walls() {
    let level = parse("111111\n1/P.\\1\n1\\X./1\n111111", &Rules::built_in()).unwrap();
    let corner = |(x, y)| level.shapes().diagonal(CellPosition::new(x, y)).unwrap().corner;
    assert_eq!(
        [(1, 1), (4, 1), (1, 2), (4, 2)].map(corner),
        [Corner::NorthWest, Corner::NorthEast, Corner::SouthWest, Corner::SouthEast]
    );
    let tie = parse("11111\n1P..1\n1./.1\n1..X1\n11111", &Rules::built_in()).unwrap_err();
    assert_eq!((tie[0].line, tie[0].column), (3, 3));
    assert!(tie[0].message.contains("`corner=`"));
}

#[test]
fn things_stand_at_any_point_and_several_to_a_cell() {
    let header =
        "zone z ceiling=3 deck=1.5\nthing 3.25,1.5 imp facing=90\nthing 3.75,1.25 medkit deck";
    let level = hall(header, &Rules::built_in()).unwrap();
    let things = level.things.iter().map(|thing| (thing.position.to_floats(), thing.storey));
    assert_eq!(
        Vec::from_iter(things),
        [([3.25, 1.5], Storey::Floor), ([3.75, 1.25], Storey::Deck)]
    );
}

#[test]
fn a_decal_is_placed_from_the_room_or_from_its_wall() {
    for line in ["decal 2.5,1.5 banner side=north", "decal 2.5,0.5 banner side=south"] {
        let decal = &hall(line, &Rules::built_in()).unwrap().decals[0];
        assert_eq!(
            (decal.position.to_floats(), decal.surface),
            ([2.5, 1.5], Surface::Wall(Side::North))
        );
    }
    let level = hall("decal 2.5,1.5 banner side=south", &Rules::built_in()).unwrap();
    assert_eq!(level.warnings[0].code, Code::Ignored);
}

#[test]
fn whatever_stands_within_a_decals_reach_is_a_surface_for_it() {
    for (cell, x, warnings) in
        [("diagonal corner=ne", 2.5, 0), ("column", 2.5, 0), ("floor", 3.75, 0), ("floor", 2.5, 1)]
    {
        let header = format!("cell x {cell}\ndecal {x},1.5 banner side=east");
        assert_eq!(hall(&header, &Rules::built_in()).unwrap().warnings.len(), warnings, "{header}");
    }
}

#[test]
fn a_mods_row_wins_over_a_shape_of_its_name() {
    for name in ["column", "fence", "diagonal"] {
        let mut source = Rules::built_in().source.clone();
        source.tables = source.tables.replace("name = \"crystal\"", &format!("name = \"{name}\""));
        let level = hall(&format!("cell x {name}"), &Rules::parse(&source).unwrap()).unwrap();
        assert!(matches!(level.things[0].kind, ThingKind::Prop(_)), "{name}");
    }
}

#[test]
fn a_shape_that_cannot_be_is_refused_at_its_place_and_with_its_cause() {
    // The map begins on line 3, or on 4 if the header defines neither `x` nor `z`.
    for (header, place, cause) in [
        ("zone z ceiling=3 rise=1.5 towards=east", (4, 4), "too steep"),
        ("zone z ceiling=3 ceiling-rise=-2 towards=north", (4, 4), "too steep"),
        ("zone z ceiling=3 rise=1", (1, 6), "no direction"),
        ("zone z ceiling=0.75 rise=1 towards=east", (1, 6), "through the ceiling"),
        ("zone z ceiling=3 rise=1 towards=east lift=1", (1, 6), "cannot move"),
        ("zone z deck=1.5", (1, 13), "outside its room"),
        ("zone z ceiling=3 deck=1 lift=1", (1, 23), "outside its room"),
        ("zone z deck-thickness=0.5", (1, 6), "no deck"),
        ("cell x fence", (1, 8), "needs `side`"),
        ("cell x fence side=up", (1, 19), "up"),
        ("cell x fence side=north deck", (4, 4), "zone has none"),
        ("cell x diagonal", (1, 8), "needs `corner`"),
        ("cell x diagonal corner=nw zone=q", (1, 32), "`q`"),
        ("cell x column radius=0.8", (1, 22), "0.8"),
        ("cell x door\nzone z ceiling=3 deck=2", (4, 4), "a door cannot"),
        ("thing 0.5,0.5 imp", (1, 7), "inside a wall"),
        ("thing 30,1.5 imp", (1, 7), "off the map"),
        ("thing 2.5,1.5 imp deck", (1, 7), "zone has none"),
        ("thing 2.5,1.5 impp", (1, 15), "impp"),
        ("thing 1.2,1.2 pillar", (1, 7), "would fill a start"),
        ("thing 3.1,1.1 medkit\ncell x diagonal corner=nw", (1, 7), "inside a wall"),
        ("thing 3.5,1.5 medkit\ncell x column", (1, 7), "inside a column"),
        ("thing 3.1,1.1 imp\ncell x column", (1, 7), "cell of a column"),
        ("decal 2.5,1.5 banner", (1, 15), "one surface"),
    ] {
        let problems = hall(header, &Rules::built_in()).err().unwrap_or_default();
        let found: Vec<_> =
            problems.iter().map(|it| ((it.line, it.column), it.message.contains(cause))).collect();
        assert_eq!(found, [(place, true)], "{header}: {problems:?}");
        assert!(!problems[0].hint.is_empty());
    }
}
