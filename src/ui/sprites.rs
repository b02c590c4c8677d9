//! The pictures of the art store, made ready for draw lists once each.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use image::{Rgba, RgbaImage};

use super::colour::Colour;
use super::picture::Picture;
use crate::art::{self, Art, Sky};

pub struct Sprite {
    pub picture: Picture,
    /// Only the parts that shine by themselves, to lay over a darkened `picture`.
    pub glow: Option<Picture>,
}

#[derive(Default)]
pub struct Sprites {
    frames: RefCell<HashMap<String, Rc<[Sprite]>>>,
    skies: RefCell<HashMap<String, Picture>>,
}

impl Sprites {
    /// Never empty.
    pub fn frames(&self, art: &Art, name: &str) -> Rc<[Sprite]> {
        kept(&self.frames, name, || art.frames(name).iter().map(|frame| sprite(frame)).collect())
    }

    pub fn sky(&self, art: &Art, name: &str) -> Picture {
        kept(&self.skies, name, || {
            let sky = art.sky(name);
            Picture::new(RgbaImage::from_fn(Sky::WIDTH as u32, Sky::HEIGHT as u32, |x, y| {
                Rgba(Colour::of_texel(sky.texel(x as usize, y as usize)).0)
            }))
        })
    }
}

fn kept<T: Clone>(store: &RefCell<HashMap<String, T>>, name: &str, make: impl FnOnce() -> T) -> T {
    store.borrow_mut().entry(name.to_owned()).or_insert_with(make).clone()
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
