//! Bytes to lines of tokens: `decode` makes text, `lex` cuts it into tokens, `atom` gives each atom
//! its kinds, and `nest` follows the brackets.

mod atom;
pub mod decode;
pub mod kind;
pub mod lex;
pub mod nest;
pub mod spelling;
pub mod token;
