//! QUIC, reduced to what the game needs of it: for each peer one stream of messages in each
//! direction, and datagrams.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use quinn_proto::congestion::NewRenoConfig;
use quinn_proto::{
    ClientConfig, Connection, ConnectionError, ConnectionHandle, DatagramEvent, Dir, Endpoint,
    Incoming, ServerConfig, StreamId, TransportConfig,
};

use super::identity::{self, Fingerprint};
use super::messages::Farewell;
use super::wire::Wire;

/// After this long without a packet, a connection is given up.
pub const SILENCE: Duration = Duration::from_secs(3);
const KEEP_ALIVE: Duration = Duration::from_millis(400);
const MAX_PEERS: usize = 32;
/// So that one machine cannot take all the places for itself.
const MAX_PEERS_OF_ONE_ADDRESS: usize = 12;
/// With so many handshakes under way, a newcomer must first show that its address is its own.
const BUSY_HANDSHAKES: usize = 4;
/// So that a flood cannot keep a frame from ending.
const MAX_PACKETS_AT_ONCE: usize = 1024;
const MAX_HANDSHAKES_AT_ONCE: usize = 4;
/// Room for a snapshot in the first flight.
const FIRST_WINDOW_BYTES: u64 = 96 << 10;
/// A game sends at a steady, low rate, so a loss is seldom its own doing.
const WINDOW_KEPT_ON_LOSS: f32 = 0.95;
const LENGTH_BYTES: usize = 4;

/// Never used again, unlike a `ConnectionHandle`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Peer(u64);

pub enum Arrival {
    Connected,
    Message(Vec<u8>),
    Datagram(Vec<u8>),
    Gone(Farewell),
}

pub struct Transport {
    wire: Box<dyn Wire>,
    endpoint: Endpoint,
    links: BTreeMap<Peer, Link>,
    peers_so_far: u64,
    /// Of a message that comes in.
    max_message_bytes: usize,
    pub bytes_sent: u64,
    pub bytes_received: u64,
}

struct Link {
    handle: ConnectionHandle,
    connection: Connection,
    streams: [Option<StreamId>; 2],
    unread: Vec<u8>,
    unsent: VecDeque<u8>,
}

impl Transport {
    pub fn of_host(wire: Box<dyn Wire>, max_message_bytes: usize) -> Result<(Self, Fingerprint)> {
        let (tls, fingerprint) = identity::new_host()?;
        let mut server = ServerConfig::with_crypto(Arc::new(tls));
        server.transport_config(limits(max_message_bytes)?);
        Ok((Self::new(wire, Some(server), max_message_bytes), fingerprint))
    }

    pub fn of_client(wire: Box<dyn Wire>, max_message_bytes: usize) -> Self {
        Self::new(wire, None, max_message_bytes)
    }

    fn new(wire: Box<dyn Wire>, server: Option<ServerConfig>, max_message_bytes: usize) -> Self {
        Self {
            wire,
            endpoint: Endpoint::new(Arc::default(), server.map(Arc::new), false, None),
            links: BTreeMap::new(),
            peers_so_far: 0,
            max_message_bytes,
            bytes_sent: 0,
            bytes_received: 0,
        }
    }

    pub fn connect(&mut self, now: Instant, to: SocketAddr, key: Fingerprint) -> Result<Peer> {
        let mut config = ClientConfig::new(Arc::new(identity::trusting(key)?));
        config.transport_config(limits(self.max_message_bytes)?);
        let connected = self.endpoint.connect(now, config, to, "minidoom")?;
        Ok(self.add(connected))
    }

    fn add(&mut self, (handle, connection): (ConnectionHandle, Connection)) -> Peer {
        self.peers_so_far += 1;
        let (streams, unread, unsent) = Default::default();
        let link = Link { handle, connection, streams, unread, unsent };
        self.links.insert(Peer(self.peers_so_far), link);
        Peer(self.peers_so_far)
    }

