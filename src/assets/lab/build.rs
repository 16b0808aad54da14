//! For the tests, and no part of the lab.

use std::env;

fn main() {
    // Cargo takes all copies of this lab for one package. If they shared a target folder, it would
    // run one copy's build for another. This file is never there, so Cargo builds anew.
    println!("cargo:rerun-if-changed=always-build-anew");

    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let is_by_flag = flags.contains("-O") || flags.contains("opt-level");
    if is_by_flag || env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo:rustc-env=QUEENS_LAB_OPTIMISED=yes");
    }
}
