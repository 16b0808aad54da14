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

    for answer in ["abs_diff(c)", "|&column| is_safe(", "queens(n, k - 1)"] {
        assert!(solved.1.contains(answer));
        for (name, text) in &starter {
            assert!(!text.contains(answer), "{name} gives away {answer}");
        }
    }
}

#[test]
fn every_file_of_the_source_is_written() {
    let solution = tempdir().unwrap();
    lab(solution.path(), &["--solution"]).ok();
    let written = files(solution.path());
    for (name, _) in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/assets/lab")) {
        let name = name.trim_end_matches(".in");
        assert!(
            written.iter().any(|(path, _)| path == name),
            "add {name} to template.rs"
        );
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
    lab(&file, &["--mark"]).assert_refused("no such file or folder");
    put(&file, "");
    lab(dir.path(), &["--mark"]).assert_refused("no .rs file has \"solver\" in its name");
    lab(dir.path(), &["--csv"]).assert_refused("--mark");
    lab(dir.path(), &["--partial-credit"]).assert_refused("--mark");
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
        let start = "Found 2 students by file name.\nerror: nobody was marked";
        assert!(run.err.starts_with(start), "{run:?}");
        assert_eq!(run.err.lines().count(), 2, "{run:?}");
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
    for size in ["0", "13", "six", "4 5", "4 --calls", "4 --calls show"] {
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

    // The student hears of the real file only, and of each thing once.
    let solver = parent.path().join("solved/src/solver.rs");
    let solved = fs::read_to_string(&solver).unwrap();
    let last_line = format!("--> src/solver.rs:{}:", solved.lines().count() + 1);
    for (added, complaint) in [
        ("fn unused() {}", "is never used"),
        ("pub fn broken() -> u8 {}", "mismatched types"),
    ] {
        fs::write(&solver, solved.clone() + added).unwrap();
        let said = cargo("solved", "test -- 1").err;
        assert_eq!(said.matches(complaint).count(), 1, "{said}");
        assert_eq!(said.matches("solver.rs").count(), 1, "{said}");
        assert!(said.contains(&last_line), "{said}");
    }

    // A solver that could not be marked still runs for its student, who is told.
    let reaches_out = solved.clone() + "pub fn log() { std::env::args(); }";
    fs::write(&solver, reaches_out).unwrap();
    let line = solved.lines().count() + 1;
    let notice = format!("could not be marked as it is: line {line} uses `std::env::args`");
    assert!(cargo("solved", "test").ok().contains(&notice));

    // An optimised build may make a loop of a recursion. The marks stay the same.
    let recursion = "next_level(n, &place_queens(n, k - 1))";
    let a_loop = "(0..k).fold(place_none(), |level, _| next_level(n, &level))";
    let helper = "fn place_none() -> PlacementSet { PlacementSet::unit(Placement::new()) }";
    fs::write(&solver, solved.replace(recursion, a_loop) + helper).unwrap();
    let optimised = "test --config profile.test.package.queens-lab.opt-level=1 --";
    let printed = cargo("solved", &format!("{optimised} 5")).out;
    assert!(printed.contains("saw no recursion"), "{printed}");
    cargo("solved", &format!("{optimised} 7")).ok();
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
        format!(
            "struct Mute;\nfn talk() {{ dbg!(Mute); }}\n{}",
            RELEASED_FORM.replace("//!", "//")
        ),
    );
    lab(&class.path().join("di"), &[]).ok();
    put(&class.path().join("ed/notes.txt"), "");
    put(
        &class.path().join("flo/solver.rs"),
        with_show("debug_assert!(false);"),
    );
    let victim = class.path().join("ed/notes.txt");
    put(
        &class.path().join("gus/solver.rs"),
        with_show(&format!("std::fs::write({victim:?}, \"gone\").unwrap();")),
    );
    let before = files(class.path());

    // With these flags, the warnings of the solver that floods would be errors.
    let mut command = Command::new(BINARY);
    command
        .args(["lab", "--mark"])
        .arg(class.path())
        .arg("--csv");
    let run = finish(command.env("RUSTFLAGS", "-O -D warnings"));
    let rows = run.out.replace('\\', "/");
    let header = "file,result,stage1,stage2,stage3,stage4,stage5,stage6,stage7,stage8,reason,";
    let starts_and_ends = [
        (header, "passed,student,id"),
        (
            "'=al_solver.rs,wrong,0,1,1,1,1,1,1,0,\"Stage 1: show([1, 2, 0]) was stopped after 1000000 steps.",
            ",6,'=al_solver.rs,",
        ),
        ("bo/Solver.RS,right,1,1,1,1,1,1,1,0,,", "7,bo,"),
        (
            "cy/solver.rs,unreadable,0,0,0,0,0,0,0,0,does not compile: line 2: `Mute` doesn't implement `Debug`",
            ",0,cy,",
        ),
        (
            "di/src/solver.rs,wrong,0,0,0,0,0,0,0,0,\"Stage 1: show([1, 2, 0]) reached a `todo!` on line 18.",
            ",0,di,",
        ),
        (
            "ed,unreadable,0,0,0,0,0,0,0,0,\"no .rs file has \"\"solver\"\" in its name; handed in: notes.txt\"",
            ",0,ed,",
        ),
        (
            "flo/solver.rs,wrong,0,1,1,1,1,1,1,0,\"Stage 1: show([1, 2, 0]) panicked at src/solver.rs:22: assertion failed: false.",
            ",6,flo,",
        ),
        (
            "gus/solver.rs,unreadable,0,0,0,0,0,0,0,0,\"not built or run: line 22 uses `std::fs::write`",
            "Read the file to mark it.\",0,gus,",
        ),
    ];
    for (row, (start, end)) in rows.lines().zip_eq(starts_and_ends) {
        assert!(row.starts_with(start) && row.ends_with(end), "{row}");
    }
    let found = "Found 7 students: 6 by folder name, 1 by file name.\n";
    assert_eq!((run.status, run.err.as_str()), (2, found));
    assert_eq!(files(class.path()), before);
}

