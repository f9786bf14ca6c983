//! Reads a maze from a PNG, BMP, GIF, JPEG or PNM picture. A pixel is a cell.
//!
//! The picture is laid on white. Strongly coloured pixels are open, and each patch of them is a
//! mark. Of the rest, those darker than halfway between the darkest and the lightest are walls.
//! Where walls frame the maze, the margin outside them is wall too, so that it is no way round.
//!
//! ```
//! use maze_draw::{Cell, scan};
//!
//! let file = b"P1 5 3  1 0 1 1 1  1 0 0 0 1  1 1 1 0 1";
//! assert!(scan::is_picture(file));
//! let maze = scan::read(&file[..], &scan::Options::default())?;
//! assert_eq!(maze.grid.to_string(), "#.###\n#...#\n###.#\n");
//! assert_eq!(maze.doors, Some([Cell::new(0, 1), Cell::new(2, 3)]));
//! # Ok::<(), scan::Error>(())
//! ```

mod colours;
mod error;
mod file;
mod frame;
mod greys;
mod hull;
mod masks;
mod negative;
mod patches;
mod pixels;
mod shore;

use std::io::Read;

use maze_model::memory::TryGrow;
use maze_model::{Cell, Grid};

use colours::{Hue, Layers};
pub use error::Error;
pub use file::{HEAD_BYTES, is_picture};
use frame::Frame;
pub use pixels::Pixels;

/// How to tell walls from the rest. Greys run from 0 for black to 255 for white, and most pictures
/// need only the default.
///
/// ```
/// use maze_draw::{Cell, scan};
///
/// let options = scan::Options::default().walls([0]).costs(true);
/// let maze = scan::read(&b"P2 3 1 255  1 40 0"[..], &options)?;
/// assert_eq!([0, 1, 2].map(|col| maze.grid.cost(Cell::new(0, col))), [Some(1), Some(40), None]);
/// # Ok::<(), scan::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Options {
    walls: Walls,
    costs: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Walls {
    #[default]
    Inferred,
    Below(u8),
    Light,
    Named(Vec<u8>),
}

impl Options {
    /// Makes the greys below `threshold` walls. This, [`walls`](Self::walls) and
    /// [`light_walls`](Self::light_walls) replace one another.
    pub fn threshold(self, threshold: u8) -> Self {
        Self { walls: Walls::Below(threshold), ..self }
    }

    /// Makes the greys from halfway up walls, for a maze on a dark ground.
    pub fn light_walls(self) -> Self {
        Self { walls: Walls::Light, ..self }
    }

    /// Makes just these greys walls.
    pub fn walls(self, greys: impl Into<Vec<u8>>) -> Self {
        Self { walls: Walls::Named(greys.into()), ..self }
    }

    /// Says whether each grey that is not a wall is the cost of its cell. A mark costs 1.
    pub fn costs(self, costs: bool) -> Self {
        Self { costs, ..self }
    }
}

/// What a picture shows. The [module](self) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scan {
    /// The walls, and any costs.
    pub grid: Grid,
    /// The middle of each patch of colour, in reading order.
    pub marks: Vec<Cell>,
    /// Of two marks, the first, unless it is red and the other is green. Otherwise the green ones.
    pub starts: Vec<Cell>,
    /// Of two marks, the one that is not the start. Otherwise the red ones.
    pub goals: Vec<Cell>,
    /// The middles of the gaps in the frame, in reading order, if there are exactly two.
    pub doors: Option<[Cell; 2]>,
    /// What was inferred, as clauses such as "greys below 128 are walls".
    pub notes: Vec<String>,
    /// The picture itself, to draw [over](crate::Picture::over).
    pub pixels: Pixels,
}

/// Reads a picture, in time linear in its pixels. Beside the file, it needs about 4 bytes a pixel,
/// and up to 11 while it decodes. The [module](self) has an example.
///
/// One that claims more than [`Pixels::MOST`], or is cut short, is refused before it is decoded.
pub fn read(mut input: impl Read, options: &Options) -> Result<Scan, Error> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    let pixels = Pixels::decode(&bytes)?;
    drop(bytes);
    if options.costs && pixels.was_deep {
        return Err(Error::DeepCosts);
    }

    let mut notes = Vec::new();
    let layers = Layers::split(&pixels, &mut notes)?;
    let mut grid = greys::to_grid(&layers, options, &mut notes)?;
    let frame = Frame::find(&grid)?;
    if *options == Options::default()
        && !greys::is_ros_map(&layers.counts)
        && negative::is_likely(&grid, frame.as_ref(), &layers.marked)?
    {
        return Err(Error::UnclearWalls { threshold: greys::halfway(&layers.counts) });
    }
    let mut marks = Vec::new();
    for patch in colours::patches(&pixels, layers.marked)? {
        marks.try_push(Mark { cell: patch.middle, hue: Hue::of(pixels.get(patch.middle)) })?;
    }

    if let Some(frame) = &frame
        && frame.close_margin(&mut grid)?
    {
        notes.push("the margin outside the frame is wall".into());
        for mark in marks.iter_mut().filter(|mark| grid.is_wall(mark.cell)) {
            mark.cell = frame.nearest_gap(mark.cell);
        }
    }

    let doors = frame.and_then(|frame| frame.doors());
    let (starts, goals) = ends(&marks)?;
    let marks = cells_where(&marks, |_| true)?;
    Ok(Scan { grid, marks, starts, goals, doors, notes, pixels })
}

#[derive(Clone, Copy)]
struct Mark {
    cell: Cell,
    hue: Hue,
}

/// The starts and the goals.
fn ends(marks: &[Mark]) -> Result<(Vec<Cell>, Vec<Cell>), Error> {
    let [first, second] = *marks else {
        return Ok((cells_where(marks, Hue::is_green)?, cells_where(marks, Hue::is_red)?));
    };
    if first.hue.is_red() && second.hue.is_green() {
        return Ok((vec![second.cell], vec![first.cell]));
    }
    Ok((vec![first.cell], vec![second.cell]))
}

fn cells_where(marks: &[Mark], is_wanted: fn(Hue) -> bool) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::new();
    for mark in marks.iter().filter(|mark| is_wanted(mark.hue)) {
        cells.try_push(mark.cell)?;
    }
    Ok(cells)
}
