//! Lines to blocks of rows. `line` parts each line into rows and words, and `cut` gathers the rows.
//! Before that, `crash` and `prompt` take from the text what a program did not mean to print.
//!
//! | A line with | Goes to |
//! |---|---|
//! | three or more pairs | `pairs` |
//! | brackets | `group`, for each of them |
//! | neither | `label`, to find the row after a label or an ordinal |
//! | words left over | `lookalike`, which refuses them if they could be a board; then `titles` |
//!
//! `suspects` keeps the titles that may be boards after all, for `settle::packed` and `settle::odd`.

mod console_table;
pub mod counts;
pub mod crash;
pub mod cut;
mod group;
pub mod label;
pub mod line;
pub mod lookalike;
mod messages;
pub mod pairs;
mod parts;
pub mod prompt;
pub mod row;
mod scattered;
pub mod suspects;
pub mod titles;
mod words;
