//! The wrapping that saves and replays share; `docs/formats.md` describes it.

use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use flate2::Compression;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::content::read_limited;

const VERSION: u32 = 1;
/// The magic number, then version, packed size, unpacked size and checksum.
pub const HEADER_BYTES: usize = 8 + 4 * 4;
/// Packed or unpacked. It is room for the largest level and two days of play in it.
pub const LARGEST_BYTES: usize = 128 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Save,
    Replay,
}

impl Kind {
    fn magic(self) -> &'static [u8; 8] {
        match self {
            Self::Save => b"MDOOMSAV",
            Self::Replay => b"MDOOMREP",
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Save => "save",
            Self::Replay => "replay",
        }
    }
}

pub fn pack(kind: Kind, contents: &impl Serialize) -> Result<Vec<u8>> {
    let mut plain = Vec::new();
    ciborium::into_writer(contents, &mut plain)?;
    ensure!(
        plain.len() <= LARGEST_BYTES,
        "it would be larger than the limit of {} MiB",
        LARGEST_BYTES >> 20
    );
    wrap(kind, &plain)
}

pub fn wrap(kind: Kind, plain: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(plain)?;
    let packed = encoder.finish()?;
    let numbers = [VERSION, packed.len() as u32, plain.len() as u32, crc32fast::hash(&packed)];
    Ok([kind.magic(), numbers.map(u32::to_le_bytes).as_flattened(), &packed].concat())
}

/// Reads a file and hands its bytes to `decode`. Errors name the file.
pub fn read<T>(path: &Path, decode: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let open = || decode(&read_limited(path, LARGEST_BYTES as u64)?);
    open().with_context(|| format!("cannot open {}", path.display()))
}

pub fn unpack<T: DeserializeOwned>(kind: Kind, file: &[u8]) -> Result<T> {
    ciborium::from_reader(unwrap(kind, file)?.as_slice()).map_err(|error| match error {
        ciborium::de::Error::Semantic(_, cause) => {
            anyhow::anyhow!("its contents are impossible: {cause}")
        }
        _ => anyhow::anyhow!("its contents are impossible: they are not well-formed"),
    })
}

pub fn unwrap(kind: Kind, file: &[u8]) -> Result<Vec<u8>> {
    let has_magic =
        |kind: Kind| kind.magic().iter().zip(file).all(|(wanted, found)| wanted == found);
    if !has_magic(kind) {
        match [Kind::Save, Kind::Replay].into_iter().find(|&other| has_magic(other)) {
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
        version <= VERSION,
        "it comes from a newer Mini Doom (format {version}; this one reads up to {VERSION})"
    );
    ensure!(
        packed.len() >= packed_size,
        "it is cut off: {} bytes are missing",
        packed_size - packed.len()
    );
    let intact = version > 0 && packed.len() == packed_size && crc32fast::hash(packed) == checksum;
    ensure!(intact, "it is damaged: its checksum does not match");
    ensure!(
        plain_size <= LARGEST_BYTES,
        "it would unpack to more than the limit of {} MiB",
        LARGEST_BYTES >> 20
    );

    let mut plain = Vec::new();
    let unpacked = flate2::read::DeflateDecoder::new(packed)
        .take(plain_size as u64 + 1)
        .read_to_end(&mut plain);
    ensure!(
        unpacked.is_ok_and(|size| size == plain_size),
        "it is damaged: it does not unpack to its stated size"
    );
    Ok(plain)
}
