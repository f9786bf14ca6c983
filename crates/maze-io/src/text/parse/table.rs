//! Parses rows of cells.

use maze_model::memory::{TryGrow, zeroed};
use maze_model::{Cell, Grid};

use crate::Error;
use crate::text::census::Census;
use crate::text::document::Document;
use crate::text::format::Table;
use crate::text::legend::Meaning;
use crate::text::marked::MarkedGrid;
use crate::text::split::{Split, Splitter, Token};

pub fn parse<'a>(
    document: &Document,
    rows: &[&'a str],
    table: Table,
    census: &mut Census<'a>,
) -> Result<MarkedGrid, Error> {
    let failed = |error| Error::from_model(document.line_number(rows[0]), error);
    let (height, width) = Grid::check_size(rows.len() as u64, table.cols as u64).map_err(failed)?;
    let grid = Grid::new(height, width).map_err(failed)?;
    let mut maze = MarkedGrid { grid, ..MarkedGrid::default() };
    let mut costs = zeroed(table.cols).map_err(failed)?;
    let mut other_walls = zeroed(table.cols).map_err(failed)?;
    let mut splitter = Splitter::new(table.split);
    for (row, &text) in (0..).zip(rows) {
        let is_bytes = matches!(table.split, Split::Chars | Split::NonSpaces);
        if is_bytes && census.add_known_bytes(text.as_bytes(), &mut costs) {
            maze.grid.set_row_costs(row, &costs).map_err(failed)?;
            continue;
        }
        let mut col = 0;
        splitter.split(
            text,
            #[inline(always)]
            |cell| {
                if let Some(cost) = costs.get_mut(col) {
                    let meaning;
                    (meaning, *cost) = census.add(cell, || table.split.locate(text, col));
                    other_walls[col] = u16::from(meaning == Meaning::OtherWall);
                    let place = Cell::new(row, col as u32);
                    match meaning {
                        Meaning::Start => maze.starts.try_push(place).map_err(failed)?,
                        Meaning::Goal => maze.goals.try_push(place).map_err(failed)?,
                        _ => {}
                    }
                }
                col += 1;
                Ok(())
            },
        )?;
        if col > table.cols || col < table.cols && !table.fills_short_rows {
            return Err(ragged(document, rows, row as usize, table, col));
        }
        other_walls[col..].fill(0);
        if other_walls.contains(&1) {
            if census.other_walls.rows() == 0 {
                census.other_walls.load_words(height, width, |_| 0).map_err(failed)?;
            }
            census.other_walls.set_row_costs(row, &other_walls).map_err(failed)?;
        }
        if col < table.cols {
            costs[col..].fill(census.add(Token::new(b" ", 1), || &text[text.len()..]).1);
        }
        maze.grid.set_row_costs(row, &costs).map_err(failed)?;
    }
    Ok(maze)
}

#[cold]
fn ragged(document: &Document, rows: &[&str], index: usize, table: Table, found: usize) -> Error {
    let Table { split, cols, .. } = table;
    let message = format_args!("expected {cols} cells in this row, and found {found}");
    let mut error = document.error(split.locate(rows[index], cols), message);
    if matches!(split, Split::NonSpaces | Split::Words) && rows[index].trim_ascii().contains(' ') {
        error = error.suggest_chars();
    }
    let (above, below) = (&rows[..index], &rows[index + 1..]);
    document.suggest_rows(error, if above.len() < below.len() { below } else { above })
}
