//! The files and folders of a download, read from the disk once.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::systems::Stamp;

/// Names that belong to no student. A Mac adds the first to a zip file, and Gradescope adds the second.
const NOBODYS: [&str; 2] = ["__MACOSX", "submission_metadata.yml"];
const ARCHIVE_EXTENSIONS: [&str; 9] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zip", "zst"];
/// The fault of a pipe or a device. Reading one might never end.
pub const SPECIAL: &str = "this is not an ordinary file";

/// A file or a folder.
pub struct Item {
    /// The path from the top of the download. The top itself has the empty path.
    pub path: PathBuf,
    /// This is also true of a folder that cannot be opened, and of a link to a folder.
    pub is_folder: bool,
    /// Whether the item is a symbolic link. The tree holds nothing that lies behind one.
    pub is_link: bool,
    /// Why the item cannot be opened.
    pub fault: Option<String>,
    /// What the name says, if a course system gave it. `stamps` fills this in.
    pub stamp: Option<Stamp>,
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

    /// The item's name, and the names that the student may have given it. For Canvas's
    /// `ada_1_2_output-1.txt`, those are `output-1.txt` and `output.txt`.
    pub fn names(&self) -> Vec<String> {
        let mut names = vec![self.name().into_owned()];
        if let Some(stamp) = &self.stamp {
            names.push(stamp.file.clone());
            names.extend(stamp.file_before_renaming());
        }
        names
    }

    /// The name without what a course system has surely added, such as the assignment's title.
    pub fn name_without_sure_stamp(&self) -> Cow<'_, str> {
        match &self.stamp {
            Some(stamp) if !stamp.system.is_loose => Cow::from(&stamp.file),
            _ => self.name(),
        }
    }

    pub fn is_receipt(&self) -> bool {
        !self.is_folder && self.stamp.as_ref().is_some_and(Stamp::is_receipt)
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
        let is_ignored = |entry: &DirEntry| {
            let name = entry.file_name();
            is_hidden(entry) || NOBODYS.iter().chain(ignored).any(|other| name == *other)
        };
        let walk = WalkDir::new(top).sort_by_file_name();
        let mut items: Vec<Item> = walk
            .into_iter()
            .filter_entry(|entry| entry.depth() == 0 || !is_ignored(entry))
            .map(|entry| item(top, entry))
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

    pub fn items_mut(&mut self) -> &mut [Item] {
        &mut self.items
    }

    /// What lies directly in the folder.
    pub fn children(&self, folder: &Path) -> impl Iterator<Item = &Item> + Clone + use<'_> {
        let positions = self.children.get(folder).into_iter().flatten();
        positions.map(|&position| &self.items[position])
    }

    /// The item at this path, and all that it holds at any depth.
    pub fn at(&self, path: &Path) -> impl Iterator<Item = &Item> {
        let start = self.items.partition_point(|item| item.path < path);
        self.items[start..]
            .iter()
            .take_while(move |item| item.path.starts_with(path))
    }

    /// The folder in `parent`, if there is exactly one.
    pub fn only_folder_in(&self, parent: &Path) -> Option<&Item> {
        let folders = self.children(parent).filter(|item| item.is_folder);
        folders.exactly_one().ok()
    }
}

/// A name that starts with a dot is hidden, unless it has a stamp: a student's name may start with
/// a dot. The file `._NAME`, which a Mac adds beside `NAME`, is always hidden.
fn is_hidden(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_from_a_mac = name.starts_with("._") && !entry.file_type().is_dir();
    is_from_a_mac || (name.starts_with('.') && Stamp::read(&name).is_none())
}

fn item(top: &Path, entry: Result<DirEntry, walkdir::Error>) -> Item {
    let (path, is_folder, is_link, fault) = match &entry {
        Ok(entry) => {
            let (path, kind) = (entry.path(), entry.file_type());
            let is_folder = kind.is_dir() || (kind.is_symlink() && path.is_dir());
            // The teacher named the top, so it is followed.
            let is_link = kind.is_symlink() && entry.depth() > 0;
            let is_special = !is_folder && !is_link && !kind.is_file();
            (
                path,
                is_folder,
                is_link,
                is_special.then(|| SPECIAL.to_owned()),
            )
        }
        Err(error) => {
            let path = error.path().unwrap_or(top);
            let cause = error
                .io_error()
                .map_or(error.to_string(), io::Error::to_string);
            (
                path,
                path.is_dir(),
                false,
                Some(format!("cannot open this: {cause}")),
            )
        }
    };
    Item {
        path: path.strip_prefix(top).unwrap_or(path).to_owned(),
        is_folder,
        is_link,
        fault,
        stamp: None,
    }
}
