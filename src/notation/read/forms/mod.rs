pub mod algebraic;
pub mod draft;
pub mod fen;
pub mod grid;
pub mod list;
pub mod pairs;
pub mod param;
pub mod recognise;