    /// All that has come since the last call.
    pub fn receive(&mut self, now: Instant) -> Vec<(Peer, Arrival)> {
        let (mut answer, mut handshakes) = (Vec::new(), 0);
        for _ in 0..MAX_PACKETS_AT_ONCE {
            let Some((from, packet)) = self.wire.receive() else { break };
            self.bytes_received += packet.len() as u64;
            answer.clear();
            let transmit =
                match self.endpoint.handle(now, from, None, None, packet[..].into(), &mut answer) {
                    Some(DatagramEvent::ConnectionEvent(handle, event)) => {
                        if let Some(link) = self.links.values_mut().find(|it| it.handle == handle) {
                            link.connection.handle_event(event);
                        }
                        None
                    }
                    Some(DatagramEvent::NewConnection(incoming)) => {
                        handshakes += 1;
                        self.answer(now, incoming, handshakes, &mut answer)
                    }
                    Some(DatagramEvent::Response(transmit)) => Some(transmit),
                    None => None,
                };
            transmit.inspect(|it| self.wire.send(it.destination, &answer[..it.size]));
        }
        let mut arrivals = Vec::new();
        for (&peer, link) in &mut self.links {
            link.take_arrivals(now, self.max_message_bytes, |it| arrivals.push((peer, it)));
        }
        arrivals
    }

    fn answer(
        &mut self,
        now: Instant,
        incoming: Incoming,
        handshakes: usize,
        answer: &mut Vec<u8>,
    ) -> Option<quinn_proto::Transmit> {
        let connections = || self.links.values().map(|link| &link.connection);
        let ip = incoming.remote_address().ip();
        let alike = connections().filter(|it| it.remote_address().ip() == ip).count();
        let is_busy = connections().filter(|it| it.is_handshaking()).count() >= BUSY_HANDSHAKES;
        if is_busy && !incoming.remote_address_validated() {
            return self.endpoint.retry(incoming, answer).ok();
        }
        if self.links.len() >= MAX_PEERS
            || alike >= MAX_PEERS_OF_ONE_ADDRESS
            || handshakes > MAX_HANDSHAKES_AT_ONCE
        {
            self.endpoint.ignore(incoming);
            return None;
        }
        match self.endpoint.accept(incoming, now, answer, None) {
            Ok(accepted) => _ = self.add(accepted),
            Err(refusal) => return refusal.response,
        }
        None
    }

    /// It arrives once, and in order.
    pub fn send(&mut self, peer: Peer, message: &[u8]) {
        if let Some(link) = self.links.get_mut(&peer) {
            link.unsent.extend((message.len() as u32).to_le_bytes().iter().chain(message));
        }
    }

    /// It arrives soon or never.
    pub fn send_datagram(&mut self, peer: Peer, datagram: Vec<u8>) {
        if let Some(link) = self.links.get_mut(&peer) {
            _ = link.connection.datagrams().send(datagram.into(), true);
        }
    }

    /// The bytes of messages that the peer has not yet made room for.
    pub fn backlog(&self, peer: Peer) -> usize {
        self.links.get(&peer).map_or(0, |link| link.unsent.len())
    }

    /// The usual one, and the shortest.
    pub fn round_trip(&self, peer: Peer) -> Option<[Duration; 2]> {
        let path = self.links.get(&peer)?.connection.stats().path;
        Some([path.rtt, path.min_rtt])
    }

    /// No [`Arrival::Gone`] follows.
    pub fn close(&mut self, now: Instant, peer: Peer, why: Farewell) {
        if let Some(link) = self.links.get_mut(&peer) {
            link.close(now, why);
        }
    }

    pub fn close_all(&mut self, now: Instant, why: Farewell) {
        self.links.values_mut().for_each(|link| link.close(now, why));
        self.flush(now);
    }

    /// Puts on the wire all that is due.
    pub fn flush(&mut self, now: Instant) {
        let mut packet = Vec::new();
        for Link { handle, connection, streams: [_, outward], unsent, .. } in
            self.links.values_mut()
        {
            if !unsent.is_empty() && !connection.is_closed() {
                *outward = outward.or_else(|| connection.streams().open(Dir::Uni));
                let write = |id| connection.send_stream(id).write(unsent.make_contiguous()).ok();
                let written = outward.and_then(write).unwrap_or(0);
                unsent.drain(..written);
            }
            while let Some(transmit) = connection.poll_transmit(now, 1, &mut packet) {
                self.wire.send(transmit.destination, &packet[..transmit.size]);
                self.bytes_sent += transmit.size as u64;
                packet.clear();
            }
            while let Some(event) = connection.poll_endpoint_events() {
                if let Some(answer) = self.endpoint.handle_event(*handle, event) {
                    connection.handle_event(answer);
                }
            }
        }
        self.links.retain(|_, link| !link.connection.is_drained());
    }
}

