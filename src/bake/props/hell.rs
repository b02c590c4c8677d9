//! The props of hell.

use super::super::Picture;

pub fn pictures() -> Vec<Picture> {
    Vec::new()
}
