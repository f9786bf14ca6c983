//! Packs rows of bytes into a grid's bits, 64 cells at once.

use fearless_simd::{Simd, dispatch, i8x64, prelude::*};

use crate::{Cell, Error, Grid};

/// Refills a grid from the top. Memory grows with the rows that arrive, so a size that a file
/// merely claims costs nothing.
///
/// The tests of a byte must be plain comparisons, which the compiler turns into vector ones.
pub struct RowWriter<'a> {
    grid: &'a mut Grid,
}

impl<'a> RowWriter<'a> {
    /// Empties `grid`, for rows of `cols` cells.
    #[inline]
    pub fn new(grid: &'a mut Grid, cols: u32) -> Result<Self, Error> {
        Grid::check_size(1, cols.into())?;
        grid.views.forget();
        (grid.rows, grid.cols) = (0, cols);
        grid.open.reset(0, cols)?;
        Ok(Self { grid })
    }

    /// The rows so far.
    #[inline]
    pub fn rows(&self) -> u32 {
        self.grid.rows
    }

    /// The rows that could still be added within the limits.
    #[inline]
    pub fn rows_allowed(&self) -> u32 {
        (Grid::MAX_CELLS as u32 / self.grid.cols).min(Grid::MAX_SIDE) - self.grid.rows
    }

    /// Adds `count` rows. `word` gives the open bits of the 64 cells from a cell eastward.
    #[inline]
    pub fn push_words(
        &mut self,
        count: u32,
        mut word: impl FnMut(Cell) -> u64,
    ) -> Result<(), Error> {
        let (first, cols) = (self.grid.rows, self.grid.cols);
        let lines = self.make_room(count)?.chunks_exact_mut(cols as usize / 64 + 1);
        for (row, line) in (first..).zip(lines) {
            for (col, bits) in (0..cols).step_by(64).zip(line) {
                *bits = word(Cell::new(row, col)) & u64::MAX >> (col + 64).saturating_sub(cols);
            }
        }
        self.grid.rows += count;
        Ok(())
    }

    /// Adds `count` rows that start `stride` bytes apart in `cells`.
    #[inline]
    pub fn push(
        &mut self,
        cells: &[u8],
        count: u32,
        stride: usize,
        is_open: impl Fn(u8) -> bool,
    ) -> Result<(), Error> {
        let tests =
            Tests { is_open, is_plain: |_| true, accept: |_, _| true, ends_well: |_: &[u8]| true };
        self.push_while(cells, count, stride, tests).map(drop)
    }

    /// Adds up to `most` lines from the front of `text`, and returns the bytes that they took.
    ///
    /// It stops before a line that is not exactly a row and a line end. A byte that is not
    /// `is_plain` is put to `accept`, which can stop it too; the line is then not added.
    #[inline]
    pub fn push_lines(
        &mut self,
        text: &[u8],
        most: u32,
        is_open: impl Fn(u8) -> bool,
        is_plain: impl Fn(u8) -> bool,
        accept: impl FnMut(Cell, u8) -> bool,
    ) -> Result<usize, Error> {
        let cols = self.grid.cols as usize;
        let (ending, stride) =
            if text.get(cols) == Some(&b'\r') { (b'\r', cols + 2) } else { (b'\n', cols + 1) };
        // Room is made before the lines are seen, so a batch is small enough to waste.
        let most = most.min(128);
        let count =
            if text.len() >= most as usize * stride { most } else { (text.len() / stride) as u32 };
        let ends_well = move |line: &[u8]| (line[stride - 1] == b'\n') & (line[cols] == ending);
        let tests = Tests { is_open, is_plain, accept, ends_well };
        Ok(self.push_while(text, count, stride, tests)? as usize * stride)
    }

