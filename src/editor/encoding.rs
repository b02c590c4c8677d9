//! Between a file's bytes and a text from which the same bytes can be written again.

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

/// A byte that is not UTF-8 is kept as a private character, this far above its value.
const STRAY_BYTES: u32 = 0x10_ff00;

/// A byte-order mark stays in the text.
pub fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    if encoding != UTF_8 {
        return (encoding.decode_without_bom_handling(bytes).0.into_owned(), encoding);
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(
            chunk.invalid().iter().flat_map(|&it| char::from_u32(STRAY_BYTES + u32::from(it))),
        );
    }
    (text, encoding)
}

pub fn encode(text: String, encoding: &'static Encoding) -> Vec<u8> {
    if encoding != UTF_8 {
        let bytes = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        return text.encode_utf16().flat_map(bytes).collect();
    }
    if text.is_ascii() {
        return text.into_bytes();
    }
    let mut bytes = Vec::with_capacity(text.len());
    for letter in text.chars() {
        match u32::from(letter).checked_sub(STRAY_BYTES).filter(|byte| *byte >= 0x80) {
            Some(byte) => bytes.push(byte as u8),
            None => bytes.extend(letter.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes
}
