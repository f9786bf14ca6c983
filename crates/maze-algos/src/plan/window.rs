//! Answers a short query on a large grid from a copy of its surroundings, so that it never pays for
//! a view of the whole.
//!
//! The copy has a ring of open cells in place of the rest of the grid. Pressing any real route flat
//! against that ring adds no steps and no turns. So if the copy has no route then the grid has none,
//! and a best route that keeps off the ring is best in the grid too.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid, Route};

use super::{Plan, Solved};
use crate::request::{Outcome, Request, Want};
use crate::scratch::scratch_fields;

/// Goals at most this far from the start, and this few, make a short query. First short route, in
/// `cargo compare plans`.
const NEAR: u64 = 32;
const MAX_GOALS: usize = 16;
/// The room round the ends on each try.
const MARGINS: [u32; 2] = [8, 48];
/// A window must be this many times smaller than its grid, or views of the whole are as cheap.
const GRID_PER_WINDOW: usize = 32;

/// The margins of the windows that are worth trying.
#[inline]
pub fn margins(request: &Request<'_>, preferred: Option<Plan>) -> &'static [u32] {
    let is_small = |margin: &u32| {
        let side = 2 * *margin as usize + NEAR as usize;
        side * side * GRID_PER_WINDOW <= request.grid.cell_count()
    };
    let is_near = |goal: &Cell| goal.manhattan(request.start) <= NEAR;
    if preferred == Some(Plan::Window) && !request.has_terrain() {
        return &MARGINS;
    }
    let is_short = is_small(&MARGINS[0])
        && !request.has_terrain()
        && request.goals.len() <= MAX_GOALS
        && request.goals.iter().all(is_near);
    if is_short { &MARGINS[..MARGINS.partition_point(is_small)] } else { &[] }
}

/// Room for a request in a window, and for its answer.
#[derive(Default)]
pub struct Windows {
    copy: Grid,
    goals: Vec<Cell>,
    route: Route,
}

scratch_fields!(Windows: copy, goals, route);

impl Windows {
    /// Gives `search` the request on a copy. It gives up if the best route there touches the ring.
    pub fn search(
        &mut self,
        request: &Request<'_>,
        margin: u32,
        route: &mut Route,
        search: impl FnOnce(&Request<'_>, &mut Route) -> Result<Solved, Error>,
    ) -> Result<Outcome, Error> {
        let window = Window::around(request, margin);
        window.copy(request.grid, &mut self.copy)?;
        self.goals.clear();
        request.goals.iter().try_for_each(|&goal| self.goals.try_push(window.inside(goal)))?;
        let (grid, start, goals) = (&self.copy, window.inside(request.start), &self.goals);
        let inside = Request { grid, start, goals, want: Want::Route, ..*request };
        Ok(match search(&inside, &mut self.route)?.score {
            None => Outcome::NoRoute,
            Some(score) if window.restore(&self.route, route)? => Outcome::Found(score),
            Some(_) => Outcome::GaveUp,
        })
    }
}

#[derive(Clone, Copy)]
struct Rectangle {
    first: Cell,
    last: Cell,
}

impl Rectangle {
    fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.col..=self.last.col).contains(&cell.col)
    }

    /// With `margin` more cells all round, as far as the grid goes.
    fn grown(self, grid: &Grid, margin: u32) -> Self {
        let Self { first, last } = self;
        Self {
            first: Cell::new(first.row.saturating_sub(margin), first.col.saturating_sub(margin)),
            last: Cell::new(
                (last.row + margin).min(grid.rows() - 1),
                (last.col + margin).min(grid.cols() - 1),
            ),
        }
    }
}

#[derive(Clone, Copy)]
struct Window {
    /// With the ring, except where it meets the grid's own edge.
    outer: Rectangle,
    inner: Rectangle,
}

impl Window {
    /// The window that leaves `margin` cells round a request's ends.
    fn around(request: &Request<'_>, margin: u32) -> Self {
        let mut first = request.start;
        let mut last = request.start;
        for goal in request.goals {
            first = Cell::new(first.row.min(goal.row), first.col.min(goal.col));
            last = Cell::new(last.row.max(goal.row), last.col.max(goal.col));
        }
        let inner = Rectangle { first, last }.grown(request.grid, margin);
        Self { outer: inner.grown(request.grid, 1), inner }
    }

    /// Copies the window, and opens its ring.
    fn copy(self, grid: &Grid, copy: &mut Grid) -> Result<(), Error> {
        let bits = grid.bits();
        let corner = self.outer.first;
        let size = self.inside(self.outer.last);
        let first = self.inside(self.inner.first);
        let last = self.inside(self.inner.last);
        copy.set_simd_level(grid.simd_level());
        copy.load_words(size.row + 1, size.col + 1, |Cell { row, col }| {
            if row < first.row || row > last.row {
                return u64::MAX;
            }
            let west = u64::from(col < first.col);
            let east = u64::MAX.unbounded_shl(last.col + 1 - col);
            west | bits.word_at(bits.index(corner.row + row, corner.col + col)) | east
        })
    }

    /// A cell of the grid, as a cell of the copy.
    fn inside(self, cell: Cell) -> Cell {
        Cell::new(cell.row - self.outer.first.row, cell.col - self.outer.first.col)
    }

    /// Moves a route from the copy to the grid, and says whether it keeps off the ring.
    fn restore(self, inside: &Route, route: &mut Route) -> Result<bool, Error> {
        let corner = self.outer.first;
        route.restart(Cell::new(inside.start().row + corner.row, inside.start().col + corner.col));
        for leg in inside.legs() {
            route.push(leg.heading, leg.steps)?;
            if !self.inner.contains(route.end()) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
