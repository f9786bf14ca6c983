//! Hub labels in which a *run*, a row's stretch of open cells, is both the hub and the owner of a
//! label. Maps have far fewer runs than cells, and the steps along a run need no storing.
//!
//! The runs are put in an order. A run's *label* has *entries* for each earlier run, or *hub*, that
//! comes first on some shortest route. The first run of a shortest route is then in the labels of
//! both its ends, so the fewest steps are a minimum over the hubs that two labels share.
//!
//! A build goes through `runs`, `order`, `labelling` and `labels`, within a `budget`. A query is a
//! `merge` of two labels. For a route, a `descent` then goes from each end to the best hub.

mod budget;
mod crowding;
mod descent;
mod entry;
mod labelling;
mod labels;
mod matrix;
mod merge;
mod order;
mod runs;

use std::fmt;
use std::time::Duration;

use maze_model::simd::{Level, Simd, vectorize, with_bit_instructions};
use maze_model::{Cell, Error, Grid, Role, Route};

use budget::{Budget, NANOS_PER_UNIT};
use descent::Descent;
use labelling::Labelled;
use labels::Labels;
use merge::{End, Meeting};
use runs::RunGraph;

/// The fewest steps, and a shortest route, between any two cells of a grid as it was when the index
/// was built.
///
/// It does not borrow the grid, needs no [`Solver`](crate::Solver), and never changes, so threads
/// share it freely.
///
/// ```
/// use maze_algos::{Cell, Grid, Index, Route};
///
/// let grid = Grid::from_rows(&[".#.#.", "...#."], b'#')?;
/// let index = Index::new(&grid, 1 << 20)?;
/// let start = Cell::new(0, 0);
/// assert_eq!(index.fewest_steps(start, Cell::new(0, 2))?, Some(4));
/// assert_eq!(index.fewest_steps(start, Cell::new(0, 4))?, None);
///
/// let mut route = index.route(start, Cell::new(0, 2))?.expect("there is a route");
/// assert_eq!(route.to_string(), "SEEN");
/// assert_eq!(index.route_into(start, Cell::new(1, 1), &mut route)?.map(Route::steps), Some(2));
/// assert!(index.bytes() < 1000);
/// # Ok::<(), maze_algos::Error>(())
/// ```
pub struct Index {
    rows: u32,
    cols: u32,
    is_for_wide_unit: bool,
    level: Level,
    labels: Labels,
}

impl Index {
    /// Builds an index, and holds at most `max_bytes` while it does. The finished index takes about
    /// a quarter of what its build needs.
    ///
    /// Game and city maps take a few bytes, and tens of nanoseconds, a cell. The cost grows with the
    /// islands of wall: 512² cells with 25% scattered walls take 60 MB and four seconds.
    ///
    /// A build that needs more is refused with [`Error::IndexTooLarge`], mostly before any label is
    /// made. A grid with costs is refused with [`Error::IndexOfCosts`].
    pub fn new(grid: &Grid, max_bytes: usize) -> Result<Self, Error> {
        Self::build_without_costs(grid, Budget::new(max_bytes, u64::MAX, 0))
    }

    /// Builds an index if it fits in `max_bytes`, and if that and some `queries` are likely to take
    /// less time than `searching` for them would. If not, it gives up within about a tenth of
    /// that time. As with [`new`](Self::new), a grid with costs gets no index.
    ///
    /// The time is estimated from the size of the labels, for a desktop core.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use maze_algos::{Grid, Index};
    /// let grid = Grid::new(500, 500)?;
    /// assert!(Index::if_it_pays(&grid, 1 << 30, 1000, Duration::from_secs(1)).is_some());
    /// assert!(Index::if_it_pays(&grid, 1 << 30, 1000, Duration::from_micros(1)).is_none());
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn if_it_pays(
        grid: &Grid,
        max_bytes: usize,
        queries: u64,
        searching: Duration,
    ) -> Option<Self> {
        let max_work = searching.as_nanos() / u128::from(NANOS_PER_UNIT);
        let budget = Budget::new(max_bytes, max_work.try_into().unwrap_or(u64::MAX), queries);
        Self::build_without_costs(grid, budget).ok()
    }

