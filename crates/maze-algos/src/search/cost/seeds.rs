//! The counts that a search begins with.
//!
//! A count belongs to an axis, so the search may go on from it in both directions. That would let a
//! goal with a facing turn round for free. So the straight line from such a goal is walked here, and
//! each cell on it gets a seed for turning off it. Once the line has cost as much as a reversal, it
//! gets an ordinary seed, and the search does the rest.

use maze_model::memory::TryGrow;
use maze_model::{Axis, Cell, Error, Grid, Heading};

use crate::request::Request;
use crate::scratch::{Pair, scratch_fields};

#[derive(Clone, Copy)]
pub struct Seed {
    pub cell: Cell,
    /// The cost of being at the cell and facing along the axis.
    pub count: u64,
    pub axis: Axis,
    /// If so, the search begins with the turn off the axis, and notes this count only at its end.
    pub is_one_way: bool,
}

impl Seed {
    /// The axis and the count that the search begins with.
    pub fn first_move(self, turn_price: u64) -> (Axis, u64) {
        if self.is_one_way {
            (self.axis.crossing(), self.count + turn_price)
        } else {
            (self.axis, self.count)
        }
    }
}

#[derive(Default)]
pub struct Seeds {
    seeds: Vec<Seed>,
    /// Each source's rank along the facing, above its own cost.
    ranked: Vec<Pair>,
}

scratch_fields!(Seeds: seeds, ranked);

impl Seeds {
    pub fn build(&mut self, request: &Request<'_>) -> Result<&[Seed], Error> {
        self.seeds.clear();
        match request.first_heading() {
            Some(facing) => self.build_rays(request, facing)?,
            None => {
                for (cell, own_cost) in request.goals_with_costs() {
                    for axis in Axis::BOTH {
                        let count = own_cost.into();
                        self.seeds.try_push(Seed { cell, count, axis, is_one_way: false })?;
                    }
                }
            }
        }
        Ok(&self.seeds)
    }

    /// In order along the facing, so that no cell is walked twice however many sources share a line.
    fn build_rays(&mut self, request: &Request<'_>, facing: Heading) -> Result<(), Error> {
        let ranks = Ranks { grid: request.grid, facing };
        self.ranked.clear();
        for (cell, own_cost) in request.goals_with_costs() {
            self.ranked.try_push(Pair::new(ranks.of(cell), own_cost))?;
        }
        self.ranked.sort_unstable();
        let sources = self.ranked.iter().map(|entry| (ranks.cell(entry.first()), entry.second()));
        let mut sources = sources.peekable();

        while let Some((mut cell, own_cost)) = sources.next() {
            let mut count = u64::from(own_cost);
            let reversed = count + 2 * request.prices.turn;
            while count <= request.max_price() {
                // Skip a goal on this cell that costs as much. A cheaper one begins a new line.
                let is_beaten = |&(at, own): &(Cell, u32)| at == cell && u64::from(own) >= count;
                while sources.next_if(is_beaten).is_some() {}
                if sources.peek().is_some_and(|&(at, _)| at == cell) {
                    break;
                }
                let is_one_way = count < reversed;
                self.seeds.try_push(Seed { cell, count, axis: facing.axis(), is_one_way })?;
                if !is_one_way || !request.grid.can_step(cell, facing) {
                    break;
                }
                count += request.step_price(cell.moved(facing, 1), cell);
                cell = cell.moved(facing, 1);
            }
        }
        Ok(())
    }
}

/// Numbers the cells so that a step along `facing` adds 1.
#[derive(Clone, Copy)]
struct Ranks<'a> {
    grid: &'a Grid,
    facing: Heading,
}

impl Ranks<'_> {
    fn length(self) -> u32 {
        self.facing.axis().split(Cell::new(self.grid.rows(), self.grid.cols())).1
    }

    /// A place on a line, counted from the end that the facing leaves. It is its own inverse.
    fn along(self, place: u32) -> u32 {
        if self.facing.is_forward() { place } else { self.length() - 1 - place }
    }

    fn of(self, cell: Cell) -> u32 {
        let (line, place) = self.facing.axis().split(cell);
        line * self.length() + self.along(place)
    }

    fn cell(self, rank: u32) -> Cell {
        self.facing.axis().cell(rank / self.length(), self.along(rank % self.length()))
    }
}
