//! Checks that rules can be played by: rows fit their ids, and every name they mention exists.

use anyhow::{Result, bail, ensure};

use super::{Name, Rules, Strike};
use crate::math::{Fixed, ratio};

/// Today's edition of the rules. Each new key raises it, so that an older release can say why it
/// refuses the file.
pub const LOGIC: u32 = 2;
/// A tenth of a cell a second.
const MIN_SPEED: Fixed = ratio(1, 600);
/// Ids are bytes.
pub const MAX_ROWS: usize = 255;
/// An inventory keeps a bit for each weapon.
pub const MAX_WEAPONS: usize = 32;
/// The keys that weapons share are 1 to this.
pub const DIGITS: u8 = 9;

/// Comes before all else, since newer rules may have keys that would pass for mistakes.
pub fn read_logic(text: &str) -> Result<u32> {
    #[derive(serde::Deserialize)]
    struct Edition {
        logic: u32,
    }
    let Edition { logic } = toml::from_str(text)?;
    ensure!(
        logic <= LOGIC,
        "logic = {logic} needs a newer Mini Doom; this one knows up to {LOGIC}"
    );
    Ok(logic)
}

pub fn check(rules: &Rules) -> Result<()> {
    let (player, machines) = (&rules.player, &rules.machines);
    // With less, a level that passes the checker could not be finished.
    let speeds = [
        player.walk_speed,
        player.run_speed,
        rules.physics.top_speed,
        machines.door_speed,
        machines.floor_speed,
        machines.crusher_speed,
    ];
    ensure!(
        speeds.iter().all(|&speed| speed >= MIN_SPEED),
        "top_speed and the speeds of the player, doors, floors and crushers must be 0.1 or more"
    );
    ensure!(player.use_reach >= 1, "use_reach must be 1 or more");
    let weapons = rules.weapons.len();
    ensure!((1..=MAX_WEAPONS).contains(&weapons), "there must be 1 to {MAX_WEAPONS} weapons");
    let rows = [rules.ammo.len(), rules.missiles.len(), rules.monsters.len(), rules.items.len()];
    let longest = rows.into_iter().fold(rules.props.len().max(rules.upgrades.len()), usize::max);
    ensure!(longest <= MAX_ROWS, "a table can have at most {MAX_ROWS} rows");

    let kit = &rules.player.kit;
    ensure!(kit.health > 0, "the kit's health must be above 0");
    exist("the kit", "weapon", &kit.weapons, |name| rules.find_weapon(name))?;
    exist("the kit", "ammo", kit.ammo.keys(), |name| rules.find_ammo(name))?;
    for weapon in &rules.weapons {
        exist(&weapon.name, "ammo", &weapon.ammo, |name| rules.find_ammo(name))?;
        if !weapon.strike.is_ranged() && !matches!(weapon.strike, Strike::Blow { .. }) {
            bail!("{}: only monsters can charge, summon, raise or send a shockwave", weapon.name);
        }
        let has_digit = weapon.key.is_none_or(|key| (1..=DIGITS).contains(&key));
        ensure!(has_digit, "{}: key must be a digit from 1 to {DIGITS}", weapon.name);
        let strikes = weapon.wind_up == 0 || weapon.wind_up < weapon.cycle;
        ensure!(strikes, "{}: wind_up must be shorter than cycle", weapon.name);
        check_strike(rules, &weapon.name, &weapon.strike)?;
    }
    for monster in &rules.monsters {
        let parts = monster.attacks.len().max(monster.phases.len());
        ensure!(parts <= MAX_ROWS, "{} has too many attacks or phases", monster.name);
        exist(&monster.name, "item", &monster.drops, |name| rules.find_item(name))?;
        let guard = monster.guard.as_ref().map(|guard| &guard.prop);
        exist(&monster.name, "prop", guard, |name| rules.find_prop(name))?;
        for attack in &monster.attacks {
            check_strike(rules, &monster.name, &attack.strike)?;
        }
    }
    for item in &rules.items {
        exist(&item.name, "ammo", item.ammo.keys(), |name| rules.find_ammo(name))?;
        exist(&item.name, "weapon", &item.weapon, |name| rules.find_weapon(name))?;
    }
    Ok(())
}

fn check_strike(rules: &Rules, owner: &str, strike: &Strike) -> Result<()> {
    match strike {
        Strike::Missiles { missile, .. } => {
            exist(owner, "missile", [missile], |name| rules.find_missile(name))
        }
        Strike::Summon { monster, .. } => {
            exist(owner, "monster", [monster], |name| rules.find_monster(name))
        }
        _ => Ok(()),
    }
}

fn exist<'a, Id>(
    owner: &str,
    table: &str,
    names: impl IntoIterator<Item = &'a Name>,
    find: impl Fn(&str) -> Option<Id>,
) -> Result<()> {
    match names.into_iter().find(|name| find(name).is_none()) {
        Some(name) => bail!("{owner} names the {table} {name:?}, which has no row"),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn complaint_after(from: &str, to: &str) -> String {
        let mut source = Rules::built_in().source.clone();
        source.tables = source.tables.replacen(from, to, 1);
        format!("{:#}", Rules::parse(&source).unwrap_err())
    }

    #[test]
    fn mistakes_in_the_tables_are_named() {
        let unknown = complaint_after(r#"missile = "rocket""#, r#"missile = "roket""#);
        assert!(unknown.contains(r#"launcher names the missile "roket""#), "{unknown}");
        let wild = complaint_after("walk_speed = 3.0", "walk_speed = 1e9");
        assert!(wild.contains("line") && wild.contains("between 0 and 60"), "{wild}");
        assert!(complaint_after("walk_speed", "walk_sped").contains("walk_sped"));
        assert!(complaint_after("logic = 2", "logic = 3\nnovelty = 1").contains("newer"));
        assert!(complaint_after("door_speed = 2.0", "door_speed = 0").contains("0.1 or more"));
    }
}
