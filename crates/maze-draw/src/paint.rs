//! Paints one picture on any canvas: the ground, the walls, the route and the marks, in that order.

use std::hint::select_unpredictable;
use std::io;
use std::iter::once;
use std::ops::RangeInclusive;

use maze_model::{Axis, Cell, Field, Grid, Leg, Route};

use crate::Picture;
use crate::canvas::{Canvas, Point};
use crate::palette::{
    CROWDED_WALL, GOAL, HEAT, Ink, PAPER, Palette, RETRACED, ROUTE, Ramp, START, TERRAIN, WALL,
};
use crate::retraced::Retraced;
use crate::sheet::Panel;

/// Dark walls would hide the route among cells that have fewer pixels a side than this.
const CROWDED_SCALE: f64 = 4.0;
/// More marks than this are kept small, so that they do not bury the picture.
const CROWD: usize = 50;

impl<'a> Panel<'a> {
    pub fn paint(&self, canvas: &mut impl Canvas, palette: &Palette) -> io::Result<()> {
        let Picture { grid, caption, field, backdrop, route, .. } = *self.picture;
        let above = Point::new(self.middle, self.corner.y - 1.5 * self.em);
        canvas.text(above, self.em, caption, WALL)?;
        if grid.cell_count() == 0 {
            return Ok(());
        }
        if let Some(field) = field {
            self.paint_field(canvas, field)?;
        } else if let Some(pixels) = backdrop {
            self.paint_cells(canvas, |cell| palette.ink(pixels.get(cell)))?;
        } else if let Some(costs) = self.picture.cost_range() {
            self.paint_terrain(canvas, costs)?;
        } else {
            let wall = self.wall_ink();
            canvas.cells(self.corner, self.scale, grid, &|row, inks| {
                ink_walls(grid, row, wall, inks)
            })?;
        }
        if grid.has_thin_walls() {
            self.paint_thin_walls(canvas)?;
        } else if backdrop.is_none() {
            self.paint_frame(canvas, self.em / 8.0, self.em / 16.0)?;
        }
        if let Some(route) = route {
            let width = self.route_width();
            match backdrop {
                // A best route hugs the walls. They go over it, to show which side it is on.
                Some(pixels) if self.has_room_beside(width) => {
                    self.paint_route(canvas, route, 2.0 * width)?;
                    let ink = |cell| {
                        if grid.is_wall(cell) { palette.ink(pixels.get(cell)) } else { PAPER }
                    };
                    self.paint_cells(canvas, ink)?;
                }
                _ => self.paint_route(canvas, route, width)?,
            }
        }
        self.paint_marks(canvas)
    }

    fn wall_ink(&self) -> Ink {
        if self.scale < CROWDED_SCALE { CROWDED_WALL } else { WALL }
    }

    fn paint_cells(&self, canvas: &mut impl Canvas, ink: impl Fn(Cell) -> Ink) -> io::Result<()> {
        let grid = self.picture.grid;
        canvas.cells(self.corner, self.scale, grid, &|row, inks| {
            for (col, to) in (0..).zip(inks) {
                *to = ink(Cell::new(row, col));
            }
        })
    }

    /// Shows that outside the grid is wall too, by a line whose middle is `gap` outside it.
    fn paint_frame(&self, canvas: &mut impl Canvas, pen: f64, gap: f64) -> io::Result<()> {
        let first = self.corner.moved(-gap, -gap);
        let right = self.at(0.0, self.picture.grid.cols().into()).x + gap;
        let last = Point::new(right, self.bottom + gap);
        let frame = [first, Point::new(last.x, first.y), last, Point::new(first.x, last.y), first];
        canvas.lines(frame.windows(2).map(|ends| (ends[0], ends[1])), pen, WALL)
    }

    fn paint_thin_walls(&self, canvas: &mut impl Canvas) -> io::Result<()> {
        let pen = (self.scale / 8.0).round().max(1.0);
        // An odd pen is moved by half a pixel, to cover whole ones.
        let shift = pen % 2.0 / 2.0;
        let place = |post: Cell| self.at(post.row.into(), post.col.into()).moved(-shift, -shift);
        let walls = Axis::BOTH.into_iter().flat_map(|axis| thin_walls(self.picture.grid, axis));
        canvas.lines(walls.map(|(from, to)| (place(from), place(to))), pen, self.wall_ink())?;
        self.paint_frame(canvas, pen, shift)
    }

