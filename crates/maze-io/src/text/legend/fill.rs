//! Reads each cell of a table through the legend, into a grid.

use maze_model::memory::TryGrow;
use maze_model::rows::{RowWriter, Spelling};
use maze_model::{Cell, Grid};

use super::Meaning;
use super::census::Census;
use super::known::{Known, OPEN, WALL};
use crate::Error;
use crate::text::MarkedGrid;
use crate::text::cells::layout::suggest_chars;
use crate::text::cells::symbol::Symbol;
use crate::text::cells::{Split, Table};
use crate::text::sheet::line::Line;
use crate::text::sheet::run::Run;

/// The marks and the costs of the cells that have been read.
#[derive(Default)]
pub struct Contents {
    starts: Vec<Cell>,
    goals: Vec<Cell>,
    /// Each cell's cost, or 0 for a wall, if costs are read.
    costs: Option<Vec<u16>>,
}

impl Contents {
    pub fn new(reads_costs: bool) -> Self {
        Self { costs: reads_costs.then(Vec::new), ..Self::default() }
    }

    #[inline]
    pub fn mark(&mut self, cell: Cell, meaning: Meaning) -> Result<(), Error> {
        match meaning {
            Meaning::Start => self.starts.try_push(cell).map_err(Error::out_of_memory),
            Meaning::Goal => self.goals.try_push(cell).map_err(Error::out_of_memory),
            Meaning::Wall | Meaning::Open { .. } => Ok(()),
        }
    }

    /// Takes the cost of the next cell in reading order.
    #[inline]
    pub fn push_cost(&mut self, cost: u16) -> Result<(), Error> {
        let Some(costs) = &mut self.costs else { return Ok(()) };
        costs.try_push(cost).map_err(Error::out_of_memory)
    }

    pub fn finish(self, mut grid: Grid) -> Result<MarkedGrid, Error> {
        if let Some(costs) = self.costs {
            grid.set_costs(&costs).map_err(Error::out_of_memory)?;
        }
        Ok(MarkedGrid { grid, starts: self.starts, goals: self.goals, ..MarkedGrid::default() })
    }
}

/// Reads a table. The census gets each of its symbols, but not their full counts.
pub fn read(
    table: &Table<'_>,
    census: &mut Census<'_>,
    reads_costs: bool,
) -> Result<MarkedGrid, Error> {
    let rows = table.rows.iter().map(Line::height).sum();
    let (_, cols) = Grid::check_size(rows, table.cols as u64)
        .map_err(|error| Error::from_model(table.rows[0].number, error))?;
    let mut grid = Grid::default();
    let mut filler = Filler {
        table,
        census,
        writer: RowWriter::new(&mut grid, cols).map_err(Error::out_of_memory)?,
        contents: Contents::new(reads_costs),
        row: Vec::new(),
        known: Known::new(reads_costs),
    };
    filler.row.try_make_room(table.cols + 1).map_err(Error::out_of_memory)?;
    for line in &table.rows {
        filler.push_row(line.text, line)?;
        if let Some(run) = line.run
            && !filler.push_run(run, line)?
        {
            run.spell(line.text, &mut |text| filler.push_row(text, line))?;
        }
    }
    filler.contents.finish(grid)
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
    /// A byte a cell.
    row: Vec<u8>,
    known: Known,
}

impl Filler<'_, '_> {
    fn push_row(&mut self, text: &str, line: &Line<'_>) -> Result<(), Error> {
        if !self.known.translate(self.table, text, &mut self.row) {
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
        if !matches!(meaning, Meaning::Start | Meaning::Goal) {
            self.known.learn(cell, meaning.cost());
        }
        Ok(meaning.cost())
    }

    /// Copies a run's bits if they are just the cells of its rows, and says whether they are.
    fn push_run(&mut self, run: &Run, leader: &Line<'_>) -> Result<bool, Error> {
        let [Some(one), Some(other)] = run.pattern.characters.map(|byte| self.known.of_byte(byte))
        else {
            return Ok(false);
        };
        if run.pattern.cells != self.table.cols || !self.is_split_as_packed(run, leader) {
            return Ok(false);
        }
        let [ones, others] = [one, other].map(|bit| if bit == OPEN { u64::MAX } else { 0 });
        let first = self.writer.rows();
        let word = |cell: Cell| {
            let bits = run.bits(cell.row - first)[cell.col as usize / 64];
            bits & ones | !bits & others
        };
        self.writer.push_words(run.rows() as u32, word).map_err(Error::out_of_memory)?;
        Ok(true)
    }

    fn is_split_as_packed(&self, run: &Run, leader: &Line<'_>) -> bool {
        if run.pattern.cells == leader.text.len() {
            return matches!(self.table.split, Split::Chars | Split::Visible);
        }
        let packed = run.pattern.cells_of(leader.text.as_bytes());
        self.table
            .cells(leader.text)
            .map(Symbol::of)
            .eq(packed.map(|byte| Some(Symbol::Char(byte.into()))))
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
