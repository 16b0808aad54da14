//! A *download* is a folder of hand-ins, as it comes from a course system. `check` and `lab --mark`
//! each choose which of its files to mark. This module adds a row for each student who has no such
//! file, so that nobody is missing from the sheet. docs/check.md has the rules, under "Who gets a row".
//!
//! - `tree` reads the files and folders from the disk.
//! - `upload` reads the names that Canvas and Moodle give to files.
//! - `layout` decides who the students are.
//! - `left_out` warns of work that still has no row.
//!
//! A *heap* is a folder in which the files of many students lie side by side. A *wrapper* is a folder
//! that unzipping has put around the whole class. A *lab* is one student's folder with a Cargo.toml.

mod layout;
mod left_out;
mod tree;
mod upload;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use itertools::Itertools;

use super::sheet::Label;
use layout::Layout;
pub use left_out::LeftOut;
pub use tree::Item;
use tree::Tree;
use upload::Upload;

/// A message lists at most so many names.
const MOST_NAMED: usize = 5;

/// What one row of the sheet is about.
pub struct HandIn {
    pub label: Label,
    /// The file to mark, or the reason why there is none.
    pub path: Result<PathBuf>,
}

impl HandIn {
    /// A file that the teacher named on the command line.
    pub fn named(file: &Path) -> Self {
        Self {
            label: label(file.display().to_string(), file),
            path: Ok(file.to_owned()),
        }
    }
}

/// The label of a row that belongs to the student who handed in the file or folder `part`.
fn label(file: String, part: &Path) -> Label {
    let name = part.file_name().unwrap_or(part.as_os_str());
    let name = name.to_string_lossy();
    let key = Upload::parse(&name).map(|upload| upload.student);
    let split = key.as_ref().and_then(|key| key.rsplit_once('_'));
    let (student, id) = split.unwrap_or((&name, ""));
    Label {
        file,
        student: student.to_owned(),
        id: id.to_owned(),
    }
}

/// The rows of the sheet. The key is a path from the top of the download. `Ok` means that the path
/// is a file to mark, and `Err` holds the reason why there is nothing to mark there.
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

    /// Starts each name in the report with the download's folder. A report on several downloads needs
    /// that to tell them apart.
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

    /// The file's name, and the names that the student may have given it. For Canvas's
    /// `ada_1_2_output-1.txt`, those are `output.txt` and `output-1.txt`.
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

    /// Adds a row for each student who has none. Its reason starts with `lack`, such as `no file
    /// matches output.txt`.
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

    /// The reason in the row of a student who has nothing to mark. It starts with `lack`, and names
    /// the files in `parts`, which are the files and folders that the student handed in.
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

    /// Gives each row its name in the report, and the full path of its file.
    pub fn named(&self, rows: Rows) -> Vec<HandIn> {
        let named = |(path, row): (PathBuf, Result<(), String>)| {
            let file = row.map(|()| self.folder.join(&path));
            let is_in_a_level = |part: &&Path| {
                let levels = &self.layout.levels;
                levels.iter().any(|level| part.parent() == Some(level))
            };
            let part = path.ancestors().find(is_in_a_level);
            HandIn {
                label: label(self.name(&path), part.unwrap_or(&self.folder)),
                path: file.map_err(|reason| anyhow!(reason)),
            }
        };
        rows.into_iter().map(named).collect()
    }
}

/// Lists the first names, and counts the rest: `a, b, c, d, e and 2 more`.
fn first_few(names: &[String]) -> String {
    let shown = names.iter().take(MOST_NAMED).join(", ");
    match names.len().saturating_sub(MOST_NAMED) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
