//! Reads the counts of a search tile by tile, for any heading or for the best.

use maze_model::bits::ones;
use maze_model::{Axis, Cell, Error, Field};

use super::CostSearch;
use super::dijkstra::Dijkstra;
use super::sweeps_readout::Merged;
use super::tile_order::Incoming;
use super::tiling::{NEVER, TileCounts, Tiling, within_tile};
use crate::output::Slot;
use crate::request::Request;

impl CostSearch {
    /// Writes the count of every cell, for the request that has run or one with another facing.
    pub fn write_field<T: Slot>(
        &mut self,
        request: &Request<'_>,
        counts: &mut [T],
    ) -> Result<(), Error> {
        if self.fits_a_field() && request.last_heading().is_none() {
            self.sweeps.write_field(request, counts);
            return Ok(());
        }
        counts.fill(T::of(Field::UNREACHED));
        if self.fits_a_field() {
            return self.order.for_each(
                request,
                self.sweeps.tiles.used(),
                &mut |tile, incoming| {
                    self.sweeps.write_tile(request, tile, incoming, counts);
                    Ok(())
                },
            );
        }
        self.for_each_cell(request, |cell, count| {
            counts[request.grid.number(cell)] = T::of(narrowed(cell, count)?);
            Ok(())
        })
    }

    /// Visits each cell that is within the limit.
    pub fn for_each_cell(
        &mut self,
        request: &Request<'_>,
        mut visit: impl FnMut(Cell, u64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Self { sweeps, dijkstra, order, .. } = self;
        let tiling = Tiling::of(request.grid);
        if self.is_swept {
            return order.for_each(request, sweeps.tiles.used(), &mut |tile, incoming| {
                let top_left = tiling.top_left(tile);
                let Merged { base, rows, reached } = sweeps.merged(request, tile, incoming);
                for (row, (counts, reached)) in (top_left.row..).zip(rows.iter().zip(reached)) {
                    for bit in ones(reached.into()) {
                        let count = base + u64::from(counts[bit as usize]);
                        visit(Cell::new(row, top_left.col + bit), count)?;
                    }
                }
                Ok(())
            });
        }
        let most = request.max_price().min(NEVER - 1);
        order.for_each(request, &dijkstra.tiles, &mut |tile, incoming| {
            let top_left = tiling.top_left(tile);
            for (row, counts) in (top_left.row..).zip(&read_tile(dijkstra, request, tile, incoming))
            {
                for (col, &count) in
                    (top_left.col..).zip(counts).filter(|&(_, &count)| count <= most)
                {
                    visit(Cell::new(row, col), count)?;
                }
            }
            Ok(())
        })
    }
}

/// A tile's counts for the incoming heading, or else the best.
fn read_tile(
    dijkstra: &Dijkstra,
    request: &Request<'_>,
    tile: usize,
    incoming: Option<Incoming<'_>>,
) -> TileCounts {
    let Some(incoming) = incoming else {
        let mut tile_counts = *dijkstra.counts_of(tile, Axis::Down);
        let across = dijkstra.counts_of(tile, Axis::Across).as_flattened();
        for (count, &other) in tile_counts.as_flattened_mut().iter_mut().zip(across) {
            *count = other.min(*count);
        }
        return tile_counts;
    };
    let heading = incoming.heading;
    let axis = heading.axis();
    let mut tile_counts = *dijkstra.counts_of(tile, axis.crossing());
    for count in tile_counts.as_flattened_mut() {
        *count = count.saturating_add(request.prices.turn);
    }
    for (cell, own_cost) in incoming.sources() {
        let count = &mut tile_counts[cell.row as usize][cell.col as usize];
        *count = own_cost.min(*count);
    }

    let (first_lane, first_line) = axis.split(Tiling::of(request.grid).top_left(tile));
    for line in incoming.lines() {
        for (lane, carried) in (first_lane..).zip(incoming.carried.iter_mut()) {
            let cell = axis.cell(lane, first_line + line as u32);
            let behind = cell.moved(heading.reversed(), 1);
            let (row, col) = within_tile(cell);
            let count = &mut tile_counts[row][col];
            if *carried < *count && request.grid.can_step(behind, heading) {
                *count = (*carried + request.step_price(cell, behind)).min(*count);
            }
            *carried = *count;
        }
    }
    tile_counts
}

/// A count as a field holds it.
#[inline(always)]
pub fn narrowed(cell: Cell, count: u64) -> Result<u32, Error> {
    if count < Field::UNREACHED.into() { Ok(count as u32) } else { Err(Error::FieldOverflow(cell)) }
}
