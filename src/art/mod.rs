//! The store of pictures by name. Each is decoded when it is first asked for, and then kept.

mod cache;
mod decal;
mod files;
mod frames;
mod paint;
mod picture;
mod ripmap;
mod sky;
mod sprite;
#[cfg(test)]
mod tests;
mod texture;
mod tiles;

use std::convert::identity;
use std::sync::Arc;

use crate::content::Content;
use cache::Cache;
pub use decal::Decal;
use files::{PictureKind, load_clouds, load_decals, load_frames, load_tiles};
pub use frames::EXTENSIONS as PICTURE_EXTENSIONS;
pub use paint::PLAYER_COLOURS;
pub use picture::Picture;
pub use ripmap::Ripmap;
pub use sky::{Clouds, Sky};
pub use sprite::{Animation, Sprite, SpriteLevel};
pub use texture::Texture;
pub use tiles::Tiles;

/// The scale of everything in the world.
pub const TEXELS_PER_CELL: usize = 128;

/// Texels after the end of a picture, so that a whole vector can be loaded from its last one.
const VECTOR_PADDING: usize = 16;

/// All the pictures. Clones share them. An unknown name gives a placeholder and leaves a note.
#[derive(Clone)]
pub struct Art {
    caches: Arc<Caches>,
    /// Those whose own textures and decals it prefers, the first most.
    themes: Arc<[String]>,
}

struct Caches {
    content: Content,
    pictures: Cache<[Arc<Picture>]>,
    animations: Cache<Animation>,
    textures: Cache<Texture>,
    masked_textures: Cache<Texture>,
    decals: Cache<[Arc<Decal>]>,
    skies: Cache<Sky>,
    /// By `FOLDER/THEME/NAME`, whether that is to be used.
    themed: Cache<bool>,
}

impl Art {
    pub fn new(content: Content) -> Self {
        let caches = Arc::new(Caches {
            content,
            pictures: Cache::default(),
            animations: Cache::default(),
            textures: Cache::default(),
            masked_textures: Cache::default(),
            decals: Cache::default(),
            skies: Cache::default(),
            themed: Cache::default(),
        });
        Self { caches, themes: Arc::default() }
    }

    /// Forgets the pictures that nobody holds, or has asked for since the last call. Call it
    /// before and after loading a level: what the level shares with the last one is then kept.
    pub fn forget_unused(&self) {
        let Caches {
            content, pictures, animations, textures, masked_textures, decals, skies, ..
        } = &*self.caches;
        // A mod's pictures are kept, since they count against its budget each time that they are read.
        let of_mod = |folder| {
            move |key: &str| {
                let name = key.split_once(' ').map_or(key, |(name, _treatment)| name);
                let start = format!("{folder}/{name}").to_lowercase();
                content.mods().iter().any(|package| package.has_name_starting(&start))
            }
        };
        pictures.forget_unused(of_mod("sprites"));
        animations.forget_unused(of_mod("sprites"));
        textures.forget_unused(of_mod("textures"));
        masked_textures.forget_unused(of_mod("textures"));
        decals.forget_unused(of_mod("decals"));
        skies.forget_unused(of_mod("textures"));
    }

    /// The same store, in which a texture or decal `THEME/NAME` takes the place of `NAME`.
    pub fn in_themes(&self, themes: &[impl ToString]) -> Self {
        Self { themes: themes.iter().map(ToString::to_string).collect(), ..self.clone() }
    }

    /// A mod that replaces the plain picture replaces the built-in themes' too.
    fn themed_name(&self, folder: &str, name: &str) -> String {
        let is_used = |own: &String| {
            let judge = || files::has_companion(&self.caches.content, folder, name, own).into();
            *self.caches.themed.get(&format!("{folder}/{own}"), judge)
        };
        let mut own_names = self.themes.iter().map(|theme| format!("{theme}/{name}"));
        own_names.find(is_used).unwrap_or_else(|| name.to_owned())
    }

    /// The plain picture `sprites/NAME`, or its first frame.
    pub fn picture(&self, name: &str) -> Arc<Picture> {
        Arc::clone(&self.frames(name)[0])
    }

    /// The frames of `sprites/NAME` as plain pictures; at least one.
    pub fn frames(&self, name: &str) -> Arc<[Arc<Picture>]> {
        self.caches
            .pictures
            .get(name, || self.fronts(name, PictureKind::Sprite).map(Arc::new).collect())
    }

    /// As [`Self::frames`], for one who keeps a copy: the store then does not.
    pub fn take_frames(&self, name: &str) -> Arc<[Arc<Picture>]> {
        let frames = self.frames(name);
        self.caches.pictures.forget(name);
        frames
    }

