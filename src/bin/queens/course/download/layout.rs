//! Decides who the students of a download are.

use std::collections::{HashMap, HashSet};
use std::iter;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::student::{Sign, Student};
use super::systems::{Stamp, drop_assignment};
use super::tree::{Item, Tree};

pub struct Layout {
    pub students: Vec<Student>,
    /// The folders that are one student's Cargo project, at any depth.
    pub labs: HashSet<PathBuf>,
    /// For each part of a hand-in, the position of its student in `students`.
    owners: HashMap<PathBuf, usize>,
}

/// What the layout is worked out from.
pub struct Evidence<'a> {
    pub tree: &'a Tree,
    /// The files that are to be marked.
    pub wanted: &'a HashSet<PathBuf>,
    /// The name of the download's own folder.
    pub name: &'a str,
    /// Whether the teacher named other folders or files beside this one.
    pub is_one_of_several: bool,
}

impl Layout {
    pub fn of(evidence: &Evidence<'_>) -> Self {
        let items = evidence.tree.items();
        let stamped = items.iter().filter(|item| item.stamp.is_some());
        let above_stamps: HashSet<&Path> = stamped
            .flat_map(|item| item.path.ancestors().skip(1))
            .collect();
        let paths = items.iter().map(|item| item.path.as_path());
        let labs: HashSet<PathBuf> = paths
            .filter(|path| evidence.is_lab(path) && !above_stamps.contains(path))
            .map(Path::to_owned)
            .collect();

        let top_as_student = above_stamps.is_empty().then(|| evidence.top_as_student());
        let students = match top_as_student.flatten() {
            Some(student) => vec![student],
            None => {
                let inner = |folder: &&Path| evidence.wrapper_in(folder, &above_stamps);
                let wrappers = iter::successors(Some(Path::new("")), inner).collect_vec();
                evidence.students_in(&above_stamps.into_iter().chain(wrappers).collect())
            }
        };
        let mut owners = HashMap::new();
        for (position, student) in students.iter().enumerate() {
            owners.extend(student.parts.iter().map(|part| (part.clone(), position)));
        }
        Self {
            students,
            labs,
            owners,
        }
    }

    /// The student whose hand-in has this path in it.
    pub fn owner(&self, path: &Path) -> Option<&Student> {
        let position = path.ancestors().find_map(|part| self.owners.get(part))?;
        Some(&self.students[*position])
    }
}

impl<'a> Evidence<'a> {
    /// Whether the folder is one student's Cargo project. A Cargo.toml beside other folders, none of
    /// which is `src`, has only strayed among a class.
    fn is_lab(&self, folder: &Path) -> bool {
        let inside = self.tree.children(folder);
        let mut folders = inside.clone().filter(|item| item.is_folder).peekable();
        inside.clone().any(Item::is_manifest)
            && (folders.peek().is_none() || folders.any(|it| it.name().eq_ignore_ascii_case("src")))
    }

    /// The student, if the whole download is one hand-in.
    fn top_as_student(&self) -> Option<Student> {
        let top = Path::new("");
        if let Some(mut stamp) = Stamp::read_sure(self.name) {
            drop_assignment(iter::once(&mut stamp));
            return Some(Student::stamped(&stamp, top));
        }
        if self.is_lab(top) {
            return Some(Student::plain(self.name, Sign::Manifest, top));
        }
        // With `homework/*/`, each folder that is named is one student's.
        let is_like_a_hand_in = match self.wanted.iter().at_most_one() {
            Ok(Some(file)) => file.parent() == Some(top),
            Ok(None) => self.tree.children(top).all(|item| !item.is_folder),
            Err(_) => false,
        };
        (self.is_one_of_several && is_like_a_hand_in)
            .then(|| Student::plain(self.name, Sign::Folder, top))
    }

    /// The wrapper in `parent`, if there is one. A wrapper is the only folder in its parent, and
    /// holds what looks like a class.
    fn wrapper_in(&self, parent: &Path, above_stamps: &HashSet<&Path>) -> Option<&'a Path> {
        let only = self.tree.only_folder_in(parent)?;
        let path = only.path.as_path();
        let is_one_student = only.stamp.is_some() || self.is_lab(path);
        (above_stamps.contains(path) || (!is_one_student && self.holds_a_class(path)))
            .then_some(path)
    }

    /// Whether the folder holds nothing but folders, or several files to mark, or several folders
    /// that each have a file to mark. Links and a stray Cargo.toml do not count.
    fn holds_a_class(&self, folder: &Path) -> bool {
        let inside = self
            .tree
            .children(folder)
            .filter(|item| !item.is_manifest());
        let (folders, files): (Vec<&Item>, Vec<&Item>) = inside.partition(|item| item.is_folder);
        let has_work = |item: &&&Item| {
            let mut below = self.tree.at(&item.path);
            below.any(|file| !file.is_link && self.wanted.contains(&file.path))
        };
        let have_several = |items: &[&Item]| items.iter().filter(has_work).nth(1).is_some();
        (files.is_empty() && !folders.is_empty()) || have_several(&files) || have_several(&folders)
    }

    /// The students whose hand-ins lie directly in the `class_folders`.
    fn students_in(&self, class_folders: &HashSet<&Path>) -> Vec<Student> {
        let is_a_part = |item: &&Item| {
            let is_inside = |parent| class_folders.contains(parent);
            item.path.parent().is_some_and(is_inside) && !class_folders.contains(&*item.path)
        };
        let mut students = Vec::new();
        let mut positions: HashMap<(&str, &str), usize> = HashMap::new();
        for item in self.tree.items().iter().filter(is_a_part) {
            if let Some(stamp) = &item.stamp {
                let key = (stamp.student.as_str(), stamp.id.as_str());
                let position = *positions.entry(key).or_insert(students.len());
                match students.get_mut(position) {
                    Some(Student { parts, .. }) => parts.push(item.path.clone()),
                    None => students.push(Student::stamped(stamp, &item.path)),
                }
            } else if item.is_folder {
                students.push(Student::plain(item.name(), Sign::Folder, &item.path));
            } else if self.wanted.contains(&item.path) {
                students.push(Student::plain(item.name(), Sign::File, &item.path));
            }
        }
        students
    }
}
