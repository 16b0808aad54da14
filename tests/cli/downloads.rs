//! A class's work as course systems lay it out: each student gets a row, or a warning names them.

use std::fs;

use itertools::Itertools;

use crate::run::{Run, run};

/// The sheet for a folder of these files, which all hold the right answer. A name that ends in `/`
/// is a folder.
fn check_with(files: &[&str], options: &[&str]) -> Run {
    let download = tempfile::tempdir().unwrap();
    for name in files {
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        fs::create_dir_all(download.path().join(folder)).unwrap();
        if !file.is_empty() {
            fs::write(download.path().join(name), "1 3 0 2\n2 0 3 1").unwrap();
        }
    }
    let folder = download.path().to_str().unwrap();
    let run = run(
        &[&["check", "--all", "--csv", folder], options].concat(),
        "",
    );
    let tidy = |text: &str| text.replace(folder, "DIR").replace('\\', "/");
    Run {
        out: tidy(&run.out),
        err: tidy(&run.err),
        ..run
    }
}

fn check(files: &[&str]) -> Run {
    check_with(files, &["--only", "output.txt"])
}

/// The name in each row, with `!` after it if the row is unreadable.
fn rows(run: &Run) -> Vec<String> {
    let row = |line: &str| match line.split(',').next_tuple().unwrap() {
        (name, "right") => name.to_owned(),
        (name, "unreadable") => format!("{name}!"),
        _ => panic!("{line}"),
    };
    run.out.lines().skip(1).map(row).collect()
}

/// The layout must give these rows and no warning, also inside one wrapper folder or two.
#[track_caller]
fn assert_rows(files: &[&str], expected: &[&str]) {
    for wrapper in ["", "week 3/", "week 3/submissions/"] {
        let wrap = |names: &[&str]| names.iter().map(|n| format!("{wrapper}{n}")).collect_vec();
        let files = wrap(files);
        let litter = ["__MACOSX/week 3/._a", ".git/config"];
        let run = check(&files.iter().map(String::as_str).chain(litter).collect_vec());
        assert_eq!((rows(&run), &*run.err), (wrap(expected), ""));
    }
}

#[test]
fn canvas() {
    assert_rows(
        &[
            "al_11_501_notes.pdf",
            "al_11_502_Output.TXT",
            "al_12_503_work.zip",
            "bo_LATE_13_504_output-2.txt",
            "bo_13_505_output.txt",
            "cy_14_506_output.txt.pdf",
            "cy_14_link.html",
            "di_15_text.html",
            "ed_16_507_my_output.txt",
        ],
        &[
            "al_11_502_Output.TXT",
            "al_12_503_work.zip!",
            "bo_13_505_output.txt",
            "bo_LATE_13_504_output-2.txt",
            "cy_14_506_output.txt.pdf!",
            "di_15_text.html!",
            "ed_16_507_my_output.txt!",
        ],
    );
    assert_rows(
        &["LATE_anon_b2Z_502_a.zip", "anon_Kx7_501_output.txt"],
        &["LATE_anon_b2Z_502_a.zip!", "anon_Kx7_501_output.txt"],
    );
}

#[test]
fn moodle() {
    assert_rows(
        &[
            "Al B_31_assignsubmission_file/output.txt",
            "Al B_31_assignsubmission_onlinetext/onlinetext.html",
            "Al B_32_assignsubmission_file/work.zip",
            "Al B_32_assignsubmission_onlinetext/onlinetext.html",
        ],
        &[
            "Al B_31_assignsubmission_file/output.txt",
            "Al B_32_assignsubmission_file!",
        ],
    );
    assert_rows(
        &[
            "Al_31_assignsubmission_file_output.txt",
            "Bo_32_assignsubmission_file_a.pdf",
        ],
        &[
            "Al_31_assignsubmission_file_output.txt",
            "Bo_32_assignsubmission_file_a.pdf!",
        ],
    );
}

#[test]
fn a_folder_for_each_student() {
    let files = ["1/output.txt", "2/a.zip", "3/", "submission_metadata.yml"];
    assert_rows(&files, &["1/output.txt", "2!", "3!"]);
    let everything = check_with(&[files[0], files[3]], &[]);
    assert_eq!(rows(&everything), ["1/output.txt"]);
}

#[test]
fn a_class_of_one_is_no_wrapper() {
    assert_rows(&["al/a.pdf", "al/src/a.py"], &["al!"]);
    assert_rows(&["al/"], &["al!"]);
    assert_rows(
        &["al/Cargo.toml", "al/output.txt", "al/src/a.zip"],
        &["al/output.txt"],
    );
}

