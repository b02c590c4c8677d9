//! The pictures of the art store, made ready for draw lists once each.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use image::{Rgba, RgbaImage};

use super::colour::Colour;
use super::picture::Picture;
use crate::art::{self, Art, Sky};
use crate::editor::Icon;

/// The longest side of an icon, in pixels.
const ICON_SIDE: usize = 64;

pub struct Sprite {
    pub picture: Picture,
    /// Only the parts that shine by themselves, to lay over a darkened `picture`.
    pub glow: Option<Picture>,
}

#[derive(Default)]
pub struct Sprites {
    frames: RefCell<HashMap<String, Rc<[Sprite]>>>,
    skies: RefCell<HashMap<String, Picture>>,
    icons: RefCell<HashMap<Icon, Option<Picture>>>,
}

impl Sprites {
    /// Never empty.
    pub fn frames(&self, art: &Art, name: &str) -> Rc<[Sprite]> {
        kept(&self.frames, name, || {
            art.take_frames(name).iter().map(|frame| sprite(frame)).collect()
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.frames.borrow().contains_key(name)
    }

    pub fn icon(&self, art: &Art, icon: &Icon) -> Option<Picture> {
        let make = |icon: &Icon| {
            let source = match icon {
                Icon::Texture(name) => art.preview("textures", name),
                Icon::Decal(name) => art.preview("decals", name),
                Icon::Sprite(name) => art.preview("sprites", name),
                Icon::None => None,
            }?;
            let whole = RgbaImage::from_raw(
                source.width as u32,
                source.height as u32,
                source.pixels.concat(),
            )?;
            let longest = source.width.max(source.height).max(ICON_SIDE);
            let [width, height] =
                [source.width, source.height].map(|it| (it * ICON_SIDE).div_ceil(longest) as u32);
            Some(Picture::new(image::imageops::thumbnail(&whole, width, height)))
        };
        self.icons.borrow_mut().entry(icon.clone()).or_insert_with_key(make).clone()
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
