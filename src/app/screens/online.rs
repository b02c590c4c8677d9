//! A game over the network, as its host or as a client: the lobby, the level, and the scores.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::{Press, Request};
use crate::app::clock::TickClock;
use crate::app::input::Action;
use crate::app::menus::Lobby;
use crate::app::seat::{LocalPlayers, WorldView};
use crate::app::settings::Configs;
use crate::net::{Announcement, ChatLine, Client, ClientState, Host};
use crate::session::Session;
use crate::sim::Command;
use crate::ui::{Canvas, Scores, Title, overlay};

const CHAT_LINES: usize = 4;
/// The scores stay for at least this long, whatever is pressed, and at most for that long.
const INTERMISSION: [f32; 2] = [2.0, 15.0];

pub enum Link {
    Host {
        host: Box<Host>,
        /// The one in its join code.
        address: SocketAddr,
        clock: TickClock,
        _announcement: Option<Announcement>,
    },
    Client(Box<Client>),
}

pub struct OnlineScreen {
    pub link: Link,
    /// The seats' players. There are none for one who watches.
    own: Vec<usize>,
    /// The client's count of levels, when one was last entered.
    level: u32,
    chat: Vec<ChatLine>,
    /// Since the level has ended.
    seconds: f32,
    title: Title,
}

impl OnlineScreen {
    pub fn new(link: Link) -> Self {
        let (own, level, chat, seconds) = Default::default();
        Self { link, own, level, chat, seconds, title: Title::new() }
    }

    /// What is certain of the level.
    pub fn session(&self) -> Option<&Session> {
        match &self.link {
            Link::Host { host, .. } => host.session(),
            Link::Client(client) => client.game().map(|game| game.session()),
        }
    }

    fn is_between_levels(&self) -> bool {
        self.session().is_some_and(|session| session.world().state().finished)
    }

    pub fn is_steered(&self) -> bool {
        self.world_view().is_some_and(|view| view.is_steered)
    }

