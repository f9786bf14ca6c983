//! Many queries on one fixed map: the index beside searches, and the matrix beside its three ways.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Instant;

use maze_algos::generate::{Generator, Kind};
use maze_algos::{Cell, Field, FieldQuery, Grid, Index, Route, Solver};
use maze_io::moving_ai;

use crate::Result;
use crate::scenarios::maps_in;
use crate::table::{Table, quickest};

const PAIRS: usize = 1_000_000;
/// Routes and searches are slower, so they get the first of the pairs.
const ROUTES: usize = 20_000;
const SEARCHES: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// Moving AI maps, or folders of them [default: seeded maps]
    maps: Vec<PathBuf>,
    /// Time a matrix of this many starts and goals, in place of single queries
    #[arg(long, num_args = 2, value_names = ["STARTS", "GOALS"])]
    matrix: Option<Vec<usize>>,
    /// Seeds the maps and the queries
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Map {
    name: String,
    grid: Grid,
}

pub fn run(args: &Args) -> Result {
    let mut generator = Generator::new(args.seed);
    let maps = if args.maps.is_empty() { generate(&mut generator)? } else { read(&args.maps)? };
    match args.matrix.as_deref() {
        Some(&[starts, goals]) => time_matrices(&maps, starts, goals, &mut generator),
        _ => time_queries(&maps, &mut generator),
    }
}

fn generate(generator: &mut Generator) -> Result<Vec<Map>> {
    let mut maps = vec![Map { name: "open".into(), grid: Grid::new(512, 512)? }];
    for kind in ["blocks", "rooms", "perfect", "loops-2", "random-25"] {
        let grid = generator.grid(kind.parse::<Kind>()?, 512, 512)?.grid;
        maps.push(Map { name: kind.into(), grid });
    }
    let grid = Grid::from_fn(512, 512, |cell| cell.row % 2 == 1 && cell.col % 2 == 1)?;
    maps.push(Map { name: "pillars".into(), grid });
    Ok(maps)
}

fn read(places: &[PathBuf]) -> Result<Vec<Map>> {
    let mut paths = Vec::new();
    for place in places {
        if place.is_dir() {
            paths.extend(maps_in(place)?);
        } else {
            paths.push(place.clone());
        }
    }
    paths.sort();
    let named =
        |path: &PathBuf| read_one(path).map_err(|error| format!("{}: {error}", path.display()));
    Ok(paths.iter().map(named).collect::<std::result::Result<_, _>>()?)
}

fn read_one(path: &Path) -> Result<Map> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
    Ok(Map { name, grid: moving_ai::read_map(File::open(path)?)? })
}

fn open_cells(grid: &Grid) -> Vec<Cell> {
    let cells =
        (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Cell::new(row, col)));
    cells.filter(|&cell| grid.is_open(cell)).collect()
}

fn some_cells(grid: &Grid, count: usize, generator: &mut Generator) -> Result<Vec<Cell>> {
    (0..count).map(|_| generator.open_cell(grid).ok_or("a map has no open cell".into())).collect()
}

/// The microseconds of each of some pairs, in one pass so that they are not all in the cache, and
/// the sum of their steps.
fn time_pairs(
    ends: &[Cell],
    mut steps: impl FnMut(Cell, Cell) -> std::result::Result<Option<u64>, maze_algos::Error>,
) -> Result<(f64, u64)> {
    let pairs = ends.as_chunks().0;
    let began = Instant::now();
    let mut sum = 0;
    for &[start, goal] in pairs {
        sum += steps(start, goal)?.map_or(0, |steps| steps + 1);
    }
    Ok((began.elapsed().as_secs_f64() * 1e6 / pairs.len() as f64, sum))
}

