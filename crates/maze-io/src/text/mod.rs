//! Text grids, as people save and type them.
//!
//! Walls are `#`, `*`, `X`, `@` or `█`, and open is `.` or a space. The start is `S` or `A`, and
//! goals are `E`, `B`, `G` or `F`, in either case. Cells may be separated, or be numbers, or be in
//! a list of lists. Thin walls may be drawn with posts, box drawing or underscores. Prose may stand
//! above and below, and a size line above. `docs/formats.md` has the rules in full.
//!
//! What could be read two ways is refused, with [`Suggestion`]s of the options that apply.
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

// `detect` turns a `Document` into a `Format`, `parse` applies that format, and `check` refuses a
// result that could have been meant another way. None of the three imports another.
mod census;
mod check;
mod detect;
mod document;
mod format;
mod legend;
mod marked;
mod options;
mod parse;
mod plain;
mod split;
mod strokes;
mod symbol;
mod write;

use std::io::Read;

pub use crate::settings::{Lines, Separator, Setting, Suggestion};
use crate::source::Source;
use crate::{Error, moving_ai};
use census::Census;
use document::Document;
use format::Format;
pub use marked::MarkedGrid;
pub use options::Options;
use plain::PlainRows;
pub use write::{write, write_marked, write_moves};

type Input<'a> = Source<&'a mut dyn Read>;

/// Reads a text grid or a Moving AI map, in linear time.
///
/// The plain form (`#`, `S`, `E`, and dots or spaces) and maps go straight into the grid. Any other
/// file is held in memory as text while it is read.
pub fn read(mut input: impl Read, options: &Options) -> Result<MarkedGrid, Error> {
    options.check()?;
    let maze = read_any_format(&mut Source::new(&mut input), options);
    let is_new = |it: &Suggestion| options.clone().with(it.setting.clone()) != *options;
    let mut maze = maze.map_err(|error| error.with(|error| error.suggestions.retain(is_new)))?;
    if !maze.starts.is_empty() || !maze.goals.is_empty() {
        maze.doors = None;
    } else if !maze.grid.has_thin_walls() {
        maze.doors = maze.grid.doors();
    }
    Ok(maze)
}

fn read_any_format(source: &mut Input<'_>, options: &Options) -> Result<MarkedGrid, Error> {
    let is_default = *options == Options::default();
    let plain = if is_default { PlainRows::read(source)? } else { PlainRows::default() };
    if plain.is_unambiguous() && source.peek_line()?.is_none() {
        return Ok(plain.finish());
    }
    let mut document = Document::new(plain.into_text()?, options.lines);
    let first_line = document.read_first_line(source)?;
    if !moving_ai::is_header(first_line, source)? {
        document.read_rest(source)?;
        return apply(&document, detect::format(&document, options)?, options);
    }
    if is_default {
        let (grid, water) = moving_ai::read_land_and_water(source)?;
        return Ok(MarkedGrid { grid, water, ..MarkedGrid::default() });
    }
    let size = moving_ai::read_size(source)?;
    let last = options.lines.and_then(|lines| lines.last);
    let mut rows = Document::new(String::new(), Some(Lines { first: source.line_number(), last }));
    rows.read_rest(source)?;
    apply(&rows, detect::map_format(&rows, size, options)?, options)
}

fn apply(document: &Document, format: Format<'_>, options: &Options) -> Result<MarkedGrid, Error> {
    let mut census = Census::new(&format.legend);
    let mut maze = parse::grid(document, &format, &mut census)?;
    check::reading(document, &format, &census, &maze, options)?;
    maze.notes = [format.notes.clone(), census.notes(options)].concat();
    Ok(maze)
}
