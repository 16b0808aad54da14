//! Standard input and files.

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result, anyhow};

use crate::values::whole_number;

/// N from the first line of piped input that is not blank. `None` on a terminal, or with no line.
pub fn piped_size() -> Result<Option<usize>> {
    const ENOUGH_BYTES: u64 = 1 << 16;
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    for line in io::stdin().lock().take(ENOUGH_BYTES).split(b'\n') {
        let line = line.context("cannot read N from standard input")?;
        let line = String::from_utf8_lossy(&line);
        let text = line.trim_start_matches('\u{feff}').trim();
        if !text.is_empty() {
            let shown: String = text.chars().take(40).collect();
            return whole_number(text)
                .map(Some)
                .map_err(|cause| anyhow!("invalid N '{shown}' on standard input: {cause}"));
        }
    }
    Ok(None)
}
