//! Runs the earlier stages, so that a rule can be tested on a line as it is printed.

use super::forms::draft::Draft;
use super::lines::cut::Cut;
use super::lines::row::{Form, Row};
use super::lines::titles::Titles;
use super::options::Options;
use super::scan::lex::Lexer;
use super::scan::nest::Nest;
use super::scan::token::Token;

pub const BOARDS: Options = Options {
    size: None,
    is_answer: false,
    stops_runaway: false,
};

pub fn answer(n: usize) -> Options {
    Options {
        size: Some(n),
        is_answer: true,
        ..BOARDS
    }
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    Lexer::new(text, None).collect()
}

pub fn row(text: &str) -> Row<'_> {
    Row::new(Form::Bare, tokens(text))
}

pub fn rows(text: &str) -> Vec<Row<'_>> {
    let tokens = tokens(text);
    let lines = tokens.chunk_by(|_, next| next.text != "\n");
    let without_end = |line: &[Token<'_>]| usize::from(line[0].text == "\n");
    lines
        .map(|line| Row::new(Form::Bare, &line[without_end(line)..]))
        .collect()
}

pub fn cut(text: &str) -> Cut<'_> {
    let (mut nest, mut cut) = (Nest::default(), Cut::new(usize::MAX));
    tokens(text)
        .into_iter()
        .for_each(|token| nest.take(token).unwrap());
    nest.finish().unwrap();
    nest.ready
        .drain(..)
        .for_each(|part| cut.take(part).unwrap());
    cut
}

pub fn block(text: &str) -> Vec<Row<'_>> {
    cut(text).ready.concat()
}

pub fn drafts(text: &str, options: Options) -> (Vec<Draft<'_>>, Titles<'_>) {
    super::read_blocks(Lexer::new(text, options.size), options).unwrap()
}

/// The column of each queen of each draft.
pub fn columns(drafts: &[Draft<'_>]) -> Vec<Vec<usize>> {
    drafts
        .iter()
        .map(|draft| draft.columns().collect())
        .collect()
}

#[track_caller]
pub fn assert_rule(rule: impl Fn(&[Token<'_>]) -> bool, line: &str, near_miss: &str) {
    assert_text_rule(|text| rule(&tokens(text)), line, near_miss);
}

#[track_caller]
pub fn assert_row_rule(rule: impl Fn(&Row<'_>) -> bool, line: &str, near_miss: &str) {
    assert_text_rule(|text| rule(&row(text)), line, near_miss);
}

#[track_caller]
pub fn assert_text_rule(rule: impl Fn(&str) -> bool, text: &str, near_miss: &str) {
    assert!(rule(text), "the rule misses {text:?}");
    assert!(!rule(near_miss), "the rule takes {near_miss:?}");
}
