//! The tokenizer: follows brackets across lines, and cuts the text into blocks of runs.

use std::mem;

use itertools::Itertools;

use super::item::{CLOSERS, OPENERS, is_bracket, is_constructor, items};
use super::line::{Line, classify};
use super::run::{Run, Wrap, join_lines};
use super::{quoted, unreadable};
use crate::Error;

const DEEPEST_NESTING: usize = 8;

#[derive(Default)]
pub struct Scan<'a> {
    pub blocks: Vec<Vec<Run<'a>>>,
    pub titles: usize,
    pub says_no_boards: bool,
    block: Vec<Run<'a>>,
    /// A blank line came after a block of one run, as in a double-spaced grid.
    spaced_out: Vec<Run<'a>>,
    open: Vec<Bracket<'a>>,
    line: usize,
}

struct Bracket<'a> {
    opener: char,
    line: usize,
    wrap: Wrap,
    has_brackets: bool,
    lines: Vec<Run<'a>>,
}

pub fn scan(text: &str) -> Result<Scan<'_>, Error> {
    let mut scan = Scan::default();
    for line in text.lines() {
        scan.line += 1;
        scan.take_line(line)?;
    }
    if let Some(Bracket { opener, line, .. }) = scan.open.last() {
        return Err(unreadable(
            *line,
            format!("this `{opener}` is never closed"),
        ));
    }
    scan.end_block();
    Ok(scan)
}

impl<'a> Scan<'a> {
    fn take_line(&mut self, line: &'a str) -> Result<(), Error> {
        match classify(line).map_err(|cause| unreadable(self.line, cause))? {
            Line::Blank if self.block.len() == 1 => self.spaced_out.append(&mut self.block),
            Line::Blank if self.block.is_empty() => {}
            Line::Blank => self.end_block(),
            Line::Decoration => {}
            Line::NoBoards => self.says_no_boards = true,
            Line::Title => {
                let in_list = |open: &Bracket<'_>| open.opener == '[' && !open.has_brackets;
                if self.open.last().is_some_and(in_list) {
                    let cause =
                        format!("{} is not a column or a row of cells", quoted(line.trim()));
                    return Err(unreadable(self.line, cause));
                }
                self.titles += 1;
                self.end_block();
                self.follow_title_braces(line)?;
            }
            Line::Fen(positions) => {
                for position in positions {
                    self.add_block(vec![self.run(position, Wrap::Bare)]);
                }
            }
            Line::Content {
                label,
                rest,
                remark,
            } => {
                self.follow_title_braces(label)?;
                self.take_content(rest)?;
                self.follow_title_braces(remark)?;
            }
        }
        Ok(())
    }

    /// A JSON object opens and closes among words: `{"n": 4, "boards":` … `"count": 2}`.
    fn follow_title_braces(&mut self, words: &str) -> Result<(), Error> {
        let [opened, closed] = ['{', '}'].map(|brace| words.matches(brace).count());
        if opened > closed {
            self.open_bracket('{', "")?;
        } else if closed > opened && self.open.last().is_some_and(|open| open.opener == '{') {
            self.close_bracket('}')?;
        }
        Ok(())
    }

    fn take_content(&mut self, mut text: &'a str) -> Result<(), Error> {
        if self.open.is_empty() {
            if !text.contains(is_bracket) {
                self.add(vec![self.run(text, Wrap::Bare)]);
                return Ok(());
            }
            if let Some(cells) = bracketed_cells(text) {
                self.add(vec![self.run("", Wrap::Bare).with_text(cells)]);
                return Ok(());
            }
        }
        while let Some(at) = text.find(is_bracket) {
            let (before, bracket) = (&text[..at], char::from(text.as_bytes()[at]));
            if OPENERS.contains(&bracket) {
                self.open_bracket(bracket, before)?;
            } else {
                self.take_text(before)?;
                self.close_bracket(bracket)?;
            }
            text = &text[at + 1..];
        }
        self.take_text(text)
    }

    fn take_text(&mut self, text: &'a str) -> Result<(), Error> {
        let line = self.line;
        match self.open.last_mut() {
            Some(open) if !open.has_brackets && !text.trim().is_empty() => {
                let (text, wrap) = (text.into(), open.wrap);
                open.lines.push(Run { line, text, wrap });
                Ok(())
            }
            _ => items(text)
                .next()
                .map_or(Ok(()), |item| Err(stray(line, item))),
        }
    }

    fn open_bracket(&mut self, opener: char, before: &str) -> Result<(), Error> {
        // MiniZinc gives the index range first: `array1d(1..4, [2, 4, 1, 3])`.
        let is_range = |item: &str| {
            item.split_once("..")
                .is_some_and(|(_, end)| end.parse::<usize>().is_ok())
        };
        if let Some(item) = items(before).find(|item| !is_constructor(item) && !is_range(item)) {
            return Err(stray(self.line, item));
        }
        if self.open.len() == DEEPEST_NESTING {
            let cause =
                format!("brackets are nested past the limit of {DEEPEST_NESTING}; remove some");
            return Err(unreadable(self.line, cause));
        }
        if let Some(outer) = self.open.last_mut() {
            if let Some(run) = outer.lines.first() {
                return Err(stray(run.line, run.text.trim()));
            }
            if !mem::replace(&mut outer.has_brackets, true) {
                self.end_block();
            }
        }
        let wrap = if before.ends_with("List") {
            Wrap::ScalaList
        } else {
            Wrap::Brackets
        };
        let (line, has_brackets, lines) = (self.line, false, Vec::new());
        self.open.push(Bracket {
            opener,
            line,
            wrap,
            has_brackets,
            lines,
        });
        Ok(())
    }

    fn close_bracket(&mut self, closer: char) -> Result<(), Error> {
        let pairs = |open: &mut Bracket<'_>| {
            OPENERS
                .into_iter()
                .zip(CLOSERS)
                .contains(&(open.opener, closer))
        };
        let Some(bracket) = self.open.pop_if(pairs) else {
            return Err(unreadable(
                self.line,
                format!("this `{closer}` has no bracket to close"),
            ));
        };
        let in_list = self.open.last().is_some_and(|outer| outer.opener != '{');
        if bracket.has_brackets {
            self.end_block();
        } else if !bracket.lines.is_empty() {
            self.add(join_lines(bracket.lines));
        } else if in_list {
            // `[[]]` holds the board of size 0.
            self.add_block(vec![self.run("", bracket.wrap)]);
        } else {
            self.says_no_boards = true;
        }
        Ok(())
    }

