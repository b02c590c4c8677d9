//! Every property that a line can have, with the values that it takes. The parser gets its ranges
//! here, the editor its inspector, and `docs/properties.md` is written from it. What each one means is
//! the text `property.OWNER.NAME`.

use std::ops::RangeInclusive;

use super::Resource;
use crate::rules::Light;

pub const HEIGHTS: RangeInclusive<f64> = -16.0..=16.0;
pub const LENGTHS: RangeInclusive<f64> = 0.01..=16.0;
pub const SECONDS: RangeInclusive<f64> = 0.0..=3600.0;
pub const DEGREES: RangeInclusive<f64> = -360.0..=360.0;

/// The kind of line that has a property.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// Its properties are whole lines.
    Level,
    Zone,
    Wall,
    /// The start too.
    Floor,
    Exit,
    Door,
    Switch,
    Teleporter,
    Diagonal,
    Column,
    Fence,
    Monster,
    Item,
    Prop,
    Decal,
    Signal,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    Flag,
    /// With the step by which the editor changes it.
    Number(RangeInclusive<f64>, f64),
    Colour,
    Named(Resource),
    OneOf(&'static [&'static str]),
    SomeOf(&'static [&'static str]),
    Theme,
    Scatter,
    Signal,
    /// Of a zone or a cell.
    Character,
    Text,
}

#[derive(Debug, PartialEq)]
pub struct Property {
    pub owner: Owner,
    pub name: &'static str,
    pub values: Values,
    /// Where the editor starts from, for a number that is not given.
    pub usual: f64,
    /// A new zone takes it from the zone `.`.
    pub is_look: bool,
}

const HEIGHT: Values = Values::Number(HEIGHTS, 0.125);
const LENGTH: Values = Values::Number(LENGTHS, 0.125);
const TIME: Values = Values::Number(SECONDS, 0.5);
const ANGLE: Values = Values::Number(DEGREES, 45.0);
const SHARE: Values = Values::Number(0.0..=1.0, 0.05);
const STRENGTH: Values = Values::Number(0.0..=Light::MAX_STRENGTH as f64, 0.1);
const TEXTURE: Values = Values::Named(Resource::Texture);
const TRIM: Values = Values::Named(Resource::Decal);
const SIDES: &[&str] = &["north", "east", "south", "west"];
const SKILLS: Values = Values::SomeOf(&["easy", "normal", "hard", "brutal"]);
const ALL_OR_NONE: Values = Values::OneOf(&["none", "all"]);

const fn row(owner: Owner, name: &'static str, values: Values, usual: f64) -> Property {
    Property { owner, name, values, usual, is_look: false }
}

const fn look(name: &'static str, values: Values, usual: f64) -> Property {
    Property { owner: Owner::Zone, name, values, usual, is_look: true }
}

