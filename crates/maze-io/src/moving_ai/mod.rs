//! The `.map` and `.scen` files of the Moving AI benchmarks.
//!
//! ```
//! use maze_io::{Cell, moving_ai};
//!
//! let grid = moving_ai::read_map("type octile\nheight 1\nwidth 4\nmap\n.G@T\n".as_bytes())?;
//! assert_eq!(grid.to_string(), "..##\n");
//!
//! let scenario = "version 1\n0 a.map 4 1 0 0 1 0 1.0\n";
//! let query = moving_ai::Scenario::new(scenario.as_bytes(), &grid).next().unwrap()?;
//! assert_eq!(query.goal, Cell::new(0, 1));
//!
//! let mut written = Vec::new();
//! moving_ai::write_map(&mut written, &grid)?;
//! assert!(written.ends_with(b"width 4\nmap\n..@@\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod scenario;

use std::io::{self, Read, Write};

use maze_model::memory::TryGrow;
use maze_model::rows::{RowWriter, Symbols};
use maze_model::{Cell, Grid};

use crate::Error;
use crate::rows::{self, Batch, Legend};
use crate::settings::Setting;
use crate::source::{Source, parse_number};
pub use scenario::{Scenario, Task};

/// Reads a `.map`, in linear time. `.GSE` are open and `@OTW` are walls, in either case. Any other
/// letter is refused. [`text::read`](crate::text::read) takes such a map with its walls named, and
/// also keeps a map's water.
pub fn read_map(mut input: impl Read) -> Result<Grid, Error> {
    read_land(&mut Source::new(&mut input), &mut Terrain::default())
}

/// Reads a map and, if it has water, a grid in which only the water is open.
pub(crate) fn read_land_and_water(
    source: &mut Source<&mut dyn Read>,
) -> Result<(Grid, Option<Grid>), Error> {
    let mut terrain = Terrain { keeps_water: true, ..Terrain::default() };
    let land = read_land(source, &mut terrain)?;
    if terrain.water.is_empty() {
        return Ok((land, None));
    }
    let stride = land.bits().stride();
    let word = |first: Cell| {
        let index = first.row as usize * stride + first.col as usize / 64;
        terrain.water.get(index).copied().unwrap_or(0)
    };
    let mut water = Grid::default();
    water.load_words(land.rows(), land.cols(), word).map_err(Error::out_of_memory)?;
    Ok((land, Some(water)))
}

/// Whether a line that was just taken is the first of a map's header.
pub(crate) fn is_header(first: &str, source: &mut Source<&mut dyn Read>) -> Result<bool, Error> {
    if !has_key(first.as_bytes(), b"type") {
        return Ok(false);
    }
    let second = source.peek_filled_line()?.unwrap_or_default();
    Ok(has_key(second, b"height") || has_key(second, b"width"))
}

/// Reads the header, and gives the rows and the columns.
pub(crate) fn read_size(source: &mut Source<&mut dyn Read>) -> Result<(u32, u32), Error> {
    const HEADER: &str = "'type', 'height' and 'width' with their values, and then 'map'";
    let mut has_type = false;
    let mut height = None;
    let mut width = None;
    loop {
        let line = rows::expect_line(source, false, HEADER)?;
        let mut words = words(line.text);
        let key = words.next().unwrap_or_default().to_ascii_lowercase();
        match (&key[..], words.next().and_then(parse_number), height.zip(width)) {
            (b"type", ..) if !has_type => has_type = true,
            (b"height", Some(rows), _) if height.is_none() => height = Some(rows),
            (b"width", Some(cols), _) if width.is_none() => width = Some(cols),
            (b"map", None, Some((rows, cols))) => {
                return Grid::check_size(rows, cols)
                    .map_err(|error| Error::from_model(line.number, error));
            }
            _ => {
                let message = format_args!("expected a Moving AI header: {HEADER}");
                return Err(Error::at(line.number, 0, message));
            }
        }
    }
}

