//! Takes up other mods, and changes to the running ones, without a restart.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::App;
use super::screens::{Screen, Transition};
use crate::content::{Content, ModWatch, Package, layout};
use crate::mods::{note_clashes, strays};
use crate::render::Renderer;
use crate::session::{Episode, Stage, load_rules, parse_level};
use crate::system::print_warning;

impl App {
    /// Plays a dropped mod, alone, from its title screen.
    pub(super) fn start_mod(&mut self, path: &Path) {
        let Some(content) = self.open_mods(&[path.to_owned()]) else { return };
        self.go(Transition::Title);
        self.switch_to(content);
        let name = self.launch.content.own_manifest().name;
        let name = if name.is_empty() { Package::name_at(path) } else { name };
        self.interface.tell("notice.mod_started", &[("name", &name)]);
    }

    pub(super) fn toggle_mod(&mut self, path: &Path, is_on: bool) {
        let mut paths = self.launch.content.mod_paths();
        paths.retain(|other| other != path);
        paths.extend(is_on.then(|| path.to_owned()));
        if let Some(content) = self.open_mods(&paths) {
            self.switch_to(content);
        }
    }

    /// Turns to the mods that a save names, if one that is not running is in the player's folder, or
    /// if the running ones have another campaign.
    pub(super) fn take_up_mods_of(&mut self, stage: &Stage) {
        let (content, running) = (&self.launch.content, self.launch.content.mod_paths());
        let known = [running.clone(), self.launch.home.installed_mods()].concat();
        let find = |name: &str| known.iter().find(|path| Package::name_at(path) == name).cloned();
        let paths: Vec<PathBuf> = stage.made_with.iter().filter_map(|id| find(&id.name)).collect();
        let is_foreign = stage.episode == Episode::Campaign
            && stage
                .episode
                .file_names(content)
                .is_ok_and(|names| !names.iter().any(|name| Some(name) == stage.file.as_ref()));
        if (paths.iter().any(|path| !running.contains(path)) || (is_foreign && paths != running))
            && let Some(content) = self.open_mods(&paths)
        {
            self.switch_to(content);
        }
    }

    /// Shows what has been saved in a mod since the last call.
    pub(super) fn follow_mods(&mut self) {
        let changes = self.mod_watch.take_changes();
        let has_changed =
            |start: &str| changes.iter().any(|name| name.is_empty() || name.starts_with(start));
        if changes.is_empty() {
            return;
        }
        let Some(content) = self.open_mods(&self.launch.content.mod_paths()) else { return };
        let (errors, rules) = (content.error_count(), load_rules(&content));
        // Rules with a mistake would leave the level without its monsters, so the last good ones stay.
        let has_new_rules = (has_changed("rules.toml") || has_changed("themes.toml"))
            && content.error_count() == errors;
        if has_new_rules {
            self.launch.rules = rules;
        }
        self.launch.content = content;
        if ["sounds/", "music/", layout::MANIFEST].into_iter().any(has_changed) {
            self.locals.audio.replace_sounds(&self.launch.content);
        }
        self.renew_interface();
        self.interface.tell("notice.mod_reloaded", &[]);
        if let Screen::Play(play) = &self.screen {
            let (stage, world) = (play.session().stage(), play.session().world());
            let file = format!("levels/{}", stage.file.as_deref().unwrap_or_default());
            let is_edited = stage.episode == Episode::Campaign && has_changed(&file);
            let rules = Arc::clone(if has_new_rules { &self.launch.rules } else { world.rules() });
            let level = match (is_edited, has_new_rules) {
                (true, _) => stage.level(&self.launch.content, &rules),
                (_, true) => parse_level(&world.level().source, &rules),
                _ => return,
            };
            match level {
                Ok(level) => self.reload(level, rules),
                Err(cause) => self.interface.warn(format!("{cause:#}")),
            }
        }
    }

    /// What is only a maker's concern goes to the terminal and not to the screen.
    pub(super) fn review_mods(&self) {
        let level = self.screen.level().cloned();
        note_clashes(&self.launch.content);
        strays(&self.launch.content, &self.launch.rules, level.as_slice())
            .iter()
            .for_each(print_warning);
    }

    /// Where that fails, it says why.
    fn open_mods(&mut self, paths: &[PathBuf]) -> Option<Content> {
        Content::with_mods(paths)
            .inspect_err(|cause| self.interface.warn(format!("{cause:#}")))
            .ok()
    }

    fn switch_to(&mut self, content: Content) {
        self.mod_watch = ModWatch::new(&content);
        self.launch.rules = load_rules(&content);
        self.locals.audio.replace_sounds(&content);
        self.launch.content = content;
        self.renew_interface();
        if matches!(self.screen, Screen::Title(_)) {
            self.play_title_music();
        }
    }

    fn renew_interface(&mut self) {
        self.finish_preparing();
        self.interface.replace_content(&self.launch.content);
        self.interface.set_language(self.config.settings(), &self.launch.locale);
        self.apply_settings();
        let world = self.screen.world_view().map(|view| view.world());
        for seat in &mut self.locals.seats {
            seat.viewport.replace_renderer(Renderer::new(self.interface.art().clone()), world);
        }
        let (art, content, rules) =
            (self.interface.art().clone(), self.launch.content.clone(), self.launch.rules.clone());
        if let Some(edit) = self.editor_mut() {
            edit.replace_art(&art);
            edit.workbench.replace_content(&content, &rules);
        }
        self.refresh_menus();
        self.review_mods();
    }
}