impl Link {
    fn take_arrivals(&mut self, now: Instant, max_bytes: usize, mut take: impl FnMut(Arrival)) {
        if self.connection.poll_timeout().is_some_and(|due| due <= now) {
            self.connection.handle_timeout(now);
        }
        let mut loss = None;
        while let Some(event) = self.connection.poll() {
            match event {
                quinn_proto::Event::Connected => take(Arrival::Connected),
                quinn_proto::Event::ConnectionLost { reason } => loss = Some(farewell_of(reason)),
                _ => {}
            }
        }
        if !self.connection.is_closed() {
            self.read_stream();
        }
        let mut start = 0;
        while let Some((length, rest)) = self.unread[start..].split_first_chunk::<LENGTH_BYTES>() {
            let length = u32::from_le_bytes(*length) as usize;
            if length > max_bytes {
                self.close(now, Farewell::Misbehaved);
                return take(Arrival::Gone(Farewell::Misbehaved));
            }
            let Some(message) = rest.get(..length) else { break };
            take(Arrival::Message(message.to_vec()));
            start += LENGTH_BYTES + length;
        }
        self.unread.drain(..start);
        while let Some(datagram) = self.connection.datagrams().recv() {
            take(Arrival::Datagram(datagram.into()));
        }
        loss.into_iter().for_each(|why| take(Arrival::Gone(why)));
    }

    fn read_stream(&mut self) {
        let [inward, _] = &mut self.streams;
        *inward = inward.or_else(|| self.connection.streams().accept(Dir::Uni));
        let Some(id) = *inward else { return };
        let mut stream = self.connection.recv_stream(id);
        let Ok(mut chunks) = stream.read(true) else { return };
        while let Ok(Some(chunk)) = chunks.next(usize::MAX) {
            self.unread.extend_from_slice(&chunk.bytes);
        }
        _ = chunks.finalize();
    }

    fn close(&mut self, now: Instant, why: Farewell) {
        self.unread.clear();
        self.connection.close(now, (why as u32).into(), Default::default());
    }
}

fn farewell_of(error: ConnectionError) -> Farewell {
    /// QUIC's codes for the alerts of TLS.
    const TLS_ALERTS: std::ops::Range<u64> = 0x100..0x200;
    match error {
        ConnectionError::ApplicationClosed(close) => Farewell::numbered(close.error_code.into()),
        ConnectionError::TransportError(error) if TLS_ALERTS.contains(&u64::from(error.code)) => {
            Farewell::WrongHost
        }
        _ => Farewell::Silence,
    }
}

/// What a peer can make us hold is a few of its largest messages.
fn limits(max_message_bytes: usize) -> Result<Arc<TransportConfig>> {
    let window = (4 * max_message_bytes as u32).min(1 << 20);
    let mut congestion = NewRenoConfig::default();
    congestion.initial_window(FIRST_WINDOW_BYTES).loss_reduction_factor(WINDOW_KEPT_ON_LOSS);
    let mut config = TransportConfig::default();
    config
        .max_idle_timeout(Some(SILENCE.try_into()?))
        .keep_alive_interval(Some(KEEP_ALIVE))
        .initial_rtt(Duration::from_millis(100))
        .max_concurrent_bidi_streams(0_u8.into())
        .max_concurrent_uni_streams(1_u8.into())
        .stream_receive_window(window.into())
        .receive_window(window.into())
        .send_window(1 << 20)
        .datagram_receive_buffer_size(Some(16 << 10))
        .datagram_send_buffer_size(4 << 10)
        .mtu_discovery_config(None)
        .congestion_controller_factory(Arc::new(congestion));
    Ok(config.into())
}
