//! Answers a request for a field.

use maze_model::memory::TryGrow;
use maze_model::{Error, Heading};

use super::{Plan, Planner, Searches, choose, lattice};
use crate::output::{Reached, Slot};
use crate::request::Request;
use crate::scratch::{Scratch, ensure_len};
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
        self.last = Some(match self.fill_on_lattice(request, facings, distinct)? {
            Some(plan) => plan,
            None => self.searches.fill(request, facings, distinct)?,
        });
        copies.chunks_mut(cells).for_each(|copy| copy.copy_from_slice(distinct));
        Ok(())
    }

    /// Returns the plan, or `None` if the cells must be searched as they are. That is the quicker
    /// for Dijkstra's algorithm.
    fn fill_on_lattice<T: Slot>(
        &mut self,
        request: &Request<'_>,
        facings: &[Option<Heading>],
        counts: &mut [T],
    ) -> Result<Option<Plan>, Error> {
        if !lattice::is_needed(request) {
            return Ok(None);
        }
        let Some(doubled) = self.lattice.ends.rewrite(request)? else { return Ok(None) };
        let searches = &mut self.searches;
        let plan = choose::for_field(&doubled, facings != [None], searches.preferred)?;
        let is_ready = match plan {
            Plan::QueueField => {
                searches.queue_field.fill_thin(&doubled, counts)?;
                return Ok(Some(plan));
            }
            Plan::Dijkstra => false,
            Plan::Sweeps => {
                searches.cost.run_sweeps(&doubled, None)? && searches.cost.fits_a_field()
            }
            _ => true,
        };
        if !is_ready {
            return Ok(None);
        }
        let blocks = doubled.grid.cell_count();
        let in_blocks = &mut ensure_len(&mut self.lattice.counts, blocks)?[..blocks];
        for (&facing, field) in facings.iter().zip(counts.chunks_mut(request.grid.cell_count())) {
            searches.write_field(plan, &Request { facing, ..doubled }, in_blocks)?;
            lattice::field_in_cells(doubled.grid, in_blocks, lattice::scale(request), field);
        }
        Ok(Some(plan))
    }

    /// Lists the cells that the request's field has a count for.
    pub fn within(
        &mut self,
        request: &Request<'_>,
        reached: &mut Vec<Reached>,
    ) -> Result<(), Error> {
        let plan = choose::for_range(request, self.searches.preferred)?;
        self.last = Some(self.searches.run_if_by_cost(plan, request)?);
        if plan == Plan::BitRange {
            return bit_range::search(request.grid, request.goals[0], request.max_cost, reached);
        }
        if plan == Plan::QueueField {
            return self.searches.queue_field.within(request, reached);
        }
        self.searches.cost.for_each_cell(request, |cell, count| {
            reached.try_push(Reached { cell, cost: narrowed(cell, count)? })
        })
    }

    /// Cleans up the searches that a field may use.
    pub fn clean_up_fields(&mut self) {
        self.searches.cost.clean_up();
        self.searches.ray_field.clean_up();
        self.searches.queue_field.clean_up();
    }
}

impl Searches {
    fn fill<T: Slot>(
        &mut self,
        request: &Request<'_>,
        facings: &[Option<Heading>],
        counts: &mut [T],
    ) -> Result<Plan, Error> {
        let plan = choose::for_field(request, facings != [None], self.preferred)?;
        let plan = self.run_if_by_cost(plan, request)?;
        for (&facing, field) in facings.iter().zip(counts.chunks_mut(request.grid.cell_count())) {
            self.write_field(plan, &Request { facing, ..*request }, field)?;
        }
        Ok(plan)
    }

    /// A search by cost runs first and is read afterwards, once for each facing. Returns the plan,
    /// which is another one if the sweeps gave up.
    fn run_if_by_cost(&mut self, plan: Plan, request: &Request<'_>) -> Result<Plan, Error> {
        match plan {
            Plan::Sweeps if self.cost.run_sweeps(request, None)? => Ok(plan),
            Plan::Sweeps | Plan::Dijkstra => {
                self.cost.run_dijkstra(request, None)?;
                Ok(Plan::Dijkstra)
            }
            _ => Ok(plan),
        }
    }

    /// Reads a search by cost that has run, or runs one of the others.
    fn write_field<T: Slot>(
        &mut self,
        plan: Plan,
        request: &Request<'_>,
        counts: &mut [T],
    ) -> Result<(), Error> {
        match plan {
            Plan::QueueField => self.queue_field.fill(request, counts),
            Plan::Rays => self.ray_field.fill(request, counts),
            _ => self.cost.write_field(request, counts),
        }
    }
}
