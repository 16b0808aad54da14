//! Finds the functions of a Rust file by their brackets alone, so a half-typed one is found too.

use std::ops::Range;

use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// What may stand between a function's attributes and its `fn`.
const QUALIFIERS: [&str; 4] = ["pub", "const", "async", "unsafe"];
/// The most stray characters, such as `“`, that `tokens` passes over before it gives up on a file.
const MOST_STRAY_CHARACTERS: usize = 50;

/// A function that is not inside another. The ranges are in bytes.
pub struct Function {
    pub name: String,
    /// False for a method, or a function in a module.
    pub is_top_level: bool,
    /// With its comments and attributes.
    pub whole: Range<usize>,
    /// With its braces. Empty if it has none.
    pub body: Range<usize>,
    /// What has to go if this function goes: for a trait's method, the whole `impl`.
    pub to_remove: Range<usize>,
}

/// The functions of the file. `None` if the brackets do not match, a `/*` is never closed, or there
/// are too many stray characters.
pub fn find(source: &str) -> Option<Vec<Function>> {
    let mut found = Vec::new();
    find_in(tokens(source)?, Surroundings::File, &mut found);
    Some(found)
}

/// Each place where `name` stands as a word of the code, and not in a comment or a string.
pub fn mentions(source: &str, name: &str) -> Vec<Range<usize>> {
    let mut waiting = tokens(source).into_iter().flatten().collect_vec();
    let mut found = Vec::new();
    while let Some(token) = waiting.pop() {
        match token {
            TokenTree::Group(group) => waiting.extend(group.stream()),
            TokenTree::Ident(word) if word == name => found.push(word.span().byte_range()),
            _ => {}
        }
    }
    found.sort_by_key(|range| range.start);
    found
}

/// Splits the source into tokens. A stray character, such as `“`, becomes spaces, so that it does
/// not hide the other functions of the file.
fn tokens(source: &str) -> Option<TokenStream> {
    let mut text = source.to_owned();
    for _ in 0..=MOST_STRAY_CHARACTERS {
        let start = match text.parse::<TokenStream>() {
            Ok(tokens) => return Some(tokens),
            Err(error) => error.span().byte_range().start,
        };
        let stray = text.get(start..)?.chars().next()?;
        if "()[]{}".contains(stray) || text[start..].starts_with("/*") {
            return None;
        }
        let length = stray.len_utf8();
        text.replace_range(start..start + length, &" ".repeat(length));
    }
    None
}

#[derive(Clone)]
enum Surroundings {
    File,
    TraitImpl(Range<usize>),
    Other,
}

fn find_in(stream: TokenStream, surroundings: Surroundings, found: &mut Vec<Function>) {
    let tokens = stream.into_iter().collect_vec();
    for item in tokens.split_inclusive(|token| is_block(token) || is(token, ";")) {
        let keywords = (0..item.len()).filter(|&index| begins_function(&item[index..]));
        let starts = keywords
            .map(|keyword| (keyword, start_of(item, keyword)))
            .collect_vec();
        // A function with no body ends where the next begins.
        let ends = starts
            .iter()
            .skip(1)
            .map(|&(_, start)| start)
            .chain([item.len()]);
        for (&(keyword, start), end) in starts.iter().zip(ends) {
            found.push(function(
                &item[start..end],
                &item[keyword + 1],
                &surroundings,
            ));
        }

        let has = |word: &str| item.iter().any(|token| is(token, word));
        if let Some(TokenTree::Group(inside)) = item.last().filter(|_| starts.is_empty())
            && (has("impl") || has("trait") || has("mod"))
        {
            let surroundings = match has("impl") && has("for") {
                true => Surroundings::TraitImpl(range(item)),
                false => Surroundings::Other,
            };
            find_in(inside.stream(), surroundings, found);
        }
    }
}

fn function(tokens: &[TokenTree], name: &TokenTree, surroundings: &Surroundings) -> Function {
    let whole = range(tokens);
    let body = tokens.last().filter(|last| is_block(last));
    Function {
        name: name.to_string(),
        is_top_level: matches!(surroundings, Surroundings::File),
        body: body.map_or(whole.end..whole.end, |body| body.span().byte_range()),
        to_remove: match surroundings {
            Surroundings::TraitImpl(whole_impl) => whole_impl.clone(),
            Surroundings::File | Surroundings::Other => whole.clone(),
        },
        whole,
    }
}

/// `fn` with no name after it is a type, as in `fn(usize) -> bool`.
fn begins_function(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [keyword, TokenTree::Ident(_), ..] if is(keyword, "fn"))
}

/// Goes back from the `fn` at `keyword`, over `pub`, `pub(crate)` and each `#[...]`. A `///`
/// comment has become such an attribute by now.
fn start_of(tokens: &[TokenTree], keyword: usize) -> usize {
    let mut before = &tokens[..keyword];
    loop {
        before = match before {
            [rest @ .., last] if QUALIFIERS.iter().any(|word| is(last, word)) => rest,
            [rest @ .., first, TokenTree::Group(_)] if is(first, "#") || is(first, "pub") => rest,
            _ => return before.len(),
        };
    }
}

fn range(tokens: &[TokenTree]) -> Range<usize> {
    let bytes = |token: &TokenTree| token.span().byte_range();
    let (first, last) = (tokens.first().map(bytes), tokens.last().map(bytes));
    first.map_or(0, |first| first.start)..last.map_or(0, |last| last.end)
}

fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

#[cfg(test)]
mod tests {
    use super::find;

    fn wholes(source: &str) -> Vec<&str> {
        let functions = find(source).unwrap().into_iter();
        functions.map(|function| &source[function.whole]).collect()
    }

    #[test]
    fn a_function_has_its_comments_and_what_is_nested_in_it() {
        let function = "/// Größe.\r\n#[inline] pub(crate) fn a(f: fn(u8)) { fn b() { \"}\" } }";
        let source = format!("//! Top.\nuse a::{{b, c}};\nstray {function} const D: fn() = a;");
        assert_eq!(wholes(&source), [function]);
    }

    #[test]
    fn a_half_typed_function_spoils_no_other() {
        for broken in [
            "fn a() { let = “x”; }",
            "fn a() { 'X ' }",
            "fn a(n: usize) ->",
            "fn a",
        ] {
            let source = format!("{broken}\npub fn b() {{}}");
            assert_eq!(wholes(&source), [broken, "pub fn b() {}"]);
        }
    }

    #[test]
    fn an_open_bracket_or_comment_hides_every_function() {
        for source in [
            "fn a() { if b { }",
            "fn a() { ) }",
            "fn a() {} }",
            "/* fn a() {}",
        ] {
            assert!(find(source).is_none(), "{source}");
        }
    }

    #[test]
    fn a_traits_method_goes_with_its_impl() {
        let source = "impl A { fn a() {} } impl B for A { fn b() {} }";
        let found = find(source).unwrap();
        let removed: Vec<_> = found.iter().map(|f| &source[f.to_remove.clone()]).collect();
        assert_eq!(removed, ["fn a() {}", "impl B for A { fn b() {} }"]);
        assert!(found.iter().all(|function| !function.is_top_level));
    }
}
