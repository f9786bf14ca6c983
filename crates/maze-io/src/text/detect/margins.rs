//! Accounts for the lines above and below a grid. Each must be prose or the grid's size.

use std::ops::Range;

use super::prose::{head, is_blank};
use super::rows::{Typical, header_numbers, visible_width};
use crate::text::document::Document;
use crate::text::format::{Format, Layout};
use crate::text::split::Split;
use crate::text::strokes::VERTICAL;
use crate::text::symbol::is_separator;
use crate::{Error, Hint};

pub fn check(
    document: &Document,
    lines: &[&str],
    body: Range<usize>,
    typical: &Typical<'_>,
    format: &mut Format<'_>,
) -> Result<(), Error> {
    let skipped = (0..body.start).chain(body.end..lines.len());
    let mut skipped = skipped.filter(|&index| !is_blank(lines[index])).peekable();
    if skipped.peek().is_none() {
        return Ok(());
    }
    let refuse = |line: &str, problem: &str| {
        document.suggest_rows(document.error(line, problem), &lines[body.clone()])
    };

    // A size may be on one line or on two.
    let mut size = Vec::new();
    let mut size_line = lines[0];
    for index in skipped {
        let line = lines[index];
        let touches_grid = index + 1 == body.start || index == body.end;
        match header_numbers(line).filter(|_| index < body.start) {
            Some(numbers) if size.len() == 1 && numbers.len() == 2 => {
                let problem = "this looks like a judge file: a count, and then a size";
                return Err(refuse(size_line, problem).hint(Hint::UseJudgeReader));
            }
            Some(numbers) if size.is_empty() => (size, size_line) = (numbers, line),
            Some(numbers) => size.extend(numbers),
            None if could_be_row(line, touches_grid, typical, format.layout)? => {
                let error = refuse(line, "this line is unlike the rows, but could be one");
                return Err(document.suggest_rows(error, lines));
            }
            None => {}
        }
    }

    let (rows, cols) = match format.layout {
        Layout::Table(table) => (format.rows.len() as u64, table.cols as u64),
        Layout::Drawing(drawing) => (drawing.down.cells as u64, drawing.across.cells as u64),
    };
    if !size.is_empty() && size != [rows, cols] && size != [cols, rows] && size != [rows] {
        let problem = format!("these numbers are not the size of the grid, which is {rows}x{cols}");
        return Err(refuse(size_line, &problem));
    }
    if body.start > 0 && is_blank(format.rows[0]) {
        let error = document.error(format.rows[0], "this empty line could be a row of open cells");
        let error = document.suggest_rows(error, &format.rows[1..]);
        return Err(document.suggest_rows(error, &format.rows));
    }
    let grid_lines = document.range_of(&lines[body]);
    format.notes.push(format!("the grid is lines {grid_lines}, and the rest was skipped"));
    Ok(())
}

/// Prose could be a row if it touches the grid and is as wide, or if it holds half of a row.
fn could_be_row(
    line: &str,
    touches_grid: bool,
    typical: &Typical<'_>,
    layout: Layout,
) -> Result<bool, Error> {
    let is_prose = typical.vocabulary.is_prose(line);
    let table = match layout {
        Layout::Table(table) => table,
        Layout::Drawing(drawing) => {
            let is_underline = line.trim_ascii().bytes().all(|byte| byte == b'-');
            return Ok(!is_prose && !is_underline || drawing.style.count(line, VERTICAL) >= 2);
        }
    };
    let split = if table.split == Split::NonSpaces { Split::Chars } else { table.split };
    let is_as_wide =
        table.cols > 1 && split.count(line.trim_end_matches(is_separator))? == table.cols;
    let is_cell = |char: char| {
        let is_usual = char == '.' || typical.vocabulary.legend.is_wall(char);
        is_separator(char) || is_usual || head(typical.row).contains(char)
    };
    let longest = line.split(|char| !is_cell(char)).map(visible_width).max().unwrap_or(0);
    let holds_half = longest >= 3 && 2 * longest >= visible_width(typical.row);
    Ok(!is_prose || touches_grid && is_as_wide || holds_half)
}
