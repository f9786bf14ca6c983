//! HDU 1728: a count, then for each maze `rows cols`, its rows of `.` and `*`, and `k x1 y1 x2 y2`.
//! Those count from 1, and x is the *column*.
//!
//! ```
//! use maze_io::{Cell, Grid, hdu1728};
//!
//! let (text, mut grid) = ("1\n2 3\n..*\n...\n4 1 1 3 2\n", Grid::default());
//! let case = hdu1728::Reader::new(text.as_bytes()).next_case(&mut grid)?.unwrap();
//! assert_eq!((case.max_turns, case.goal), (4, Cell::new(1, 2)));
//!
//! let mut written = b"1\n".to_vec();
//! hdu1728::write_case(&mut written, &grid, case.start, case.goal, case.max_turns)?;
//! assert_eq!(written, text.as_bytes());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::io::{self, Read, Write};
use std::ops::RangeInclusive;

use maze_model::rows::Symbols;
use maze_model::{Cell, Grid, Role};

use crate::Error;
use crate::judge::{Cases, Number};
use crate::rows::{self, Legend};

/// The sides that the problem allows.
pub const SIDES: RangeInclusive<u32> = 1..=100;
/// The number of cases that the problem allows.
pub const CASES: RangeInclusive<u64> = 1..=100;
const MAX_TURNS: RangeInclusive<u64> = 1..=10;

/// One maze's query. Its ends are inside the grid, but only a strict reader refuses one in a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// Its place in the file, from 1.
    pub number: u64,
    /// The line of the query, from 1.
    pub line: u64,
    /// `x1` and `y1`, as a cell that counts from 0.
    pub start: Cell,
    /// `x2` and `y2`, likewise.
    pub goal: Cell,
    /// `k`.
    pub max_turns: u64,
}

/// Reads one case at a time, in memory that does not grow with their number.
pub struct Reader<R>(Cases<R>);

impl<R: Read> Reader<R> {
    /// Reads whatever is well formed, whether or not it meets the problem's constraints.
    pub fn new(input: R) -> Self {
        Self(Cases::new(input, false, CASES))
    }

    /// Also checks the exact layout, and every constraint.
    pub fn strict(input: R) -> Self {
        Self(Cases::new(input, true, CASES))
    }

    /// Reads the next maze into `grid`. After the last, it checks that the input ends. An error
    /// ends the reading.
    pub fn next_case(&mut self, grid: &mut Grid) -> Result<Option<Case>, Error> {
        self.0.next(|cases, number| {
            let size = cases.numbers(["the number of rows", "the number of columns"])?;
            cases.grid(grid, size, SIDES, &mut Stars)?;
            let names =
                ["the limit k", "the column x1", "the row y1", "the column x2", "the row y2"];
            let [k, x1, y1, x2, y2] = cases.numbers(names)?;
            let max_turns = cases.constrained(k, MAX_TURNS)?;
            let end = |role: Role, x: Number, y: Number| {
                let col = x.within(1..=grid.cols().into())?;
                let row = y.within(1..=grid.rows().into())?;
                let cell = Cell::new(row as u32 - 1, col as u32 - 1);
                if cases.is_strict && grid.is_wall(cell) {
                    let message = format_args!(
                        "the {role} must be open, and column {col} of row {row} is a wall"
                    );
                    return Err(x.fault(message));
                }
                Ok(cell)
            };
            let start = end(Role::Start, x1, y1)?;
            let goal = end(Role::Goal, x2, y2)?;
            Ok(Case { number, line: k.line, start, goal, max_turns })
        })
    }
}

struct Stars;

impl Legend for Stars {
    const SYMBOLS: Symbols<1, 1> = Symbols { opens: *b".", walls: *b"*", others_are_open: false };

    fn mark(&mut self, _: Cell, _: u8) -> Result<(), &'static str> {
        Err("'.' or '*'")
    }
}

/// Writes one case. A file is their count on a line, and then the cases. A grid with thin walls
/// or costs is an error. The [module](self) has an example.
pub fn write_case(
    mut out: impl Write,
    grid: &Grid,
    start: Cell,
    goal: Cell,
    max_turns: u64,
) -> io::Result<()> {
    rows::require_plain(grid)?;
    writeln!(out, "{} {}", grid.rows(), grid.cols())?;
    rows::write(&mut out, grid, b'*', &[])?;
    let [x1, y1, x2, y2] =
        [start.col, start.row, goal.col, goal.row].map(|place| u64::from(place) + 1);
    writeln!(out, "{max_turns} {x1} {y1} {x2} {y2}")
}
