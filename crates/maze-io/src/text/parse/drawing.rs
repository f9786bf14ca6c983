//! Parses a drawing of thin walls into blocks at twice the scale, and those into a grid.
//!
//! Each line is cut into pieces, one for each block: at a post, between two posts, and so on.

use std::ops::Range;

use maze_model::memory::{TryGrow, zeroed};
use maze_model::{Cell, Grid};

use crate::Error;
use crate::text::census::Census;
use crate::text::document::Document;
use crate::text::format::{Drawing, Posts};
use crate::text::legend::Meaning;
use crate::text::marked::MarkedGrid;
use crate::text::split::{Split, Token};
use crate::text::strokes::*;
use crate::text::symbol::parse_number;

pub fn parse<'a>(
    document: &Document,
    lines: &[&'a str],
    drawing: Drawing,
    census: &mut Census<'a>,
) -> Result<MarkedGrid, Error> {
    let failed = |error| Error::from_model(document.line_number(lines[0]), error);
    let [rows, cols] = [drawing.down.cells, drawing.across.cells].map(|cells| cells as u64);
    let (rows, cols) = Grid::check_size(rows, cols).map_err(failed)?;
    let mut blocks = Grid::new(2 * rows + 1, 2 * cols + 1).map_err(failed)?;
    let cost_count = if census.legend.reads_costs { rows as usize * cols as usize } else { 0 };
    let mut parser = Parser {
        document,
        drawing,
        last: Cell::new(rows - 1, cols - 1),
        census,
        open: zeroed(blocks.cols() as usize).map_err(failed)?,
        costs: zeroed(cost_count).map_err(failed)?,
        maze: MarkedGrid::default(),
    };
    parser.costs.fill(1);

    let mut classifier = Classifier::new(drawing.style);
    for row in 0..blocks.rows() {
        // Among underscores, one line has both a row of cells and the walls below them.
        let posts_above = row as usize / 2 * drawing.down.pitch;
        let lines = match row % 2 {
            0 => &lines[posts_above..][..1],
            _ => &lines[posts_above + 1..][..(drawing.down.pitch - 1).max(1)],
        };
        for (index, line) in lines.iter().enumerate() {
            parser.parse_line(line, row, index == 0, &mut classifier)?;
        }
        blocks.set_row_costs(row, &parser.open).map_err(failed)?;
    }
    parser.finish(&blocks, lines[0])
}

struct Parser<'a, 'b> {
    document: &'b Document,
    drawing: Drawing,
    /// The cell at the bottom right.
    last: Cell,
    census: &'b mut Census<'a>,
    /// For each block of the current row, 1 if it is open and 0 if it is a wall.
    open: Vec<u16>,
    /// Each cell's cost, if costs are read.
    costs: Vec<u16>,
    maze: MarkedGrid,
}

