//! The pictures, sounds and tunes that the rules, the themes and the levels ask for by name.

use std::path::Path;
use std::sync::Arc;

use crate::content::{Content, File};
use crate::level::{self, Level};
use crate::rules::{Blast, Monster, Name, Rules, Strike, Theme};
use crate::session::{Episode, is_level};

const MONSTER_SOUNDS: [&str; 6] = ["sight", "growl", "windup", "attack", "death", "rage"];

pub struct Need {
    /// Such as `the monster imp`.
    pub user: String,
    pub folder: &'static str,
    /// In lower case. Any one of them will do.
    pub names: Vec<String>,
    /// The game does well without it.
    pub is_optional: bool,
}

#[derive(Default)]
struct Needs {
    all: Vec<Need>,
    /// Whose needs are being added.
    user: String,
}

/// `others` are levels from outside the mods that are played with them.
pub fn needs(content: &Content, rules: &Rules, others: &[Arc<Level>]) -> Vec<Need> {
    let mut needs = Needs { user: "mod.toml".into(), ..Needs::default() };
    needs.one("sprites", &content.manifest().title_picture);
    needs.one("music", &content.manifest().title_music);
    needs.one("music", &content.manifest().ending_music);
    needs.of_rows(rules);
    rules.monsters.iter().for_each(|row| needs.of_monster(row));
    rules.themes.iter().for_each(|theme| needs.of_theme(theme));
    needs.user = "themes.toml".into();
    needs.each("textures", rules.materials.values().flat_map(|material| &material.fall));
    needs.each("sprites", rules.scatter.values().flat_map(|scatter| &scatter.sprite));
    needs.each("decals", rules.scatter.values().flat_map(|scatter| &scatter.decal));
    for name in played_levels(content) {
        let parse =
            |file: &File| anyhow::Ok(file.is_from_mod().then(|| level::parse(&file.text(), rules)));
        if let Some(Some(Ok(level))) = content.load(&[&name], parse) {
            needs.of_level(name, &level);
        }
    }
    others.iter().for_each(|level| needs.of_level(level.name.clone(), level));
    needs.all
}

/// The full names of the campaign's levels, of the deathmatch's and of the bosses' arenas.
pub fn played_levels(content: &Content) -> Vec<String> {
    let campaign = [Episode::Campaign, Episode::Arenas]
        .map(|it| it.file_names(content).unwrap_or_default())
        .concat();
    let arenas = content.list("arenas").into_iter().filter(|name| is_level(Path::new(name)));
    campaign.iter().map(|name| format!("levels/{name}")).chain(arenas).collect()
}

impl Needs {
    fn add(
        &mut self,
        folder: &'static str,
        names: impl Iterator<Item = impl ToString>,
        is_optional: bool,
    ) {
        let names = names.map(|name| name.to_string().to_lowercase()).collect();
        self.all.push(Need { user: self.user.clone(), folder, names, is_optional });
    }

    fn one(&mut self, folder: &'static str, name: &str) {
        self.add(folder, [name].into_iter(), false);
    }

    fn each<'a>(&mut self, folder: &'static str, names: impl IntoIterator<Item = &'a Name>) {
        names.into_iter().for_each(|name| self.one(folder, name));
    }

    fn of_rows(&mut self, rules: &Rules) {
        for row in &rules.weapons {
            self.user = format!("the weapon {}", row.name);
            self.add("sprites", row.looks().map(|name| format!("hand_{name}")), false);
            self.add("sprites", row.looks().map(|name| format!("hand_{name}_fire")), true);
            self.one("sounds", &row.sound);
            self.each(
                "sounds",
                [&row.wind_up_sound, &row.reload_sound, &row.loop_sound].into_iter().flatten(),
            );
            self.of_strike(&row.strike);
        }
        for row in &rules.missiles {
            self.user = format!("the missile {}", row.name);
            self.add("sprites", row.looks(), false);
            self.of_blast(&row.blast);
        }
        for row in &rules.items {
            self.user = format!("the item {}", row.name);
            self.add("sprites", row.looks(), false);
            self.one("sounds", &row.sound);
        }
        for row in &rules.upgrades {
            self.user = format!("the upgrade {}", row.name);
            self.each("sprites", &row.picture);
        }
        for row in &rules.props {
            self.user = format!("the prop {}", row.name);
            self.add("sprites", row.looks(), row.invisible);
            self.each("sounds", &row.loop_sound);
            row.blast.iter().for_each(|blast| self.of_blast(blast));
        }
    }

    fn of_monster(&mut self, row: &Monster) {
        self.user = format!("the monster {}", row.name);
        let named = |end: String| row.looks().map(move |name| format!("{name}_{end}"));
        for action in ["walk", "pain", "death", "corpse", "windup", "attack", "gib", "gib_corpse"] {
            let is_unused = ["windup", "attack"].contains(&action) && row.attacks.is_empty();
            self.add("sprites", named(action.into()), is_unused || action.starts_with("gib"));
        }
        MONSTER_SOUNDS.into_iter().for_each(|sound| self.add("sounds", named(sound.into()), true));
        for attack in &row.attacks {
            self.of_strike(&attack.strike);
            for own in attack
                .pictures
                .iter()
                .flat_map(|own| [format!("{own}_windup"), format!("{own}_attack")])
            {
                self.add("sprites", named(own), true);
            }
        }
        row.death
            .iter()
            .flat_map(|death| [&death.burst, &death.blast])
            .for_each(|blast| self.of_blast(blast));
    }

    fn of_strike(&mut self, strike: &Strike) {
        if let Strike::Blow { sound, .. } = strike {
            self.one("sounds", sound);
        }
    }

    fn of_blast(&mut self, blast: &Blast) {
        self.one("sprites", &blast.picture);
        self.one("sounds", &blast.sound);
    }

    fn of_theme(&mut self, theme: &Theme) {
        self.user = format!("the theme {}", theme.name);
        self.each("textures", &theme.walls);
        self.each("textures", [&theme.floor, &theme.ceiling, &theme.side, &theme.door, &theme.sky]);
        self.each("decals", [&theme.skirting, &theme.cornice, &theme.edge].into_iter().flatten());
        self.one("music", &theme.music);
    }

    fn of_level(&mut self, name: String, level: &Level) {
        self.user = name;
        level.resource_names.iter().for_each(|used| self.one(used.resource.folder(), &used.name));
    }
}
