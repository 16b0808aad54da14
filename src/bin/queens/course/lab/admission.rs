//! Decides whether the compiler may see a solver. The rules are in the lab's `harness/build/reach/`.

use super::build_error::BuildError;
use super::lexing;
use super::reach;

pub enum Admission {
    Admitted,
    /// It has a slip that the compiler would refuse too. What cannot be read cannot be judged, so
    /// the compiler is not asked.
    Mistyped(BuildError),
    /// It could reach outside itself. This is the row's reason.
    Refused(String),
}

pub fn of(solver: &str) -> Admission {
    let mistyped = |offset, text| Admission::Mistyped(BuildError::at(solver, offset, text));
    let tokens = match lexing::tokens(solver) {
        Ok(tokens) => tokens,
        Err(slip) => return mistyped(slip.offset, slip.text),
    };
    match reach::objection(&tokens) {
        None => Admission::Admitted,
        Some(objection) if objection.is_a_slip() => {
            mistyped(objection.span.byte_range().start, format!("it {objection}"))
        }
        Some(objection) => Admission::Refused(format!(
            "not built or run: line {} {objection}. Read the file to mark it.",
            objection.span.start().line
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::super::template::solver;
    use super::{Admission, of};

    /// A macro that could take a path apart.
    const LOOSE: &str = "macro_rules! m { ($a:ident $($rest:tt)*) => { $a::fs::read(\"\") } }";

    fn verdict(source: &str) -> String {
        match of(source) {
            Admission::Admitted => "admitted".to_owned(),
            Admission::Mistyped(error) => format!("mistyped: {error}"),
            Admission::Refused(reason) => reason,
        }
    }

    #[track_caller]
    fn assert_each_starts(start: &str, sources: &str) {
        for source in sources.trim().lines() {
            let verdict = verdict(&source.trim().replace("LOOSE", LOOSE));
            assert!(verdict.starts_with(start), "{source}: {verdict}");
        }
    }

    #[test]
    fn the_reason_names_the_line_and_the_thing() {
        let source = "use std::colections;\n\nfn f() { std::fs::write(1, 2) }\nuse std::net;";
        let start = "not built or run: line 3 uses `std::fs::write`, which could reach a file";
        assert!(verdict(source).starts_with(start), "{}", verdict(source));
    }

    #[test]
    fn what_is_pure_is_admitted() {
        assert_eq!(verdict(&solver(false)), "admitted");
        assert_each_starts(
            "admitted",
            r#"
            use std::{collections::*, fmt::Write as _, io::{self, Write}, time::Instant, thread};
            use std::process; fn f() { process::exit(std::hint::black_box(0)) }
            use std::process::{self, exit}; use ::core::cmp::max as larger; use std::iter::*;
            use crate::placement::*; use super::placement::With; use crate::{solver::show};
            extern crate itertools; use itertools::iproduct as both; fn f() { both!(a, b); }
            fn f(path: u8, process: u8, env: u8, cap: u8) { g(core, include, env as u8, env != 0) }
            fn f() { println!("std::fs {}", env); /* unsafe */ if !(a) { return !(b) } }
            struct A { core: u8, fs: u8 } pub(crate) fn r#move() -> impl Sized + use<> { env }
            #[cfg(test)] mod tests { use super::*; mod inner { use super::super::show; } }
            #![allow(unused)] #[derive(Debug)] #[cfg_attr(test, derive(Clone), inline)] struct A;
            macro_rules! gap { ($a:expr) => { std::cmp::max($a, 0) } } gap!(std::cmp::min(1, 2));
            macro_rules! say { ($($all:tt)*) => { std::eprintln!($($all)*) } } say!("{}", path);
            macro_rules! def { ($f:ident) => { fn $f() -> u8 { std::u8::MAX + $crate::solver::A } } }
            LOOSE say!(cap); iproduct!(std::iter::once(0)); macro_rules! say { ($a:expr) => { $a } }
            macro_rules! timed { ($a:ident) => {{ for _ in 0..$a { 1 + (std::u8::MAX); } }} }
            mod core { pub fn clear() {} } fn f() { core::clear() }
            LOOSE thread_local!(static A: std::cell::Cell<u8> = std::cell::Cell::new(0));
            "#,
        );
    }

    #[test]
    fn each_way_out_is_refused() {
        assert_each_starts(
            "not built or run",
            r#"
            fn f() { ::std::fs::read("a"); }
            fn f() { r#std :: /* */ r#fs :: read("a"); }
            use std::{io, {collections, net::TcpStream}};
            use std::os::unix;
            use std::path::Path;
            use core::arch::global_asm;
            fn f() { std::env::var("HOME"); }
            fn f() { std::process::Command::new("sh"); }
            fn f() { process::Command::new("sh"); } use std::process;
            mod a { pub use std::process::{self}; } fn f() { a::process::Command::new("sh"); }
            fn f() { unsafe { g() } }
            extern "C" { fn system(); }
            extern crate proc_macro;
            extern crate self as lab;
            mod other;
            #[path = "../bo/solver.rs"] mod other {}
            #[cfg_attr(all(), inline, no_mangle)] fn write() {}
            #![debugger_visualizer(natvis_file = "a")]
            #[doc = include_str!("a")] fn f() {}
            compile_error!(std::prelude::v1::include_str!("a"));
            include!{"a"}
            const A: &str = concat!(env!["HOME"], option_env!("USER"));
            fn f() { crate::watch::step(); }
            fn f() { super::board::peaceful(4, 4); }
            mod a { use super::{super::ask}; }
            fn f() { queens_lab::ask::show(); }
            use cap::Cap;
            "#,
        );
    }

    #[test]
    fn no_new_name_glob_or_macro_gets_round_it() {
        assert_each_starts(
            "not built or run",
            r#"
            use std as s;
            use std::{self as s};
            extern crate std as s;
            use std::process as p;
            use std::process; use self::process as p;
            use std::fs::write as print;
            use crate as lab;
            use include_str as vec;
            use {im, env as e};
            mod r#fn { pub use std; } use r#fn::std as s;
            fn f() { if r#mod ? { super::watch::step() } }
            use std::*;
            use std::{fmt, *};
            use std::process::*;
            use super::*;
            macro_rules! m { ($a:ident) => { std::$a::read("") } }
            macro_rules! m { ($($a:tt)*) => { use std::{iter::$($a)*}; } }
            macro_rules! m { ($a:path) => { $a!("HOME") } } m!(env);
            macro_rules! m { ($a:meta) => { #[$a] fn f() {} } }
            macro_rules! m { ($($a:tt)*) => { #[cfg_attr($($a)*)] fn f() {} } }
            macro_rules! m { ($a:tt) => { mod other $a } }
            macro_rules! m { (mod a { $e:expr }) => { $e } } m!(mod a { super::watch::step() });
            mod a { macro_rules! m { () => { super::watch::step() } } }
            LOOSE m!(std);
            LOOSE m!(std::iter);
            LOOSE m!(crate::placement);
            LOOSE m!(mod other {});
            LOOSE m!(#[inline]);
            LOOSE use m as println; println!(std::iter);
            LOOSE use m as chain; self::chain!(std::iter);
            macro_rules! stringify { ($a:ident) => { $a::fs::read("") } }
            macro_rules! m { ($a:path : :iter) => { use $a as s; } } m!(std: :iter);
            macro_rules! m { ($(::{iter} $a:path)*) => { $(use $a as s;)* } } m!(::{iter} std::{iter} a);
            macro_rules! m { ($a:tt) => { macro_rules! n { ($a b:tt) => { m $a b (std::iter) } } } }
            macro_rules! __watch { ($($a:tt)*) => {} }
            LOOSE macro_rules! n { ($($x:tt)*) => { m $($x)* (std::iter) } }
            LOOSE macro_rules! n { ($($x:expr),*) => { m! $((std::iter) $x)* } }
            LOOSE macro_rules! n { ($r#if:tt) => { m $if (std::iter) } }
            LOOSE macro_rules! n { ($($x:tt)*) => { m $($x)..=* (std::iter) } }
            fn __call() {}
            mod core {} use ::core::arch::global_asm as asm;
            LOOSE use m as r#if; r#if!(std::iter);
            LOOSE macro_rules! n { ($bang:tt) => { m $bang (std::iter) } }
            LOOSE macro_rules! n { ($($x:tt)*) => { $(m $x)* (std::iter) } }
            "#,
        );
    }

    #[test]
    fn code_that_only_the_compiler_would_see_is_not_built() {
        for source in [
            "#!\u{a0}[allow(unused)] /*\nuse std::fs;\n// */",
            "---\n/*\n---\nuse std::fs;\n// */",
            "fn f() { 'r: { break 'r\"\\\" /*\" }; use std::fs; // */ }\n}",
        ] {
            assert!(
                verdict(source).starts_with("mistyped: line 1: it uses"),
                "{source}"
            );
        }
    }

    #[test]
    fn an_unknown_name_is_a_slip_and_is_not_built() {
        assert_each_starts(
            "mistyped: line 1: ",
            r#"
            use std::colections::HashSet;
            use crate::placment::Placement;
            fn f() { printn!("a"); }
            #[derve(Debug)] struct A;
            #!/bin/sh
            macro m() {}
            fn f() { let unsafe = true; if unsafe { std::process::exti(0) } }
            fn f() { n mod 2; }
            const A: &str = include_str！("a");
            "#,
        );
    }
}
