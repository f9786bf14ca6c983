//! The forms of a grid that searches read. Each is a few operations for 64 cells to build.
//!
//! They are kept with the grid, so threads and solvers share them. Each is built by the first query
//! that needs it. An edit updates the statistics at once, and the next reader patches the other views.

mod columns;
mod copies;
mod corners;
mod dead_ends;
mod lattice;
mod lazy;
pub mod rooms;
pub mod runs;
mod scan;
mod stats;
#[cfg(test)]
mod tests;
mod tiles;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use maze_model::bits::{Bits, Plane};
use maze_model::derived::{Change, Derived};
use maze_model::{Axis, Cell, Error, Grid};

use copies::Copies;
pub use corners::Corners;
use corners::{CornerPlanes, Lines};
pub use dead_ends::DeadEnds;
pub use lattice::{Blocks, block_of};
use lazy::{Lazy, always, max_changes};
use rooms::Rooms;
pub use scan::{Exits, Interval, Scan, exits, fill_down, fill_up};
pub use stats::GridStats;
use stats::Parities;
use tiles::TilePlane;
pub use tiles::Tiles;

#[derive(Default)]
struct Views {
    stats: OnceLock<GridStats>,
    parities: OnceLock<Parities>,
    dead_ends: Lazy<DeadEnds>,
    /// About the cells that searches have covered since the last edit, without `dead_ends`.
    area_searched: AtomicU64,
    runs: Lazy<Vec<runs::Run>>,
    tiles: Lazy<TilePlane>,
    columns: Lazy<Plane>,
    corners: [Lazy<CornerPlanes>; 2],
    lattice: Lazy<Grid>,
    copies: Copies,
}

impl Derived for Views {
    fn update(&mut self, grid: &Grid, change: Change) {
        self.copies.note(change, grid);
        match change {
            Change::Cost(_) => {}
            Change::Side(cell) => self.lattice.note(cell),
            Change::Wall(cell) => {
                if let Some(stats) = self.stats.get_mut() {
                    stats.patch(grid, cell);
                }
                if let Some(parities) = self.parities.get_mut() {
                    parities.patch(grid, cell);
                }
                self.dead_ends.forget();
                *self.area_searched.get_mut() = 0;
                self.runs.forget();
                self.tiles.note(cell);
                self.columns.note(cell);
                self.corners.iter_mut().for_each(|corners| corners.note(cell));
                self.lattice.note(cell);
            }
            Change::All => {
                self.stats.take();
                self.parities.take();
                self.dead_ends.forget();
                *self.area_searched.get_mut() = 0;
                self.runs.forget();
                self.tiles.forget();
                self.columns.forget();
                self.corners.iter_mut().for_each(Lazy::forget);
                self.lattice.forget();
            }
        }
    }
}

/// Counts that tell what kind of map a grid is.
#[inline]
pub fn stats(grid: &Grid) -> Result<GridStats, Error> {
    Ok(*grid.derived::<Views>()?.stats.get_or_init(|| GridStats::of(grid)))
}

/// The grid's rooms: at half scale if every post is wall, and otherwise its cells.
pub fn rooms(grid: &Grid) -> Result<Rooms<'_>, Error> {
    let Parities(open) = grid.derived::<Views>()?.parities.get_or_init(|| Parities::of(grid));
    // The lattice of a maze with thin walls must get the first.
    let mut origins = [(1, 1), (0, 0), (0, 1), (1, 0)].into_iter().map(Cell::from);
    Ok(match origins.find(|room| open[1 - room.row as usize][1 - room.col as usize] == 0) {
        Some(origin) => Rooms::at_half_scale(grid, origin),
        None => Rooms::of_cells(grid),
    })
}

