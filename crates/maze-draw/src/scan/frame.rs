//! Finds the two doors in a maze's outer wall, and cuts the way round its outside.
//!
//! The convex hull of the two largest pieces of wall crosses from one piece to the other at the
//! doors. That holds for any outline, and whatever caption stands beside it. A maze with no route is all
//! one piece, and its doors are where the hull passes an opening.

use std::cmp::Reverse;

use maze_model::memory::TryGrow;
use maze_model::{Axis, Cell, Error, Grid, Heading};

use super::pieces::Pieces;

/// The doors take at most one part in this many of the hull's length.
const DOORS_ONE_IN: u64 = 4;

/// Floor takes at least one part in this many of a maze, which tells it from two solid obstacles.
const FLOOR_ONE_IN: u64 = 4;

pub struct Frame {
    /// In reading order.
    pub doors: [Cell; 2],
    contacts: Vec<Contact>,
}

/// The wall that is nearest to a point of the hull.
#[derive(Clone, Copy)]
struct Contact {
    point: Cell,
    pixel: Cell,
    /// The piece or, once the doors are known, the side of them.
    piece: u32,
    distance: u32,
    outward: Heading,
}

impl Frame {
    pub fn find(grid: &Grid) -> Result<Option<Self>, Error> {
        let Some(pieces) = Pieces::largest(grid)? else { return Ok(None) };
        if let Some(frame) = Self::around(grid, &pieces, |one, other| one.piece != other.piece)? {
            return Ok(Some(frame));
        }
        let Some(piece) = pieces.without_second() else { return Ok(None) };
        Self::around(grid, &piece, |one, other| is_opening(grid, one, other))
    }

    /// `is_gap` says whether a door lies between two neighbouring contacts.
    fn around(
        grid: &Grid,
        pieces: &Pieces,
        is_gap: impl Fn(&Contact, &Contact) -> bool,
    ) -> Result<Option<Self>, Error> {
        let corners = convex_hull(pieces)?;
        let mut contacts = Vec::new();
        let (mut length, mut double_area) = (0, 0);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (steps, heading) = direction(from, to);
            let mut step = 0;
            while step < steps {
                let point = between(from, to, step, steps);
                let (square, pixel, piece) = pieces.nearest(point);
                let distance = square.isqrt() as u32;
                contacts.try_push(Contact {
                    point,
                    pixel,
                    piece,
                    distance,
                    outward: heading.left(),
                })?;
                // Far from the walls, the nearest one changes slowly.
                step += 1 + distance / 8;
            }
            length += u64::from(steps);
            double_area += cross(corners[0], from, to).unsigned_abs();
        }

        let pair = |at: usize| (&contacts[at], &contacts[(at + 1) % contacts.len()]);
        let mut gaps = (0..contacts.len()).filter(|&at| is_gap(pair(at).0, pair(at).1));
        let (Some(first), Some(second), None) = (gaps.next(), gaps.next(), gaps.next()) else {
            return Ok(None);
        };
        let (one, other) = (pair(first), pair(second));
        let widths = [one, other].map(|(a, b)| u64::from(direction(a.pixel, b.pixel).0) - 1);
        let area = (double_area + length) / 2;
        if DOORS_ONE_IN * (widths[0] + widths[1]) > length
            || FLOOR_ONE_IN * area.saturating_sub(pieces.area()) < area
        {
            return Ok(None);
        }
        let doors = door(grid, pieces, one).zip(door(grid, pieces, other));
        for (at, contact) in contacts.iter_mut().enumerate() {
            contact.piece = u32::from(first < at && at <= second);
        }
        Ok(doors.map(|(one, other)| Self { doors: [one.min(other), one.max(other)], contacts }))
    }

    /// Draws a line of wall from each side to the picture's edge, far from the doors and clear of
    /// the `marks`, which are in order. Returns whether that changed the grid.
    pub fn cut_way_round(mut self, grid: &mut Grid, marks: &[Cell]) -> Result<bool, Error> {
        let doors = self.doors;
        self.contacts.sort_unstable_by_key(|contact| {
            let from_doors =
                doors[0].manhattan(contact.pixel).min(doors[1].manhattan(contact.pixel));
            (contact.piece, contact.distance > 1, Reverse(from_doors), contact.pixel)
        });
        let (rows, cols) = (grid.rows(), grid.cols());
        let line = |&Contact { pixel, outward, .. }: &Contact| {
            let cells = (1..).map(move |steps| pixel.moved(outward, steps));
            cells.take_while(move |cell| cell.row < rows && cell.col < cols)
        };
        let is_end = |cell: Cell| doors.contains(&cell) || marks.binary_search(&cell).is_ok();
        let mut has_cut = false;
        for contacts in self.contacts.chunk_by(|one, other| one.piece == other.piece) {
            let clear = contacts.iter().find(|contact| !line(contact).any(is_end));
            for cell in clear.into_iter().flat_map(line) {
                has_cut |= grid.is_open(cell);
                grid.set_wall(cell, true)?;
            }
        }
        Ok(has_cut)
    }
}

