//! Reads each cell of a table through the legend, into a grid.

use maze_model::memory::TryGrow;
use maze_model::rows::{RowWriter, Spelling};
use maze_model::{Cell, Grid};

use super::Meaning;
use super::census::Census;
use super::contents::{Contents, OPEN, WALL};
use super::known::Known;
use crate::Error;
use crate::text::MarkedGrid;
use crate::text::cells::layout::suggest_chars;
use crate::text::cells::symbol::{Symbol, is_separator};
use crate::text::cells::{Split, Table};
use crate::text::sheet::line::Line;
use crate::text::sheet::run::{MOST_KINDS, Run};

/// Reads a table. The census gets each of its symbols, but not their full counts.
pub fn read(
    table: &Table<'_>,
    census: &mut Census<'_>,
    reads_costs: bool,
) -> Result<MarkedGrid, Error> {
    let (_, cols) = Grid::check_size(table.height(), table.cols as u64)
        .map_err(|error| Error::from_model(table.rows[0].number, error))?;
    let mut grid = Grid::default();
    let mut filler = Filler {
        table,
        census,
        writer: RowWriter::new(&mut grid, cols).map_err(Error::out_of_memory)?,
        contents: Contents::new(reads_costs),
        row: Vec::new(),
        known: Known::default(),
    };
    filler.row.try_make_room(table.cols + 1).map_err(Error::out_of_memory)?;
    for line in &table.rows {
        filler.push_row(line.text, line)?;
        match line.run {
            Some(run) if is_split_as_packed(table, run, line) => filler.push_run(run)?,
            Some(run) => run.spell(line.text, &mut |text| filler.push_row(text, line))?,
            None => {}
        }
    }
    filler.contents.finish(grid)
}

/// Whether the cells that a run holds are just those of the table.
fn is_split_as_packed(table: &Table<'_>, run: &Run, leader: &Line<'_>) -> bool {
    if run.places.cells != table.cols {
        return false;
    }
    if run.places.cells == leader.length {
        return matches!(table.split, Split::Chars | Split::Visible);
    }
    let packed = leader.text.matches(|char| !is_separator(char));
    table.cells(leader.text).eq(packed)
}

/// Counts each symbol of a table in full, for a refusal to show.
#[cold]
pub fn recount(table: &Table<'_>, census: &mut Census<'_>) -> Result<(), Error> {
    *census = Census::new(census.legend);
    for line in &table.rows {
        let mut count = |text: &str| {
            for cell in table.cells(text) {
                census.see(cell, line)?;
            }
            Ok(())
        };
        count(line.text)?;
        if let Some(run) = line.run {
            run.spell(line.text, &mut count)?;
        }
    }
    Ok(())
}

struct Filler<'a, 'b> {
    table: &'a Table<'a>,
    census: &'a mut Census<'b>,
    writer: RowWriter<'a>,
    contents: Contents,
    /// A byte a cell, which is [`WALL`] for a wall.
    row: Vec<u8>,
    known: Known,
}

impl Filler<'_, '_> {
    fn push_row(&mut self, text: &str, line: &Line<'_>) -> Result<(), Error> {
        if self.known.translate(self.table, text, &mut self.row)? {
            self.contents.push_costs(self.row.iter().map(|&cost| cost.into()))?;
        } else {
            self.split(text, line)?;
        }
        let pushed = self.writer.push(&self.row, 1, self.table.cols, Spelling::of_wall(WALL));
        pushed.map_err(Error::out_of_memory)
    }

    fn split(&mut self, text: &str, line: &Line<'_>) -> Result<(), Error> {
        self.row.clear();
        for cell in self.table.cells(text) {
            if self.row.len() == self.table.cols {
                return Err(self.ragged(text, line, cell));
            }
            self.push_cell(cell, line)?;
        }
        if self.row.len() < self.table.cols && !self.table.pads {
            return Err(self.ragged(text, line, line.end()));
        }
        while self.row.len() < self.table.cols {
            self.push_cell(line.end(), line)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn push_cell(&mut self, cell: &str, line: &Line<'_>) -> Result<(), Error> {
        let cost = match self.known.cost(cell) {
            Some(cost) => cost,
            None => self.look_up(cell, line)?,
        };
        self.contents.push_cost(cost)?;
        self.row.push(if cost == 0 { WALL } else { OPEN });
        Ok(())
    }

    /// Gives the cost of a cell that is new, or is a mark.
    fn look_up(&mut self, cell: &str, line: &Line<'_>) -> Result<u16, Error> {
        let meaning = self.census.see(cell, line)?;
        self.contents.mark(Cell::new(self.writer.rows(), self.row.len() as u32), meaning)?;
        if !meaning.is_mark() {
            self.known.learn(cell, meaning.cost());
        }
        Ok(meaning.cost())
    }

    /// Copies a run's bits. The census has seen its characters in its leader.
    fn push_run(&mut self, run: &Run) -> Result<(), Error> {
        let mut meanings = [Meaning::Wall; MOST_KINDS];
        for (meaning, &char) in meanings.iter_mut().zip(&run.characters) {
            *meaning = self.census.legend.meaning(Symbol::Char(char)).unwrap_or(Meaning::Wall);
        }
        let top = self.writer.rows();
        let open = meanings.map(|meaning| meaning != Meaning::Wall);
        let word = |first: Cell| run.among(Cell::new(first.row - top, first.col), open);
        self.writer.push_words(run.rows, word).map_err(Error::out_of_memory)?;

        let cols = self.table.cols as u32;
        let costs = meanings.map(Meaning::cost);
        let marks = meanings.map(Meaning::is_mark);
        for row in 0..run.rows {
            self.contents.push_costs((0..cols).map(|col| costs[run.kind(Cell::new(row, col))]))?;
            if !marks.contains(&true) {
                continue;
            }
            let has_mark = |&col: &u32| run.among(Cell::new(row, col), marks) != 0;
            for first in (0..cols).step_by(64).filter(has_mark) {
                for col in first..cols.min(first + 64) {
                    let meaning = meanings[run.kind(Cell::new(row, col))];
                    self.contents.mark(Cell::new(top + row, col), meaning)?;
                }
            }
        }
        Ok(())
    }

    #[cold]
    fn ragged(&self, text: &str, line: &Line<'_>, place: &str) -> Error {
        let (cols, found) = (self.table.cols, self.table.cells(text).count());
        let message =
            format_args!("expected as many cells as in the first row, {cols}, and found {found}");
        let error = line.fault_at(place, message);
        let has_gaps = self.table.rows.iter().any(|row| row.trimmed().contains(' '));
        if self.table.split == Split::Visible && has_gaps { suggest_chars(error) } else { error }
    }
}
