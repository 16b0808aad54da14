//! Finds the records in a file that many programs may have written to, and a crash torn.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::ledger::Ledger;
use crate::count::record::Record;
use crate::terminal::output::note;

/// Zeros that a file system left where a crash lost a write. No encoding has so many in a row.
const ZEROS: &str = "\0\0\0\0";
/// Stands for lost text. JSON forbids it everywhere, so the text on its two sides never joins up.
const HOLE: &str = "\u{1}";
const INVISIBLE: [char; 5] = ['\0', '\u{feff}', '\u{200b}', '\u{fe0e}', '\u{fe0f}'];

/// Adds each record to the ledger and reports the rest. Returns whether some record was torn.
pub fn enter(name: &str, bytes: &[u8], ledger: &mut Ledger) -> Result<bool> {
    let text = plain_text(bytes);
    let place = |line: usize| format!("{name}, line {line}");
    let (mut line, mut read, mut torn) = (1, 0, false);
    // A torn record has no end, so only the start of the next one can be relied on.
    let starts = text.match_indices('{').map(|(start, _)| start);
    for (start, end) in itertools::chain!([0], starts, [text.len()]).tuple_windows() {
        let object = leading_object(&text[start..]).filter(|_| read == start && start < end);
        if let Some(object) = object {
            let taken = match Record::parse(object).with_context(|| place(line))? {
                Some(record) => {
                    ledger.add(record, &place(line))?;
                    object
                }
                // It holds other objects, which may be records.
                None if start + object.len() > end => "",
                None => {
                    note(format_args!("{}: {}", place(line), why_skipped(object)));
                    object
                }
            };
            line += taken.matches('\n').count();
            read += taken.len();
        }
        let rest = text.get(read..end).unwrap_or_default();
        let is_unclosed = object.is_none() && rest.starts_with('{') && !rest.contains('}');
        for (number, text) in (line..).zip(rest.lines()) {
            if (is_unclosed && number == line) || text.contains(HOLE) {
                note(format_args!("{}: skipped a torn record", place(number)));
                torn = true;
            } else if text.contains(char::is_alphanumeric) {
                note(format_args!("{}: {}", place(number), why_skipped(text)));
            }
        }
        line += rest.matches('\n').count();
        read += rest.len();
    }
    Ok(torn)
}

/// A record is ASCII, to which UTF-16 only adds NULs. A byte-order mark is not followed, because
/// it says nothing of what another program appended.
fn plain_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8
        .decode_without_bom_handling(bytes)
        .0
        .replace(ZEROS, HOLE)
        .split('{')
        .map(mark_lost_characters)
        .join("{")
        .replace(INVISIBLE, "")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// In one record, every character has as many NULs as its opening brace. More are a lost character.
fn mark_lost_characters(after_brace: &str) -> String {
    let padding = after_brace.bytes().take_while(|&byte| byte == 0).count();
    let (record, rest) = after_brace.split_at(after_brace.find('}').unwrap_or(0));
    record.replace(&"\0".repeat(padding + 1), HOLE) + rest
}

fn why_skipped(text: &str) -> String {
    match Record::damage(text) {
        Some(cause) => format!("skipped a damaged record: {cause}"),
        None => "skipped text that is not a record".to_owned(),
    }
}

/// The whole JSON object that `text` starts with, on however many lines.
fn leading_object(text: &str) -> Option<&str> {
    // A `Value` has a limit on its depth, so no text is read more often than that.
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<serde_json::Value>();
    (text.starts_with('{') && values.next()?.is_ok()).then(|| &text[..values.byte_offset()])
}
