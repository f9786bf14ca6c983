//! A text grid reads as its owner meant it, or is refused for a named cause.
//!
//! In the tables here, `/` ends a line, and options are written as `walls=1 costs`.

mod hints;
mod kinds;
mod limits;
mod properties;
mod saved;
mod thin;

use maze_io::text::{self, MarkedGrid, Options, Separator};
use maze_io::{Cell, Error, ParseError};

fn options(words: &str) -> Options {
    use Separator::{Comma, Semicolon, Space, Tab};
    let separators = [Separator::None, Space, Comma, Semicolon, Tab];
    words.split_whitespace().fold(Options::default(), |options, word| {
        match word.split_once('=').unwrap_or((word, "")) {
            ("walls", walls) => options.walls(walls),
            ("start", mark) => options.start(mark),
            ("goal", marks) => options.goal(marks),
            ("costs", _) => options.costs(true),
            ("separator", name) => {
                options.separator(separators.into_iter().find(|it| it.to_string() == name).unwrap())
            }
            ("lines", range) => {
                let (first, last) = range.split_once('-').unwrap();
                options.lines(first.parse().unwrap(), last.parse().ok())
            }
            _ => panic!("{word} is no option"),
        }
    })
}

fn try_read(file: &str, options: &Options) -> Result<MarkedGrid, Box<ParseError>> {
    text::read(file.replace('/', "\n").as_bytes(), options).map_err(|error| match error {
        Error::Parse(error) => error,
        error => panic!("{error}"),
    })
}

#[track_caller]
fn read(file: &str, words: &str) -> MarkedGrid {
    match try_read(file, &options(words)) {
        Ok(maze) => maze,
        Err(error) => panic!("{file:?} with {words:?}: {error}"),
    }
}

#[track_caller]
fn refusal(file: &str, words: &str) -> Box<ParseError> {
    match try_read(file, &options(words)) {
        Ok(maze) => panic!("{file:?} with {words:?} was read as {}", to_text(&maze)),
        Err(error) => error,
    }
}

/// A character a cell, or a block if the walls are thin. A cost above 1 is shown in brackets.
fn to_text(maze: &MarkedGrid) -> String {
    let is_thin = maze.grid.has_thin_walls();
    let blocks = if is_thin { maze.grid.to_lattice().unwrap() } else { maze.grid.clone() };
    let to_text = |block: Cell| {
        let is_cell = !is_thin || block.row % 2 == 1 && block.col % 2 == 1;
        let cell = if is_thin { Cell::new(block.row / 2, block.col / 2) } else { block };
        match maze.grid.cost(cell) {
            _ if blocks.is_wall(block) => "#".into(),
            _ if is_cell && maze.starts.contains(&cell) => "S".into(),
            _ if is_cell && maze.goals.contains(&cell) => "E".into(),
            Some(cost @ 2..) if is_cell => format!("[{cost}]"),
            _ => String::from("."),
        }
    };
    let row = |row| (0..blocks.cols()).map(|col| to_text(Cell::new(row, col))).collect::<String>();
    (0..blocks.rows()).map(row).collect::<Vec<_>>().join("/")
}

/// Each file, with its options, is read as the grid beside it.
#[track_caller]
fn assert_read(table: &[(&str, &str, &str)]) {
    let mut faults = Vec::new();
    for &(file, words, grid) in table {
        let found = try_read(file, &options(words));
        let found = found.map_or_else(|error| error.to_string(), |maze| to_text(&maze));
        if found != grid {
            faults.push(format!("{file:?} with {words:?}: {found}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Each is refused with a message that has both the place and the cause beside it.
#[track_caller]
fn assert_refused(table: &[(&str, &str, &str, &str)]) {
    let mut faults = Vec::new();
    for &(file, words, place, cause) in table {
        match try_read(file, &options(words)) {
            Err(error)
                if format!("{}:{}", error.line, error.column) == place
                    && error.message.contains(cause) => {}
            Err(error) => faults.push(format!("{file:?} with {words:?}: {error}")),
            Ok(maze) => faults.push(format!("{file:?} with {words:?}: {}", to_text(&maze))),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
