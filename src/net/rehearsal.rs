//! A whole network game in one process: a host, and clients that bots play, in foul weather.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::simulated::{Network, Weather};
use super::{Admission, Client, Host, JoinCode, StandIn};
use crate::session::Session;

pub struct Rehearsal {
    pub(super) network: Network,
    pub host: Host,
    pub(super) address: SocketAddr,
    pub machines: Vec<Machine>,
}

pub struct Machine {
    pub client: Client,
    stand_in: StandIn,
    /// Real time that the last frame took to read packets and to roll back.
    pub rollback_time: Duration,
}

impl Rehearsal {
    pub fn new(session: Session, admission: Admission, seed: u64) -> Result<Self> {
        let network = Network::new(Weather::FOUL, seed);
        let (wire, address) = network.socket();
        let mut host = Host::new(wire, admission, Vec::new(), network.now())?;
        host.begin(session);
        Ok(Self { network, host, address, machines: Vec::new() })
    }

    pub fn code(&self) -> JoinCode {
        self.host.code(self.address)
    }

    /// With no seats it only watches. Returns the new machine's address.
    pub fn join(&mut self, code: JoinCode, seats: usize) -> Result<SocketAddr> {
        let (wire, address) = self.network.socket();
        let names = vec![format!("Guest {}", self.machines.len()); seats.max(1)];
        let mut client = Client::new(wire, code, names, seats == 0, self.network.now())?;
        if cfg!(test) {
            // An input delay would depend on how fast the machine is.
            client.rollback_budget = Duration::MAX;
        }
        let (stand_in, rollback_time) = Default::default();
        self.machines.push(Machine { client, stand_in, rollback_time });
        Ok(address)
    }

    /// One tick's time passes for all.
    pub fn frame(&mut self) -> Result<()> {
        let now = self.network.pass_frame();
        self.host.receive(now);
        self.host.step(&[]);
        self.host.send(now)?;
        for Machine { client, stand_in, rollback_time } in &mut self.machines {
            let began = Instant::now();
            let due = client.receive(now);
            *rollback_time = began.elapsed();
            stand_in.play(client, due);
            client.send(now);
        }
        Ok(())
    }
}
