//! The join code: where a host is, who it is, and the secret that lets one in.

use std::fmt::{self, Display};
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use data_encoding::BASE32_NOPAD;

use super::identity::{Fingerprint, Secret};

const GROUP: usize = 6;
const CHECK_BYTES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JoinCode {
    pub address: SocketAddr,
    pub fingerprint: Fingerprint,
    /// A game that is found on the local network gives none away. Its host is asked instead.
    pub secret: Option<Secret>,
}

impl Display for JoinCode {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let ip = match self.address.ip() {
            IpAddr::V4(ip) => ip.octets().to_vec(),
            IpAddr::V6(ip) => ip.octets().to_vec(),
        };
        let (secret, port) = (self.secret.unwrap_or_default(), self.address.port().to_be_bytes());
        let mut bytes = [&self.fingerprint[..], &secret, &port, &ip].concat();
        bytes.extend(check_of(&bytes));
        let letters = BASE32_NOPAD.encode(&bytes);
        let groups = (0..letters.len()).step_by(GROUP);
        let groups: Vec<_> = groups.map(|at| &letters[at..letters.len().min(at + GROUP)]).collect();
        to.write_str(&groups.join("-"))
    }
}

/// Case, spaces, dashes and quotes do not matter, nor digits that look like letters.
impl FromStr for JoinCode {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        const MISTYPED: &str = "the join code is cut short or mistyped";
        let letters = text.chars().filter(|it| it.is_alphanumeric()).map(|letter| match letter {
            '0' => 'O',
            '1' => 'I',
            '8' => 'B',
            other => other.to_ascii_uppercase(),
        });
        let bytes = BASE32_NOPAD.decode(letters.collect::<String>().as_bytes()).ok();
        let split = |bytes: &[u8]| {
            let (body, check) = bytes.split_last_chunk::<CHECK_BYTES>()?;
            let (fingerprint, rest) = body.split_first_chunk()?;
            let (secret, rest) = rest.split_first_chunk()?;
            let (port, ip) = rest.split_first_chunk()?;
            (check_of(body) == *check).then(|| (*fingerprint, *secret, *port, ip.to_vec()))
        };
        let (fingerprint, secret, port, ip) = bytes.as_deref().and_then(split).context(MISTYPED)?;
        let ip = match (<[u8; 4]>::try_from(&ip[..]), <[u8; 16]>::try_from(&ip[..])) {
            (Ok(octets), _) => IpAddr::from(octets),
            (_, Ok(octets)) => IpAddr::from(octets),
            _ => bail!(MISTYPED),
        };
        let address = SocketAddr::new(ip, u16::from_be_bytes(port));
        Ok(Self { address, fingerprint, secret: Some(secret) })
    }
}

fn check_of(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    (crc32fast::hash(bytes) as u16).to_be_bytes()
}

/// `ADDRESS:PORT`, where the address may be a name.
pub fn parse_address(text: &str) -> Result<SocketAddr> {
    const HINT: &str = "write an address and a port, as 192.168.1.5:27466";
    ensure!(text.contains(':'), HINT);
    text.trim().to_socket_addrs().context(HINT)?.min_by_key(SocketAddr::is_ipv6).context(HINT)
}
