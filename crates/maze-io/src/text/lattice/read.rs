//! Reads a drawing into blocks at twice the scale, and from those a grid with thin walls.
//!
//! Each line is cut at the posts into pieces, a piece for each block across.

use maze_model::memory::TryGrow;
use maze_model::rows::{RowWriter, Spelling};
use maze_model::{Cell, Grid};

use super::pitch::{self, Posts};
use super::{Stroke, Style};
use crate::Error;
use crate::text::MarkedGrid;
use crate::text::cells::layout::suggest_chars;
use crate::text::cells::symbol::is_number;
use crate::text::legend::Meaning;
use crate::text::legend::census::Census;
use crate::text::legend::contents::{Contents, OPEN, WALL};
use crate::text::sheet::line::Line;

pub fn read(
    lines: &[Line<'_>],
    style: Style,
    census: &mut Census<'_>,
    reads_costs: bool,
) -> Result<MarkedGrid, Error> {
    // No packed line is part of a drawing.
    if let Some(line) = lines.iter().find(|line| line.run.is_some()) {
        return Err(broken(line, line.text, "a wall or a post"));
    }
    let across = pitch::across(lines, style)?;
    let down = match style {
        Style::Posts(_) => pitch::down(lines, style)?,
        Style::Underscores => Posts { first: 0, pitch: 1, cells: lines.len() - 1 },
    };
    let failed = |error| Error::from_model(lines[0].number, error);
    Grid::check_size(down.cells as u64, across.cells as u64).map_err(failed)?;
    let (_, width) =
        Grid::check_size(2 * down.cells as u64 + 1, 2 * across.cells as u64 + 1).map_err(failed)?;

    let mut blocks = Grid::default();
    let mut reader = Reader {
        style,
        across,
        last: Cell::new(down.cells as u32 - 1, across.cells as u32 - 1),
        census,
        writer: RowWriter::new(&mut blocks, width).map_err(failed)?,
        contents: Contents::new(reads_costs),
        row: Vec::new(),
        cells: Vec::new(),
        wall_across: None,
        last_wall_across: "",
    };
    reader.row.try_resize(width as usize, WALL).map_err(failed)?;
    reader.cells.try_resize(across.cells, None).map_err(failed)?;
    reader.read_posts(&lines[0])?;
    for band in lines[1..].chunks(down.pitch) {
        let floor = &band[band.len() - 1];
        let cells = if style == Style::Underscores { band } else { &band[..band.len() - 1] };
        reader.read_cells(cells)?;
        reader.read_posts(floor)?;
    }
    let Reader { contents, last, .. } = reader;
    let mut maze = contents.finish(Grid::from_lattice(&blocks).map_err(failed)?)?;
    maze.doors = blocks.doors().map(|doors| doors.map(|door| behind(door, last)));
    Ok(maze)
}

/// The cell that a block is, or lies beside in the frame.
fn behind(block: Cell, last: Cell) -> Cell {
    Cell::new((block.row / 2).min(last.row), (block.col / 2).min(last.col))
}

#[cold]
fn broken(line: &Line<'_>, piece: &str, expected: &str) -> Error {
    let found: String = piece.chars().take(12).collect();
    line.fault_at(
        piece,
        format_args!("the lattice is broken: expected {expected}, found {found:?}"),
    )
}

struct Reader<'a, 'b> {
    style: Style,
    across: Posts,
    /// The cell at the bottom right.
    last: Cell,
    census: &'a mut Census<'b>,
    writer: RowWriter<'a>,
    contents: Contents,
    /// A byte a block.
    row: Vec<u8>,
    /// What is written in each cell of the row, or in its door.
    cells: Vec<Option<Meaning>>,
    /// How the first wall across was drawn.
    wall_across: Option<Dash>,
    /// The text of the latest one, which the next is likely to repeat.
    last_wall_across: &'a str,
}

/// The shape of a wall across, in characters.
#[derive(Clone, Copy, PartialEq)]
struct Dash {
    margin: usize,
    length: usize,
}

impl<'a> Reader<'a, '_> {
    /// The pieces of a line: at a post, between two, and so on. Nothing may lie outside them.
    fn pieces<'c>(
        &self,
        line: &Line<'c>,
    ) -> Result<impl Iterator<Item = (usize, &'c str)> + use<'c>, Error> {
        let Posts { first, pitch, cells } = self.across;
        let is_ascii = line.length == line.text.len();
        let (left, mut rest) = split_chars(line.text, first, is_ascii);
        let (_, right) = split_chars(rest, cells * pitch + 1, is_ascii);
        if let Some(outside) = [left, right].into_iter().find(|text| !is_blank(text)) {
            return Err(broken(line, outside.trim_ascii(), "nothing outside the frame"));
        }
        Ok((0..2 * cells + 1).map(move |block| {
            let width = if block % 2 == 0 { 1 } else { pitch - 1 };
            let (piece, after) = split_chars(rest, width, is_ascii);
            rest = after;
            (block, piece)
        }))
    }

    /// Reads a line of posts and the walls between them, or the floors in a line of underscores.
    fn read_posts(&mut self, line: &Line<'a>) -> Result<(), Error> {
        let is_floor = self.style == Style::Underscores && self.writer.rows() > 0;
        for (block, piece) in self.pieces(line)? {
            let is_post = block % 2 == 0;
            self.row[block] = match (is_floor, is_post) {
                (true, true) => WALL,
                (true, false) => self.read_floor(piece, line)?,
                (false, true) => self.read_post(piece, line)?,
                (false, false) => self.read_across(block, piece, line)?,
            };
        }
        if self.writer.rows() == 2 * self.last.row + 2 {
            // A mark in a door of the last line comes after its cell.
            for (col, meaning) in (0..).zip(&self.cells) {
                self.contents
                    .mark(Cell::new(self.last.row, col), meaning.unwrap_or(Meaning::OPEN))?;
            }
        }
        self.push_row()
    }

    fn read_post(&mut self, piece: &str, line: &Line<'_>) -> Result<u8, Error> {
        if self.style == Style::Underscores && piece == "|" {
            return Err(broken(line, piece, "a first line of underscores"));
        }
        if self.style.is_drawn(piece) {
            return Ok(WALL);
        }
        match self.content(piece, line)? {
            Some(Meaning::Start | Meaning::Goal) => Err(broken(line, piece, "a post")),
            // Where a post is missing, the gaps on its two sides are one door.
            None if self.style != Style::Underscores => Ok(OPEN),
            _ => Ok(WALL),
        }
    }

    /// All walls across must be drawn alike, so that a damaged one is not taken for whole.
    fn read_across(&mut self, block: usize, piece: &'a str, line: &Line<'_>) -> Result<u8, Error> {
        if is_blank(piece) {
            return Ok(OPEN);
        }
        if piece == self.last_wall_across {
            return Ok(WALL);
        }
        if !self.style.is_drawn(piece) {
            return self.read_gap(block, piece, line);
        }
        let margin = piece.len() - piece.trim_ascii_start().len();
        let length = piece.trim_ascii().chars().count();
        let dash = Dash { margin, length };
        let is_whole = self.style.count(piece, Stroke::Across) == length
            && 2 * margin + length == self.across.pitch - 1;
        if !is_whole || *self.wall_across.get_or_insert(dash) != dash {
            return Err(broken(line, piece, "a whole wall or a gap"));
        }
        self.last_wall_across = piece;
        Ok(WALL)
    }

    fn read_floor(&self, piece: &str, line: &Line<'_>) -> Result<u8, Error> {
        let is_short = piece.chars().count() < self.across.pitch - 1;
        if piece.contains('_') && (piece.contains(' ') || is_short) {
            return Err(broken(line, piece, "a whole wall or a gap"));
        }
        let is_inner = self.writer.rows() <= 2 * self.last.row;
        if is_inner && !is_short && !piece.contains(['_', ' ']) {
            let message = "this hides whether there is a wall below it; put '_' or a space here";
            return Err(line.fault_at(piece, message));
        }
        Ok(if piece.contains('_') { WALL } else { OPEN })
    }

    /// Reads the lines of one row of cells, and the walls between those.
    fn read_cells(&mut self, lines: &[Line<'_>]) -> Result<(), Error> {
        for (index, line) in lines.iter().enumerate() {
            for (block, piece) in self.pieces(line)? {
                if block % 2 == 1 {
                    self.read_cell(block / 2, piece, line)?;
                    continue;
                }
                let side = self.read_side(block, piece, line)?;
                if index > 0 && side != self.row[block] {
                    // Walls that wander so are most often drawn a character a cell.
                    return Err(suggest_chars(broken(
                        line,
                        piece,
                        "the same as on the line above",
                    )));
                }
                self.row[block] = side;
            }
        }
        let row = self.writer.rows() / 2;
        for (col, meaning) in self.cells.iter_mut().enumerate() {
            let meaning = meaning.take().unwrap_or(Meaning::OPEN);
            self.row[2 * col + 1] = if meaning == Meaning::Wall { WALL } else { OPEN };
            self.contents.push_cost(meaning.cost())?;
            self.contents.mark(Cell::new(row, col as u32), meaning)?;
        }
        self.push_row()
    }

    fn read_side(&mut self, block: usize, piece: &str, line: &Line<'_>) -> Result<u8, Error> {
        // The usual two share a branch, since which of them comes cannot be foreseen.
        if let [byte] = *piece.as_bytes()
            && (byte == b'|') | (byte == b' ')
        {
            return Ok(if byte == b'|' { WALL } else { OPEN });
        }
        match piece.chars().next().and_then(|char| self.style.stroke(char)) {
            Some(Stroke::Down) => Ok(WALL),
            Some(Stroke::Across) if self.style == Style::Underscores => Ok(OPEN),
            Some(_) => Err(broken(line, piece, "a wall down or a gap")),
            None => self.read_gap(block, piece, line),
        }
    }

    fn read_cell(&mut self, col: usize, mut piece: &str, line: &Line<'_>) -> Result<(), Error> {
        if is_blank(piece) {
            return Ok(());
        }
        if self.style == Style::Underscores {
            piece = piece.trim_matches('_');
        }
        if self.style.is_drawn(piece) {
            return Err(broken(line, piece.trim_ascii(), "a cell"));
        }
        match self.content(piece, line)? {
            Some(meaning) => self.put(col, meaning, piece, line),
            None => Ok(()),
        }
    }

    /// Reads a side with no stroke. A mark there must be in a door, and stands for the cell behind.
    fn read_gap(&mut self, block: usize, piece: &str, line: &Line<'_>) -> Result<u8, Error> {
        let place = Cell::new(self.writer.rows(), block as u32);
        let is_door = place.row == 0
            || place.col == 0
            || place.row == 2 * self.last.row + 2
            || place.col == 2 * self.last.col + 2;
        match self.content(piece, line)? {
            Some(Meaning::Wall) => return Ok(WALL),
            None | Some(Meaning::OPEN) => {}
            Some(mark @ (Meaning::Start | Meaning::Goal)) if is_door => {
                self.put(behind(place, self.last).col as usize, mark, piece, line)?;
            }
            Some(_) => {
                return Err(broken(line, piece.trim_ascii(), "a wall or a gap between cells"));
            }
        }
        Ok(OPEN)
    }

    /// The meaning of what is written in a piece: a number, or a character, however often.
    fn content(&mut self, piece: &str, line: &Line<'_>) -> Result<Option<Meaning>, Error> {
        let text = piece.trim_ascii();
        let Some(first) = text.chars().next() else { return Ok(None) };
        if is_number(text) {
            return self.census.see(text, line).map(Some);
        }
        if text.chars().any(|char| char != first && char != ' ') {
            return Err(crowded(line, text));
        }
        self.census.see(&text[..first.len_utf8()], line).map(Some)
    }

    fn put(
        &mut self,
        col: usize,
        meaning: Meaning,
        piece: &str,
        line: &Line<'_>,
    ) -> Result<(), Error> {
        match self.cells[col] {
            None | Some(Meaning::OPEN) => self.cells[col] = Some(meaning),
            Some(other) if other == meaning || meaning == Meaning::OPEN => {}
            Some(_) => return Err(crowded(line, piece.trim_ascii())),
        }
        Ok(())
    }

    fn push_row(&mut self) -> Result<(), Error> {
        let pushed = self.writer.push(&self.row, 1, self.row.len(), Spelling::of_wall(WALL));
        pushed.map_err(Error::out_of_memory)
    }
}

#[cold]
fn crowded(line: &Line<'_>, text: &str) -> Error {
    suggest_chars(
        line.fault_at(text, "these look like thin walls, but one of their cells holds two things"),
    )
}

#[inline]
fn is_blank(piece: &str) -> bool {
    piece.trim_ascii_start().is_empty()
}

/// Splits a text after so many characters, or at its end.
#[inline(always)]
fn split_chars(text: &str, count: usize, is_ascii: bool) -> (&str, &str) {
    text.split_at(if is_ascii { count.min(text.len()) } else { bytes_in(text, count) })
}

fn bytes_in(text: &str, chars: usize) -> usize {
    text.char_indices().nth(chars).map_or(text.len(), |(offset, _)| offset)
}
