//! Decides which names of a download were given by a course system.

use std::collections::{HashMap, HashSet};
use std::iter;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::systems::{Stamp, drop_assignment};
use super::tree::{Item, Tree};

/// Gives a stamp to each item that is a student's hand-in by its name. What lies inside such an
/// item gets none, because the student named it.
pub fn add(tree: &mut Tree) {
    let mut stamps = find(tree);
    drop_assignment(stamps.values_mut());
    for item in tree.items_mut() {
        item.stamp = stamps.remove(&item.path);
    }
}

fn find(tree: &Tree) -> HashMap<PathBuf, Stamp> {
    let inner = |folder: &&Path| Some(tree.only_folder_in(folder)?.path.as_path());
    let outermost: HashSet<&Path> = iter::successors(Some(Path::new("")), inner).collect();
    // An inner folder with files of its own is a student's, so no heap lies below it.
    let files = tree.items().iter().filter(|item| !item.is_folder);
    let with_files = files.filter_map(|file| file.path.parent());
    let hand_ins: HashSet<&Path> = with_files.filter(|it| !outermost.contains(it)).collect();
    let mut stamps = HashMap::new();
    for folder in tree.items().iter().filter(|item| item.is_folder) {
        let folder = folder.path.as_path();
        if folder.ancestors().any(|above| stamps.contains_key(above)) {
            continue;
        }
        let is_in_a_hand_in = folder.ancestors().skip(1).any(|it| hand_ins.contains(it));
        let read = match !is_in_a_hand_in && is_heap(tree, folder, outermost.contains(folder)) {
            true => Stamp::read,
            false => Stamp::read_sure,
        };
        let stamped = |item: &Item| Some((item.path.clone(), read(&item.name())?));
        stamps.extend(tree.children(folder).filter_map(stamped));
    }
    stamps
}

/// Whether a loose pattern can be trusted in this folder. One name proves little, because
/// `scan_2026_01_15.pdf` fits Canvas's pattern by chance.
///
/// An outermost folder is the top of the download, or the only folder in an outermost one. A class
/// is expected there, so it is enough if the names give several students, or if half of the files
/// fit. Any other folder may be one student's. It needs several students, and every file must fit.
///
/// A number that several names all share is no user's, as in `ada_2026_09_24.txt` and
/// `bo_2026_09_25.txt`.
fn is_heap(tree: &Tree, folder: &Path, is_outermost: bool) -> bool {
    let read = |item: &Item| Stamp::read(&item.name());
    let stamps = tree.children(folder).filter_map(read).collect_vec();
    let has_several_ids = !stamps.iter().map(|stamp| &stamp.id).all_equal();
    let has_several_names = !stamps.iter().map(|stamp| &stamp.student).all_equal();
    if has_several_names && !has_several_ids {
        return false;
    }
    let has_several_students = has_several_ids && has_several_names;
    let files = tree.children(folder).filter(|item| !item.is_folder);
    let (fitting, files) = (files.clone().filter_map(read).count(), files.count());
    if is_outermost {
        has_several_students || (fitting > 0 && 2 * fitting >= files)
    } else {
        has_several_students && fitting > 0 && fitting == files
    }
}
