use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::run::{BINARY, piped, queens, run};

#[test]
fn eight_prints_92_boards_and_a_summary() {
    let eight = queens("8");
    assert_eq!(eight.err, "92 solutions for n = 8.\n");
    assert_eq!(eight.out.split("\n\n").count(), 92);
    assert!(
        eight
            .out
            .starts_with("X * * * * * * * \n* * * * X * * * \n")
    );
    assert_eq!(eight.ok(), queens("solve 8").ok());
}

#[test]
fn all_solvers_print_the_same_bytes() {
    for format in [
        "stars", "dots", "matrix", "columns", "json", "java", "unicode", "svg",
    ] {
        for options in ["0", "1", "3", "6", "7 --unique --limit 4"] {
            let with =
                |solver| queens(&format!("{options} --format {format} --solver {solver}")).ok();
            assert_eq!(with("sets"), with("backtrack"));
        }
    }
}

#[test]
fn unique_and_limit() {
    assert_eq!(
        queens("5 --unique --format columns").ok(),
        "0 2 4 1 3\n1 4 2 0 3\n"
    );
    assert_eq!(
        queens("8 --unique --format columns").ok().lines().count(),
        12
    );
    assert_eq!(queens("20 --limit 1").ok().lines().count(), 20);
}

#[test]
fn replaces_the_java_program() {
    let outputs = [
        ("0", "[[]]"),
        ("1", "[[Q]]"),
        ("3", "No solution!"),
        ("4", "[[..Q., Q..., ...Q, .Q..], [.Q.., ...Q, Q..., ..Q.]]"),
    ];
    for (n, expected) in outputs {
        let java = piped(n, "--format java");
        assert_eq!(java.err, "");
        assert_eq!(java.ok(), format!("{expected}\n"));
    }
    let five = piped("5\n", "--format java").ok();
    assert!(five.starts_with("[[Q...., ...Q., .Q..., ....Q, ..Q..], [Q...., ..Q.., ....Q, "));
}

#[test]
fn piped_n_may_be_untidy() {
    for input in ["\u{feff}4\r\n", "  +4  ", "\n\n4\n"] {
        assert_eq!(piped(input, "--format columns").ok(), "1 3 0 2\n2 0 3 1\n");
    }
}

#[test]
fn piped_n_may_be_utf16() {
    for input in [b"\xff\xfe4\0\r\0\n\0", b"\xfe\xff\x004\0\r\0\n"] {
        assert_eq!(piped(input, "--format columns").ok(), "1 3 0 2\n2 0 3 1\n");
    }
}

#[test]
fn the_demo_keeps_another_format_clean() {
    assert_eq!(queens("--format columns").ok(), "0 4 7 5 2 6 1 3\n");
}

#[test]
fn no_n_gives_the_demo() {
    let demo = piped(" \n", "").ok();
    assert_eq!(demo.matches("X ").count(), 8);
    assert!(demo.contains("one of 92 solutions"));
    let suggestions: Vec<_> = demo
        .lines()
        .filter_map(|line| line.strip_prefix("  queens "))
        .collect();
    assert_eq!(suggestions.len(), 3);
    for suggestion in suggestions {
        assert_ne!(queens(suggestion.split("  ").next().unwrap()).ok(), "");
    }
}

#[test]
fn an_open_pipe_is_told_what_is_awaited() {
    let mut child = Command::new(BINARY)
        .args(["--format", "columns"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, errors) = (child.stdin.take().unwrap(), child.stderr.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = BufReader::new(errors).lines();
        lines.try_for_each(|line| sender.send(line.unwrap()))
    });
    // The deadline only keeps a failure from hanging.
    let first = lines.recv_timeout(Duration::from_secs(60));
    input.write_all(b"4\n").unwrap();
    let output = child.wait_with_output().unwrap();
    let first = first.unwrap();
    assert!(first.starts_with("Waiting for N on standard input."));
    assert_eq!(output.stdout, b"1 3 0 2\n2 0 3 1\n");
}

#[test]
fn two_and_three_have_no_solution() {
    for n in ["2", "3"] {
        let none = queens(n);
        assert_eq!(none.err, format!("There is no solution for n = {n}.\n"));
        assert_eq!(none.ok(), "");
    }
}

#[test]
fn a_bad_size_is_refused_as_an_argument_or_piped() {
    let causes = [
        ("-1", "negative"),
        ("abc", "not a whole number"),
        ("4.5", "not a whole number"),
        ("123456789012345678901234567890", "too large"),
        ("33", "limit of 32"),
    ];
    for (n, cause) in causes {
        queens(n).assert_refused(cause);
        piped(n, "solve").assert_refused(cause);
    }
    queens("15 --solver sets").assert_refused("--solver backtrack");
    queens("32 --format svg").assert_refused("at most 1000 boards");
    queens("11 --format svg").assert_refused("error: an svg picture");
    queens("8 --limit 0").assert_refused("at least 1");
    queens("4 5").assert_refused("unexpected argument '5'");
    queens("chek file").assert_refused("one of: solve, trace, ");
    queens("--unique").assert_refused("need a size");
}

#[test]
fn control_characters_are_escaped() {
    run(&["\x1b[2J"], "").assert_refused(r"\u{1b}[2J");
    piped("\x1b[2J", "").assert_refused(r"\u{1b}[2J");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = Command::new(BINARY);
    command
        .arg("16")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 8])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = Command::new(BINARY).arg("4").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write to standard output"));
}

#[test]
fn every_help_has_an_example() {
    let help = queens("--help").ok();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next());
    for command in commands.filter(|&command| command != "help").chain([""]) {
        assert!(
            queens(&format!("{command} --help"))
                .ok()
                .contains("Examples:"),
            "{command}"
        );
    }
}
