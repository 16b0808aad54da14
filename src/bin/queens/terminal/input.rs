//! Standard input and files.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use queens::{Board, Entry, Limit, Reading};

use crate::terminal::output::{counted, note, note_if_slow};
use crate::terminal::values::whole_number;

/// N from the first line of piped input that is not blank. `None` on a terminal, or with no line.
pub fn piped_size() -> Result<Option<usize>> {
    const ENOUGH_BYTES: u64 = 1 << 16;
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    let _reminder = note_if_slow(
        "Waiting for N on standard input. Type a size such as 8 and press Enter, \
         or close the input for the demo.",
    );
    for line in io::stdin().lock().take(ENOUGH_BYTES).split(b'\n') {
        let line = line.context("cannot read N from standard input")?;
        let line = encoding_rs::UTF_8.decode(&line).0.replace('\0', "");
        let text = line.trim_end_matches(char::REPLACEMENT_CHARACTER).trim();
        if !text.is_empty() {
            let shown: String = text.chars().take(40).collect();
            return whole_number(text)
                .map(Some)
                .map_err(|cause| anyhow!("invalid N '{shown}' on standard input: {cause}"));
        }
    }
    Ok(None)
}

/// The bytes of a file, or of standard input for `-`, with the name that messages give it.
pub fn read(file: Option<&Path>) -> Result<(String, Vec<u8>)> {
    read_up_to(Limit::Input, file)
}

pub fn read_up_to(limit: Limit, file: Option<&Path>) -> Result<(String, Vec<u8>)> {
    let path = file.filter(|path| path.as_os_str() != "-");
    let name = path.map_or("standard input".to_owned(), |path| {
        path.display().to_string()
    });
    if path.is_none() && io::stdin().is_terminal() {
        note("Reading from the terminal. End with Ctrl-D, or Ctrl-Z on Windows.");
    }
    let read = || -> Result<Vec<u8>> {
        let source: Box<dyn Read> = match path {
            Some(path) => {
                let file = File::open(path)?;
                limit.check(file.metadata()?.len().try_into().unwrap_or(usize::MAX))?;
                Box::new(file)
            }
            None => Box::new(io::stdin().lock()),
        };
        let mut bytes = Vec::new();
        source
            .take(limit.max() as u64 + 1)
            .read_to_end(&mut bytes)?;
        limit.check(bytes.len())?;
        Ok(bytes)
    };
    let bytes = read().with_context(|| format!("cannot read {name}"))?;
    Ok((name, bytes))
}

pub fn boards(file: Option<&Path>, size: Option<usize>) -> Result<Reading> {
    Limit::Board.check(size.unwrap_or(0))?;
    let (name, bytes) = read(file)?;
    Board::read_all(bytes, size).context(name)
}

pub fn how_read(reading: &Reading) -> String {
    let boards = counted(reading.entries().len(), "board");
    let notations = reading
        .entries()
        .iter()
        .map(Entry::notation)
        .unique()
        .join(" and ");
    let read_as = if notations.is_empty() {
        notations
    } else {
        format!(" as {notations}")
    };
    let titles = counted(reading.skipped_titles(), "title line");
    format!("Read {boards}{read_as}, and skipped {titles}.")
}
