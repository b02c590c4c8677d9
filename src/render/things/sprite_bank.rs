//! The animations of each row of the rules, and the few shapes that the renderer paints itself.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::billboard::{Anchor, Billboard};
use crate::art::{Animation, Art, PLAYER_COLOURS, Sprite, TEXELS_PER_CELL};
use crate::level::ThingKind;
use crate::render::colour::Rgb;
use crate::render::props::Props;
use crate::render::vector::Vec3;
use crate::rules::{Attack, Monster, MonsterId, Name, Rules, Strike};
use crate::sim::World;

/// An animation that is loaded when it is first shown, or ahead of that by [`SpriteBank::new`].
pub struct LazyAnimation {
    name: String,
    /// For its green.
    paint: Option<[u8; 3]>,
    art: Art,
    animation: OnceLock<Arc<Animation>>,
}

impl LazyAnimation {
    pub fn get(&self) -> &Arc<Animation> {
        self.animation.get_or_init(|| match self.paint {
            Some(colour) => self.art.painted_animation(&self.name, colour),
            None => self.art.animation(&self.name),
        })
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Walk,
    Pain,
    Death,
    Corpse,
    Gib,
    GibCorpse,
}

#[derive(Clone, Copy)]
pub enum Effect {
    Blood,
    Puff,
    Spark,
    Smoke,
    Teleport,
    Casing,
    Deflect,
    Debris,
    Raise,
}

/// The name of each [`Action`]'s pictures, and of those that stand in where a monster lacks them.
const ACTIONS: [(&str, &str); 6] = [
    ("walk", "walk"),
    ("pain", "pain"),
    ("death", "death"),
    ("corpse", "corpse"),
    ("gib", "death"),
    ("gib_corpse", "corpse"),
];
/// Each with the radius in pixels by which it is blurred, if it is.
const EFFECTS: [(&str, Option<f32>); 9] = [
    ("blood", None),
    ("puff", Some(2.6)),
    ("spark", Some(1.1)),
    ("smoke", Some(3.2)),
    ("teleport", None),
    ("casing", None),
    ("deflect", None),
    ("debris", None),
    ("raise", None),
];
/// In pixels.
const SPECK_SIDE: usize = 16;

pub struct MonsterPictures {
    pub actions: [LazyAnimation; ACTIONS.len()],
    /// The wind-up and the strike of each of its attacks.
    pub attacks: Vec<[LazyAnimation; 2]>,
}

pub struct MarinePictures {
    /// Walking and firing, with each weapon.
    pub armed: Vec<[LazyAnimation; 2]>,
    pub death: LazyAnimation,
    pub corpse: LazyAnimation,
}

/// The lists are in the order of the rules' tables.
pub struct SpriteBank {
    pub art: Art,
    pub monsters: Vec<MonsterPictures>,
    /// In each of the players' colours.
    pub marines: [MarinePictures; PLAYER_COLOURS.len()],
    pub items: Vec<LazyAnimation>,
    pub props: Vec<LazyAnimation>,
    pub missiles: Vec<LazyAnimation>,
    effects: [Arc<Animation>; EFFECTS.len()],
    /// All three are white: a point of light, a ball, and a ripple one cell wide.
    pub ember: Arc<Animation>,
    pub drop: Arc<Animation>,
    pub ring: Arc<Animation>,
    halo: Arc<Sprite>,
    shadow: Arc<Sprite>,
}

impl SpriteBank {
    /// Loads what the level can show, on all threads.
    pub fn new(art: &Art, world: &World, props: &Props) -> Self {
        let rules = world.rules();
        let lazy = |name: &str| LazyAnimation {
            name: name.to_owned(),
            paint: None,
            art: art.clone(),
            animation: OnceLock::new(),
        };
        let monster = |row: &Monster| {
            let or = |own: &str, usual: &str| {
                let usual_of = |owner: &Name| format!("{owner}_{usual}");
                let owner = row
                    .looks()
                    .find(|owner| art.has("sprites", &usual_of(owner)))
                    .unwrap_or(&row.name);
                let (own, usual) = (format!("{owner}_{own}"), usual_of(owner));
                lazy(if own != usual && art.has_companion(&usual, &own) { &own } else { &usual })
            };
            let attack = |attack: &Attack| {
                let prefix =
                    attack.pictures.as_ref().map_or(String::new(), |name| format!("{name}_"));
                ["windup", "attack"].map(|action| or(&format!("{prefix}{action}"), action))
            };
            MonsterPictures {
                actions: ACTIONS.map(|(own, usual)| or(own, usual)),
                attacks: row.attacks.iter().map(attack).collect(),
            }
        };
        let held = rules.weapons.iter().map(|row| {
            let has_pictures = |name: &&Name| art.has("sprites", &format!("marine_{name}_walk"));
            row.looks().find(has_pictures).map_or("shotgun", |name| name)
        });
        let held: Vec<&str> = held.collect();
        let marine = |colour| {
            let of = |action: String| LazyAnimation {
                paint: Some(colour),
                ..lazy(&format!("marine_{action}"))
            };
            let armed = |weapon| ["walk", "attack"].map(|action| of(format!("{weapon}_{action}")));
            let [death, corpse] = ["death", "corpse"].map(|action| of(action.into()));
            MarinePictures { armed: held.iter().map(armed).collect(), death, corpse }
        };
        let still = |sprite| Arc::new(Animation::still(sprite));
        let light = |strength: f32| [strength, strength, strength, 0.0];
        let bank = Self {
            art: art.clone(),
            monsters: rules.monsters.iter().map(monster).collect(),
            marines: PLAYER_COLOURS.map(marine),
            items: rules.items.iter().map(|row| lazy(&art.first_present(row.looks()))).collect(),
            props: rules.props.iter().map(|row| lazy(&art.first_present(row.looks()))).collect(),
            missiles: rules
                .missiles
                .iter()
                .map(|row| lazy(&art.first_present(row.looks())))
                .collect(),
            effects: EFFECTS.map(|(name, blur)| {
                blur.map_or_else(|| art.animation(name), |blur| art.soft_animation(name, blur))
            }),
            ember: still(disc(SPECK_SIDE, |radius| light((1.5 * (1.0 - radius)).min(1.0).powi(3)))),
            drop: still(disc(SPECK_SIDE, |radius| [(3.0 * (1.0 - radius)).min(1.0); 4])),
            ring: still(disc(TEXELS_PER_CELL, |radius| {
                let crest = |middle: f32| (1.0 - ((radius - middle) * 14.0).powi(2)).max(0.0);
                [0.8 * crest(0.9) + 0.45 * crest(0.6); 4]
            })),
            halo: Arc::new(disc(TEXELS_PER_CELL, |radius| {
                light((1.0 - radius * radius).powi(3) / (1.0 + 4.0 * radius))
            })),
            shadow: Arc::new(disc(TEXELS_PER_CELL, |radius| {
                [0.0, 0.0, 0.0, (1.0 - radius.powi(3)).powi(2)]
            })),
        };
        bank.load_ahead(world, props);
        bank
    }

