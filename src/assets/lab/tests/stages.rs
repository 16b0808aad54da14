//! `cargo test` starts here, and hands over to the lab's program, in `harness`.

use std::env;
use std::process::{self, Command};

fn main() -> std::io::Result<()> {
    let status = Command::new(env!("CARGO_BIN_EXE_queens-lab"))
        .arg("--stages")
        .args(env::args_os().skip(1))
        .status()?;
    process::exit(status.code().unwrap_or(1))
}
