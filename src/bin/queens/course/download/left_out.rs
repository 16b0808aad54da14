//! Warns of the archives, folders and files that got no row. In a layout that we do not know, any of
//! them may be all that a student handed in.

use std::collections::HashSet;
use std::path::Path;

use super::student::Sign;
use super::{Download, Rows};
use crate::terminal::output::counted;

/// The names to warn of, from one download or from several.
#[derive(Default)]
pub struct LeftOut {
    archives: Vec<String>,
    folders: Vec<String>,
    /// Files that are no student's, and links that cannot be followed.
    files: Vec<String>,
}

impl LeftOut {
    /// Collects whatever in the download the `rows` do not account for. `described` holds the parts
    /// of the students who have nothing to mark, because their rows name what they handed in.
    pub fn add(&mut self, download: &Download, rows: &Rows, described: &HashSet<&Path>) {
        let with_row: HashSet<&Path> = rows.keys().flat_map(|path| path.ancestors()).collect();
        let is_covered = |path: &Path| {
            let is_lab = |above: &Path| download.layout.labs.contains(above);
            with_row.contains(path)
                || download.indexes.contains(path)
                || path.ancestors().any(|part| described.contains(part))
                || path.ancestors().skip(1).any(is_lab)
        };
        let is_beside_a_row = |path: &Path| path.parent().is_some_and(|it| with_row.contains(it));
        let items = download.tree.items().iter();
        for item in items.filter(|item| !is_covered(&item.path)) {
            let owner = download.layout.owner(&item.path);
            let list = match owner.map(|student| student.sign) {
                _ if item.is_archive() => &mut self.archives,
                _ if item.fault.is_some() => &mut self.files,
                None if !item.is_folder => &mut self.files,
                // A folder with no stamp may be a whole section, with a folder for each student.
                Some(Sign::Folder) if item.is_folder && is_beside_a_row(&item.path) => {
                    &mut self.folders
                }
                _ => continue,
            };
            list.push(download.name(&item.path));
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        let kinds = [
            (&self.archives, "Did not unpack", "archive"),
            (&self.folders, "Nothing was marked in", "folder"),
            (&self.files, "Did not mark", "file"),
        ];
        let found = kinds.into_iter().filter(|(names, ..)| !names.is_empty());
        let sentence = |(names, start, noun): (&Vec<String>, &str, &str)| {
            let count = counted(names.len(), noun);
            format!("{start} {count}: {}.", names.join(", "))
        };
        let mut warnings: Vec<String> = found.map(sentence).collect();
        if !warnings.is_empty() {
            warnings.push("If that is all of some student's work, they have no row.".to_owned());
        }
        warnings
    }
}
