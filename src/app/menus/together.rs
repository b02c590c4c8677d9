//! The pages of a game for several: setting it up, finding one, and its lobby.

use super::{Choice, Page, campaign};
use crate::app::launch::Launch;
use crate::app::match_options::{MODES, MatchOption, MatchOptions};
use crate::bot::Prowess;
use crate::net::{ChatLine, GuestId, MAX_CHAT_LENGTH, MAX_SEATS, Member, MemberKind, NearbyGame};
use crate::session::MAX_NAME_LENGTH;
use crate::sim::MAX_PLAYERS;
use crate::ui::{MenuItem, Texts};

/// With room for spaces and quotes round it.
const MAX_CODE_LENGTH: usize = 120;

/// What the pages show of the game that is set up, looked for or under way.
#[derive(Clone, Default)]
pub struct Together {
    pub options: MatchOptions,
    pub seats: usize,
    pub nearby: Vec<NearbyGame>,
    pub lobby: Option<Lobby>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lobby {
    /// Only the host has one.
    pub code: Option<String>,
    /// The key of a text.
    pub status: &'static str,
    pub is_playing: bool,
    pub members: Vec<(Member, Option<GuestId>)>,
    pub asking: Vec<(GuestId, String)>,
    pub chat: Vec<ChatLine>,
}

pub fn setup(together: &Together, launch: &Launch, texts: &Texts) -> Vec<MenuItem<Choice>> {
    let options = together.options;
    let row = |option, key: &str| (Choice::Match(option), texts.get(key).to_owned());
    let choice = |(id, label), names: Vec<String>, index| MenuItem::choice(id, label, names, index);
    let numbers = |range: std::ops::RangeInclusive<usize>| range.map(|it| it.to_string()).collect();
    let limit = |(id, label), value: u16, most: f32, step| {
        let shown = if value == 0 { texts.get("value.off").to_owned() } else { value.to_string() };
        MenuItem::slider(id, label, value.into(), 0.0..=most, step, shown)
    };
    let named = |table: &str, name: &str| texts.named(&format!("{table}.{name}"));
    let titles = options.levels(&launch.content).into_iter().map(|it| it.title(&launch.content));
    let titles = titles.map(|title| texts.level_name(&title).to_owned()).collect();
    let button = |choice, key: &str| MenuItem::button(choice, texts.get(key));
    let mut rows = vec![
        button(Choice::PlayHere, "together.here").hint(texts.get("hint.here")),
        button(Choice::Host, "together.host").hint(texts.get("hint.host")),
        Page::Join.button(texts),
        MenuItem::heading(texts.get("together.game")),
        choice(
            row(MatchOption::Seats, "together.seats"),
            numbers(1..=MAX_SEATS),
            together.seats - 1,
        )
        .hint(texts.get("hint.seats")),
        choice(
            row(MatchOption::Mode, "together.mode"),
            MODES.map(|it| named("mode", it)).into(),
            options.mode,
        ),
        choice(row(MatchOption::Level, "together.level"), titles, options.level),
        choice(row(MatchOption::Bots, "together.bots"), numbers(0..=MAX_PLAYERS - 1), options.bots),
        choice(
            row(MatchOption::Prowess, "together.prowess"),
            Prowess::ALL.map(|it| named("prowess", it.name())).into(),
            options.prowess as usize,
        )
        .enabled(options.bots > 0),
    ];
    let (id, label) = row(MatchOption::FriendlyFire, "together.friendly_fire");
    rows.extend(match options.is_coop() {
        true => {
            [campaign::skill(launch, texts), MenuItem::toggle(id, label, options.friendly_fire)]
        }
        false => [
            limit(row(MatchOption::Frags, "together.frags"), options.frags, 100.0, 5.0),
            limit(row(MatchOption::Minutes, "together.minutes"), options.minutes, 30.0, 1.0),
        ],
    });
    rows
}

pub fn name(own: &str, texts: &Texts) -> MenuItem<Choice> {
    MenuItem::text(Choice::Name, texts.get("together.name"), own, MAX_NAME_LENGTH)
}

pub fn join(together: &Together, texts: &Texts) -> Vec<MenuItem<Choice>> {
    let (watch, only_watch) = (Choice::Match(MatchOption::OnlyWatch), together.options.only_watch);
    let mut rows = vec![
        MenuItem::text(Choice::JoinByCode, texts.get("together.code"), "", MAX_CODE_LENGTH)
            .hint(texts.get("hint.code")),
        MenuItem::toggle(watch, texts.get("together.watch"), only_watch),
        MenuItem::heading(texts.get("together.nearby")),
    ];
    let game = |game: &NearbyGame| {
        MenuItem::button(Choice::Join(game.code), &game.name).detail(game.code.address.to_string())
    };
    rows.extend(together.nearby.iter().map(game));
    rows.extend(together.nearby.is_empty().then(|| MenuItem::fact(texts.get("together.none"), "")));
    rows
}

pub fn lobby(lobby: &Lobby, texts: &Texts) -> Vec<MenuItem<Choice>> {
    let button = |choice, key: &str| MenuItem::button(choice, texts.get(key));
    let mut rows = Vec::from_iter(match lobby.is_playing {
        true => Some(button(Choice::Resume, "menu.resume")),
        false => lobby.code.is_some().then(|| button(Choice::StartMatch, "together.start")),
    });
    for (id, name) in &lobby.asking {
        let label = |key| texts.format(key, &[("name", name)]);
        rows.push(MenuItem::button(Choice::Admit(*id), label("together.admit")));
        rows.push(MenuItem::button(Choice::TurnAway(*id), label("together.refuse")));
    }
    rows.extend(lobby.code.is_some().then(|| button(Choice::CopyCode, "together.copy")));
    rows.extend([say(texts), Page::Options.button(texts), button(Choice::Title, "together.leave")]);
    rows.extend(
        (!lobby.members.is_empty()).then(|| MenuItem::heading(texts.get("together.players"))),
    );
    for (Member { name, player, kind }, guest) in &lobby.members {
        let numbered = |number: usize| texts.format("party.player", &[("number", &(number + 1))]);
        let name =
            if name.is_empty() { player.map(numbered).unwrap_or_default() } else { name.clone() };
        let link = match kind {
            MemberKind::Host => texts.get("together.is_host").to_owned(),
            MemberKind::Bot => String::new(),
            MemberKind::Guest(ping) => texts.format("overlay.milliseconds", &[("time", ping)]),
            MemberKind::CutOff => texts.get("together.cut_off").to_owned(),
        };
        let detail =
            player.map_or(format!("{} · {link}", texts.get("together.watches")), |_| link.clone());
        rows.push(match guest {
            Some(id) => MenuItem::button(Choice::TurnAway(*id), name)
                .detail(detail)
                .hint(texts.get("hint.kick")),
            None => MenuItem::fact(name, detail),
        });
    }
    rows.extend((!lobby.chat.is_empty()).then(|| MenuItem::heading(texts.get("action.chat"))));
    rows.extend(
        lobby.chat.iter().map(|line| MenuItem::fact(format!("{}: {}", line.name, line.text), "")),
    );
    rows
}

pub fn say(texts: &Texts) -> MenuItem<Choice> {
    MenuItem::text(Choice::Say, texts.get("together.say"), "", MAX_CHAT_LENGTH)
}

impl Lobby {
    pub fn note(&self, texts: &Texts) -> String {
        let lines = [Some(texts.get(self.status)), self.code.as_deref()];
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    }
}
