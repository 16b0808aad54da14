//! Warnings about what got no row. In a layout that we do not know, it may be a student's work.

use std::collections::HashSet;
use std::path::Path;

use super::tree::Item;
use super::upload::Upload;
use super::{Download, Rows, first_few};
use crate::terminal::output::{counted, note};

/// The names to warn of, from one download or from several.
#[derive(Default)]
pub struct LeftOut {
    archives: Vec<String>,
    folders: Vec<String>,
    /// Links that lead nowhere, and uploads in a heap that lies deeper than a class does.
    files: Vec<String>,
}

impl LeftOut {
    pub fn add(&mut self, download: &Download, rows: &Rows) {
        let with_row: HashSet<&Path> = rows.keys().flat_map(|path| path.ancestors()).collect();
        let uploaders_with_row: HashSet<_> =
            with_row.iter().copied().filter_map(uploader).collect();
        let heaps_with_row: HashSet<&Path> = uploaders_with_row.iter().map(|id| id.0).collect();
        // A student's row for having nothing to mark names all that they handed in.
        let named: HashSet<&Path> = (download.layout.students.iter())
            .filter(|parts| parts.iter().any(|part| is_excuse(rows, part)))
            .flatten()
            .map(AsRef::as_ref)
            .collect();
        let labs: HashSet<&Path> = download.labs().collect();

        let is_left_out = |item: &&Item| {
            !with_row.contains(item.path.as_path())
                && !item.path.ancestors().any(|path| named.contains(path))
                && !item.path.ancestors().skip(1).any(|p| labs.contains(p))
        };
        for item in download.tree.items().iter().filter(is_left_out) {
            let Some(parent) = item.path.parent() else {
                continue;
            };
            let uploader = uploader(&item.path);
            let list = if item.is_archive() {
                &mut self.archives
            } else if !with_row.contains(parent) {
                // The warning about a folder covers what the folder holds.
                continue;
            } else if uploader
                .as_ref()
                .is_some_and(|id| uploaders_with_row.contains(id))
            {
                continue;
            } else if item.is_folder {
                &mut self.folders
            } else if item.fault.is_some()
                || (uploader.is_some() && heaps_with_row.contains(parent))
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

/// Whether the path has a row that only says why nothing was marked.
fn is_excuse(rows: &Rows, path: &Path) -> bool {
    rows.get(path).is_some_and(Result::is_err)
}

/// The folder that holds an upload, and the student whose upload it is.
fn uploader(path: &Path) -> Option<(&Path, String)> {
    let upload = Upload::parse(&path.file_name()?.to_string_lossy())?;
    Some((path.parent()?, upload.student))
}
