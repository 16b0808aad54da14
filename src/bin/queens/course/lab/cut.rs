//! Finds the least code that has to go with a compile error.
//!
//! Outside a function, that is an item, or one name of an import. Inside a function, it is the
//! statement, and the rest of its block: a `todo!` takes their place, so they could never run.

use std::ops::Range;

use itertools::Itertools;
use proc_macro2::TokenTree;

use super::lexing::{Extent, Slip};
use super::pieces::{self, Piece};
use super::reach::words::{flattened, inside, is_in, word};

/// `elif` is Python's.
const ELSE: &str = "else elif";
const TODO: &str = "todo!(\"left out\")";
// The compiler's codes for the errors in which something may be missing.
const MISSING_ARM: &str = "E0004";
const MISMATCHED_TYPES: &str = "E0308";
const MISSING_ELSE: &str = "E0317";

pub struct Cut {
    /// In bytes. It is empty where nothing is wrong, but something is missing.
    pub range: Range<usize>,
    pub replacement: String,
    /// The names that are no longer defined or imported.
    pub names: Vec<String>,
    pub is_import: bool,
}

/// What the tokens between two braces are.
#[derive(Clone, Copy, PartialEq)]
enum List {
    Items,
    Imports,
    Statements,
    Arms,
}

impl Cut {
    pub fn for_slip(source: &str, slip: &Slip) -> Option<Self> {
        match &slip.extent {
            Extent::OneCharacter(item) => Self::around(source, item, slip.offset, None),
            Extent::RestOfItem(rest) => Some(match source[rest.clone()].starts_with('{') {
                true => Self::replacing(rest.clone(), format!("{{ {TODO} }}")),
                false => Self::replacing(rest.clone(), String::new()),
            }),
        }
    }

    /// The cut for an error at `offset`, with the compiler's `code`. If the error is in a `todo!`
    /// that an earlier cut put in, this one takes what is around that.
    pub fn around(
        source: &str,
        tokens: &[TokenTree],
        offset: usize,
        code: Option<&str>,
    ) -> Option<Self> {
        let mut innermost = None;
        let mut next = Some((List::Items, tokens.to_vec()));
        while let Some((list, tokens)) = next.take() {
            let pieces = split(list, &tokens);
            let Some(index) = index_at(&pieces, list, offset, code) else {
                break;
            };
            let cut = Self::of(list, &pieces[index..], offset, code);
            if source[cut.range.clone()].trim_end() != cut.replacement {
                innermost = Some(cut);
            }
            next = list_inside(list, pieces[index], offset);
        }
        innermost
    }

    /// The cut for an error in the first of the `pieces`. They go on to the end of their list.
    fn of(list: List, pieces: &[Piece<'_>], offset: usize, code: Option<&str>) -> Self {
        let (piece, range) = (pieces[0], pieces[0].range());
        let elses = piece.0.iter().filter(|token| is_in(ELSE, &word(token)));
        let mut elses = elses.map(|token| token.span().byte_range());
        let is_if = word(&piece.0[0]) == "if";
        match list {
            // The body ends in a `;`, so the error is at the type of the result.
            List::Items if code == Some(MISMATCHED_TYPES) && lacks_a_value(piece) => {
                Self::replacing(range.end - 1..range.end - 1, TODO.to_owned())
            }
            List::Items | List::Imports => Self::removing(piece, list),
            List::Arms => Self::replacing(range, TODO.to_owned()),
            List::Statements if is_if && code == Some(MISSING_ELSE) => {
                Self::replacing(range.end..range.end, format!(" else {{ {TODO} }}"))
            }
            List::Statements if code == Some(MISSING_ARM) && is_match(piece) => {
                let arms = piece.0.last().map(inside).unwrap_or_default();
                let lacks_comma = arms.last().is_some_and(|last| word(last) != ",");
                let comma = if lacks_comma { "," } else { "" };
                Self::replacing(range.end - 1..range.end - 1, format!("{comma} _ => {TODO}"))
            }
            List::Statements => match elses.rfind(|at| is_if && at.end <= offset) {
                Some(at) => Self::replacing(at.start..range.end, format!("else {{ {TODO} }}")),
                None => {
                    let end = pieces.last().map_or(range.end, |last| last.range().end);
                    Self::replacing(range.start..end, TODO.to_owned())
                }
            },
        }
    }

    pub fn replacing(range: Range<usize>, replacement: String) -> Self {
        Self {
            range,
            replacement,
            names: Vec::new(),
            is_import: false,
        }
    }

    fn removing(piece: Piece<'_>, list: List) -> Self {
        let is_import = list == List::Imports || piece.has("use");
        let names = match is_import {
            true => flattened(piece.0).iter().map(word).collect(),
            false => Vec::from_iter(piece.name()),
        };
        Self {
            range: piece.range(),
            replacement: String::new(),
            names,
            is_import,
        }
    }

    /// Makes the cut. Every line that stays keeps its number.
    pub fn apply(&self, source: &mut String) {
        let line_breaks = "\n".repeat(source[self.range.clone()].matches('\n').count());
        let text = format!("{} {line_breaks}", self.replacement);
        source.replace_range(self.range.clone(), &text);
    }
}

fn split(list: List, tokens: &[TokenTree]) -> Vec<Piece<'_>> {
    match list {
        List::Items | List::Statements => pieces::split(tokens),
        List::Imports => {
            let names = tokens.split_inclusive(|token| word(token) == ",");
            names.map(Piece).collect()
        }
        List::Arms => values_of_arms(tokens),
    }
}

