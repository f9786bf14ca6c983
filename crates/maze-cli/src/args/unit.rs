//! The size of what moves through the grid.

use clap::Args;
use maze_algos::Grid;

use crate::failure::{self, Failure};

#[derive(Args)]
pub struct UnitArgs {
    /// For a unit of N×N cells, whose position is its top left cell
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    unit: Option<u32>,
    /// Keep more than R cells from every wall cell; with a ROS map, R may be metres, as in 0.1m
    #[arg(long, value_name = "R", value_parser = radius, allow_hyphen_values = true)]
    #[arg(conflicts_with = "unit")]
    radius: Option<Radius>,
}

#[derive(Clone, Copy)]
enum Radius {
    Cells(f64),
    Metres(f64),
}

fn radius(text: &str) -> Result<Radius, &'static str> {
    let radius = match text.strip_suffix(['m', 'M']) {
        Some(metres) => metres.trim().parse().map(Radius::Metres),
        None => text.parse().map(Radius::Cells),
    };
    radius.map_err(|_| "expected cells, as in 1.5, or metres, as in 0.1m")
}

impl UnitArgs {
    /// If there is a wide unit, replaces `grid` with its positions, and returns the grid as it was.
    /// `resolution` is the metres in a cell.
    pub fn apply(&self, grid: &mut Grid, resolution: Option<f64>) -> Result<Option<Grid>, Failure> {
        let mut positions = Grid::default();
        if resolution.is_some() && matches!(self.radius, Some(Radius::Cells(..1.0))) {
            failure::warn(
                "a radius of less than a cell has no effect; for metres, add m, as in 0.1m",
            );
        }
        if self.radius.is_some() && grid.has_thin_walls() {
            failure::warn(
                "a radius is measured to wall cells; to keep clear of thin walls, use --unit",
            );
        }
        match (self.unit, self.radius) {
            (None, None) => return Ok(None),
            (Some(size), _) => positions.load_for_unit(grid, size)?,
            (_, Some(Radius::Cells(cells))) => positions.load_for_radius(grid, cells)?,
            (_, Some(Radius::Metres(metres))) => {
                let advice = "a radius in metres needs a ROS map's YAML file; give it in cells";
                let cells = metres / resolution.ok_or(Failure::new(advice))?;
                // 0.15 / 0.05 must be 3, and not the number just below it.
                positions.load_for_radius(grid, cells * (1.0 + 1e-12))?;
            }
        }
        Ok(Some(std::mem::replace(grid, positions)))
    }
}