    fn load_ahead(&self, world: &World, props: &Props) {
        let rules = world.rules();
        let mut wanted: Vec<&LazyAnimation> = self.missiles.iter().collect();
        for thing in &world.level().things {
            match thing.kind {
                ThingKind::Monster(kind) => {
                    let kinds = summoned_by(kind, rules).chain([kind]);
                    for pictures in kinds.map(|kind| &self.monsters[usize::from(kind.0)]) {
                        wanted
                            .extend(pictures.actions.iter().chain(pictures.attacks.as_flattened()));
                    }
                    let dropped = rules[kind].drops.as_ref().and_then(|name| rules.find_item(name));
                    wanted.extend(dropped.map(|item| &self.items[usize::from(item.0)]));
                }
                ThingKind::Item(kind) => wanted.push(&self.items[usize::from(kind.0)]),
                // The others are among `props`.
                ThingKind::Prop(kind) if rules[kind].blast.is_some() => {
                    wanted.push(&self.props[usize::from(kind.0)])
                }
                ThingKind::Prop(_) => {}
            }
        }
        let shown = props.all().filter(|prop| !rules[prop.kind].invisible);
        wanted.extend(shown.map(|prop| &self.props[usize::from(prop.kind.0)]));
        let deaths = rules.monsters.iter().flat_map(|row| &row.death);
        let blasts = (rules.missiles.iter().map(|row| &row.blast))
            .chain(rules.props.iter().flat_map(|row| &row.blast))
            .chain(deaths.flat_map(|death| [&death.burst, &death.blast]))
            .map(|blast| &*blast.picture);
        let mut names: Vec<&str> = wanted.iter().map(|lazy| &*lazy.name).chain(blasts).collect();
        names.sort_unstable();
        names.dedup();
        names.par_iter().with_max_len(1).for_each(|name| drop(self.art.animation(name)));
    }

    pub fn effect(&self, effect: Effect) -> &Arc<Animation> {
        &self.effects[effect as usize]
    }

    /// Light scattered in the air round a source, `width` cells across.
    pub fn halo(&self, at: Vec3, colour: Rgb, width: f32) -> Billboard {
        Billboard {
            scale: width,
            shine: Some(colour),
            solidity: 0.0,
            fades_within: 1.0,
            ..Billboard::new(&self.halo, at, Anchor::Halo)
        }
    }

    /// The dark patch under a body, `width` cells across.
    pub fn shadow(&self, at: Vec3, width: f32) -> Billboard {
        Billboard { scale: width, opacity: 0.72, ..Billboard::new(&self.shadow, at, Anchor::Lying) }
    }
}

fn summoned_by(kind: MonsterId, rules: &Rules) -> impl Iterator<Item = MonsterId> {
    rules[kind].attacks.iter().filter_map(|attack| match &attack.strike {
        Strike::Summon { monster, .. } => rules.find_monster(monster),
        _ => None,
    })
}

/// A round picture. `colour` takes the distance from the middle, and gives premultiplied colour and
/// alpha, all from 0 to 1.
fn disc(side: usize, colour: impl Fn(f32) -> [f32; 4]) -> Sprite {
    let centred = |at: usize| (2 * at + 1) as f32 / side as f32 - 1.0;
    let colour = |x, y| colour(centred(x).hypot(centred(y)).min(1.0));
    Sprite::from_fn(side, side, |x, y| (colour(x, y).map(|channel| (channel * 255.0) as u8), 0))
}
