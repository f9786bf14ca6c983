//! What a solver is asked about every cell at once, and how to follow the answer.

mod next_move;
mod query;

pub use query::FieldQuery;
