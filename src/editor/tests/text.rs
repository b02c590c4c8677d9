//! The file stays the maker's.

use super::*;

const TYPED: &str = "\u{feff}# Mine.\r\nname  Mine # all of it\r\n\r\nzone . ceiling=2\r\n\
    zone a  like=.   FLOOR=.25 light=0.5  # the dais\r\nzone b like=a sky\r\nzone c  like=. floor=0.125 # a step\r\n\
    cell m  imp  ambush # waits\r\n\
    \x20 1111111\r\n  1...m.1  \r\n  1P...X1\r\n  1111111\r\nzones\r\n.......\r\n.ab..c.\r\n.......\r\n.......";

/// The lines that are gone, and those that are new.
fn difference(editor: &Editor) -> [Vec<String>; 2] {
    let text = String::from_utf8(editor.document().bytes()).unwrap();
    let lacking = |one: &str, other: &str| {
        let lines = one
            .split_inclusive('\n')
            .filter(|it| !other.split_inclusive('\n').any(|line| line == *it));
        lines.map(str::to_owned).collect()
    };
    [lacking(TYPED, &text), lacking(&text, TYPED)]
}

#[test]
fn any_bytes_are_written_back_as_they_were_read() {
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| TYPED.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 8] = [
        TYPED.into(),
        TYPED.replace("\r\n", "\r").into(),
        TYPED.replacen("\r\n", "\r\r\n", 3).into(),
        utf_16(u16::to_le_bytes),
        utf_16(u16::to_be_bytes),
        b"# caf\xe9 \xff\n1111\n1P\xe9X\n11".into(),
        b"\n\n \t".into(),
        Vec::new(),
    ];
    for bytes in files {
        assert_eq!(Document::read(&bytes).bytes(), bytes);
    }
    for (name, bytes) in crate::content::EMBEDDED.iter().filter(|(name, _)| name.ends_with(".lvl"))
    {
        assert!(Document::read(bytes).bytes() == *bytes, "{name}");
    }
}

#[test]
fn a_property_changes_one_word_of_one_line() {
    let mut editor = open(TYPED);
    editor.set(&editor.click(5.5, 1.5), "floor", Some("0.25"));
    editor.set(&editor.click(4.5, 1.5), "facing", Some("90"));
    let new =
        ["zone c  like=. floor=0.25 # a step\r\n", "cell m  imp  ambush facing=90 # waits\r\n"];
    assert_eq!(
        (difference(&editor)[0].len(), &difference(&editor)[1]),
        (2, &new.map(String::from).into())
    );
}

#[test]
fn a_zone_that_another_is_like_is_left_alone() {
    let mut editor = open(TYPED);
    editor.set(&editor.click(1.5, 1.5), "floor", Some("0"));
    assert_eq!(difference(&editor)[1], ["zone d like=. floor=0 light=0.5\r\n", ".db..c.\r\n"]);
    assert_eq!([editor.floor(1, 1), editor.floor(2, 1)], [0.0, 0.25]);
}

#[test]
fn new_rows_are_indented_and_ended_as_the_old_and_a_missing_last_ending_stays_missing() {
    let mut editor = open(TYPED);
    editor.build(corridor, [3, 3, 3, 3]);
    let text = editor.text();
    assert!(
        text.contains("  111.111\r\n  1111111\r\nzones\r\n") && text.ends_with(".\r\n......."),
        "{text}"
    );
    assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
}

#[test]
fn definitions_that_the_editor_has_made_go_when_nothing_uses_them() {
    let mut editor = open(ROOM);
    let door = editor.put(Piece::Cell("door secret"), 3.5, 1.5);
    editor.edit(|document| erase(document, &Subject::Area(door.area(document).unwrap()))).unwrap();
    assert!(
        !editor.text().contains("door") && editor.text().matches("zone ").count() == 1,
        "{}",
        editor.text()
    );
}

#[test]
fn a_file_with_mistakes_opens_shows_them_and_can_be_mended() {
    let mut editor = open("zone . ceilng=2\n11111\n1P?X1\n11111\n");
    let places = Vec::from_iter(editor.mistakes().iter().map(|it| (it.line, it.column)));
    assert_eq!((&places[..], editor.sketch().is_some()), (&[(1, 8), (3, 3)][..], true));
    assert_eq!(Subject::at(editor.document(), 3, 3), Some(Subject::Cell(cell(2, 1))));
    editor.put(Piece::Cell("floor"), 2.5, 1.5);
    let retype = |document: &mut Document| {
        document.retype_line(1, "zone . ceiling=2");
        Ok(Subject::Level)
    };
    editor.edit(retype).unwrap();
    assert_eq!(editor.problems(), [""; 0]);
}

#[test]
fn an_edit_that_would_bring_a_mistake_is_refused_with_the_reason() {
    let mut editor = open(ROOM);
    let (exit, room) = (editor.click(5.5, 2.5), editor.click(2.5, 2.5));
    for outcome in [
        editor.edit(|it| erase(it, &exit)),
        editor.edit(|it| set_property(it, &room, "light", Some("9"))),
    ] {
        assert!(matches!(outcome, Err(Refusal::Mistake(_))));
    }
    assert_eq!(
        editor.edit(|it| super::room(it, drag([5, 2, 1030, 2]))),
        Err(Refusal::Because("refusal.too_large"))
    );
    assert_eq!((editor.text(), editor.can_go()), (ROOM.into(), [false; 2]));
}
