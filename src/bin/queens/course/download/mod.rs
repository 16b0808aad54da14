//! A *download* is a folder of hand-ins, as it comes from a course system. `check` and `lab --mark`
//! each say which of its files they want. This module says whose each row is, and adds a row for each
//! student who has no such file. docs/check.md has the rules, under "Who gets a row".
//!
//! A download goes through these modules in turn:
//!
//! 1. `tree` reads the files and folders from the disk.
//! 2. `stamps` finds the names that a course system gave. `systems` has the pattern of each system.
//! 3. `layout` decides who the students are.
//! 4. `links` refuses each link that leaves its hand-in.
//! 5. `roll` tells the teacher who was found, and `left_out` what has no row.
//!
//! A *stamp* is what a course system adds to a name, such as the `ada_1021_88001_` of
//! `ada_1021_88001_output.txt`. A *heap* is a folder in which the files of many students lie side by
//! side. A *wrapper* is a folder that unzipping has put around the whole class. A *lab* is one
//! student's Cargo project.

mod layout;
mod left_out;
mod links;
mod named;
mod roll;
mod stamps;
mod student;
mod systems;
mod tree;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use itertools::Itertools;

use super::sheet::Label;
use layout::{Evidence, Layout};
pub use named::named_files;
pub use roll::Roll;
pub use tree::Item;
use tree::Tree;

/// A reason lists at most so many of a student's files.
const MOST_NAMED: usize = 5;

/// What one row of the sheet is about.
pub struct HandIn {
    pub label: Label,
    /// The file to mark, or the reason why there is none.
    pub path: Result<PathBuf>,
}

/// The rows of the sheet. The key is a path from the top of the download. `Ok` means that the path
/// is a file to mark, and `Err` holds the reason why there is nothing to mark there.
pub type Rows = BTreeMap<PathBuf, Result<(), String>>;

/// What a command looks for in a download.
pub struct Search<'a> {
    pub is_wanted: &'a dyn Fn(&Item) -> bool,
    /// Files and folders with one of these names are left out, as hidden ones are.
    pub ignored: &'a [&'a str],
    /// Whether the teacher named other folders or files too. Each name in the report then starts
    /// with its download's folder.
    pub is_one_of_several: bool,
}

pub struct Download {
    folder: PathBuf,
    is_one_of_several: bool,
    tree: Tree,
    layout: Layout,
    wanted: HashSet<PathBuf>,
    /// The files that a course system adds beside the hand-ins, such as Brightspace's `index.html`.
    indexes: HashSet<PathBuf>,
}

impl Download {
    pub fn open(folder: &Path, search: &Search<'_>) -> Self {
        let mut tree = Tree::read(folder, search.ignored);
        stamps::add(&mut tree);
        let index_beside = |item: &Item| {
            let index = item.stamp.as_ref()?.system.index?;
            Some(item.path.with_file_name(index))
        };
        let indexes: HashSet<PathBuf> = tree.items().iter().filter_map(index_beside).collect();
        let is_wanted = |item: &&Item| {
            let is_systems_own = item.is_receipt() || indexes.contains(&item.path);
            !item.is_folder && !is_systems_own && (search.is_wanted)(item)
        };
        let wanted = tree.items().iter().filter(is_wanted);
        let wanted = wanted.map(|file| file.path.clone()).collect();
        let layout = Layout::of(&Evidence {
            tree: &tree,
            wanted: &wanted,
            name: &name_of(folder),
            is_one_of_several: search.is_one_of_several,
        });
        for link in tree.items_mut().iter_mut().filter(|item| item.is_link) {
            link.fault = links::fault(folder, &link.path, &layout, &wanted);
        }
        Self {
            folder: folder.to_owned(),
            is_one_of_several: search.is_one_of_several,
            tree,
            layout,
            wanted,
            indexes,
        }
    }

    /// A row for each file that is wanted. A folder that cannot be opened gets one too, because it
    /// may hold such a file.
    pub fn rows(&self) -> Rows {
        let is_chosen = |item: &&Item| match item.is_folder {
            true => item.fault.is_some() && !item.is_link,
            false => self.wanted.contains(&item.path),
        };
        let row = |item: &Item| (item.path.clone(), item.fault.clone().map_or(Ok(()), Err));
        let chosen = self.tree.items().iter().filter(is_chosen);
        chosen.map(row).collect()
    }

