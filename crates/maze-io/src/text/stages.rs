//! Takes the lines of a file through the stages: rows, cells, legend.

use std::ops::Range;

use super::cells::Table;
use super::cells::layout;
use super::lattice::{self, Style};
use super::legend::census::Census;
use super::legend::unclear::{Form, Symbols};
use super::legend::{Convention, LATTICE, Legend, PACMAN, PLAIN, fill, route};
use super::rows::margins::{Margins, suggest_lines};
use super::rows::{headings, lists};
use super::sheet::Sheet;
use super::sheet::line::Line;
use super::{MarkedGrid, Options, Separator, lookalikes, rows};
use crate::Error;

/// One reading of some lines.
pub struct Reading<'a> {
    sheet: &'a Sheet,
    lines: &'a [Line<'a>],
    options: &'a Options,
    /// The legend by which rows are told from prose, before the kind of grid is known.
    legend: Legend,
    notes: Vec<String>,
}

impl<'a> Reading<'a> {
    pub fn new(sheet: &'a Sheet, mut lines: &'a [Line<'a>], options: &'a Options) -> Self {
        if let Some(range) = options.lines {
            let last = range.last.unwrap_or(u64::MAX);
            lines = &lines[..lines.partition_point(|line| line.number <= last)];
            lines = &lines[lines.partition_point(|line| line.number < range.first)..];
        }
        Self {
            sheet,
            lines,
            options,
            legend: Legend::new(options, &PLAIN, false),
            notes: Vec::new(),
        }
    }

    pub fn run(mut self) -> Result<MarkedGrid, Error> {
        if self.lines.iter().all(Line::is_blank) {
            let first = self.options.lines.map_or(1, |lines| lines.first);
            return Err(Error::at(first, 0, "expected a grid, found the end of the input"));
        }
        lookalikes::check_format(self.lines)?;
        let seeks_form = self.options.separator != Some(Separator::None);
        let mut maze = if seeks_form && let Some(style) = Style::of(self.lines, &self.legend) {
            self.read_lattice(style)?
        } else if seeks_form && let Some(body) = lists::find(self.lines, &self.legend) {
            self.read_list(body)?
        } else {
            self.read_rows()?
        };
        maze.notes = self.notes;
        Ok(maze)
    }

    /// The lines that were found, unless the options say which.
    fn body(&self, found: Range<usize>) -> Range<usize> {
        if self.options.lines.is_some() { 0..self.lines.len() } else { found }
    }

    fn read_rows(&mut self) -> Result<MarkedGrid, Error> {
        let body = match self.options.lines {
            Some(_) => 0..self.lines.len(),
            None => rows::find(self.lines, &self.legend)?,
        };
        let lines = &self.lines[body.clone()];
        let convention = Convention::of(lines, self.options);
        let table = layout::of_lines(lines, self.options, convention, &mut self.notes);
        let maze = table
            .and_then(|table| self.read_table(&table, convention, body, &|line| table.fits(line)));
        // The fault may be that there is more than one grid.
        maze.map_err(|error| match headings::first_piece(lines) {
            Some(piece) if error.is_below(piece) => suggest_lines(error, piece),
            _ => error,
        })
    }

    fn read_list(&mut self, found: Range<usize>) -> Result<MarkedGrid, Error> {
        let body = found.start..self.body(found.clone()).end;
        let whole = self.sheet.span(&self.lines[body.start], &self.lines[body.end - 1]);
        let table = layout::of_list(lists::read(whole)?);
        self.notes.push("the grid is a list of rows".into());
        self.read_table(&table, Convention::of(&table.rows, self.options), body, &|_| false)
    }

    fn read_table(
        &mut self,
        table: &Table<'_>,
        convention: &Convention,
        body: Range<usize>,
        fits: &dyn Fn(&Line<'_>) -> bool,
    ) -> Result<MarkedGrid, Error> {
        let legend = Legend::new(self.options, convention, table.split.is_separated());
        let mut census = Census::new(&legend);
        let maze = read_cells(table, &mut census, self.options, &mut self.notes)?;
        if self.options.walls.is_none()
            && let Some(kind) = route::find(table, &census, &maze)?
        {
            let symbols = Symbols { census: &census, options: self.options, form: Form::of(table) };
            return Err(symbols.refuse_route(kind));
        }
        if convention == &PACMAN {
            self.notes.push("this is a Pacman layout: 'P' starts, and each '.' is a goal".into());
        }
        let is_drawn_with = |char: char| census.has(char);
        Margins {
            lines: self.lines,
            body,
            grid: &maze.grid,
            legend: &self.legend,
            is_drawn_with: &is_drawn_with,
            fits,
        }
        .check(&mut self.notes)?;
        headings::check(table, &census, &maze, self.options)?;
        Ok(maze)
    }

    fn read_lattice(&mut self, style: Style) -> Result<MarkedGrid, Error> {
        let body = self.body(style.find(self.lines, &self.legend));
        let legend = Legend::new(self.options, &LATTICE, false);
        let mut census = Census::new(&legend);
        let maze =
            lattice::read(&self.lines[body.clone()], style, &mut census, self.options.costs)?;
        let symbols = Symbols { census: &census, options: self.options, form: Form::Lattice };
        symbols.check()?;
        let (rows, cols) = (maze.grid.rows(), maze.grid.cols());
        self.notes.push(format!("read as {rows}x{cols} cells, with thin walls"));
        symbols.note(&mut self.notes);
        let is_drawn_with = |char: char| style.is_telling(char);
        // Named walls are likely the strokes, which would make a title's underline a row.
        let plain = Legend::new(&Options::default(), &PLAIN, false);
        Margins {
            lines: self.lines,
            body,
            grid: &maze.grid,
            legend: &plain,
            is_drawn_with: &is_drawn_with,
            fits: &|_| false,
        }
        .check(&mut self.notes)?;
        Ok(maze)
    }
}

/// Reads the cells of a table, unless the meaning of one is unclear.
pub fn read_cells(
    table: &Table<'_>,
    census: &mut Census<'_>,
    options: &Options,
    notes: &mut Vec<String>,
) -> Result<MarkedGrid, Error> {
    let form = Form::of(table);
    let maze = fill::read(table, census, options.costs)?;
    if (Symbols { census, options, form }).check().is_err() {
        fill::recount(table, census)?;
        lookalikes::check_table(table, census)?;
    }
    let symbols = Symbols { census, options, form };
    symbols.check()?;
    symbols.note(notes);
    Ok(maze)
}
