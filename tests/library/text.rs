//! `Display` and `FromStr`.

use itertools::Itertools;
use proptest::prelude::*;
use queens::{Attack, Board, Error, Format, Placement, Square};

use crate::oracle::seeded;

/// A mark of 1 is a queen, and one of 2 a blocked square.
fn marked(n: usize, marks: &[u8]) -> Board {
    let squares = |mark| {
        let positions = marks.iter().take(n * n).positions(move |&m| m == mark);
        positions.map(move |at| Square::new(at / n, at % n))
    };
    Board::from_squares(n, squares(1), squares(2)).unwrap()
}

#[test]
fn every_tiny_board_reads_back() {
    let boards = (0..=3).flat_map(|n| {
        let all_marks = std::iter::repeat_n(0..3, n * n).multi_cartesian_product();
        all_marks.map(move |marks| marked(n, &marks))
    });
    let misread = boards.filter(|board| board.to_string().parse().as_ref() != Ok(board));
    assert_eq!(
        misread.take(20).map(|b| b.to_string()).collect_vec(),
        [""; 0]
    );
}

#[test]
fn a_grid_gives_way_to_param_text() {
    for (n, start) in [(1_000, "#Q#.."), (1_001, "letting n = 1001\n")] {
        let board = marked(n, &[2, 1, 2]).with_queen((n - 1, n - 1)).unwrap();
        assert!(board.to_string().starts_with(start));
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn display_honours_width() {
    let (solution, attack) = (queens::find(4), Attack::between((0, 0), (0, 1)));
    assert_eq!(format!("{:>9}", solution.unwrap().unwrap()), "  1 3 0 2");
    assert_eq!(format!("{:-<8}", Placement::from_iter([1, 3])), "[1, 3]--");
    assert_eq!(format!("{:^6}", queens::place_queens(4, 0)), " {[]} ");
    assert_eq!(format!("{:>3}", marked(2, &[1])), " Q.\n ..");
    assert_eq!(format!("{:99}", attack.unwrap()).len(), 99);
    assert_eq!(format!("{:99}", Error::Stopped).len(), 99);
}

#[test]
fn names_and_squares_read_back() {
    for &format in Format::ALL {
        assert_eq!(format.to_string().to_uppercase().parse(), Ok(format));
    }
    assert_eq!(" [12, 3] ".parse(), Ok(Square::new(12, 3)));
    for bad in ["", "1", "1,2,3", "(1,2", "a1", "1.5,2", "1,\x1b"] {
        let message = bad.parse::<Square>().unwrap_err().to_string();
        assert!(message.contains("row,column") && !message.contains('\x1b'));
    }
}

#[test]
fn a_placement_reads_back_from_0_with_any_spacing() {
    let lists: [&[usize]; 4] = [&[], &[0], &[2, 4, 1, 3], &[usize::MAX, 7, 7]];
    for columns in lists {
        let placed: Placement = columns.iter().copied().collect();
        let tidy = placed.to_string();
        let texts = [
            format!("{placed:^40}\r\n"),
            tidy.replace(' ', ""),
            tidy.replace('[', "[\n\t").replace(',', " ,"),
            tidy,
        ];
        for text in texts {
            assert_eq!(text.parse::<Placement>().unwrap().columns(), columns);
        }
    }
}

#[test]
fn other_text_is_no_placement() {
    let causes = [
        ("", "is not a placement"),
        ("1, 3", "in brackets"),
        ("[1, 3", "`[1, 3` is not a placement"),
        ("List(3, 1)", "is not a placement"),
        ("[1 3]", "`1 3` is not a column"),
        ("[1, -3]", "`-3` is not a column"),
        ("[1], [3]", "`1]` is not a column"),
        ("[99999999999999999999]", "is not a column"),
        ("[1, 3,]", "extra comma"),
        ("[,]", "extra comma"),
        ("[\x1b]", r"`\u{1b}` is not a column"),
    ];
    for (text, cause) in causes {
        let message = text.parse::<Placement>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_board_reads_back(n in 4..9usize, kinds in [0..3u8, 0..3, 0..3], picks in prop::collection::vec(0..3usize, 64)) {
        let board = marked(n, &picks.iter().map(|&pick| kinds[pick]).collect_vec());
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn an_error_about_a_whole_text_names_no_line() {
    for error in [
        "nope".parse::<queens::Format>().unwrap_err(),
        "nope".parse::<queens::Square>().unwrap_err(),
        "nope".parse::<queens::Placement>().unwrap_err(),
        "nope".parse::<queens::Board>().unwrap_err(),
        "[]".parse::<queens::Solution>().unwrap_err(),
    ] {
        assert!(!error.to_string().contains("line"), "{error}");
    }
    let damaged = "1 3 O 2".parse::<queens::Board>().unwrap_err();
    assert!(damaged.to_string().starts_with("line 1: "));
}
