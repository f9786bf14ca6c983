//! Text grids, as people save and type them.
//!
//! Walls are `#`, `*`, `X`, `@` or `█`, and open is `.` or a space. The start is `S` or `A`, and
//! goals are `E`, `B`, `G` or `F`, in either case. Cells may be separated, or be numbers, or be in
//! a list of lists. Thin walls may be drawn with posts, box drawing or underscores. Prose may stand
//! above and below, and a size line above. `docs/formats.md` has the rules in full.
//!
//! What could be read two ways is refused, with the [`Suggestion`]s that would settle it.
//!
//! ```
//! use maze_io::text::{self, Options};
//!
//! let clean = text::read("S.#\n#.E\n".as_bytes(), &Options::default())?;
//! assert_eq!(text::read("2x3\na,,x\nx,,b".as_bytes(), &Options::default())?, clean);
//! assert_eq!(text::read("S 0 1\n1 0 E".as_bytes(), &Options::default().walls("1"))?, clean);
//!
//! let thin = text::read("+--+--+\n|S  E |\n+--+--+".as_bytes(), &Options::default())?;
//! assert!(thin.grid.has_thin_walls() && thin.grid.cols() == 2);
//! # Ok::<(), maze_io::Error>(())
//! ```

// `sheet` holds the lines, and `stages` takes them through `rows`, `cells` and `legend`.
mod cells;
mod clean;
mod lattice;
mod legend;
mod lookalikes;
mod map;
mod options;
mod rows;
mod sheet;
mod stages;
mod suggestions;
mod write;

use std::io::Read;

use maze_model::{Cell, Grid};

use crate::Error;
use crate::source::Source;
use clean::Clean;
pub use options::{Lines, Options, Separator, Setting, Suggestion};
use sheet::{Ending, Sheet};
use stages::Reading;
pub use write::{write, write_moves};

/// A grid and its marks, which are in reading order. Two are equal whatever their notes.
#[derive(Clone, Debug, Default, Eq)]
#[non_exhaustive]
pub struct MarkedGrid {
    /// The walls, and any costs.
    pub grid: Grid,
    /// Each cell that is marked as a start.
    pub starts: Vec<Cell>,
    /// Each cell that is marked as a goal.
    pub goals: Vec<Cell>,
    /// If there are no marks and the frame has exactly two gaps, their cells.
    pub doors: Option<[Cell; 2]>,
    /// What was inferred beyond the plain form, a clause each, to show to the user.
    pub notes: Vec<String>,
}

impl PartialEq for MarkedGrid {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
            && self.starts == other.starts
            && self.goals == other.goals
            && self.doors == other.doors
    }
}

/// Reads a text grid or a Moving AI map, in linear time.
///
/// Rows of up to four common characters, such as `#` and `.`, are held at a bit or two a cell as
/// they arrive, with or without separators. Other lines are held as text until all have been seen.
pub fn read(mut input: impl Read, options: &Options) -> Result<MarkedGrid, Error> {
    options.check()?;
    let mut maze = read_marks(&mut Source::new(&mut input), options)?;
    if !maze.starts.is_empty() || !maze.goals.is_empty() {
        maze.doors = None;
    } else if !maze.grid.has_thin_walls() {
        maze.doors = maze.grid.doors();
    }
    Ok(maze)
}

fn read_marks(source: &mut Source<&mut dyn Read>, options: &Options) -> Result<MarkedGrid, Error> {
    let range = options.lines.unwrap_or(Lines { first: 1, last: None });
    let mut sheet = Sheet::default();
    let clean =
        if *options == Options::default() { Clean::take(source)? } else { Clean::default() };
    let is_at_top = clean.is_empty();
    if !is_at_top {
        if source.peek_line()?.is_none() && clean.is_sure() {
            return Ok(clean.finish());
        }
        sheet.load(&mut Source::new(&mut &clean.into_text()?[..]), range, false)?;
    }
    if sheet.load(source, range, is_at_top)? == Ending::AtMap {
        return map::read(source, options);
    }
    let lines = sheet.lines()?;
    let maze = Reading::new(&sheet, &lines, options).run();
    maze.map_err(|error| suggestions::prune(error, &sheet, &lines, options))
}