/// The corners, clockwise, by Andrew's monotone chain.
fn convex_hull(pieces: &Pieces) -> Result<Vec<Cell>, Error> {
    let mut corners = Vec::new();
    let mut east = pieces.extremes().map(|[_, last]| last);
    let mut west = pieces.extremes().rev().map(|[first, _]| first);
    for side in [&mut east as &mut dyn Iterator<Item = Cell>, &mut west] {
        let side_start = corners.len();
        for next in side {
            while let [.., before, last] = corners[side_start..]
                && cross(before, last, next) <= 0
            {
                corners.pop();
            }
            corners.try_push(next)?;
        }
    }
    Ok(corners)
}

/// Twice the area of a triangle, which is positive if its corners go clockwise.
fn cross(origin: Cell, one: Cell, other: Cell) -> i64 {
    let offset = |cell: Cell| {
        (i64::from(cell.row) - i64::from(origin.row), i64::from(cell.col) - i64::from(origin.col))
    };
    offset(one).1 * offset(other).0 - offset(one).0 * offset(other).1
}

/// The steps along the longer axis of a line, and its heading on that axis.
fn direction(from: Cell, to: Cell) -> (u32, Heading) {
    let down = (from.row.abs_diff(to.row), Axis::Down.heading(to.row > from.row));
    down.max((from.col.abs_diff(to.col), Axis::Across.heading(to.col > from.col)))
}

/// The pixel that is `step` of `steps` along a line.
fn between(from: Cell, to: Cell, step: u32, steps: u32) -> Cell {
    let (step, steps) = (u64::from(step), u64::from(steps));
    let mix = |from: u32, to: u32| {
        (u64::from(from) * (steps - step) + u64::from(to) * step + steps / 2) / steps
    };
    Cell::new(mix(from.row, to.row) as u32, mix(from.col, to.col) as u32)
}

/// Whether the floor between two walls goes in at least as far as it is wide.
fn is_opening(grid: &Grid, one: &Contact, other: &Contact) -> bool {
    let width = direction(one.pixel, other.pixel).0.saturating_sub(1);
    let (middle, inward) = (between(one.pixel, other.pixel, 1, 2), one.outward.reversed());
    width > 0 && (0..=width).all(|depth| grid.is_open(middle.moved(inward, depth)))
}

/// The open pixel of a gap that is furthest from both sides. An arrow may be drawn in its middle.
fn door(grid: &Grid, pieces: &Pieces, (one, other): (&Contact, &Contact)) -> Option<Cell> {
    let path = [one.pixel, one.point, other.point, other.pixel];
    let pixels = path.windows(2).flat_map(|ends| {
        let (steps, _) = direction(ends[0], ends[1]);
        (0..steps).map(move |step| between(ends[0], ends[1], step, steps))
    });
    pixels.filter(|&it| grid.is_open(it)).min_by_key(|&it| (Reverse(pieces.nearest(it).0), it))
}
