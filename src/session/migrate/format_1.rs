//! From format 1 to format 2.

use std::path::PathBuf;

use ciborium::{Value, cbor};

use crate::content::{Content, ModId};
use crate::level;
use crate::math::{Fixed, Vector};
use crate::session::episode::{Episode, file_name, level_files};
use crate::session::run::Run;
use crate::system::{decode_text, read_limited};

const CAMPAIGN: [&str; 8] = [
    "01-night-shift.lvl",
    "02-the-sluice.lvl",
    "03-the-bore.lvl",
    "04-the-drowned-forum.lvl",
    "05-the-aqueduct.lvl",
    "06-house-of-the-eye.lvl",
    "07-the-cinder-sea.lvl",
    "08-the-black-sun.lvl",
];

pub fn to_format_2(file: &mut Value, content: &Content) -> Option<()> {
    let rules = at(file, &["setting", "rules"])?;
    put(rules, "added_tables", "".into())?;
    put(rules, "added_themes", "".into())?;
    // Each player has commands of their own.
    let recording = at(file, &["recording"])?;
    let commands = widen_commands(take(recording, "commands")?.as_bytes()?)?;
    put(recording, "commands", vec![Value::from(commands)].into())?;
    put(recording, "rewind_spent", 0.into())?;
    put(recording, "first_tick", 0.into())?;
    put(recording, "names", Value::Array(Vec::new()))?;
    complete_start(at(recording, &["start"])?)?;
    if at(file, &["state"]).is_some() {
        split_off_perception(file)?;
        complete_state(at(file, &["state"])?)?;
        name_the_level(file, content)?;
        put(file, "run", Value::serialized(&Run::default()).ok()?)?;
    }
    Some(())
}

fn complete_start(start: &mut Value) -> Option<()> {
    let mut inventories = Vec::from_iter(take(start, "inventory").filter(Value::is_map));
    for inventory in &mut inventories {
        put(inventory, "has_backpack", false.into())?;
        put(inventory, "perks", Value::Map(Vec::new()))?;
    }
    put(start, "inventories", inventories.into())?;
    put(start, "storey", "Floor".into())?;
    put(start, "is_pistol_start", false.into())?;
    put(start, "mode", "Solo".into())?;
    put(start, "companions", 0.into())
}

/// Pitch was one byte, with a unit 128 times as large, and every shot had help with its height.
fn widen_commands(bytes: &[u8]) -> Option<Vec<u8>> {
    const AUTO_AIM: u8 = 1 << 4;
    let ticks = bytes.len().is_multiple_of(7).then_some(bytes.len() / 7)?;
    let column = |number: usize| bytes[number * ticks..][..ticks].iter().copied();
    let pitch = |byte: usize| {
        column(4).map(move |old| (i16::from(old.cast_signed()) * 128).to_le_bytes()[byte])
    };
    let buttons = column(5).map(|buttons| buttons | AUTO_AIM);
    Some(
        (0..4)
            .flat_map(column)
            .chain(pitch(0))
            .chain(pitch(1))
            .chain(buttons)
            .chain(column(6))
            .collect(),
    )
}

fn split_off_perception(save: &mut Value) -> Option<()> {
    let state = at(save, &["state"])?;
    let seen = take(state, "seen")?;
    let floors = at(state, &["floors"])?.as_array_mut()?.iter_mut();
    let places =
        (0_u32..).zip(floors).map(|(zone, floor)| Some((zone.into(), take(floor, "heard_at")?)));
    let heard_at = Value::Map(places.collect::<Option<_>>()?);
    let perception = Value::Map(vec![("seen".into(), seen), ("heard_at".into(), heard_at)]);
    put(save, "perceptions", vec![perception].into())
}

