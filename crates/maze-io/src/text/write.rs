//! Writes grids and moves as text.

use core::fmt::NumBuffer;
use std::io::{self, Write};

use maze_model::memory::TryGrow;
use maze_model::{Cell, Grid, Heading, Route};

use crate::rows;

/// Writes a grid with `#`, `.`, `S` and `E`, in linear time. One with thin walls is drawn with `+`,
/// `-` and `|`. One with costs has those in its cells, between commas unless it is drawn; a mark
/// then hides its cell's cost.
///
/// ```
/// # use maze_io::{Cell, Grid, text};
/// let mut out = Vec::new();
/// text::write(&mut out, &Grid::from_rows(&["..#"], b'#')?, Cell::new(0, 1), Cell::new(0, 0))?;
/// assert_eq!(out, b"ES#\n");
///
/// let mut out = Vec::new();
/// text::write(&mut out, &Grid::with_thin_walls(1, 2)?, Cell::new(0, 0), Cell::new(0, 1))?;
/// assert_eq!(out, b"+---+---+\n| S   E |\n+---+---+\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(out: impl Write, grid: &Grid, start: Cell, goal: Cell) -> io::Result<()> {
    write_marked(out, grid, &[start], &[goal])
}

/// Like [`write()`], with any number of marks. What it writes reads back as the same grid.
///
/// ```
/// let mut out = Vec::new();
/// maze_io::text::write_marked(&mut out, &maze_io::Grid::from_costs(&[1, 0, 7], 1, 3)?, &[], &[])?;
/// assert_eq!(out, b"1,#,7\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_marked(
    mut out: impl Write,
    grid: &Grid,
    starts: &[Cell],
    goals: &[Cell],
) -> io::Result<()> {
    let mut marks = Vec::new();
    marks.try_make_room(starts.len() + goals.len()).map_err(|_| io::ErrorKind::OutOfMemory)?;
    marks.extend(starts.iter().map(|&cell| (cell, b'S')));
    marks.extend(goals.iter().map(|&cell| (cell, b'E')));
    // Of two marks on one cell, the start is last, and is the one that shows.
    marks.sort_unstable();
    let marked = Marked { grid, marks: &marks };
    if grid.has_thin_walls() {
        marked.write_lattice(&mut out)
    } else if grid.has_costs() {
        marked.write_table(&mut out)
    } else {
        rows::write(&mut out, grid, b'#', &marks)
    }
}

/// Writes a route's moves as letters, such as `EESS`, with no line end.
pub fn write_moves(mut out: impl Write, route: &Route) -> io::Result<()> {
    route.moves().try_for_each(|heading| out.write_all(&[heading.letter() as u8]))
}

struct Marked<'a> {
    grid: &'a Grid,
    /// In order.
    marks: &'a [(Cell, u8)],
}

impl Marked<'_> {
    fn format<'a>(&self, cell: Cell, digits: &'a mut NumBuffer<u16>) -> &'a str {
        let up_to_cell = self.marks.partition_point(|&(marked, _)| marked <= cell);
        if let [.., (marked, mark)] = self.marks[..up_to_cell]
            && marked == cell
        {
            return if mark == b'S' { "S" } else { "E" };
        }
        match self.grid.cost(cell) {
            None => "#",
            Some(cost) if self.grid.has_costs() => cost.format_into(digits),
            Some(_) => " ",
        }
    }

    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let needs_points = self.could_have_labels();
        let mut digits = NumBuffer::new();
        let mut line = String::new();
        for row in 0..self.grid.rows() {
            line.clear();
            for col in 0..self.grid.cols() {
                line += self.format(Cell::new(row, col), &mut digits);
                let is_number = line.ends_with(|char: char| char.is_ascii_digit());
                line += if needs_points && row == 0 && is_number { ".0," } else { "," };
            }

            // One column keeps its comma, or each digit would be read as a cell.
            if self.grid.cols() > 1 {
                line.pop();
            }
            writeln!(out, "{line}")?;
        }
        Ok(())
    }

    /// Whether a reader could take some costs for a size, or for the numbers of the rows or the
    /// columns. Decimal points in the first row show that they are cells.
    fn could_have_labels(&self) -> bool {
        let cost = |row: u32, col: u32| self.grid.cost(Cell::new(row, col)).map_or(0, u32::from);
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let is_size = cols == 2 && rows > 2 && cost(0, 0) * cost(0, 1) == 2 * (rows - 1);
        let numbers_rows = |col: u32| (0..10).all(|row| cost(row, col) == row + 1);
        let numbers_columns = (0..10).all(|col| cost(0, col) == col + 1);
        is_size || numbers_columns || numbers_rows(0) || numbers_rows(cols - 1)
    }

    fn write_lattice(&self, out: &mut dyn Write) -> io::Result<()> {
        let (wall, gap) = if self.grid.has_costs() { ("-----", "     ") } else { ("---", "   ") };
        let mut digits = NumBuffer::new();
        let mut line = String::new();
        for row in 0..self.grid.rows() {
            let cells = (0..self.grid.cols()).map(|col| Cell::new(row, col));
            line.clear();
            for cell in cells.clone() {
                line.push('+');
                line += if self.grid.has_side_wall(cell, Heading::North) { wall } else { gap };
            }
            line += "+\n";
            for cell in cells {
                line.push(if self.grid.has_side_wall(cell, Heading::West) { '|' } else { ' ' });
                let text = self.format(cell, &mut digits);
                let (left, right) = gap[text.len()..].split_at((gap.len() - text.len()) / 2);
                line.extend([left, text, right]);
            }
            writeln!(out, "{line}|")?;
        }
        writeln!(out, "{}+", format!("+{wall}").repeat(self.grid.cols() as usize))
    }
}
