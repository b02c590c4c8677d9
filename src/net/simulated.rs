//! A bad network in memory, with a clock of its own, for tests and the benchmark.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::net::{Ipv4Addr, SocketAddr};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::wire::Wire;
use crate::math::{Random, TICKS_PER_SECOND};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// Times are in milliseconds, and chances in percent of the packets in each direction.
#[derive(Clone, Copy)]
pub struct Weather {
    pub round_trip: u32,
    /// Each way takes up to half of this more or less, which also reorders packets.
    pub jitter: u32,
    pub loss: u32,
    pub duplicates: u32,
}

impl Weather {
    pub const FOUL: Self = Self { round_trip: 150, jitter: 30, loss: 5, duplicates: 2 };
}

/// Clones share it.
#[derive(Clone)]
pub struct Network(Rc<RefCell<Air>>);

/// By when each arrives, and its number; with its sender.
type Inbox = BTreeMap<(Instant, u64), (SocketAddr, Vec<u8>)>;

struct Air {
    weather: Weather,
    random: Random,
    now: Instant,
    packets: u64,
    inboxes: BTreeMap<SocketAddr, Inbox>,
    unplugged: BTreeSet<SocketAddr>,
}

struct Socket(Network, SocketAddr);

impl Network {
    pub fn new(weather: Weather, seed: u64) -> Self {
        let (packets, inboxes, unplugged) = Default::default();
        let (random, now) = (Random::new(seed), Instant::now());
        Self(Rc::new(Air { weather, random, now, packets, inboxes, unplugged }.into()))
    }

    /// Each is another machine, in a range of addresses that is kept for examples.
    pub fn socket(&self) -> (Box<dyn Wire>, SocketAddr) {
        let inboxes = &mut self.0.borrow_mut().inboxes;
        let address = (Ipv4Addr::new(192, 0, 2, inboxes.len() as u8 + 1), 27466).into();
        inboxes.insert(address, Inbox::new());
        (Box::new(Socket(self.clone(), address)), address)
    }

    pub fn now(&self) -> Instant {
        self.0.borrow().now
    }

    pub fn pass_frame(&self) -> Instant {
        self.0.borrow_mut().now += FRAME;
        self.now()
    }

    #[cfg(test)]
    pub fn plug(&self, address: SocketAddr, is_in: bool) {
        let unplugged = &mut self.0.borrow_mut().unplugged;
        _ = if is_in { unplugged.remove(&address) } else { unplugged.insert(address) };
    }
}

impl Wire for Socket {
    fn receive(&mut self) -> Option<(SocketAddr, Vec<u8>)> {
        let air = &mut *self.0.0.borrow_mut();
        let first = air.inboxes.get_mut(&self.1)?.first_entry();
        first.filter(|entry| entry.key().0 <= air.now).map(|entry| entry.remove())
    }

    fn send(&mut self, to: SocketAddr, packet: &[u8]) {
        let Air { weather, random, now, packets, inboxes, unplugged } = &mut *self.0.0.borrow_mut();
        let is_cut = unplugged.contains(&to) || unplugged.contains(&self.1);
        let Some(inbox) = inboxes.get_mut(&to).filter(|_| !is_cut) else { return };
        for _ in 0..=u32::from(random.chance(weather.duplicates)) {
            let way = (weather.round_trip - weather.jitter) / 2 + random.below(weather.jitter + 1);
            *packets += 1;
            if !random.chance(weather.loss) {
                let arrives = *now + Duration::from_millis(way.into());
                inbox.insert((arrives, *packets), (self.1, packet.to_vec()));
            }
        }
    }
}
