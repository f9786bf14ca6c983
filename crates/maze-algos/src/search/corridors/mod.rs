//! Searches that go a [room](crate::views::rooms) at a time. They are the best in narrow corridors,
//! where a heuristic misleads and a tile holds too little of the frontier.

mod bfs;
mod marks;
mod queue;

pub mod field;
pub mod range;
pub mod route;
pub mod turn_cost;

pub use bfs::Bfs;
