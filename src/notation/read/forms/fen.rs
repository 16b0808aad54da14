//! Forsyth–Edwards Notation, on a board of any size, with queens of either colour and nothing else.

use crate::notation::read::forms::draft::{Draft, Drafts};
use crate::notation::read::lines::row::Row;
use crate::notation::read::scan::token::{ATOM, Token, is_digit};
use crate::notation::read::{quoted, unreadable};
use crate::{Error, Notation, Square};

/// Whether the text is meant as FEN, damaged or not. A date or a path is not.
pub fn is_fen(text: &str) -> bool {
    let n = text.split('/').count();
    let is_rank = |rank: &&str| {
        rank.chars()
            .all(|c| is_digit(c) || "KQRBNPkqrbnp".contains(c))
    };
    let has_ranks = || text.split('/').filter(is_rank).count() >= n.div_ceil(2).max(2);
    let is_empty_board = || text.split('/').all(|rank| rank.parse() == Ok(n));
    has_ranks()
        && (text.contains(['Q', 'q']) && text.contains(is_digit) || n > 2 && is_empty_board())
}

/// How many of the tokens after a position belong to it: `w - - 0 1`.
pub fn fields(after: &[Token]) -> usize {
    let has_turn = after
        .first()
        .is_some_and(|turn| ["w", "b"].contains(&turn.text));
    let fields = after.iter().take(if has_turn { 5 } else { 0 });
    fields.take_while(|field| field.is(ATOM)).count()
}

pub fn read<'a>(rows: &[Row]) -> Drafts<'a> {
    rows.iter().map(|row| board(row[0])).collect()
}

fn board<'a>(Token { text, line, .. }: Token) -> Result<Draft<'a>, Error> {
    if let Some(piece) = text.matches(|c| !is_digit(c) && !"Qq/".contains(c)).next() {
        let cause = format!(
            "unknown piece {}; only queens may stand here",
            quoted(piece)
        );
        return Err(unreadable(line, cause));
    }
    let (n, mut queens) = (text.split('/').count(), Vec::new());
    for (row, rank) in text.split('/').enumerate() {
        let mut width: usize = 0;
        for (index, gap) in rank.split(['Q', 'q']).enumerate() {
            queens.extend((index > 0).then(|| Square::new(row, width)));
            let gap = gap
                .parse()
                .unwrap_or(if gap.is_empty() { 0 } else { n + 1 });
            width = width.saturating_add(gap).saturating_add(index.min(1));
        }
        if width != n {
            let cause = format!("has {width} squares, but there are {n} ranks");
            return Err(unreadable(
                line,
                format!("the rank {} {cause}", quoted(rank)),
            ));
        }
    }
    Ok(Draft::new(line, Notation::Fen, n, queens))
}