/// Adds what could not happen then: nobody was on a deck, thrown or raised, and no ceiling moved.
fn complete_state(state: &mut Value) -> Option<()> {
    let no_field =
        cbor!({ "centre" => { "x" => 0, "y" => 0 }, "steps" => Value::Bytes(Vec::new()) }).ok()?;
    let still = Value::serialized(&Vector::ZERO).ok()?;
    for (list, path, key, value) in [
        ("players", &["body"][..], "storey", "Floor".into()),
        ("players", &[], "pull", 0.into()),
        ("players", &[], "is_absent", false.into()),
        ("players", &[], "helped_for", 0.into()),
        ("players", &[], "frags", 0.into()),
        ("players", &[], "deaths", 0.into()),
        ("pickups", &[], "taken_by", 0.into()),
        ("players", &["hand"], "bloom", 0.into()),
        ("players", &["inventory"], "has_backpack", false.into()),
        ("players", &["inventory"], "perks", Value::Map(Vec::new())),
        ("players", &["paths"], "flanking", no_field),
        ("monsters", &["body"], "storey", "Floor".into()),
        ("monsters", &[], "thrown", still),
        ("monsters", &[], "waits", false.into()),
        ("monsters", &[], "is_torn", false.into()),
        ("monsters", &[], "was_raised", false.into()),
        ("barrels", &["body"], "storey", "Floor".into()),
        ("pickups", &[], "storey", "Floor".into()),
        ("doors", &[], "damage", 0.into()),
    ] {
        for entry in at(state, &[list])?.as_array_mut()? {
            put(at(entry, path)?, key, Value::clone(&value))?;
        }
    }
    for player in at(state, &["players"])?.as_array_mut()? {
        at(player, &["powers"])?.as_array_mut()?.resize(4, 0.into());
    }
    let ceiling = cbor!({ "offset" => Fixed::ZERO, "previous" => Fixed::ZERO }).ok()?;
    let ceilings = vec![ceiling; at(state, &["floors"])?.as_array()?.len()];
    put(state, "ceilings", ceilings.into())?;
    put(state, "mode", "Solo".into())?;
    put(state, "guide", 0.into())?;
    put(state, "is_rally_due", false.into())?;
    put(state, "signal_ticks", Value::Map(Vec::new()))?;
    put(state, "took_secret_exit", false.into())
}

/// A save knew only its level's number, and of its mod only the name.
fn name_the_level(save: &mut Value, content: &Content) -> Option<()> {
    let mod_name: Option<String> = at(save, &["label", "mod_name"])?.deserialized().ok()?;
    let episode = at(save, &["stage", "episode"])?.deserialized().ok()?;
    let index: usize = at(save, &["stage", "index"])?.deserialized().ok()?;
    let text = at(save, &["setting", "level"])?.as_text()?;
    let file = match &episode {
        Episode::Campaign if mod_name.is_none() => CAMPAIGN.get(index).map(|&name| name.to_owned()),
        Episode::Campaign => {
            let read = |name: &String| {
                let text = content.load(&[name], |file| anyhow::Ok(file.text().into_owned()));
                (name["levels/".len()..].to_owned(), text.unwrap_or_default())
            };
            identify(content.list("levels").iter().map(read), text, index)
        }
        Episode::Files(path) => {
            let read = |path: &PathBuf| {
                let bytes = read_limited(path, level::MAX_BYTES).unwrap_or_default();
                (file_name(path), decode_text(&bytes).into_owned())
            };
            identify(level_files(path).unwrap_or_default().iter().map(read), text, index)
        }
        Episode::Arenas | Episode::Endless { .. } | Episode::Single => None,
    };
    let made_with = mod_name.map(|name| {
        let running = content.mod_ids().into_iter().find(|id| id.name == name);
        running.unwrap_or(ModId { name, hash: 0 })
    });
    let stage = at(save, &["stage"])?;
    put(stage, "file", Value::serialized(&file).ok()?)?;
    put(stage, "made_with", Value::serialized(made_with.as_slice()).ok()?)
}

/// Of names with their texts: the one with the save's text, else with its `name` line, else the
/// one that its number meant when names were ordered letter by letter.
fn identify(
    levels: impl Iterator<Item = (String, String)>,
    saved: &str,
    index: usize,
) -> Option<String> {
    let title = |text: &str| {
        text.lines().map(str::trim).find(|line| line.starts_with("name ")).map(str::to_owned)
    };
    let likeness = |text: &str| {
        (text.lines().eq(saved.lines()), title(text).is_some() && title(text) == title(saved))
    };
    let mut levels: Vec<_> = levels.map(|(name, text)| (name, likeness(&text))).collect();
    levels.sort_by_key(|(name, _)| name.to_lowercase());
    let ranks = levels
        .into_iter()
        .enumerate()
        .map(|(at, (name, likeness))| ((likeness, at == index), name));
    ranks.max().filter(|(rank, _)| *rank != Default::default()).map(|(_, name)| name)
}

fn at<'a>(value: &'a mut Value, path: &[&str]) -> Option<&'a mut Value> {
    path.iter().try_fold(value, |value, key| {
        let mut entries = value.as_map_mut()?.iter_mut();
        entries.find(|(name, _)| name.as_text() == Some(key)).map(|(_, value)| value)
    })
}

fn take(map: &mut Value, key: &str) -> Option<Value> {
    let entries = map.as_map_mut()?;
    let position = entries.iter().position(|(name, _)| name.as_text() == Some(key))?;
    Some(entries.remove(position).1)
}

fn put(map: &mut Value, key: &str, value: Value) -> Option<()> {
    map.as_map_mut().map(|entries| entries.push((key.into(), value)))
}
