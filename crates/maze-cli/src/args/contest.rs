//! The arguments of `judge`, `check` and `generate`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use maze_algos::generate::Kind;

use super::values::size;

#[derive(Args)]
pub struct JudgeArgs {
    /// The problem
    #[arg(ignore_case = true)]
    pub problem: Problem,
    /// Its input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

#[derive(Args)]
pub struct GenerateArgs {
    /// What to write
    #[arg(ignore_case = true)]
    pub format: Format,
    /// perfect, loops, random, rooms, blocks, snake, long-walk, rings, spiral, staircase, comb or
    /// tight; loops and random take a percentage, as in random-35 [default: loops for a grid, and
    /// each in turn for a problem]
    #[arg(long)]
    pub kind: Option<Kind>,
    /// [default: 21x39 for a grid, 10x19 for a thin one, and the largest allowed for a problem]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    pub size: Option<(u32, u32)>,
    /// Write a grid whose walls stand between its cells
    #[arg(long)]
    pub thin: bool,
    /// The number of cases of a problem
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub cases: u64,
    /// The same seed gives the same output on every platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Allow larger sides, more cases and, for rings, a higher k than the problem allows
    #[arg(long)]
    pub oversize: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Problem {
    Poj3083,
    Hdu1728,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Poj3083,
    Hdu1728,
    Grid,
}
