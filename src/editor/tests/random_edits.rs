//! What holds after any sequence of edits.

use super::*;
use crate::content::Content;
use crate::math::Random;
use crate::sim::tests::{PLAYGROUND, WORKSHOP};

fn any<'a, T>(random: &mut Random, of: &'a [T]) -> &'a T {
    &of[random.below(of.len() as u32) as usize]
}

fn edit_at_random(
    editor: &mut Editor,
    random: &mut Random,
    entries: &[Entry],
    content: &Content,
) -> Edit {
    let (size, rules) = (editor.document().size(), Arc::clone(editor.rules()));
    let [pick, other] = [(); 2].map(|()| {
        let [x, y] = size.map(|side| random.between(-10, 10 * side + 10) as f32 / 10.0);
        editor.pick(x, y)
    });
    let ends =
        [pick.part.cell, pick.part.cell.offset(random.between(-4, 4), random.between(-4, 4))];
    let subject = match random.below(5) {
        0 | 1 => Subject::Area(Area::between(ends)),
        _ => pick.subject(editor.document()),
    };
    editor.edit(|document| match random.below(16) {
        number @ 0..6 => {
            [room, corridor, hall, ramp, stairs, bridge][number as usize](document, ends)
        }
        6 => paint(document, &pick, "wood", random.chance(50)),
        7 => {
            raise(document, &subject, *any(random, &[Face::Floor, Face::Ceiling, Face::Deck]), 0.25)
        }
        8 => place(document, &any(random, &entries[..27]).piece, &pick, ends[1]),
        9 => place(document, &any(random, entries).piece, &pick, ends[1]),
        10 => wire(document, &rules, &subject, &other.subject(document)),
        11 => erase(document, &subject),
        12 => shift(document, &subject, [random.between(-3, 3) as f32, 1.0]),
        13 => turn(document, &subject, *any(random, &[Turn::Clockwise, Turn::Mirror])),
        14 => Clip::of(document, Area::between(ends)).paste(document, other.part.cell),
        _ => {
            let property =
                *any(random, &Vec::from_iter(subject.owner(document, &rules).properties()));
            let values = [
                choices(property, document, &rules, content),
                vec!["".into(), "0.5".into(), "a #\n".into()],
            ]
            .concat();
            let value = any(random, &values);
            set_property(document, &subject, property.name, random.chance(80).then_some(value))
        }
    })
}

#[test]
fn any_edits_undone_give_the_first_bytes_and_what_is_saved_reads_back_as_what_was_shown() {
    let (content, rules) = (Content::built_in(), Rules::built_in());
    let entries = palette(&content, &rules, "none".as_ref());
    let broken = "zone q floor=x\r1111\r1P?X11\r11\rzones\r.q\r";
    let texts = [ROOM.into(), PLAYGROUND.replace('\n', "\r\n"), WORKSHOP.into(), broken.to_owned()];
    let mut accepted = 0;
    for (seed, text) in (0..40).zip(texts.iter().cycle()) {
        let (mut editor, mut random) = (open(text), Random::new(seed));
        for _ in 0..40 {
            accepted +=
                usize::from(edit_at_random(&mut editor, &mut random, &entries, &content).is_ok());
            let saved = Document::read(&editor.document().bytes());
            let reread = Editor::new(saved, Arc::clone(&rules));
            assert!(
                reread.sketch() == editor.sketch() && (editor.level().is_some() || text == broken)
            );
            let [one, other] = [&editor, &reread].map(Editor::document);
            let is_alike = (&one.grids, &one.legend, &one.zones)
                == (&other.grids, &other.legend, &other.zones);
            assert!(is_alike, "seed {seed}:\n{}", editor.text());
        }
        let last = editor.document().bytes();
        (0..40).for_each(|_| editor.undo());
        assert_eq!(editor.document().bytes(), text.as_bytes());
        (0..40).for_each(|_| editor.redo());
        assert_eq!(editor.document().bytes(), last);
    }
    assert!(accepted > 1000, "{accepted}");
}