    fn paint_field(&self, canvas: &mut impl Canvas, field: Field<'_>) -> io::Result<()> {
        let counts = field.rows().flatten().filter(|&&count| count != Field::UNREACHED);
        let most = u64::from(counts.copied().max().unwrap_or(0));
        let grid = self.picture.grid;
        canvas.cells(self.corner, self.scale, grid, &|row, inks| {
            ink_walls(grid, row, WALL, inks);
            for (col, ink) in (0..).zip(inks) {
                let count = field.get(Cell::new(row, col));
                let heat = HEAT.ink(count.unwrap_or(0).into(), most);
                *ink = select_unpredictable(count.is_some(), heat, *ink);
            }
        })?;
        self.paint_key(canvas, HEAT, 0..=most)
    }

    fn paint_terrain(
        &self,
        canvas: &mut impl Canvas,
        costs: RangeInclusive<u64>,
    ) -> io::Result<()> {
        let (least, most) = (*costs.start(), *costs.end());
        self.paint_cells(canvas, |cell| match self.picture.grid.cost(cell) {
            Some(cost) => TERRAIN.ink(u64::from(cost) - least, most - least),
            None => WALL,
        })?;
        self.paint_key(canvas, TERRAIN, costs)
    }

    /// A row of shades under the grid, and the numbers of the first, the middle and the last.
    fn paint_key(
        &self,
        canvas: &mut impl Canvas,
        ramp: Ramp,
        numbers: RangeInclusive<u64>,
    ) -> io::Result<()> {
        let whole = numbers.end() - numbers.start();
        let boxes = (whole + 1).min(ramp.shades.into());
        let width = (16.0 * self.em / boxes as f64).floor();
        let part = |place: u64| place * whole / (boxes - 1).max(1);
        let level = self.bottom + 1.25 * self.em;
        let centre = |place: u64| {
            Point::new(self.middle + (place as f64 + 0.5 - boxes as f64 / 2.0) * width, level)
        };
        let pen = self.em / 2.0;
        let half = (width - pen) / 2.0;
        let bar =
            |first, last| once((centre(first).moved(-half, 0.0), centre(last).moved(half, 0.0)));
        // An outline, for a shade that is as white as the paper.
        canvas.lines(bar(0, boxes - 1), pen + 2.0, CROWDED_WALL)?;
        for place in 0..boxes {
            canvas.lines(bar(place, place), pen, ramp.ink(part(place), whole))?;
        }
        for place in [0, boxes / 2, boxes - 1] {
            let number = (numbers.start() + part(place)).to_string();
            canvas.text(centre(place).moved(0.0, 1.1 * self.em), self.em, &number, WALL)?;
        }
        Ok(())
    }

    fn route_width(&self) -> f64 {
        let least = self.em / if self.picture.backdrop.is_some() { 4.0 } else { 6.0 };
        (0.3 * self.scale).max(least)
    }

    /// Whether a line so wide is wider than a cell, and yet narrow beside the usual corridor.
    fn has_room_beside(&self, width: f64) -> bool {
        let grid = self.picture.grid;
        let mut open = 0u32;
        let mut runs = 0u32;
        // A sample of the rows, at an odd pitch so that it does not follow the maze's.
        for run in (0..grid.rows()).step_by(7).flat_map(|row| grid.bits().runs(row)) {
            open += run.end - run.start;
            runs += 1;
        }
        width > self.scale && f64::from(open) * self.scale > 5.0 * width * f64::from(runs)
    }

