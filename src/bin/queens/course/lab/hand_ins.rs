//! Finds each student's solver in a folder: one lab, a folder for each student, or a heap of files.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;

use super::template::SOLVER_PATH;
use crate::course::files::{self, Named};
use crate::terminal::output::note;

const WHAT_IS_MARKED: &str = "no .rs file has \"solver\" in its name";
/// Cargo's builds, and what a Mac adds to a zip file.
const NOBODYS_FOLDERS: [&str; 2] = ["target", "__MACOSX"];

/// A solver for each student, or the reason why there is none, in name order.
pub fn list(dir: &Path) -> Result<Vec<Named>> {
    ensure!(dir.try_exists()?, "there is no such folder");
    ensure!(dir.is_dir(), "it is not a folder");
    let (mut labs, mut solvers) = (BTreeMap::new(), Vec::new());
    for (name, path) in files::list(&[dir.to_owned()])? {
        let inside = path.as_ref().ok().and_then(|p| p.strip_prefix(dir).ok());
        let inside = inside.unwrap_or(Path::new(&name)).to_owned();
        if inside.iter().any(is_left_out) {
            continue;
        }
        let is_closed_folder = path.is_err() && dir.join(&inside).is_dir();
        if lowercase_name(&inside) == "cargo.toml" {
            labs.insert(inside.with_file_name(""), Vec::new());
        } else if is_solver(&inside) || is_closed_folder {
            solvers.push((inside, (name, path)));
        }
    }

    let mut hand_ins = BTreeMap::new();
    for (inside, named) in solvers {
        match inside.ancestors().find(|folder| labs.contains_key(*folder)) {
            Some(lab) => labs.entry(lab.to_owned()).or_default().push(named),
            None => drop(hand_ins.insert(inside, named)),
        }
    }
    let is_one_lab = labs.contains_key(Path::new(""));
    for (lab, solvers) in labs {
        let hand_in = solver_of_lab(dir, &lab, solvers);
        hand_ins.insert(lab, hand_in);
    }
    ensure!(!hand_ins.is_empty(), WHAT_IS_MARKED);

    // A student who handed in the wrong file must not vanish from the sheet.
    if !is_one_lab {
        for folder in students_folders(dir)? {
            if !hand_ins.keys().any(|path| path.starts_with(&folder)) {
                let hand_in = solver_of_lab(dir, &folder, Vec::new());
                hand_ins.insert(folder, hand_in);
            }
        }
    }
    Ok(hand_ins.into_values().collect())
}

/// The file that the lab itself builds, or else its only solver.
fn solver_of_lab(dir: &Path, lab: &Path, mut solvers: Vec<Named>) -> Named {
    let lab = lab.components().as_path();
    let usual = lab.join(SOLVER_PATH);
    let is_usual = |(name, _): &Named| Path::new(name) == Path::new(&*usual.to_string_lossy());
    let chosen = solvers.iter().position(is_usual);
    if let Some(index) = chosen.or((solvers.len() == 1).then_some(0)) {
        let solver = solvers.remove(index);
        for (name, _) in solvers {
            note(format_args!(
                "Left out {name}: a folder with a Cargo.toml is one student, whose solver is {}.",
                solver.0
            ));
        }
        return solver;
    }
    let reason = match solvers.iter().map(|(name, _)| name).join(", ") {
        names if names.is_empty() => anyhow!("this folder holds no solver: {WHAT_IS_MARKED}"),
        names => anyhow!("this lab has no {SOLVER_PATH}, and several other solvers: {names}"),
    };
    let name = if lab == Path::new("") { dir } else { lab };
    (name.display().to_string(), Err(reason))
}

fn students_folders(dir: &Path) -> Result<Vec<PathBuf>> {
    let entries = dir.read_dir()?.filter_ok(|entry| entry.path().is_dir());
    let names = entries.map_ok(|entry| entry.file_name());
    let names = names.filter_ok(|name| !is_left_out(name));
    Ok(names.map_ok(PathBuf::from).try_collect()?)
}

fn is_left_out(name: &OsStr) -> bool {
    let is_hidden = name.as_encoded_bytes().starts_with(b".");
    is_hidden || NOBODYS_FOLDERS.iter().any(|f| name == *f)
}

fn is_solver(path: &Path) -> bool {
    let name = lowercase_name(path);
    name.contains("solver") && name.ends_with(".rs")
}

fn lowercase_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().to_lowercase()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// The names that are listed for a folder of these files, with `!` after one that has no solver.
    fn listed(files: &[&str]) -> Vec<String> {
        let dir = tempfile::tempdir().unwrap();
        for file in files {
            let path = dir.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        let shown = |(name, path): Named| {
            let name = name.replace(dir.path().to_str().unwrap(), "DIR");
            name.replace('\\', "/") + if path.is_ok() { "" } else { "!" }
        };
        list(dir.path()).unwrap().into_iter().map(shown).collect()
    }

    #[test]
    fn a_heap_has_a_student_for_each_solver_in_any_letter_case() {
        let files = ["Bo_Solver (1).RS", "al-solver.rs", "main.rs", "solver.txt"];
        assert_eq!(listed(&files), files[..2]);
    }

    #[test]
    fn hidden_and_built_files_are_left_out() {
        let files = [
            "al/solver.rs",
            "al/._solver.rs",
            "al/target/package/Cargo.toml",
            "al/target/solver.rs",
            ".git/solver.rs",
            "target/solver.rs",
            "__MACOSX/al/._solver.rs",
        ];
        assert_eq!(listed(&files), ["al/solver.rs"]);
    }

    #[test]
    fn a_folder_with_a_manifest_is_one_student() {
        let lab = ["Cargo.toml", "old_solver.rs", "src/solver.rs", "tests/a.rs"];
        assert_eq!(listed(&lab), ["src/solver.rs"]);
        assert_eq!(listed(&["Cargo.toml", "src/main.rs"]), ["DIR!"]);
        let class = [
            "al/lab/Cargo.toml",
            "al/lab/src/solver copy.rs",
            "al/lab/src/solver.rs",
            "bo/cargo.toml",
            "bo/src/my_solver.rs",
            "cy/Cargo.toml",
            "cy/solver1.rs",
            "cy/solver2.rs",
        ];
        assert_eq!(listed(&class), [class[2], class[4], "cy!"]);
    }

    #[test]
    fn a_student_with_no_solver_is_listed() {
        let class = ["al/notes.pdf", "bo/solver.rs", "cy/lab/Cargo.toml"];
        assert_eq!(listed(&class), ["al!", "bo/solver.rs", "cy/lab!"]);
    }
}
