//! The build script. It writes a copy of `src/solver.rs` that tells the tests of its calls.
//!
//! Cargo compiles the real file first, so every error and warning is about that one.

mod copy;
mod handing_on;
#[allow(dead_code)]
#[path = "../plan.rs"]
mod plan;
#[allow(dead_code)]
mod reach;

use std::path::Path;
use std::{env, fs, io};

use proc_macro2::TokenStream;

use copy::WatchedCopy;

fn main() -> io::Result<()> {
    // To Cargo, all copies of this lab are one package. In a shared target folder, Cargo would run
    // one copy's build for another. No file `always-build-anew` exists, so Cargo always rebuilds.
    println!("cargo:rerun-if-changed=always-build-anew");

    let solver = fs::read("src/solver.rs")?;
    let solver = String::from_utf8_lossy(&solver);
    let solver = solver.trim_start_matches('\u{feff}');
    let copy = WatchedCopy::of(solver);
    let (objection, unwatched) = (objection(solver), copy.unwatched);

    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    let out_dir = Path::new(&out_dir);
    let copy_path = out_dir.join("solver.rs");
    fs::write(&copy_path, copy.text)?;
    fs::write(out_dir.join("sites.rs"), copy.sites)?;
    let module = format!(
        "const SOLVER_COPY: &str = {copy_path:?};
         const OBJECTION: Option<&str> = {objection:?};
         const UNWATCHED: Option<&str> = {unwatched:?};
         #[allow(warnings, clippy::all)] #[path = {copy_path:?}] mod solver;"
    );
    fs::write(out_dir.join("module.rs"), module)
}

/// Why `queens lab --mark` would not build this solver, if it would not.
fn objection(solver: &str) -> Option<String> {
    let tokens: TokenStream = solver.parse().ok()?;
    let objection = reach::objection(&Vec::from_iter(tokens))?;
    Some(format!("line {} {objection}", objection.span.start().line))
}
