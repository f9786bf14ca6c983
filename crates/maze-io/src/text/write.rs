//! Writes grids and moves as text.

use std::io::{self, Write};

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
pub fn write(mut out: impl Write, grid: &Grid, start: Cell, goal: Cell) -> io::Result<()> {
    let marked = Marked { grid, start, goal };
    if grid.has_thin_walls() {
        marked.write_lattice(&mut out)
    } else if grid.has_costs() {
        marked.write_table(&mut out)
    } else {
        rows::write(&mut out, grid, b'#', &[(goal, b'E'), (start, b'S')])
    }
}

/// Writes a route's moves as letters, such as `EESS`, with no line end.
pub fn write_moves(mut out: impl Write, route: &Route) -> io::Result<()> {
    route.moves().try_for_each(|heading| out.write_all(&[heading.letter() as u8]))
}

struct Marked<'a> {
    grid: &'a Grid,
    start: Cell,
    goal: Cell,
}

impl Marked<'_> {
    fn spell<'a>(&self, cell: Cell, digits: &'a mut itoa::Buffer) -> &'a str {
        if cell == self.start {
            return "S";
        }
        if cell == self.goal {
            return "E";
        }
        match self.grid.cost(cell) {
            None => "#",
            Some(cost) if self.grid.has_costs() => digits.format(cost),
            Some(_) => " ",
        }
    }

    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut digits = itoa::Buffer::new();
        let mut line = String::new();
        for row in 0..self.grid.rows() {
            line.clear();
            for col in 0..self.grid.cols() {
                line += self.spell(Cell::new(row, col), &mut digits);
                line.push(',');
            }
            // One column keeps its comma, or each digit would be read as a cell.
            if self.grid.cols() > 1 {
                line.pop();
            }
            writeln!(out, "{line}")?;
        }
        Ok(())
    }

    fn write_lattice(&self, out: &mut dyn Write) -> io::Result<()> {
        let (wall, gap) = if self.grid.has_costs() { ("-----", "     ") } else { ("---", "   ") };
        let mut digits = itoa::Buffer::new();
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
                let text = self.spell(cell, &mut digits);
                let (left, right) = gap[text.len()..].split_at((gap.len() - text.len()) / 2);
                line.extend([left, text, right]);
            }
            writeln!(out, "{line}|")?;
        }
        writeln!(out, "{}+", format!("+{wall}").repeat(self.grid.cols() as usize))
    }
}
