//! The names that a solver may use. A name that is on none of the `ALLOWED` lists is never built.
//!
//! The `OUTSIDE` lists tell a name that reaches out from one that is misspelt. Only `OUTSIDE_MACROS`
//! does more: a macro can be renamed without a path, so those words are looked for everywhere.

use super::words::is_in;

/// The modules of `std`, `core` and `alloc` that may be used whole. `io` opens no file by itself.
pub const ALLOWED_MODULES: &str = "
    alloc any array ascii borrow boxed cell char clone cmp collections convert default error f32 f64
    ffi fmt future hash hint i8 i16 i32 i64 i128 io isize iter marker mem num ops option panic pin
    prelude primitive ptr range rc result slice str string sync task thread time u8 u16 u32 u64 u128
    usize vec";
pub const OUTSIDE_MODULES: &str = "arch backtrace env fs net os path";

pub const ALLOWED_IN_PROCESS: &str = "abort exit ExitCode Termination";
pub const OUTSIDE_IN_PROCESS: &str = "
    Child ChildStderr ChildStdin ChildStdout Command CommandArgs CommandEnvs ExitStatus id Output Stdio";

pub const ALLOWED_IN_LAB: &str = "placement solver";
pub const ALLOWED_CRATES: &str = "alloc core im itertools std";

/// The macros that every Rust file has.
pub const ALLOWED_BUILT_IN_MACROS: &str = "
    assert assert_eq assert_ne cfg column compile_error concat dbg debug_assert debug_assert_eq
    debug_assert_ne eprint eprintln file format format_args line matches module_path panic print
    println stringify thread_local todo unimplemented unreachable vec write writeln";
/// The newer macros of `std`, and those of `im` and `itertools`.
pub const ALLOWED_OTHER_MACROS: &str = "
    assert_matches cfg_select debug_assert_matches
    get_in hashmap hashset ordmap ordset update_in vector chain iproduct izip";
pub const OUTSIDE_MACROS: &str = "
    env global_asm include include_bytes include_str log_syntax option_env";

pub const ALLOWED_ATTRIBUTES: &str = "
    allow automatically_derived cfg clippy cold default deny deprecated derive diagnostic doc expect
    forbid ignore inline macro_export macro_use must_use no_implicit_prelude no_main no_std
    non_exhaustive recursion_limit repr rustfmt should_panic test track_caller type_length_limit warn";
pub const OUTSIDE_ATTRIBUTES: &str = "
    debugger_visualizer export_name global_allocator link link_name link_section no_mangle path used";

pub fn is_allowed_macro(word: &str) -> bool {
    is_in(ALLOWED_BUILT_IN_MACROS, word) || is_in(ALLOWED_OTHER_MACROS, word)
}

pub fn is_of_the_harness(module: &str) -> bool {
    include_str!("../../main.rs").contains(&format!("mod {module};"))
}
