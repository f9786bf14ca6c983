//! Answers a request for a field.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Heading};

use super::{Plan, Planner, Searches, choose, lattice};
use crate::output::{Reached, Slot};
use crate::request::Request;
use crate::scratch::{Scratch, ensure_len};
use crate::search::corridors;
use crate::search::cost::narrowed;
use crate::search::steps::bit_range;

impl Planner {
    /// Writes a field for each of `facings`, end to end, in place of the request's own facing.
    pub fn fill<T: Slot>(
        &mut self,
        request: &Request<'_>,
        facings: &[Option<Heading>],
        counts: &mut [T],
    ) -> Result<(), Error> {
        let cells = request.grid.cell_count();
        // If turns are free, every facing has the same field.
        let facings = if request.prices.turn == 0 { &[None] } else { facings };
        let (distinct, copies) = counts.split_at_mut(facings.len() * cells);
        let fields = facings.iter().zip(distinct.chunks_mut(cells));
        let Self { lattice, searches, .. } = self;

        // Dijkstra's algorithm is quicker on the cells themselves than on a lattice.
        let doubled =
            if lattice::is_needed(request) { lattice.ends.rewrite(request)? } else { None };
        let searched = doubled.as_ref().unwrap_or(request);
        let plan = choose::for_field(searched, facings != [None], searches.preferred)?;
        let plan = searches.search_for_field(plan, searched, request)?;
        for (&facing, field) in fields {
            match doubled {
                Some(doubled) if plan == Plan::RoomField => {
                    searches.room_field.write_thin(&doubled, field)?
                }
                Some(doubled) if plan != Plan::Dijkstra => {
                    let blocks = doubled.grid.cell_count();
                    let in_blocks = &mut ensure_len(&mut lattice.counts, blocks)?[..blocks];
                    searches.write_field(plan, &Request { facing, ..doubled }, in_blocks)?;
                    lattice::field_in_cells(
                        doubled.grid,
                        in_blocks,
                        lattice::scale(request),
                        field,
                    );
                }
                _ => searches.write_field(plan, &Request { facing, ..*request }, field)?,
            }
        }
        copies.chunks_mut(cells).for_each(|copy| copy.copy_from_slice(distinct));
        self.last = Some(plan);
        Ok(())
    }

    /// Makes `counts` the request's field, given that it was that before the cells `changed`.
    pub fn repair(
        &mut self,
        request: &Request<'_>,
        changed: &[Cell],
        counts: &mut [u32],
    ) -> Result<(), Error> {
        if request.prices.turn == 0
            && self.searches.repair.run(request, changed, choose::repair_limit(request)?, counts)?
        {
            self.last = Some(Plan::Repair);
            return Ok(());
        }
        self.fill(request, &[request.facing], counts)
    }

    /// Lists the cells that the request's field has a count for.
    pub fn within(
        &mut self,
        request: &Request<'_>,
        reached: &mut Vec<Reached>,
    ) -> Result<(), Error> {
        let searches = &mut self.searches;
        let plan = choose::for_range(request, searches.preferred)?;
        let plan = searches.search_for_field(plan, request, request)?;
        match plan {
            Plan::BitRange => {
                bit_range::search(request.grid, request.goals[0], request.max_cost, reached)?
            }
            Plan::QueueField => corridors::range::search(&mut searches.bfs, request, reached)?,
            _ => searches.cost.for_each_cell(request, |cell, count| {
                reached.try_push(Reached { cell, cost: narrowed(cell, count)? })
            })?,
        }
        self.last = Some(plan);
        Ok(())
    }

    /// Cleans up the searches that a field may use.
    pub fn clean_up_fields(&mut self) {
        self.searches.cost.clean_up();
        self.searches.ray_field.clean_up();
        self.searches.bfs.clean_up();
    }
}

impl Searches {
    /// Runs a plan, and the next if it gives up. Returns the one whose result is ready to be written.
    /// Dijkstra's algorithm takes the request as it was before any rewriting.
    fn search_for_field(
        &mut self,
        mut plan: Plan,
        request: &Request<'_>,
        original: &Request<'_>,
    ) -> Result<Plan, Error> {
        loop {
            let is_done = match plan {
                Plan::RoomField => self.room_field.search(request).map(|()| true)?,
                Plan::RunField => self.run_field.search(request)?,
                Plan::Sweeps => self.cost.run_sweeps(request, None)? && self.cost.fits_a_field(),
                Plan::Dijkstra => self.cost.run_dijkstra(original, None).map(|()| true)?,
                // The others write as they go.
                _ => true,
            };
            if is_done {
                return Ok(plan);
            }
            plan = choose::next_search(plan, request);
        }
    }

    fn write_field<T: Slot>(
        &mut self,
        plan: Plan,
        request: &Request<'_>,
        counts: &mut [T],
    ) -> Result<(), Error> {
        match plan {
            Plan::QueueField => self.queue_field.fill(request, counts),
            Plan::RoomField => self.room_field.write(request, counts),
            Plan::RunField => self.run_field.write(request, counts),
            Plan::Rays => self.ray_field.fill(request, counts),
            _ => self.cost.write_field(request, counts),
        }
    }
}
