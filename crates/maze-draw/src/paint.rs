//! Lays pictures out side by side, and paints them on any canvas.

use std::io;
use std::iter::once;

use maze_model::{Cell, Field, Route};

use crate::Picture;
use crate::canvas::{
    CROWDED_WALL, Canvas, GOAL, HEAT, Ink, PAPER, Point, RETRACED, ROUTE, SHADES, START, WALL,
};
use crate::retraced::Retraced;

/// Small grids grow toward this many pixels, and large ones get a pixel a cell up to `LARGEST`.
const USUAL: f64 = 1000.0;
const LARGEST: f64 = 4096.0;

pub(crate) struct Sheet<'a> {
    panels: Vec<Panel<'a>>,
    pub size: (u32, u32),
}

struct Panel<'a> {
    picture: &'a Picture<'a>,
    /// The top left of the grid.
    corner: Point,
    /// The side of a cell.
    scale: f64,
    /// The height of text. It grows with the picture, which will be seen shrunk to fit a screen.
    em: f64,
    /// The middle of the top of the grid, and of its bottom.
    top: Point,
    bottom: Point,
}

impl<'a> Sheet<'a> {
    pub fn new(pictures: &'a [Picture<'a>]) -> Self {
        let (mut right, mut bottom, mut panels) = (1.0, 1.0f64, Vec::new());
        for picture in pictures {
            let (rows, cols) = (f64::from(picture.grid.rows()), f64::from(picture.grid.cols()));
            let side = rows.max(cols).max(1.0);
            let usual = (USUAL / side / (pictures.len() as f64).min(3.0)).floor();
            let scale = if side > LARGEST { LARGEST / side } else { usual.clamp(1.0, 64.0) };
            let em = (side * scale / 500.0).round().max(2.0) * 8.0;
            let letters = picture.caption.chars().count().max(20) as f64;
            let (width, height) = ((cols * scale).max(letters * em).ceil(), (rows * scale).ceil());
            let top = ((right + em + width / 2.0).round(), 3.0 * em);
            let corner = ((top.0 - cols * scale / 2.0).round(), top.1);
            panels.push(Panel { picture, corner, scale, em, top, bottom: (top.0, top.1 + height) });
            (right, bottom) = (right + width + 2.0 * em, bottom.max(height + 7.0 * em));
        }
        Self { panels, size: (right as u32, bottom as u32) }
    }

    pub fn paint(&self, canvas: &mut impl Canvas) -> io::Result<()> {
        self.panels.iter().try_for_each(|panel| panel.paint(canvas))
    }
}

impl<'a> Panel<'a> {
    fn paint(&self, canvas: &mut impl Canvas) -> io::Result<()> {
        let Picture { grid, caption, .. } = *self.picture;
        let end = Cell::new(grid.rows(), grid.cols());
        canvas.text((self.top.0, self.top.1 - 1.5 * self.em), self.em, caption, WALL)?;
        // Outside the grid is wall too.
        let (pen, (left, top)) = (self.em / 8.0, self.corner);
        let (right, bottom) =
            (left + f64::from(end.col) * self.scale + pen / 2.0, self.bottom.1 + pen / 2.0);
        let (left, top) = (left - pen / 2.0, top - pen / 2.0);
        let frame = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        canvas.lines(frame.windows(2).map(|ends| (ends[0], ends[1])), pen, WALL)?;

        match self.picture.field {
            Some(field) => self.paint_field(canvas, field, end)?,
            None => {
                // Dark walls this fine would hide the route.
                let wall = if self.scale < 4.0 { CROWDED_WALL } else { WALL };
                canvas.cells(self.corner, self.scale, end, |cell| {
                    if grid.is_wall(cell) { wall } else { PAPER }
                })?;
            }
        }
        if let Some(route) = self.picture.route {
            self.paint_route(canvas, route)?;
        }
        self.paint_marks(canvas)
    }

