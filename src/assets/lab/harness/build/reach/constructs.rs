//! The ways out that need no path: `unsafe`, foreign code, a module in a file, and attributes.

use proc_macro2::TokenTree;

use super::allowed::*;
use super::macros::Role;
use super::objection::{Fault, Ground};
use super::words::{flattened, inside, is_in, is_name, word};

const AFTER_UNSAFE: &str = "{ ( extern fn impl static trait";

/// What is wrong with the construct that starts here, if anything. `words` are those of `tokens`.
pub fn fault(tokens: &[TokenTree], words: &[&str], role: Role) -> Option<Fault> {
    let first = |count: usize, ground| Some((words[..count].join(" "), ground));
    match words {
        // In a macro, these could be moved in front of something that was never judged with them.
        ["use" | "macro_rules", ..] if role != Role::Code => first(1, Ground::InAMacro),
        ["mod" | "extern" | "#", ..] if role == Role::Loose => first(1, Ground::InAMacro),

        ["unsafe", next, ..] if is_in(AFTER_UNSAFE, next) => first(1, Ground::ReachesOut),
        ["unsafe", ..] if role != Role::Code => first(1, Ground::ReachesOut),

        ["extern", "crate", name, ..] if is_in(ALLOWED_CRATES, name) => None,
        ["extern", "crate", _, ..] => first(3, Ground::ReachesOut),
        ["extern", ..] => first(1, Ground::ReachesOut),

        ["mod", _, "{", ..] => None,
        ["mod", name, ";", ..] if is_name(name) => first(2, Ground::ReachesOut),

        ["#", "[", ..] => fault_of_attribute(&tokens[1]),
        ["#", "!", "[", ..] => fault_of_attribute(&tokens[2]),

        // The crate that limits the memory, and the names that the watched copy adds.
        ["cap", ":", ":", ..] | ["__watch" | "__call", ..] => first(1, Ground::Harness),

        ["mod" | "#", ..] if role == Role::Movable => first(1, Ground::InAMacro),
        ["unsafe" | "mod" | "macro", ..] => first(1, Ground::Keyword),
        ["#", ..] => first(1, Ground::Unknown),
        _ => None,
    }
}

/// A mark after which the compiler would see other tokens than these, and so code that was hidden.
pub fn read_otherwise_by_the_compiler(file: &[TokenTree]) -> Option<TokenTree> {
    let has_gap = |left: &TokenTree, right: &TokenTree| {
        left.span().byte_range().end < right.span().byte_range().start
    };
    match file {
        // It skips from a first `---` to the next.
        [first, ..] if word(first) == "-" => return Some(first.clone()),
        // It may skip a first line that starts with `#!`, unless that is plainly `#![`.
        [first, bang, next, ..]
            if word(bang) == "!" && word(first) == "#" && has_gap(bang, next) =>
        {
            return Some(first.clone());
        }
        _ => {}
    }
    // To the compiler, `'r"text"` is a label and a plain string, which may end elsewhere than a raw one.
    let all = flattened(file);
    let mut pairs = all.windows(2);
    let label = pairs.find(|pair| word(&pair[0]) == "'" && !is_name(&word(&pair[1])))?;
    Some(label[0].clone())
}

fn fault_of_attribute(brackets: &TokenTree) -> Option<Fault> {
    match &inside(brackets)[..] {
        // After its condition, this one holds any number of other attributes.
        [name, list] if word(name) == "cfg_attr" => {
            let words: Vec<String> = inside(list).iter().map(word).collect();
            let pairs = words.windows(2);
            let names = pairs.filter(|pair| pair[0] == ",").map(|pair| &pair[1]);
            let from_macros = words.iter().filter(|word| *word == "$");
            names
                .chain(from_macros)
                .find_map(|name| fault_of_name(name))
        }
        [name, ..] => fault_of_name(&word(name)),
        [] => None,
    }
}

fn fault_of_name(attribute: &str) -> Option<Fault> {
    let ground = match attribute {
        _ if is_in(ALLOWED_ATTRIBUTES, attribute) => return None,
        _ if is_in(OUTSIDE_ATTRIBUTES, attribute) => Ground::ReachesOut,
        "$" => Ground::InAMacro,
        _ => Ground::Unknown,
    };
    Some((format!("#[{attribute}]"), ground))
}
