//! The rows of the Mods menu.

use std::path::PathBuf;

use super::Choice;
use crate::content::{Content, Package};
use crate::session::Home;
use crate::ui::MenuItem;

/// The player's own, and those that are running from elsewhere.
pub fn mods(home: &Home, content: &Content) -> Vec<MenuItem<Choice>> {
    // It is made now so that there is a place to put mods; without it the list is just empty.
    _ = std::fs::create_dir_all(home.mods());
    let (installed, running) = (home.installed_mods(), content.mod_paths());
    let row = |path: &PathBuf| {
        // One that cannot be opened says why when it is turned on.
        let about = Content::with_mods(&[path]).map(|it| it.own_manifest()).unwrap_or_default();
        let name = if about.name.is_empty() { Package::name_at(path) } else { about.name };
        let parts = [&about.author, about.description.lines().next().unwrap_or_default()];
        let hint: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let label = format!("{name} {}", about.version);
        MenuItem::toggle(Choice::Mod(path.clone()), label.trim_end(), running.contains(path))
            .hint(hint.join(" · "))
    };
    installed
        .iter()
        .chain(running.iter().filter(|path| !installed.contains(path)))
        .map(row)
        .collect()
}
