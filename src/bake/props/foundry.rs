//! The props of the frozen foundry.

use super::super::Picture;

pub fn pictures() -> Vec<Picture> {
    Vec::new()
}
