//! What `queens lab` writes, and where. `src/bin/queens/course/lab/proof.rs` builds it.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use tempfile::tempdir;

use crate::run::{Run, run};

fn lab(dir: &Path, flags: &[&str]) -> Run {
    run(&[&["lab", dir.to_str().unwrap()], flags].concat(), "")
}

/// Every file under `dir`, with its text.
fn files(dir: &Path) -> Vec<(String, String)> {
    let entries = walkdir::WalkDir::new(dir).into_iter().map(Result::unwrap);
    entries
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| {
            let name = entry.path().strip_prefix(dir).unwrap().iter();
            let name = name.map(|part| part.to_str().unwrap()).join("/");
            (name, fs::read_to_string(entry.path()).unwrap())
        })
        .sorted()
        .collect()
}

#[test]
fn the_starter_is_the_solution_without_its_answers() {
    let (starter, parent) = (tempdir().unwrap(), tempdir().unwrap());
    let solution = parent.path().join("week 3/solved");
    lab(starter.path(), &[]).ok();
    lab(&solution, &["--solution"]).ok();
    let (starter, solution) = (files(starter.path()), files(&solution));

    let pairs = starter.iter().zip_eq(&solution);
    let [(manifest, _), (blank, solved)] = pairs.filter(|(a, b)| a != b).collect_array().unwrap();
    assert_eq!((&*manifest.0, &*blank.0), ("Cargo.toml", "src/solver.rs"));
    let (stubs, shared): (Vec<_>, Vec<_>) = blank.1.lines().partition(|l| l.contains("todo!"));
    assert_eq!(stubs.len(), 7);
    assert!(shared.iter().all(|line| solved.1.lines().contains(line)));
    assert!(!solved.1.contains("todo!"));

    for answer in ["abs_diff(c)", "is_safe(column, placed)", "(n, k - 1)"] {
        assert!(solved.1.contains(answer));
        for (name, text) in &starter {
            assert!(!text.contains(answer), "{name} gives away {answer}");
        }
    }
}

#[test]
fn a_folder_that_holds_anything_is_refused_and_left_as_it_was() {
    for name in ["Cargo.toml", "notes.txt", ".hidden"] {
        let dir = tempdir().unwrap();
        let file = dir.path().join(name);
        fs::write(&file, "mine").unwrap();
        lab(dir.path(), &[]).assert_refused("not empty");
        lab(dir.path(), &["--solution"]).assert_refused("not empty");
        lab(&file, &[]).assert_refused("not a folder");
        lab(&file.join("below"), &[]).assert_refused("cannot write the lab");
        assert_eq!(files(dir.path()), [(name.into(), "mine".into())]);
        assert_eq!(dir.path().read_dir().unwrap().count(), 1);
    }
}
