//! Bytes to text whose lines end in `\n`.

use std::borrow::Cow;

use super::unreadable;
use crate::Error;

/// Byte-order marks, zero-width spaces, emoji selectors, and the end-of-file mark of DOS.
const INVISIBLE: [char; 5] = ['\u{feff}', '\u{200b}', '\u{fe0e}', '\u{fe0f}', '\u{1a}'];

/// UTF-8, UTF-16 or Latin-1.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let mut text: Cow<'_, str> = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => {
            utf16(bytes, u16::from_le_bytes)?.into()
        }
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => {
            utf16(bytes, u16::from_be_bytes)?.into()
        }
        // In an older encoding a title stays a title, and the middle dot is where Latin-1 has it.
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
        },
    };
    if INVISIBLE.iter().any(|&mark| text.contains(mark)) {
        text = text.replace(INVISIBLE, "").into();
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Error> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let units = pairs.iter().map(|&pair| unit(pair));
    let text: String = char::decode_utf16(units)
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect();
    if odd_byte.is_empty() {
        Ok(text)
    } else {
        let cause = "this UTF-16 text is cut off in the middle of a character; save it again";
        Err(unreadable(text.split('\n').count(), cause))
    }
}
