//! The files that the arguments stand for.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use walkdir::{DirEntry, WalkDir};

/// What an archive from a Mac unpacks beside its real folders.
const MAC_FOLDER: &str = "__MACOSX";

/// A file's name in the report, and its path or the reason why it cannot be opened.
pub type Named = (String, Result<PathBuf>);

/// Which of a folder's files are listed.
pub struct Choice<'a> {
    pub is_wanted: &'a dyn Fn(&Path) -> bool,
    /// With this, a folder directly under an argument in which nothing is listed gets a row.
    pub reason_if_none: Option<&'a str>,
}

pub fn list(arguments: &[PathBuf]) -> Result<Vec<Named>> {
    list_chosen(
        arguments,
        &Choice {
            is_wanted: &|_| true,
            reason_if_none: None,
        },
    )
}

/// A folder is the chosen files under it that are not hidden, in name order. If it is the only
/// argument, the names leave it out.
pub fn list_chosen(arguments: &[PathBuf], choice: &Choice<'_>) -> Result<Vec<Named>> {
    let mut files: Vec<Named> = Vec::new();
    for argument in arguments {
        if !argument.is_dir() {
            files.push((argument.display().to_string(), Ok(argument.clone())));
            continue;
        }
        let mut found = under(argument, choice);
        // `homework/*/` makes an argument of each student.
        if let Some(reason) = choice
            .reason_if_none
            .filter(|_| found.is_empty() && arguments.len() > 1)
        {
            found.push((argument.clone(), Err(anyhow!("{reason}"))));
        }
        ensure!(
            !found.is_empty(),
            "there is no file to mark in {}",
            argument.display()
        );
        files.extend(found.into_iter().map(|(path, fault)| {
            let inside = path.strip_prefix(argument).ok();
            let shown =
                inside.filter(|inside| arguments.len() == 1 && inside.file_name().is_some());
            let name = shown.unwrap_or(&path).display().to_string();
            (name, fault.map(|()| path))
        }));
    }
    if files.is_empty() {
        files.push(("-".to_owned(), Ok("-".into())));
    }
    Ok(files)
}

/// Each chosen path, and whether it can be opened.
fn under(folder: &Path, choice: &Choice<'_>) -> Vec<(PathBuf, Result<()>)> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let mut found: Vec<(PathBuf, Result<()>)> = Vec::new();
    // It has the last row, which stands until something is found in it.
    let mut empty_folder: Option<PathBuf> = None;
    for entry in walk
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()))
    {
        let (path, opened) = match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                if let Some(reason) = choice.reason_if_none.filter(|_| is_students(&entry)) {
                    found.push((entry.path().to_owned(), Err(anyhow!("{reason}"))));
                    empty_folder = Some(entry.into_path());
                }
                continue;
            }
            Ok(entry) if entry.file_type().is_file() => (entry.into_path(), Ok(())),
            // Reading a pipe or a device might never end.
            Ok(entry) => (
                entry.into_path(),
                Err(anyhow!("this is not an ordinary file")),
            ),
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => continue,
            Err(error) => (
                error.path().unwrap_or(folder).to_owned(),
                Err(cause(&error)),
            ),
        };
        // A folder that cannot be opened may hold what is wanted.
        if (choice.is_wanted)(&path) || path.is_dir() {
            if empty_folder
                .take()
                .is_some_and(|empty| path.starts_with(empty))
            {
                found.pop();
            }
            found.push((path, opened));
        }
    }
    found
}

fn is_students(folder: &DirEntry) -> bool {
    folder.depth() == 1 && folder.file_name() != MAC_FOLDER
}

fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn cause(error: &walkdir::Error) -> anyhow::Error {
    match (error.io_error(), error.path().is_some_and(Path::is_symlink)) {
        (Some(cause), true) => anyhow!("cannot follow this link: {cause}"),
        (Some(cause), false) => anyhow!("cannot open this: {cause}"),
        (None, _) => anyhow!("this link leads back to a folder above it"),
    }
}
