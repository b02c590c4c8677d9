//! What reaches the GPU, counted by a texture that only keeps a log.

use std::cell::RefCell;
use std::rc::Rc;

use super::*;
use crate::ui::Title;
use crate::ui::colour::{BLACK, WHITE};
use crate::ui::tests::english;
use crate::ui::text::Style;

#[derive(Clone, Default)]
struct Log(Rc<RefCell<Vec<Region>>>);

impl Texture for Log {
    fn write(&mut self, region: Region, _: &[u8]) {
        self.0.borrow_mut().push(region);
    }
}

impl Log {
    fn take(&self) -> Vec<Region> {
        self.0.take()
    }
}

fn batcher() -> (Batcher<Log>, Log, Log) {
    let (glyphs, pictures) = (Log::default(), Log::default());
    (Batcher::new(glyphs.clone(), pictures.clone()), glyphs, pictures)
}

#[test]
fn a_glyph_is_uploaded_once_for_each_font_and_size() {
    let ((ui, art), (mut batcher, glyphs, _)) = (english(), batcher());
    let mut uploads = |text, style| {
        let mut canvas = ui.canvas(&art, [640, 400]);
        canvas.text(text, canvas.screen(), style);
        batcher.batch(&canvas.finish());
        glyphs.take().len()
    };
    assert_eq!(uploads("ABBA", Style::BODY), 2);
    assert_eq!(uploads("ABBA", Style::BODY), 0);
    assert_eq!(uploads("A CAB", Style::FLOATING.right().faded(0.5)), 1);
    assert_eq!(uploads("ABBA", Style::BODY.sized(2.0)), 2);
    assert_eq!(uploads("ABBA", Style::LABEL), 2);
}

#[test]
fn a_repeated_frame_uploads_nothing_and_a_new_flame_only_itself() {
    let ((ui, art), (mut batcher, glyphs, pictures)) = (english(), batcher());
    let mut uploads = |title: &Title| {
        let mut canvas = ui.canvas(&art, [1280, 720]);
        title.draw(&mut canvas);
        batcher.batch(&canvas.finish());
        (glyphs.take(), pictures.take())
    };
    let mut title = Title::new();
    let (first_glyphs, first_pictures) = uploads(&title);
    assert!(!first_glyphs.is_empty());
    assert_eq!(uploads(&title), (vec![], vec![]));
    title.advance(0.1);
    assert_eq!(uploads(&title), (vec![], vec![first_pictures[0]]));
}

#[test]
fn a_full_cache_starts_afresh_and_loses_no_glyph_of_the_frame() {
    let ((ui, art), (mut batcher, glyphs, _)) = (english(), batcher());
    let mut texels_uploaded = 0;
    for size in 4..22 {
        let mut canvas = ui.canvas(&art, [640, 400]);
        let everywhere = Rect::new(0.0, 0.0, f32::MAX, 0.0);
        canvas.text("ABCDEFGHIJKLMNOPQRSTUVWXYZ", everywhere, Style::LABEL.sized(size as f32));
        let list = canvas.finish();
        let stored: Vec<_> =
            batcher.batch(&list).instances.iter().map(|quad| quad.texels).collect();
        assert_eq!(stored.len(), list.blended.len());
        for first @ [left, top, right, bottom] in &stored {
            assert!(right.max(*bottom) <= ATLAS_SIDE as f32);
            let overlaps = |other: &&[f32; 4]| {
                *left < other[2] && other[0] < *right && *top < other[3] && other[1] < *bottom
            };
            assert!(stored.iter().filter(overlaps).all(|other| other == first));
        }
        texels_uploaded += glyphs.take().iter().map(|new| new.size[0] * new.size[1]).sum::<u32>();
    }
    assert!(texels_uploaded > ATLAS_SIDE * ATLAS_SIDE, "the cache was never full");
}

#[test]
fn opaque_things_come_first_but_never_out_of_order() {
    let ((ui, art), (mut batcher, _, _)) = (english(), batcher());
    let mut canvas = ui.canvas(&art, [640, 400]);
    let colours = [BLACK, WHITE, BLACK.faded(0.5), WHITE];
    colours.into_iter().for_each(|colour| canvas.fill(canvas.screen(), colour));
    let batch = batcher.batch(&canvas.finish());
    assert_eq!(batch.opaque, 2);
    assert!(batch.instances.iter().map(|quad| quad.colours[0]).eq(colours));
}