#[rustfmt::skip]
pub static PROPERTIES: &[Property] = {
    use Owner::*;
    use Values::{Character, Colour, Flag, Named, Number, OneOf, SomeOf, Text};
    const SIGNAL: Values = Values::Signal;
    &[
        row(Level, "name", Text, 0.0),
        row(Level, "story", Text, 0.0),
        row(Level, "theme", Values::Theme, 0.0),
        row(Level, "sky", TEXTURE, 0.0),
        row(Level, "music", Named(Resource::Tune), 0.0),
        row(Level, "par", Number(0.0..=359_999.0, 10.0), 60.0),
        row(Level, "facing", ANGLE, 0.0),
        row(Level, "kit", Text, 0.0),
        row(Level, "climb", Number(0.25..=1.5, 0.125), 0.25),

        row(Zone, "floor", HEIGHT, 0.0),
        row(Zone, "ceiling", HEIGHT, 1.0),
        look("sky", Flag, 0.0),
        look("light", STRENGTH, 0.6),
        look("colour", Colour, 0.0),
        row(Zone, "secret", Flag, 0.0),
        look("floor-texture", TEXTURE, 0.0),
        look("ceiling-texture", TEXTURE, 0.0),
        look("wall", TEXTURE, 0.0),
        look("side", TEXTURE, 0.0),
        look("upper", TEXTURE, 0.0),
        row(Zone, "rise", HEIGHT, 0.0),
        row(Zone, "ceiling-rise", HEIGHT, 0.0),
        row(Zone, "towards", OneOf(SIDES), 0.0),
        row(Zone, "deck", HEIGHT, 1.0),
        row(Zone, "deck-thickness", LENGTH, 0.125),
        row(Zone, "deck-texture", TEXTURE, 0.0),
        row(Zone, "damage", Number(0.0..=1000.0, 5.0), 0.0),
        row(Zone, "sends", SIGNAL, 0.0),
        row(Zone, "lift", HEIGHT, 1.0),
        row(Zone, "on", SIGNAL, 0.0),
        row(Zone, "to", HEIGHT, 0.0),
        row(Zone, "ceiling-to", HEIGHT, 1.0),
        row(Zone, "light-to", STRENGTH, 1.0),
        row(Zone, "colour-to", Colour, 0.0),
        row(Zone, "speed", Number(0.1..=15.0, 0.1), 1.0),
        row(Zone, "crusher", Flag, 0.0),
        row(Zone, "until", SIGNAL, 0.0),
        row(Zone, "collapse", HEIGHT, -1.0),
        row(Zone, "delay", TIME, 0.0),
        row(Zone, "sound", Named(Resource::Sound), 0.0),
        look("fog", Colour, 0.0),
        look("fog-density", SHARE, 0.2),
        look("glow", Colour, 0.0),
        look("reflect", SHARE, 0.0),
        look("liquid", Colour, 0.0),
        look("fall", TEXTURE, 0.0),
        look("skirting", TRIM, 0.0),
        look("cornice", TRIM, 0.0),
        look("edge", TRIM, 0.0),
        look("stains", SHARE, 0.5),
        look("stain-colour", Colour, 0.0),
        look("scatter", Values::Scatter, 0.0),
        look("variants", ALL_OR_NONE, 0.0),
        look("marks", ALL_OR_NONE, 0.0),
        row(Zone, "like", Character, 0.0),

        row(Wall, "texture", TEXTURE, 0.0),
        // A fist gets through the strongest in under twenty seconds.
        row(Wall, "health", Number(1.0..=1000.0, 10.0), 40.0),
        row(Wall, "sends", SIGNAL, 0.0),
        row(Floor, "facing", ANGLE, 0.0),
        row(Exit, "secret", Flag, 0.0),
        row(Door, "key", OneOf(&["red", "blue", "yellow"]), 0.0),
        row(Door, "on", SIGNAL, 0.0),
        row(Door, "from", OneOf(SIDES), 0.0),
        row(Door, "secret", Flag, 0.0),
        row(Door, "texture", TEXTURE, 0.0),
        row(Switch, "sends", SIGNAL, 0.0),
        row(Switch, "shot", Flag, 0.0),
        row(Teleporter, "to", Character, 0.0),
        row(Teleporter, "facing", ANGLE, 0.0),
        row(Diagonal, "corner", OneOf(&["nw", "ne", "se", "sw"]), 0.0),
        row(Diagonal, "texture", TEXTURE, 0.0),
        row(Diagonal, "zone", Character, 0.0),
        row(Column, "radius", Number(0.05..=0.5, 0.05), 0.3),
        row(Column, "texture", TEXTURE, 0.0),
        row(Fence, "side", SomeOf(SIDES), 0.0),
        row(Fence, "height", LENGTH, 0.5),
        row(Fence, "texture", TEXTURE, 0.0),
        row(Fence, "glass", Flag, 0.0),
        row(Fence, "colour", Colour, 0.0),
        row(Fence, "on", SIGNAL, 0.0),
        row(Fence, "deck", Flag, 0.0),

        row(Monster, "facing", ANGLE, 0.0),
        row(Monster, "skills", SKILLS, 0.0),
        row(Monster, "ambush", Flag, 0.0),
        row(Monster, "on", SIGNAL, 0.0),
        row(Monster, "sends", SIGNAL, 0.0),
        row(Monster, "deck", Flag, 0.0),
        row(Item, "facing", ANGLE, 0.0),
        row(Item, "skills", SKILLS, 0.0),
        row(Item, "on", SIGNAL, 0.0),
        row(Item, "sends", SIGNAL, 0.0),
        row(Item, "deck", Flag, 0.0),
        row(Prop, "facing", ANGLE, 0.0),
        row(Prop, "colour", Colour, 0.0),
        row(Prop, "radius", Number(0.0..=Light::MAX_RADIUS as f64, 0.5), 4.0),
        row(Prop, "strength", STRENGTH, 1.0),
        row(Prop, "flicker", Flag, 0.0),
        row(Prop, "on", SIGNAL, 0.0),
        row(Prop, "until", SIGNAL, 0.0),
        row(Prop, "deck", Flag, 0.0),
        row(Decal, "side", OneOf(&["north", "east", "south", "west", "floor", "ceiling"]), 0.0),
        row(Decal, "height", HEIGHT, 0.5),
        row(Decal, "scale", Number(0.1..=8.0, 0.1), 1.0),
        row(Decal, "facing", ANGLE, 270.0),
        row(Decal, "deck", Flag, 0.0),
        row(Signal, "for", TIME, 5.0),
        row(Signal, "toggle", Flag, 0.0),
    ]
};

impl Owner {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn properties(self) -> impl Iterator<Item = &'static Property> {
        PROPERTIES.iter().filter(move |property| property.owner == self)
    }

    /// Of one of its numbers.
    pub(super) fn range_of(self, name: &str) -> RangeInclusive<f64> {
        match self.properties().find(|property| property.name == name).map(|it| &it.values) {
            Some(Values::Number(range, _)) => range.clone(),
            _ => unreachable!("the table has no number `{name}`"),
        }
    }
}

impl Property {
    pub fn meaning_key(&self) -> String {
        format!("property.{}.{}", self.owner.name(), self.name)
    }
}

impl Values {
    /// Where that needs no words of a language. Else it is the key of a text.
    pub fn spelt(&self) -> Result<String, &'static str> {
        match self {
            Self::Number(range, _) => Ok(format!("{} … {}", range.start(), range.end())),
            Self::OneOf(words) => Ok(words.join(" / ")),
            Self::SomeOf(words) => Ok(words.join(",")),
            Self::Colour => Ok("RRGGBB".into()),
            Self::Flag => Err("values.flag"),
            Self::Named(Resource::Texture) => Err("values.texture"),
            Self::Named(Resource::Decal) => Err("values.decal"),
            Self::Named(Resource::Tune) => Err("values.tune"),
            Self::Named(Resource::Sound) => Err("values.sound"),
            Self::Theme => Err("values.theme"),
            Self::Scatter => Err("values.scatter"),
            Self::Signal => Err("values.signal"),
            Self::Character => Err("values.character"),
            Self::Text => Err("values.text"),
        }
    }
}
