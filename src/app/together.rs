//! Games for several: seats at this machine, hosting, joining, and what follows each level.

use std::net::SocketAddr;
use std::time::Instant;

use anyhow::Result;

use super::App;
use super::clock::TickClock;
use super::input::Pad;
use super::match_options::MatchOption;
use super::menus::{Choice, Page};
use super::screens::{Link, Screen, Transition};
use crate::net::{
    Admission, Announcement, Browser, Client, Farewell, Host, JoinCode, MAX_SEATS, listen,
    parse_address, reach,
};
use crate::session::{SaveTarget, Session, SlotKind};

impl App {
    /// Each seat after the first gets a pad, while there are any.
    pub(super) fn set_seats(&mut self, count: usize) {
        let count = count.clamp(1, MAX_SEATS);
        self.config.open_for(count).into_iter().for_each(|it| self.interface.warn(it));
        self.locals.set_count(count, self.interface.art());
        (self.together.seats, self.menu_seat) = (count, self.menu_seat.min(count - 1));
        self.hand_out_pads();
    }

    /// The first seat has the keyboard, so it gives its pad up unless it is using that.
    pub(super) fn hand_out_pads(&mut self) {
        for seat in 1..self.locals.seats.len() {
            let seats = &self.locals.seats;
            let is_taken = |pad: &Pad| {
                let has_it = |(index, it): (usize, &super::seat::Seat)| {
                    it.devices.has_pad(pad.id) && (index > 0 || self.pads.len() >= seats.len())
                };
                seats.iter().enumerate().any(has_it)
            };
            let free = self.pads.iter().copied().find(|pad| !is_taken(pad));
            if let Some(pad) = free.filter(|_| seats[seat].devices.pad().is_none()) {
                self.give_pad(seat, pad);
            }
        }
    }

    fn give_pad(&mut self, seat: usize, pad: Pad) {
        for other in self.locals.seats.iter_mut().filter(|it| it.devices.has_pad(pad.id)) {
            other.devices.take_up(None);
        }
        self.locals.seats[seat].devices.take_up(Some(pad));
    }

    /// Somebody has pressed Start on a pad that nobody is using. Tells whether they have got a seat.
    pub(super) fn seat_newcomer(&mut self, pad: Pad) -> bool {
        let (seat, is_playing) = (self.locals.seats.len(), matches!(self.screen, Screen::Play(_)));
        let is_welcome = match self.menus.page() {
            None => is_playing,
            Some(page) => matches!(page, Page::Together | Page::Join),
        };
        if is_welcome && seat < MAX_SEATS {
            self.set_seats(seat + 1);
            self.give_pad(seat, pad);
            self.interface.tell("notice.seated", &[("number", &(seat + 1))]);
            self.name_players();
            self.refresh_menus();
        }
        is_welcome && seat < MAX_SEATS
    }

    /// Those after it move up.
    fn leave_seat(&mut self) {
        let count = self.locals.seats.len();
        self.locals.seats.remove(self.menu_seat);
        self.locals.assign(&[]);
        if let Screen::Play(play) = &mut self.screen {
            play.let_go_of(count - 1);
        }
        (self.together.seats, self.menu_seat) = (count - 1, 0);
        self.name_players();
        self.resume();
    }

    fn seat_names(&self) -> Vec<String> {
        let own = |seat: usize| match (&self.launch.name, seat) {
            (Some(name), 0) => name.clone(),
            _ => self.config.of(seat).name.clone(),
        };
        (0..self.locals.seats.len()).map(own).collect()
    }

    pub(super) fn name_players(&mut self) {
        let names = self.seat_names();
        if let Screen::Play(play) = &mut self.screen {
            play.name_players(&names);
        }
    }

    pub(super) fn set_match_option(&mut self, option: MatchOption, value: usize) {
        if option == MatchOption::Seats {
            self.set_seats(value + 1);
        }
        self.together.options.set(option, value);
        self.refresh_menus();
    }

    pub(super) fn choose_together(&mut self, choice: Choice, text: &str) {
        let done = match (choice, &mut self.screen) {
            (Choice::Name, _) => {
                self.change_settings(|settings| settings.name = text.to_owned());
                Ok(())
            }
            (Choice::PlayHere, _) => {
                let players = self.locals.seats.len() + self.together.options.bots;
                self.together
                    .options
                    .begin(&self.launch, players)
                    .map(|it| self.go(Transition::Begin(it)))
            }
            (Choice::Host, _) => self.host(),
            (Choice::JoinByCode, _) if text.is_empty() => Ok(()),
            (Choice::JoinByCode, _) => {
                text.parse().and_then(|code| self.join(code, self.together.options.only_watch))
            }
            (Choice::Join(code), _) => self.join(code, self.together.options.only_watch),
            (Choice::LeaveSeat, _) => {
                self.leave_seat();
                Ok(())
            }
            (choice, Screen::Online(_)) => self.choose_in_lobby(choice, text),
            _ => Ok(()),
        };
        if let Err(cause) = done {
            self.interface.warn(format!("{cause:#}"));
        }
    }

