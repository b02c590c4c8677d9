//! The editor's window. It is drawn in immediate mode: each panel is drawn and worked in one pass.
//!
//! ```text
//! +--------------------- bars ---------------------+
//! |      plan       |      view      |  inspector  |
//! +-----------------+----------------+-------------+
//! |             palette              |  problems   |
//! +------------------- status line ----------------+
//! ```

mod bars;
mod commands;
mod dialogs;
mod field;
mod frame;
mod hands;
mod inspector;
mod palette;
mod plan;
mod problems;
mod sketching;
mod state;
mod tools;
mod view;
mod widgets;

pub use hands::{Hands, Mouse};
pub use state::{Leaving, Workbench};
