//! Finds the floors and the ceilings that are one surface, though their sectors differ.
//!
//! A floor runs on under a bridge, round a column and into the next zone. Painting it as one patch
//! saves setting up a patch for each piece.

use std::collections::HashMap;

use super::sector::{HeightPlane, Sector};
use crate::art::Texture;
use crate::level::{Look, Zone};
use crate::rules::{Colour, Name};

/// All that painting needs of a floor or a ceiling, but for its light. Floats are held as their bits.
#[derive(PartialEq, Eq, Hash)]
struct Key<'a> {
    plane: [u32; 3],
    /// A pad's or a deck's, and else the zone's.
    texture: (Option<*const Texture>, &'a Name),
    fog: (Colour, u32),
    variants: bool,
    liquid: Option<Option<Colour>>,
    reflect: Option<u32>,
}

impl<'a> Key<'a> {
    fn new(plane: HeightPlane, own: Option<&Texture>, texture: &'a Name, look: &Look) -> Self {
        Self {
            plane: [plane.height, plane.slope.x, plane.slope.y].map(f32::to_bits),
            texture: (own.map(std::ptr::from_ref), texture),
            fog: (look.fog, look.fog_density.to_bits()),
            variants: look.finish.variants,
            liquid: look.finish.liquid,
            reflect: look.finish.reflect.map(f32::to_bits),
        }
    }
}

/// Sets [`Sector::shared_floor`], [`Sector::shared_ceiling`] and [`Sector::stands_for_later_slots`].
pub fn share_planes(sectors: &mut [Sector], zones: &[Zone]) {
    let floors = firsts_alike(sectors, |sector| {
        let (look, own) = (&zones[sector.zone as usize].look, sector.own_floor());
        Key::new(sector.floor(), own, &look.floor, look)
    });
    let ceilings = firsts_alike(sectors, |sector| {
        let look = &zones[sector.zone as usize].look;
        let texture = look.ceiling.as_ref().unwrap_or(&look.wall);
        Key::new(sector.ceiling(), sector.deck_above(), texture, look)
    });
    for (index, (floor, ceiling)) in floors.into_iter().zip(ceilings).enumerate() {
        (sectors[index].shared_floor, sectors[index].shared_ceiling) = (floor, ceiling);
        let is_later = sectors[index].slot > 0;
        for first in [floor, ceiling] {
            sectors[first as usize].stands_for_later_slots |= is_later;
        }
    }
}

/// For each sector, the first with an equal key. One that moves stands alone.
fn firsts_alike<'a>(sectors: &[Sector], key: impl Fn(&Sector) -> Key<'a>) -> Vec<u32> {
    let (mut known, mut firsts) = (HashMap::new(), Vec::with_capacity(sectors.len()));
    for (index, sector) in (0..).zip(sectors) {
        let is_still = !sector.moves && !sector.is_solid();
        let first = if is_still { *known.entry(key(sector)).or_insert(index) } else { index };
        // Each space of a cell has its own light, and a patch must tell which to read.
        let is_taken = firsts[firsts.len() - usize::from(sector.slot)..].contains(&first);
        firsts.push(if is_taken { index } else { first });
    }
    firsts
}
