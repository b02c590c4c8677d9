//! The props of the pumping station.

use super::super::Picture;

pub fn pictures() -> Vec<Picture> {
    Vec::new()
}