fn read_land(source: &mut Source<&mut dyn Read>, terrain: &mut Terrain) -> Result<Grid, Error> {
    let (height, width) = read_size(source)?;
    let mut grid = Grid::default();
    let first_line = source.line_number();
    rows::read(source, &mut grid, (height, width), terrain, false)?;
    if let Some(line) = source.next_filled_line()? {
        let message = format_args!("expected the end of the input, since the height is {height}");
        return Err(Error::at(line.number, 0, message));
    }
    if let Some(cell) = terrain.first_unknown {
        return Err(terrain.refuse(first_line, cell));
    }
    if terrain.is_out_of_memory {
        return Err(Error::OutOfMemory);
    }
    grid.set_walls(&terrain.lower_case_opens, false).map_err(Error::out_of_memory)?;
    Ok(grid)
}

/// Gathers the rare letters, which are walls for now. Each usual one costs a test of every cell.
#[derive(Default)]
struct Terrain {
    lower_case_opens: Vec<Cell>,
    is_out_of_memory: bool,
    /// The letters that are neither open nor wall, so that a refusal can name them all.
    unknown: String,
    first_unknown: Option<Cell>,
    keeps_water: bool,
    /// A bit for each cell of water, in lines like a grid's, as far as the last row that has any.
    water: Vec<u64>,
}

impl Legend<4, 3> for Terrain {
    const SYMBOLS: Symbols<4, 3> =
        Symbols { opens: *b".GSE", walls: *b"@TW", others_are_open: false };

    fn mark(&mut self, cell: Cell, byte: u8) -> Result<(), &'static str> {
        if !byte.is_ascii_graphic() {
            return Err("a letter or a sign");
        }
        if b"gse".contains(&byte) {
            self.is_out_of_memory |= self.lower_case_opens.try_push(cell).is_err();
        } else if !b"Ootw".contains(&byte) && !self.unknown.contains(char::from(byte)) {
            self.unknown.push(byte.into());
            self.first_unknown.get_or_insert(cell);
        }
        Ok(())
    }

    fn see_rows(&mut self, rows: Batch<'_>) -> Result<(), maze_model::Error> {
        if !self.keeps_water || memchr::memchr2(b'W', b'w', rows.text).is_none() {
            return Ok(());
        }
        let mut dry = Grid::default();
        let symbols = Symbols { opens: [], walls: *b"Ww", others_are_open: true };
        let stride = rows.text.len() / rows.count as usize;
        RowWriter::new(&mut dry, rows.cols)?.push(rows.text, rows.count, stride, symbols)?;
        let words = dry.bits().lines(0, rows.count);
        self.water.try_resize(rows.first as usize * dry.bits().stride(), 0)?;
        self.water.try_make_room(words.len())?;
        self.water.extend(words.iter().map(|word| !word));
        Ok(())
    }
}

impl Terrain {
    /// `first_line` is the one below the header.
    #[cold]
    fn refuse(&self, first_line: u64, cell: Cell) -> Error {
        let letters = &self.unknown;
        let message = format_args!(
            "in a Moving AI map '.GSE' are open and '@OTW' are walls, but this one also holds \
             '{letters}', first in the cell {cell}"
        );
        Error::at(first_line + u64::from(cell.row), cell.col as usize, message)
            .suggest(
                Setting::Walls(format!("@OTW{letters}")),
                format_args!("if '{letters}' is wall"),
            )
            .suggest(Setting::Walls("@OTW".into()), format_args!("if '{letters}' is open"))
    }
}

fn words(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// Whether a line's first word is `key`, in either case.
fn has_key(line: &[u8], key: &[u8]) -> bool {
    words(line).next().is_some_and(|word| word.eq_ignore_ascii_case(key))
}

/// Writes a `.map`, in linear time. A grid with thin walls or costs is an error.
/// The [module](self) has an example.
pub fn write_map(mut out: impl Write, grid: &Grid) -> io::Result<()> {
    rows::require_plain(grid)?;
    writeln!(out, "type octile\nheight {}\nwidth {}\nmap", grid.rows(), grid.cols())?;
    rows::write(&mut out, grid, b'@', &[])
}
