//! Lays a mod's few rows and keys over whole rules or themes.
//!
//! Tables merge key by key, and rows by their names. Any other list is replaced whole. The work is
//! done on the parser's own tree, so that a mistake is still reported with the mod's line.

use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeArray, DeString, DeTable, DeValue, Deserializer};

type Value<'a> = Spanned<DeValue<'a>>;

const ROW_TABLES: [&str; 8] =
    ["ammo", "weapon", "missile", "monster", "item", "prop", "upgrade", "theme"];
/// The keys of a row that are orders, not values.
pub const ORDERS: [&str; 3] = ["like", "remove", "unset"];
/// Of a table's rows, in the mod's file. Each is looked for among all the others.
const MAX_ROWS: usize = 1000;

pub struct Overlaid {
    /// The whole, as TOML.
    pub text: String,
    /// What the mod has changed, such as `monster.imp.health`.
    pub keys: Vec<String>,
}

/// `T` is what the whole must read as.
pub fn lay_over<T: DeserializeOwned>(base: &str, text: &str) -> Result<Overlaid> {
    let (mut document, mut changes) = (DeTable::parse(base)?, DeTable::parse(text)?.into_inner());
    let mut merger = Merger { text, keys: Vec::new() };
    changes.remove("logic");
    for (key, change) in changes {
        let (name, span) = (key.get_ref().to_string(), change.span());
        if !ROW_TABLES.contains(&&*name) {
            merger.merge(document.get_mut(), key, change, "");
            continue;
        }
        let DeValue::Array(changes) = change.into_inner() else {
            return Err(merger
                .mistake(span.start, format!("a row begins with [[{name}]], in double brackets")));
        };
        if changes.len() > MAX_ROWS {
            bail!("it has more than the limit of {MAX_ROWS} rows of {name}");
        }
        let mut rows = match document.get_mut().remove(&*name).map(Spanned::into_inner) {
            Some(DeValue::Array(rows)) => rows.into_iter().collect(),
            _ => Vec::new(),
        };
        changes.into_iter().try_for_each(|change| merger.merge_row(&mut rows, change, &name))?;
        document
            .get_mut()
            .insert(key, Spanned::new(span, DeValue::Array(DeArray::from_iter(rows))));
    }
    T::deserialize(Deserializer::from(document.clone())).map_err(|mut error| {
        error.set_input(Some(text));
        error
    })?;
    Ok(Overlaid {
        text: toml::Table::deserialize(Deserializer::from(document))?.to_string(),
        keys: merger.keys,
    })
}

struct Merger<'t> {
    text: &'t str,
    keys: Vec<String>,
}

impl Merger<'_> {
    fn mistake(&self, offset: usize, message: String) -> anyhow::Error {
        anyhow!("line {}: {message}", self.text[..offset].matches('\n').count() + 1)
    }

    fn merge<'a>(
        &mut self,
        table: &mut DeTable<'a>,
        key: Spanned<DeString<'a>>,
        change: Value<'a>,
        path: &str,
    ) {
        let (path, span) = (format!("{path}{}", key.get_ref()), change.span());
        let own = table.remove(&key).map(Spanned::into_inner);
        let value = match (own, change.into_inner()) {
            // Amounts of ammunition are a list, and a strike of another kind has other keys.
            (Some(DeValue::Table(mut own)), DeValue::Table(changes))
                if key.get_ref() != "ammo"
                    && text_of(&changes, "kind")
                        .is_none_or(|kind| Some(kind) == text_of(&own, "kind")) =>
            {
                changes.into_iter().for_each(|(key, change)| {
                    self.merge(&mut own, key, change, &format!("{path}."))
                });
                DeValue::Table(own)
            }
            (_, value) => {
                self.keys.push(path);
                value
            }
        };
        table.insert(key, Spanned::new(span, value));
    }

    fn merge_row<'a>(
        &mut self,
        rows: &mut Vec<Value<'a>>,
        change: Value<'a>,
        table: &str,
    ) -> Result<()> {
        let span = change.span();
        let mistake = |message: String| self.mistake(span.start, message);
        let DeValue::Table(mut changes) = change.into_inner() else {
            bail!(mistake(format!("a row begins with [[{table}]]")))
        };
        let name = text_of(&changes, "name")
            .ok_or_else(|| mistake("this row needs a name".into()))?
            .to_owned();
        let find = |rows: &[Value], name: &str| {
            let names = || {
                rows.iter().map(|row| {
                    row.get_ref()
                        .as_table()
                        .and_then(|row| text_of(row, "name"))
                        .unwrap_or_default()
                })
            };
            names().position(|other| other.to_lowercase() == name.to_lowercase()).ok_or_else(|| {
                let nearest = names().min_by_key(|other| {
                    strsim::damerau_levenshtein(crate::system::cut(name, 64), other)
                });
                let hint =
                    nearest.map_or(String::new(), |nearest| format!("; did you mean {nearest:?}?"));
                mistake(format!("there is no {table} {name:?}{hint}"))
            })
        };
        let [like, remove, unset] = ORDERS.map(|order| changes.remove(order));
        match remove.map(|remove| remove.get_ref().as_bool()) {
            Some(None) => bail!(mistake("write remove = true".into())),
            Some(Some(true)) => {
                rows.remove(find(rows, &name)?);
                self.keys.push(format!("{table}.{name}"));
                return Ok(());
            }
            _ => {}
        }
        let place = find(rows, &name).ok();
        let model = match &like {
            Some(like) => Some(find(
                rows,
                like.get_ref().as_str().ok_or_else(|| mistake("write like = \"NAME\"".into()))?,
            )?),
            None => place,
        };
        let mut row =
            model.and_then(|model| rows[model].get_ref().as_table().cloned()).unwrap_or_default();
        if let Some(like) = like {
            let key = Spanned::new(like.span(), "looks_like".into());
            let earlier = row.remove(&key).and_then(|names| names.get_ref().as_array().cloned());
            let names = row.get("name").cloned().into_iter().chain(earlier.into_iter().flatten());
            row.insert(key, Spanned::new(like.span(), DeValue::Array(DeArray::from_iter(names))));
        } else if place.is_some() {
            // The row keeps the spelling that others refer to it by.
            changes.remove("name");
        }
        if let Some(unset) = unset {
            let keys = unset
                .get_ref()
                .as_array()
                .ok_or_else(|| mistake("write unset = [\"KEY\"]".into()))?;
            for key in keys.iter().map(|key| key.get_ref().as_str().unwrap_or_default()) {
                row.remove(key)
                    .ok_or_else(|| mistake(format!("{name} has no key {key:?} to unset")))?;
            }
        }
        changes.into_iter().for_each(|(key, change)| {
            self.merge(&mut row, key, change, &format!("{table}.{name}."))
        });
        let row = Spanned::new(span, DeValue::Table(row));
        match place {
            Some(place) => rows[place] = row,
            None => rows.push(row),
        }
        Ok(())
    }
}

fn text_of<'t>(table: &'t DeTable, key: &str) -> Option<&'t str> {
    table.get(key)?.get_ref().as_str()
}
