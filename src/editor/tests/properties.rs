//! The table of properties holds for the parser, the inspector and the manual.

use super::*;
use crate::content::Content;
use crate::level::{Owner, PROPERTIES, Values};

const ALL_KINDS: &str = "zone . ceiling=4 deck=2\nzone d\ncell S switch sends=go\ncell W wall health=5\n\
    cell T teleporter to=U\ncell U floor\ncell Q diagonal corner=ne\ncell I column\ncell F fence side=east glass\n\
    decal 1.5,2.5 crack floor\n111111111111\nSPXWDTUQIF.1\n1.ihl......1\n111111111111\n\
    zones\n............\n...dd.....d.\n............\n............\n";

fn subjects(editor: &Editor) -> Vec<Subject> {
    let cells = (0..=10).map(|x| editor.click(x as f32 + 0.9, 1.1));
    let things = (1..=4).map(|x| editor.click(x as f32 + 0.5, 2.5));
    cells.chain(things).chain([Subject::Level, Subject::Signal("go".into())]).collect()
}

#[test]
fn the_parser_knows_every_property_and_holds_its_numbers_to_their_ranges() {
    let (content, rules, first) = (Content::built_in(), Rules::built_in(), open(ALL_KINDS));
    for property in PROPERTIES {
        let has_it = |it: &Subject| it.owner(first.document(), &rules) == property.owner;
        let subject = subjects(&first).into_iter().find(has_it).expect(property.name);
        let complaint = |value: &str| {
            let mut editor = open(ALL_KINDS);
            if property.name == "until" {
                _ = editor.edit(|it| set_property(it, &subject, "crusher", Some("")));
            }
            match editor.edit(|it| set_property(it, &subject, property.name, Some(value))) {
                Err(Refusal::Mistake(problem)) => problem.message,
                _ => String::new(),
            }
        };
        let good = match &property.values {
            Values::Number(range, step) => {
                let beyond = (range.end() + step.max(1.0)).to_string();
                assert!(complaint(&beyond).contains("will not do"), "{property:?}");
                vec![range.start().to_string(), range.end().to_string()]
            }
            Values::Flag => vec![String::new()],
            Values::Text => vec!["pistol".into()],
            Values::Character => vec!["d".into()],
            _ => {
                choices(property, first.document(), &rules, &content).into_iter().take(6).collect()
            }
        };
        assert!(!good.is_empty(), "{property:?}");
        for said in good.iter().map(|value| complaint(value)) {
            assert!(
                !said.contains("will not do") && !said.contains("has no property"),
                "{property:?}: {said}"
            );
        }
    }
}

#[test]
fn a_property_brings_those_that_it_needs_and_takes_them_along_when_it_goes() {
    for (name, value) in [("rise", "0.5"), ("light-to", "2"), ("on", "go"), ("towards", "south")] {
        let mut editor = open(ROOM);
        let room = editor.click(2.5, 2.5);
        editor.set(&room, name, Some(value));
        assert_eq!(room.properties(editor.document()).0.len(), 3, "{}", editor.text());
        editor.set(&room, name, None);
        assert_eq!(room.properties(editor.document()).0.len(), 1, "{}", editor.text());
    }
}

#[test]
fn what_is_typed_cannot_become_another_line_or_property() {
    let mut editor = open(ROOM);
    editor.set(&Subject::Level, "name", Some("A\nzone . floor=1 \u{1b}[2J"));
    editor.set(&editor.click(2.5, 2.5), "sends", Some("my alarm"));
    assert_eq!(
        (editor.floor(2, 2), &editor.good().signals[..]),
        (0.0, &["my_alarm".to_owned()][..])
    );
    assert!(!editor.text().contains('\u{1b}'));
}

/// Run it with `UPDATE_DOCS=1` to write the page anew.
#[test]
fn the_manual_is_the_table() {
    let texts: toml::Table = include_str!("../../../assets/texts/en.toml").parse().unwrap();
    let text = |key: &str| {
        let (first, rest) = key.split_once('.').unwrap();
        let value = rest.split('.').try_fold(&texts[first], |table, part| table.get(part));
        value.and_then(|it| it.as_str()).expect(key).to_owned()
    };
    let mut page = "# Properties\n\nThis page is written from the table that the parser and the [editor](editor.md) use. \
        [Levels](levels.md) and\n[machines](machines.md) tell how they work together. Lengths are in cells, and angles in degrees.\n"
        .to_owned();
    for own in PROPERTIES.chunk_by(|one, other| one.owner == other.owner) {
        let owner: Owner = own[0].owner;
        page += &format!(
            "\n## {}\n\n| Name | Values | Means |\n|---|---|---|\n",
            text(&format!("owner.{}", owner.name()))
        );
        for it in own {
            page += &format!(
                "| `{}` | {} | {} |\n",
                it.name,
                it.values.spelt().unwrap_or_else(&text),
                text(&it.meaning_key())
            );
        }
    }
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/properties.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, &page).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"), page);
}
