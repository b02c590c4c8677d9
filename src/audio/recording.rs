//! A mod's recordings: WAV, OGG, MP3 and FLAC.

use std::io::{Cursor, ErrorKind};
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

use super::signal::{Clip, to_16_bit};
use super::wav::is_stamped;
use crate::content::{Content, File};

pub const EXTENSIONS: [&str; 4] = ["ogg", "flac", "mp3", "wav"];
const RATES: std::ops::RangeInclusive<u32> = 4_000..=384_000;
/// The mod's budget of memory is charged so many frames at a time.
const FRAMES_RESERVED: usize = 1 << 14;

pub struct Recording {
    /// The first two channels. Mono gives both.
    pub sides: [Clip; 2],
    /// The frames that its tags say to repeat.
    pub tagged_loop: Option<Range<usize>>,
    /// Of `File`.
    pub layer: usize,
}

/// The one that a mod has of its own under `stem`, whichever of the kinds that is.
pub fn load(content: &Content, stem: &str, max_seconds: u32) -> Option<Recording> {
    let names = EXTENSIONS.map(|extension| format!("{stem}.{extension}"));
    let read = |file: &File| {
        let decode = || {
            anyhow::Ok(Recording { layer: file.layer, ..decode(file.bytes, max_seconds, content)? })
        };
        (!is_stamped(file.name, file.bytes)).then(decode).transpose()
    };
    content.load(&names.each_ref().map(String::as_str), read).flatten()
}

pub fn decode(bytes: &[u8], max_seconds: u32, content: &Content) -> Result<Recording> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probed = symphonia::default::get_probe().probe(
        &Hint::new(),
        source,
        Default::default(),
        Default::default(),
    );
    let mut format = probed.context("it is no WAV, OGG Vorbis, MP3 or FLAC that can be read")?;
    let track = format.default_track(TrackType::Audio).context("it holds no sound")?;
    let parameters =
        track.codec_params.as_ref().and_then(|codec| codec.audio()).context("it holds no sound")?;
    let rate = parameters.sample_rate.unwrap_or_default();
    ensure!(RATES.contains(&rate), "its rate of {rate} Hz is outside {RATES:?}");
    let decoder =
        symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default());
    let mut decoder = decoder.context("its sound is not PCM, ADPCM, Vorbis, MP3 or FLAC")?;

    let (track, mut block, mut reserved) = (track.id, Vec::<f32>::new(), 0);
    let mut sides = [(); 2].map(|()| Clip { rate, samples: Vec::new() });
    loop {
        let packet = match format.next_packet() {
            Ok(Some(packet)) if packet.track_id == track => packet,
            Ok(Some(_)) => continue,
            Ok(None) => break,
            // A file that was written as a stream does not know its own length.
            Err(Error::IoError(cause)) if cause.kind() == ErrorKind::UnexpectedEof => break,
            Err(cause) => return Err(cause).context("it is damaged"),
        };
        let decoded = decoder.decode(&packet).context("it is damaged")?;
        let channels = decoded.spec().channels().count().max(1);
        let length = sides[0].samples.len() + decoded.frames();
        ensure!(length <= (max_seconds * rate) as usize, "it is longer than {max_seconds} seconds");
        while reserved < length {
            content.reserve((FRAMES_RESERVED * size_of::<[i16; 2]>()) as u64)?;
            reserved += FRAMES_RESERVED;
        }
        decoded.copy_to_vec_interleaved(&mut block);
        ensure!(
            block.iter().all(|sample| sample.is_finite()),
            "it holds samples that are no numbers"
        );
        for (side, clip) in sides.iter_mut().enumerate() {
            clip.samples.extend(
                block.chunks_exact(channels).map(|frame| to_16_bit(frame[side % channels])),
            );
        }
    }
    ensure!(!sides[0].samples.is_empty(), "it holds no sound");
    Ok(Recording { sides, tagged_loop: tagged_loop(&mut *format), layer: 0 })
}

/// The tags that sound editors and other games use. They count frames.
fn tagged_loop(format: &mut dyn FormatReader) -> Option<Range<usize>> {
    let mut metadata = format.metadata();
    let revision = metadata.skip_to_latest()?;
    let of_tracks = revision.per_track.iter().flat_map(|track| &track.metadata.tags);
    let tags: Vec<_> = revision.media.tags.iter().chain(of_tracks).collect();
    let number = |name: &str| {
        let tag =
            tags.iter().find(|tag| tag.raw.key.replace('_', "").eq_ignore_ascii_case(name))?;
        tag.raw.value.to_string().trim().parse::<usize>().ok()
    };
    let start = number("LOOPSTART")?;
    let end = number("LOOPEND").or(number("LOOPLENGTH").map(|length| start.saturating_add(length)));
    Some(start..end.unwrap_or(usize::MAX))
}
