//! Applies a [`Format`] to its rows. Nothing here guesses.

mod drawing;
mod table;

use super::census::Census;
use super::document::Document;
use super::format::{Format, Layout};
use super::marked::MarkedGrid;
use crate::Error;

/// Unknown symbols are open cells for now, so that the census has them all for the refusal.
pub fn grid<'a>(
    document: &Document,
    format: &Format<'a>,
    census: &mut Census<'a>,
) -> Result<MarkedGrid, Error> {
    match format.layout {
        Layout::Table(table) => table::parse(document, &format.rows, table, census),
        Layout::Drawing(drawing) => drawing::parse(document, &format.rows, drawing, census),
    }
}
