//! The first stage, which turns bytes into lines of tokens.
//!
//! 1. `decode` turns the bytes into text.
//! 2. `lex` cuts the text into tokens. It asks `atom` what each atom could be.
//! 3. `nest` follows the brackets, and gathers the tokens into lines.
//!
//! `token`, `kind` and `spelling` hold the types and the small tests that the later stages use too.

mod atom;
pub mod decode;
pub mod kind;
pub mod lex;
pub mod nest;
pub mod spelling;
pub mod token;
