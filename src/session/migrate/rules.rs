//! What older rules lack: the values that the game once had fixed, and for a mod the newer rows.

use anyhow::Result;
use toml::{Table, Value};

use crate::rules::{LOGIC, MAX_ROWS, MAX_WEAPONS, Rules, RulesSource, read_logic};

/// How the game behaved before each of these keys existed. A file without the key plays so still.
const FORMER_VALUES: &str = "
    [physics]
    top_speed = 13.199 # 0.22 cells a tick, rounded down to the bit as it was
    floors_yield = false

    [tactics]
    long_shots = false
    lifts = false

    # Nothing that is older can come upon these.
    [player]
    haste_speed = 140
    shroud_spread = 0.3

    [machines]
    crusher_speed = 1.5
    crusher_damage = 80

    [party]
    toughness = 35
    helping_up = 1.5
    helped_health = 40
    return_after = 4.0
    respawn_after = 1.0
    protection = 1.5
    items_return = 20.0
    powers_return = 60.0

    [skill]
    brutal = { damage_taken = 130, ammo_found = 100, monster_rest = 50, monster_speed = 140, rewind = 15 }
";

/// Tables of rows. Those in one group share their names, since a level finds them all by name.
/// What a row may refer to comes before it.
const ROW_TABLES: [&[&str]; 5] =
    [&["ammo"], &["missile"], &["weapon"], &["item", "prop", "monster"], &["upgrade"]];

/// A save's or a replay's rules gain values, but no rows: a row could change what its level means.
pub fn carried_rules(source: &mut RulesSource) -> Result<()> {
    let written: Table = source.tables.parse()?;
    let mut added: Table = source.added_tables.parse()?;
    if add_former_values(&written, &mut added) {
        source.added_tables = added.to_string();
    }
    Ok(())
}

/// What to add to a mod's `rules.toml`, as TOML.
pub fn mod_tables(text: &str) -> Result<String> {
    let (written, mut added) = (text.parse()?, Table::new());
    add_former_values(&written, &mut added);
    if read_logic(text)? < LOGIC {
        let built_in = Rules::built_in().source.tables.parse()?;
        for group in ROW_TABLES {
            group.iter().for_each(|table| add_rows(table, group, &built_in, &written, &mut added));
        }
    }
    Ok(added.to_string())
}

/// What to add to a mod's whole `themes.toml`, as TOML: all of `base` that it lacks.
pub fn mod_themes(text: &str, base: &str) -> Result<String> {
    let (written, base, mut added): (Table, Table, _) =
        (text.parse()?, base.parse()?, Table::new());
    add_rows("theme", &["theme"], &base, &written, &mut added);
    for name in ["material", "scatter"] {
        let mut lacking = base.get(name).and_then(Value::as_table).cloned().unwrap_or_default();
        lacking.retain(|key, _| written.get(name).is_none_or(|own| own.get(key).is_none()));
        added.insert(name.into(), lacking.into());
    }
    Ok(added.to_string())
}

/// Tells whether any was lacking.
fn add_former_values(written: &Table, added: &mut Table) -> bool {
    let former: Table = FORMER_VALUES.parse().expect("the former values are TOML");
    let mut was_lacking = false;
    for (name, values) in &former {
        for (key, value) in values.as_table().into_iter().flatten() {
            let has = |file: &Table| file.get(name).is_some_and(|table| table.get(key).is_some());
            if !has(written)
                && !has(added)
                && let Value::Table(table) =
                    added.entry(name).or_insert_with(|| Table::new().into())
            {
                table.insert(key.clone(), value.clone());
                was_lacking = true;
            }
        }
    }
    was_lacking
}

/// Adds the built-in rows of `table` whose names no table of `group` has, while there is room.
fn add_rows(table: &str, group: &[&str], built_in: &Table, written: &Table, added: &mut Table) {
    let has = |table: &str, name: Option<&Value>| {
        let mut all = rows(written, table).iter().chain(rows(added, table));
        all.any(|row| lower(row.get("name")) == lower(name))
    };
    let is_new = |row: &&Value| !group.iter().any(|table| has(table, row.get("name")));
    // What it names may have found no room, or its name may be that of another kind of row.
    let is_usable = |row: &&Value| {
        references(row).into_iter().all(|(kind, name)| {
            let is_own_kind = kind == table && !group.iter().any(|table| has(table, Some(&name)));
            is_own_kind || has(kind, Some(&name))
        })
    };
    let max_rows = if table == "weapon" { MAX_WEAPONS } else { MAX_ROWS };
    let room = max_rows.saturating_sub(rows(written, table).len());
    let gained = rows(built_in, table).iter().filter(is_new).filter(is_usable).take(room);
    let gained: Vec<Value> = gained.cloned().collect();
    if !gained.is_empty() {
        added.insert(table.into(), gained.into());
    }
}

/// Each table that a built-in row refers to, with the name that it looks for there.
fn references(value: &Value) -> Vec<(&'static str, Value)> {
    let of_key = |(key, value): (&String, &Value)| match (key.as_str(), value) {
        ("ammo", Value::Table(amounts)) => {
            amounts.keys().map(|name| ("ammo", name.as_str().into())).collect()
        }
        ("drops", _) => vec![("item", value.clone())],
        (key, Value::String(_)) => {
            let tables = ROW_TABLES.into_iter().flatten().filter(|table| **table == key);
            tables.map(|table| (*table, value.clone())).collect()
        }
        _ => references(value),
    };
    match value {
        Value::Table(table) => table.iter().flat_map(of_key).collect(),
        Value::Array(items) => items.iter().flat_map(references).collect(),
        _ => Vec::new(),
    }
}

fn rows<'a>(file: &'a Table, table: &str) -> &'a [Value] {
    file.get(table).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

fn lower(name: Option<&Value>) -> Option<String> {
    name?.as_str().map(str::to_lowercase)
}
