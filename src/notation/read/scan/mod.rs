pub mod lex;
pub mod nest;
pub mod token;
