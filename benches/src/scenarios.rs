//! Moving AI maps with their scenarios: those of a folder, or seeded ones.

use std::fmt::Write;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use maze_algos::generate::{Generator, Kind};
use maze_algos::{Cell, Grid, Solver};
use maze_io::moving_ai;

use crate::Result;
use crate::workshop::Workshop;

#[derive(clap::Args)]
pub struct Args {
    /// A folder where each NAME.map has a NAME.scen or NAME.map.scen [default: seeded maps]
    folder: Option<PathBuf>,
    /// Seeds the maps and the queries
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub struct Scenario {
    pub name: String,
    pub map: PathBuf,
    pub queries: PathBuf,
}

const KINDS: [&str; 9] = [
    "blocks",
    "rooms",
    "random-1",
    "random-10",
    "random-25",
    "random-35",
    "perfect",
    "loops-2",
    "loops-15",
];
const SIDE: u32 = 600;
const QUERIES: usize = 100;

impl Args {
    pub fn scenarios(&self, workshop: &Workshop) -> Result<Vec<Scenario>> {
        match &self.folder {
            Some(folder) => list(folder),
            None => generate(&workshop.folder.join("seeded-maps"), self.seed),
        }
    }
}

/// The `.map` files of a folder, in order.
pub fn maps_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut maps = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        maps.push(entry?.path());
    }
    maps.retain(|path| path.extension().is_some_and(|ending| ending == "map"));
    maps.sort();
    Ok(maps)
}

fn list(folder: &Path) -> Result<Vec<Scenario>> {
    let mut scenarios = Vec::new();
    for map in maps_in(folder)? {
        let names = ["scen", "map.scen"].map(|ending| map.with_extension(ending));
        let queries = names.into_iter().find(|name| name.exists());
        let queries = queries.ok_or_else(|| format!("{} has no scenario", map.display()))?;
        let name = map.file_stem().unwrap_or_default().to_string_lossy().into();
        scenarios.push(Scenario { name, map, queries });
    }
    if scenarios.is_empty() {
        return Err(format!("{} has no .map", folder.display()).into());
    }
    Ok(scenarios)
}

fn generate(folder: &Path, seed: u64) -> Result<Vec<Scenario>> {
    fs::create_dir_all(folder)?;
    let mut scenarios = Vec::new();
    for kind in KINDS {
        let mut generator = Generator::new(seed);
        let grid = generator.grid(kind.parse::<Kind>()?, SIDE, SIDE)?.grid;
        let mut lines = String::from("version 1\n");
        for (start, goal) in connected_pairs(&mut generator, &grid, QUERIES)? {
            let ends = format!("{} {} {} {}", start.col, start.row, goal.col, goal.row);
            writeln!(lines, "0 seeded.map {SIDE} {SIDE} {ends} 0")?;
        }
        let map = folder.join(format!("{kind}.map"));
        let queries = map.with_extension("scen");
        moving_ai::write_map(BufWriter::new(File::create(&map)?), &grid)?;
        fs::write(&queries, lines)?;
        scenarios.push(Scenario { name: kind.into(), map, queries });
    }
    Ok(scenarios)
}

/// Random pairs of cells that have a route.
pub fn connected_pairs(
    generator: &mut Generator,
    grid: &Grid,
    count: usize,
) -> Result<Vec<(Cell, Cell)>> {
    let mut solver = Solver::new();
    let mut pairs = Vec::new();
    while pairs.len() < count {
        let start = generator.open_cell(grid).ok_or("no open cell")?;
        let goal = generator.open_cell(grid).ok_or("no open cell")?;
        if solver.fewest_steps(grid, start, goal)?.is_some() {
            pairs.push((start, goal));
        }
    }
    Ok(pairs)
}
