//! What each zone's surfaces are made of: its own choices, laid over its textures' materials, laid
//! over its theme.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::decals::{DecalBank, DecalId};
use super::scatter_kind::ScatterKind;
use crate::art::{Art, Texture};
use crate::level::{self, Level, Look};
use crate::render::colour::Rgb;
use crate::render::sector::Sector;
use crate::rules::{Material, Rules};

pub struct Materials {
    zones: Vec<ZoneMaterial>,
    /// Those of the level's textures that take none of the theme's trims.
    bare: Vec<Arc<Texture>>,
}

pub struct ZoneMaterial {
    pub skirting: Option<Trim>,
    pub cornice: Option<Trim>,
    pub edge: Option<Trim>,
    pub variants: bool,
    pub marks: bool,
    /// The colour of the floor's splashes, if it is a liquid.
    pub liquid: Option<Rgb>,
    /// How much the floor reflects at a grazing angle.
    pub reflect: f32,
    fall: Option<Fall>,
    pub(super) scatter: Vec<ScatterKind>,
}

#[derive(Clone, Copy)]
pub struct Trim {
    pub picture: DecalId,
    /// It shows even on a bare texture.
    pub is_chosen: bool,
}

/// What runs down the risers below a liquid.
pub struct Fall {
    pub texture: Arc<Texture>,
    /// Along its foot.
    pub foam: Option<DecalId>,
    /// It runs onto dry floors too.
    is_chosen: bool,
}

impl Materials {
    pub fn new(level: &Level, rules: &Rules, art: &Art, bank: &mut DecalBank) -> Self {
        let looks = || level.zones.iter().map(|zone| &zone.look);
        let of_zones =
            looks().flat_map(|look| [&look.wall, &look.side].into_iter().chain(&look.upper));
        let names: BTreeSet<_> =
            of_zones.chain(level.walls.iter().flat_map(|wall| &wall.texture)).collect();
        let bare =
            names.into_iter().filter(|&name| rules.materials.get(name).is_some_and(|it| it.bare));
        Self {
            zones: looks().map(|look| ZoneMaterial::new(look, rules, art, bank)).collect(),
            bare: bare.map(|name| art.texture(name)).collect(),
        }
    }

    #[inline(always)]
    pub fn of(&self, sector: &Sector) -> &ZoneMaterial {
        &self.zones[sector.zone as usize]
    }

    /// The colour of a sector's floor, if that is a liquid.
    pub fn liquid(&self, sector: &Sector) -> Option<Rgb> {
        self.of(sector).liquid.filter(|_| sector.own_floor().is_none())
    }

    pub fn is_bare(&self, texture: &Texture) -> bool {
        self.bare.iter().any(|bare| std::ptr::eq(&**bare, texture))
    }

    /// What runs down the riser between two floors.
    pub fn fall(&self, upper: &Sector, lower: &Sector) -> Option<&Fall> {
        let fall = self.of(upper).fall.as_ref().filter(|_| upper.deck_below().is_none());
        fall.filter(|fall| fall.is_chosen || self.liquid(lower).is_some())
    }
}

impl ZoneMaterial {
    fn new(look: &Look, rules: &Rules, art: &Art, bank: &mut DecalBank) -> Self {
        let (finish, plain) = (&look.finish, Material::default());
        let floor = rules.materials.get(&look.floor).unwrap_or(&plain);
        let liquid = finish.liquid.unwrap_or(floor.liquid);
        let fall =
            finish.fall.as_ref().unwrap_or(if liquid.is_some() { &floor.fall } else { &None });
        let fall = fall.as_ref().map(|name| {
            let texture = art.texture(name);
            // Lava does not foam.
            let foam = if texture.glows { None } else { bank.load("foam").pick(0.0) };
            Fall { texture, foam, is_chosen: finish.fall.is_some() }
        });
        let theme_scatter = if liquid.is_some() { &[][..] } else { &finish.theme_scatter };
        let scatter =
            finish.scatter.as_deref().or(floor.scatter.as_deref()).unwrap_or(theme_scatter);
        let scatter = scatter.iter().filter_map(|name| rules.scatter.get_key_value(name));
        let scatter = scatter.map(|(name, row)| ScatterKind::new(name, row, art, bank)).collect();
        let mut trim = |trim: &level::Trim| {
            let picture = bank.load(trim.decal.as_ref()?).pick(0.0)?;
            Some(Trim { picture, is_chosen: trim.is_chosen })
        };
        Self {
            // A liquid has no floor to skirt, and grass has no kerb.
            skirting: trim(&finish.skirting).filter(|it| it.is_chosen || liquid.is_none()),
            cornice: trim(&finish.cornice),
            edge: trim(&finish.edge).filter(|it| it.is_chosen || !floor.bare),
            variants: finish.variants,
            marks: finish.marks,
            liquid: liquid.map(Rgb::shown),
            reflect: finish.reflect.unwrap_or(floor.reflect),
            fall,
            scatter,
        }
    }
}
