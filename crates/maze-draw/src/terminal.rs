//! Pictures as lines of text.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use maze_model::{Cell, Heading};

use crate::Picture;

/// Lines by the headings that they have an arm toward: bit 0 for north, and so on. Light ones are
/// for the route, and heavy ones for the posts of thin walls.
const LIGHT: [char; 16] =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
const HEAVY: [char; 16] =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
/// From the cheapest ground to the most expensive.
const TERRAIN: [char; 4] = [' ', '·', '░', '▒'];

const MARK_COLOUR: &str = "\x1b[1;33m";
const ROUTE_COLOUR: &str = "\x1b[36m";
const NO_COLOUR: &str = "\x1b[0m";

impl Picture<'_> {
    /// The picture as lines of text, unless it is wider than `width` characters. Cells are wider
    /// where there is room, and thin walls have lines and columns of their own. Linear in the cells.
    /// The [crate] has an example.
    pub fn to_terminal(&self, width: usize, colour: bool) -> Option<String> {
        let is_thin = self.grid.has_thin_walls();
        let cols = self.grid.cols() as usize;
        let narrow = if is_thin { 2 * cols + 1 } else { cols };
        let wide = if is_thin { 4 * cols + 1 } else { 2 * cols };
        if narrow > width {
            return None;
        }
        let mut screen = Screen::new(self, wide <= width, colour);
        for row in 0..self.grid.rows() {
            if is_thin {
                screen.posts_above(row);
                screen.thin_cells(row);
            } else {
                screen.cells(row);
            }
        }
        if is_thin {
            screen.posts_above(self.grid.rows());
        }
        Some(screen.text)
    }
}

fn arm(heading: Heading) -> usize {
    1 << heading as usize
}

struct Screen<'a> {
    picture: &'a Picture<'a>,
    /// The arms of the route in each cell that it visits.
    arms: HashMap<Cell, usize>,
    marks: HashMap<Cell, char>,
    costs: Option<RangeInclusive<u64>>,
    is_wide: bool,
    has_colour: bool,
    text: String,
}

impl<'a> Screen<'a> {
    fn new(picture: &'a Picture<'a>, is_wide: bool, has_colour: bool) -> Self {
        let mut arms = HashMap::new();
        if let Some(route) = picture.route {
            for (cell, heading) in route.cells().zip(route.moves()) {
                *arms.entry(cell).or_default() |= arm(heading);
                *arms.entry(cell.moved(heading, 1)).or_default() |= arm(heading.reversed());
            }
        }
        let goals = picture.goals.iter().map(|&cell| (cell, 'E'));
        let marks = goals.chain(picture.starts.iter().map(|&cell| (cell, 'S'))).collect();
        let costs = picture.cost_range();
        Self { picture, arms, marks, costs, is_wide, has_colour, text: String::new() }
    }

    fn cells(&mut self, row: u32) {
        for cell in (0..self.picture.grid.cols()).map(|col| Cell::new(row, col)) {
            self.put_centre(cell);
            self.put_padding(self.route_or(cell, Heading::East, self.ground(cell)));
        }
        self.end_line();
    }

    fn thin_cells(&mut self, row: u32) {
        let grid = self.picture.grid;
        for cell in (0..grid.cols()).map(|col| Cell::new(row, col)) {
            let wall = if grid.has_side_wall(cell, Heading::West) { '┃' } else { ' ' };
            self.put(self.route_or(cell, Heading::West, wall));
            self.put_padding(self.route_or(cell, Heading::West, self.ground(cell)));
            self.put_centre(cell);
            self.put_padding(self.route_or(cell, Heading::East, self.ground(cell)));
        }
        self.put('┃');
        self.end_line();
    }

    fn posts_above(&mut self, row: u32) {
        let cols = self.picture.grid.cols();
        for cell in (0..=cols).map(|col| Cell::new(row, col)) {
            let arms = self.post_arms(cell);
            self.put(HEAVY[arms]);
            let wall = if arms & arm(Heading::East) != 0 { '━' } else { ' ' };
            self.put_padding(wall);
            self.put(self.route_or(cell, Heading::North, wall));
            self.put_padding(wall);
        }
        self.end_line();
    }

    /// The walls that meet at the top left of a cell.
    fn post_arms(&self, cell: Cell) -> usize {
        use Heading::{East, North, South, West};
        let grid = self.picture.grid;
        let north_west = cell.moved(North, 1).moved(West, 1);
        let walls = [
            (North, north_west, East),
            (West, north_west, South),
            (East, cell, North),
            (South, cell, West),
        ];
        let mut arms = 0;
        for (heading, cell, side) in walls {
            let touches_grid = grid.contains(cell) || grid.contains(cell.moved(side, 1));
            if touches_grid && grid.has_side_wall(cell, side) {
                arms |= arm(heading);
            }
        }
        arms
    }

    fn ground(&self, cell: Cell) -> char {
        let Some(cost) = self.picture.grid.cost(cell) else { return '█' };
        let Some(costs) = &self.costs else { return ' ' };
        let part = (u64::from(cost) - costs.start()) * (TERRAIN.len() as u64 - 1);
        TERRAIN[part.div_ceil((costs.end() - costs.start()).max(1)) as usize]
    }

    /// The route's line, if it crosses this side of the cell.
    fn route_or(&self, cell: Cell, side: Heading, otherwise: char) -> char {
        let crosses = self.arms.get(&cell).is_some_and(|arms| arms & arm(side) != 0);
        if crosses { LIGHT[arm(side) | arm(side.reversed())] } else { otherwise }
    }

    fn put_centre(&mut self, cell: Cell) {
        let line = self.arms.get(&cell).map(|&arms| LIGHT[arms]);
        self.put(self.marks.get(&cell).copied().or(line).unwrap_or(self.ground(cell)));
    }

    /// A character that only a wide picture has.
    fn put_padding(&mut self, char: char) {
        if self.is_wide {
            self.put(char);
        }
    }

    fn put(&mut self, char: char) {
        let is_mark = matches!(char, 'S' | 'E');
        if self.has_colour && (is_mark || LIGHT[1..].contains(&char)) {
            self.text += if is_mark { MARK_COLOUR } else { ROUTE_COLOUR };
            self.text.push(char);
            self.text += NO_COLOUR;
        } else {
            self.text.push(char);
        }
    }

    fn end_line(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }
}