    /// Whether there is a picture of that folder and name, without reading it.
    pub fn has(&self, folder: &str, name: &str) -> bool {
        frames::first_layer(&self.caches.content, &format!("{folder}/{name}")).is_some()
    }

    /// The first of these sprites that is there, or else the first.
    pub fn first_present(&self, mut names: impl Iterator<Item = impl ToString>) -> String {
        let first = names.next().map(|name| name.to_string()).unwrap_or_default();
        let mut others = names.map(|name| name.to_string()).peekable();
        if others.peek().is_none() || self.has("sprites", &first) {
            return first;
        }
        others.find(|name| self.has("sprites", name)).unwrap_or(first)
    }

    /// Whether `sprites/NAME` is there to go with `sprites/MAIN`: a mod that replaces the one leaves
    /// the built-in other without a match.
    pub fn has_companion(&self, main: &str, name: &str) -> bool {
        files::has_companion(&self.caches.content, "sprites", main, name)
    }

    /// The frames and view angles of `sprites/NAME`, ready for the raycaster.
    pub fn animation(&self, name: &str) -> Arc<Animation> {
        let load = || {
            Animation::new(load_frames(&self.caches.content, name, PictureKind::Sprite, Sprite::of))
                .into()
        };
        self.caches.animations.get(name, load)
    }

    /// `sprites/NAME`, with its green in another colour.
    pub fn painted_animation(&self, name: &str, colour: [u8; 3]) -> Arc<Animation> {
        let paint = |picture: Picture| Sprite::of(picture.painted(colour));
        let load =
            || Animation::new(load_frames(&self.caches.content, name, PictureKind::Sprite, paint));
        self.caches.animations.get(&format!("{name} {colour:?}"), || load().into())
    }

    /// `sprites/NAME`, enlarged and blurred by `radius` of its pixels, so that none of them shows.
    pub fn soft_animation(&self, name: &str, radius: f32) -> Arc<Animation> {
        let soften = |picture: Picture| Sprite::softened(&picture, radius);
        let load =
            || Animation::new(load_frames(&self.caches.content, name, PictureKind::Sprite, soften));
        self.caches.animations.get(&format!("{name} {radius}"), || load().into())
    }

    /// `textures/NAME` for a wall, floor or ceiling.
    pub fn texture(&self, name: &str) -> Arc<Texture> {
        let name = &self.themed_name("textures", name);
        self.caches.textures.get(name, || {
            let tiles = load_tiles(&self.caches.content, name).map(Tiles::new);
            Texture::opaque(self.fronts(name, PictureKind::Texture).map(Picture::filled), tiles)
                .into()
        })
    }

    /// `textures/NAME` with its holes, for a fence. A texel's top byte is its alpha.
    pub fn masked_texture(&self, name: &str) -> Arc<Texture> {
        let name = &self.themed_name("textures", name);
        let load = || Texture::masked(self.fronts(name, PictureKind::Texture)).into();
        self.caches.masked_textures.get(name, load)
    }

    /// `decals/NAME`, and then its variants. If there is none, the list is empty.
    pub fn decals(&self, name: &str) -> Arc<[Arc<Decal>]> {
        let name = &self.themed_name("decals", name);
        let pictures = || load_decals(&self.caches.content, name).into_iter();
        self.caches.decals.get(name, || pictures().map(|it| Arc::new(Decal::of(&it))).collect())
    }

    /// The first picture of that folder and name, as it is painted. It is not kept.
    pub fn preview(&self, folder: &str, name: &str) -> Option<Picture> {
        match folder {
            _ if !self.has(folder, name) => None,
            "decals" => load_decals(&self.caches.content, name).into_iter().next(),
            "textures" => self.fronts(name, PictureKind::Texture).next(),
            _ => self.fronts(name, PictureKind::Sprite).next(),
        }
    }

    /// `textures/NAME` as a panorama.
    pub fn sky(&self, name: &str) -> Arc<Sky> {
        self.caches.skies.get(name, || {
            let frames = load_frames(&self.caches.content, name, PictureKind::Sky, identity);
            Sky::new(&frames[0][0], load_clouds(&self.caches.content, name).as_ref()).into()
        })
    }

    /// Each frame from its first view angle.
    fn fronts(&self, name: &str, kind: PictureKind) -> impl Iterator<Item = Picture> {
        load_frames(&self.caches.content, name, kind, identity)
            .into_iter()
            .map(|mut views| views.swap_remove(0))
    }
}