/// The rooms of a maze with its dead ends filled, once enough queries have asked for that. It takes
/// as long to build as a few searches across the maze, and an edit undoes it.
///
/// So it depends on earlier queries, and a search must find the same route with it as without it.
pub fn dead_ends<'a>(rooms: Rooms<'a>, distance: u64) -> Result<Option<&'a DeadEnds>, Error> {
    /// The searches across the whole maze that take as long as a build.
    const SEARCHES_PER_BUILD: u64 = 4;
    let Views { dead_ends, area_searched, .. } = rooms.grid.derived()?;
    if rooms.spacing == 1 || dead_ends.ready().is_some() {
        return Ok(dead_ends.ready());
    }
    let cells = rooms.grid.cell_count() as u64;
    let area = (distance * distance).min(cells);
    if area_searched.fetch_add(area, Ordering::Relaxed) < SEARCHES_PER_BUILD * cells {
        // A query that is repeated must allocate nothing, even if it is the one that builds.
        dead_ends.reserve(|view| view.reserve(rooms))?;
        return Ok(None);
    }
    dead_ends.get(0, |view| view.build(rooms), |_, _| false).map(Some)
}

/// The runs in reading order. They are found again after any edit.
pub fn runs(grid: &Grid) -> Result<&[runs::Run], Error> {
    Ok(grid.derived::<Views>()?.runs.get(0, |view| runs::build(grid, view), |_, _| false)?)
}

/// The open cells, 8×8 to a word.
#[inline]
pub fn tiles(grid: &Grid) -> Result<Tiles<'_>, Error> {
    let view = &grid.derived::<Views>()?.tiles;
    let plane = view.get(
        max_changes(grid),
        |plane| plane.build(grid),
        always(|plane: &mut TilePlane, cell| plane.patch(grid, cell)),
    )?;
    Ok(plane.tiles())
}

/// The open cells, in lines along `axis`.
#[inline]
pub fn lines(grid: &Grid, axis: Axis) -> Result<Bits<'_>, Error> {
    if axis == Axis::Across {
        return Ok(grid.bits());
    }
    let size = (grid.rows(), grid.cols());
    let plane = grid.derived::<Views>()?.columns.get(
        max_changes(grid),
        |plane| columns::transpose(grid.simd_level(), grid.bits(), size, plane),
        always(|plane: &mut Plane, cell| plane.set(cell.col, cell.row, grid.is_open(cell))),
    )?;
    Ok(plane.bits())
}

/// The open cells, a line a column, if some query has already paid for them.
#[inline]
pub fn ready_columns(grid: &Grid) -> Option<Bits<'_>> {
    Some(grid.derived::<Views>().ok()?.columns.ready()?.bits())
}

/// Where lines along `axis` pass the corner of a wall.
#[inline]
pub fn corners(grid: &Grid, axis: Axis) -> Result<Corners<'_>, Error> {
    let open = Lines { along: lines(grid, axis)?, across: lines(grid, axis.crossing())? };
    let size = axis.split(Cell::new(grid.rows(), grid.cols()));
    // A patch may follow a whole line, and each cell of that costs as much as building 64.
    let mut followed = 0;
    let planes = grid.derived::<Views>()?.corners[axis as usize].get(
        max_changes(grid),
        |planes| planes.build(grid.simd_level(), open, size),
        |planes, cell| {
            followed += planes.patch(open, size, axis.split(cell));
            followed <= 64 + grid.cell_count() / 64
        },
    )?;
    Ok(planes.corners(open))
}

/// A grid with thin walls, in whole blocks at twice the scale.
#[inline]
pub fn lattice(grid: &Grid) -> Result<&Grid, Error> {
    let build = |lattice: &mut Grid| lattice.load_lattice_of(grid);
    grid.derived::<Views>()?.lattice.get(
        max_changes(grid),
        build,
        always(|lattice, cell| lattice::patch(lattice, grid, cell)),
    )
}

/// Lends `job` a grid in which `ends` are open cells of cost 1: the grid itself if they already are,
/// and otherwise a private copy.
#[inline]
pub fn with_open_ends<T>(
    grid: &Grid,
    ends: impl Iterator<Item = Cell> + Clone,
    job: impl FnOnce(&Grid) -> Result<T, Error>,
) -> Result<T, Error> {
    if ends.clone().all(|end| grid.cost(end) == Some(1)) {
        return job(grid);
    }
    let copies = &grid.derived::<Views>()?.copies;
    let mut spare = copies.take(grid)?;
    for end in ends {
        spare.open(end)?;
    }
    let result = job(spare.grid());
    copies.put_back(spare);
    result
}
