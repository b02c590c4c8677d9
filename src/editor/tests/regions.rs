//! Copying, turning and moving.

use super::*;
use crate::content::EMBEDDED;
use crate::level::CellKind;

fn whole(editor: &Editor) -> Area {
    Area::between(drag([0, 0, editor.good().width as i32 - 1, editor.good().height as i32 - 1]))
}

/// What the checker makes of it, and all its heights in order.
fn essence(level: &Level, rules: &Rules) -> impl PartialEq + std::fmt::Debug + use<> {
    let report = level::check(level, rules);
    let spaces = (0..level.cells.len()).flat_map(|it| level.shapes().spaces(level.position(it)));
    let floor = |it: level::shape::Space| {
        it.span_at(level.shapes().centre(it.id.part)).floor.to_num::<f64>()
    };
    let sum: f64 = spaces.map(floor).sum();
    (
        report.is_ok(),
        report.steps(),
        level.things.len(),
        level.decals.len(),
        level.doors.len(),
        sum.round(),
    )
}

#[test]
fn a_whole_level_that_is_turned_or_mirrored_is_won_in_as_many_steps() {
    let is_wanted = |name: &str| {
        ["levels/01", "levels/deathmatch", "bench-shapes"].iter().any(|it| name.starts_with(it))
    };
    let files = EMBEDDED
        .iter()
        .filter(|(name, _)| is_wanted(name))
        .map(|(_, bytes)| str::from_utf8(bytes).unwrap());
    for text in files.chain([crate::sim::tests::PLAYGROUND]) {
        for how in [Turn::Clockwise, Turn::Mirror] {
            let mut editor = open(text);
            let (before, all) =
                (essence(editor.good(), editor.rules()), Subject::Area(whole(&editor)));
            editor.edit(|document| turn(document, &all, how)).unwrap();
            assert_eq!(
                essence(editor.good(), editor.rules()),
                before,
                "{how:?}\n{}",
                editor.text()
            );
        }
    }
}

#[test]
fn a_prefab_brings_its_zones_and_teleporters_into_a_level_that_uses_the_same_characters() {
    let source = open(
        "zone a floor=0.25 ceiling=2 secret\ncell t teleporter to=u\ncell u floor facing=90\nthing 2.25,1.5 imp\n\
         1111111\n1t.uPX1\n1111111\nzones\n.......\n..a....\n.......\n",
    );
    let bytes = Clip::of(source.document(), Area::between(drag([1, 1, 4, 1]))).0.bytes();
    let (prefab, mut editor) =
        (Clip(Document::read(&bytes)), open(&format!("zone a floor=-1\ncell t column\n{ROOM}")));
    for y in [1, 3] {
        editor.edit(|document| prefab.paste(document, cell(1, y))).unwrap();
    }
    let level = editor.good();
    assert_eq!(
        Vec::from_iter(level.teleporters.iter().map(|it| it.destination)),
        [cell(3, 1), cell(3, 3)]
    );
    assert_eq!(
        Vec::from_iter(level.things.iter().map(|it| it.position.to_floats())),
        [[2.25, 1.5], [2.25, 3.5]]
    );
    assert!(
        level.zone(cell(2, 1)).secret && level.cell(cell(2, 1)).zone != level.cell(cell(2, 3)).zone
    );
    assert_eq!((level.start, editor.floor(2, 3)), (cell(1, 2), 0.25));
}

#[test]
fn what_is_moved_within_a_room_leaves_floor_behind_and_keeps_its_lines() {
    let text = "zone . ceiling=2\nzone l like=. lift=1 # mine\n1111111\n1.....1\n1P.O.X1\n1.....1\n1111111\n\
                zones\n.......\n.......\n...l...\n.......\n.......\n";
    let mut editor = open(text);
    editor
        .edit(|document| {
            shift(document, &Subject::Area(Area::between([cell(3, 2); 2])), [0.8, -1.2])
        })
        .unwrap();
    let moved = text
        .replace("1.....1\n1P.O.X1", "1...O.1\n1P...X1")
        .replace(".......\n...l...", "....l..\n.......");
    assert_eq!((editor.text(), editor.good().cell(cell(3, 2)).kind), (moved, CellKind::Floor));
}
