//! Reads Forsyth–Edwards Notation (FEN), such as `1Q2/3Q/Q3/2Q1`. A slash ends a rank, and a number
//! counts empty squares. The board may have any size. It may hold queens of either colour, and no
//! other piece.

use super::draft::{Draft, Drafts};
use crate::notation::read::fault::{quoted, unreadable};
use crate::notation::read::lines::row::Row;
use crate::notation::read::scan::spelling::is_digit;
use crate::notation::read::scan::token::Token;
use crate::{Error, Notation, Square};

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

#[cfg(test)]
mod tests {
    use super::read;
    use crate::notation::read::testing::{columns, rows};

    #[test]
    fn every_rank_is_n_squares_wide() {
        assert_eq!(
            columns(&read(&rows("1Q2/3q/Q3/2Q1")).unwrap()),
            [[1, 3, 0, 2]]
        );
        assert!(read(&rows("1Q2/3Q/Q3/2Q2")).is_err());
    }
}
