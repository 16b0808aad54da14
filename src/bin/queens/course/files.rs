//! The files that the arguments stand for.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use walkdir::{DirEntry, WalkDir};

/// A file's name in the report, and its path or the reason why it cannot be opened.
pub type Named = (String, Result<PathBuf>);

/// A folder is every file under it that is not hidden, in name order. If it is the only argument,
/// the names leave it out.
pub fn list(arguments: &[PathBuf]) -> Result<Vec<Named>> {
    let mut files: Vec<Named> = Vec::new();
    for argument in arguments {
        if !argument.is_dir() {
            files.push((argument.display().to_string(), Ok(argument.clone())));
            continue;
        }
        let name = |path: &Path| {
            let inside = path
                .strip_prefix(argument)
                .ok()
                .filter(|_| arguments.len() == 1);
            inside.unwrap_or(path).display().to_string()
        };
        let before = files.len();
        let walk = WalkDir::new(argument)
            .follow_links(true)
            .sort_by_file_name();
        for entry in walk
            .into_iter()
            .filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()))
        {
            files.extend(named(entry, name));
        }
        ensure!(
            files.len() > before,
            "there is no file in {}",
            argument.display()
        );
    }
    if files.is_empty() {
        files.push(("-".to_owned(), Ok("-".into())));
    }
    Ok(files)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn named(entry: Result<DirEntry, walkdir::Error>, name: impl Fn(&Path) -> String) -> Option<Named> {
    match entry {
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) if entry.file_type().is_file() => {
            Some((name(entry.path()), Ok(entry.into_path())))
        }
        // Reading a pipe or a device might never end.
        Ok(entry) => Some((
            name(entry.path()),
            Err(anyhow!("this is not an ordinary file")),
        )),
        Err(error) if error.path().is_some_and(is_hidden) => None,
        Err(error) => Some((
            error.path().map(name).unwrap_or_default(),
            Err(anyhow!("{error}")),
        )),
    }
}
