//! Fewest steps.

pub mod bidirectional_bfs;
pub mod bit_range;
pub mod hadlock;
pub mod jump_points;
pub mod queue_field;

mod cell_queue;
mod compass;
mod shortest_ways;

pub use compass::Patch;
pub use shortest_ways::ShortestWays;
