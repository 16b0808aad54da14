//! Decides from a solver's tokens alone whether it could reach anything outside itself.
//!
//! `queens lab --mark` builds no solver that could, and the student's `cargo test` says so first.
//!
//! Safe Rust reaches out only through a name, and no macro can make up a name. So it is enough to
//! follow each path that starts at `std` or `crate`, and to look at each macro and attribute.

mod allowed;
mod constructs;
mod macros;
mod objection;
mod paths;
pub mod words;

use proc_macro2::TokenTree;

use allowed::OUTSIDE_MACROS;
use macros::{Macros, Role};
pub use objection::Objection;
use objection::{Fault, Ground};
use paths::*;
use words::{flattened, inside, is_in, is_name, word};

/// The first of the most serious objections, if there is any.
pub fn objection(file: &[TokenTree]) -> Option<Objection> {
    if let Some(mark) = constructs::read_otherwise_by_the_compiler(file) {
        return Some(Objection {
            span: mark.span(),
            thing: word(&mark),
            ground: Ground::Unknown,
        });
    }
    let words: Vec<String> = flattened(file).iter().map(word).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let mut judge = Judge {
        macros: Macros::of(&words),
        names: Names {
            imports_process: false,
            has_own_core: words.windows(2).any(|pair| pair == ["mod", "core"]),
        },
        objections: Vec::new(),
    };
    judge.read(file);
    if judge.names.imports_process {
        // An import holds for the code above it too.
        judge.read(file);
    }
    let rank = |objection: &Objection| (objection.ground, objection.span.byte_range().start);
    judge.objections.into_iter().min_by_key(rank)
}

struct Judge {
    macros: Macros,
    names: Names,
    objections: Vec<Objection>,
}

/// What surrounds a token.
#[derive(Clone, Copy)]
struct Context {
    role: Role,
    is_import: bool,
    /// Whether the group is a macro's `$(...)`.
    is_repeated: bool,
    /// Where a path starts. In `use std::{fmt, fs}`, those in the braces start at `std`.
    start: Reached,
}

type Group = (Vec<TokenTree>, Context);

impl Judge {
    /// Reads one group after another, and does not recur: brackets may be nested to any depth.
    fn read(&mut self, file: &[TokenTree]) {
        let top = Context {
            role: Role::Code,
            is_import: false,
            is_repeated: false,
            start: ALLOWED,
        };
        let mut waiting = vec![(file.to_vec(), top)];
        while let Some((tokens, context)) = waiting.pop() {
            waiting.extend(self.read_group(&tokens, context));
        }
    }

    /// Judges the tokens of one group, and returns the groups inside it.
    fn read_group(&mut self, tokens: &[TokenTree], outer: Context) -> Vec<Group> {
        let words: Vec<String> = tokens.iter().map(word).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (mut context, mut reached, mut groups) = (outer, outer.start, Vec::new());
        for (index, token) in tokens.iter().enumerate() {
            let (before, rest) = words.split_at(index);
            context.is_import = match rest {
                ["use", "<", ..] => context.is_import,
                ["use" | "extern", ..] => true,
                [";" | "fn", ..] => outer.is_import,
                _ => context.is_import,
            };
            let from = match before {
                [.., name, ":", ":"] if is_name(name) => reached,
                // A new name is no path.
                _ if context.is_import && (rest[0] == "as" || before.ends_with(&["as"])) => ALLOWED,
                _ => outer.start,
            };

            let mut fault = constructs::fault(&tokens[index..], rest, context.role)
                .or_else(|| self.fault_of_macro(before, rest, context));
            match token {
                TokenTree::Ident(_) => {
                    let next = self.follow(from, rest, context);
                    reached = next.unwrap_or(ALLOWED);
                    fault = fault.or(next.err().map(|ground| (path_at(before, rest), ground)));
                }
                TokenTree::Group(_) => {
                    groups.push((inside(token), self.context_after(before, from, context)));
                }
                _ if rest[0] == "*" && from.is_guarded() => {
                    fault = Some((path_at(before, rest), Ground::Hidden));
                }
                // As in `std::{$name}`.
                _ if rest[0] == "$" && outer.start.is_guarded() => {
                    fault = Some((path_at(before, rest), Ground::InAMacro));
                }
                _ => {}
            }
            self.objections
                .extend(fault.map(|(thing, ground)| Objection {
                    span: token.span(),
                    thing,
                    ground,
                }));
        }
        groups
    }

    /// Takes one step along a path. `rest` starts with the name of that step.
    fn follow(
        &mut self,
        from: Reached,
        rest: &[&str],
        context: Context,
    ) -> Result<Reached, Ground> {
        let reached = from.follow(rest[0], self.names)?;
        let goes_on = matches!(rest, [_, ":", ":", next, ..] if is_name(next) || *next == "{");
        self.names.imports_process |= reached == Reached::Process && context.is_import && !goes_on;
        // A guarded name that got away from its path could be put in front of any other.
        let is_renamed = context.is_import && matches!(rest, [_, "as", ..]);
        match context.role {
            _ if !reached.is_guarded() => Ok(reached),
            Role::Code if is_renamed => Err(Ground::Hidden),
            Role::Code => Ok(reached),
            Role::Movable if goes_on => Ok(reached),
            Role::Movable | Role::Loose => Err(Ground::InAMacro),
        }
    }

    /// A macro needs no path, so its name is judged alone. A variable may still be called `env`.
    fn fault_of_macro(&self, before: &[&str], rest: &[&str], context: Context) -> Option<Fault> {
        let name = rest[0];
        let is_called = matches!(rest, [_, "!", "(" | "[" | "{", ..]);
        let is_outside = is_in(OUTSIDE_MACROS, name);
        let is_a_fragment = before.ends_with(&["$"]);
        if is_outside && is_called {
            Some((format!("{name}!"), Ground::ReachesOut))
        } else if is_outside && context.is_import {
            Some((path_at(before, rest), Ground::ReachesOut))
        } else if is_outside && context.role != Role::Code {
            Some((name.to_owned(), Ground::InAMacro))
        } else if self.macros.is_replaced(name) {
            Some((format!("{name}!"), Ground::Replaced))
        } else if is_called && !is_a_fragment && self.macros.is_unknown(name) {
            Some((format!("{name}!"), Ground::Unknown))
        } else {
            None
        }
    }

    /// The context inside the group that comes after the words `before`.
    fn context_after(&self, before: &[&str], from: Reached, outer: Context) -> Context {
        let role = self
            .macros
            .role_after(before, outer.role, outer.is_repeated);
        let start = match (from, before) {
            // A macro may put its tokens in any module, so the fewest are assumed.
            (Reached::Allowed { .. }, _) if role != Role::Code => ALLOWED,
            (Reached::Allowed { modules }, [.., "mod", _]) => Reached::Allowed {
                modules: modules + 1,
            },
            _ => from,
        };
        Context {
            role,
            start,
            is_repeated: before.ends_with(&["$"]),
            ..outer
        }
    }
}

/// The path around the first word of `rest`: up to one name before it, and one after it.
fn path_at(before: &[&str], rest: &[&str]) -> String {
    let earlier = match before {
        [.., name, ":", ":"] if is_name(name) && *name != "use" => format!("{name}::"),
        _ => String::new(),
    };
    match rest {
        [name, ":", ":", next, ..] if is_name(next) => format!("{earlier}{name}::{next}"),
        _ => earlier + rest[0],
    }
}