    fn paint_field(&self, canvas: &mut impl Canvas, field: Field<'_>, end: Cell) -> io::Result<()> {
        let counts = field.rows().flatten().filter(|&&count| count != Field::UNREACHED);
        let most = u64::from(counts.copied().max().unwrap_or(0));
        let shade = |count: u64| HEAT + (count * u64::from(SHADES - 1) / most.max(1)) as Ink;
        let blank = |cell| if self.picture.grid.is_wall(cell) { WALL } else { PAPER };
        canvas.cells(self.corner, self.scale, end, |cell| {
            field.get(cell).map_or_else(|| blank(cell), |it| shade(it.into()))
        })?;

        let (boxes, (middle, below)) = ((most + 1).min(SHADES.into()), self.bottom);
        let (side, count_at) = ((16.0 * self.em / boxes as f64).floor(), |place: u64| {
            place * most / (boxes - 1).max(1)
        });
        let centre = |place: u64| middle + (place as f64 + 0.5 - boxes as f64 / 2.0) * side;
        for place in 0..boxes {
            let (half, level) = ((side - self.em / 2.0) / 2.0, below + 1.25 * self.em);
            let ends = ((centre(place) - half, level), (centre(place) + half, level));
            canvas.lines(once(ends), self.em / 2.0, shade(count_at(place)))?;
        }
        [0, boxes / 2, boxes - 1].into_iter().try_for_each(|place| {
            canvas.text(
                (centre(place), below + 2.5 * self.em),
                self.em,
                &count_at(place).to_string(),
                WALL,
            )
        })
    }

    fn paint_route(&self, canvas: &mut impl Canvas, route: &Route) -> io::Result<()> {
        let retraced = Retraced::find(self.picture.grid, route)?;
        let width = (0.3 * self.scale).max(self.em / 6.0);
        // Dead ends lie side by side, so their lines get no more room than they have.
        let thin = (0.2 * self.scale).max(self.scale.clamp(1.0, 2.0));
        let parts = |twice: bool| {
            let parts = route
                .legs()
                .flat_map(|leg| retraced.split(leg))
                .filter(move |part| part.0 == twice);
            parts.map(|(_, leg)| (self.centre(leg.from), self.centre(leg.to())))
        };
        canvas.lines(parts(true), thin, RETRACED)?;
        canvas.lines(parts(false), width, ROUTE)?;
        let turns = |twice: bool| {
            let legs = route.legs().skip(1).filter({
                let retraced = &retraced;
                move |leg| retraced.has(leg.from, leg.heading) == twice
            });
            legs.map(|leg| self.centre(leg.from))
        };
        canvas.dots(turns(true), (0.4 * self.scale).max(thin), RETRACED)?;
        canvas.dots(turns(false), 1.9 * width, ROUTE)?;
        if retraced.any {
            let (middle, level) = (self.bottom.0, self.bottom.1 + 1.5 * self.em);
            let key = ((middle - 8.0 * self.em, level), (middle - 6.5 * self.em, level));
            canvas.lines(once(key), self.em / 4.0, RETRACED)?;
            canvas.text((middle + self.em, level), self.em, "there and back", WALL)?;
        }
        Ok(())
    }

    fn paint_marks(&self, canvas: &mut impl Canvas) -> io::Result<()> {
        let Picture { grid, starts, goals, .. } = *self.picture;
        // A crowd of marks is kept small, so that it does not bury the picture.
        let is_crowd = starts.len() + goals.len() > 50;
        let width = (0.85 * self.scale).max(if is_crowd { 0.25 } else { 1.25 } * self.em);
        let centres = |cells: &'a [Cell]| {
            cells.iter().filter(|&&cell| grid.contains(cell)).map(|&cell| self.centre(cell))
        };
        for (grown, goal, start) in [(1.15, PAPER, PAPER), (1.0, GOAL, START)] {
            canvas.lines(
                centres(goals).map(|centre| (centre, centre)),
                0.9 * grown * width,
                goal,
            )?;
            canvas.dots(centres(starts), grown * width, start)?;
        }
        if is_crowd {
            return Ok(());
        }
        let goals = centres(goals).filter(|&goal| centres(starts).all(|start| start != goal));
        let mut labels =
            goals.map(|goal| (goal, "E")).chain(centres(starts).map(|start| (start, "S")));
        labels.try_for_each(|(centre, letter)| canvas.text(centre, 0.7 * width, letter, PAPER))
    }

    fn centre(&self, cell: Cell) -> Point {
        let middle = |place: u32| (f64::from(place) + 0.5) * self.scale;
        (self.corner.0 + middle(cell.col), self.corner.1 + middle(cell.row))
    }
}
