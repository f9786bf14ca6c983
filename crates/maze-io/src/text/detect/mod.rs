//! Works out a file's [`Format`]. The options set what they name, and detection fills in the rest.
//!
//! A line is skipped only if it cannot be a row, and what could be split two ways is refused.

mod blanks;
mod drawing;
mod lists;
mod margins;
mod prose;
mod rows;
mod table;

use super::document::Document;
use super::format::{Format, Layout, Table};
use super::legend::{Convention, Legend, MOVING_AI, PACMAN, PLAIN, THIN_WALLS};
use super::options::Options;
use super::split::Split;
use crate::Error;
use crate::settings::Separator;
use prose::Vocabulary;
use rows::Typical;

pub fn format<'a>(document: &'a Document, options: &Options) -> Result<Format<'a>, Error> {
    let lines = document.lines()?;
    let vocabulary = Vocabulary::new(options, &PLAIN, "");
    let typical = Typical::find(document, &lines, &vocabulary)?;
    let is_told_chars = options.separator == Some(Separator::None);
    let told_body = options.lines.map(|_| 0..lines.len());
    let mut notes = Vec::new();

    let (body, rows, layout, convention);
    if !is_told_chars && let Some(style) = drawing::style(&lines, &vocabulary) {
        body = told_body.unwrap_or_else(|| drawing::body(&lines, style, &vocabulary));
        let drawing;
        (rows, drawing) = drawing::measure(document, &lines[body.clone()], style)?;
        let (height, width) = (drawing.down.cells, drawing.across.cells);
        notes.push(format!("read as {height}x{width} cells, with thin walls"));
        (layout, convention) = (Layout::Drawing(drawing), &THIN_WALLS);
    } else if !is_told_chars && let Some(list) = lists::find(document, &lines, &typical)? {
        notes.push("the grid is a list of rows".into());
        (body, rows, layout) = (list.lines, list.rows, Layout::Table(list.table));
        convention = Convention::of(document.span(&rows), options);
    } else {
        body = told_body.map_or_else(|| typical.body(document, &lines), Ok)?;
        let text = document.span(&lines[body.clone()]);
        convention = Convention::of(text, options);
        let vocabulary = Vocabulary::new(options, convention, text);
        let table;
        (rows, table) = table::detect(document, &lines[body.clone()], &vocabulary, &mut notes)?;
        layout = Layout::Table(table);
    }
    if convention == &PACMAN {
        notes.push("this is a Pacman layout: 'P' starts, and each '.' is a goal".into());
    }

    let legend = Legend::new(options, convention, document.span(&rows), layout.is_separated());
    let mut format = Format { rows, layout, legend, notes };
    margins::check(document, &lines, body, &typical, &mut format)?;
    Ok(format)
}

/// The format of the rows of a Moving AI map, whose header gave its size.
pub fn map_format<'a>(
    document: &'a Document,
    (height, width): (u32, u32),
    options: &Options,
) -> Result<Format<'a>, Error> {
    if options.separator.is_some_and(|separator| separator != Separator::None) {
        return Err(Error::at(1, 0, "this is a Moving AI map, whose cells have no separator"));
    }
    let mut rows = document.lines()?;
    rows.iter_mut().for_each(|row| *row = row.trim_ascii());
    rows.retain(|row| !row.is_empty());
    if rows.len() != height as usize {
        let message = format_args!("the height is {height}, but the map has {} rows", rows.len());
        return Err(document.error(document.text(), message));
    }
    let table = Table { split: Split::Chars, cols: width as usize, fills_short_rows: false };
    let legend = Legend::new(options, &MOVING_AI, document.text(), false);
    Ok(Format { rows, layout: Layout::Table(table), legend, notes: Vec::new() })
}
