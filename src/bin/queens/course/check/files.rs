//! Chooses the files to mark. `course::download` decides who the students are.

use std::path::Path;

use anyhow::{Result, ensure};
use glob::Pattern;
use itertools::Itertools;

use super::Arguments;
use crate::course::download::{Download, HandIn, LeftOut};
use crate::terminal::output::note;

/// A row for each file that is named, and the rows of each folder that is named. With no argument,
/// the one row is for standard input.
pub fn list(Arguments { files, only, .. }: &Arguments) -> Result<Vec<HandIn>> {
    if files.is_empty() {
        return Ok(vec![HandIn::named(Path::new("-"))]);
    }
    let (mut named, mut left_out) = (Vec::new(), LeftOut::default());
    for argument in files {
        if argument.is_dir() {
            named.extend(in_folder(argument, only, files.len() > 1, &mut left_out));
        } else {
            named.push(HandIn::named(argument));
        }
    }
    left_out.warn();
    let folder = files[0].display();
    ensure!(!named.is_empty(), "there is no file to mark in {folder}");
    Ok(named)
}

fn in_folder(
    folder: &Path,
    only: &[Pattern],
    is_one_of_several: bool,
    left_out: &mut LeftOut,
) -> Vec<HandIn> {
    let download = Download::open(folder, &[]).showing_folder(is_one_of_several);
    let matches = |name: &String| {
        let name = name.to_lowercase();
        only.iter().any(|pattern| pattern.matches(&name))
    };
    let mut rows =
        download.choose(|file| only.is_empty() || download.names_of(file).iter().any(matches));
    let lack = format!("no file matches {}", only.iter().format(" or "));
    download.add_other_students(&mut rows, &lack);

    let top = Path::new("");
    // With `homework/*/`, each argument is one student, who needs a row even with nothing to mark.
    if rows.is_empty() && is_one_of_several {
        let reason = download.nothing_to_mark(&[top.to_owned()], &lack);
        rows.insert(top.to_owned(), Err(reason));
    } else {
        left_out.add(&download, &rows);
    }
    // A stray Cargo.toml makes a class look like one lab. A student with nothing to mark then gets
    // neither a row nor a warning, so the teacher must be told.
    if rows.len() > 1 && download.labs().contains(&top) {
        let folder = folder.display();
        note(format_args!(
            "{folder} has a Cargo.toml, so all of it is taken as one student's work."
        ));
    }
    download.named(rows)
}