/// A piece that breaks the lattice: its first character's place, and what was expected there.
struct Broken(usize, &'static str);

impl<'a> Parser<'a, '_> {
    fn parse_line(
        &mut self,
        line: &'a str,
        row: u32,
        is_first_of_row: bool,
        classifier: &mut Classifier,
    ) -> Result<(), Error> {
        let Posts { first, pitch, cells } = self.drawing.across;
        let frame = first..first + cells * pitch + 1;
        let strokes = classifier.strokes(line, frame.end)?;
        let is_floor = self.drawing.style == Style::Underscores && row.is_multiple_of(2) && row > 0;
        let outside = (0..frame.start).chain(frame.end..strokes.len());
        let walls = match { outside }.find(|&place| strokes[place] != SPACE) {
            Some(place) => Err(Broken(place, "nothing outside the frame")),
            None if row % 2 == 1 => self.parse_vertical_walls(strokes, is_first_of_row),
            None => self.parse_horizontal_walls(strokes, is_floor, row / 2 <= self.last.row),
        };
        walls.map_err(|Broken(place, expected)| {
            self.error(Split::Chars.locate(line, place), expected)
        })?;
        if union(strokes) & TEXT == 0 || is_floor {
            return Ok(());
        }
        let is_ascii = line.is_ascii();
        let mut rest = Split::Chars.locate(line, first);
        for col in 0..self.open.len() {
            let places = self.piece(col);
            let length = if is_ascii { places.len() } else { bytes_in(rest, places.len()) };
            let piece;
            (piece, rest) = rest.split_at(length.min(rest.len()));
            if union(&strokes[places]) & TEXT != 0 {
                self.parse_text(piece, Cell::new(row, col as u32))?;
            }
        }
        Ok(())
    }

    /// The characters of a line that belong to one column of blocks.
    #[inline]
    fn piece(&self, col: usize) -> Range<usize> {
        let Posts { first, pitch, .. } = self.drawing.across;
        let post = first + col / 2 * pitch;
        if col.is_multiple_of(2) { post..post + 1 } else { post + 1..post + pitch }
    }

    fn parse_horizontal_walls(
        &mut self,
        strokes: &[Stroke],
        is_floor: bool,
        is_inner: bool,
    ) -> Result<(), Broken> {
        let Drawing { style, wall_length, .. } = self.drawing;
        for col in (0..self.open.len()).step_by(2) {
            // Where a post is missing from the frame, the gaps on its two sides are one door.
            let is_missing = strokes[self.piece(col).start] == SPACE;
            self.open[col] = u16::from(is_missing & (style != Style::Underscores));
        }
        for col in (1..self.open.len()).step_by(2) {
            let places = self.piece(col);
            let (mut dashes, mut texts, mut all) = (0, 0, SPACE);
            for &stroke in &strokes[places.clone()] {
                dashes += usize::from(stroke == HORIZONTAL);
                texts += usize::from(is_floor & (stroke == TEXT));
                all |= stroke;
            }
            // Which of these holds cannot be predicted, so they share one branch.
            let is_partial = (dashes != 0) & (dashes + texts != wall_length);
            if is_partial | (all & (VERTICAL | POST) != 0) {
                return Err(Broken(places.start, "a whole wall or a gap"));
            }
            if is_inner && texts == places.len() {
                return Err(Broken(places.start, "a '_' or a space, to show the cell's floor"));
            }
            self.open[col] = u16::from(dashes == 0);
        }
        Ok(())
    }

    fn parse_vertical_walls(&mut self, strokes: &[Stroke], is_first: bool) -> Result<(), Broken> {
        let floors = if self.drawing.style == Style::Underscores { HORIZONTAL } else { SPACE };
        for col in 0..self.open.len() {
            let places = self.piece(col);
            let found = union(&strokes[places.clone()]) & !(TEXT | floors);
            let is_side = col.is_multiple_of(2);
            if found & !VERTICAL != 0 || !is_side && found != SPACE {
                return Err(Broken(
                    places.start,
                    if is_side { "a wall or a gap" } else { "a cell" },
                ));
            }
            let open = u16::from(found == SPACE);
            if is_first {
                self.open[col] = open;
            } else if is_side && self.open[col] != open {
                return Err(Broken(places.start, "the same as on the line above"));
            }
        }
        Ok(())
    }

    /// Parses what is written in a block: a number, or one character however often.
    fn parse_text(&mut self, piece: &'a str, block: Cell) -> Result<(), Error> {
        let is_padding = |char: char| self.drawing.style.stroke(char) != TEXT;
        let mut text = piece.trim_matches(is_padding);
        let first = text.chars().next().unwrap_or(' ');
        if text.len() > first.len_utf8() && parse_number(text).is_none() {
            if text.chars().any(|char| char != first && char != ' ') {
                return Err(self.error(text, "one thing in a cell"));
            }
            text = &text[..first.len_utf8()];
        }
        let (meaning, cost) = self.census.add(Token::new(text.as_bytes(), text.len()), || text);
        let cell = self.cell_at(block);
        let is_cell = block.row % 2 == 1 && block.col % 2 == 1;
        let is_in_frame = [(block.row, self.last.row), (block.col, self.last.col)]
            .iter()
            .any(|&(place, last)| place == 0 || place == 2 * last + 2);
        let is_door = is_in_frame && (block.row + block.col) % 2 == 1;
        let marks = match meaning {
            Meaning::OPEN | Meaning::Unknown => return Ok(()),
            Meaning::Wall | Meaning::OtherWall => {
                self.open[block.col as usize] = 0;
                return Ok(());
            }
            Meaning::Open { .. } if is_cell => {
                let number = cell.row as usize * self.drawing.across.cells + cell.col as usize;
                self.costs[number] = cost;
                return Ok(());
            }
            Meaning::Start if is_cell || is_door => &mut self.maze.starts,
            Meaning::Goal if is_cell || is_door => &mut self.maze.goals,
            _ => return Err(self.error(text, "a wall or a gap between cells")),
        };
        marks.try_push(cell).map_err(Error::out_of_memory)
    }

    /// The cell that a block is, or lies beside in the frame.
    fn cell_at(&self, block: Cell) -> Cell {
        Cell::new((block.row / 2).min(self.last.row), (block.col / 2).min(self.last.col))
    }

    fn finish(mut self, blocks: &Grid, first_line: &str) -> Result<MarkedGrid, Error> {
        let failed = |error| Error::from_model(self.document.line_number(first_line), error);
        let mut grid = Grid::from_lattice(blocks).map_err(failed)?;
        for (row, costs) in (0..).zip(self.costs.chunks_mut(grid.cols() as usize)) {
            for (col, cost) in (0..).zip(&mut *costs) {
                *cost *= u16::from(grid.is_open(Cell::new(row, col)));
            }
            grid.set_row_costs(row, costs).map_err(failed)?;
        }
        let MarkedGrid { starts, goals, .. } = &mut self.maze;
        for (marks, role) in [(starts, maze_model::Role::Start), (goals, maze_model::Role::Goal)] {
            marks.sort_unstable();
            marks.dedup();
            marks.iter().try_for_each(|&mark| grid.require_open(role, mark)).map_err(failed)?;
        }
        let doors = blocks.doors().map(|doors| doors.map(|door| self.cell_at(door)));
        Ok(MarkedGrid { grid, doors, ..self.maze })
    }

    #[cold]
    fn error(&self, place: &str, expected: &str) -> Error {
        self.document.error(place, format_args!("{BROKEN}: expected {expected}")).suggest_chars()
    }
}

/// The length in bytes of the first so many characters.
fn bytes_in(text: &str, chars: usize) -> usize {
    text.char_indices().nth(chars).map_or(text.len(), |(offset, _)| offset)
}