    fn choose_in_lobby(&mut self, choice: Choice, text: &str) -> Result<()> {
        let Screen::Online(online) = &mut self.screen else { return Ok(()) };
        match (choice, &mut online.link) {
            (Choice::Say, _) => online.say(text),
            (Choice::Admit(guest), Link::Host { host, .. }) => host.admit(Instant::now(), guest),
            (Choice::TurnAway(guest), Link::Host { host, .. }) => {
                host.turn_away(Instant::now(), guest)?
            }
            (Choice::CopyCode, _) => {
                self.copied_text = online.lobby().code;
                self.interface.tell("notice.copied", &[]);
            }
            (Choice::StartMatch, _) => {
                let first = self.together.options.begin(&self.launch, self.locals.seats.len())?;
                self.begin_round(first);
            }
            _ => {}
        }
        Ok(())
    }

    fn host(&mut self) -> Result<()> {
        let (network, names) = (&self.config.settings().network, self.seat_names());
        let (socket, nearby) = listen(parse_address(&network.bind)?)?;
        let address =
            if network.address.is_empty() { nearby } else { parse_address(&network.address)? };
        let title = names[0].clone();
        let mut host =
            Host::new(Box::new(socket), Admission::ByCodeOrConsent, names, Instant::now())?;
        (host.bots, host.prowess) = (self.together.options.bots, self.together.options.prowess);
        let title = if title.is_empty() { "Mini Doom" } else { &title };
        let _announcement = Announcement::new(&host.code(nearby), title).unwrap_or_else(|cause| {
            self.interface.fail("notice.not_listed", &cause);
            None
        });
        let link =
            Link::Host { host: host.into(), address, clock: TickClock::default(), _announcement };
        self.go_online(link);
        Ok(())
    }

    pub(super) fn join(&mut self, code: JoinCode, only_watches: bool) -> Result<()> {
        let socket = Box::new(reach(code.address)?);
        let client = Client::new(socket, code, self.seat_names(), only_watches, Instant::now())?;
        self.go_online(Link::Client(client.into()));
        Ok(())
    }

    fn begin_round(&mut self, session: Session) {
        if let Screen::Online(online) = &mut self.screen {
            online.begin(session, &mut self.locals);
            self.menus.close();
        }
    }

    pub(super) fn next_round(&mut self) {
        let Some(finished) = self.screen.session() else { return };
        self.saves.keep_replay(finished, &mut self.interface);
        match finished.next_round(&self.launch.content, self.launch.rules.clone()) {
            Ok(next) => self.begin_round(next),
            Err(cause) => {
                self.interface.warn(format!("{cause:#}"));
                self.go(Transition::Title);
            }
        }
    }

    /// A client has come into a level.
    pub(super) fn enter_round(&mut self) {
        self.menus.close();
        let stage = self.screen.session().map(|session| session.stage().clone());
        for name in stage.iter().flat_map(|stage| stage.mods_missing_from(&self.launch.content)) {
            self.interface.tell("notice.host_has_mod", &[("name", &name)]);
        }
    }

    pub(super) fn disconnect(&mut self, why: Farewell) {
        let reason = self.interface.texts().named(&format!("farewell.{}", why.name()));
        self.interface.warn(reason);
        let can_go_on = |session: &&Session| {
            let state = session.world().state();
            state.mode.is_coop() && !state.finished
        };
        if let Some(session) = self.screen.session().filter(can_go_on) {
            let name = self.interface.texts().get("mode.coop");
            let thumbnail = self.locals.first_mut().thumbnail(session.world());
            self.saves.save(session, name, thumbnail, SaveTarget::New(SlotKind::Named));
        }
        self.go(Transition::Title);
    }

    /// Keeps the pages of such a game up to date, and listens for games only while they are listed.
    pub(super) fn follow_network(&mut self) {
        let mut has_news = false;
        if self.menus.page() != Some(&Page::Join) {
            (self.browser, self.together.nearby) = Default::default();
        } else if let Some(browser) = &mut self.browser
            && browser.listen()
        {
            (self.together.nearby, has_news) = (browser.games().cloned().collect(), true);
        }
        if let Screen::Online(online) = &mut self.screen {
            for line in online.take_chat() {
                self.interface.tell("notice.chat", &[("name", &line.name), ("text", &line.text)]);
            }
            let (lobby, before) = (online.lobby(), self.together.lobby.take().unwrap_or_default());
            for (_, name) in lobby.asking.iter().filter(|it| !before.asking.contains(it)) {
                self.interface.tell("notice.asks", &[("name", name)]);
                self.locals.audio.play_interface("message");
            }
            has_news |= lobby != before;
            self.together.lobby = Some(lobby);
        }
        if has_news {
            self.refresh_menus();
        }
    }

    pub(super) fn look_for_games(&mut self) {
        let bind = self.config.settings().network.bind.parse::<SocketAddr>();
        if !bind.is_ok_and(|address| address.ip().is_loopback()) {
            let fail = |cause: &_| self.interface.fail("notice.not_listed", cause);
            self.browser = Browser::new().inspect_err(fail).ok();
        }
    }
}
