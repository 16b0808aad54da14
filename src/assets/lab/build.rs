//! Cargo takes all copies of this lab for one package. If they shared a target folder, it would run
//! one copy's build for another. So this names a file that is never there, and Cargo builds anew.

fn main() {
    println!("cargo:rerun-if-changed=always-build-anew");
}
