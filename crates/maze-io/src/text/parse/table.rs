//! Parses rows of cells.

use maze_model::memory::{TryGrow, zeroed};
use maze_model::{Cell, Grid};

use crate::Error;
use crate::text::census::Census;
use crate::text::document::Document;
use crate::text::format::Table;
use crate::text::legend::Meaning;
use crate::text::marked::MarkedGrid;
use crate::text::split::{Split, Splitter};

pub fn parse<'a>(
    document: &Document,
    rows: &[&'a str],
    table: Table,
    census: &mut Census<'a>,
) -> Result<MarkedGrid, Error> {
    let failed = |error| Error::from_model(document.line_number(rows[0]), error);
    let (height, width) = Grid::check_size(rows.len() as u64, table.cols as u64).map_err(failed)?;
    let mut maze = MarkedGrid::default();
    maze.grid = Grid::new(height, width).map_err(failed)?;
    let mut costs = zeroed(table.cols).map_err(failed)?;
    let mut splitter = Splitter::new(table.split);
    for (row, &text) in (0..).zip(rows) {
        let mut col = 0;
        splitter.split(
            text,
            #[inline(always)]
            |cell| {
                if let Some(cost) = costs.get_mut(col) {
                    let meaning;
                    (meaning, *cost) = census.add(cell, || table.split.locate(text, col));
                    if matches!(meaning, Meaning::Start | Meaning::Goal | Meaning::OtherWall) {
                        let cell = Cell::new(row, col as u32);
                        record(cell, meaning, &mut maze, census).map_err(failed)?;
                    }
                }
                col += 1;
                Ok(())
            },
        )?;
        if col > table.cols || col < table.cols && !table.fills_short_rows {
            return Err(ragged(document, rows, row as usize, table, col));
        }
        if col < table.cols {
            costs[col..].fill(census.add(b" ", || &text[text.len()..]).1);
        }
        maze.grid.set_row_costs(row, &costs).map_err(failed)?;
    }
    Ok(maze)
}

/// Keeps the place of a mark, or of a second kind of wall.
fn record(
    cell: Cell,
    meaning: Meaning,
    maze: &mut MarkedGrid,
    census: &mut Census<'_>,
) -> Result<(), maze_model::Error> {
    match (meaning, &mut census.other_walls) {
        (Meaning::Start, _) => maze.starts.try_push(cell),
        (Meaning::Goal, _) => maze.goals.try_push(cell),
        (_, Some(others)) => others.set_wall(cell, false),
        (_, others @ None) => {
            let others = others.insert(Grid::default());
            others.load_words(maze.grid.rows(), maze.grid.cols(), |_| 0)?;
            others.set_wall(cell, false)
        }
    }
}

#[cold]
fn ragged(document: &Document, rows: &[&str], index: usize, table: Table, found: usize) -> Error {
    let Table { split, cols, .. } = table;
    let message = format_args!("expected {cols} cells in this row, and found {found}");
    let mut error = document.error(split.locate(rows[index], cols), message);
    if matches!(split, Split::NonSpaces | Split::Words) && rows[0].trim_ascii().contains(' ') {
        error = error.suggest_chars();
    }
    let (above, below) = (&rows[..index], &rows[index + 1..]);
    document.suggest_rows(error, if above.len() < below.len() { below } else { above })
}
