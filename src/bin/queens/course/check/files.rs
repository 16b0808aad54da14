//! Chooses the files to mark. `course::download` decides who the students are.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::Arguments;
use crate::course::download::{Download, HandIn, Item, Roll, Search, named_files};

/// A row for each file that is named, and the rows of each folder that is named. With no argument,
/// the one row is for standard input.
pub fn list(arguments: &Arguments) -> Result<Vec<HandIn>> {
    let mut paths = arguments.files.iter().map(PathBuf::as_path).collect_vec();
    if paths.is_empty() {
        paths.push(Path::new("-"));
    }
    let mut roll = Roll::default();
    let are_folders = paths.iter().map(|path| path.is_dir()).collect_vec();
    let arguments_by_kind = || paths.iter().copied().zip(are_folders.iter().copied());
    let files = arguments_by_kind().filter_map(|(path, is_folder)| (!is_folder).then_some(path));
    let mut named = named_files(&files.collect_vec(), &mut roll).into_iter();
    let mut hand_ins = Vec::new();
    for (path, is_folder) in arguments_by_kind() {
        if is_folder {
            hand_ins.extend(in_folder(path, arguments, &mut roll));
        } else {
            hand_ins.extend(named.next());
        }
    }
    // One file is no class.
    if are_folders != [false] {
        roll.call();
    }
    let folder = paths[0].display();
    ensure!(!hand_ins.is_empty(), "there is no file to mark in {folder}");
    Ok(hand_ins)
}

fn in_folder(folder: &Path, arguments: &Arguments, roll: &mut Roll) -> Vec<HandIn> {
    let only = &arguments.only;
    let matches = |name: &String| {
        let name = name.to_lowercase();
        only.iter().any(|pattern| pattern.matches(&name))
    };
    let search = Search {
        is_wanted: &|file: &Item| only.is_empty() || file.names().iter().any(matches),
        ignored: &[],
        is_one_of_several: arguments.files.len() > 1,
    };
    let lack = match only[..] {
        [] => "there is no file to mark".to_owned(),
        _ => format!("no file matches {}", only.iter().format(" or ")),
    };
    let download = Download::open(folder, &search);
    download.hand_ins(download.rows(), &lack, roll)
}
