use assert_cmd::Command;

pub const BINARY: &str = env!("CARGO_BIN_EXE_queens");

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(BINARY);
    let output = command
        .args(arguments)
        .write_stdin(input.as_ref())
        .output()
        .unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn piped(input: impl AsRef<[u8]>, arguments: &str) -> Run {
    run(&arguments.split_whitespace().collect::<Vec<_>>(), input)
}

pub fn queens(arguments: &str) -> Run {
    piped("", arguments)
}

impl Run {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{self:?}");
        assert!(self.err.contains(cause), "no {cause:?} in {:?}", self.err);
    }
}
