//! A fast exact solver of four-neighbour grid mazes: fewest steps, fewest turns, any mix of the
//! two, least cost over terrain, wall walks and fields.
//!
//! Make a [`Grid`], keep a [`Solver`] for each thread, and ask it a [`Query`].
//!
//! ```
//! use maze_algos::{Cell, Grid, Objective, Query, Solver};
//!
//! let grid = Grid::from_rows(&[".#...", "...#.", "....."], b'#')?;
//! let (start, goal) = (Cell::new(0, 4), Cell::new(0, 0));
//! let mut solver = Solver::new();
//! assert_eq!(solver.fewest_steps(&grid, start, goal)?, Some(6));
//!
//! let query = Query::new(start, goal).minimize(Objective::TurnsThenSteps);
//! let route = solver.solve(&grid, &query)?.found().expect("there is a route");
//! assert_eq!((route.steps(), route.turns()), (8, 2));
//! # Ok::<(), maze_algos::Error>(())
//! ```

#![forbid(unsafe_code)]

pub mod generate;

mod contest;
mod field;
mod index;
mod objective;
mod output;
mod plan;
mod query;
mod request;
mod scratch;
mod search;
mod solver;
mod views;

pub use field::FieldQuery;
pub use index::Index;
pub use maze_model::{Cell, Error, Field, Grid, Heading, Leg, NameError, Role, Route};
pub use objective::{Measure, Objective};
pub use output::Reached;
pub use plan::Plan;
pub use query::{Answer, Query};
pub use search::walk::{Hand, WalksAndSteps};
pub use solver::Solver;

// These run the Rust in the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/recipes.md")]
struct Recipes;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/index.md")]
struct IndexPage;
