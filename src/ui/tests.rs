//! Draws every screen in every language, with no GL.

use super::*;

pub fn tally() -> Tally {
    Tally {
        level: "The Ledge".to_owned(),
        next: Some("The Pit".to_owned()),
        kills: [31, 40],
        items: [12, 12],
        secrets: [0, 2],
        seconds: 754,
        par: Some(780),
        best: Some(754),
        rewound: true,
    }
}

/// The English interface with the built-in art.
pub fn english() -> (Ui, Art) {
    (Ui::new(&Content::built_in()), Art::new(Content::built_in()))
}
