//! The walls of each kind. A pattern starts at the top left, and names its own goal.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid, Heading};

use super::Kind;
use super::random::Random;

pub(super) fn draw(
    kind: Kind,
    rows: u32,
    cols: u32,
    random: &mut Random,
) -> Result<(Grid, Cell), Error> {
    Grid::check_size(rows.into(), cols.into())?;
    let corner = Cell::new(rows - 1, cols - 1);
    let even_corner = Cell::new(corner.row & !1, corner.col & !1);
    let open_where = |is_open: &dyn Fn(u32, u32) -> bool| {
        Grid::from_fn(rows, cols, |cell| !is_open(cell.row, cell.col))
    };
    Ok(match kind {
        Kind::Perfect | Kind::Loops { percent: 0 } => (perfect(rows, cols, random)?, even_corner),
        Kind::Loops { percent } => (loops(rows, cols, percent, random)?, even_corner),
        Kind::Random { percent } => {
            (Grid::from_fn(rows, cols, |_| random.chance(percent))?, corner)
        }
        Kind::Tight => (Grid::from_fn(rows, cols, |_| random.chance(20))?, corner),
        Kind::Rooms => (rooms(rows, cols, random)?, corner),
        Kind::Blocks => (blocks(rows, cols, random)?, corner),
        Kind::Snake => {
            let far_end = |row: u32| if row % 4 < 2 { corner.col } else { 0 };
            let grid = open_where(&|row, col| row % 2 == 0 || col == far_end(row))?;
            (grid, Cell::new(corner.row, far_end(corner.row)))
        }
        Kind::LongWalk => {
            // A spine, a rib every third row, and stubs that interlock between the ribs.
            let is_stub =
                |row: u32, col: u32| col > 1 && row.is_multiple_of(3) == col.is_multiple_of(2);
            let grid = open_where(&|row, col| col == 0 || row % 3 == 1 || is_stub(row, col))?;
            (grid, Cell::new(corner.row.min(1), 0))
        }
        Kind::Rings => {
            // Rings of 3×3 cells, joined at their middles, in bands that are joined at alternate ends.
            let east_end = corner.col - u32::from(corner.col > 0 && corner.col.is_multiple_of(4));
            let is_open = |row: u32, col: u32| match row % 8 {
                3 => col == east_end,
                7 => col == 1,
                1 | 5 => col % 4 != 2,
                _ => !col.is_multiple_of(4),
            };
            (open_where(&is_open)?, corner)
        }
        Kind::Spiral => spiral(rows, cols)?,
        Kind::Staircase => {
            let last = corner.row.min(corner.col);
            (open_where(&|row, col| col == row || col == row + 1)?, Cell::new(last, last))
        }
        Kind::Comb => (
            open_where(&|row, col| row == 0 || col % 2 == 0)?,
            Cell::new(corner.row, even_corner.col),
        ),
    })
}

fn all_walls(rows: u32, cols: u32) -> Result<Grid, Error> {
    let mut grid = Grid::default();
    grid.load_words(rows, cols, |_| 0)?;
    Ok(grid)
}

/// A depth-first maze whose rooms have even coordinates.
fn perfect(rows: u32, cols: u32, random: &mut Random) -> Result<Grid, Error> {
    let mut grid = all_walls(rows, cols)?;
    let mut room = Cell::default();
    let mut trail = Vec::new();
    loop {
        grid.set_wall(room, false)?;
        let mut ways = Heading::ALL;
        let mut count = 0;
        for heading in Heading::ALL {
            let next = room.moved(heading, 2);
            ways[count] = heading;
            count += usize::from(grid.contains(next) && grid.is_wall(next));
        }
        if count > 0 {
            let heading = random.pick(&ways[..count]);
            grid.set_wall(room.moved(heading, 1), false)?;
            trail.try_push(heading)?;
            room = room.moved(heading, 2);
        } else if let Some(heading) = trail.pop() {
            room = room.moved(heading.reversed(), 2);
        } else {
            return Ok(grid);
        }
    }
}

/// A perfect maze, with `percent` of the walls between its rooms then opened.
fn loops(rows: u32, cols: u32, percent: u8, random: &mut Random) -> Result<Grid, Error> {
    let mut grid = perfect(rows, cols, random)?;
    for row in 0..rows {
        for col in (1 - row % 2..cols).step_by(2) {
            if random.chance(percent) {
                grid.set_wall(Cell::new(row, col), false)?;
            }
        }
    }
    Ok(grid)
}

fn rooms(rows: u32, cols: u32, random: &mut Random) -> Result<Grid, Error> {
    let pitch = (rows.max(cols) / 5).clamp(4, 16);
    let inside = pitch - 1;
    let mut grid =
        Grid::from_fn(rows, cols, |cell| cell.row % pitch == inside || cell.col % pitch == inside)?;
    for top in (0..rows).step_by(pitch as usize) {
        for left in (0..cols).step_by(pitch as usize) {
            let east = Cell::new(top + random.below(inside), left + inside);
            let south = Cell::new(top + inside, left + random.below(inside));
            for door in [east, south] {
                if random.chance(85) && grid.contains(door) {
                    grid.set_wall(door, false)?;
                }
            }
        }
    }
    Ok(grid)
}

fn blocks(rows: u32, cols: u32, random: &mut Random) -> Result<Grid, Error> {
    let mut grid = Grid::new(rows, cols)?;
    let largest = (rows.min(cols) / 10).clamp(1, 40);
    for _ in 0..rows * cols / (3 * (largest + 1) * (largest + 1)) {
        let centre = Cell::new(random.below(rows), random.below(cols));
        let radius = random.below(largest);
        let is_round = random.chance(50);
        for row in centre.row.saturating_sub(radius)..(centre.row + radius + 1).min(rows) {
            let cut = if is_round { row.abs_diff(centre.row) } else { 0 };
            let reach = (radius * radius - cut * cut).isqrt();
            for col in centre.col.saturating_sub(reach)..(centre.col + reach + 1).min(cols) {
                grid.set_wall(Cell::new(row, col), true)?;
            }
        }
    }
    Ok(grid)
}

fn spiral(rows: u32, cols: u32) -> Result<(Grid, Cell), Error> {
    let mut grid = all_walls(rows, cols)?;
    let mut end = Cell::default();
    let mut heading = if cols > 1 { Heading::East } else { Heading::South };
    grid.set_wall(end, false)?;
    loop {
        let bend = end;
        while grid.contains(end.moved(heading, 1)) && grid.is_wall(end.moved(heading, 2)) {
            end = end.moved(heading, 1);
            grid.set_wall(end, false)?;
        }
        // After so short a leg, the next would run alongside the one before.
        if bend.manhattan(end) < 2 {
            return Ok((grid, end));
        }
        heading = heading.right();
    }
}
