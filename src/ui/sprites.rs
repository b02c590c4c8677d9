//! The pictures of the art store, made ready for draw lists once each.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use image::{Rgba, RgbaImage};

use super::picture::Picture;
use crate::art::{self, Art};

pub struct Sprite {
    pub picture: Picture,
    /// Only the parts that shine by themselves, to lay over a darkened `picture`.
    pub glow: Option<Picture>,
}

#[derive(Default)]
pub struct Sprites(RefCell<HashMap<String, Rc<[Sprite]>>>);

impl Sprites {
    /// Never empty.
    pub fn frames(&self, art: &Art, name: &str) -> Rc<[Sprite]> {
        if let Some(frames) = self.0.borrow().get(name) {
            return Rc::clone(frames);
        }
        let frames: Rc<[Sprite]> = art.frames(name).iter().map(|frame| sprite(frame)).collect();
        self.0.borrow_mut().insert(name.to_owned(), Rc::clone(&frames));
        frames
    }
}

fn sprite(source: &art::Picture) -> Sprite {
    let masked = |mask: &dyn Fn(usize) -> u8| {
        Picture::new(RgbaImage::from_fn(source.width as u32, source.height as u32, |x, y| {
            let index = y as usize * source.width + x as usize;
            let [red, green, blue, opacity] = source.pixels[index];
            Rgba([red, green, blue, opacity.min(mask(index))])
        }))
    };
    let glow = (!source.glow.is_empty()).then(|| masked(&|index| source.glow[index]));
    Sprite { picture: masked(&|_| u8::MAX), glow }
}
