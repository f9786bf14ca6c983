//! Reads the counts of a search tile by tile, for any heading or for the best.

use maze_model::bits::ones;
use maze_model::{Axis, Cell, Error, Field, Heading};

use super::dijkstra::Dijkstra;
use super::problem::within_tile;
use super::sweeps_readout::Merged;
use super::tile_order::Incoming;
use super::{Block, Holder, NEVER, Problem, Searched};
use crate::field::Slot;

impl Searched<'_> {
    /// Writes the count of every cell.
    pub fn write_field<T: Slot>(
        &mut self,
        heading: Option<Heading>,
        counts: &mut [T],
    ) -> Result<(), Error> {
        let problem = self.problem;
        if let Holder::Sweeps(sweeps) = self.holder
            && sweeps.fits_a_field()
        {
            if problem.if_it_matters(heading).is_none() {
                sweeps.write_field(problem, counts);
                return Ok(());
            }
            counts.fill(T::of(Field::UNREACHED));
            return self.order.for_each(
                problem,
                self.counts.tiles(),
                heading,
                &mut |tile, incoming| {
                    sweeps.write_tile(problem, tile, incoming, counts);
                    Ok(())
                },
            );
        }
        counts.fill(T::of(Field::UNREACHED));
        self.for_each_cell(heading, |cell, count| {
            counts[problem.grid.number(cell)] = T::of(narrowed(cell, count)?);
            Ok(())
        })
    }

    /// Visits each cell that is within the limit.
    pub fn for_each_cell(
        &mut self,
        heading: Option<Heading>,
        mut visit: impl FnMut(Cell, u64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Self { problem, holder, .. } = *self;
        let most = problem.limit.min(NEVER - 1);
        self.order.for_each(problem, self.counts.tiles(), heading, &mut |tile, incoming| {
            let corner = problem.tiling().corner(tile);
            match holder {
                Holder::Sweeps(sweeps) => {
                    let Merged { base, rows, reached } = sweeps.merged(problem, tile, incoming);
                    for (row, (counts, reached)) in (corner.row..).zip(rows.iter().zip(reached)) {
                        for bit in ones(reached.into()) {
                            let count = base + u64::from(counts[bit as usize]);
                            visit(Cell::new(row, corner.col + bit), count)?;
                        }
                    }
                }
                Holder::Dijkstra(dijkstra) => {
                    let block = read_block(dijkstra, problem, tile, incoming);
                    for (row, counts) in (corner.row..).zip(&block) {
                        for (col, &count) in (corner.col..).zip(counts) {
                            if count <= most {
                                visit(Cell::new(row, col), count)?;
                            }
                        }
                    }
                }
            }
            Ok(())
        })
    }
}

/// A tile's counts for the heading of an approach, or else the best.
fn read_block(
    dijkstra: &Dijkstra,
    problem: &Problem<'_>,
    tile: usize,
    incoming: Option<Incoming<'_>>,
) -> Block {
    let Some(incoming) = incoming else {
        let mut block = *dijkstra.block(tile, Axis::Down);
        let across = dijkstra.block(tile, Axis::Across).as_flattened();
        for (count, &other) in block.as_flattened_mut().iter_mut().zip(across) {
            *count = other.min(*count);
        }
        return block;
    };
    let heading = incoming.heading;
    let axis = heading.axis();
    let mut block = *dijkstra.block(tile, axis.crossing());
    for count in block.as_flattened_mut() {
        *count = count.saturating_add(problem.prices.turn);
    }
    for (cell, own_cost) in incoming.sources() {
        let count = &mut block[cell.row as usize][cell.col as usize];
        *count = own_cost.min(*count);
    }

    let (first_lane, first_line) = axis.split(problem.tiling().corner(tile));
    for line in incoming.lines() {
        for (lane, carried) in (first_lane..).zip(incoming.carried.iter_mut()) {
            let cell = axis.cell(lane, first_line + line as u32);
            let behind = cell.moved(heading.reversed(), 1);
            let (row, col) = within_tile(cell);
            let count = &mut block[row][col];
            if *carried < *count && problem.grid.can_step(behind, heading) {
                *count = (*carried + problem.step_cost(behind, cell)).min(*count);
            }
            *carried = *count;
        }
    }
    block
}

/// A count as a field holds it.
#[inline(always)]
pub fn narrowed(cell: Cell, count: u64) -> Result<u32, Error> {
    if count < Field::UNREACHED.into() { Ok(count as u32) } else { Err(Error::FieldOverflow(cell)) }
}