/// Marking that a signal ends. These tests find its processes in Linux's `/proc`.
#[cfg(target_os = "linux")]
mod signals {
    use std::os::unix::process::ExitStatusExt;
    use std::path::PathBuf;
    use std::process::{Child, Stdio};
    use std::time::Duration;

    use tempfile::TempDir;

    use super::*;

    struct Marking {
        child: Child,
        _class: TempDir,
        temporary: TempDir,
    }

    impl Marking {
        /// Marks a solver that sleeps in a thread named `sleeper`. `env` sets what a hang-up does.
        fn start(option_of_env: &str) -> Self {
            let (class, temporary) = (tempdir().unwrap(), tempdir().unwrap());
            let show = "pub fn show(placed: &Placement) -> String {";
            let sleep = "std::thread::Builder::new().name(\"sleeper\".into())
                .spawn(|| std::thread::sleep(std::time::Duration::MAX)).unwrap().join().unwrap();";
            let solver = RELEASED_FORM.replace(show, &format!("{show} {sleep}"));
            put(&class.path().join("solver.rs"), solver);
            let mut command = Command::new("env");
            command.args([option_of_env, BINARY, "lab", "--mark"]);
            command.arg(class.path()).env("TMPDIR", temporary.path());
            Self {
                child: command.stdout(Stdio::piped()).spawn().unwrap(),
                _class: class,
                temporary,
            }
        }

        /// The folders in `/proc` of the processes that work in the temporary folder.
        fn processes(&self) -> Vec<PathBuf> {
            let all = fs::read_dir("/proc").unwrap().flatten().map(|it| it.path());
            let folder = |process: &PathBuf| fs::read_link(process.join("cwd"));
            all.filter(|it| folder(it).is_ok_and(|it| it.starts_with(&self.temporary)))
                .collect()
        }

        fn wait_for_thread(&mut self, name: &str) {
            let threads = |process: PathBuf| process.join("task").read_dir().ok();
            loop {
                let all = self.processes().into_iter().filter_map(threads).flatten();
                let mut names = all
                    .flatten()
                    .flat_map(|it| fs::read(it.path().join("comm")));
                if names.any(|own| own.starts_with(name.as_bytes())) {
                    return;
                }
                assert_eq!(self.child.try_wait().unwrap(), None);
                std::thread::sleep(Duration::from_millis(20));
            }
        }

        fn send(&self, signal: i32) {
            let kill = format!("kill -{signal} {}", self.child.id());
            finish(Command::new("sh").args(["-c", &kill])).ok();
        }

        fn assert_ends_cleanly_on(mut self, signal: i32) {
            self.send(signal);
            assert_eq!(self.child.wait().unwrap().signal(), Some(signal));
            let printed = std::io::read_to_string(self.child.stdout.take().unwrap());
            assert_eq!(printed.unwrap(), "");
            assert_eq!(self.temporary.path().read_dir().unwrap().count(), 0);
            assert_eq!(self.processes(), [] as [PathBuf; 0]);
        }
    }

    const HANG_UP: i32 = 1;
    const CTRL_C: i32 = 2;

    #[test]
    #[ignore = "builds the lab"]
    fn no_process_and_no_folder_outlives_a_hang_up() {
        let mut marking = Marking::start("--default-signal=HUP");
        marking.wait_for_thread("cargo");
        marking.assert_ends_cleanly_on(HANG_UP);
    }

    #[test]
    #[ignore = "builds the lab"]
    fn under_nohup_marking_goes_on_until_ctrl_c() {
        let mut marking = Marking::start("--ignore-signal=HUP");
        marking.wait_for_thread("cargo");
        marking.send(HANG_UP);
        marking.wait_for_thread("sleeper");
        marking.assert_ends_cleanly_on(CTRL_C);
    }
}
