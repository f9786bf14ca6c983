//! Steps and turns together, over plain ground.

pub mod bounds;
pub mod corner_astar;
pub mod straighten;

mod settled;
