//! Splits tokens into items or statements. It goes by brackets and a few words alone, so it also
//! works on code that is half typed.

use std::ops::Range;

use itertools::Itertools;
use proc_macro2::TokenTree;

use super::reach::words::{flattened, is_in, is_name, word};

/// At the start of a line, each of these begins an item.
pub const ITEM_WORDS: &str =
    "# async const enum fn impl macro_rules mod pub static struct trait type use";
/// An item of these kinds ends with its block, whatever comes next.
const WITH_A_BLOCK: &str = "enum fn impl macro_rules mod struct trait";
/// An item or a statement of these kinds needs a `;`, even after a block.
const WITH_A_SEMICOLON: &str = "const let static type use";
/// After any other block, each of these goes on with the same item or statement.
const GOING_ON: &str = "; , . ? = as elif else in";
/// The name that an item defines comes after one of these.
const NAMING_WORDS: &str = "const enum fn mod static struct trait type";

/// An item or a statement, with its comments and attributes. It has at least one token.
#[derive(Clone, Copy)]
pub struct Piece<'a>(pub &'a [TokenTree]);

pub fn split(tokens: &[TokenTree]) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for end in 1..=tokens.len() {
        if end == tokens.len() || begins_anew(&tokens[start..end], &tokens[end]) {
            pieces.push(Piece(&tokens[start..end]));
            start = end;
        }
    }
    pieces
}

fn begins_anew(before: &[TokenTree], next: &TokenTree) -> bool {
    let last_two = &before[before.len().saturating_sub(2)..];
    let words = last_two.iter().map(word).collect_vec();
    let last_line = last_two.last().map(|last| last.span().end().line);
    let starts_a_line = last_line < Some(next.span().start().line);
    match words.iter().map(String::as_str).collect_vec()[..] {
        [.., ";"] => true,
        [.., "{"] => Piece(before).ends_at_its_block() || !is_in(GOING_ON, &word(next)),
        ["#", "["] => false,
        _ => word(next) == "pub" || (starts_a_line && is_in(ITEM_WORDS, &word(next))),
    }
}

impl Piece<'_> {
    /// In bytes.
    pub fn range(self) -> Range<usize> {
        let bytes = |token: &TokenTree| token.span().byte_range();
        let (first, last) = (self.0.first().map(bytes), self.0.last().map(bytes));
        first.map_or(0, |first| first.start)..last.map_or(0, |last| last.end)
    }

    /// Whether the word stands in it, outside any brackets.
    pub fn has(self, wanted: &str) -> bool {
        self.0.iter().any(|token| word(token) == wanted)
    }

    /// The keyword that says what it is. For a `const fn`, that is `fn`.
    fn kind(self) -> Option<String> {
        let is_kind = |word: &str| is_in(WITH_A_BLOCK, word) || is_in(WITH_A_SEMICOLON, word);
        let mut pairs = self.0.iter().map(word).tuple_windows();
        let (kind, _) = pairs.find(|(word, next)| is_kind(word) && next != "fn")?;
        Some(kind)
    }

    fn ends_at_its_block(self) -> bool {
        self.kind().is_some_and(|kind| is_in(WITH_A_BLOCK, &kind))
    }

    pub fn is_finished(self) -> bool {
        let needs_a_semicolon = self.kind().is_some() && !self.ends_at_its_block();
        let words = self.0.iter().map(word).collect_vec();
        match words.iter().map(String::as_str).collect_vec()[..] {
            [.., ";"] | [.., "#", "!", "["] => true,
            [.., "{"] => !needs_a_semicolon,
            _ => false,
        }
    }

    pub fn is_function(self, name: &str) -> bool {
        self.has("fn") && self.name().is_some_and(|own| own == name)
    }

    /// The name that it defines.
    pub fn name(self) -> Option<String> {
        let mut pairs = self.0.iter().map(word).tuple_windows();
        let names = |(before, name): &(String, String)| {
            is_in(NAMING_WORDS, before) && is_name(name) && name != "fn"
        };
        pairs.find(names).map(|(_, name)| name)
    }
}

/// Each place where `name` stands as a word of the code, and not in a comment or a string.
pub fn mentions(tokens: &[TokenTree], name: &str) -> Vec<Range<usize>> {
    let all = flattened(tokens).into_iter();
    all.filter(|token| word(token) == name)
        .map(|token| token.span().byte_range())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::super::lexing;
    use super::split;

    fn pieces(source: &str) -> Vec<&str> {
        let tokens = lexing::tokens(source).ok().unwrap();
        let pieces = split(&tokens).into_iter();
        pieces.map(|piece| &source[piece.range()]).collect()
    }

    #[test]
    fn a_function_has_its_comments_and_what_is_nested_in_it() {
        let function = "/// Größe.\r\n#[inline]\npub(crate) fn a(f: fn(u8)) { fn b() { \"}\" } }";
        let others = ["//! Top.", "use a::{b, c};", "const D: E = E { f: a };"];
        let all = [others[0], others[1], function, others[2]];
        assert_eq!(pieces(&all.join("\n")), all);
    }

    #[test]
    fn a_half_typed_item_spoils_no_other() {
        for broken in ["Ada, ID 1001", "use a::b", "fn a(n: usize) ->", "fn a"] {
            for next in ["pub fn b() {}", "/// B.\nfn b() {}", "use c;"] {
                assert_eq!(pieces(&format!("{broken}\n{next}")), [broken, next]);
            }
        }
    }

    #[test]
    fn a_statement_goes_on_after_else_or_a_dot() {
        let statements = [
            "if a { b } else { c }",
            "for d in e {}",
            "F { g }.h();",
            "i",
        ];
        assert_eq!(pieces(&statements.join(" ")), statements);
    }
}
