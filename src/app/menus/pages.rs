//! The pages of the menus, and what a row of one stands for.

use std::path::PathBuf;

use crate::app::input::Action;
use crate::app::match_options::MatchOption;
use crate::net::{GuestId, JoinCode};
use crate::rules::Skill;
use crate::session::Episode;
use crate::ui::{MenuItem, Texts};

/// What a row of a menu stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Open(Page),
    /// With the index of the first level.
    Start(Episode, usize, Skill),
    /// These two are for the next new game.
    Skill,
    PistolStart,
    Mod(PathBuf),
    Continue,
    Load(PathBuf),
    Watch(PathBuf),
    /// Over that file, or into a new slot.
    Save(Option<PathBuf>),
    Match(MatchOption),
    Name,
    PlayHere,
    Host,
    JoinByCode,
    Join(JoinCode),
    StartMatch,
    CopyCode,
    Say,
    Admit(GuestId),
    TurnAway(GuestId),
    /// The seat that has opened the menu leaves a split screen.
    LeaveSeat,
    Resume,
    Restart,
    Edit,
    Credits,
    Title,
    Quit,
    /// That row of the table of settings.
    Setting(usize),
    Language,
    Bind(Action),
    ResetBindings,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Main,
    /// `playing` is false between levels and in a replay.
    Pause {
        playing: bool,
        alive: bool,
    },
    NewGame,
    LevelSelect,
    Endless,
    /// For one of the player's own levels or folders.
    Skill(Episode),
    Together,
    Join,
    Lobby,
    Chat,
    Replays,
    Mods,
    Levels,
    Load,
    Save,
    Options,
    Video,
    Sound,
    Controls,
    Bindings,
    Access,
}

impl Page {
    pub(super) fn title<'a>(&self, texts: &'a Texts) -> &'a str {
        texts.get(match self {
            Page::Main => return "",
            Page::Pause { .. } => "menu.paused",
            Page::NewGame => "menu.new_game",
            Page::LevelSelect => "menu.level_select",
            Page::Endless => "menu.endless",
            Page::Together => "menu.together",
            Page::Join => "menu.join",
            Page::Lobby => "menu.lobby",
            Page::Chat => "action.chat",
            Page::Replays => "menu.replays",
            Page::Skill(..) => "menu.skill",
            Page::Mods => "menu.mods",
            Page::Levels => "menu.levels",
            Page::Load => "menu.load",
            Page::Save => "menu.save",
            Page::Options => "menu.options",
            Page::Video => "menu.video",
            Page::Sound => "menu.sound",
            Page::Controls => "menu.controls",
            Page::Bindings => "menu.bindings",
            Page::Access => "menu.access",
        })
    }

    /// A row that opens this page.
    pub(super) fn button(self, texts: &Texts) -> MenuItem<Choice> {
        let title = self.title(texts);
        MenuItem::button(Choice::Open(self), title)
    }
}
