//! Finding games on the local network, by multicast DNS. Both sides stop when they are dropped.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use anyhow::Result;
use data_encoding::HEXLOWER;
use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::code::JoinCode;
use crate::session::tidy_name;

const SERVICE: &str = "_minidoom._udp.local.";
const MAX_GAMES: usize = 32;

/// It tells the host's name, address and fingerprint, and never the secret.
pub struct Announcement {
    daemon: ServiceDaemon,
    name: String,
}

impl Announcement {
    /// `None` for a host that only this machine can reach.
    pub fn new(code: &JoinCode, name: &str) -> Result<Option<Self>> {
        if code.address.ip().is_loopback() {
            return Ok(None);
        }
        let key = HEXLOWER.encode(&code.fingerprint);
        let (instance, address) = (format!("minidoom-{}", &key[..8]), code.address);
        let facts = [("name", name), ("key", &key)];
        let machine = format!("{instance}.local.");
        let service = ServiceInfo::new(
            SERVICE,
            &instance,
            &machine,
            address.ip(),
            address.port(),
            &facts[..],
        )?;
        let (daemon, name) = (ServiceDaemon::new()?, service.get_fullname().to_owned());
        daemon.register(service)?;
        Ok(Some(Self { daemon, name }))
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        _ = self.daemon.unregister(&self.name);
        _ = self.daemon.shutdown();
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NearbyGame {
    pub name: String,
    pub code: JoinCode,
}

pub struct Browser {
    daemon: ServiceDaemon,
    events: Receiver<ServiceEvent>,
    games: BTreeMap<String, NearbyGame>,
}

impl Browser {
    pub fn new() -> Result<Self> {
        let daemon = ServiceDaemon::new()?;
        Ok(Self { events: daemon.browse(SERVICE)?, daemon, games: BTreeMap::new() })
    }

    /// Tells whether the list may have changed.
    pub fn listen(&mut self) -> bool {
        let mut has_news = false;
        for event in self.events.try_iter().take(MAX_GAMES) {
            match event {
                ServiceEvent::ServiceResolved(service) if self.games.len() < MAX_GAMES => {
                    self.games.extend(game_of(&service).map(|game| (service.fullname, game)))
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.games.remove(&name),
                _ => continue,
            }
            has_news = true;
        }
        has_news
    }

    pub fn games(&self) -> impl Iterator<Item = &NearbyGame> {
        self.games.values()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = self.daemon.shutdown();
    }
}

fn game_of(service: &ResolvedService) -> Option<NearbyGame> {
    let key = HEXLOWER.decode(service.get_property_val_str("key")?.as_bytes()).ok()?;
    let ip = service.addresses.iter().map(|it| it.to_ip_addr()).min_by_key(|ip| ip.is_ipv6())?;
    let (address, fingerprint) = (SocketAddr::new(ip, service.port), key.try_into().ok()?);
    let name = tidy_name(service.get_property_val_str("name")?);
    Some(NearbyGame { name, code: JoinCode { address, fingerprint, secret: None } })
}
