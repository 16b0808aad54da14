//! Finds the records in a file that many programs may have written to, and a crash torn.

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::de::IgnoredAny;

use super::ledger::Ledger;
use crate::output::note;
use crate::record::Record;

/// Zeros that a file system left where a crash lost a write. No encoding has so many in a row.
const ZEROS: &str = "\0\0\0\0";
/// Stands for `ZEROS`. JSON forbids it everywhere, so the text on its two sides never joins up.
const HOLE: &str = "\u{1}";
const INVISIBLE: [char; 5] = ['\0', '\u{feff}', '\u{200b}', '\u{fe0e}', '\u{fe0f}'];

/// Adds each record to the ledger and reports the rest. Returns whether some record was torn.
pub fn enter(name: &str, bytes: &[u8], ledger: &mut Ledger) -> Result<bool> {
    // A record is ASCII, to which UTF-16 only adds NULs. A byte-order mark is not followed,
    // because it says nothing of what another program appended.
    let text = String::from_utf8_lossy(bytes)
        .replace(ZEROS, HOLE)
        .replace(INVISIBLE, "")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let place = |line: usize| format!("{name}, line {line}");
    let (mut line, mut torn) = (1, false);
    // A torn record has no end, so only the start of the next one can be relied on.
    let starts = text.match_indices('{').map(|(start, _)| start);
    for (start, end) in itertools::chain!([0], starts, [text.len()]).tuple_windows() {
        let mut rest = &text[start..end];
        if let Some(object) = leading_object(rest) {
            match Record::parse(object).with_context(|| place(line))? {
                Some(record) => ledger.add(record, &place(line))?,
                None => note(format_args!("{}: {}", place(line), why_skipped(object))),
            }
            line += object.matches('\n').count();
            rest = &rest[object.len()..];
        }
        let is_unclosed = rest.starts_with('{') && !rest.contains('}');
        for (number, text) in (line..).zip(rest.lines()) {
            if (is_unclosed && number == line) || text.contains(HOLE) {
                note(format_args!("{}: skipped a torn record", place(number)));
                torn = true;
            } else if text.contains(char::is_alphanumeric) {
                note(format_args!("{}: {}", place(number), why_skipped(text)));
            }
        }
        line += rest.matches('\n').count();
    }
    Ok(torn)
}

fn why_skipped(text: &str) -> String {
    match Record::damage(text) {
        Some(cause) => format!("skipped a damaged record: {cause}"),
        None => "skipped text that is not a record".to_owned(),
    }
}

/// The whole JSON object that `text` starts with, on however many lines.
fn leading_object(text: &str) -> Option<&str> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    (text.starts_with('{') && values.next()?.is_ok()).then(|| &text[..values.byte_offset()])
}
