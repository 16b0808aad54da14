//! A class's work as course systems lay it out: each student gets a row, or a warning names them.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use crate::run::{Run, run};

/// A folder of these files, which all hold the right answer. A name that ends in `/` is a folder.
fn download(files: &[&str]) -> TempDir {
    let download = tempfile::tempdir().unwrap();
    for name in files {
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        fs::create_dir_all(download.path().join(folder)).unwrap();
        if !file.is_empty() {
            fs::write(download.path().join(name), "1 3 0 2\n2 0 3 1").unwrap();
        }
    }
    download
}

/// The sheet for these `arguments`, in which `DIR` stands for the folder.
fn sheet(folder: &Path, arguments: &[&str]) -> Run {
    let folder = folder.to_str().unwrap();
    let arguments = ["check", "--all", "--csv"].iter().chain(arguments);
    let arguments = arguments.map(|it| it.replace("DIR", folder)).collect_vec();
    let run = run(&arguments.iter().map(String::as_str).collect_vec(), "");
    let tidy = |text: &str| text.replace(folder, "DIR").replace('\\', "/");
    Run {
        out: tidy(&run.out),
        err: tidy(&run.err),
        ..run
    }
}

fn check_with(files: &[&str], options: &[&str]) -> Run {
    sheet(download(files).path(), &[&["DIR"], options].concat())
}

fn check(files: &[&str]) -> Run {
    check_with(files, &["--only", "output.txt"])
}

fn column(run: &Run, name: &str) -> Vec<String> {
    let mut sheet = csv::Reader::from_reader(run.out.as_bytes());
    let at = sheet.headers().unwrap().iter().position(|it| it == name);
    let cells = sheet
        .records()
        .map(|row| row.unwrap()[at.unwrap()].to_owned());
    cells.collect()
}

/// Puts `!` after the name of each row that is unreadable.
fn with_results(run: &Run, names: impl IntoIterator<Item = String>) -> Vec<String> {
    let row = |(name, result): (String, String)| match result.as_str() {
        "right" => name,
        "unreadable" => name + "!",
        _ => panic!("{run:?}"),
    };
    names
        .into_iter()
        .zip(column(run, "result"))
        .map(row)
        .collect()
}

fn rows(run: &Run) -> Vec<String> {
    with_results(run, column(run, "file"))
}

/// Each row's student, and after a `#` their id, if they have one.
fn students(run: &Run) -> Vec<String> {
    let both = column(run, "student").into_iter().zip(column(run, "id"));
    let name = |(student, id)| format!("{student}#{id}").trim_end_matches('#').to_owned();
    with_results(run, both.map(name))
}

/// The warnings about what has no row.
fn left_out(run: &Run) -> Vec<&str> {
    let is_warning = |line: &&str| line.starts_with("Did not") || line.starts_with("Nothing");
    run.err.lines().filter(is_warning).collect()
}

