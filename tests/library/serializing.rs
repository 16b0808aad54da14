use queens::{Attack, Board, Format, Line, Placement, PlacementSet, Solution, Square, Symmetry};
use serde_json::{from_str, from_value, json, to_value};

#[test]
fn values_come_back_equal() {
    let board = Board::from_squares(4, [(0, 3), (3, 0)].map(Square::from), [Square::new(1, 1)]);
    let board = board.unwrap();
    let values = (
        board.attacks().next().unwrap(),
        board.verdict(),
        board.clone(),
        queens::find(6).unwrap().unwrap(),
        Placement::from_iter([9, 9]),
        queens::place_queens(5, 2),
        Symmetry::ALL,
    );
    assert_eq!(from_value(to_value(&values).unwrap()).ok(), Some(values));
    assert_eq!(json!(Line::AntiDiagonal), "anti-diagonal");
    for format in Format::ALL {
        assert_eq!(json!(format), format.name());
    }
}

#[test]
fn deserializing_checks() {
    let fault = |text| from_str::<Board>(text).unwrap_err().to_string();
    assert!(fault(r#"{"n":4,"queens":[[0,4]]}"#).contains("off the 4×4 board"));
    assert!(fault(r#"{"n":4,"queens":[[0,0]],"blocked":[[0,0]]}"#).contains("both a queen"));
    assert!(fault(r#"{"n":4000000000}"#).contains("past the limit"));
    assert!(fault(r#"{"n":4,"blocks":[[0,0]]}"#).contains("unknown field `blocks`"));
    let fault = |text| from_str::<Solution>(text).unwrap_err().to_string();
    assert!(fault("[0,1]").contains("(0,0) attacks (1,1)"));
    assert!(fault("[4000000000]").contains("off the 1×1 board"));
    assert!(from_str::<Attack>(r#"{"squares":[[0,0],[1,1]],"line":"row"}"#).is_err());
    assert_eq!(from_str::<PlacementSet>("[[1],[1]]").unwrap().len(), 1);
}