    #[inline(always)]
    fn push_while(
        &mut self,
        text: &[u8],
        count: u32,
        stride: usize,
        tests: Tests<
            impl Fn(u8) -> bool,
            impl Fn(u8) -> bool,
            impl FnMut(Cell, u8) -> bool,
            impl Fn(&[u8]) -> bool,
        >,
    ) -> Result<u32, Error> {
        if count == 0 {
            return Ok(0);
        }
        let (first, cols, level) = (self.grid.rows, self.grid.cols as usize, self.grid.level);
        let rows = Rows { text, stride, cols, first };
        let lines = self.make_room(count)?;
        let added = dispatch!(level, simd => match cols {
            // With the width as a constant, a contest row is straight-line code.
            ..=63 => rows.pack(simd, lines, (1, 1), tests),
            65..=127 => rows.pack(simd, lines, (2, 2), tests),
            _ => rows.pack(simd, lines, (cols.div_ceil(64), cols / 64 + 1), tests),
        });
        self.grid.rows += added;
        self.grid.open.resize(self.grid.rows)?;
        Ok(added)
    }

    #[inline]
    fn make_room(&mut self, count: u32) -> Result<&mut [u64], Error> {
        let rows = u64::from(self.grid.rows) + u64::from(count);
        self.grid.open.resize(Grid::check_size(rows, self.grid.cols.into())?.0)?;
        Ok(self.grid.open.lines_mut(self.grid.rows, count))
    }
}

/// The closures of [`RowWriter::push_lines`]. Each is its own type, so that it is inlined.
struct Tests<O, P, A, E> {
    is_open: O,
    is_plain: P,
    accept: A,
    ends_well: E,
}

#[derive(Clone, Copy)]
struct Rows<'a> {
    text: &'a [u8],
    stride: usize,
    cols: usize,
    first: u32,
}

impl Rows<'_> {
    /// Fills `words` words of each line of `pitch`, and returns the number of rows that passed.
    #[inline(always)]
    fn pack<S: Simd>(
        self,
        simd: S,
        lines: &mut [u64],
        (words, pitch): (usize, usize),
        mut tests: Tests<
            impl Fn(u8) -> bool,
            impl Fn(u8) -> bool,
            impl FnMut(Cell, u8) -> bool,
            impl Fn(&[u8]) -> bool,
        >,
    ) -> u32 {
        let (last_cells, mut text, mut added) =
            (u64::MAX >> (self.cols.wrapping_neg() % 64), self.text, 0);
        for line in lines.chunks_exact_mut(pitch) {
            if !(tests.ends_well)(text) {
                break;
            }
            for word in 0..words {
                let cells = if word + 1 == words { last_cells } else { u64::MAX };
                let (open, plain) = match text[word * 64..].first_chunk() {
                    Some(bytes) => (
                        bitmask(simd, bytes, &tests.is_open),
                        bitmask(simd, bytes, &tests.is_plain),
                    ),
                    None => {
                        let bytes = &pad(&text[word * 64..]);
                        (
                            bitmask(simd, bytes, &tests.is_open),
                            bitmask(simd, bytes, &tests.is_plain),
                        )
                    }
                };
                line[word] = open & cells;
                let mut odd = !plain & cells;
                while odd != 0 {
                    let col = word * 64 + odd.trailing_zeros() as usize;
                    if !(tests.accept)(Cell::new(self.first + added, col as u32), text[col]) {
                        line.fill(0);
                        return added;
                    }
                    odd &= odd - 1;
                }
            }
            (text, added) = (&text[self.stride.min(text.len())..], added + 1);
        }
        added
    }
}

#[cold]
fn pad(bytes: &[u8]) -> [u8; 64] {
    let mut padded = [0; 64];
    padded[..bytes.len()].copy_from_slice(bytes);
    padded
}

#[inline(always)]
fn bitmask<S: Simd>(simd: S, bytes: &[u8; 64], test: impl Fn(u8) -> bool) -> u64 {
    let mut passed = [0; 64];
    for (passed, &byte) in passed.iter_mut().zip(bytes) {
        *passed = -i8::from(test(byte));
    }
    i8x64::from_slice(simd, &passed).simd_lt(0).to_bitmask()
}