/// The runs on this layout by itself, and inside one wrapper folder or two. None may leave out anything.
fn check_wrapped(files: &[&str]) -> [(&'static str, Run); 3] {
    ["", "week 3/", "week 3/submissions/"].map(|wrapper| {
        let files = files
            .iter()
            .map(|it| format!("{wrapper}{it}"))
            .collect_vec();
        let litter = ["__MACOSX/week 3/._a", ".git/config"];
        let run = check(&files.iter().map(String::as_str).chain(litter).collect_vec());
        assert!(left_out(&run).is_empty(), "{run:?}");
        (wrapper, run)
    })
}

#[track_caller]
fn assert_rows(files: &[&str], expected: &[&str]) {
    for (wrapper, run) in check_wrapped(files) {
        let expected = expected.iter().map(|name| format!("{wrapper}{name}"));
        assert_eq!(rows(&run), expected.collect_vec());
    }
}

/// `found` is all that goes to standard error.
#[track_caller]
fn assert_students(files: &[&str], expected: &[&str], found: &str) {
    for (_, run) in check_wrapped(files) {
        assert_eq!(students(&run), expected);
        assert_eq!(run.err.trim_end(), found);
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
fn a_manifest_makes_a_lab_only_beside_src_or_no_folder() {
    for other in ["src/main.rs", "solver.rs"] {
        let lab = check(&["Cargo.toml", "output.txt", other]);
        assert_eq!(rows(&lab), ["output.txt"]);
        assert_eq!(lab.err, "Found 1 student in a folder with a Cargo.toml.\n");
    }
    for wrapper in ["", "all/"] {
        let files = ["Cargo.toml", "al/output.txt", "bo/a.pdf", "cy/"];
        let files = files.map(|name| format!("{wrapper}{name}"));
        let class = check(&files.each_ref().map(String::as_str));
        assert_eq!(students(&class), ["al", "bo!", "cy!"]);
        assert_eq!(
            left_out(&class),
            [format!("Did not mark 1 file: {}.", files[0])]
        );
    }
    let stamped = check(&["Cargo.toml", "src/", "all/Al_3_assignsubmission_file/a"]);
    assert_eq!(students(&stamped), ["Al#3!", "src!"]);
}

#[test]
fn a_wrapper_with_a_stray_file_or_a_plain_heap_still_holds_a_class() {
    let run = check(&[
        "all/al/output.txt",
        "all/bo/output.txt",
        "all/cy/",
        "all/list.csv",
    ]);
    assert_eq!(students(&run), ["al", "bo", "cy!"]);
    let run = check_with(&["all/al.txt", "all/bo.txt"], &[]);
    assert_eq!(students(&run), ["al.txt", "bo.txt"]);
    assert_eq!(run.err, "Found 2 students by file name.\n");
}

#[test]
fn blackboard() {
    let files = [
        "HW_1_101_attempt_2026-01-02-03-04-05.txt",
        "HW_1_101_attempt_2026-01-02-03-04-05_a.pdf",
        "HW_1_101_attempt_2026-01-02-09-09-09.txt",
        "HW_1_101_attempt_2026-01-02-09-09-09_output.txt",
        "HW_1_102_attempt_2026-01-02-03-04-05.txt",
        "HW_1_van_berg_attempt_2026-01-02-03-04-05.txt",
        "HW_1_van_berg_attempt_2026-01-02-03-04-05_output-5.txt",
    ];
    let expected = ["101#101", "102#102!", "van_berg#van_berg!"];
    assert_students(
        &files,
        &expected,
        "Found 3 students in a Blackboard download.",
    );
    // A receipt is never marked, though these hold the right answer.
    for options in [&[][..], &["--only", "*.txt"]] {
        let run = check_with(&files[2..5], options);
        assert_eq!(students(&run), expected[..2]);
        assert!(column(&run, "reason")[1].contains("receipt"), "{run:?}");
    }
}

#[test]
fn brightspace() {
    for gap in [" - ", "/"] {
        let files = [
            format!("31-9 - Al B - Sep 24, 2026 926 PM{gap}a.pdf"),
            format!("31-9 - Al B - Sep 25, 2026 815 AM{gap}output.txt"),
            format!("32-9 - Bo - 24 sept. 2026 21 h 26{gap}old - output.txt"),
            "index.html".to_owned(),
        ];
        let files = files.each_ref().map(String::as_str);
        let found = "Found 2 students in a Brightspace download.";
        assert_students(&files, &["Al B#31", "Bo#32!"], found);
        assert_eq!(
            students(&check_with(&files[1..], &[])),
            ["Al B#31", "Bo#32"]
        );
    }
}

#[test]
fn canvas_groups_and_late_renamings() {
    assert_students(
        &[
            "team_1_101_501_output-0a1b2c3d-1111-4222-8333-444455556666.txt",
            "team_2_102_502_a.pdf",
            "team_2_102_text.html",
        ],
        &["team_1#101", "team_2#102!"],
        "Found 2 students in a Canvas download.",
    );
}

#[test]
fn a_stamp_outranks_a_dot_but_not_a_mac_s_file() {
    assert_students(
        &[
            ". Al_31_assignsubmission_file/output.txt",
            "._. Al_31_assignsubmission_file",
            "._32_assignsubmission_file/.output.txt",
        ],
        &[". Al#31", ".#32!"],
        "Found 2 students in a Moodle download.",
    );
}

#[test]
fn stamps_are_found_in_sections_but_not_in_a_hand_in() {
    assert_students(
        &[
            "mon/Al_31_assignsubmission_file/Cy_9_assignsubmission_file/output.txt",
            "tue/bo_101_501_output.txt",
            "tue/di_102_502_a.pdf",
            "zed/output.txt",
        ],
        &["Al#31", "bo#101", "di#102!", "zed"],
        "Found 4 students: 2 in a Canvas download, 1 in a Moodle download, 1 by folder name.",
    );
    let runs = ["al/output.txt", "bo/run_4_1_a.txt", "bo/run_6_1_a.txt"];
    assert_eq!(students(&check(&runs)), ["al", "bo!"]);
}

#[test]
fn a_student_with_several_rows_is_named() {
    assert_students(
        &[
            "al_101_501_output.txt",
            "al_101_502_output-1.txt",
            "al_102_503_output.txt",
        ],
        &["al#101", "al#101", "al#102"],
        "Found 2 students in a Canvas download.\n\
         More than one row for 1 student: al (2 rows). A gradebook's lookup takes only the first.",
    );
}

#[test]
fn paths_that_are_named_get_their_students() {
    let moodle = "Cy_31_assignsubmission_file";
    let files = [
        "al/output.txt",
        "al/tests/",
        "bo/output.txt",
        &format!("{moodle}/output.txt"),
    ];
    let class = download(&files);
    for end in ["", "/output.txt"] {
        let paths = ["al", "bo", moodle].map(|name| format!("DIR/{name}{end}"));
        let run = sheet(class.path(), &paths.each_ref().map(String::as_str));
        assert_eq!(students(&run), ["al", "bo", "Cy#31"]);
    }
}

#[test]
fn a_folder_that_all_named_files_share_is_no_student() {
    let class = download(&["al/src/output.txt", "bo/src/output.txt"]);
    let paths = ["DIR/al/src/output.txt", "DIR/bo/src/output.txt"];
    assert_eq!(students(&sheet(class.path(), &paths)), ["al", "bo"]);
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_only_within_its_hand_in() {
    let top = download(&[
        "secret.txt",
        "class/al/output.txt",
        "class/bo/",
        "class/cy/",
        "class/di/run/log",
        "class/ed/",
        "class/mon/gus/output.txt",
        "class/mon/hal/",
    ]);
    for (link, target) in [
        ("bo/output.txt", "../al/output.txt"),
        ("cy/output.txt", "step"),
        ("cy/step", "../../secret.txt"),
        ("di/output.txt", "run/log"),
        ("ed/src", "../al"),
        ("flo", "al"),
        ("mon/hal/output.txt", "../gus/output.txt"),
        ("output.txt", "al/output.txt"),
        ("../named", "class"),
    ] {
        std::os::unix::fs::symlink(target, top.path().join("class").join(link)).unwrap();
    }
    let run = sheet(top.path(), &["DIR/named", "--only", "output.txt"]);
    let expected = [
        "al",
        "bo!",
        "cy!",
        "di",
        "ed!",
        "flo!",
        "mon",
        "mon!",
        "output.txt!",
    ];
    assert_eq!(students(&run), expected);
    for (student, reason) in expected.iter().zip(column(&run, "reason")) {
        assert_eq!(student.ends_with('!'), reason.contains("was not followed"));
    }
    let named = sheet(top.path(), &["DIR/class/bo/output.txt"]);
    assert_eq!(students(&named), ["output.txt"]);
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

    let dated = ["al_2026_09_24.txt", "bo_2026_09_25.txt"];
    assert_eq!(students(&check_with(&dated, &[])), dated);

    let with_pictures = [
        "al/output.txt",
        "bo/output.txt",
        "bo/pictures/board_6_1_big.png",
        "bo/pictures/scan_2026_01_15.png",
    ];
    assert_eq!(students(&check(&with_pictures)), ["al", "bo"]);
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
        left_out(&run),
        [
            "Did not unpack 1 archive: a/cy.zip.",
            "Nothing was marked in 7 folders: a/bo, b/e, b/f, b/g, b/h, b/i, b/j.",
        ]
    );
}

#[test]
fn a_file_that_may_be_all_of_a_student_s_work_is_named() {
    let warning = |files: &[&str]| {
        let run = check_with(files, &["--only", "*.txt", "--only", "answer"]);
        left_out(&run).concat()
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

/// Names for generated trees. Those with a stamp come with the id that it gives.
const FOLDERS: [(&str, &str); 9] = [
    ("al", ""),
    ("bo", ""),
    ("src", ""),
    (".git", ""),
    ("__MACOSX", ""),
    ("Cy_31_assignsubmission_file", "31"),
    (". Di_32_assignsubmission_file", "32"),
    ("33-9 - Ed - Sep 24 2026", "33"),
    ("flo_134_501_work", "134"),
];
const FILES: [(&str, &str); 13] = [
    ("output.txt", ""),
    ("notes.pdf", ""),
    ("work.zip", ""),
    ("Cargo.toml", ""),
    ("index.html", ""),
    (".DS_Store", ""),
    ("Cy_31_assignsubmission_file_a.pdf", "31"),
    ("33-9 - Ed - Sep 25 2026 - output.txt", "33"),
    ("flo_134_502_output.txt", "134"),
    ("gus_135_503_a.pdf", "135"),
    ("HW_hal_attempt_2026-01-02-03-04-05.txt", "hal"),
    ("HW_ivy_attempt_2026-01-02-03-04-05_output.txt", "ivy"),
    ("HW_ivy_attempt_2026-01-02-03-04-05_a.pdf", "ivy"),
];

fn any_path() -> impl Strategy<Value = String> {
    let folders = prop::collection::vec(select(&FOLDERS[..]), 0..=3);
    (folders, select(&FILES[..])).prop_map(|(folders, file)| {
        folders
            .iter()
            .chain([&file])
            .map(|(name, _)| name)
            .join("/")
    })
}

/// Whether the docs' list of ignored names has this file, or a folder above it.
fn is_ignored(file: &str, files: &[&str]) -> bool {
    let mut names = file.split('/');
    let is_beside_brightspace = |folder: &str| {
        let start = format!("{folder}33-9 - ");
        files.iter().any(|other| other.starts_with(&start))
    };
    names.any(|name| [".git", "__MACOSX", ".DS_Store"].contains(&name))
        || file
            .strip_suffix("index.html")
            .is_some_and(is_beside_brightspace)
}

/// Whether the file is marked, or is a student's who has a row, or is named in a warning.
fn is_accounted_for(file: &str, run: &Run) -> bool {
    let (rows, students, ids) = (
        column(run, "file"),
        column(run, "student"),
        column(run, "id"),
    );
    let warned = left_out(run).into_iter().flat_map(|warning| {
        let (_, names) = warning.split_once(": ").unwrap();
        names.trim_end_matches('.').split(", ")
    });
    let warned = warned.collect_vec();
    let has_row = |part: &Path| {
        let name = part.file_name().unwrap_or_default();
        let stamp = FOLDERS.iter().chain(&FILES).find(|(it, _)| name == *it);
        let is_by_id = stamp.is_some_and(|(_, id)| !id.is_empty() && ids.iter().any(|it| it == id));
        let is_its_row = |(row, student): (&String, &String)| {
            name == student.as_str() && Path::new(row).starts_with(part)
        };
        is_by_id || rows.iter().zip(&students).any(is_its_row)
    };
    let is_one_lab = run
        .err
        .starts_with("Found 1 student in a folder with a Cargo.toml");
    let mut parts = Path::new(file).ancestors();
    is_one_lab
        || parts.any(|part| has_row(part) || warned.iter().any(|name| part == Path::new(name)))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_is_passed_over_in_silence(
        files in prop::collection::vec(any_path(), 1..10),
        options in select(vec![&[][..], &["--only", "output.txt"]]),
    ) {
        let files = files.iter().map(String::as_str).collect_vec();
        let run = check_with(&files, options);
        for file in &files {
            prop_assert!(is_ignored(file, &files) || is_accounted_for(file, &run), "{file}: {run:?}");
        }
    }
}
