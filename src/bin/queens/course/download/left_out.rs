//! Warns of the archives, folders and files that got no row. In a layout that we do not know, any of
//! them may be all that a student handed in.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::layout::{Student, is_heap_of_uploads};
use super::upload::Upload;
use super::{Download, Rows, first_few};
use crate::terminal::output::{counted, note};

/// The names to warn of, from one download or from several.
#[derive(Default)]
pub struct LeftOut {
    archives: Vec<String>,
    folders: Vec<String>,
    /// Links that lead nowhere, and files that lie where a student's hand-in could.
    files: Vec<String>,
}

impl LeftOut {
    /// Collects whatever in the download the `rows` do not account for.
    pub fn add(&mut self, download: &Download, rows: &Rows) {
        let covered = Covered::by(rows, download);
        let class_folders = class_folders(download, rows);
        let items = download.tree.items().iter();
        for item in items.filter(|item| !covered.has(&item.path)) {
            let list = if item.is_archive() {
                &mut self.archives
            } else if !covered.is_beside_a_row(&item.path) {
                // The warning about a folder above it is enough.
                continue;
            } else if covered.has_uploader_of(&item.path) {
                // It is the second upload of a student who has a row.
                continue;
            } else if item.is_folder {
                &mut self.folders
            } else if item.fault.is_some()
                || item
                    .path
                    .parent()
                    .is_some_and(|folder| class_folders.contains(folder))
            {
                &mut self.files
            } else {
                continue;
            };
            list.push(download.name(&item.path));
        }
    }

    pub fn warn(&self) {
        for warning in self.warnings() {
            note(warning);
        }
    }

    fn warnings(&self) -> Vec<String> {
        let kinds = [
            (&self.archives, "Did not unpack", "archive"),
            (&self.folders, "Nothing was marked in", "folder"),
            (&self.files, "Did not mark", "file"),
        ];
        let found = kinds.into_iter().filter(|(names, ..)| !names.is_empty());
        let sentence = |(names, start, noun): (&Vec<String>, &str, &str)| {
            let count = counted(names.len(), noun);
            format!("{start} {count}: {}.", first_few(names))
        };
        let mut warnings: Vec<String> = found.map(sentence).collect();
        if !warnings.is_empty() {
            warnings.push("If that is all of some student's work, they have no row.".to_owned());
        }
        warnings
    }
}

/// The folders in which any file may be all that some student handed in, such as `bo.pdf` beside
/// `ada.txt`. One student's own folder is not among them, or every source file would be named.
fn class_folders<'a>(download: &'a Download, rows: &'a Rows) -> HashSet<&'a Path> {
    // One of several arguments may be one student's folder.
    let levels = download.layout.levels.iter().map(PathBuf::as_path);
    let mut folders: HashSet<&Path> = levels.filter(|_| !download.shows_folder).collect();

    // A heap such as `ada.txt` and `bo.txt` may lie in a subfolder. So if there are several rows,
    // a folder that holds them all is a class folder too.
    let mut paths = rows.keys();
    if let (Some(first), Some(last)) = (paths.next(), paths.next_back()) {
        folders.extend(first.ancestors().filter(|folder| last.starts_with(folder)));
    }

    // Each section may have its own Canvas heap.
    let all_folders = download.tree.items().iter().filter(|item| item.is_folder);
    let paths = all_folders.map(|folder| folder.path.as_path());
    folders.extend(paths.filter(|folder| is_heap_of_uploads(&download.tree, folder)));
    folders
}

/// What the rows account for.
struct Covered<'a> {
    /// Each row's path, and the folders above it.
    with_row: HashSet<&'a Path>,
    /// For each folder, the students whose uploads in it have a row.
    uploaders: HashMap<&'a Path, HashSet<String>>,
    /// The hand-ins of the students who have nothing to mark. Their rows already name these files.
    described: HashSet<&'a Path>,
    labs: HashSet<&'a Path>,
}

impl<'a> Covered<'a> {
    fn by(rows: &'a Rows, download: &'a Download) -> Self {
        let with_row: HashSet<&Path> = rows.keys().flat_map(|path| path.ancestors()).collect();
        let uploads = with_row.iter().copied().filter_map(uploader);
        let has_nothing = |parts: &&Student| rows.get(&parts[0]).is_some_and(Result::is_err);
        let described = download.layout.students.iter().filter(has_nothing);
        Self {
            uploaders: uploads.into_grouping_map().collect(),
            with_row,
            described: described.flatten().map(PathBuf::as_path).collect(),
            labs: download.labs().collect(),
        }
    }

    /// Whether the path has a row, is named in one, or lies inside a lab.
    fn has(&self, path: &Path) -> bool {
        self.with_row.contains(path)
            || path.ancestors().any(|part| self.described.contains(part))
            || path
                .ancestors()
                .skip(1)
                .any(|above| self.labs.contains(above))
    }

    /// Whether anything has a row in the folder that holds this path.
    fn is_beside_a_row(&self, path: &Path) -> bool {
        path.parent()
            .is_some_and(|parent| self.with_row.contains(parent))
    }

    /// Whether this is an upload from a student who has a row for another upload in the same folder.
    fn has_uploader_of(&self, path: &Path) -> bool {
        uploader(path).is_some_and(|(folder, student)| {
            let students = self.uploaders.get(folder);
            students.is_some_and(|students| students.contains(&student))
        })
    }
}

/// The folder that holds an upload, and the student whose upload it is.
fn uploader(path: &Path) -> Option<(&Path, String)> {
    let upload = Upload::parse(&path.file_name()?.to_string_lossy())?;
    Some((path.parent()?, upload.student))
}
