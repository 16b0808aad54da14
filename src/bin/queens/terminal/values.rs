//! Values that several subcommands take.

use std::num::IntErrorKind;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::{Error, Format, Limit};

const LARGEST_DRAWN_BY_DEFAULT: usize = 64;

/// Reads `--format`, and lists the names in the help.
pub fn format_name() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}

/// The format for an n×n board of any size. One that cannot hold it is refused before any work.
pub fn format_for(n: usize, asked: Option<Format>) -> Result<Format, Error> {
    match asked {
        Some(Format::Columns) => Ok(Format::Columns),
        Some(grid) => Limit::Grid.check(n).map(|()| grid),
        None if n <= LARGEST_DRAWN_BY_DEFAULT => Ok(Format::Stars),
        None => Ok(Format::Columns),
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

/// Reads a time in seconds. One too long to hold is as good as for ever.
pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.trim().parse::<f64>() {
        Ok(time) if time > 0.0 => Ok(Duration::try_from_secs_f64(time).unwrap_or(Duration::MAX)),
        _ => Err("it is not a number of seconds above 0; give one such as 10 or 0.5".to_owned()),
    }
}
