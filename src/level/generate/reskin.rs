//! Dresses a level that was built in one of our styles in a theme of a mod.

use std::collections::BTreeMap;

use super::style::Style;
use crate::rules::{Rules, Theme};

/// From the textures of a style to those of a theme.
pub struct Reskin<'a>(BTreeMap<(&'static str, &'static str), &'a str>);

impl<'a> Reskin<'a> {
    /// Only what `theme` has other than the style's own theme is changed.
    pub fn new(style: &Style, theme: &'a Theme) -> Self {
        let (built_in, mut changes) = (Rules::built_in(), BTreeMap::new());
        let Some(model) = built_in.themes.iter().find(|model| *model.name == *style.theme) else {
            return Self(changes);
        };
        for (number, room) in style.rooms.iter().chain([&style.cave, &style.court]).enumerate() {
            if theme.walls != model.walls {
                for (key, texture, spare) in
                    [("wall", room.wall, number % 3), ("texture", room.accent, 3 + number % 3)]
                {
                    let place = model.walls.iter().position(|wall| **wall == *texture);
                    changes.entry((key, texture)).or_insert(&*theme.walls[place.unwrap_or(spare)]);
                }
            }
            if theme.floor != model.floor {
                changes.extend(
                    [room.floor, room.trim]
                        .map(|texture| (("floor-texture", texture), &*theme.floor)),
                );
            }
            if theme.ceiling != model.ceiling {
                changes.insert(("ceiling-texture", room.ceiling), &*theme.ceiling);
            }
        }
        Self(changes)
    }

    pub fn line(&self, line: &str) -> String {
        let dress = |word: &str| {
            let (key, texture) = word.split_once('=')?;
            let (_, new) = self.0.iter().find(|(old, _)| **old == (key, texture))?;
            Some(format!("{key}={new}"))
        };
        let words: Vec<String> =
            line.split(' ').map(|word| dress(word).unwrap_or(word.to_owned())).collect();
        words.join(" ")
    }
}