    pub fn world_view(&self) -> Option<WorldView<'_>> {
        let session = self.session().filter(|_| !self.is_between_levels())?;
        let (present, between_ticks) = match &self.link {
            Link::Host { clock, .. } => (session.present(), clock.fraction()),
            Link::Client(client) => (client.game()?.present(), client.between_ticks()),
        };
        let (is_steered, names) = (!self.own.is_empty(), session.names());
        Some(WorldView { present, between_ticks, is_steered, ghost: None, names })
    }

    /// For the host.
    pub fn begin(&mut self, session: Session, locals: &mut LocalPlayers) {
        let Link::Host { host, .. } = &mut self.link else { return };
        locals.assign(&[]);
        (self.own, self.seconds) = (locals.players(), 0.0);
        locals.enter(session.world());
        host.begin(session);
    }

    pub fn lobby(&self) -> Lobby {
        let (chat, is_playing) = (self.chat.clone(), self.session().is_some());
        match &self.link {
            Link::Host { host, address, .. } => Lobby {
                code: Some(host.code(*address).to_string()),
                status: "status.hosting",
                is_playing,
                members: host.members(),
                asking: host.asking().map(|(id, name)| (id, name.to_owned())).collect(),
                chat,
            },
            Link::Client(client) => Lobby {
                status: match client.state() {
                    ClientState::Waiting => "status.asking",
                    ClientState::Admitted if is_playing => "status.playing",
                    ClientState::Admitted => "status.waiting",
                    ClientState::Connecting | ClientState::Ended(_) => "status.connecting",
                },
                is_playing,
                members: client.roster().0.iter().map(|member| (member.clone(), None)).collect(),
                chat,
                ..Lobby::default()
            },
        }
    }

    pub fn say(&mut self, text: &str) {
        match &mut self.link {
            Link::Host { host, .. } => host.say(text),
            Link::Client(client) => client.say(text),
        }
    }

    /// What has been said since the last call.
    pub fn take_chat(&mut self) -> Vec<ChatLine> {
        let lines = match &mut self.link {
            Link::Host { host, .. } => host.take_chat(),
            Link::Client(client) => client.take_chat(),
        };
        self.chat.extend_from_slice(&lines);
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES));
        lines
    }

    pub fn press(&mut self, press: Press, locals: &mut LocalPlayers) -> Option<Request> {
        if press.action == Some(Action::Chat) {
            return Some(Request::Chat);
        }
        let Some(view) = self.world_view() else {
            let is_host = matches!(self.link, Link::Host { .. });
            let goes_on = is_host && press.is_confirmation() && self.seconds > INTERMISSION[0];
            return goes_on.then_some(Request::NextRound);
        };
        let seat = &mut locals.seats[press.seat];
        match press.action? {
            action if view.is_steered => seat.act(action, view.world()),
            action @ (Action::Fire | Action::NextWeapon | Action::PreviousWeapon) => {
                seat.watch_another(view.world(), action == Action::PreviousWeapon)
            }
            action => seat.viewport.work_map(action),
        }
        None
    }

    /// The game goes on under a menu too.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        is_under_menu: bool,
        locals: &mut LocalPlayers,
        configs: &Configs,
    ) -> Option<Request> {
        match self.session() {
            None => self.title.advance(elapsed.as_secs_f32()),
            Some(_) if self.is_between_levels() => self.seconds += elapsed.as_secs_f32(),
            Some(_) => {}
        }
        let now = Instant::now();
        let commands = |locals: &mut LocalPlayers, world: &_| {
            let mut commands = locals.commands(world, configs);
            for command in commands.iter_mut().filter(|_| is_under_menu) {
                *command = Command { pitch: command.pitch, ..Command::default() };
            }
            commands
        };
        match &mut self.link {
            Link::Host { host, clock, .. } => {
                host.receive(now);
                for _ in 0..clock.advance(elapsed, 100) {
                    let Some(world) =
                        host.session().map(Session::world).filter(|it| !it.state().finished)
                    else {
                        break;
                    };
                    host.step(&commands(locals, world));
                    let present = host.session()?.present();
                    locals.observe(present);
                    locals.feel(&present.world, present.world.events(), configs);
                }
                if let Err(cause) = host.send(now) {
                    return Some(Request::Warn(format!("{cause:#}")));
                }
                (self.seconds > INTERMISSION[1]).then_some(Request::NextRound)
            }
            Link::Client(client) => {
                let due = client.receive(now);
                if let ClientState::Ended(why) = client.state() {
                    return Some(Request::Disconnect(why));
                }
                let is_new = std::mem::replace(&mut self.level, client.levels()) != client.levels();
                if let Some(game) = client.game().filter(|_| is_new) {
                    (self.own, self.seconds) = (game.own_players().to_vec(), 0.0);
                    locals.assign(&self.own);
                    locals.enter(&game.present().world);
                }
                for _ in 0..due {
                    client.step(&commands(locals, &client.game()?.present().world));
                    let game = client.game_mut()?;
                    let events = game.take_events();
                    locals.observe_events(game.present(), &events);
                    locals.feel(&game.present().world, &events, configs);
                }
                if let Some(game) = client.game_mut() {
                    let (corrections, world) = (game.take_corrections(), &game.present().world);
                    for (index, seat) in locals.seats.iter_mut().enumerate() {
                        seat.viewport.smooth(&corrections);
                        seat.turn_to_come = game.turn_to_come(index);
                        if self.own.is_empty()
                            && world.state().players.get(seat.player).is_none_or(|it| it.is_absent)
                        {
                            seat.watch_another(world, false);
                        }
                    }
                }
                client.send(now);
                is_new.then_some(Request::EnterRound)
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, is_under_menu: bool) {
        let texts = canvas.texts();
        match (self.session(), &self.link) {
            (None, _) => self.title.draw_fire(canvas),
            (Some(session), link) if self.is_between_levels() => {
                let prompt = match link {
                    Link::Host { .. } => canvas.button_hint("summary.continue"),
                    Link::Client(_) => texts.get("status.waiting").to_owned(),
                };
                let scores =
                    Scores { world: session.world(), names: session.names(), own: &self.own };
                scores.draw_final(canvas, self.seconds, &prompt);
            }
            (_, Link::Client(client))
                if client.state() == ClientState::Connecting && !is_under_menu =>
            {
                overlay::banner(
                    canvas,
                    texts.get("together.cut_off"),
                    texts.get("status.connecting"),
                )
            }
            _ => {}
        }
    }
}

impl Drop for OnlineScreen {
    fn drop(&mut self) {
        match &mut self.link {
            Link::Host { host, .. } => host.close(Instant::now()),
            Link::Client(client) => client.close(Instant::now()),
        }
    }
}
