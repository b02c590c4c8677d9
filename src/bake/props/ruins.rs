//! The props of the drowned city.

use super::super::Picture;

pub fn pictures() -> Vec<Picture> {
    Vec::new()
}
