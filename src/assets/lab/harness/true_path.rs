//! The tests run a copy of the solver, but a student must hear only of `src/solver.rs`.

/// Turns `COPY:12:34` into `src/solver.rs:12`. The copy has the true lines, but other columns.
pub fn with_true_path(text: &str) -> String {
    let mut pieces = text.split(crate::SOLVER_COPY);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, rest| {
        let (line, rest) = split_number(rest);
        let (_column, rest) = split_number(rest);
        format!("{text}src/solver.rs{line}{rest}")
    })
}

/// Splits a leading `:12` from the rest.
fn split_number(text: &str) -> (&str, &str) {
    let digits = text.strip_prefix(':').unwrap_or_default();
    match digits.chars().take_while(char::is_ascii_digit).count() {
        0 => ("", text),
        length => text.split_at(1 + length),
    }
}
