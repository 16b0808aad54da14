//! The rows of files that the teacher names on the command line.

use std::path::Path;

use anyhow::anyhow;
use itertools::Itertools;

use super::student::{Sign, Student};
use super::systems::{Stamp, drop_assignment};
use super::{HandIn, Roll, name_of};

/// A row for each file, in order.
pub fn named_files(files: &[&Path], roll: &mut Roll) -> Vec<HandIn> {
    let mut stamps = files.iter().map(|file| stamp_of(file)).collect_vec();
    drop_assignment(stamps.iter_mut().flatten());
    let uses = files.iter().counts_by(|file| file.file_name());
    let levels_up = shared_names_at_end(files).max(1);
    let hand_in = |(&file, stamp): (&&Path, Option<Stamp>)| {
        // With `homework/*/output.txt`, only the folders tell the students apart.
        let folder = file.ancestors().nth(levels_up);
        let folder = folder.filter(|_| uses[&file.file_name()] > 1);
        let student = match (stamp, folder.and_then(Path::file_name)) {
            (Some(stamp), _) => Student::stamped(&stamp, file),
            (None, Some(folder)) => Student::plain(folder.to_string_lossy(), Sign::Folder, file),
            (None, None) => Student::plain(name_of(file), Sign::File, file),
        };
        roll.add_row(&student);
        let is_receipt = Stamp::read(&name_of(file)).is_some_and(|stamp| stamp.is_receipt());
        HandIn {
            label: student.label(file.display().to_string()),
            path: match is_receipt {
                true => Err(anyhow!("this is Blackboard's receipt, and not an answer")),
                false => Ok(file.to_owned()),
            },
        }
    };
    files.iter().zip(stamps).map(hand_in).collect()
}

/// How many names all the paths end in. For `ada/src/output.txt` and `bo/src/output.txt`, it is 2.
fn shared_names_at_end(files: &[&Path]) -> usize {
    let shared = |(one, other): (&&Path, &&Path)| {
        let names = one.iter().rev().zip(other.iter().rev());
        names.take_while(|(one, other)| one == other).count()
    };
    files.iter().tuple_windows().map(shared).min().unwrap_or(0)
}

/// The stamp of a folder in the path, or else of the file itself.
fn stamp_of(file: &Path) -> Option<Stamp> {
    let mut names = file.iter().map(|name| name.to_string_lossy());
    let sure = names.find_map(|name| Stamp::read_sure(&name));
    sure.or_else(|| Stamp::read(&name_of(file)))
}
