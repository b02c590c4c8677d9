//! Writes the WAV files of `minidoom export`.
//!
//! An exported file ends in a stamp, a checksum of its name and samples. In a mod, a file whose
//! stamp still fits is passed over, so an exported folder keeps its live music and quick start.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use super::signal::{Clip, RATE};

/// A RIFF chunk's name and size; the checksum follows.
const STAMP: &[u8; 8] = b"mdum\x04\0\0\0";
/// `RIFF` and the size of all that follows it.
const RIFF_HEADER: usize = 8;

/// The file `name` with one or two channels of equal length and rate, in 16 bits.
pub fn encode(name: &str, channels: &[&Clip]) -> Vec<u8> {
    let spec = WavSpec {
        channels: channels.len() as u16,
        sample_rate: channels.first().map_or(RATE, |clip| clip.rate),
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut bytes = Vec::new();
    let write = |mut writer: WavWriter<_>| {
        for frame in 0..channels[0].samples.len() {
            channels.iter().try_for_each(|clip| writer.write_sample(clip.samples[frame]))?;
        }
        writer.finalize()
    };
    WavWriter::new(Cursor::new(&mut bytes), spec).and_then(write).expect("memory takes any write");

    bytes.extend(stamp(name, &bytes[RIFF_HEADER..]));
    let size = (bytes.len() - RIFF_HEADER) as u32;
    bytes[RIFF_HEADER - size_of::<u32>()..RIFF_HEADER].copy_from_slice(&size.to_le_bytes());
    bytes
}

fn stamp(name: &str, chunks: &[u8]) -> Vec<u8> {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(name.as_bytes());
    checksum.update(chunks);
    [STAMP.as_slice(), &checksum.finalize().to_le_bytes()].concat()
}

/// Whether the file is as an export wrote it under `name`.
pub fn is_stamped(name: &str, bytes: &[u8]) -> bool {
    let chunks = bytes.get(RIFF_HEADER..).unwrap_or_default();
    let parts = chunks.split_last_chunk::<{ STAMP.len() + size_of::<u32>() }>();
    parts.is_some_and(|(chunks, last)| stamp(name, chunks) == last)
}
