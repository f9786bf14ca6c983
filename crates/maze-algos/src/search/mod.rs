//! The searches for grids of any size, a folder for each objective. [`crate::plan`] chooses among
//! them. Those that aim at one end run from the goals to the start, so that they have one target
//! however many goals there are.

pub mod both_ends;
pub mod closest;
pub mod cost;
pub mod direct;
pub mod mixed;
pub mod reachability;
pub mod steps;
pub mod turns;
pub mod walk;
pub mod window;

mod nearest;
mod tile;
