//! Mini Doom, a first-person shooter on a CPU raycaster. `docs/architecture.md` is the map of
//! these modules; the only public item is the program's entry point.

// Without a window, only tests reach what the platform would call.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod app;
mod art;
mod audio;
#[cfg(test)]
mod bake;
mod bot;
mod cli;
mod content;
mod editor;
mod level;
mod math;
mod mods;
mod net;
mod perception;
#[cfg(feature = "window")]
mod platform;
mod render;
mod rules;
mod session;
mod sim;
mod system;
mod ui;

pub use cli::run;
