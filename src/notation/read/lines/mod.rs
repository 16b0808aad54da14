pub mod cut;
pub mod lead;
pub mod line;
pub mod row;
pub mod words;
