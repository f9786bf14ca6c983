//! Gives each grey its meaning: a wall, or an open cell and its cost.

use maze_model::{Cell, Grid};

use super::colours::Layers;
use super::{Error, Options, Walls, patches};

/// The greys of a ROS map, beside black for what is occupied.
const ROS_UNKNOWN: u8 = 205;
const ROS_FREE: u8 = 254;

pub(super) fn to_grid(
    layers: &Layers,
    options: &Options,
    notes: &mut Vec<String>,
) -> Result<Grid, Error> {
    let Layers { marked, greys, counts } = layers;
    let mut is_wall = [false; 256];
    match &options.walls {
        Walls::Named(named) => named.iter().for_each(|&grey| is_wall[usize::from(grey)] = true),
        Walls::Below(threshold) => is_wall[..usize::from(*threshold)].fill(true),
        Walls::Light => is_wall[usize::from(halfway(counts))..].fill(true),
        Walls::Inferred if options.costs => {}
        Walls::Inferred => is_wall[..usize::from(infer_threshold(counts, notes))].fill(true),
    }
    if options.costs
        && !is_wall[0]
        && let Some(number) = greys.iter().position(|&grey| grey == 0)
    {
        let number = number as u32;
        return Err(Error::ZeroCost(Cell::new(number / marked.cols(), number % marked.cols())));
    }

    let open_cost = |grey: usize| if options.costs { grey as u16 } else { 1 };
    let costs = std::array::from_fn(|grey| if is_wall[grey] { 0 } else { open_cost(grey) });
    let mut grid = Grid::default();
    grid.load_costs(greys, marked.rows(), marked.cols(), marked.cols() as usize, &costs)?;
    for cell in patches::open_cells(marked) {
        grid.set_wall(cell, false)?;
        grid.set_cost(cell, 1)?;
    }
    Ok(grid)
}

fn infer_threshold(counts: &[u64; 256], notes: &mut Vec<String>) -> u8 {
    if is_ros_map(counts) {
        notes.push(format!("this is a ROS map, so the unknown grey {ROS_UNKNOWN} is wall"));
        return ROS_UNKNOWN + 1;
    }
    let threshold = halfway(counts);
    if counts.iter().filter(|&&count| count > 0).count() > 2 {
        notes.push(format!("greys below {threshold} are walls"));
    }
    threshold
}

/// The grey between the darkest and the lightest.
pub(super) fn halfway(counts: &[u64; 256]) -> u8 {
    let darkest = counts.iter().position(|&count| count > 0);
    let lightest = counts.iter().rposition(|&count| count > 0);
    match (darkest, lightest) {
        (Some(darkest), Some(lightest)) if darkest < lightest => {
            (darkest + lightest).div_ceil(2) as u8
        }
        // One grey has no other to be darker than.
        _ => 128,
    }
}

/// A map that has been touched up may have pure white too, and a few other greys.
pub(super) fn is_ros_map(counts: &[u64; 256]) -> bool {
    let count = |grey: u8| counts[usize::from(grey)];
    let usual: u64 = [0, ROS_UNKNOWN, ROS_FREE, 255].map(count).iter().sum();
    let others = counts.iter().sum::<u64>() - usual;
    others < count(ROS_UNKNOWN).min(count(ROS_FREE))
}
