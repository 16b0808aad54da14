use std::io::{self, Write};

use crate::Solution;

const PIXELS_A_SQUARE: usize = 24;

/// One unit is one square. The queen is a path, so that the picture needs no font.
const DEFINITIONS: &str = r##"<defs>
<path id="queen" fill="#1d1a16" stroke="none" d="M.24 .7L.12 .27L.34 .5L.5 .14L.66 .5L.88 .27L.76 .7zM.24 .75h.52v.1H.24z"/>
</defs>"##;

pub(super) fn write(boards: &[Solution], out: &mut impl Write) -> io::Result<()> {
    let pitch = boards.iter().map(Solution::n).max().unwrap_or(0) + 1;
    let across = boards.len().saturating_sub(1).isqrt() + 1;
    let down = boards.len().div_ceil(across);
    let (width, height) = (across * pitch + 1, down * pitch + 1);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 {width} {height}" width="{}" height="{}">"#,
        width * PIXELS_A_SQUARE,
        height * PIXELS_A_SQUARE,
    )?;
    writeln!(out, "<title>N-Queens solutions: {}</title>", boards.len())?;
    writeln!(out, "{DEFINITIONS}")?;
    for (index, board) in boards.iter().enumerate() {
        let (x, y) = (index % across * pitch + 1, index / across * pitch + 1);
        let n = board.n();
        writeln!(
            out,
            r#"<g transform="translate({x} {y})"><title>{board}</title>"#
        )?;
        writeln!(
            out,
            r##"<rect width="{n}" height="{n}" fill="#f3e7cf" stroke="#6b5436" stroke-width=".06"/>"##
        )?;
        // The odd rows and the odd columns cancel where they cross. Not every tool draws a pattern.
        let stripes: String = (1..n)
            .step_by(2)
            .map(|at| format!("M0 {at}h{n}v1H0zM{at} 0v{n}h1V0z"))
            .collect();
        writeln!(
            out,
            r##"<path fill="#c2a077" fill-rule="evenodd" stroke="none" d="{stripes}"/>"##
        )?;
        for (row, column) in board.columns().iter().enumerate() {
            writeln!(
                out,
                r##"<use xlink:href="#queen" x="{column}" y="{row}"/>"##
            )?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}