fn time_queries(maps: &[Map], generator: &mut Generator) -> Result {
    let times =
        ["build, ms", "bytes a cell", "steps, µs", "route, µs", "search, µs", "breaks even"];
    let mut table = Table::new("index", &times, &["search ÷ steps"]);
    for Map { name, grid } in maps {
        let ends = some_cells(grid, 2 * PAIRS, generator)?;
        let began = Instant::now();
        let index = Index::new(grid, usize::MAX)?;
        let build = began.elapsed().as_secs_f64() * 1e6;
        let count = |start, goal| index.fewest_steps(start, goal);
        let (steps, _) = time_pairs(&ends, count)?;

        let mut route = Route::default();
        let (routes, routes_sum) = time_pairs(&ends[..2 * ROUTES], |start, goal| {
            Ok(index.route_into(start, goal, &mut route)?.map(Route::steps))
        })?;
        let mut solver = Solver::new();
        let (search, search_sum) = time_pairs(&ends[..2 * SEARCHES], |start, goal| {
            solver.fewest_steps(grid, start, goal)
        })?;
        if routes_sum != time_pairs(&ends[..2 * ROUTES], count)?.1
            || search_sum != time_pairs(&ends[..2 * SEARCHES], count)?.1
        {
            return Err(format!("the answers on {name} disagree").into());
        }

        let bytes = index.bytes() as f64 / open_cells(grid).len() as f64;
        let break_even = build / (search - steps).max(0.0);
        table.row(
            name,
            &[build / 1e3, bytes, steps, routes, search, break_even],
            &[search / steps],
        );
    }
    table.finish();
    Ok(())
}

fn time_matrices(maps: &[Map], starts: usize, goals: usize, generator: &mut Generator) -> Result {
    let title = format!("{starts}×{goals} matrix, ms");
    let mut table = Table::new(&title, &["matrix", "searches", "fields", "index"], &["÷ best"]);
    for Map { name, grid } in maps {
        let starts = some_cells(grid, starts, generator)?;
        let goals = some_cells(grid, goals, generator)?;
        let mut solver = Solver::new();
        let mut matrix = vec![0; starts.len() * goals.len()];
        let (chosen, result) = quickest(|| solver.fill_matrix(grid, &starts, &goals, &mut matrix));
        result?;
        let (fields, of_fields) = quickest(|| by_fields(&mut solver, grid, &starts, &goals));
        let (index, of_index) = quickest(|| by_index(grid, &starts, &goals));
        if of_fields? != matrix || of_index? != matrix {
            return Err(format!("the matrices of {name} disagree").into());
        }

        // To search for every pair could take minutes, so a sample stands for them.
        let pairs = (0..matrix.len()).step_by(matrix.len() / SEARCHES + 1);
        let ends = pairs.flat_map(|pair| [starts[pair / goals.len()], goals[pair % goals.len()]]);
        let ends: Vec<_> = ends.collect();
        let (search, _) = time_pairs(&ends, |start, goal| solver.fewest_steps(grid, start, goal))?;
        let searches = search * matrix.len() as f64;

        let best = searches.min(fields).min(index);
        table.row(
            name,
            &[chosen, searches, fields, index].map(|time| time / 1e3),
            &[chosen / best],
        );
    }
    table.finish();
    Ok(())
}

fn by_fields(
    solver: &mut Solver,
    grid: &Grid,
    starts: &[Cell],
    goals: &[Cell],
) -> Result<Vec<u32>> {
    let mut matrix = Vec::with_capacity(starts.len() * goals.len());
    let mut counts = vec![0; grid.cell_count()];
    for &start in starts {
        solver.fill_field(grid, &FieldQuery::from_starts(&[start]), &mut counts)?;
        matrix.extend(goals.iter().map(|&goal| counts[grid.number(goal)]));
    }
    Ok(matrix)
}

fn by_index(grid: &Grid, starts: &[Cell], goals: &[Cell]) -> Result<Vec<u32>> {
    let mut matrix = Vec::with_capacity(starts.len() * goals.len());
    let index = Index::new(grid, usize::MAX)?;
    for &start in starts {
        for &goal in goals {
            matrix.push(index.fewest_steps(start, goal)?.map_or(Field::UNREACHED, |it| it as u32));
        }
    }
    Ok(matrix)
}
