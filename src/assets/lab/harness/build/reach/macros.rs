//! What the student's own macros could do to the tokens that they are handed.

use std::collections::HashSet;

use proc_macro2::TokenTree;

use super::allowed::*;
use super::words::{flattened, is_in, is_name, word};

/// After these, `!(` is a negation and no macro.
const KEYWORDS: &str = "break if in match mut return while";

/// How tokens stand to the student's macros.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Code,
    /// In a macro's definition, or in its input. Each path stays whole, but may be moved.
    Movable,
    /// In the input of a macro that could take `std` out of `std::iter`, and add `::fs` to it.
    Loose,
}

pub struct Macros {
    are_defined: bool,
    /// Only a `tt` or an `ident` can hold a piece of a path.
    can_take_paths_apart: bool,
    /// Each word that stands anywhere but in a macro's call. It may name a macro of the student's.
    own_names: HashSet<String>,
}

impl Macros {
    pub fn of(file: &[TokenTree]) -> Self {
        let mut words: Vec<String> = flattened(file).iter().map(word).collect();
        words.push(String::new());
        let not_called = words.windows(2).filter(|pair| pair[1] != "!");
        let has = |wanted: &str| words.iter().any(|word| word == wanted);
        Self {
            are_defined: has("macro_rules"),
            can_take_paths_apart: has("tt") || has("ident"),
            own_names: not_called.map(|pair| pair[0].clone()).collect(),
        }
    }

    /// Whether `name!(...)` calls a macro that is neither allowed nor the student's.
    pub fn is_unknown(&self, name: &str) -> bool {
        is_name(name)
            && !is_in(KEYWORDS, name)
            && !is_allowed_macro(name)
            && !self.own_names.contains(name)
    }

    /// The role of the group that comes after the words `before`, which have the role `outer`.
    pub fn role_after(&self, before: &[&str], outer: Role) -> Role {
        let may_be_input = match before {
            // In a macro, a `$name` or a repetition could supply the `!`.
            [] | [.., "$", _] | [.., "!" | "*" | "+" | "?"] if outer != Role::Code => true,
            [.., ":", _, "!"] => true,
            [.., name, "!"] => is_name(name) && !self.is_surely_not_the_students(name),
            _ => false,
        };
        match before {
            _ if !self.are_defined || outer == Role::Loose => outer,
            _ if may_be_input && self.can_take_paths_apart => Role::Loose,
            _ if may_be_input => Role::Movable,
            [.., "macro_rules", "!", _] => Role::Movable,
            _ => outer,
        }
    }

    /// A macro cannot secretly redefine a built-in one: the compiler calls that name ambiguous.
    fn is_surely_not_the_students(&self, name: &str) -> bool {
        is_in(KEYWORDS, name)
            || (is_in(ALLOWED_BUILT_IN_MACROS, name) && !self.own_names.contains(name))
    }
}
