//! Values that several subcommands take.

use std::num::IntErrorKind;
use std::str::FromStr;

use clap::ValueEnum;
use queens::Format;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FormatName {
    Stars,
    Dots,
    Matrix,
    Columns,
    Json,
    Java,
    Unicode,
    Svg,
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Stars => Self::Stars,
            FormatName::Dots => Self::Dots,
            FormatName::Matrix => Self::Matrix,
            FormatName::Columns => Self::Columns,
            FormatName::Json => Self::Json,
            FormatName::Java => Self::Java,
            FormatName::Unicode => Self::Unicode,
            FormatName::Svg => Self::Svg,
        }
    }
}

/// Reads a whole number, or says in plain words what is wrong with it.
pub fn whole_number<T>(text: &str) -> Result<T, String>
where
    T: FromStr<Err = std::num::ParseIntError>,
{
    let text = text.trim();
    text.parse::<T>().map_err(|error| {
        let negative = text.parse::<f64>().is_ok_and(|value| value < 0.0);
        match error.kind() {
            IntErrorKind::PosOverflow => "it is far too large; give a smaller number, such as 8",
            _ if negative => "it is negative; give a whole number, such as 8",
            _ => "it is not a whole number; give one such as 8",
        }
        .to_owned()
    })
}

/// Reads a whole number of at least 1.
pub fn positive(text: &str) -> Result<usize, String> {
    match whole_number(text)? {
        0 => Err("it must be at least 1".to_owned()),
        number => Ok(number),
    }
}
