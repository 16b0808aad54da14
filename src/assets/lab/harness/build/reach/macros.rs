//! What the student's own macros could do to the tokens that they are handed.
//!
//! A macro can take `std` out of `std::iter`. If it gets that piece as a `tt` or an `ident`, it can
//! add `::fs`, so such a macro is handed no guarded path. Any other fragment is sealed. Only `use`
//! could lead on from it, and `constructs` allows no `use` in a macro.

use std::collections::HashSet;

use super::allowed::*;
use super::words::{is_in, is_name};

/// After these, `!(` is a negation and no macro.
const KEYWORDS: &str = "break if in match mut return while";

/// How tokens stand to the student's macros.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Code,
    /// In a macro's definition, or in the input of one whose fragments are all sealed.
    Movable,
    /// In the input of a macro, in a file that has a `tt` or an `ident`.
    Loose,
}

pub struct Macros {
    are_defined: bool,
    can_take_paths_apart: bool,
    /// The words after `macro_rules!` and `as`. No other can name a macro of the student's.
    own_names: HashSet<String>,
    /// Only a `tt` can stand for a `!`.
    has_tt: bool,
}

impl Macros {
    /// `words` are those of the whole file.
    pub fn of(words: &[&str]) -> Self {
        let own_name = |start: usize| match words[start..] {
            ["macro_rules", "!", name, ..] | ["as", name, ..] => Some(name.to_owned()),
            _ => None,
        };
        let are_defined = words.contains(&"macro_rules");
        let has_tt = words.contains(&"tt");
        Self {
            are_defined,
            can_take_paths_apart: are_defined && (has_tt || words.contains(&"ident")),
            own_names: (0..words.len()).filter_map(own_name).collect(),
            has_tt,
        }
    }

    /// Whether `name!(...)` calls a macro that is neither allowed nor the student's.
    pub fn is_unknown(&self, name: &str) -> bool {
        is_name(name) && !is_in(KEYWORDS, name) && !is_allowed_macro(name) && !self.is_own(name)
    }

    /// Whether the student has replaced a macro that a library's macro may call with its own paths.
    pub fn is_replaced(&self, name: &str) -> bool {
        self.can_take_paths_apart && is_in(ALLOWED_BUILT_IN_MACROS, name) && self.is_own(name)
    }

    /// The role of the group that comes after the words `before`, which have the role `outer`.
    /// `is_repeated` says whether those words start a `$(...)*`.
    pub fn role_after(&self, before: &[&str], outer: Role, is_repeated: bool) -> Role {
        let may_be_input = match before {
            [.., "$", _, "!"] | [.., "!", "$", _] => true,
            [.., name, "!"] if is_name(name) => self.is_own(name),
            // In a macro, a repetition or a `tt` could supply the name or the `!`.
            [.., "!"] => outer != Role::Code,
            [.., "*" | "+" | "?"] => ends_a_repetition(before),
            [.., "$", _] => self.has_tt,
            [] => is_repeated,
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

    fn is_own(&self, name: &str) -> bool {
        self.own_names.contains(name)
    }
}

/// Whether the last word may be the `*` of a `$(...),*`. A separator has up to three marks.
fn ends_a_repetition(words: &[&str]) -> bool {
    let mut last_pairs = words.windows(2).rev().take(5);
    last_pairs.any(|pair| pair == ["$", "("])
}
