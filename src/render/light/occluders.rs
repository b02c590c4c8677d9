//! What shades a dynamic light but is too fine for its grid of corners: columns and decks.
//! Each light sample is tested against these.

use crate::render::vector::Vec3;

/// For one light; the nearest win.
const MAX_COLUMNS: usize = 4;
/// Decks whose heights differ by less than this cast one shadow.
const SAME_DECK: f32 = 0.3;

#[derive(Clone, Copy, Default)]
pub struct Occluders {
    columns: [Column; MAX_COLUMNS],
    column_count: usize,
    pub deck: Option<Deck>,
}

#[derive(Clone, Copy, Default)]
pub struct Column {
    /// From the light.
    pub middle: Vec3,
    pub radius: f32,
}

/// The decks at the height nearest to the light's.
#[derive(Clone, Copy)]
pub struct Deck {
    /// Of the middle of the slab, from the light.
    pub above: f32,
    /// For each row of the cells round the light, a bit for each that has the deck.
    pub rows: [u32; 16],
    /// Where the light is among those cells.
    pub light: Vec3,
}

impl Occluders {
    #[inline(always)]
    pub fn columns(&self) -> &[Column] {
        &self.columns[..self.column_count]
    }

    pub(super) fn add_column(&mut self, middle: Vec3, radius: f32, light_radius: f32) {
        let distance = |column: &Column| column.middle.length();
        let new = Column { middle, radius };
        // The far part of a light is too faint to show a shadow.
        if distance(&new) > 0.7 * light_radius {
            return;
        }
        if self.column_count < MAX_COLUMNS {
            self.columns[self.column_count] = new;
            self.column_count += 1;
        } else if let Some(last) =
            self.columns.iter_mut().max_by(|a, b| distance(a).total_cmp(&distance(b)))
            && distance(&new) < distance(last)
        {
            *last = new;
        }
    }

    pub(super) fn add_deck(
        &mut self,
        [x, y]: [usize; 2],
        slab: (f32, f32),
        light: Vec3,
        radius: f32,
    ) {
        let above = slab.0.midpoint(slab.1) - light.z;
        if above.abs() > radius {
            return;
        }
        self.deck.take_if(|deck| above.abs() < deck.above.abs() - SAME_DECK);
        let deck = self.deck.get_or_insert(Deck { above, rows: [0; 16], light });
        deck.rows[y] |= u32::from((deck.above - above).abs() < SAME_DECK) << x;
    }
}
