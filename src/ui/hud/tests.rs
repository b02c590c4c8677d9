//! What the HUD shows of a small world.
