//! All that can be put into a level, the running mods' too.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::document::Document;
use crate::content::Content;
use crate::level::{Property, Resource, ThingKind, Values, resource_name};
use crate::rules::Rules;

/// Each with the words of its `cell` line, and the texture or sprite that stands for it.
#[rustfmt::skip]
const CELLS: [(&str, &str, &str); 19] = [
    ("door", "door", "door_base"),
    ("red_door", "door key=red", "door_red"),
    ("blue_door", "door key=blue", "door_blue"),
    ("yellow_door", "door key=yellow", "door_yellow"),
    ("secret_door", "door secret", "tech_panel"),
    ("switch", "switch", "switch_off"),
    ("target", "switch shot", "target"),
    ("cracked_wall", "wall health=40", "cracked"),
    ("teleporter", "teleporter", "teleport_pad"),
    ("start", "start", "marine_pistol_walk"),
    ("exit", "exit", "exit_pad"),
    ("wall", "wall", "concrete"),
    ("floor", "floor", "metal_floor"),
    ("diagonal", "diagonal", "hazard_wall"),
    ("column", "column", "column_ruins"),
    ("bars", "fence", "bars"),
    ("railing", "fence height=0.4", "railing"),
    ("glass", "fence glass", "glass"),
    ("secret_exit", "exit secret", "exit_pad"),
];

/// Each with the properties that it gives a zone. Heights are worked out where it is put.
#[rustfmt::skip]
const ZONES: [(&str, &str, &str); 8] = [
    ("lift", "lift floor-texture=lift_floor side=lift_side", "lift_floor"),
    ("secret", "secret", "rune_wall"),
    ("sky", "sky", "sky_ruins"),
    ("water", "floor-texture=water", "water"),
    ("slime", "floor-texture=slime damage=5 glow=60ff40", "slime"),
    ("lava", "floor-texture=lava damage=20 glow=ff6020", "lava"),
    ("crusher", "crusher", "crusher"),
    ("collapse", "collapse", "crumbling"),
];

/// The sprite that stands for a prop which has none.
pub const BARE_LIGHT: &str = "spark";

