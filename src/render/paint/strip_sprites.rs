//! The sprites that may show in one strip.

use super::scene::Scene;
use super::sprite::SpriteColumns;
use crate::render::patch::RayPacket;
use crate::render::things::{RenderQueue, ScreenSprite};

/// Their indices among the frame's sprites, farthest first.
pub struct StripSprites(Vec<usize>);

impl Default for StripSprites {
    fn default() -> Self {
        Self(Vec::with_capacity(RenderQueue::USUAL_MAX_SPRITES))
    }
}

impl StripSprites {
    /// Also asks for their pictures, which then arrive while the level is painted.
    pub fn find(&mut self, scene: &Scene, packet: &RayPacket) {
        let (left, right) =
            (packet.first_column as i32, (packet.first_column + packet.count) as i32);
        // Each is written and only then counted, since a branch here would be unpredictable.
        self.0.resize(scene.sprites.len(), 0);
        let mut count = 0;
        for (index, ScreenSprite { columns, clip_depth, .. }) in scene.sprites.iter().enumerate() {
            self.0[count] = index;
            count += usize::from(
                (columns.start < right) & (left < columns.end) & (*clip_depth < packet.max_depth),
            );
        }
        self.0.truncate(count);
        self.iter(scene).for_each(|sprite| SpriteColumns::new(packet, sprite).prefetch());
    }

    pub fn iter<'a>(&self, scene: &Scene<'a>) -> impl Iterator<Item = &'a ScreenSprite> {
        self.0.iter().map(|&index| &scene.sprites[index])
    }
}
