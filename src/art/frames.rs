//! Which files are the frames and view angles of a name, judged by their names alone.

use crate::content::{Content, embedded};

pub const EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];
const MAX_FRAMES: usize = 64;
const ANGLES: usize = 8;

/// The last layer that has a picture `name`, which has its folder and no extension.
fn layer_of(content: &Content, name: &str) -> Option<usize> {
    EXTENSIONS.iter().filter_map(|extension| content.layer_of(&format!("{name}.{extension}"))).max()
}

/// The last layer that has any first picture of `stem`.
pub fn first_layer(content: &Content, stem: &str) -> Option<usize> {
    let stem = stem.to_lowercase();
    let firsts = ["", "_a0", "_a1", "_0", "_0_a0", "_0_a1", "_1", "_1_a0", "_1_a1"];
    firsts.iter().filter_map(|suffix| layer_of(content, &format!("{stem}{suffix}"))).max()
}

/// The names of `stem`'s pictures, frame by frame and angle by angle.
///
/// A mod's files that have just the names of built-in ones replace those, one by one. Any other set
/// stands alone, so that one `slime.png` replaces all the frames of slime, and may count from 1.
pub fn names(content: &Content, stem: &str) -> Vec<Vec<String>> {
    let stem = &stem.to_lowercase();
    let is_built_in = |name: &String| embedded(&format!("{name}.png")).is_some();
    for (index, package) in content.mods().iter().enumerate().rev() {
        let files = |name: &str| EXTENSIONS.map(|extension| format!("{name}.{extension}"));
        let own = gather(stem, |name| files(name).iter().any(|file| package.has(file)));
        // An untouched export of an earlier release may have names that today's game has not.
        let is_new = |name: &String| {
            !is_built_in(name)
                && files(name).iter().any(|file| content.changed(index, file).is_some())
        };
        if own.iter().flatten().any(is_new) {
            return own;
        }
    }
    gather(stem, |name| is_built_in(&name.to_owned()))
}

fn gather(stem: &str, exists: impl Fn(&str) -> bool) -> Vec<Vec<String>> {
    let views = |frame: String| {
        let first = usize::from(!exists(&format!("{frame}_a0")));
        let angles = (first..first + ANGLES).map(|angle| format!("{frame}_a{angle}"));
        let views: Vec<String> = if exists(&frame) {
            vec![frame.clone()]
        } else {
            angles.take_while(|name| exists(name)).collect()
        };
        (!views.is_empty()).then_some(views)
    };
    views(stem.to_owned()).map(|views| vec![views]).unwrap_or_else(|| {
        let first = usize::from(views(format!("{stem}_0")).is_none());
        (first..first + MAX_FRAMES).map_while(|frame| views(format!("{stem}_{frame}"))).collect()
    })
}