const COLOURS: &str = "ffffff fff0d0 ffd090 ffa040 ff6020 ff2010 ff60c0 b060ff 6070ff 80c0ff c0f0ff \
                       40ffd0 60ff40 e0ff60 808080 303040 000000";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Pieces,
    Textures,
    Monsters,
    Items,
    Lights,
    Props,
    Decals,
    Prefabs,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// With the words of a `cell` line, or of a `zone` line.
    Cell(&'static str),
    Zone(&'static str),
    Thing(String),
    Decal(String),
    Texture(String),
    Prefab(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Texture(String),
    Decal(String),
    Sprite(String),
    None,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub name: String,
    pub category: Category,
    pub icon: Icon,
    pub piece: Piece,
}

impl Category {
    #[rustfmt::skip]
    pub const ALL: [Self; 8] = [
        Self::Pieces, Self::Textures, Self::Monsters, Self::Items,
        Self::Lights, Self::Props, Self::Decals, Self::Prefabs,
    ];
}

impl Icon {
    pub fn of(kind: ThingKind, rules: &Rules) -> Self {
        Self::Sprite(match kind {
            ThingKind::Monster(kind) => format!("{}_walk", rules[kind].name),
            ThingKind::Item(kind) => {
                rules[kind].picture.as_ref().unwrap_or(&rules[kind].name).to_string()
            }
            ThingKind::Prop(kind) if rules[kind].invisible => BARE_LIGHT.into(),
            ThingKind::Prop(kind) => rules[kind].name.to_string(),
        })
    }

    pub fn of_value(values: &Values, name: &str) -> Self {
        match values {
            Values::Named(Resource::Texture) => Self::Texture(name.into()),
            Values::Named(Resource::Decal) => Self::Decal(name.into()),
            _ => Self::None,
        }
    }
}

/// Without variants, large versions, clouds and instruments, which no level names.
fn names(content: &Content, resource: Resource) -> BTreeSet<String> {
    let files = content.list(resource.folder());
    let files = files.iter().filter(|file| resource != Resource::Tune || !file.ends_with(".toml"));
    let names = files.map(|file| resource_name(&file[resource.folder().len() + 1..], resource));
    let is_companion = |name: &str| {
        let end = name.rsplit('_').next().unwrap_or_default().as_bytes();
        matches!(end, b"clouds" | [b'v', b'1'..=b'9'] | [b'1'..=b'4', b'x', b'1'..=b'4'])
    };
    names.filter(|name| !is_companion(name)).map(str::to_owned).collect()
}

/// `prefabs` is the folder of those.
pub fn palette(content: &Content, rules: &Rules, prefabs: &Path) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut add = |name: &str, category, icon, piece| {
        entries.push(Entry { name: name.to_owned(), category, icon, piece })
    };
    for (name, words, picture) in CELLS {
        let icon = if name == "start" { Icon::Sprite } else { Icon::Texture };
        add(name, Category::Pieces, icon(picture.into()), Piece::Cell(words));
    }
    for (name, words, picture) in ZONES {
        add(name, Category::Pieces, Icon::Texture(picture.into()), Piece::Zone(words));
    }
    for name in names(content, Resource::Texture).into_iter().filter(|it| !it.starts_with("sky_")) {
        add(&name, Category::Textures, Icon::Texture(name.clone()), Piece::Texture(name.clone()));
    }
    let monsters =
        rules.monsters.iter().flat_map(|it| rules.find_monster(&it.name)).map(ThingKind::Monster);
    let items = rules.items.iter().flat_map(|it| rules.find_item(&it.name)).map(ThingKind::Item);
    let props = rules.props.iter().flat_map(|it| rules.find_prop(&it.name)).map(ThingKind::Prop);
    for kind in monsters.chain(items).chain(props) {
        let category = match kind {
            ThingKind::Monster(_) => Category::Monsters,
            ThingKind::Item(_) => Category::Items,
            ThingKind::Prop(prop) if rules[prop].light.is_some() => Category::Lights,
            ThingKind::Prop(_) => Category::Props,
        };
        let name = kind.name(rules);
        add(name, category, Icon::of(kind, rules), Piece::Thing(name.to_string()));
    }
    for name in names(content, Resource::Decal) {
        add(&name, Category::Decals, Icon::Decal(name.clone()), Piece::Decal(name.clone()));
    }
    let files = prefabs.read_dir().into_iter().flatten().flatten().map(|file| file.path());
    for path in
        BTreeSet::from_iter(files.filter(|it| it.extension().is_some_and(|end| end == "prefab")))
    {
        let name =
            crate::system::printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        add(&name, Category::Prefabs, Icon::None, Piece::Prefab(path));
    }
    entries
}

/// What there is to choose from for a property; nothing for one that is only typed.
pub fn choices(
    property: &Property,
    document: &Document,
    rules: &Rules,
    content: &Content,
) -> Vec<String> {
    match &property.values {
        Values::Named(resource) => {
            let fits = |name: &String| {
                *resource != Resource::Texture
                    || name.starts_with("sky_") == (property.name == "sky")
            };
            names(content, *resource).into_iter().filter(fits).collect()
        }
        Values::OneOf(words) | Values::SomeOf(words) => {
            words.iter().map(|it| it.to_string()).collect()
        }
        Values::Theme => rules.themes.iter().map(|theme| theme.name.to_string()).collect(),
        Values::Scatter => rules.scatter.keys().map(|kind| kind.to_string()).collect(),
        Values::Signal => [document.signals(), vec![document.new_signal("signal")]].concat(),
        Values::Colour => COLOURS.split_whitespace().map(str::to_owned).collect(),
        Values::Flag | Values::Number(..) | Values::Character | Values::Text => Vec::new(),
    }
}
