//! The lines above the map.

use std::collections::BTreeSet;

use super::legend::Legend;
use super::lines::{HEADER_WORDS, Token};
use super::properties::Properties;
use super::reader::Reader;
use super::things::{read_decal_line, read_thing_line};
use super::values::{self, Parsed};
use super::wiring::WiringLines;
use super::zones::Zones;
use crate::level::problem::{Code, Place, quoted};
use crate::level::{Decal, MAX_THINGS, Owner, Resource, STEP_HEIGHT, Thing, hints};
use crate::math::{Angle, Fixed};
use crate::rules::{Kit, Name, Rules, Theme};
use crate::system::{cut, printable};

/// In characters. Longer texts are cut, not refused, because saves and replays carry their levels.
pub const MAX_NAME_LENGTH: usize = 100;
const MAX_STORY_LENGTH: usize = 4000;

pub struct Header {
    pub name: String,
    pub story: String,
    story_is_cut: bool,
    pub par_seconds: Option<u32>,
    pub themes: Vec<Name>,
    pub sky: Name,
    pub music: Name,
    pub facing: Option<Angle>,
    pub kit: Option<Kit>,
    pub climb: Fixed,
    pub wiring: WiringLines,
    pub zones: Zones,
    pub legend: Legend,
    pub things: Vec<Thing>,
    pub decals: Vec<(Decal, Place)>,
}

impl Header {
    pub fn read(lines: &[Token], rules: &Rules, reader: &mut Reader) -> Self {
        // The theme is the ground for all other lines, wherever it stands among them.
        let theme_line =
            lines.iter().map(|line| line.first_word()).find(|(word, _)| word.is("theme"));
        let theme = theme_line.and_then(|(_, rest)| {
            let value = only_word(rest, reader);
            reader.value("theme", value, |text| find_theme(text, rules))
        });
        let theme = theme.unwrap_or(&rules.themes[0]);
        let mut header = Self {
            name: String::new(),
            story: String::new(),
            story_is_cut: false,
            par_seconds: None,
            themes: theme.looks().cloned().collect(),
            sky: theme.sky.clone(),
            music: theme.music.clone(),
            facing: None,
            kit: None,
            climb: STEP_HEIGHT,
            wiring: WiringLines::default(),
            zones: Zones::new(theme, rules),
            legend: Legend::new(theme, rules),
            things: Vec::new(),
            decals: Vec::new(),
        };
        let mut seen = BTreeSet::new();
        for line in lines {
            if reader.problems.is_full(Code::Syntax) {
                break;
            }
            let (word, rest) = line.first_word();
            let Some(&keyword) = HEADER_WORDS.iter().find(|keyword| word.is(keyword)) else {
                reader.mistake(
                    word,
                    format!("{} is not a header word", quoted(word.text)),
                    header_hint(word),
                );
                continue;
            };
            match keyword {
                "zone" => header.zones.define(rest, reader),
                "cell" => header.legend.define(rest, theme, rules, reader),
                // Past the limit, which is reported later, the rest would only take time.
                "thing" | "decal" if header.things.len().max(header.decals.len()) > MAX_THINGS => {}
                "thing" => header.things.extend(read_thing_line(rest, rules, reader)),
                "decal" => header.decals.extend(read_decal_line(rest, reader)),
                "signal" | "message" | "quake" => header.wiring.read(word, rest, reader),
                "music" if rest.words().skip(1).any(|word| word.text.contains('=')) => {
                    header.wiring.read(word, rest, reader)
                }
                "story" => header.add_to_story(rest, reader),
                _ if !seen.insert(keyword) => {
                    reader.mistake(
                        word,
                        format!("`{keyword}` is given twice"),
                        "keep one of the lines",
                    );
                }
                _ => header.set(keyword, rest, rules, reader),
            }
        }
        header
    }

    fn add_to_story(&mut self, line: Token, reader: &mut Reader) {
        if !self.story.is_empty() && !line.text.is_empty() && !self.story_is_cut {
            self.story.push(' ');
        }
        if !self.story_is_cut {
            self.story_is_cut = !append(&mut self.story, line, "story", MAX_STORY_LENGTH, reader);
        }
    }

