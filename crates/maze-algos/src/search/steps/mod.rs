//! Fewest steps.

pub mod bidirectional_bfs;
pub mod bit_range;
pub mod hadlock;
pub mod jump_points;
pub mod queue_field;

mod cell_queue;
mod direction;
mod shortest_routes;

pub use direction::TileCells;
pub use shortest_routes::ShortestRoutes;
