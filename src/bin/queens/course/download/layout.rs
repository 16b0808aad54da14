//! Decides who the students of a download are.

use std::collections::BTreeMap;
use std::iter;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::tree::{Item, Tree};
use super::upload::Upload;

/// The files and folders that one student handed in, in name order. There is at least one.
pub type Student = Vec<PathBuf>;

pub struct Layout {
    pub students: Vec<Student>,
    /// The folders whose files a course system has named, such as `ada_1021_88001_output.txt`.
    pub heaps: Vec<PathBuf>,
}

impl Layout {
    pub fn of(tree: &Tree) -> Self {
        let top = Path::new("");
        if tree.is_lab(top) {
            return Self {
                students: vec![vec![top.to_owned()]],
                heaps: Vec::new(),
            };
        }
        let levels = iter::successors(Some(top), |folder| wrapper_in(tree, folder)).collect_vec();
        let (mut students, mut heaps) = (Vec::new(), Vec::new());
        let mut uploads: BTreeMap<String, Student> = BTreeMap::new();
        for &level in &levels {
            let is_heap = is_heap_of_uploads(tree, level);
            heaps.extend(is_heap.then(|| level.to_owned()));
            let is_wrapper = |item: &Item| levels.contains(&item.path.as_path());
            for item in tree.children(level).filter(|item| !is_wrapper(item)) {
                let path = item.path.clone();
                // In a heap, a folder with an upload's name is an archive that has been unpacked.
                let upload = if is_heap {
                    Upload::parse(&item.name())
                } else {
                    Upload::from_moodle(&item.name())
                };
                match upload {
                    Some(upload) => uploads.entry(upload.student).or_default().push(path),
                    None if item.is_folder => students.push(vec![path]),
                    None => {}
                }
            }
        }
        students.extend(uploads.into_values());
        Self { students, heaps }
    }
}

/// A wrapper is a folder that unzipping has put around the whole class.
fn wrapper_in<'t>(tree: &'t Tree, parent: &Path) -> Option<&'t Path> {
    let folders = tree.children(parent).filter(|item| item.is_folder);
    let only = folders.exactly_one().ok()?;
    let name = only.name();
    let is_one_student = tree.is_lab(&only.path)
        || Upload::from_moodle(&name).is_some()
        || (Upload::parse(&name).is_some() && is_heap_of_uploads(tree, parent));
    let mut inside = tree.children(&only.path).peekable();
    let holds_only_folders = inside.peek().is_some() && inside.all(|item| item.is_folder);
    let holds_a_class = holds_only_folders || is_heap_of_uploads(tree, &only.path);
    (holds_a_class && !is_one_student).then_some(&only.path)
}

/// One file such as `scan_2026_01_15.pdf` has the name of an upload by chance. So the names must be
/// those of several students, or of at least half of the files.
fn is_heap_of_uploads(tree: &Tree, folder: &Path) -> bool {
    let files = tree.children(folder).filter(|item| !item.is_folder);
    let uploads = files.clone().filter_map(|file| Upload::parse(&file.name()));
    let students = uploads.map(|upload| upload.student).collect_vec();
    !students.is_empty() && (!students.iter().all_equal() || 2 * students.len() >= files.count())
}
