//! Why a solver does not compile, and where.

use std::fmt;
use std::ops::Range;

use super::template;

#[derive(Clone)]
pub struct BuildError {
    pub place: Place,
    /// Such as `E0308`. An error of syntax has none.
    pub code: Option<String>,
    pub text: String,
}

#[derive(Clone)]
pub enum Place {
    /// `range` is in bytes. For an error inside a macro, it is where the macro is used.
    Solver { line: usize, range: Range<usize> },
    /// The tests cannot call the function of this name: it is missing, or has other types.
    Signature(String),
    /// Nothing shows that the solver is to blame. The disk may be full.
    Unknown,
}

impl BuildError {
    /// An error that was found without the compiler.
    pub fn at(source: &str, offset: usize, text: String) -> Self {
        let (line, range) = (line_at(source, offset), offset..offset);
        Self {
            place: Place::Solver { line, range },
            code: None,
            text,
        }
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Place::Solver { line, .. } => write!(f, "line {line}: ")?,
            Place::Signature(name) => {
                write!(
                    f,
                    "`{name}` is not as in the starter, which has `{}`: ",
                    template::signature(name)
                )?;
            }
            Place::Unknown => {}
        }
        f.write_str(&self.text)
    }
}

/// The number of the line that has this byte, from 1.
pub fn line_at(source: &str, offset: usize) -> usize {
    let before = source.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count()
}
