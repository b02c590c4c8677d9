//! The props of the living cavern.

use super::super::Picture;

pub fn pictures() -> Vec<Picture> {
    Vec::new()
}
