//! WAV files: reads a mod's, and writes those of `minidoom export`.
//!
//! An exported file ends in a stamp, a checksum of its name and samples. In a mod, a file whose
//! stamp still fits is passed over, so an exported folder keeps its live music and quick start.

use std::io::Cursor;

use anyhow::{Result, ensure};
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use super::signal::{Clip, RATE, to_16_bit};
use crate::content::{Content, File};

/// A RIFF chunk's name and size; the checksum follows.
const STAMP: &[u8; 8] = b"mdum\x04\0\0\0";
/// `RIFF` and the size of all that follows it.
const RIFF_HEADER: usize = 8;
const RATES: std::ops::RangeInclusive<u32> = 4_000..=384_000;

/// The first two channels of the mod's file `name`, if it has one of its own. Mono gives both.
pub fn load(content: &Content, name: &str, max_seconds: u32) -> Option<[Clip; 2]> {
    let read = |file: &File| {
        (!is_stamped(file.name, file.bytes))
            .then(|| decode(file.bytes, max_seconds, content))
            .transpose()
    };
    content.load(&[name], read).flatten()
}

pub fn decode(bytes: &[u8], max_seconds: u32, content: &Content) -> Result<[Clip; 2]> {
    let mut reader = WavReader::new(bytes)?;
    let WavSpec { channels, sample_rate: rate, bits_per_sample, sample_format } = reader.spec();
    ensure!(RATES.contains(&rate), "its rate of {rate} Hz is outside {RATES:?}");
    ensure!(reader.duration() <= max_seconds * rate, "it is longer than {max_seconds} seconds");
    content.reserve(u64::from(reader.duration()) * size_of::<[f32; 2]>() as u64)?;
    let samples: Vec<f32> = match sample_format {
        SampleFormat::Float => reader.samples::<f32>().collect::<Result<_, _>>()?,
        SampleFormat::Int => {
            let scale = (1.0 - f32::from(bits_per_sample)).exp2();
            let scaled =
                reader.samples::<i32>().map(|sample| sample.map(|whole| whole as f32 * scale));
            scaled.collect::<Result<_, _>>()?
        }
    };
    ensure!(
        samples.iter().all(|sample| sample.is_finite()),
        "it holds samples that are no numbers"
    );
    let channels = usize::from(channels);
    Ok([0, 1].map(|side| {
        let frames = samples.chunks_exact(channels);
        Clip {
            rate,
            samples: frames.map(|frame| frame[side % channels].clamp(-1.0, 1.0)).collect(),
        }
    }))
}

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
            channels
                .iter()
                .try_for_each(|clip| writer.write_sample(to_16_bit(clip.samples[frame])))?;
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
