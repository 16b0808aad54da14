//! The second stage, which turns lines of tokens into blocks of rows.
//!
//! `line` splits each line into rows and words. `cut` then gathers the rows into blocks. To split a
//! line, `line` uses these modules:
//!
//! | What the line has | Example | Module |
//! |---|---|---|
//! | three or more pairs | `(0,1) (1,3) (2,0)` | `pairs` finds them |
//! | brackets | `Found [1, 3, 0, 2]` | `group` says what each group means |
//! | neither | `Solution 1: 1 3 0 2` | `label` finds where the row starts |
//! | words left over | `2 0 3 1 comes next` | `lookalike` says whether they could hide a board |
//!
//! Words that could hide a board are refused. `titles` records the other words. `suspects` keeps
//! the titles that may yet turn out to be boards, for `settle::packed` and `settle::odd`.
//! `lone_numbers` finds one sort of them.
//!
//! Two modules work on the plain text, before it is cut into tokens. `crash` blanks out crash
//! reports. `prompt` puts a line end between a prompt and a board that shares its line.

mod console_table;
pub mod counts;
pub mod crash;
pub mod cut;
mod group;
pub mod label;
pub mod line;
mod lone_numbers;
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
