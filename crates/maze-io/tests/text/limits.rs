//! Large and endless input, and input that comes in pieces.

use std::io::{self, Read};

use maze_io::text::{self, Options};
use maze_io::{Grid, moving_ai, poj3083};

use crate::{read, refusal, to_text};

/// The same bytes, for ever.
struct Endless<'a>(std::iter::Cycle<std::slice::Iter<'a, u8>>);

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| *self.0.next().unwrap());
        Ok(buffer.len())
    }
}

fn endless(text: &str) -> Endless<'_> {
    Endless(text.as_bytes().iter().cycle())
}

/// Gives a text a few bytes at a time.
pub struct Trickle<'a> {
    pub rest: &'a [u8],
    pub most_bytes: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.rest).take(self.most_bytes as u64).read(buffer)
    }
}

/// All that a caller can see of a reading, notes and suggestions too.
pub fn outcome(input: impl Read, options: &Options) -> String {
    match text::read(input, options) {
        Ok(maze) => format!("{} {:?} {:?}", to_text(&maze), maze.doors, maze.notes),
        Err(error) => format!("{error:?}"),
    }
}

#[test]
fn a_file_that_comes_in_pieces_reads_as_a_whole_one() {
    let drawing = "+-+-+-+-+-+-+-+\r\n|             |\r\n";
    let files = [
        format!("{drawing}{}{drawing}", "1,0,1,0,1,0,1,0\r\n".repeat(4)),
        "########\r\n#      #\r\n##  ####\r\n#      #\r\n########\r\n        \r\n".into(),
    ];
    let options = Options::default();
    for file in files {
        let rest = file.as_bytes();
        for most_bytes in 1..file.len() {
            assert_eq!(outcome(Trickle { rest, most_bytes }, &options), outcome(rest, &options));
        }
    }
}

#[test]

fn endless_input_is_refused() {
    let causes = [
        (".", "a line may have at most"),
        ("\n", "too many blank lines"),
        ("  \r\n", "too many blank lines"),
        (".\n", "outside the limits"),
        ("#.#.#.#.\n", "outside the limits"),
    ];
    for (text, cause) in causes {
        let error = text::read(endless(text), &Options::default()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let map = moving_ai::read_map(endless("\n")).unwrap_err();
    let judge = poj3083::Reader::new(endless("\n")).next_case(&mut Grid::default()).unwrap_err();
    assert!([map, judge].iter().all(|error| error.to_string().contains("too many blank lines")));
}

#[test]
fn nothing_past_the_last_line_is_read() {
    let options = Options::default().lines(2, Some(40));
    assert_eq!(text::read(endless("#.#.#.#.\n"), &options).unwrap().grid.rows(), 39);
}

#[test]
fn rows_of_any_width_cross_the_buffer_whole() {
    for cols in [1, 8, 63, 64, 65, 127, 128, 129, 70_000] {
        let grid =
            Grid::from_fn(300_000 / cols, cols, |cell| (cell.row + cell.col) % 7 == 3).unwrap();
        assert!(read(&grid.to_string(), "").grid == grid, "{cols}");
    }
}

#[test]
fn a_grid_that_only_begins_in_the_plain_form_loses_nothing() {
    let top = "S.#......./".repeat(3) + &"..#.....#./".repeat(200);
    let whole = read(&format!("{top}..#.....#E"), "");
    for bottom in ["..#.....#e", "..X.....#E/", "..#.....#E//That is all"] {
        assert_eq!(read(&format!("{top}{bottom}"), ""), whole, "{bottom}");
    }
    assert_eq!(read(&"E.E/".repeat(40), "").goals.len(), 80);
}

#[test]
fn a_refusal_counts_every_cell() {
    let error = refusal(&"0001000100/".repeat(500), "");
    assert!(error.message.ends_with("'0' (4000) and '1' (1000)"), "{error}");
    assert_eq!(refusal(&("#.#.#.#.#./".repeat(9) + "#.#.,.#.#."), "").line, 10);
    let error = refusal(&("#.#.#.#.#./".repeat(500) + "#.#.#.#.#?"), "");
    assert_eq!((error.line, error.column), (501, 10));
}
