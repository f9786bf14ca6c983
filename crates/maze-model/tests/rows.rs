//! Packing of lines, against a cell-by-cell reading, at every SIMD level.

use maze_model::rows::{RowWriter, Symbols};
use maze_model::simd::{Level, levels};
use maze_model::{Cell, Grid};

const ROWS: u32 = 80;
/// The one row with an odd byte. Rows before and after it are far enough from the end of the text
/// to be read by whole vectors.
const ODD_ROW: u32 = 3;

struct Lines {
    cols: u32,
    odd_cell: Cell,
    text: Vec<u8>,
}

impl Lines {
    fn new(cols: u32, odd_col: u32, ending: &str) -> Self {
        let mut lines = Self { cols, odd_cell: Cell::new(ODD_ROW, odd_col), text: Vec::new() };
        for row in 0..ROWS {
            for col in 0..cols {
                lines.text.push(lines.byte(Cell::new(row, col)));
            }
            lines.text.extend_from_slice(ending.as_bytes());
        }
        lines
    }

    fn byte(&self, cell: Cell) -> u8 {
        if cell == self.odd_cell {
            return b'S';
        }
        if (cell.row * 7 + cell.col * cell.col) % 5 < 2 { b'#' } else { b'.' }
    }

    /// The grid, and the odd bytes that were shown.
    fn pack(&self, level: Level, others_are_open: bool, accepts: bool) -> (Grid, Vec<(Cell, u8)>) {
        let mut grid = Grid::default();
        grid.set_simd_level(level);
        let mut shown = Vec::new();
        let accept = |cell, byte| {
            shown.push((cell, byte));
            accepts
        };
        let symbols = Symbols { opens: *b".", walls: *b"#", others_are_open };
        let mut writer = RowWriter::new(&mut grid, self.cols).unwrap();
        let taken = writer.push_lines(&self.text, ROWS, symbols, accept).unwrap();
        assert_eq!(taken, self.text.len() / ROWS as usize * grid.rows() as usize);
        (grid, shown)
    }

    fn expected(&self, rows: u32, walls: &[u8]) -> Grid {
        Grid::from_fn(rows, self.cols, |cell| walls.contains(&self.byte(cell))).unwrap()
    }
}

fn for_each_shape(mut check: impl FnMut(Level, Lines)) {
    for level in levels() {
        for cols in [1, 2, 31, 32, 33, 62, 63, 64, 65, 100, 127, 128, 129, 200] {
            for ending in ["\n", "\r\n"] {
                for odd_col in [0, cols / 2, cols - 1] {
                    check(level, Lines::new(cols, odd_col, ending));
                }
            }
        }
    }
}

#[test]
fn an_odd_byte_is_shown_once_and_can_stop_the_rows() {
    for_each_shape(|level, lines| {
        let shown = vec![(lines.odd_cell, b'S')];
        assert_eq!(lines.pack(level, true, true), (lines.expected(ROWS, b"#"), shown.clone()));
        assert_eq!(lines.pack(level, false, true), (lines.expected(ROWS, b"#S"), shown.clone()));
        assert_eq!(lines.pack(level, true, false), (lines.expected(ODD_ROW, b"#"), shown));
    });
}

#[test]
fn a_line_with_no_end_stops_the_rows() {
    for_each_shape(|level, mut lines| {
        let stride = lines.text.len() / ROWS as usize;
        lines.text[2 * stride - 1] = b'.';
        assert_eq!(lines.pack(level, true, true), (lines.expected(1, b"#"), Vec::new()));
    });
}