    fn run(&self, text: &'a str, wrap: Wrap) -> Run<'a> {
        let (line, text) = (self.line, text.into());
        Run { line, text, wrap }
    }

    /// Several runs from one line or bracket are a block by themselves.
    fn add(&mut self, runs: Vec<Run<'a>>) {
        let mut runs = runs.into_iter().flat_map(Run::into_parts).collect_vec();
        if runs.len() > 1 {
            self.add_block(runs);
        } else {
            self.block.append(&mut runs);
        }
    }

    fn add_block(&mut self, runs: Vec<Run<'a>>) {
        self.end_block();
        self.blocks.push(runs);
    }

    fn end_block(&mut self) {
        if self.block.len() == 1 {
            self.spaced_out.append(&mut self.block);
        }
        let ended = [mem::take(&mut self.spaced_out), mem::take(&mut self.block)];
        self.blocks
            .extend(ended.into_iter().filter(|block| !block.is_empty()));
    }
}

fn stray(line: usize, item: &str) -> Error {
    unreadable(
        line,
        format!("{} stands outside the brackets of any board", quoted(item)),
    )
}

/// `[Q][ ][ ]` as `|Q| | |`.
fn bracketed_cells(text: &str) -> Option<String> {
    let cells = text.trim().strip_suffix(']')?.split(']');
    let cells: Vec<&str> = cells
        .map(|cell| {
            Some(cell.trim_start().strip_prefix('[')?.trim()).filter(|c| c.chars().nth(1).is_none())
        })
        .collect::<Option<_>>()?;
    (cells.len() > 1).then(|| format!("|{}|", cells.join("|")))
}