    fn paint_route(&self, canvas: &mut impl Canvas, route: &Route, width: f64) -> io::Result<()> {
        let retraced = &Retraced::find(self.picture.grid, route)?;
        // Dead ends lie side by side, so their lines get no more room than they have.
        let thin = (0.2 * self.scale).max(self.scale.clamp(1.0, 2.0));
        let lines = |twice: bool| {
            let parts = route.legs().flat_map(|leg| retraced.split(leg));
            parts.filter(move |part| part.is_retraced == twice).map(|part| self.ends(part.leg))
        };
        canvas.lines(lines(true), thin, RETRACED)?;
        canvas.lines(lines(false), width, ROUTE)?;

        // A route from pixel to pixel turns too often for that to be worth showing.
        if self.picture.backdrop.is_none() {
            let turns = |twice: bool| {
                let legs = route.legs().skip(1);
                legs.filter(move |leg| retraced.has(leg.from, leg.heading) == twice)
                    .map(|leg| self.centre(leg.from))
            };
            canvas.dots(turns(true), (0.4 * self.scale).max(thin), RETRACED)?;
            canvas.dots(turns(false), 1.9 * width, ROUTE)?;
        }
        if retraced.has_any { self.paint_retraced_key(canvas) } else { Ok(()) }
    }

    fn paint_retraced_key(&self, canvas: &mut impl Canvas) -> io::Result<()> {
        // It goes under any key of costs.
        let ems_down = if self.picture.grid.has_costs() { 3.45 } else { 1.5 };
        let middle = Point::new(self.middle, self.bottom + ems_down * self.em);
        let at = |ems_right: f64| middle.moved(ems_right * self.em, 0.0);
        canvas.lines(once((at(-8.0), at(-6.5))), self.em / 4.0, RETRACED)?;
        canvas.text(at(1.0), self.em, "there and back", WALL)
    }

    fn ends(&self, leg: Leg) -> (Point, Point) {
        (self.centre(leg.from), self.centre(leg.to()))
    }

    fn paint_marks(&self, canvas: &mut impl Canvas) -> io::Result<()> {
        let Picture { grid, starts, goals, .. } = *self.picture;
        let is_crowd = starts.len() + goals.len() > CROWD;
        // A mark leaves the thin walls of its cell in sight.
        let room = self.scale * if grid.has_thin_walls() { 0.7 } else { 0.85 };
        let width = room.max(self.em * if is_crowd { 0.25 } else { 1.25 });
        let centres = |cells: &'a [Cell]| {
            cells.iter().filter(|&&cell| grid.contains(cell)).map(|&cell| self.centre(cell))
        };
        // A white rim, and then the mark.
        for (width, goal_ink, start_ink) in [(1.15 * width, PAPER, PAPER), (width, GOAL, START)] {
            canvas.lines(centres(goals).map(|centre| (centre, centre)), 0.9 * width, goal_ink)?;
            canvas.dots(centres(starts), width, start_ink)?;
        }
        if is_crowd {
            return Ok(());
        }
        for goal in centres(goals).filter(|&goal| centres(starts).all(|start| start != goal)) {
            canvas.text(goal, 0.7 * width, "E", PAPER)?;
        }
        centres(starts).try_for_each(|start| canvas.text(start, 0.7 * width, "S", PAPER))
    }
}

/// Inks a row's cells as wall or as paper, straight from the grid's bits.
fn ink_walls(grid: &Grid, row: u32, wall: Ink, inks: &mut [Ink]) {
    let ink_of_bit = [wall, PAPER];
    for (inks, word) in inks.chunks_mut(64).zip(grid.bits().lines(row, 1)) {
        for (bit, ink) in inks.iter_mut().enumerate() {
            *ink = ink_of_bit[(word >> bit) as usize & 1];
        }
    }
}

/// Each straight run of inner thin walls along an axis, from post to post. A post is named by the
/// cell whose top left it is.
fn thin_walls(grid: &Grid, axis: Axis) -> impl Iterator<Item = (Cell, Cell)> {
    let (lines, length) = axis.split(Cell::new(grid.rows(), grid.cols()));
    let side = axis.crossing().heading(false);
    (1..lines).flat_map(move |line| {
        let is_wall = move |place: &u32| grid.has_side_wall(axis.cell(line, *place), side);
        let mut places = 0..length;
        std::iter::from_fn(move || {
            let first = places.find(is_wall)?;
            let end = places.find(|place| !is_wall(place)).unwrap_or(length);
            Some((axis.cell(line, first), axis.cell(line, end)))
        })
    })
}
