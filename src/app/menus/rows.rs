//! Builds the rows of each page.

use std::path::Path;

use super::options::Options;
use super::pages::{Choice, Page};
use super::{campaign, mods, records, slots, together};
use crate::app::input::PadFamily;
use crate::app::launch::Launch;
use crate::app::settings::Settings;
use crate::rules::Skill;
use crate::session::{Episode, Storage, is_level};
use crate::system::natural_order;
use crate::ui::{Language, Menu, MenuInput, MenuItem, Texts};

/// What the rows are made from.
pub struct MenuSources<'a> {
    pub settings: &'a Settings,
    pub texts: &'a Texts,
    pub languages: &'a [Language],
    pub pad: PadFamily,
    pub storage: &'a mut Storage,
    pub launch: &'a Launch,
    pub together: &'a together::Together,
    /// Whose menu it is. `settings` are theirs.
    pub seat: usize,
    pub is_at_title: bool,
}

impl MenuSources<'_> {
    fn lobby_note(&self) -> String {
        self.together.lobby.as_ref().map(|lobby| lobby.note(self.texts)).unwrap_or_default()
    }
}

impl Page {
    pub(super) fn build(&self, sources: &mut MenuSources) -> Menu<Choice> {
        let rows = self.rows(sources);
        let (texts, is_empty) = (sources.texts, rows.is_empty());
        let mut menu = Menu::new(self.title(texts), rows);
        match self {
            Page::Skill(episode) => {
                menu.select(&Choice::Start(episode.clone(), 0, sources.launch.skill));
                menu.large()
            }
            Page::Main | Page::Pause { .. } => menu.large(),
            Page::Levels => {
                let folder = sources.launch.home.levels();
                menu.with_note(texts.format("menu.levels_note", &[("folder", &folder.display())]))
            }
            Page::Mods => menu.with_note(
                texts
                    .format("menu.mods_note", &[("folder", &sources.launch.home.mods().display())]),
            ),
            Page::Replays => {
                let folder = sources.launch.home.replays();
                menu.with_note(texts.format("menu.replays_note", &[("folder", &folder.display())]))
            }
            Page::Lobby => menu.with_note(sources.lobby_note()),
            Page::Chat => {
                menu.handle(MenuInput::Accept);
                menu
            }
            Page::Load if is_empty => menu.with_note(texts.get("notice.no_save")),
            _ => menu,
        }
    }

    pub(super) fn refresh(&self, menu: &mut Menu<Choice>, sources: &mut MenuSources) {
        menu.set_title(self.title(sources.texts));
        menu.set_items(self.rows(sources));
        if *self == Page::Lobby {
            menu.set_note(sources.lobby_note());
        }
    }

    fn rows(&self, sources: &mut MenuSources) -> Vec<MenuItem<Choice>> {
        let &mut MenuSources { settings, texts, languages, pad, launch, together, seat, .. } =
            sources;
        let storage = &mut *sources.storage;
        let options = Options { settings, texts, languages, pad };
        let button = |choice, key| MenuItem::button(choice, texts.get(key));
        match self {
            Page::Main => {
                let has_save = storage.newest().is_some();
                let rows = [
                    Page::NewGame.button(texts),
                    Page::Endless.button(texts),
                    Page::Together.button(texts),
                    Page::Replays.button(texts),
                    button(Choice::Edit, "menu.editor"),
                    Page::Mods.button(texts),
                    Page::Load.button(texts),
                    Page::Options.button(texts),
                    button(Choice::Quit, "menu.quit"),
                ];
                has_save
                    .then(|| button(Choice::Continue, "menu.continue"))
                    .into_iter()
                    .chain(rows)
                    .collect()
            }
            Page::Pause { playing, alive } => vec![
                button(Choice::Resume, "menu.resume"),
                Page::Save.button(texts).enabled(*alive),
                Page::Load.button(texts),
                button(Choice::Restart, "menu.restart").enabled(*playing),
                Page::Options.button(texts),
                match seat {
                    0 => button(Choice::Title, "menu.title"),
                    _ => button(Choice::LeaveSeat, "together.leave"),
                },
                button(Choice::Quit, "menu.quit"),
            ],
            Page::Skill(episode) => {
                let row = |skill: Skill| {
                    MenuItem::button(
                        Choice::Start(episode.clone(), 0, skill),
                        texts.named(&format!("skill.{}", skill.name())),
                    )
                    .hint(texts.named(&format!("hint.skill.{}", skill.name())))
                };
                Skill::ALL.map(row).into()
            }
            Page::NewGame | Page::LevelSelect => {
                let list =
                    if *self == Page::NewGame { campaign::episodes } else { campaign::levels };
                let mut rows = list(launch, storage.settled(), texts);
                rows.push(MenuItem::heading(texts.get("menu.challenge")));
                rows.extend([
                    campaign::skill(launch, texts),
                    campaign::pistol_start(launch, texts),
                ]);
                rows.extend(options.rows(&["game.ghost"]));
                rows
            }
            Page::Endless => records::endless(launch, storage.settled(), texts),
            Page::Replays => records::replays(storage.settled(), texts),
            Page::Mods => mods::mods(&launch.home, &launch.content),
            Page::Levels => users_levels(&launch.home.levels()),
            Page::Load => slots::to_load(storage.slots(), texts),
            Page::Save => slots::to_save(storage.slots(), texts),
            Page::Together => {
                let mut rows = together::setup(together, launch, texts);
                rows.push(together::name(&settings.name, texts));
                rows
            }
            Page::Join => together::join(together, texts),
            Page::Lobby => {
                together.lobby.iter().flat_map(|it| together::lobby(it, texts)).collect()
            }
            Page::Chat => vec![together::say(texts)],
            Page::Options if seat > 0 => {
                let pages = [Page::Controls, Page::Bindings, Page::Access];
                let own = options.rows(&["video.field_of_view", "audio.captions"]);
                pages.into_iter().map(|page| page.button(texts)).chain(own).collect()
            }
            Page::Options => {
                let mut rows = options.overview();
                rows.push(button(Choice::Credits, "menu.credits").enabled(sources.is_at_title));
                rows
            }
            Page::Video => options.rows(&["video"]),
            Page::Sound => options.rows(&["audio"]),
            Page::Controls => options.controls(),
            Page::Bindings => options.bindings(),
            Page::Access => options.rows(&["access", "game.speed"]),
        }
    }
}

/// A row for each level in the folder, and for each folder in it, which plays as an episode.
fn users_levels(folder: &Path) -> Vec<MenuItem<Choice>> {
    // It is made now so that there is a place to put levels; without it the list is just empty.
    let entries = std::fs::create_dir_all(folder).and_then(|()| folder.read_dir());
    let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = paths.filter(|path| is_level(path) || path.is_dir()).collect();
    paths.sort_by(|one, other| natural_order(&one.to_string_lossy(), &other.to_string_lossy()));
    let row = |path: &Path| {
        let name = path.file_name()?.to_string_lossy() + if path.is_dir() { "/" } else { "" };
        let page = Page::Skill(Episode::files(path).ok()?);
        (!name.starts_with('.')).then(|| MenuItem::button(Choice::Open(page), name))
    };
    paths.iter().filter_map(|path| row(path)).collect()
}
