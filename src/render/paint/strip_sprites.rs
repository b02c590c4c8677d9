//! The sprites that may show in one strip.

use super::scene::Scene;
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
    pub fn find(&mut self, scene: &Scene, packet: &RayPacket) {
        let may_show = |&index: &usize| scene.queue.sprites[index].clip_depth < packet.max_depth;
        self.0.clear();
        self.0.extend(scene.queue.sprites_at(packet.first_column).filter(may_show));
    }

    pub fn iter<'a>(&self, scene: &Scene<'a>) -> impl Iterator<Item = &'a ScreenSprite> {
        self.0.iter().map(|&index| &scene.queue.sprites[index])
    }
}
