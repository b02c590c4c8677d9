//! What each character of the map stands for: the built-in ones and the `cell` lines.

use std::collections::{BTreeMap, BTreeSet};

use super::lines::Piece;
use super::properties::Properties;
use super::reader::Reader;
use super::values;
use crate::level::problem::{Place, quoted};
use crate::level::{Door, DoorShape, Signal, Thing, ThingKind, Wall, hints};
use crate::math::{Angle, CellPosition};
use crate::rules::{CELL_KINDS, Colour, Key, Light, Name, Rules, Theme};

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
/// For a prop that has no light of its own and is given one.
const PLAIN_LIGHT: Light =
    Light { colour: Colour::WHITE, radius: 4.0, strength: 1.0, flicker: false };

/// Doors and things are patterns here; the map gives each copy its position.
pub enum Meaning {
    Floor,
    Start,
    Exit,
    /// Indexes `Legend::walls`.
    Wall(u32),
    Door(Door),
    Teleporter {
        to: char,
        written_at: Place,
    },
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
    defined: BTreeSet<char>,
}

impl Legend {
    pub fn new(theme: &Theme, rules: &Rules) -> Self {
        let mut legend = Self::default();
        let mut meanings = vec![('.', Meaning::Floor), ('P', Meaning::Start), ('X', Meaning::Exit)];
        for (digit, texture) in ('1'..='9').zip(&theme.walls) {
            let texture = (digit != '1').then(|| texture.clone());
            meanings.push((digit, legend.add_wall(Wall { texture, sends: None })));
        }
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
    pub fn define(&mut self, line: Piece, theme: &Theme, rules: &Rules, reader: &mut Reader) {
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
        kind: Piece,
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
            "exit" => Meaning::Exit,
            "wall" => self.add_wall(Wall { texture: properties.texture("texture"), sends: None }),
            "switch" => {
                require(properties, "sends", "SIGNAL");
                self.add_wall(Wall { texture: None, sends: properties.sends() })
            }
            "door" => Meaning::Door(read_door(kind, theme, properties)),
            "teleporter" => {
                require(properties, "to", "CHARACTER");
                let piece = properties.piece("to")?;
                let to = properties.reader.value("to", piece, values::character)?;
                Meaning::Teleporter { to, written_at: piece.place() }
            }
            name => {
                let Some(thing) = thing(name, rules) else {
                    properties
                        .reader
                        .value("cell", kind, |text| Err::<(), _>(kind_hint(text, rules)));
                    return None;
                };
                Meaning::Thing(read_thing(thing, properties))
            }
        })
    }
}

fn kind_hint(word: &str, rules: &Rules) -> String {
    hints::for_word(word, "kinds of cell", &[&CELL_KINDS[..], &thing_names(rules)].concat())
}

fn thing_names(rules: &Rules) -> Vec<&str> {
    let monsters = rules.monsters.iter().map(|monster| &*monster.name);
    let items = rules.items.iter().map(|item| &*item.name);
    monsters.chain(items).chain(rules.props.iter().map(|prop| &*prop.name)).collect()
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
    }
}

fn read_door(kind: Piece, theme: &Theme, properties: &mut Properties) -> Door {
    if properties.has("key") && properties.has("on") {
        let hint = "a door with `on` opens by that signal alone, so keep one of the two";
        properties.reader.mistake(kind, "this door has both `key` and `on`", hint);
    }
    let mut door = door(theme, properties.value("key", values::key), properties.on());
    door.secret = properties.flag("secret");
    door.texture = properties.texture("texture").or(door.texture.filter(|_| !door.secret));
    door
}

fn thing(word: &str, rules: &Rules) -> Option<Thing> {
    let names = thing_names(rules);
    let name = names[values::find_word(word, &names)?];
    let prop = rules.find_prop(name);
    let kind = rules.find_monster(name).map(ThingKind::Monster);
    let kind = kind.or(rules.find_item(name).map(ThingKind::Item)).or(prop.map(ThingKind::Prop))?;
    Some(Thing {
        kind,
        position: CellPosition::default(),
        facing: None,
        skills: [true; 3],
        ambush: false,
        appears_on: None,
        sends: None,
        light: prop.and_then(|prop| rules[prop].light),
    })
}

fn read_thing(mut thing: Thing, properties: &mut Properties) -> Thing {
    thing.facing = properties.value("facing", values::angle);
    if let ThingKind::Prop(_) = thing.kind {
        let is_lit = thing.light.is_some()
            || ["colour", "radius", "strength", "flicker"].iter().any(|name| properties.has(name));
        let mut light = thing.light.unwrap_or(PLAIN_LIGHT);
        properties.set(&mut light.colour, "colour", values::colour);
        properties
            .set(&mut light.radius, "radius", |text| values::number(text, 0.0..=Light::MAX_RADIUS));
        properties.set(&mut light.strength, "strength", |text| {
            values::number(text, 0.0..=Light::MAX_STRENGTH)
        });
        light.flicker |= properties.flag("flicker");
        thing.light = is_lit.then_some(light);
    } else {
        properties.set(&mut thing.skills, "skills", values::skills);
        thing.ambush = matches!(thing.kind, ThingKind::Monster(_)) && properties.flag("ambush");
        (thing.appears_on, thing.sends) = (properties.on(), properties.sends());
    }
    thing
}