    fn build_without_costs(grid: &Grid, budget: Budget) -> Result<Self, Error> {
        if grid.has_costs() { Err(Error::IndexOfCosts) } else { Self::build(grid, budget) }
    }

    fn build(grid: &Grid, mut budget: Budget) -> Result<Self, Error> {
        let mut graph = RunGraph::new(grid, &mut budget)?;
        order::number_hubs(&mut graph, &mut budget)?;
        let Labelled { runs, labels } = labelling::label(grid, graph, &mut budget)?;
        let labels = Labels::pack(grid, &runs, &labels, &mut budget)?;
        let (rows, cols, level) = (grid.rows(), grid.cols(), grid.simd_level());
        Ok(Self { rows, cols, is_for_wide_unit: grid.is_for_wide_unit(), level, labels })
    }

    /// The memory that it holds. Constant time.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.labels.bytes()
    }

    /// The fewest steps between two open cells, or `None` if there is no route.
    ///
    /// It allocates nothing, and reads the front of two labels: tens of nanoseconds on most maps,
    /// and hundreds among scattered walls. Cells in different regions take constant time.
    pub fn fewest_steps(&self, start: Cell, goal: Cell) -> Result<Option<u64>, Error> {
        vectorize!(self.level, simd => {
            Ok(self.meet(simd, start, goal)?.map(|meeting| meeting.steps.into()))
        })
    }

    /// A shortest route between two open cells, or `None` if there is none. It need not be the one
    /// that a search finds. The time is that of [`fewest_steps`](Self::fewest_steps), and a look
    /// into a label for every two legs.
    pub fn route(&self, start: Cell, goal: Cell) -> Result<Option<Route>, Error> {
        let mut route = Route::default();
        let is_found = self.route_into(start, goal, &mut route)?.is_some();
        Ok(is_found.then_some(route))
    }

    /// As [`route`](Self::route), in the storage of an old route. It allocates only if that is too
    /// small. Without a route, `route` is left with no steps. [`Index`] has an example.
    pub fn route_into<'r>(
        &self,
        start: Cell,
        goal: Cell,
        route: &'r mut Route,
    ) -> Result<Option<&'r Route>, Error> {
        route.restart(start);
        let meeting = vectorize!(self.level, simd => self.meet(simd, start, goal))?;
        let Some(meeting) = meeting else { return Ok(None) };
        with_bit_instructions(
            self.level,
            #[inline(always)]
            || {
                for (heading, steps) in Descent::new(&self.labels, start, meeting) {
                    route.push(heading, steps)?;
                }
                route.push_backward(goal, Descent::new(&self.labels, goal, meeting))
            },
        )?;
        Ok(Some(route))
    }

    #[inline(always)]
    fn meet(&self, simd: impl Simd, start: Cell, goal: Cell) -> Result<Option<Meeting>, Error> {
        let Some(one) = self.end(start) else { return Err(self.not_open(Role::Start, start)) };
        let Some(other) = self.end(goal) else { return Err(self.not_open(Role::Goal, goal)) };
        Ok(merge::meet(simd, &self.labels, one, other))
    }

    #[inline(always)]
    fn end(&self, cell: Cell) -> Option<End> {
        if self.contains(cell) { Some(End { label: self.labels.of(cell)?, cell }) } else { None }
    }

    #[inline(always)]
    fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    #[cold]
    fn not_open(&self, role: Role, cell: Cell) -> Error {
        match self.contains(cell) {
            true if self.is_for_wide_unit => Error::DoesNotFit { role, cell },
            true => Error::InWall { role, cell },
            false => Error::Outside { role, cell, rows: self.rows, cols: self.cols },
        }
    }
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Index {}x{}, {} bytes", self.rows, self.cols, self.bytes())
    }
}
