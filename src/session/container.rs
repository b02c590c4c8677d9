//! The wrapping that saves, replays and records share; `docs/formats.md` describes it.

use std::io::{BufReader, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use ciborium::Value;
use ciborium_ll::Header;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::migrate::{self, FORMAT};
use crate::content::Content;
use crate::system::{read_limited, starts_with};

/// The magic number, then version, packed size, unpacked size and checksum.
pub const HEADER_BYTES: usize = 8 + 4 * 4;
/// Packed or unpacked. It is room for the largest level and two days of play in it.
pub const MAX_BYTES: usize = 128 << 20;
/// A value takes a byte in the file but 32 in memory. 20,000 monsters are a tenth of these,
/// and a door in each cell of the largest map three quarters.
const MAX_VALUES: usize = 16_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContainerKind {
    Save,
    Replay,
    Record,
}

impl ContainerKind {
    fn magic(self) -> &'static [u8; 8] {
        match self {
            Self::Save => b"MDOOMSAV",
            Self::Replay => b"MDOOMREP",
            Self::Record => b"MDOOMREC",
        }
    }

    /// Goes by the file's first bytes, whatever its name.
    pub fn is_at(self, path: &Path) -> bool {
        // Reading from a pipe would take those bytes away.
        path.is_file() && starts_with(path, self.magic())
    }

    fn name(self) -> &'static str {
        match self {
            Self::Save => "save",
            Self::Replay => "replay",
            Self::Record => "record",
        }
    }
}

pub fn pack(kind: ContainerKind, contents: &impl Serialize) -> Result<Vec<u8>> {
    let mut plain = Vec::new();
    ciborium::into_writer(contents, &mut plain)?;
    ensure!(
        plain.len() <= MAX_BYTES,
        "it would be larger than the limit of {} MiB",
        MAX_BYTES >> 20
    );
    ensure!(count_values(&plain) <= MAX_VALUES, "it would hold too many values to be read again");
    wrap(kind, FORMAT, &plain)
}

pub fn wrap(kind: ContainerKind, format: u32, plain: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(plain)?;
    let packed = encoder.finish()?;
    let numbers = [format, packed.len() as u32, plain.len() as u32, crc32fast::hash(&packed)];
    Ok([kind.magic(), numbers.map(u32::to_le_bytes).as_flattened(), &packed].concat())
}

/// Reads a file and hands its bytes to `decode`. Errors name the file.
pub fn read<T>(path: &Path, decode: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let open = || decode(&read_limited(path, MAX_BYTES as u64)?);
    open().with_context(|| format!("cannot open {}", path.display()))
}

/// The contents, brought to today's format.
pub fn unpack<T: DeserializeOwned>(
    kind: ContainerKind,
    file: &[u8],
    content: &Content,
) -> Result<T> {
    let Packed { format, plain_size, bytes } = Packed::open(kind, file)?;
    let mut plain = Vec::new();
    let unpacked = DeflateDecoder::new(bytes).take(plain_size as u64 + 1).read_to_end(&mut plain);
    ensure!(
        unpacked.is_ok_and(|size| size == plain_size),
        "it is damaged: it does not unpack to its stated size"
    );
    let decode = || {
        ensure!(count_values(&plain) <= MAX_VALUES, "there are too many");
        let mut contents: Value =
            ciborium::from_reader(plain.as_slice()).ok().context(MALFORMED)?;
        migrate::upgrade(&mut contents, format, content)?;
        contents.deserialized().map_err(|ciborium::value::Error::Custom(cause)| anyhow!(cause))
    };
    decode().map_err(|cause| anyhow!("its contents are impossible: {cause}"))
}

/// What the header says; 0 for what is no save.
pub fn plain_size(file: &[u8]) -> usize {
    Packed::open(ContainerKind::Save, file).map_or(0, |packed| packed.plain_size)
}

/// The first entry of the contents, of any format. The others are not unpacked.
pub fn unpack_first<T: DeserializeOwned>(
    kind: ContainerKind,
    file: &[u8],
    max_bytes: u64,
) -> Result<T> {
    let packed = Packed::open(kind, file)?.bytes;
    let mut plain = BufReader::new(DeflateDecoder::new(packed).take(max_bytes));
    let mut read = || {
        // The map's own header is one byte, and its first key follows.
        plain.read_exact(&mut [0]).ok()?;
        ciborium::from_reader::<String, _>(&mut plain).ok()?;
        ciborium::from_reader(&mut plain).ok()
    };
    read().with_context(|| format!("its contents are impossible: {MALFORMED}"))
}

const MALFORMED: &str = "they are not well-formed";

/// Up to the first flaw, which decoding then reports.
fn count_values(mut plain: &[u8]) -> usize {
    let next = || {
        let header = ciborium_ll::Decoder::from(&mut plain).pull().ok()?;
        if let Header::Bytes(Some(length)) | Header::Text(Some(length)) = header {
            plain = plain.get(length..)?;
        }
        Some(())
    };
    std::iter::from_fn(next).take(MAX_VALUES + 1).count()
}

/// A file whose header and checksum are in order.
struct Packed<'a> {
    format: u32,
    plain_size: usize,
    bytes: &'a [u8],
}

impl<'a> Packed<'a> {
    fn open(kind: ContainerKind, file: &'a [u8]) -> Result<Self> {
        let has_magic = |kind: ContainerKind| {
            kind.magic().iter().zip(file).all(|(wanted, found)| wanted == found)
        };
        if !has_magic(kind) {
            match [ContainerKind::Save, ContainerKind::Replay, ContainerKind::Record]
                .into_iter()
                .find(|&other| has_magic(other))
            {
                Some(other) => bail!("it is a {}, not a {}", other.name(), kind.name()),
                None => bail!("it is not a Mini Doom {}", kind.name()),
            }
        }
        let Some((header, packed)) = file.split_at_checked(HEADER_BYTES) else {
            bail!("it is cut off after {} bytes", file.len());
        };
        let numbers = header[kind.magic().len()..].as_chunks().0;
        let [version, packed_size, plain_size, checksum] =
            std::array::from_fn(|at| u32::from_le_bytes(numbers[at]));
        let (packed_size, plain_size) = (packed_size as usize, plain_size as usize);
        ensure!(
            version <= FORMAT,
            "it comes from a newer Mini Doom (format {version}; this one reads up to {FORMAT})"
        );
        ensure!(
            packed.len() >= packed_size,
            "it is cut off: {} bytes are missing",
            packed_size - packed.len()
        );
        let intact =
            version > 0 && packed.len() == packed_size && crc32fast::hash(packed) == checksum;
        ensure!(intact, "it is damaged: its checksum does not match");
        ensure!(
            plain_size <= MAX_BYTES,
            "it would unpack to more than the limit of {} MiB",
            MAX_BYTES >> 20
        );
        Ok(Self { format: version, plain_size, bytes: packed })
    }
}
