//! Reads CSPLib's Essence parameter files, for problems 079 (completion) and 080 (blocked queens).
//! Such a file has statements like `letting n = 8` and `letting init = [[0,1]]`.

use itertools::Itertools;

use super::draft::Draft;
use crate::notation::read::fault::{quoted, unreadable};
use crate::notation::read::lines::lookalike::could_be_board;
use crate::notation::read::lines::titles::Titles;
use crate::notation::read::options::Options;
use crate::notation::read::runaway::Spent;
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::{Token, Tokens};
use crate::{Error, Notation, Square};

/// The number of tokens in the head of a statement, such as `letting init = [`.
const HEAD: usize = 4;
/// The tokens of `[0,1]`, after its comma has been removed.
const PAIR: [Kind; 4] = [Kind::OPEN, Kind::NUMBER, Kind::NUMBER, Kind::CLOSE];

/// Whether any line starts as a statement does, such as `letting n = 8`.
pub fn is_param(text: &str) -> bool {
    let is_statement = |line: &str| line.trim_start().starts_with("letting ");
    text.contains("letting ") && text.split(['\n', '\r']).any(is_statement)
}

pub fn read<'a>(
    tokens: impl Iterator<Item = Token<'a>>,
    options: Options,
) -> Result<(Vec<Draft<'a>>, Titles<'a>), Error> {
    let mut spent = Spent::new(options);
    let counted = tokens.map(|token| spent.on_token(&token).map(|()| token));
    let (code, titles) = counted.process_results(|tokens| code_and_titles(tokens))?;
    let (mut n, mut queens, mut blocked) = (None, None, None);
    for statement in code.chunk_by(|_, next| next.text != "letting") {
        let (head, rest) = statement.split_at(statement.len().min(HEAD));
        let ends = head
            .iter()
            .chain(rest.last())
            .map(|token| token.text)
            .collect_vec();
        let is_set_once = match ends[..] {
            ["letting", "n", "=" | "be", _] => {
                let value = head[HEAD - 1];
                value.is(Kind::NUMBER) && n.replace(value.value).is_none()
            }
            ["letting", "init", "=" | "be", "[", "]"] => queens.replace(rest).is_none(),
            ["letting", "blocks", "=" | "be", "[", "]"] => blocked.replace(rest).is_none(),
            _ => false,
        };
        if !is_set_once {
            return Err(unreadable(statement[0].line, fault(&ends)));
        }
    }
    let line = code.first().map_or(1, |first| first.line);
    let n = n.ok_or_else(|| unreadable(line, "the size is missing; add `letting n = …`"))?;
    let mut draft = Draft::new(line, Notation::Param, n, squares(queens, 0, n)?);
    draft.blocked = squares(blocked, 1, n)?;
    Ok((vec![draft], titles))
}

/// Splits the file into the tokens of its statements, and its titles. Separators, line ends and `$`
/// comments are dropped.
fn code_and_titles<'a>(tokens: impl Iterator<Item = Token<'a>>) -> (Vec<Token<'a>>, Titles<'a>) {
    let (mut code, mut titles) = (Vec::new(), Titles::default());
    let mut tokens = tokens.filter(|token| !token.is(Kind::SEPARATOR)).peekable();
    while let Some(&first) = tokens.peek() {
        let start = code.len();
        code.extend(
            tokens
                .by_ref()
                .take_while(|token| !token.is(Kind::LINE_END)),
        );
        if let Some(comment) = code[start..]
            .iter()
            .position(|token| token.text.starts_with('$'))
        {
            code.truncate(start + comment);
        }
        if !first.is(Kind::LINE_END) && is_title(&code[start..]) {
            titles.lines.push(first.line);
            code.truncate(start);
        }
    }
    (code, titles)
}

/// Whether the line is a title, such as `language ESSENCE' 1.0`. A line that held only a comment is
/// empty by now, and counts too.
fn is_title(line: &[Token]) -> bool {
    let is_code = ["letting", "[", "]"].iter().any(|text| line.has_text(text));
    line.is_empty() || (line.has(Kind::WORD) && !is_code && !could_be_board(line))
}

fn fault(statement: &[&str]) -> String {
    match statement {
        ["letting", "diags" | "numdiags", ..] => {
            "excluded-diagonals puzzles are not read; draw a grid, with # on those diagonals"
                .to_owned()
        }
        ["letting", name, ..] if !["n", "init", "blocks"].contains(name) => {
            format!(
                "unknown parameter {}; the known ones are n, blocks and init",
                quoted(name)
            )
        }
        _ => "this is damaged or set twice; write `letting n = 8` or `letting init = [[0,1]]`"
            .to_owned(),
    }
}

/// The squares of an `init` or `blocks` statement. `list` is the tokens after the statement's head,
/// or `None` if the file has no such statement.
fn squares(list: Option<&[Token]>, base: usize, n: usize) -> Result<Vec<Square>, Error> {
    let Some([pairs @ .., _close]) = list else {
        return Ok(Vec::new());
    };
    let index = |number: &Token| number.value.checked_sub(base).filter(|&index| index < n);
    let square = |pair: &[Token]| match pair {
        [_, row, column, _] if pair.starts_as(&PAIR) => {
            Some(Square::new(index(row)?, index(column)?))
        }
        _ => None,
    };
    let cause = format!("this is no [row, column] on the {n}×{n} board, counting from {base}");
    let pairs = pairs.chunks(PAIR.len());
    pairs
        .map(|pair| square(pair).ok_or_else(|| unreadable(pair[0].line, &cause)))
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{assert_rule, assert_text_rule};

    #[test]
    fn each_rule_takes_its_line() {
        assert_text_rule(super::is_param, "$ mine\n letting n = 8", "No letting up");
        assert_rule(super::is_title, "language ESSENCE' 1.0", "given 1 3 0 2");
    }
}
