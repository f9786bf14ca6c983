//! Refuses a grid that parsed, but could have been meant another way.

mod headings;
mod symbols;

use super::census::Census;
use super::document::Document;
use super::format::{Format, Layout};
use super::marked::MarkedGrid;
use super::options::Options;
use super::symbol::Symbol;
use crate::Error;

pub fn reading(
    document: &Document,
    format: &Format<'_>,
    census: &Census<'_>,
    maze: &MarkedGrid,
    options: &Options,
) -> Result<(), Error> {
    symbols::Symbols { document, layout: format.layout, census, maze, options }.check()?;
    let Layout::Table(table) = format.layout else { return Ok(()) };
    // A named 2 shows that numbers which count up are cells.
    if options.allows_unnamed() && format.legend.listed(&Symbol::Char('2')).is_none() {
        if options.lines.is_none() {
            headings::check_first_row(document, &format.rows, table, census, options)?;
        }
        headings::check_sides(document, &format.rows, table, options)?;
    }
    if options.lines.is_none() && maze.starts.len() != 1 {
        headings::check_one_grid(document, &format.rows)?;
    }
    Ok(())
}
