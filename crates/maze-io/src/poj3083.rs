//! POJ 3083: a count, then for each maze `width height` and its rows of `#` and `.`, with one `S`
//! and one `E`.
//!
//! ```
//! use maze_io::{Cell, Grid, poj3083};
//!
//! let (mut reader, mut grid) = (poj3083::Reader::new("1\n3 1\nE.S\n".as_bytes()), Grid::default());
//! let case = reader.next_case(&mut grid)?.unwrap();
//! assert_eq!((case.start, grid.cols()), (Cell::new(0, 2), 3));
//! assert_eq!(reader.next_case(&mut grid)?, None);
//!
//! let mut written = Vec::new();
//! poj3083::write_case(&mut written, &grid, case.start, case.goal)?;
//! poj3083::write_answer(&mut written, [Some(4), None, Some(2)])?;
//! assert_eq!(written, b"3 1\nE.S\n5 -1 3\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::fmt::NumBuffer;
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;

use maze_model::rows::Symbols;
use maze_model::{Cell, Grid};

use crate::Error;
use crate::judge::Cases;
use crate::rows::{self, Legend};

/// The sides that the problem allows.
pub const SIDES: RangeInclusive<u32> = 3..=40;

/// One maze, apart from its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// Its place in the file, from 1.
    pub number: u64,
    /// The line of its size, from 1.
    pub line: u64,
    /// The `S`.
    pub start: Cell,
    /// The `E`.
    pub goal: Cell,
}

/// Reads one case at a time, in memory that does not grow with their number.
pub struct Reader<R>(Cases<R>);

impl<R: Read> Reader<R> {
    /// Reads whatever is well formed, whether or not it meets the problem's constraints.
    pub fn new(input: R) -> Self {
        Self(Cases::new(input, false, 0..=u64::MAX))
    }

    /// Also checks the exact layout, and the constraints on sides, doors and the
    /// border. That there is a route is for a solver to check.
    pub fn strict(input: R) -> Self {
        Self(Cases::new(input, true, 0..=u64::MAX))
    }

    /// Reads the next maze into `grid`. After the last, it checks that the input ends. An error
    /// ends the reading.
    pub fn next_case(&mut self, grid: &mut Grid) -> Result<Option<Case>, Error> {
        self.0.next(|cases, number| {
            let [cols, rows] = cases.numbers(["the width", "the height"])?;
            let line = rows.line;
            let mut marks = Marks::default();
            cases.grid(grid, [rows, cols], SIDES, &mut marks)?;
            let missing = |mark| Error::at(line, 0, format_args!("the maze has no '{mark}'"));
            let start = marks.start.ok_or_else(|| missing('S'))?;
            let goal = marks.goal.ok_or_else(|| missing('E'))?;
            let case = Case { number, line, start, goal };
            if cases.is_strict {
                check_constraints(grid, case, marks.lower_case)?;
            }
            Ok(case)
        })
    }
}

fn check_constraints(grid: &Grid, case: Case, lower_case: Option<Cell>) -> Result<(), Error> {
    let broken = |cell: Cell, rule: &str| {
        Err(Error::at(case.line + 1 + u64::from(cell.row), cell.col as usize, rule))
    };
    let end_rows = [0, grid.rows() - 1];
    let end_cols = [0, grid.cols() - 1];
    let is_on_end_row = |cell: Cell| end_rows.contains(&cell.row);
    let is_on_end_col = |cell: Cell| end_cols.contains(&cell.col);
    let doors = [case.start, case.goal];

    if let Some(mark) = lower_case {
        return broken(mark, "'S' and 'E' must be capitals");
    }
    if let Some(&door) = doors.iter().find(|&&door| !is_on_end_row(door) && !is_on_end_col(door)) {
        return broken(door, "'S' and 'E' must be on the border");
    }
    if let Some(&door) = doors.iter().find(|&&door| is_on_end_row(door) && is_on_end_col(door)) {
        return broken(door, "'S' and 'E' must not be in a corner");
    }
    if case.start.manhattan(case.goal) == 1 {
        return broken(case.goal, "'S' and 'E' must not be adjacent");
    }
    let sides = (0..grid.rows()).flat_map(|row| end_cols.map(|col| Cell::new(row, col)));
    let ends = (0..grid.cols()).flat_map(|col| end_rows.map(|row| Cell::new(row, col)));
    match sides.chain(ends).find(|cell| grid.is_open(*cell) && !doors.contains(cell)) {
        Some(gap) => broken(gap, "the border must be wall, but for 'S' and 'E'"),
        None => Ok(()),
    }
}

#[derive(Default)]
struct Marks {
    start: Option<Cell>,
    goal: Option<Cell>,
    lower_case: Option<Cell>,
}

impl Legend for Marks {
    const SYMBOLS: Symbols<1, 1> = Symbols { opens: *b".", walls: *b"#", others_are_open: true };

    #[inline]
    fn mark(&mut self, cell: Cell, byte: u8) -> Result<(), &'static str> {
        let (mark, expected) = match byte.to_ascii_uppercase() {
            b'S' => (&mut self.start, "only one 'S'"),
            b'E' => (&mut self.goal, "only one 'E'"),
            _ => return Err("'#', '.', 'S' or 'E'"),
        };
        if byte.is_ascii_lowercase() {
            self.lower_case = Some(cell);
        }
        if *mark.get_or_insert(cell) == cell { Ok(()) } else { Err(expected) }
    }
}

/// Writes one case. A file is their count on a line, and then the cases. A grid with thin walls
/// or costs is an error. The [module](self) has an example.
pub fn write_case(mut out: impl Write, grid: &Grid, start: Cell, goal: Cell) -> io::Result<()> {
    rows::require_plain(grid)?;
    writeln!(out, "{} {}", grid.cols(), grid.rows())?;
    let mut marks = [(start, b'S'), (goal, b'E')];
    marks.sort_by_key(|(cell, _)| cell.row);
    rows::write(&mut out, grid, b'#', &marks)
}

/// Writes the answer to a case from the steps of the left walk, the right walk and a shortest route.
/// The problem counts cells, which is one more; -1 stands for none.
/// The [module](self) has an example.
#[inline]
pub fn write_answer(mut out: impl Write, steps: [Option<u64>; 3]) -> io::Result<()> {
    for (steps, end) in steps.into_iter().zip([b" ", b" ", b"\n"]) {
        let mut digits = NumBuffer::new();
        let cells = match steps {
            Some(steps) => steps.saturating_add(1).format_into(&mut digits),
            None => "-1",
        };
        out.write_all(cells.as_bytes())?;
        out.write_all(end)?;
    }
    Ok(())
}
