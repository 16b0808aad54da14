//! The files and folders of a download, read from the disk once.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

/// Names that belong to no student. A Mac adds the first to a zip file, and Gradescope adds the second.
const NOBODYS: [&str; 2] = ["__MACOSX", "submission_metadata.yml"];
const ARCHIVE_EXTENSIONS: [&str; 9] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zip", "zst"];

/// A file or a folder.
pub struct Item {
    /// The path from the top of the download. The top itself has the empty path.
    pub path: PathBuf,
    /// This is also true of a folder that cannot be opened.
    pub is_folder: bool,
    /// Why the item cannot be opened.
    pub fault: Option<String>,
}

pub struct Tree {
    /// Every item in name order. A folder comes just before what it holds.
    items: Vec<Item>,
    /// For each folder, the positions in `items` of what lies directly in it.
    children: HashMap<PathBuf, Vec<usize>>,
}

impl Item {
    pub fn name(&self) -> Cow<'_, str> {
        self.path.file_name().unwrap_or_default().to_string_lossy()
    }

    pub fn is_archive(&self) -> bool {
        let extension = self.path.extension().unwrap_or_default();
        let is_it = |known: &&str| extension.eq_ignore_ascii_case(known);
        !self.is_folder && ARCHIVE_EXTENSIONS.iter().any(is_it)
    }

    pub fn is_manifest(&self) -> bool {
        !self.is_folder && self.name().eq_ignore_ascii_case("Cargo.toml")
    }
}

impl Tree {
    /// Reads everything under `top`, except hidden names and those in `NOBODYS` or `ignored`.
    pub fn read(top: &Path, ignored: &[&str]) -> Self {
        let is_ignored = |name: &OsStr| {
            let is_hidden = name.as_encoded_bytes().starts_with(b".");
            is_hidden || NOBODYS.iter().chain(ignored).any(|other| name == *other)
        };
        let walk = WalkDir::new(top).follow_links(true).sort_by_file_name();
        let mut items: Vec<Item> = walk
            .into_iter()
            .filter_entry(|entry| entry.depth() == 0 || !is_ignored(entry.file_name()))
            .map(|entry| item(top, entry))
            // The filter above never sees a link that leads nowhere.
            .filter(|item| !item.path.file_name().is_some_and(is_ignored))
            .collect();
        // If a folder cannot be opened, the walk gives it twice. The second item has the fault.
        items.dedup_by(|again, first| {
            let is_same = again.path == first.path;
            if is_same {
                first.fault = again.fault.take();
            }
            is_same
        });
        let mut children: HashMap<PathBuf, Vec<usize>> = HashMap::new();
        for (position, item) in items.iter().enumerate() {
            if let Some(parent) = item.path.parent() {
                children.entry(parent.into()).or_default().push(position);
            }
        }
        Self { items, children }
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// What lies directly in the folder.
    pub fn children(&self, folder: &Path) -> impl Iterator<Item = &Item> + Clone + use<'_> {
        let positions = self.children.get(folder).into_iter().flatten();
        positions.map(|&position| &self.items[position])
    }

    /// The files in a folder, at any depth. For the path of a file, that file.
    pub fn files_at(&self, path: &Path) -> impl Iterator<Item = &Item> {
        let start = self.items.partition_point(|item| item.path < path);
        self.items[start..]
            .iter()
            .take_while(move |item| item.path.starts_with(path))
            .filter(|item| !item.is_folder)
    }
}

fn item(top: &Path, entry: Result<DirEntry, walkdir::Error>) -> Item {
    let (path, is_folder, fault) = match &entry {
        Ok(entry) => {
            let kind = entry.file_type();
            // Reading a pipe or a device might never end.
            let is_special = !kind.is_dir() && !kind.is_file();
            let fault = is_special.then(|| "this is not an ordinary file".to_owned());
            (entry.path(), kind.is_dir(), fault)
        }
        Err(error) => {
            let path = error.path().unwrap_or(top);
            (path, path.is_dir(), Some(cause(error)))
        }
    };
    Item {
        path: path.strip_prefix(top).unwrap_or(path).to_owned(),
        is_folder,
        fault,
    }
}

fn cause(error: &walkdir::Error) -> String {
    match (error.io_error(), error.path().is_some_and(Path::is_symlink)) {
        (Some(cause), true) => format!("cannot follow this link: {cause}"),
        (Some(cause), false) => format!("cannot open this: {cause}"),
        (None, _) => "this link leads back to a folder above it".to_owned(),
    }
}
