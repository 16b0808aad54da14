//! The build script. It writes a copy of `src/solver.rs` that tells the tests of its calls.
//!
//! Cargo compiles the real file first, so every error and warning is about that one.

mod copy;
mod handing_on;
#[allow(dead_code)]
#[path = "../plan.rs"]
mod plan;

use std::path::Path;
use std::{env, fs, io};

use copy::WatchedCopy;

fn main() -> io::Result<()> {
    // To Cargo, all copies of this lab are one package. In a shared target folder, Cargo would run
    // one copy's build for another. No file `always-build-anew` exists, so Cargo always rebuilds.
    println!("cargo:rerun-if-changed=always-build-anew");

    let solver = fs::read("src/solver.rs")?;
    let copy = WatchedCopy::of(String::from_utf8_lossy(&solver).trim_start_matches('\u{feff}'));

    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    let out_dir = Path::new(&out_dir);
    let copy_path = out_dir.join("solver.rs");
    fs::write(&copy_path, copy.text)?;
    fs::write(out_dir.join("sites.rs"), copy.sites)?;
    let module = format!(
        "const SOLVER_COPY: &str = {copy_path:?};
         #[allow(warnings, clippy::all)] #[path = {copy_path:?}] mod solver;"
    );
    fs::write(out_dir.join("module.rs"), module)
}
