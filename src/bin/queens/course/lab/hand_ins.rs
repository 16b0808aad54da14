//! Chooses the solvers to mark in a download. `course::download` decides who the students are.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::template::SOLVER_PATH;
use crate::course::download::{Download, HandIn, Item, Roll, Rows, Search, named_files};
use crate::terminal::output::note;

const NO_SOLVER: &str = "no .rs file has \"solver\" in its name";
/// The folder in which Cargo builds.
const BUILD_FOLDER: &str = "target";

/// A solver for each student, or the reason why there is none, in name order. If `dir` is a
/// file, it is the only solver, whatever its name.
pub fn list(dir: &Path) -> Result<Vec<HandIn>> {
    ensure!(dir.try_exists()?, "there is no such file or folder");
    let mut roll = Roll::default();
    if !dir.is_dir() {
        return Ok(named_files(&[dir], &mut roll));
    }
    let search = Search {
        is_wanted: &is_solver,
        ignored: &[BUILD_FOLDER],
        is_one_of_several: false,
    };
    let download = Download::open(dir, &search);

    let mut labs: BTreeMap<&Path, Rows> = download.labs().map(|lab| (lab, Rows::new())).collect();
    let mut rows = Rows::new();
    for (path, row) in download.rows() {
        let lab = path.ancestors().find(|folder| labs.contains_key(folder));
        let solvers = lab.and_then(|lab| labs.get_mut(lab)).unwrap_or(&mut rows);
        solvers.insert(path, row);
    }
    for (lab, solvers) in labs {
        rows.extend([row_of_lab(&download, lab, solvers)]);
    }
    let hand_ins = download.hand_ins(rows, NO_SOLVER, &mut roll);
    roll.call();
    ensure!(!hand_ins.is_empty(), NO_SOLVER);
    Ok(hand_ins)
}

/// The one row of a folder that has a Cargo.toml. If the folder has one solver, that is marked. If
/// it has several, `src/solver.rs` is marked, because Cargo builds that one. Otherwise the row says
/// why nothing was marked.
fn row_of_lab(download: &Download, lab: &Path, mut solvers: Rows) -> (PathBuf, Result<(), String>) {
    let chosen = match solvers.len() {
        1 => solvers.pop_first(),
        _ => solvers.remove_entry(&lab.join(SOLVER_PATH)),
    };
    let mut others = solvers.keys().map(|path| download.name(path));
    if let Some((solver, row)) = chosen {
        for other in others {
            note(format_args!(
                "Left out {other}: a folder with a Cargo.toml is one student, whose solver is {}.",
                download.name(&solver)
            ));
        }
        return (solver, row);
    }
    let reason = if solvers.is_empty() {
        download.nothing_to_mark(&[lab.to_owned()], NO_SOLVER)
    } else {
        let others = others.join(", ");
        format!("this lab has no {SOLVER_PATH}, and several other solvers: {others}")
    };
    (lab.to_owned(), Err(reason))
}

fn is_solver(file: &Item) -> bool {
    let name = file.name_without_sure_stamp().to_lowercase();
    name.contains("solver") && name.ends_with(".rs")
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
        let shown = |HandIn { label, path }| {
            let name = label.file.replace(dir.path().to_str().unwrap(), "DIR");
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

    #[test]
    fn a_course_system_s_download_has_a_row_for_each_student() {
        let canvas = [
            "all/al_11_501_notes.pdf",
            "all/al_11_502_solver.rs",
            "all/bo_LATE_12_503_solver-1.rs",
            "all/cy_13_504_solver.rs.pdf",
            "all/cy_13_text.html",
        ];
        let cy = "all/cy_13_504_solver.rs.pdf!";
        assert_eq!(listed(&canvas), [canvas[1], canvas[2], cy]);
        let moodle = [
            "Al_31_assignsubmission_file/solver.rs",
            "Al_31_assignsubmission_onlinetext/onlinetext.html",
            "Al_32_assignsubmission_file/lab.zip",
        ];
        assert_eq!(listed(&moodle), [moodle[0], "Al_32_assignsubmission_file!"]);
        let gradescope = [
            "export/submission_1/Cargo.toml",
            "export/submission_1/src/solver.rs",
            "export/submission_2/lab.zip",
            "export/submission_metadata.yml",
        ];
        assert_eq!(listed(&gradescope), [gradescope[1], "export/submission_2!"]);
    }

    #[test]
    fn an_assignment_s_title_makes_no_file_a_solver() {
        let files = [
            "Solver_al_attempt_2026-01-02-03-04-05_main.rs",
            "Solver_al_attempt_2026-01-02-03-04-05_solver.rs",
        ];
        assert_eq!(listed(&files), files[1..]);
    }

    #[test]
    fn a_file_that_is_named_is_listed_whatever_its_name() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let paths = list(file.path()).unwrap().into_iter();
        let paths = paths.map(|hand_in| hand_in.path.unwrap()).collect_vec();
        assert_eq!(paths, [file.path()]);
    }

    #[test]
    fn a_class_of_archives_is_listed() {
        assert_eq!(listed(&["al/lab.zip", "bo/lab.zip"]), ["al!", "bo!"]);
    }
}
