//! What `queens lab` writes and marks. The tests that need Cargo are slow, so they are ignored, and
//! CI runs them. `src/bin/queens/course/lab/proof.rs` tests the hints.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use itertools::Itertools;
use tempfile::tempdir;

use crate::run::{BINARY, Run, piped, run};

const RELEASED_FORM: &str = include_str!("../labs/released_form.rs");

fn lab(dir: &Path, flags: &[&str]) -> Run {
    run(&[&["lab", dir.to_str().unwrap()], flags].concat(), "")
}

fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    Run {
        status: output.status.code().unwrap_or(-1),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn put(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Every file under `dir`, with its text.
fn files(dir: &Path) -> Vec<(String, String)> {
    let entries = walkdir::WalkDir::new(dir).into_iter().map(Result::unwrap);
    entries
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| {
            let name = entry.path().strip_prefix(dir).unwrap().iter();
            let name = name.map(|part| part.to_str().unwrap()).join("/");
            (
                name,
                String::from_utf8_lossy(&fs::read(entry.path()).unwrap()).into(),
            )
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
    let [(blank, solved)] = pairs.filter(|(a, b)| a != b).collect_array().unwrap();
    assert_eq!(blank.0, "src/solver.rs");
    let (stubs, shared): (Vec<_>, Vec<_>) = blank.1.lines().partition(|l| l.contains("todo!"));
    assert_eq!(stubs.len(), 7);
    assert!(shared.iter().all(|line| solved.1.lines().contains(line)));
    assert!(!solved.1.contains("todo!"));

    for answer in ["abs_diff(c)", "is_safe(column, placed)", "queens(n, k - 1)"] {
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

#[test]
#[cfg(unix)]
fn a_write_that_fails_or_is_killed_does_not_block_the_next_try() {
    let parent = tempdir().unwrap();
    let dir = parent.path().join("lab");
    let with_small_files = |first: &str| {
        let script = format!("{first}; ulimit -c 0; ulimit -f 1; exec \"$0\" lab lab");
        finish(
            Command::new("sh")
                .args(["-c", &script, BINARY])
                .current_dir(&parent),
        )
    };
    with_small_files("trap '' XFSZ").assert_refused("cannot write the lab");
    assert_eq!(dir.read_dir().unwrap().count(), 0);
    assert_ne!(with_small_files(":").status, 0);

    lab(&dir, &[]).ok();
    let fresh = tempdir().unwrap();
    lab(fresh.path(), &[]).ok();
    assert_eq!(files(&dir), files(fresh.path()));
}

#[test]
fn marking_refuses_what_it_cannot_mark() {
    let dir = tempdir().unwrap();
    let file = dir.path().join("main.rs");
    lab(&file, &["--mark"]).assert_refused("no such folder");
    put(&file, "");
    lab(&file, &["--mark"]).assert_refused("not a folder");
    lab(dir.path(), &["--mark"]).assert_refused("no .rs file has \"solver\" in its name");
    lab(dir.path(), &["--csv"]).assert_refused("--mark");
    lab(dir.path(), &["--mark", "--solution"]).assert_refused("cannot be used with");
}

#[test]
fn without_cargo_or_its_downloads_nobody_is_marked() {
    let (dir, empty) = (tempdir().unwrap(), tempdir().unwrap());
    for name in ["a_solver.rs", "b_solver.rs"] {
        put(&dir.path().join(name), RELEASED_FORM);
    }
    for (variable, cause) in [
        ("PATH", "`cargo` was not found"),
        ("CARGO_HOME", "needs a network"),
    ] {
        let mut command = Command::new(BINARY);
        command.args(["lab", "--csv", "--mark"]).arg(dir.path());
        let run = finish(
            command
                .env(variable, empty.path())
                .env("CARGO_NET_OFFLINE", "true"),
        );
        run.assert_refused(cause);
        assert!(run.err.starts_with("error: nobody was marked"), "{run:?}");
        assert_eq!(run.err.lines().count(), 1, "{run:?}");
    }
}

#[test]
#[ignore = "builds the lab"]
fn each_copy_is_clean_and_reports_its_own_result_from_a_shared_target_folder() {
    let parent = tempdir().unwrap();
    let cargo = |copy: &str, arguments: &str| {
        let mut command = Command::new(env!("CARGO"));
        command
            .args(arguments.split(' '))
            .current_dir(parent.path().join(copy));
        finish(command.env("CARGO_TARGET_DIR", parent.path().join("target")))
    };
    for (copy, flags) in [("starter", &[][..]), ("solved", &["--solution"])] {
        lab(&parent.path().join(copy), flags).ok();
    }
    for copy in ["starter", "solved"] {
        cargo(copy, "fmt --check").ok();
        cargo(copy, "clippy --locked --all-targets -- -D warnings").ok();
    }
    assert!(
        cargo("solved", "test --offline")
            .ok()
            .contains("Stage 8 passed")
    );
    for n in 1..=8 {
        let boards = cargo("solved", &format!("run -q -- {n}")).ok();
        piped(boards, &format!("check --all --size {n}")).ok();
    }
    for size in ["0", "13", "six", "4 5"] {
        cargo("solved", &format!("run -q -- {size}")).assert_refused("from 1 to 12");
    }

    // Both copies are older than that build.
    let untouched = cargo("starter", "test");
    assert!(
        untouched.status != 0 && untouched.out.contains("Stage 1 is next"),
        "{untouched:?}"
    );
    let solver = parent.path().join("starter/src/solver.rs");
    fs::copy(parent.path().join("solved/src/solver.rs"), &solver).unwrap();
    let unzipped = fs::File::options().write(true).open(solver).unwrap();
    unzipped.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let alone = cargo("starter", "test -- --test-threads 1 5").ok();
    assert_eq!(
        alone,
        "Stage 5 passed: the whole recursion, in `place_queens`\n"
    );
    cargo("starter", "test -- 9").assert_refused("from 1 to 8");

    let optimised = "test --config profile.test.package.queens-lab.opt-level=1 -- 5";
    let printed = cargo("solved", optimised).ok();
    assert!(printed.contains("cannot tell a recursion from a loop"));
}

#[test]
#[ignore = "builds the lab"]
fn a_class_is_marked_and_each_fault_costs_only_its_own_stage_or_row() {
    let class = tempdir().unwrap();
    let with_show = |start: &str| {
        let signature = "pub fn show(placed: &Placement) -> String {";
        RELEASED_FORM.replace(signature, &format!("{signature} {start}"))
    };
    let flood = "let _held = std::io::stdout().lock(); loop { print!(\"no end\"); }";
    let saved_on_windows = format!("\u{feff}{}", RELEASED_FORM.replace('\n', "\r\n"));
    let utf16 = saved_on_windows.encode_utf16().flat_map(u16::to_le_bytes);
    put(&class.path().join("=al_solver.rs"), with_show(flood));
    put(&class.path().join("bo/Solver.RS"), utf16.collect_vec());
    put(
        &class.path().join("cy/solver.rs"),
        "\nfn nothing() -> u8 {}",
    );
    lab(&class.path().join("di"), &[]).ok();
    put(&class.path().join("ed/notes.txt"), "");
    let before = files(class.path());

    // With these flags, the warnings of the solver that floods would be errors.
    let mut command = Command::new(BINARY);
    command
        .args(["lab", "--mark"])
        .arg(class.path())
        .arg("--csv");
    let run = finish(command.env("RUSTFLAGS", "-O -D warnings"));
    let expected = [
        "file,result,stage1,stage2,stage3,stage4,stage5,stage6,stage7,stage8,reason",
        "'=al_solver.rs,wrong,0,1,1,1,1,1,1,0,\"Stage 1: show([1, 2, 0]) was still running when the stage's 10s were up.\"",
        "bo/Solver.RS,right,1,1,1,1,1,1,1,0,",
        "cy/solver.rs,unreadable,0,0,0,0,0,0,0,0,does not compile: line 2: mismatched types",
        "di/src/solver.rs,wrong,0,0,0,0,0,0,0,0,\"Stage 1: show([1, 2, 0]) reached a `todo!`.\"",
        "ed,unreadable,0,0,0,0,0,0,0,0,\"this folder holds no solver: no .rs file has \"\"solver\"\" in its name\"",
    ];
    assert_eq!(run.out.replace('\\', "/").lines().collect_vec(), expected);
    assert_eq!((run.status, run.err.as_str()), (2, ""));
    assert_eq!(files(class.path()), before);
}
