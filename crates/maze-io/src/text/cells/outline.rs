//! The shape of a grid whose open cells are blank. An editor may have trimmed its rows, and a stray
//! space could open a way round its frame.

use maze_model::memory::TryGrow;

use super::layout::{suggest_chars, unclear_spaces};
use super::symbol::is_separator;
use super::{Split, Table};
use crate::Error;
use crate::text::legend::Legend;
use crate::text::rows::margins::{span, suggest_lines};
use crate::text::sheet::line::{Line, filled};
use crate::text::{Options, Separator, Setting};

/// The table of lines in which spaces are cells.
pub fn table<'a>(
    lines: &[Line<'a>],
    options: &Options,
    legend: &Legend,
    notes: &mut Vec<String>,
) -> Result<Table<'a>, Error> {
    let outline = Outline { lines, legend };
    if options.separator.is_none() {
        outline.check()?;
    }
    // Trailing spaces are cells if they square the grid off, unless they lie outside its frame.
    let is_framed = options.separator != Some(Separator::None)
        && outline.is_even(trimmed_width)
        && outline.is_most(&|row| outline.ends_in_wall(row));
    let is_square = outline.is_even(full_width);
    let measure = if is_square && !is_framed { full_width } else { trimmed_width };
    let width = outline.rows().map(measure).max().unwrap_or(0);
    if outline.rows().any(|row| full_width(row) < width) {
        notes.push("short rows were filled out with spaces".into());
    }
    if options.separator == Some(Separator::Space) {
        return padded(lines, Split::Alternate, width.div_ceil(2), options, legend);
    }
    padded(lines, Split::Chars, width, options, legend)
}

/// Whether every row ends in a delimiter that, like a trailing space, lies outside a frame.
pub fn ends_outside_frame(rows: &[Line<'_>], delimiter: u8, legend: &Legend) -> bool {
    let delimiter = char::from(delimiter);
    let is_walled = |row: &Line<'_>| {
        let last = row.text.strip_suffix(delimiter).unwrap_or_default();
        last.trim_ascii_end().ends_with(|char| legend.is_wall(char))
    };
    rows.iter().all(|row| row.text.ends_with(delimiter))
        && Outline { lines: rows, legend }.is_most(&is_walled)
}

/// The table of lines in which tabs lie between the cells, and an empty cell is open.
pub fn tabbed<'a>(
    lines: &[Line<'a>],
    options: &Options,
    legend: &Legend,
) -> Result<Table<'a>, Error> {
    const TABS: Split = Split::Fields(b'\t');
    let outline = Outline { lines, legend };
    let cells = |row: &Line<'_>| TABS.count(row.text);
    let most = outline.rows().map(cells).max().unwrap_or(1);
    let least = outline.rows().map(cells).min().unwrap_or(1);
    // One row that is out of line with a frame has gained or lost a tab.
    for usual in [most, least] {
        let others = outline.count(&|row| cells(row) == usual && outline.ends_in_wall(row));
        let is_alone = others >= 2 && others + 1 == outline.count(&|_| true);
        let odd = outline.rows().find(|row| cells(row) != usual);
        if is_alone
            && options.separator.is_none()
            && let Some(odd) = odd
        {
            let error = odd.fault(format_args!("only this row does not have {usual} cells"));
            let setting = Setting::Separator(Separator::Tab);
            return Err(error.suggest(setting, "if short rows end in open cells"));
        }
    }
    padded(lines, TABS, most, options, legend)
}

/// A table whose short rows are filled out. A blank line is a row only if it has all the cells.
fn padded<'a>(
    lines: &[Line<'a>],
    split: Split,
    cols: usize,
    options: &Options,
    legend: &Legend,
) -> Result<Table<'a>, Error> {
    let is_row = |line: &&Line<'_>| !line.is_blank() || split.count(line.text) >= cols;
    let mut rows: Vec<Line<'a>> = Vec::new();
    for line in lines.iter().filter(is_row) {
        if let Some(above) = rows.last().filter(|above| !above.touches(line)) {
            let message = "a blank line inside a grid whose open cells are blank could be a row; \
                           remove it, or write open cells as '.'";
            return Err(Error::at(above.last_number() + 1, 0, message));
        }
        rows.try_push(*line).map_err(Error::out_of_memory)?;
    }

    check_edges(&rows, cols, options, legend)?;
    Ok(Table { rows, split, cols, pads: true, has_strays: false })
}

/// Refuses an empty row outside a wall that frames the grid.
pub fn check_edges(
    rows: &[Line<'_>],
    cols: usize,
    options: &Options,
    legend: &Legend,
) -> Result<(), Error> {
    let is_filled = |row: &Line<'_>| !row.text.chars().all(is_separator);
    let first = rows.iter().position(is_filled).unwrap_or(0);
    let last = rows.iter().rposition(is_filled).unwrap_or(rows.len() - 1);
    let is_frame =
        |row: &Line<'_>| 2 * row.text.matches(|char| legend.is_wall(char)).count() > cols;
    for (edge, outermost) in [(first, 0), (last, rows.len() - 1)] {
        if options.lines.is_none() && edge != outermost && is_frame(&rows[edge]) {
            let error = rows[outermost].fault("this empty line outside the wall could be a row");
            return Err(suggest_lines(suggest_lines(error, span(&rows[first..=last])), span(rows)));
        }
    }
    Ok(())
}

struct Outline<'a> {
    lines: &'a [Line<'a>],
    legend: &'a Legend,
}

