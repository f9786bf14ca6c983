//! A Moving AI map that is read as a text grid, under options.

use std::io::Read;

use super::cells::{Split, Table};
use super::legend::census::Census;
use super::legend::{Legend, MOVING_AI};
use super::sheet::Sheet;
use super::sheet::line::Line;
use super::{Lines, MarkedGrid, Options, Separator, Setting, stages};
use crate::source::Source;
use crate::{Error, Hint, moving_ai};

/// Reads the rest of a map, after its first line.
pub fn read(source: &mut Source<&mut dyn Read>, options: &Options) -> Result<MarkedGrid, Error> {
    let is_separated = options.separator.is_some_and(|separator| separator != Separator::None);
    if is_separated {
        return Err(Error::at(1, 0, "this is a Moving AI map, whose cells have no separator"));
    }
    if *options == Options::default() {
        return Ok(MarkedGrid { grid: moving_ai::read_map_from(source)?, ..MarkedGrid::default() });
    }

    let (height, width) = moving_ai::read_size(source)?;
    let range = Lines { first: 1, last: options.lines.and_then(|lines| lines.last) };
    let mut sheet = Sheet::default();
    sheet.load(source, range, false)?;
    let mut rows = sheet.lines()?;
    rows.retain(|line| !line.is_blank());
    let found: u64 = rows.iter().map(Line::height).sum();
    if found != u64::from(height) {
        let message = format_args!("the height is {height}, but the map has {found} rows");
        return Err(Error::at(source.line_number() - 1, 0, message));
    }
    let table = Table::new(rows, Split::Visible, false);
    if table.cols != width as usize {
        let message = format_args!("the width is {width}, but this row has {} cells", table.cols);
        return Err(table.rows[0].fault(message));
    }
    let legend = Legend::new(options, &MOVING_AI, false);
    let mut notes = Vec::new();
    let maze = stages::read_cells(&table, &mut Census::new(&legend), options, &mut notes);
    Ok(MarkedGrid { notes, ..maze.map_err(without_separators)? })
}

/// No separator changes how a map is read, so none is offered.
fn without_separators(error: Error) -> Error {
    error.with(|error| {
        error.suggestions.retain(|offer| !matches!(offer.setting, Setting::Separator(_)));
        error.hint.take_if(|hint| *hint == Hint::NameSeparator);
    })
}
