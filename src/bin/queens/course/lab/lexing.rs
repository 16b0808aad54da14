//! Splits a solver into tokens, or finds the slip that prevents it, such as a bracket left open.

use std::ops::Range;

use itertools::{Itertools, chain};
use proc_macro2::{TokenStream, TokenTree};

use super::pieces::ITEM_WORDS;
use super::plan::FUNCTIONS;
use super::reach::words::is_in;

/// A comment or an `impl` may hold lines that look like the start of an item. It may hold this many.
const MOST_FALSE_STARTS: usize = 30;
/// The most stray characters that are passed over in one item.
const MOST_STRAYS: usize = 50;

/// The first place where the text is not made of Rust's tokens. All offsets are in bytes.
pub struct Slip {
    pub offset: usize,
    pub text: String,
    pub extent: Extent,
}

/// How much of the file a slip spoils.
pub enum Extent {
    /// Only a stray character or a round bracket is wrong. These are the tokens of its item, with
    /// `@` for each such character.
    OneCharacter(Vec<TokenTree>),
    /// A brace, a string or a comment is open, so nothing in this range can be trusted.
    RestOfItem(Range<usize>),
}

pub fn tokens(source: &str) -> Result<Vec<TokenTree>, Slip> {
    lex(source).map_err(|_| slip_in(source, first_broken_item(source)))
}

/// The tokens, or the offset at which they stop making sense.
fn lex(text: &str) -> Result<Vec<TokenTree>, usize> {
    let tokens = text.parse::<TokenStream>();
    tokens
        .map(Vec::from_iter)
        .map_err(|error| error.span().byte_range().start)
}

/// With a bracket open, only the layout can show where the next item begins. So the file is walked
/// from one such line to the next, for as long as the text between them is made of whole tokens.
fn first_broken_item(source: &str) -> Range<usize> {
    let lines = source.match_indices('\n').map(|(offset, _)| offset + 1);
    let starts = lines.filter(|&start| begins_item(&source[start..]));
    let ends = chain(starts, [source.len()]).collect_vec();
    let mut start = 0;
    loop {
        let later = ends.iter().copied().filter(|&end| end > start);
        let mut tries = later.clone().take(MOST_FALSE_STARTS);
        match tries.find(|&end| end < source.len() && lex(&source[start..end]).is_ok()) {
            Some(end) => start = end,
            None => return start..later.min().unwrap_or(source.len()),
        }
    }
}

fn begins_item(line: &str) -> bool {
    let first_word = line.split([' ', '<', '(', '[', '!', '\n']).next();
    let function = line.trim_start_matches([' ', '\t']).strip_prefix("pub fn ");
    let is_a_stages = |rest: &str| FUNCTIONS.iter().any(|name| rest.starts_with(name));
    first_word.is_some_and(|word| is_in(ITEM_WORDS, word)) || function.is_some_and(is_a_stages)
}

fn slip_in(source: &str, item: Range<usize>) -> Slip {
    // With spaces for all that comes before the item, its tokens keep their offsets in the file.
    let mut text = " ".repeat(item.start) + &source[item.clone()];
    let mut strays = Vec::new();
    let open = loop {
        let offset = match lex(&text) {
            Ok(tokens) => {
                let offset = strays.first().copied().unwrap_or(item.start);
                return slip(source, offset, Extent::OneCharacter(tokens));
            }
            Err(offset) => to_blame(&text, offset),
        };
        let stray = text[offset..].chars().next();
        let Some(stray) = stray.filter(|c| !"{\"/".contains(*c) && strays.len() < MOST_STRAYS)
        else {
            break offset;
        };
        let length = stray.len_utf8();
        text.replace_range(offset..offset + length, &"@".repeat(length));
        strays.push(offset);
    };
    // The slip may lie inside brackets. The part that is spoilt starts at the outermost of them, which
    // is where the text before it stops being whole.
    let mut outermost = open;
    while let Err(earlier) = lex(&text[..outermost])
        && earlier < outermost
    {
        outermost = earlier;
    }
    slip(source, open, Extent::RestOfItem(outermost..item.end))
}

/// Where a `}` meets an open `(`, the `(` is to blame.
fn to_blame(text: &str, offset: usize) -> usize {
    match text[offset..].starts_with('}') {
        true => lex(&text[..offset]).err().unwrap_or(offset),
        false => offset,
    }
}

fn slip(source: &str, offset: usize, extent: Extent) -> Slip {
    let character = source[offset..].chars().next();
    let text = match character {
        Some('{') => "a `{` is left open, on this line or below it",
        Some('(') => "a `(` is left open",
        Some('[') => "a `[` is left open",
        Some(')' | ']' | '}') => "a closing bracket has no partner, on this line or above it",
        Some('"') => "a string is left open, or has a `\\` that Rust does not know",
        Some('/') => "a `/*` is left open",
        Some('\'') => "a `'` holds one character, and text needs `\"`",
        _ => &format!("Rust cannot read the {:?} here", character.unwrap_or(' ')),
    };
    let text = text.to_owned();
    Slip {
        offset,
        text,
        extent,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::cut::Cut;
    use super::super::{pieces, template};
    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 100,
            rng_seed: RngSeed::Fixed(29),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn one_wrong_character_changes_at_most_one_function(
            place: prop::sample::Index,
            typed in prop::sample::select(&["", "(", ")", "[", "{", "}", "\"", "'", "/*", "é“", "\\"]),
        ) {
            let solved = template::solver(true);
            // A slip in the first columns may hide the start of a function.
            let places = solved.char_indices().filter(|&(at, c)| {
                c.is_ascii() && c != '\n' && !solved.as_bytes()[at.saturating_sub(4)..at].contains(&b'\n')
            });
            let at = place.get(&places.collect_vec()).0;
            let mut source = [&solved[..at], typed, &solved[at + 1..]].concat();
            for _ in 0..5 {
                if let Err(slip) = tokens(&source) {
                    Cut::for_slip(&source, &slip).unwrap().apply(&mut source);
                }
            }
            prop_assert!(tokens(&source).is_ok(), "{source}");
            let items = lex(&solved).unwrap();
            let functions = pieces::split(&items).into_iter().filter(|it| it.has("fn"));
            let texts = functions.map(|it| solved[it.range()].split_once("pub fn").unwrap().1);
            prop_assert!(texts.filter(|text| !source.contains(text)).count() <= 1, "{source}");
        }
    }
}
