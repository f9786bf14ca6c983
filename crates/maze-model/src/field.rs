use crate::{Cell, Error, Grid};

/// A count of steps, turns or cost for every cell of a grid, row by row, in a buffer that the
/// caller owns. Every method takes constant time.
///
/// ```
/// use maze_model::{Cell, Field, Grid};
///
/// let grid = Grid::from_rows(&["..#"], b'#')?;
/// let field = Field::new(&grid, &[0, 1, Field::UNREACHED])?;
/// assert_eq!(field.get(Cell::new(0, 1)), Some(1));
/// assert_eq!(field.get(Cell::new(0, 2)), None);
/// # Ok::<(), maze_model::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field<'a> {
    counts: &'a [u32],
    cols: usize,
}

impl<'a> Field<'a> {
    /// The count of a wall, and of a cell that no start reaches.
    pub const UNREACHED: u32 = u32::MAX;

    /// Reads the front of `counts` as a field over `grid`.
    pub fn new(grid: &Grid, counts: &'a [u32]) -> Result<Self, Error> {
        let (given, needed) = (counts.len(), grid.cell_count());
        let counts = counts.get(..needed).ok_or(Error::ShortBuffer { given, needed })?;
        Ok(Self { counts, cols: grid.cols().max(1) as usize })
    }

    /// The count of a cell, if it was reached.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u32> {
        let count = *self.rows().nth(cell.row as usize)?.get(cell.col as usize)?;
        (count != Self::UNREACHED).then_some(count)
    }

    /// The counts of each row, from the top.
    #[inline]
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &'a [u32]> + use<'a> {
        self.counts.chunks(self.cols)
    }
}
