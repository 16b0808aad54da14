use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

/// Writes beside `path` and then renames, so that a failure leaves an existing file whole.
pub fn replace(path: &Path, contents: &str) -> Result<()> {
    try_replace(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

fn try_replace(path: &Path, contents: &str) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        if !existing.is_file() {
            // A device or a pipe must not be renamed over.
            return fs::write(path, contents);
        }
        // A rename would get past the file's own write protection.
        fs::File::options().append(true).open(path)?;
    }
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    // Fails here for a missing folder, so that the message does not name the draft.
    fs::metadata(folder)?;
    // `File::create_new` gives the usual permissions, where a temporary file is private.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    draft.as_file_mut().write_all(contents.as_bytes())?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}
