//! Fewest steps.

pub mod bit_range;
pub mod hadlock;
pub mod jump_points;
pub mod queue_field;
pub mod run_field;

mod direction;
mod shortest_routes;

pub use direction::TileCells;
pub use shortest_routes::ShortestRoutes;