/// What follows each `=>`: a block, or all up to the last comma before the next `=>`.
fn values_of_arms(tokens: &[TokenTree]) -> Vec<Piece<'_>> {
    let words = tokens.iter().map(word).collect_vec();
    let arrows = words.windows(2).positions(|pair| pair == ["=", ">"]);
    let bounds = arrows.chain([words.len()]).tuple_windows();
    let value = |(arrow, next): (usize, usize)| {
        let start = arrow + 2;
        let between = &words[start..next];
        let length = match between.first()?.as_str() {
            "{" => 1,
            _ if next == words.len() => between.len() - usize::from(between.last()? == ","),
            _ => between.iter().rposition(|word| word == ",")?,
        };
        (length > 0).then(|| Piece(&tokens[start..start + length]))
    };
    bounds.filter_map(value).collect()
}

/// Which of the pieces an error is in.
fn index_at(pieces: &[Piece<'_>], list: List, offset: usize, code: Option<&str>) -> Option<usize> {
    let Some(index) = pieces.iter().rposition(|it| it.range().start <= offset) else {
        // An error at a block's opening brace is about all of that block.
        return (list == List::Statements && !pieces.is_empty()).then_some(0);
    };
    let range = pieces[index].range();
    match list {
        List::Arms | List::Imports => (offset <= range.end).then_some(index),
        // An error of syntax is found at the word after the unfinished piece.
        _ if code.is_none() && offset == range.start && index > 0 => {
            Some(index - usize::from(!pieces[index - 1].is_finished()))
        }
        _ => Some(index),
    }
}

/// The list in that pair of the piece's braces which holds the error.
fn list_inside(list: List, piece: Piece<'_>, offset: usize) -> Option<(List, Vec<TokenTree>)> {
    let holds_it = |token: &&TokenTree| token.span().byte_range().contains(&offset);
    let braces = piece.0.iter().find(holds_it);
    let tokens = inside(braces.filter(|token| word(token) == "{")?);
    let inner = match list {
        List::Statements | List::Arms if !values_of_arms(&tokens).is_empty() => List::Arms,
        List::Statements | List::Arms => List::Statements,
        List::Imports => List::Imports,
        List::Items if piece.has("fn") => List::Statements,
        List::Items if piece.has("use") => List::Imports,
        List::Items if ["impl", "trait", "mod"].iter().any(|it| piece.has(it)) => List::Items,
        List::Items => return None,
    };
    Some((inner, tokens))
}

fn is_match(statement: Piece<'_>) -> bool {
    matches!(statement.0, [first, .., last] if word(first) == "match" && word(last) == "{")
}

/// Whether this is a function whose body is empty, or ends in a `;`.
fn lacks_a_value(item: Piece<'_>) -> bool {
    let body = item.0.last().filter(|last| word(last) == "{");
    let ends_so = |body| inside(body).last().is_none_or(|last| word(last) == ";");
    item.has("fn") && body.is_some_and(ends_so)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::super::lexing;
    use super::{Cut, MISMATCHED_TYPES, MISSING_ARM, MISSING_ELSE, TODO};

    /// What is left of the source, with `TODO` for what is put in. The error is at the `^`, unless
    /// the source has a slip that hides its tokens.
    fn left(marked: &str, code: Option<&str>) -> String {
        let mut source = marked.replace('^', "").replace("TODO", TODO);
        let cut = match lexing::tokens(&source) {
            Ok(tokens) => Cut::around(&source, &tokens, marked.find('^').unwrap(), code),
            Err(slip) => Cut::for_slip(&source, &slip),
        };
        cut.unwrap().apply(&mut source);
        assert_eq!(source.matches('\n').count(), marked.matches('\n').count());
        source.replace(TODO, "TODO").split_whitespace().join(" ")
    }

    #[track_caller]
    fn assert_cuts(cases: &[(&str, &str)]) {
        for (marked, expected) in cases {
            assert_eq!(left(marked, None), *expected);
        }
    }

    #[test]
    fn outside_a_function_an_item_or_a_name_goes() {
        assert_cuts(&[
            ("Ada ^Lovelace\n//! Top.\nuse a;", "//! Top. use a;"),
            ("use a::b\n^pub fn f() {}", "pub fn f() {}"),
            ("use a::{b}\n^/// F.\nfn f() {}", "/// F. fn f() {}"),
            ("const A: B = [1]\n^pub fn f() {}", "pub fn f() {}"),
            ("fn f() {}^; fn g() {}", "fn f() {} fn g() {}"),
            ("use a::{b, c::{^d, e}};", "use a::{b, c::{ e}};"),
            ("struct A { b: ^B } fn f() {}", "fn f() {}"),
            (
                "impl A { fn f(b: ^B) {} fn g() {} }",
                "impl A { fn g() {} }",
            ),
        ]);
    }

    #[test]
    fn inside_a_function_the_rest_of_the_block_is_a_todo() {
        for (body, expected) in [
            ("a; b(^c);\n d", "a; TODO"),
            ("if a { b } else { ^c }", "if a { b } else { TODO }"),
            ("if a { b } else ^{ c; }", "if a { b } else { TODO }"),
            ("if a { b } else if ^c { d }", "if a { b } else { TODO }"),
            ("if a { b } elif ^c { d }", "if a { b } else { TODO }"),
            ("if a { return b; } ^c", "if a { return b; } TODO"),
            ("a.map(|b| { ^c })", "TODO"),
            ("a; B { ^TODO }", "a; TODO"),
            (
                "match a { 0 => ^b(|c, d| e), _ => f }",
                "match a { 0 => TODO , _ => f }",
            ),
            (
                "match a { 0 => { b } _ => ^c, }",
                "match a { 0 => { b } _ => TODO , }",
            ),
        ] {
            let left = left(&format!("fn f() {{ {body} }}"), None);
            assert_eq!(left, format!("fn f() {{ {expected} }}"));
        }
    }

    #[test]
    fn a_missing_value_is_a_todo() {
        assert_eq!(
            left("fn f() -> A { match ^a { 0 => b } }", Some(MISSING_ARM)),
            "fn f() -> A { match a { 0 => b , _ => TODO } }"
        );
        assert_eq!(
            left("fn f() -> A { ^if a { b } }", Some(MISSING_ELSE)),
            "fn f() -> A { if a { b } else { TODO } }"
        );
        assert_eq!(
            left("fn f() -> ^A { a; }", Some(MISMATCHED_TYPES)),
            "fn f() -> A { a; TODO }"
        );
    }

    #[test]
    fn a_slip_that_hides_the_tokens_spoils_only_its_own_item() {
        let before = "/*\nfn old() {\n*/\nfn e() { \"a\" }";
        let after = "pub fn g() { \"b\" }";
        for (broken, expected) in [
            ("fn f() { a; b(c(d); e }", "fn f() { a; TODO }"),
            ("fn f() { a; b(c)); e }", "fn f() { a; TODO }"),
            ("fn f() { a; “b” }", "fn f() { a; TODO }"),
            ("fn f() { if a { b }", "fn f() { TODO }"),
            ("fn f() { a(|b| { c) }", "fn f() { TODO }"),
            ("fn f() { \"a }", "fn f() { TODO }"),
            ("fn f() { /* a }", "fn f() { TODO }"),
            ("fn f() { a } }", "fn f() { a }"),
            ("fn f() { a } /* b", "fn f() { a }"),
        ] {
            let whole = |middle| format!("{before}\n{middle}\n{after}");
            let expected = whole(expected).split_whitespace().join(" ");
            assert_eq!(left(&whole(broken), None), expected);
        }
    }
}
