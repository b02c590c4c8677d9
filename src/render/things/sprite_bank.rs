//! The animations of each row of the rules, and the few shapes that the renderer paints itself.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::billboard::Anchor;
use super::billboard::Billboard;
use crate::art::{Animation, Art, Sprite, TEXELS_PER_CELL};
use crate::level::ThingKind;
use crate::render::colour::Rgb;
use crate::render::vector::Vec3;
use crate::rules::{MonsterId, Rules, Strike};
use crate::sim::World;

/// An animation that is loaded when it is first shown, or ahead of that by [`SpriteBank::new`].
pub struct ActorSprites {
    name: String,
    art: Art,
    animation: OnceLock<Arc<Animation>>,
}

impl ActorSprites {
    pub fn get(&self) -> &Arc<Animation> {
        self.animation.get_or_init(|| self.art.animation(&self.name))
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Walk,
    WindUp,
    Attack,
    Pain,
    Death,
    Corpse,
}

#[derive(Clone, Copy)]
pub enum Effect {
    Blood,
    Puff,
    Spark,
    Smoke,
    Teleport,
    Casing,
}

const ACTIONS: [&str; 6] = ["walk", "windup", "attack", "pain", "death", "corpse"];
const EFFECTS: [&str; 6] = ["blood", "puff", "spark", "smoke", "teleport", "casing"];

/// The lists are in the order of the rules' tables.
pub struct SpriteBank {
    pub art: Art,
    pub monsters: Vec<[ActorSprites; ACTIONS.len()]>,
    pub items: Vec<ActorSprites>,
    pub props: Vec<ActorSprites>,
    pub missiles: Vec<ActorSprites>,
    effects: [ActorSprites; EFFECTS.len()],
    /// One texel of white, and a red drop.
    pub ember: Arc<Animation>,
    pub drop: Arc<Animation>,
    halo: Arc<Sprite>,
    shadow: Arc<Sprite>,
    stain: Arc<Sprite>,
}

impl SpriteBank {
    /// Loads what the level can show, on all threads.
    pub fn new(art: &Art, world: &World) -> Self {
        let rules = world.rules();
        let exhibit = |name: &str| ActorSprites {
            name: name.to_owned(),
            art: art.clone(),
            animation: OnceLock::new(),
        };
        let actions = |name: &str| ACTIONS.map(|action| exhibit(&format!("{name}_{action}")));
        let speck = |colour| Arc::new(Animation::still(Sprite::from_fn(1, 1, |_, _| (colour, 0))));
        let bank = Self {
            art: art.clone(),
            monsters: rules.monsters.iter().map(|row| actions(&row.name)).collect(),
            items: rules.items.iter().map(|row| exhibit(row.picture())).collect(),
            props: rules.props.iter().map(|row| exhibit(&row.name)).collect(),
            missiles: rules.missiles.iter().map(|row| exhibit(&row.name)).collect(),
            effects: EFFECTS.map(exhibit),
            ember: speck([255; 4]),
            drop: speck([128, 8, 12, 255]),
            halo: disc(|radius, _| {
                let light = ((1.0 - radius).powi(2) / (1.0 + 2.5 * radius) * 255.0) as u8;
                [light, light, light, 0]
            }),
            shadow: disc(|radius, _| [0, 0, 0, ((1.0 - radius.powi(3)).powi(2) * 255.0) as u8]),
            stain: disc(|radius, angle| {
                let edge = 0.7 + 0.14 * (3.0 * angle).sin() + 0.12 * (7.0 * angle + 1.0).sin();
                if radius < edge { [64, 4, 6, 255] } else { [0; 4] }
            }),
        };
        bank.load_ahead(world);
        bank
    }

    fn load_ahead(&self, world: &World) {
        let rules = world.rules();
        let mut wanted: Vec<&ActorSprites> = self.missiles.iter().chain(&self.effects).collect();
        for thing in &world.level().things {
            match thing.kind {
                ThingKind::Monster(kind) => {
                    let kinds = summoned_by(kind, rules).chain([kind]);
                    wanted.extend(kinds.flat_map(|kind| &self.monsters[usize::from(kind.0)]));
                    let dropped = rules[kind].drops.as_ref().and_then(|name| rules.find_item(name));
                    wanted.extend(dropped.map(|item| &self.items[usize::from(item.0)]));
                }
                ThingKind::Item(kind) => wanted.push(&self.items[usize::from(kind.0)]),
                ThingKind::Prop(kind) if !rules[kind].invisible => {
                    wanted.push(&self.props[usize::from(kind.0)])
                }
                ThingKind::Prop(_) => {}
            }
        }
        let blasts = rules.missiles.iter().map(|row| &*row.blast.picture);
        let mut names: Vec<&str> =
            wanted.iter().map(|exhibit| &*exhibit.name).chain(blasts).collect();
        names.sort_unstable();
        names.dedup();
        names.par_iter().with_max_len(1).for_each(|name| drop(self.art.animation(name)));
    }

    pub fn effect(&self, effect: Effect) -> &Arc<Animation> {
        self.effects[effect as usize].get()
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

    /// Blood on the floor, `width` cells across.
    pub fn stain(&self, at: Vec3, width: f32) -> Billboard {
        Billboard { scale: width, ..Billboard::new(&self.stain, at, Anchor::Lying) }
    }
}

fn summoned_by(kind: MonsterId, rules: &Rules) -> impl Iterator<Item = MonsterId> {
    rules[kind].attacks.iter().filter_map(|attack| match &attack.strike {
        Strike::Summon { monster, .. } => rules.find_monster(monster),
        _ => None,
    })
}

/// A round picture one cell wide. `colour` takes the distance from the middle, from 0 to 1, and
/// the angle round it.
fn disc(colour: impl Fn(f32, f32) -> [u8; 4]) -> Arc<Sprite> {
    let centred = |at: usize| (2 * at + 1) as f32 / TEXELS_PER_CELL as f32 - 1.0;
    let texel =
        |x, y| (colour(centred(x).hypot(centred(y)).min(1.0), centred(y).atan2(centred(x))), 0);
    Arc::new(Sprite::from_fn(TEXELS_PER_CELL, TEXELS_PER_CELL, texel))
}
