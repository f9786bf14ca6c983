//! What reading a picture gives.

use maze_model::{Cell, Grid};

use crate::pixels::Pixels;

/// What a picture shows. The [module](super) has an example.
#[derive(Clone, Debug, PartialEq)]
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
    /// The middles of the gaps in the outer wall, in reading order, if there are exactly two.
    pub doors: Option<[Cell; 2]>,
    /// If some light greys were taken as walls, a [threshold](super::Options::threshold) that would
    /// open them. A dim photograph needs it.
    pub lower_threshold: Option<u8>,
    /// For a ROS map, the metres in a pixel.
    pub resolution: Option<f64>,
    /// What was inferred, as clauses such as "greys below 213 are walls".
    pub notes: Vec<String>,
    /// The picture itself, to draw [over](crate::Picture::over).
    pub pixels: Pixels,
}

/// A resolution is never NaN.
impl Eq for Scan {}

impl Scan {
    pub(super) fn new(grid: Grid, pixels: Pixels) -> Self {
        let [marks, starts, goals] = Default::default();
        let notes = vec!["steps count pixels".into()];
        Self {
            grid,
            marks,
            starts,
            goals,
            doors: None,
            lower_threshold: None,
            resolution: None,
            notes,
            pixels,
        }
    }
}