impl<'a> Outline<'a> {
    fn rows(&self) -> impl Iterator<Item = &Line<'a>> {
        filled(self.lines)
    }

    fn count(&self, test: &dyn Fn(&Line<'_>) -> bool) -> u64 {
        self.rows().filter(|row| test(row)).map(Line::height).sum()
    }

    fn is_most(&self, test: &dyn Fn(&Line<'_>) -> bool) -> bool {
        let all = self.count(&|_| true);
        all >= 3 && 2 * self.count(test) > all
    }

    fn is_even(&self, measure: fn(&Line<'_>) -> usize) -> bool {
        self.rows().map(measure).min() == self.rows().map(measure).max()
    }

    fn ends_in_wall(&self, row: &Line<'_>) -> bool {
        row.trimmed().ends_with(|char| self.legend.is_wall(char))
    }

    fn starts_with_wall(&self, row: &Line<'_>) -> bool {
        row.trimmed().starts_with(|char| self.legend.is_wall(char))
    }

    /// Refuses a shape in which some spaces may not be cells.
    fn check(&self) -> Result<(), Error> {
        let Some(first) = self.rows().next() else { return Ok(()) };
        let widest = self.rows().max_by_key(|row| trimmed_width(row)).unwrap_or(first);
        let alternates = |row: &Line<'_>| {
            row.text.trim_ascii_end().chars().skip(1).step_by(2).all(|char| char == ' ')
        };
        if trimmed_width(widest) > 1 && self.rows().all(alternates) {
            return Err(unclear_spaces(first));
        }
        self.check_indent(first)?;
        if self.is_even(full_width) { Ok(()) } else { self.check_filling(widest) }
    }

    fn check_indent(&self, first: &Line<'_>) -> Result<(), Error> {
        let least_indent = self.rows().map(Line::margin).min().unwrap_or(0);
        if least_indent > 0
            && self.is_most(&|row| row.margin() == least_indent)
            && self.is_most(&|row| self.starts_with_wall(row))
        {
            return Err(suggest_chars(first.fault(
                "the spaces left of the outer wall could be open cells; if they are an \
                 indent, remove it",
            )));
        }
        Ok(())
    }

    /// Refuses uneven rows whose filling would lie outside their frame.
    fn check_filling(&self, widest: &Line<'_>) -> Result<(), Error> {
        let least_width = self.rows().map(trimmed_width).min().unwrap_or(0);
        if self.count(&|row| trimmed_width(row) > least_width) == 1
            && self.is_most(&|row| self.ends_in_wall(row))
        {
            let message = format_args!(
                "only this row is longer than {least_width}, so the others would be padded with \
                 open cells"
            );
            return Err(suggest_chars(Error::at(widest.number, least_width, message)));
        }
        if self.is_most(&|row| self.starts_with_wall(row))
            && let Some(row) = self.second_way_out(trimmed_width(widest))
        {
            return Err(suggest_chars(row.fault_at(
                row.end(),
                "filling out the short rows would open a way round the outer wall; fill them \
                 out with walls",
            )));
        }
        Ok(())
    }

    /// Where a wall frames rows of uneven length, the second row that opens onto their filling.
    fn second_way_out(&self, cols: usize) -> Option<&Line<'a>> {
        let is_wall = |char: char| self.legend.is_wall(char);
        let is_frame =
            |row: &Line<'_>| 3 * row.text.matches(is_wall).count() > 2 * trimmed_width(row);
        let edges = [filled(self.lines).next()?, filled(self.lines).next_back()?];
        if !edges.into_iter().all(is_frame) || edges.iter().all(|row| trimmed_width(row) == cols) {
            return None;
        }
        let is_open_to_filling = |&(index, row): &(usize, &Line<'_>)| {
            let width = trimmed_width(row);
            let beside = [index.wrapping_sub(1), index + 1].map(|index| self.lines.get(index));
            // The cells past these have filling above them, below them or to their right.
            let mut covered = if width < cols { width.saturating_sub(1) } else { width };
            for other in beside.into_iter().flatten() {
                covered = covered.min(trimmed_width(other));
            }
            !row.text.chars().take(width).skip(covered).all(is_wall)
        };
        self.lines.iter().enumerate().filter(is_open_to_filling).nth(1).map(|(_, row)| row)
    }
}

fn full_width(row: &Line<'_>) -> usize {
    row.length
}

fn trimmed_width(row: &Line<'_>) -> usize {
    row.length - (row.text.len() - row.text.trim_ascii_end().len())
}