    fn set(&mut self, keyword: &str, rest: Token, rules: &Rules, reader: &mut Reader) {
        match keyword {
            "name" => _ = append(&mut self.name, rest, "name", MAX_NAME_LENGTH, reader),
            "kit" => self.kit = Some(read_kit(Properties::new(rest, reader), rules)),
            "par" => {
                let value = only_word(rest, reader);
                let seconds = reader.value("par", value, |text| {
                    values::listed_whole(text, Owner::Level, "par")
                        .map_err(|hint| hint + ", in seconds")
                });
                self.par_seconds = seconds.map(i32::unsigned_abs);
            }
            "facing" => {
                let value = only_word(rest, reader);
                self.facing = reader.value("facing", value, values::angle);
            }
            "climb" => {
                let value = only_word(rest, reader);
                let height = reader.value("climb", value, |text| {
                    values::number(text, Owner::Level.range_of("climb")).and(values::height(text))
                });
                self.climb = height.unwrap_or(STEP_HEIGHT);
            }
            "sky" => set_resource(&mut self.sky, keyword, rest, Resource::Texture, reader),
            "music" => set_resource(&mut self.music, keyword, rest, Resource::Tune, reader),
            _ => {}
        }
    }
}

/// Adds as much of `line` as leaves `text` within `max_length`, and tells whether that was all.
fn append(
    text: &mut String,
    line: Token,
    noun: &str,
    max_length: usize,
    reader: &mut Reader,
) -> bool {
    let room = max_length.saturating_sub(text.chars().count());
    let kept = cut(line.text, room);
    *text += &printable(kept);
    if kept != line.text {
        let message = format!("the {noun} is cut off here, after {max_length} characters");
        reader.problems.add(Code::Ignored, line.place_of(room), message, "shorten it");
    }
    kept == line.text
}

fn set_resource(
    slot: &mut Name,
    keyword: &str,
    rest: Token,
    resource: Resource,
    reader: &mut Reader,
) {
    let value = only_word(rest, reader);
    if let Some(name) = reader.resource(keyword, value, resource) {
        *slot = name;
    }
}

fn only_word<'a>(rest: Token<'a>, reader: &mut Reader) -> Token<'a> {
    let (word, more) = rest.first_word();
    if let Some(extra) = more.words().next() {
        let hint = "this line takes one value; start a remark with `#`";
        reader.mistake(extra, format!("{} is one word too many", quoted(extra.text)), hint);
    }
    word
}

fn header_hint(word: Token) -> String {
    match word.misjoined_header_word() {
        Some(keyword) => format!("put only a space between `{keyword}` and its value"),
        None => hints::for_word(word.text, "header words", &HEADER_WORDS),
    }
}

fn find_theme<'a>(text: &str, rules: &'a Rules) -> Parsed<&'a Theme> {
    let names: Vec<&str> = rules.themes.iter().map(|theme| &*theme.name).collect();
    Ok(&rules.themes[values::choice(text, "themes", &names)?])
}

fn read_kit<'a>(mut properties: Properties<'a>, rules: &'a Rules) -> Kit {
    let player = &rules.player;
    let mut kit = Kit { weapons: Vec::new(), ammo: Default::default(), ..player.kit };
    properties.set(&mut kit.health, "health", |text| values::whole(text, 1..=rules.top_health()));
    properties.set(&mut kit.armour, "armour", |text| values::whole(text, 0..=player.most_armour));
    for weapon in &rules.weapons {
        if properties.flag(&weapon.name) {
            kit.weapons.push(weapon.name.clone());
        }
    }
    for ammo in &rules.ammo {
        if let Some(amount) =
            properties.value(&ammo.name, |text| values::whole(text, 0..=ammo.most))
        {
            kit.ammo.insert(ammo.name.clone(), amount as u16);
        }
    }
    properties.finish("kit");
    kit
}