#[test]
fn a_lab_is_one_student_and_says_so_if_it_looks_like_a_class() {
    let lab = check(&["Cargo.toml", "output.txt", "src/main.rs"]);
    assert_eq!((rows(&lab), &*lab.err), (vec!["output.txt".into()], ""));
    let class = check(&["Cargo.toml", "al/output.txt", "bo/output.txt", "cy/"]);
    assert!(class.err.contains("DIR has a Cargo.toml"), "{class:?}");
}

#[test]
fn the_reason_names_what_was_handed_in() {
    let sheet = check(&[
        "al/a",
        "al/b",
        "al/c",
        "al/d",
        "al/e",
        "al/old/work.tar.gz",
        "bo_12_501_essay.pdf",
        "bo_12_text.html",
    ]);
    let reasons = sheet.out.lines().skip(1).map(|row| row.split('"').nth(1));
    assert_eq!(
        reasons.flatten().collect_vec(),
        [
            "no file matches output.txt; handed in: old/work.tar.gz, a, b, c, d and 1 more; \
             unpack the archive, and mark again",
            "no file matches output.txt; handed in: essay.pdf, text.html",
        ]
    );
}

#[test]
fn an_archive_that_is_unpacked_in_a_heap_stays_its_student_s() {
    let run = check(&[
        "al_11_501_work.zip",
        "al_11_501_work/code/a.py",
        "al_11_501_work/run/output.txt",
        "bo_12_text.html",
    ]);
    assert_eq!(
        rows(&run),
        ["al_11_501_work/run/output.txt", "bo_12_text.html!"]
    );
}

#[test]
fn a_lab_that_is_unpacked_over_a_heap_does_not_hide_the_class() {
    let run = check(&[
        "all/Cargo.toml",
        "all/al_11_501_output.txt",
        "all/bo_12_502_a.zip",
    ]);
    assert_eq!(
        rows(&run),
        ["all/al_11_501_output.txt", "all/bo_12_502_a.zip!"]
    );
}

#[test]
fn a_name_that_is_like_canvas_s_by_chance_is_no_student() {
    let heap = ["al.txt", "bo.txt", "scan_2026_01_15.pdf"];
    assert_eq!(rows(&check_with(&heap, &["--only", "*.txt"])), heap[..2]);
}

#[test]
fn an_unknown_layout_loses_nobody_in_silence() {
    let mut files = vec![
        "a/al/output.txt",
        "a/bo/src/q.py",
        "a/cy.zip",
        "b/di/Cargo.toml",
        "b/di/old.zip",
        "b/di/output.txt",
        "b/di/src/main.rs",
    ];
    files.extend(["b/e/", "b/f/", "b/g/", "b/h/", "b/i/", "b/j/"]);
    let run = check(&files);
    assert_eq!(rows(&run), ["a/al/output.txt", "b/di/output.txt"]);
    assert_eq!(
        run.err.lines().take(2).collect_vec(),
        [
            "Did not unpack 1 archive: a/cy.zip.",
            "Nothing was marked in 7 folders: a/bo, b/e, b/f, b/g, b/h and 2 more.",
        ]
    );
    let sections = [
        "a/al_1_2_a.txt",
        "a/al_1_3_a.py",
        "a/bo_4_5_a.py",
        "b/c.txt",
    ];
    let run = check_with(&sections, &["--only", "*.txt"]);
    assert!(run.err.starts_with("Did not mark 1 file: a/bo_4_5_a.py.\n"));
}

#[test]
fn a_file_that_may_be_all_of_a_student_s_work_is_named() {
    let warning = |files: &[&str]| {
        let run = check_with(files, &["--only", "*.txt", "--only", "answer"]);
        run.err.lines().next().unwrap_or("").to_owned()
    };
    for (files, left_out) in [
        (&["al.txt", "bo.pdf"][..], "bo.pdf"),
        (&["all/al.txt", "all/bo.pdf", "all/cy.txt"], "all/bo.pdf"),
        (
            &["all/al/a.txt", "all/bo.pdf", "all/cy/a.txt"],
            "all/bo.pdf",
        ),
        (&["al/a.txt", "al/a.py", "bo.pdf"], "bo.pdf"),
        (&["al_1_2_a.txt", "al_1_3_a.py", "bo.pdf"], "bo.pdf"),
        (
            &["a/al_1_2_answer", "a/x/a.txt", "b/a.txt"],
            "a/al_1_2_answer",
        ),
    ] {
        assert_eq!(warning(files), format!("Did not mark 1 file: {left_out}."));
    }
    assert_eq!(warning(&["al/a.py", "al/a.txt"]), "");
    assert_eq!(
        warning(&["al/a.py", "al/a.txt", "al/b.txt", "bo/a.txt"]),
        ""
    );
}

#[test]
fn a_download_that_is_still_zipped_is_named() {
    let run = check(&["submissions.zip"]);
    run.assert_refused("Did not unpack 1 archive: submissions.zip.");
    run.assert_refused("there is no file to mark in DIR");
}
