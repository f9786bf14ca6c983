//! What reading a text gives.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Grid};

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
    /// For a Moving AI map that has water and was read with no options, a grid in which only the
    /// water is open. Water is reachable from water only, so use this if all the ends are in it.
    pub water: Option<Grid>,
    /// What was inferred beyond the plain form, a clause each, to show to the user.
    pub notes: Vec<String>,
}

impl MarkedGrid {
    /// The starts and the goals together, in reading order. It sorts them.
    pub fn marks(&self) -> Result<Vec<Cell>, maze_model::Error> {
        let mut marks = Vec::new();
        marks.try_extend(&self.starts)?;
        marks.try_extend(&self.goals)?;
        marks.sort_unstable();
        Ok(marks)
    }
}

impl PartialEq for MarkedGrid {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
            && self.starts == other.starts
            && self.goals == other.goals
            && self.doors == other.doors
    }
}
