//! What packets travel over.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use anyhow::{Context, Result};

pub const DEFAULT_BIND: &str = "0.0.0.0:27466";
/// QUIC is told to send no more than 1200 bytes.
const MAX_PACKET_BYTES: usize = 1500;

/// It never waits, and may lose, repeat and reorder.
pub trait Wire {
    fn receive(&mut self) -> Option<(SocketAddr, Vec<u8>)>;
    fn send(&mut self, to: SocketAddr, packet: &[u8]);
}

impl Wire for UdpSocket {
    fn receive(&mut self) -> Option<(SocketAddr, Vec<u8>)> {
        let mut packet = [0; MAX_PACKET_BYTES];
        match self.recv_from(&mut packet) {
            Ok((length, from)) => Some((from, packet[..length].to_vec())),
            Err(error) if error.kind() == ErrorKind::WouldBlock => None,
            // Windows reports a peer that has gone in this way. The packets behind it are good.
            Err(_) => Some(((Ipv4Addr::UNSPECIFIED, 0).into(), Vec::new())),
        }
    }

    fn send(&mut self, to: SocketAddr, packet: &[u8]) {
        // A packet that cannot be sent is a lost one.
        _ = self.send_to(packet, to);
    }
}

/// Also returns the address at which others on the local network reach it.
pub fn listen(address: SocketAddr) -> Result<(UdpSocket, SocketAddr)> {
    let socket = bind(address).with_context(|| format!("cannot listen on {address}"))?;
    let mut own = socket.local_addr()?;
    if own.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs()?;
        let mut outward = interfaces.iter().filter(|it| !it.is_loopback() && !it.is_link_local());
        let found = outward.find(|it| it.ip().is_ipv4() == own.is_ipv4()).map(|it| it.ip());
        own.set_ip(found.unwrap_or(loopback_like(own)));
    }
    Ok((socket, own))
}

/// A socket for talking to `host`. For one on this machine, it cannot be reached from outside.
pub fn reach(host: SocketAddr) -> Result<UdpSocket> {
    let own = match host.ip() {
        ip if ip.is_loopback() => loopback_like(host),
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    bind((own, 0).into()).context("cannot open a socket")
}

fn loopback_like(address: SocketAddr) -> IpAddr {
    if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() }
}

fn bind(address: SocketAddr) -> std::io::Result<UdpSocket> {
    let socket = UdpSocket::bind(address)?;
    socket.set_nonblocking(true).map(|()| socket)
}
