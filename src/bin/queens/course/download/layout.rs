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
    /// The folders in which we look for students: the top of the download, and each wrapper.
    pub levels: Vec<PathBuf>,
    /// The folders whose files a course system has named, such as `ada_1021_88001_output.txt`.
    pub heaps: Vec<PathBuf>,
    /// The folders that are one student's Cargo project, at any depth.
    pub labs: Vec<PathBuf>,
}

impl Layout {
    pub fn of(tree: &Tree) -> Self {
        let top = Path::new("");
        let folders = tree.items().iter().filter(|item| item.is_folder);
        let labs = folders
            .map(|folder| folder.path.clone())
            .filter(|folder| is_lab(tree, folder))
            .collect();
        if is_lab(tree, top) {
            return Self {
                students: vec![vec![top.to_owned()]],
                levels: Vec::new(),
                heaps: Vec::new(),
                labs,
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
        Self {
            students,
            levels: levels.into_iter().map(Path::to_owned).collect(),
            heaps,
            labs,
        }
    }
}

/// The wrapper in `parent`, if there is one. A wrapper is the only folder in its parent. It holds a
/// heap of uploads, or nothing but folders. A folder that is plainly one student's is no wrapper.
fn wrapper_in<'t>(tree: &'t Tree, parent: &Path) -> Option<&'t Path> {
    let folders = tree.children(parent).filter(|item| item.is_folder);
    let only = folders.exactly_one().ok()?;
    let name = only.name();
    let is_one_student = is_lab(tree, &only.path)
        || Upload::from_moodle(&name).is_some()
        || (Upload::parse(&name).is_some() && is_heap_of_uploads(tree, parent));
    let mut inside = tree.children(&only.path).peekable();
    let holds_only_folders = inside.peek().is_some() && inside.all(|item| item.is_folder);
    let holds_a_class = holds_only_folders || is_heap_of_uploads(tree, &only.path);
    (holds_a_class && !is_one_student).then_some(&only.path)
}

/// Whether the folder has a Cargo.toml, and so is one student's. A folder with the uploads of several
/// students is never a lab: its Cargo.toml comes from an archive that the teacher unpacked there.
fn is_lab(tree: &Tree, folder: &Path) -> bool {
    tree.children(folder).any(Item::is_manifest) && uploaders(tree, folder).all_equal()
}

/// Whether Canvas or Moodle named the files in this folder. One name proves little, because
/// `scan_2026_01_15.pdf` looks like an upload by chance. So the uploads must come from several
/// students, or be at least half of the files.
pub fn is_heap_of_uploads(tree: &Tree, folder: &Path) -> bool {
    let files = tree.children(folder).filter(|item| !item.is_folder).count();
    let uploads = uploaders(tree, folder).count();
    !uploaders(tree, folder).all_equal() || (uploads > 0 && 2 * uploads >= files)
}

/// The student of each file in the folder that has the name of an upload.
fn uploaders(tree: &Tree, folder: &Path) -> impl Iterator<Item = String> {
    let files = tree.children(folder).filter(|item| !item.is_folder);
    files.filter_map(|file| Some(Upload::parse(&file.name())?.student))
}
