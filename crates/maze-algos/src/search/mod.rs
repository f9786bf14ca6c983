//! The searches for grids of any size. [`crate::plan`] chooses among them.

pub mod both_ends;
pub mod closest;
pub mod detours;
pub mod direct;
pub mod field;
pub mod jumps;
pub mod mixed;
pub mod rays;
pub mod straighten;
pub mod turns;
pub mod window;

mod guides;

mod settled;
mod tile;
mod wheel;
