//! CSPLib's Essence parameter files, for problems 079 (completion) and 080 (blocked queens).

use itertools::Itertools;

use crate::notation::read::forms::draft::Draft;
use crate::notation::read::lines::cut::Titles;
use crate::notation::read::lines::words::could_be_board;
use crate::notation::read::scan::token::*;
use crate::notation::read::{quoted, unreadable};
use crate::{Error, Notation, Square};

pub fn read<'a>(
    tokens: impl Iterator<Item = Token<'a>>,
    titles: &mut Titles,
) -> Result<Draft<'a>, Error> {
    let mut code = tokens.filter(|token| !token.is(SEPARATOR)).collect_vec();
    for whole in code.split_mut(|token| token.is(LINE_END)) {
        let comment = whole.iter().position(|token| token.text.starts_with('$'));
        let line = &whole[..comment.unwrap_or(whole.len())];
        let is_code = has_text(line, "letting") || has_text(line, "[") || has_text(line, "]");
        let is_title = line.is_empty() || (has(line, WORD) && !is_code && !could_be_board(line));
        titles
            .lines
            .extend(whole.first().filter(|_| is_title).map(|first| first.line));
        let end = if is_title { 0 } else { line.len() };
        whole[end..]
            .iter_mut()
            .for_each(|token| token.kinds = LINE_END);
    }
    code.retain(|token| !token.is(LINE_END));
    let (mut n, mut queens, mut blocked) = (None, None, None);
    for statement in code.chunk_by(|_, next| next.text != "letting") {
        let ends = statement
            .iter()
            .take(4)
            .chain(statement.iter().skip(4).last());
        let cause = match ends.map(|token| token.text).collect_vec()[..] {
            ["letting", "n", "=" | "be", _]
                if statement[3].is(NUMBER) && n.replace(statement[3].value).is_none() =>
            {
                continue;
            }
            ["letting", "init", "=" | "be", "[", "]"] if queens.replace(statement).is_none() => {
                continue;
            }
            ["letting", "blocks", "=" | "be", "[", "]"] if blocked.replace(statement).is_none() => {
                continue;
            }
            ["letting", "diags" | "numdiags", ..] => {
                "excluded-diagonals puzzles are not read; draw a grid, with # on those diagonals"
            }
            ["letting", name, ..] if !["n", "init", "blocks"].contains(&name) => &format!(
                "unknown parameter {}; the known ones are n, blocks and init",
                quoted(name)
            ),
            _ => "this is damaged or set twice; write `letting n = 8` or `letting init = [[0,1]]`",
        };
        return Err(unreadable(statement[0].line, cause));
    }
    let line = code.first().map_or(1, |first| first.line);
    let n = n.ok_or_else(|| unreadable(line, "the size is missing; add `letting n = …`"))?;
    let mut draft = Draft::new(line, Notation::Param, n, squares(queens, 0, n)?);
    draft.blocked = squares(blocked, 1, n)?;
    Ok(draft)
}

fn squares(statement: Option<&[Token]>, base: usize, n: usize) -> Result<Vec<Square>, Error> {
    let index = |number: Token| number.value.checked_sub(base).filter(|&index| index < n);
    let square = |pair: &[Token]| {
        let is_pair = starts(pair, &[OPEN, NUMBER, NUMBER, CLOSE]);
        let square = is_pair
            .then(|| index(pair[1]).zip(index(pair[2])))
            .flatten();
        let cause =
            || format!("this is no [row, column] on the {n}×{n} board, counting from {base}");
        square
            .map(Square::from)
            .ok_or_else(|| unreadable(pair[0].line, cause()))
    };
    let pairs = statement.map_or(&[][..], |tokens| &tokens[4..tokens.len() - 1]);
    pairs.chunks(4).map(square).collect()
}
