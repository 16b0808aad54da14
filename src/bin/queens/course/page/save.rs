//! Writes the page to where `--html` says. Only an HTML file is replaced, and only once the new page
//! is complete. A stream that is already open, such as `/dev/stdout`, gets the page added to its end.

use std::fs;
use std::io::{self, Write};
use std::iter::successors;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::terminal::output::{note, to_stdout};

/// How many symbolic links in a row are followed. Linux has the same limit.
const MOST_LINKS: usize = 40;

pub fn write(path: &Path, page: &str) -> Result<()> {
    let descriptor = descriptor(path);
    if path == Path::new("-") || descriptor.as_ref().is_some_and(|name| name.ends_with("1")) {
        return to_stdout(|out| out.write_all(page.as_bytes()));
    }
    let failure = || format!("cannot write {}", path.display());
    if descriptor.is_some() {
        let stream = fs::File::options().append(true).open(path);
        let written = stream.and_then(|mut stream| stream.write_all(page.as_bytes()));
        return written.with_context(failure);
    }
    protect_other_files(path)?;
    replace(path, page).with_context(failure)?;
    note(format_args!(
        "Wrote {}. Open it in a browser.",
        path.display()
    ));
    Ok(())
}

/// The open file descriptor that `path` leads to, as `/dev/stdout` leads to `/dev/fd/1`.
fn descriptor(path: &Path) -> Option<PathBuf> {
    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let folder = |link: &Path| link.parent()?.canonicalize().ok();
    let mut links = successors(std::path::absolute(path).ok(), follow).take(MOST_LINKS);
    links.find(|link| folder(link).as_ref() == Some(&descriptors))
}

/// A student may think that `--html solver.rs` traces their solver, and must not lose it.
fn protect_other_files(path: &Path) -> Result<()> {
    // The file that would be lost is the one at the end of any links.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    // A link that leads nowhere would itself be replaced. A link to a pipe would not.
    let would_be_replaced = path.is_file() || (path.is_symlink() && !path.exists());
    let name = target.to_string_lossy().to_ascii_lowercase();
    let is_html = name.ends_with(".html") || name.ends_with(".htm");
    let shown = if path.is_symlink() { &target } else { path };
    ensure!(
        is_html || !would_be_replaced,
        "--html would replace {}, whose name does not end in .html or .htm; \
         give a name for the page, such as page.html",
        shown.display()
    );
    Ok(())
}

/// Writes a draft in the same folder, and then renames the draft to `path`. So a failure leaves
/// an existing file whole.
fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let existing = match fs::metadata(path) {
        // `solver.rs/.` names no file, but `absolute` would make it `solver.rs`.
        Err(error) if error.kind() == io::ErrorKind::NotADirectory => return Err(error),
        found => found.ok(),
    };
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
    // A temporary file is normally private. `File::create_new` gives the usual permissions instead.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    draft.as_file_mut().write_all(contents.as_bytes())?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}
