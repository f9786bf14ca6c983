//! What the targets that solve share. Each uses only some of it.

#![allow(dead_code)]

#[path = "../../crates/maze-algos/tests/solver/naive.rs"]
pub mod naive;
