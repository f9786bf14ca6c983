//! The C library of the maze solver: `libmaze.so`, `libmaze.a` and `maze.h`. Rust programs should
//! use `maze-algos` instead.
//!
//! ```c
//! maze_grid *grid;
//! maze_solver *solver;
//! uint64_t steps;
//! maze_grid_new(10, 10, &grid);
//! maze_solver_new(&solver);
//! maze_fewest_steps(solver, grid, maze_at(0, 0), maze_at(9, 9), &steps);
//! ```
//!
//! Each export converts its arguments, calls the other crates inside one guard, and reports. The
//! top of `maze.h` states what callers must guarantee. Those promises let a single object arrive as an
//! `Option` of a reference or of a `Box`, which is a nullable pointer to C and needs no `unsafe`.

#![allow(non_camel_case_types, reason = "these are the C names")]
#![allow(unsafe_code, reason = "this crate is the boundary")]
#![allow(clippy::missing_safety_doc, reason = "the top of the header states the terms once")]

mod boundary;
pub mod status;
pub mod values;

pub mod copies;
pub mod costs;
pub mod grid;
pub mod thin;

pub mod options;
pub mod route;
pub mod solver;

pub mod field;
pub mod index;
pub mod within;

pub mod parse;
pub mod parse_error;
pub mod reader;