    /// The folders that are one student's Cargo project.
    pub fn labs(&self) -> impl Iterator<Item = &Path> {
        self.layout.labs.iter().map(PathBuf::as_path)
    }

    /// Labels the `rows`, and adds a row for each student who has none. The reason in such a row
    /// starts with `lack`, such as `no file matches output.txt`.
    pub fn hand_ins(&self, mut rows: Rows, lack: &str, roll: &mut Roll) -> Vec<HandIn> {
        let mut described = HashSet::new();
        for parts in self.layout.students.iter().map(|student| &student.parts) {
            let has_row = |part: &PathBuf| {
                let next = rows.range::<PathBuf, _>(part..).next();
                next.is_some_and(|(path, _)| path.starts_with(part))
            };
            if !parts.iter().any(has_row) {
                rows.insert(parts[0].clone(), Err(self.nothing_to_mark(parts, lack)));
                described.extend(parts.iter().map(PathBuf::as_path));
            }
        }
        roll.left_out.add(self, &rows, &described);
        let hand_in = |(path, row): (PathBuf, Result<(), String>)| {
            let (file, owner) = (self.name(&path), self.layout.owner(&path));
            owner.inspect(|student| roll.add_row(student));
            HandIn {
                label: match owner {
                    Some(student) => student.label(file),
                    // A folder that holds the class, and cannot be opened, is nobody's.
                    None => Label {
                        file,
                        ..Label::default()
                    },
                },
                path: match row {
                    Ok(()) => Ok(self.folder.join(path)),
                    Err(reason) => Err(anyhow!(reason)),
                },
            }
        };
        rows.into_iter().map(hand_in).collect()
    }

    /// The reason in the row of a student who has nothing to mark. It starts with `lack`, and names
    /// the files in `parts`, which are the files and folders that the student handed in.
    pub fn nothing_to_mark(&self, parts: &[PathBuf], lack: &str) -> String {
        let items_of = |part| self.tree.at(part).map(move |item| (part, item));
        let items = parts.iter().map(PathBuf::as_path).flat_map(items_of);
        let (receipts, mut files): (Vec<_>, Vec<_>) = items
            .filter(|(_, item)| !item.is_folder || item.is_link)
            .partition(|(_, item)| item.is_receipt());
        // What the teacher can act on comes first, so that a list that is cut short still has it.
        files.sort_by_key(|(_, file)| (file.fault.is_none(), !file.is_archive()));
        if files.is_empty() {
            return match receipts.is_empty() {
                true => "there is no file in this folder, apart from any hidden ones".to_owned(),
                false => "no file was handed in; any text that was typed is in the receipt".into(),
            };
        }
        let advice = match files.iter().any(|(_, file)| file.is_archive()) {
            true => "; unpack the archive, and mark again",
            false => "",
        };
        let names = files.iter().map(|(part, file)| describe(file, part));
        let names = first_few(&names.collect_vec());
        format!("{lack}; handed in: {names}{advice}")
    }

    /// What the report calls a path in the download.
    pub fn name(&self, path: &Path) -> String {
        let shown = match path {
            _ if path == Path::new("") => self.folder.clone(),
            _ if self.is_one_of_several => self.folder.join(path),
            _ => path.to_owned(),
        };
        shown.display().to_string()
    }
}

/// A file of the hand-in's `part` as the student knows it, with the reason why it cannot be opened.
fn describe(file: &Item, part: &Path) -> String {
    let name = match (file.path.strip_prefix(part), &file.stamp) {
        (Ok(inside), _) if file.path != part => inside.display().to_string(),
        (_, Some(stamp)) if !stamp.file.is_empty() => stamp.file.clone(),
        _ => file.name().into_owned(),
    };
    match &file.fault {
        Some(fault) => format!("{name} ({fault})"),
        None => name,
    }
}

/// The last name of a path. For `.` and `..`, it is the name of the folder that they stand for.
fn name_of(path: &Path) -> String {
    let real = || Some(path.canonicalize().ok()?.file_name()?.to_owned());
    let name = path.file_name().map(ToOwned::to_owned).or_else(real);
    name.unwrap_or_default().to_string_lossy().into_owned()
}

/// Lists the first names, and counts the rest: `a, b, c, d, e and 2 more`.
fn first_few(names: &[String]) -> String {
    let shown = names.iter().take(MOST_NAMED).join(", ");
    match names.len().saturating_sub(MOST_NAMED) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
