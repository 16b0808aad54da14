//! Tokens as plain words, so that a rule can be a pattern such as `["mod", _, "{", ..]`.

use proc_macro2::{Delimiter, TokenTree};

/// A name or a mark as it is written. A whole group, such as `{ a; b }`, is its opening bracket,
/// and any literal is `"`.
pub fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Ident(name) => plain(name.to_string()),
        TokenTree::Punct(mark) => mark.to_string(),
        TokenTree::Literal(_) => "\"".to_owned(),
        TokenTree::Group(group) => match group.delimiter() {
            Delimiter::Brace => "{".to_owned(),
            Delimiter::Bracket => "[".to_owned(),
            Delimiter::Parenthesis | Delimiter::None => "(".to_owned(),
        },
    }
}

/// To the compiler, `r#std` is `std`. But `r#fn` is a name, and must not pass for the keyword.
fn plain(name: String) -> String {
    const KEYWORDS: &str = "as break extern fn if in macro match mod mut return unsafe use while";
    match name.strip_prefix("r#") {
        Some(plain) if !is_in(KEYWORDS, plain) => plain.to_owned(),
        _ => name,
    }
}

pub fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

pub fn is_name(word: &str) -> bool {
    !word.starts_with(|c: char| c.is_ascii_punctuation() && c != '_')
}

/// The tokens inside a group. Any other token has none.
pub fn inside(token: &TokenTree) -> Vec<TokenTree> {
    match token {
        TokenTree::Group(group) => group.stream().into_iter().collect(),
        _ => Vec::new(),
    }
}

/// Every token, at any depth, in the order of the file.
pub fn flattened(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let mut waiting: Vec<TokenTree> = tokens.iter().rev().cloned().collect();
    let mut all = Vec::new();
    while let Some(token) = waiting.pop() {
        waiting.extend(inside(&token).into_iter().rev());
        all.push(token);
    }
    all
}
