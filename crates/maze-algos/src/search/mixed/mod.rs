//! Steps and turns together, over plain ground.

pub mod bounds;
pub mod corner_astar;
pub mod goal_tiles;
pub mod straighten;

mod settled;
