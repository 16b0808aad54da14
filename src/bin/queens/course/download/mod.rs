//! A folder of hand-ins, as it comes from a course system. `check` and `lab --mark` each choose the
//! files to mark, and this module sees to it that no student is lost. The rules are in
//! docs/check.md, under "Who gets a row".
//!
//! `tree` reads the folder, `upload` reads the names that Canvas and Moodle give, and `layout` decides
//! who the students are. `left_out` warns of what still has no row.

mod layout;
mod left_out;
mod tree;
mod upload;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use itertools::Itertools;

use layout::Layout;
pub use left_out::LeftOut;
pub use tree::Item;
use tree::Tree;
use upload::Upload;

/// A message lists at most so many names.
const MOST_NAMED: usize = 5;

/// A file's name in the report, and its path or the reason why it cannot be marked.
pub type Named = (String, Result<PathBuf>);

/// The rows of the sheet, by their paths from the top of the download. Each is a file to mark, or
/// the reason why there is nothing to mark.
pub type Rows = BTreeMap<PathBuf, Result<(), String>>;

pub struct Download {
    folder: PathBuf,
    /// Whether the names in the report start with `folder`.
    shows_folder: bool,
    tree: Tree,
    layout: Layout,
}

impl Download {
    /// Files and folders with one of the `ignored` names are left out, as hidden ones are.
    pub fn open(folder: &Path, ignored: &[&str]) -> Self {
        let tree = Tree::read(folder, ignored);
        Self {
            folder: folder.to_owned(),
            shows_folder: false,
            layout: Layout::of(&tree),
            tree,
        }
    }

    /// For one of several downloads in the same report.
    pub fn showing_folder(self, shows_folder: bool) -> Self {
        Self {
            shows_folder,
            ..self
        }
    }

    /// A row for each file that is wanted. A folder that cannot be opened gets one too, because it
    /// may hold such a file.
    pub fn choose(&self, is_wanted: impl Fn(&Item) -> bool) -> Rows {
        let is_chosen = |item: &&Item| match item.is_folder {
            true => item.fault.is_some(),
            false => is_wanted(item),
        };
        let row = |item: &Item| (item.path.clone(), item.fault.clone().map_or(Ok(()), Err));
        self.tree
            .items()
            .iter()
            .filter(is_chosen)
            .map(row)
            .collect()
    }

    /// The folders that are one student's Cargo project.
    pub fn labs(&self) -> impl Iterator<Item = &Path> {
        self.layout.labs.iter().map(PathBuf::as_path)
    }

    /// The file's name, and the names that it may have had before a course system renamed it.
    pub fn names_of(&self, file: &Item) -> Vec<String> {
        let mut names = vec![file.name().into_owned()];
        let is_in = |heap: &PathBuf| file.path.parent() == Some(heap);
        if self.layout.heaps.iter().any(is_in)
            && let Some(upload) = Upload::parse(&file.name())
        {
            names.extend(upload.file_before_renaming());
            names.push(upload.file);
        }
        names
    }

    /// Adds a row for each student who has none. `lack` says what was looked for in vain.
    pub fn add_other_students(&self, rows: &mut Rows, lack: &str) {
        for parts in &self.layout.students {
            let has_row = |part: &PathBuf| {
                let next = rows.range::<PathBuf, _>(part..).next();
                next.is_some_and(|(path, _)| path.starts_with(part))
            };
            if !parts.iter().any(has_row) {
                rows.insert(parts[0].clone(), Err(self.nothing_to_mark(parts, lack)));
            }
        }
    }

    /// The reason for a student who handed in only these files and folders.
    pub fn nothing_to_mark(&self, parts: &[PathBuf], lack: &str) -> String {
        let files_of = |part| self.tree.files_at(part).map(move |file| (part, file));
        let mut files = parts
            .iter()
            .map(PathBuf::as_path)
            .flat_map(files_of)
            .collect_vec();
        // Archives come first, so that a list that is cut short still has them.
        files.sort_by_key(|(_, file)| !file.is_archive());
        let advice = match files.first() {
            None => {
                return "there is no file in this folder, apart from any hidden ones".to_owned();
            }
            Some((_, first)) if first.is_archive() => "; unpack the archive, and mark again",
            Some(_) => "",
        };
        let name = |(part, file): (&Path, &Item)| match file.path.strip_prefix(part) {
            Ok(inside) if file.path != part => inside.display().to_string(),
            _ => Upload::parse(&file.name()).map_or(file.name().into(), |upload| upload.file),
        };
        let names = files.into_iter().map(name).collect_vec();
        format!("{lack}; handed in: {}{advice}", first_few(&names))
    }

    /// What the report calls a path in the download.
    pub fn name(&self, path: &Path) -> String {
        let shown = match path {
            _ if path == Path::new("") => self.folder.clone(),
            _ if self.shows_folder => self.folder.join(path),
            _ => path.to_owned(),
        };
        shown.display().to_string()
    }

    pub fn named(&self, rows: Rows) -> Vec<Named> {
        let named = |(path, row): (PathBuf, Result<(), String>)| {
            let file = row.map(|()| self.folder.join(&path));
            (self.name(&path), file.map_err(|reason| anyhow!(reason)))
        };
        rows.into_iter().map(named).collect()
    }
}

/// `a, b, c, d, e and 2 more`
fn first_few(names: &[String]) -> String {
    let shown = names.iter().take(MOST_NAMED).join(", ");
    match names.len().saturating_sub(MOST_NAMED) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
