//! What each character of the map stands for: the built-in ones and the `cell` lines.

use std::collections::{BTreeMap, BTreeSet};

use super::lines::Token;
use super::properties::Properties;
use super::reader::Reader;
use super::shapes::{self, CornerFill};
use super::things::{read_thing, thing, thing_names};
use super::values;
use crate::level::problem::{Place, quoted};
use crate::level::{Breakable, Column, Door, DoorShape, Fence, Owner, Signal, Thing, Wall, hints};
use crate::math::{Angle, CellPosition, Corner};
use crate::rules::{CELL_KINDS, Key, Name, Rules, Theme};

/// The things that have a character without any `cell` line.
#[rustfmt::skip]
pub const BUILT_IN_THINGS: [(char, &str); 27] = [
    ('z', "zombie"), ('i', "imp"), ('u', "brute"), ('w', "wisp"), ('W', "warden"), ('T', "tyrant"),
    ('r', "key_red"), ('b', "key_blue"), ('y', "key_yellow"),
    ('h', "medkit"), ('+', "stimpack"), ('v', "armour"), ('V', "heavy_armour"),
    ('f', "fury"), ('g', "aegis"),
    ('a', "ammo"), ('c', "bullets"), ('s', "shells"), ('k', "rockets"),
    ('S', "shotgun"), ('C', "chaingun"), ('L', "launcher"),
    ('o', "barrel"), ('l', "floor_lamp"), ('*', "ceiling_lamp"), ('t', "torch"), ('O', "pillar"),
];
const LOCKED_DOORS: [(char, Key); 3] = [('R', Key::Red), ('B', Key::Blue), ('Y', Key::Yellow)];
const SHAPES: [&str; 3] = ["diagonal", "column", "fence"];

/// Doors and things are patterns here; the map gives each copy its position.
pub enum Meaning {
    Floor,
    Start,
    Exit {
        is_secret: bool,
    },
    /// Indexes `Legend::walls`.
    Wall(u32),
    Door(Door),
    Teleporter {
        to: char,
        written_at: Place,
    },
    Diagonal {
        corner: Corner,
        cut: CornerFill,
    },
    /// `/` or `\`: the wall is at this corner or at the opposite one, as the neighbours decide.
    Slash(Corner),
    /// These two index `Legend::columns` and `fences`.
    Column(u32),
    Fence(u32),
    Thing(Thing),
}

pub struct Entry {
    pub meaning: Meaning,
    /// Of whoever starts or arrives here.
    pub facing: Option<Angle>,
}

#[derive(Default)]
pub struct Legend {
    pub entries: BTreeMap<char, Entry>,
    pub walls: Vec<Wall>,
    pub columns: Vec<Column>,
    pub fences: Vec<Fence>,
    defined: BTreeSet<char>,
}

impl Legend {
    pub fn new(theme: &Theme, rules: &Rules) -> Self {
        let mut legend = Self::default();
        let mut meanings = vec![
            ('.', Meaning::Floor),
            ('P', Meaning::Start),
            ('X', Meaning::Exit { is_secret: false }),
        ];
        for (digit, texture) in ('1'..='9').zip(&theme.walls) {
            let texture = (digit != '1').then(|| texture.clone());
            meanings.push((digit, legend.add_wall(Wall::plain(texture))));
        }
        meanings.extend([
            ('/', Meaning::Slash(Corner::NorthWest)),
            ('\\', Meaning::Slash(Corner::NorthEast)),
        ]);
        meanings.push(('D', Meaning::Door(door(theme, None, None))));
        meanings.extend(
            LOCKED_DOORS.map(|(letter, key)| (letter, Meaning::Door(door(theme, Some(key), None)))),
        );
        for (character, name) in BUILT_IN_THINGS {
            meanings.extend(thing(name, rules).map(|thing| (character, Meaning::Thing(thing))));
        }
        legend.entries.extend(
            meanings
                .into_iter()
                .map(|(character, meaning)| (character, Entry { meaning, facing: None })),
        );
        legend
    }

    fn add_wall(&mut self, wall: Wall) -> Meaning {
        self.walls.push(wall);
        Meaning::Wall(self.walls.len() as u32 - 1)
    }

    /// Reads what follows the word `cell`.
    pub fn define(&mut self, line: Token, theme: &Theme, rules: &Rules, reader: &mut Reader) {
        let (name, rest) = line.first_word();
        let (kind, rest) = rest.first_word();
        let Some(character) = reader.value("cell", name, values::character) else { return };
        if !self.defined.insert(character) {
            reader.mistake(
                name,
                format!("cell `{character}` is defined twice"),
                "choose another character",
            );
        }
        let mut properties = Properties::new(rest, reader);
        let entry = if let Some(meaning) = self.read_meaning(kind, theme, rules, &mut properties) {
            let facing = match &meaning {
                Meaning::Floor | Meaning::Start | Meaning::Teleporter { .. } => {
                    properties.value("facing", values::angle)
                }
                _ => None,
            };
            properties.finish(&kind.text.to_lowercase());
            Entry { meaning, facing }
        } else {
            // As a wall it causes no further complaints about the map.
            Entry { meaning: Meaning::Wall(0), facing: None }
        };
        self.entries.insert(character, entry);
    }

