//! Builds a frame's draw list from shapes given in layout units.
//!
//! A unit is a whole number of window pixels wherever it can be, so that pixel letters and
//! bevels stay sharp, and the window is always at least 640 by 360 of them.

use std::rc::Rc;

use super::colour::{Colour, Gradient};
use super::frame::{Draw, DrawList, Fill};
use super::picture::Picture;
use super::rect::{Point, Rect};
use super::sprites::Sprite;
use super::text::{Fonts, Texts};
use super::{Ui, UiOptions};
use crate::art::{Art, Ripmap};
use crate::content::Manifest;
use crate::editor::Icon;

const MIN_LAYOUT: [f32; 2] = [640.0, 360.0];

pub struct Canvas<'a> {
    ui: &'a Ui,
    art: &'a Art,
    unit: f32,
    pub(super) list: DrawList,
    /// Every line of text, and whether it fitted its place without shrinking.
    #[cfg(test)]
    pub written: Vec<(String, bool)>,
}

/// Window pixels to a layout unit, for things that are shown at `zoom` times their usual size.
pub fn unit([width, height]: [u32; 2], zoom: f32) -> f32 {
    let exact = (width as f32 / MIN_LAYOUT[0]).min(height as f32 / MIN_LAYOUT[1]);
    let step = match exact {
        2.0.. => 1.0,
        1.0.. => 0.5,
        _ => 0.125,
    };
    ((exact / step).floor().max(1.0) * step * zoom * 8.0).round().max(1.0) / 8.0
}

impl<'a> Canvas<'a> {
    pub(super) fn new(ui: &'a Ui, art: &'a Art, size: [u32; 2]) -> Self {
        Self {
            ui,
            art,
            unit: unit(size, 1.0),
            list: DrawList::new(size),
            #[cfg(test)]
            written: Vec::new(),
        }
    }

    pub fn finish(self) -> DrawList {
        self.list
    }

    /// Returns how much of the colour the pane's own drawing has drained from its scene.
    pub fn add_pane(&mut self, pane: Rect, own: DrawList) -> f32 {
        let greyness = own.scene_greyness;
        self.list.add_pane(own, pane);
        greyness
    }

    pub fn texts(&self) -> &'a Texts {
        &self.ui.texts
    }

    /// A text that names buttons, for the device in the player's hands.
    pub fn button_hint(&self, key: &str) -> String {
        let (texts, for_pad) = (self.texts(), format!("{key}_pad"));
        match self.ui.pad_labels.as_ref().filter(|_| texts.find(&for_pad).is_some()) {
            Some([a, b, x]) => texts.format(&for_pad, &[("a", a), ("b", b), ("x", x)]),
            None => texts.get(key).to_owned(),
        }
    }

    pub(super) fn art(&self) -> &'a Art {
        self.art
    }

    pub(super) fn manifest(&self) -> &'a Manifest {
        self.ui.content.manifest()
    }

    pub(super) fn options(&self) -> &'a UiOptions {
        &self.ui.options
    }

    pub(super) fn fonts(&self) -> &'a Fonts {
        &self.ui.fonts
    }

    /// Window pixels to a layout unit.
    pub(super) fn unit(&self) -> f32 {
        self.unit
    }

    /// The length nearest to one unit that is a whole number of window pixels.
    pub(super) fn hairline(&self) -> f32 {
        self.unit.round().max(1.0) / self.unit
    }

    pub(super) fn screen(&self) -> Rect {
        let [width, height] = self.list.size.map(|side| side as f32 / self.unit);
        Rect::new(0.0, 0.0, width, height)
    }

    /// The screen above the status bar.
    pub(super) fn view(&self) -> Rect {
        self.ui.view_area(self.list.size).scaled(self.unit.recip())
    }

    /// Draws with larger or smaller units.
    pub(super) fn zoomed<R>(&mut self, zoom: f32, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.with_unit(unit(self.list.size, zoom), draw)
    }

    pub(super) fn with_unit<R>(&mut self, unit: f32, draw: impl FnOnce(&mut Self) -> R) -> R {
        let usual = std::mem::replace(&mut self.unit, unit);
        let result = draw(self);
        self.unit = usual;
        result
    }

    /// What is drawn is cut off at the edges of `place`.
    pub(super) fn clipped(&mut self, place: Rect, draw: impl FnOnce(&mut Self)) {
        let empty = DrawList::new(self.list.size);
        let whole = std::mem::replace(&mut self.list, empty);
        draw(self);
        let own = std::mem::replace(&mut self.list, whole);
        self.list.add_clipped(own, place.scaled(self.unit), [0.0; 2]);
    }

    /// Draws at the size that the player has chosen for text.
    pub(super) fn for_reading<R>(&mut self, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.zoomed(self.options().text_size, draw)
    }

    pub(super) fn frames(&self, name: &str) -> Rc<[Sprite]> {
        self.ui.sprites.frames(self.art, name)
    }

    pub(super) fn sprite(&self, name: &str) -> Picture {
        self.frames(name)[0].picture.clone()
    }

    /// `None` where there is no such picture.
    pub(super) fn icon(&self, icon: &Icon) -> Option<Picture> {
        self.ui.sprites.icon(self.art, icon)
    }

    pub(super) fn sky(&self, name: &str) -> Picture {
        self.ui.sprites.sky(self.art, name)
    }

    /// What a wall's or a floor's texture looks like from far away.
    pub(super) fn texture_colour(&self, name: &str) -> Colour {
        let (texture, level) = (self.art.texture(name), Ripmap::LAST_LEVEL);
        Colour::of_texel(texture.frame_at(0.0).column(1, level, level)[1])
    }

    pub(super) fn fill(&mut self, place: Rect, colour: Colour) {
        self.rectangle(place, [colour; 4], Fill::Solid);
    }

    pub(super) fn shade(&mut self, place: Rect, [top, bottom]: Gradient) {
        self.rectangle(place, [top, top, bottom, bottom], Fill::Solid);
    }

    pub(super) fn shade_across(&mut self, place: Rect, [left, right]: Gradient) {
        self.rectangle(place, [left, right, left, right], Fill::Solid);
    }

    pub(super) fn picture(&mut self, picture: &Picture, place: Rect, tint: Colour) {
        self.rectangle(place, [tint; 4], Fill::Picture(picture.clone(), picture.whole()));
    }

    /// Its edges go to the nearest window pixel.
    pub(super) fn rectangle(&mut self, place: Rect, colours: [Colour; 4], fill: Fill) {
        // Where ties round up, two edges a hairline apart stay that far apart.
        let snap = |length: f32| (length * self.unit + 0.51).floor();
        let corners = place.corners().map(|corner| corner.map(snap));
        self.list.push(Draw::Quad { corners, colours, fill });
    }

    /// Any four-cornered shape, with its corners in the order of [`Rect::corners`].
    pub(super) fn quad(&mut self, corners: [Point; 4], colours: [Colour; 4]) {
        let corners = corners.map(|corner| corner.map(|length| length * self.unit));
        self.list.push(Draw::Quad { corners, colours, fill: Fill::Solid });
    }
}
