//! Text grids, as people save and type them.
//!
//! Walls are `#`, `*`, `X`, `@` or `█`, and open is `.`. The start is `S` or `A`, and goals are `E`,
//! `B` or `G`, in either case. Commas, semicolons or tabs may separate the cells, and an empty one is
//! then open. A title and a size line may stand above.
//!
//! In a grid that uses `.`, spaces only separate or pad, and a ragged row is an error. In one that
//! does not, a space is an open cell, a short row is padded, and a blank line inside is an error.
//! What could be read two ways is an error with a [`Hint`](crate::Hint).
//!
//! ```
//! use maze_io::text::{self, Options};
//!
//! let clean = text::read("S.#\n#.E\n".as_bytes(), &Options::default())?;
//! assert_eq!(text::read("2x3\na,,x\nx,,b".as_bytes(), &Options::default())?, clean);
//! assert_eq!(text::read("S 0 1\n1 0 E".as_bytes(), &Options::default().walls("1"))?, clean);
//! # Ok::<(), maze_io::Error>(())
//! ```

mod alphabet;
mod body;
mod header;
mod layout;
mod options;
mod shape;

use std::io::{self, Read, Write};

use maze_model::{Cell, Grid, Route};

use crate::source::Source;
use crate::{Error, moving_ai, rows};
use alphabet::Alphabet;
use header::Header;
use layout::Layout;
pub use options::{Lines, Options, Separator, Setting, Suggestion};

/// A grid and its marks, which are in reading order. Two are equal whatever their notes.
#[derive(Clone, Debug, Default, Eq)]
#[non_exhaustive]
pub struct MarkedGrid {
    /// The walls, and any costs.
    pub grid: Grid,
    /// Each cell that is marked as a start.
    pub starts: Vec<Cell>,
    /// Each cell that is marked as a goal.
    pub goals: Vec<Cell>,
    /// If there are no marks and the frame has exactly two gaps, their cells.
    pub doors: Option<[Cell; 2]>,
    /// What was inferred beyond the plain form, a clause each, to show to the user.
    pub notes: Vec<String>,
}

impl PartialEq for MarkedGrid {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
            && self.starts == other.starts
            && self.goals == other.goals
            && self.doors == other.doors
    }
}

/// Reads a text grid, or a Moving AI map, which has no marks.
///
/// Rows stream into the grid from the first that has a `.`. Those before it are held in memory.
pub fn read(input: impl Read, options: &Options) -> Result<MarkedGrid, Error> {
    let (mut source, alphabet) = (Source::new(input), Alphabet::new(options.walls.as_deref()));
    if header::is_moving_ai(&mut source)? {
        if options.walls.is_some() {
            return Err(Error::at(1, 0, "this is a Moving AI map, so its walls cannot be named"));
        }
        return Ok(MarkedGrid {
            grid: moving_ai::read_map_from(&mut source)?,
            ..MarkedGrid::default()
        });
    }
    let header = Header::read(&mut source, &alphabet)?;
    let layout = Layout::survey(&mut source, &alphabet, options.separator)?;
    header.check_titles(&alphabet, &layout)?;
    let maze = body::read(&mut source, &alphabet, &layout, !header.is_empty())?;
    header.check_size(&maze.grid)?;
    Ok(maze)
}

/// Writes a grid with `#`, `.`, `S` and `E`.
///
/// ```
/// # use maze_io::{Cell, Grid, text};
/// let mut out = Vec::new();
/// text::write(&mut out, &Grid::from_rows(&["..#"], b'#')?, Cell::new(0, 1), Cell::new(0, 0))?;
/// assert_eq!(out, b"ES#\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(out: impl Write, grid: &Grid, start: Cell, goal: Cell) -> io::Result<()> {
    rows::write(out, grid, b'#', &[(goal, b'E'), (start, b'S')])
}

/// Writes a route's moves as letters, such as `EESS`, with no line end.
pub fn write_moves(mut out: impl Write, route: &Route) -> io::Result<()> {
    route.moves().try_for_each(|heading| out.write_all(&[heading.letter() as u8]))
}
