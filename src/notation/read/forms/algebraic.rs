//! Reads chess squares such as `c4` or `Qc4`. A board has all its squares on one line, or each
//! square on a line of its own. Rank 1 is the bottom row.

use std::collections::BTreeSet;

use super::draft::{Doubt, Draft, Drafts};
use crate::notation::read::fault::{quoted, unreadable};
use crate::notation::read::lines::row::Row;
use crate::notation::read::options::Options;
use crate::notation::read::scan::spelling::algebraic_square;
use crate::notation::read::scan::token::Tokens;
use crate::notation::read::thresholds::SMALLEST_SOLVABLE_N;
use crate::{Error, Notation, Square};

pub fn read<'a>(rows: &[Row], options: Options) -> Drafts<'a> {
    let boards = rows.chunks(rows_of_a_board(rows, options));
    boards.map(|rows| board(rows, options)).collect()
}

/// How many lines make one board. A line with several squares, such as `b4 d3 a2 c1`, is a board by
/// itself. If each line has one square, a board is n lines, where n is the given size or the
/// highest rank. If n is below 4, or the lines do not divide by it, they are all one board.
fn rows_of_a_board(rows: &[Row], options: Options) -> usize {
    if rows.iter().any(|row| row.width != 1) {
        return 1;
    }
    let ranks = rows
        .iter()
        .filter_map(|row| Some(algebraic_square(row[0].text)?.1));
    match options.size.or(ranks.max()) {
        Some(n) if n >= SMALLEST_SOLVABLE_N && rows.len().is_multiple_of(n) => n,
        _ => rows.len(),
    }
}

fn board<'a>(rows: &[Row], options: Options) -> Result<Draft<'a>, Error> {
    let mut named: BTreeSet<(usize, usize)> = BTreeSet::new();
    for atom in rows.iter().flat_map(|row| row.atoms()) {
        let fault = match (algebraic_square(atom.text), options.size) {
            (Some((file, rank)), Some(n)) if file.max(rank) > n && !options.is_answer => {
                &format!("is off the {n}×{n} board")
            }
            (Some(square), _) if named.insert(square) => continue,
            (Some(_), _) => "is given twice",
            (None, _) => "is not a square such as a1",
        };
        return Err(unreadable(
            atom.line,
            format!("{} {fault}", quoted(atom.text)),
        ));
    }
    let reach = named.iter().map(|&(file, rank)| file.max(rank));
    let n = options.size.unwrap_or(reach.fold(named.len(), usize::max));
    // A rank above the top would need a negative row. It is put as far below the bottom instead, so
    // that it is still off the board.
    let place = |&(file, rank): &(usize, usize)| {
        Square::new(n.checked_sub(rank).unwrap_or(rank - 1), file - 1)
    };
    let draft = Draft::new(
        rows[0].line,
        Notation::Algebraic,
        n,
        named.iter().map(place).collect(),
    );
    // `A1` may be the name of an assignment.
    let may_be_name = named.len() == 1 && !rows[0].joined().contains(char::is_lowercase);
    Ok(draft.in_doubt(may_be_name.then_some(Doubt::Speck)))
}

#[cfg(test)]
mod tests {
    use super::{read, rows_of_a_board};
    use crate::notation::read::testing::{BOARDS, assert_text_rule, rows};

    #[test]
    fn each_rule_takes_its_lines() {
        let heights = [
            "b4 d3\na2 c1",
            "b4\nd3\na2",
            "b4\nd3\na2\nc1\nc4\na3\nd2\nb1",
        ];
        assert_eq!(
            heights.map(|text| rows_of_a_board(&rows(text), BOARDS)),
            [1, 3, 4]
        );
        assert_text_rule(
            |text| read(&rows(text), BOARDS).unwrap()[0].doubt.is_some(),
            "A1",
            "a1",
        );
    }
}
