//! What stands and flies in the level, gathered for one frame as billboards and lights.

mod actors;
mod beams;
mod billboard;
mod corrections;
mod effects;
mod particles;
mod queue;
mod sprite_bank;

pub use actors::Actors;
pub use billboard::{Anchor, Billboard};
pub use corrections::Corrections;
pub use effects::Effects;
pub use queue::{RenderQueue, ScreenSprite};
pub use sprite_bank::SpriteBank;
