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
        self.0.clear();
        for index in scene.queue.sprites_at(packet.first_column) {
            let sprite = &scene.queue.sprites[index];
            if sprite.clip_depth < packet.max_depth {
                SpriteColumns::new(packet, sprite).prefetch();
                self.0.push(index);
            }
        }
    }

    pub fn iter<'a>(&self, scene: &Scene<'a>) -> impl Iterator<Item = &'a ScreenSprite> {
        self.0.iter().map(|&index| &scene.queue.sprites[index])
    }
}