    fn read_meaning(
        &mut self,
        kind: Token,
        theme: &Theme,
        rules: &Rules,
        properties: &mut Properties,
    ) -> Option<Meaning> {
        let require = |properties: &mut Properties, name, example| {
            if !properties.has(name) {
                let message = format!("{} needs `{name}`", quoted(kind.text));
                properties.reader.mistake(kind, message, format!("add `{name}={example}`"));
            }
        };
        Some(match kind.text.to_lowercase().as_str() {
            "floor" => Meaning::Floor,
            "start" => Meaning::Start,
            "exit" => Meaning::Exit { is_secret: properties.flag("secret") },
            "wall" if properties.has("health") => Meaning::Door(read_breakable(theme, properties)),
            "wall" => self.add_wall(Wall::plain(properties.texture("texture"))),
            "switch" => {
                require(properties, "sends", "SIGNAL");
                let is_target = properties.flag("shot");
                self.add_wall(Wall { texture: None, sends: properties.sends(), is_target })
            }
            "door" => Meaning::Door(read_door(kind, theme, properties)),
            "teleporter" => {
                require(properties, "to", "CHARACTER");
                let token = properties.token("to")?;
                let to = properties.reader.value("to", token, values::character)?;
                Meaning::Teleporter { to, written_at: token.place() }
            }
            // A mod's row of the same name wins over a shape.
            name => match (thing(name, rules), name) {
                (Some(thing), _) => Meaning::Thing(read_thing(thing, properties)),
                (None, "diagonal") => {
                    require(properties, "corner", "nw");
                    let corner = properties.value("corner", values::corner);
                    let cut = shapes::read_corner_fill(kind, &mut self.walls, properties);
                    Meaning::Diagonal { corner: corner?, cut: cut? }
                }
                (None, "column") => {
                    self.columns.push(shapes::read_column(properties));
                    Meaning::Column(self.columns.len() as u32 - 1)
                }
                (None, "fence") => {
                    require(properties, "side", "north");
                    self.fences.push(shapes::read_fence(properties));
                    Meaning::Fence(self.fences.len() as u32 - 1)
                }
                (None, _) => {
                    properties
                        .reader
                        .value("cell", kind, |text| Err::<(), _>(kind_hint(text, rules)));
                    return None;
                }
            },
        })
    }
}

fn kind_hint(word: &str, rules: &Rules) -> String {
    hints::for_word(
        word,
        "kinds of cell",
        &[&CELL_KINDS[..], &SHAPES, &thing_names(rules)].concat(),
    )
}

fn door(theme: &Theme, key: Option<Key>, opens_on: Option<Signal>) -> Door {
    let texture: Name = match (key, opens_on) {
        (Some(key), _) => format!("door_{}", key.name()).into(),
        (None, Some(_)) => "door_gate".into(),
        (None, None) => theme.door.clone(),
    };
    Door {
        position: CellPosition::default(),
        shape: DoorShape::Block,
        texture: Some(texture),
        key,
        opens_on,
        secret: false,
        one_way: None,
        breaks: None,
    }
}

fn read_door(kind: Token, theme: &Theme, properties: &mut Properties) -> Door {
    if properties.has("key") && properties.has("on") {
        let hint = "a door with `on` opens by that signal alone, so keep one of the two";
        properties.reader.mistake(kind, "this door has both `key` and `on`", hint);
    }
    let mut door = door(theme, properties.value("key", values::key), properties.on());
    door.secret = properties.flag("secret");
    door.one_way = properties.value("from", values::side);
    if door.one_way.is_some() && (door.secret || door.opens_on.is_some()) {
        let hint = "a door with `secret` or `on` stays open, so keep one of the two";
        properties.reader.mistake(kind, "a one-way door must shut again", hint);
    }
    door.texture = properties.texture("texture").or(door.texture.filter(|_| !door.secret));
    door
}

/// To all but the one who opens it, a wall that breaks is a secret door.
fn read_breakable(theme: &Theme, properties: &mut Properties) -> Door {
    let health =
        properties.value("health", |text| values::listed_whole(text, Owner::Wall, "health"));
    Door {
        secret: true,
        breaks: Some(Breakable { health: health.unwrap_or(1), sends: properties.sends() }),
        texture: properties.texture("texture").or(Some("cracked".into())),
        ..door(theme, None, None)
    }
}
