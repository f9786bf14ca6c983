//! Runs the plan for a field. Thin walls are searched on their lattice, if there is no terrain.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Field, Grid, Heading};

use super::Slot;
use crate::plan::{self, Plan, Planner};
use crate::scratch::{ensure_len, scratch_fields};
use crate::search::cost::{Problem, Terrain};
use crate::search::steps::queue_field::QueueField;
use crate::search::turns::ray_field::RayField;
use crate::task::Prices;
use crate::views::{self, block_of};

#[derive(Default)]
pub struct FieldWriter {
    floods: Floods,
    /// A problem's sources, their own costs and its field, on the lattice.
    blocks: Vec<Cell>,
    own_costs: Vec<u32>,
    block_counts: Vec<u32>,
}

scratch_fields!(FieldWriter: floods, blocks, own_costs, block_counts);

/// The searches that write a field as they go. Such a field has no headings.
#[derive(Default)]
struct Floods {
    queue: QueueField,
    rays: RayField,
}

scratch_fields!(Floods: queue, rays);

impl Floods {
    fn runs(plan: Plan) -> bool {
        matches!(plan, Plan::Rays | Plan::QueueField)
    }

    fn fill<T: Slot>(
        &mut self,
        plan: Plan,
        problem: &Problem<'_>,
        counts: &mut [T],
    ) -> Result<(), Error> {
        if plan == Plan::Rays {
            return self.rays.fill(problem, counts);
        }
        self.queue.fill(problem.grid, problem.sources, problem.limit, counts)
    }
}

impl FieldWriter {
    /// Writes a field for each of `headings`, end to end. There is just one unless turns count.
    pub fn write<T: Slot>(
        &mut self,
        planner: &mut Planner,
        problem: &Problem<'_>,
        headings: &[Option<Heading>],
        counts: &mut [T],
    ) -> Result<(), Error> {
        let plan = if problem.grid.has_thin_walls() {
            let is_written = self.write_by_lattice(planner, problem, headings, counts)?;
            if is_written {
                return Ok(());
            }
            Plan::Dijkstra
        } else {
            plan::choose_for_field(problem, headings == [None], planner.preferred)?
        };
        planner.last = Some(plan);
        if Floods::runs(plan) {
            return self.floods.fill(plan, problem, counts);
        }
        let mut searched = planner.cost.search_by(plan, problem, None)?;
        planner.last = Some(searched.plan);
        let mut fields = headings.iter().zip(counts.chunks_mut(problem.grid.cell_count()));
        fields.try_for_each(|(&heading, field)| searched.write_field(heading, field))
    }

    /// Says whether it could. Dijkstra's algorithm is better run on the cells themselves.
    fn write_by_lattice<T: Slot>(
        &mut self,
        planner: &mut Planner,
        problem: &Problem<'_>,
        headings: &[Option<Heading>],
        counts: &mut [T],
    ) -> Result<bool, Error> {
        if problem.terrain != Terrain::Ignored {
            return Ok(false);
        }
        // Every step is two on the lattice, so all that is weighed against steps is doubled too.
        let doublings = u32::from(problem.prices.step != 0);
        self.blocks.clear();
        problem.sources.iter().try_for_each(|&source| self.blocks.try_push(block_of(source)))?;
        self.own_costs.clear();
        for &own_cost in problem.own_costs {
            let Some(doubled) = own_cost.checked_mul(1 << doublings) else { return Ok(false) };
            self.own_costs.try_push(doubled)?;
        }
        let lattice = views::lattice(problem.grid)?;
        let doubled = Problem {
            grid: lattice,
            prices: Prices { turn: problem.prices.turn << doublings, ..problem.prices },
            sources: &self.blocks,
            own_costs: &self.own_costs,
            limit: problem.limit.saturating_mul(1 << doublings),
            ..*problem
        };

        let plan = plan::choose_for_field(&doubled, headings == [None], planner.preferred)?;
        let mut swept = if plan == Plan::Sweeps { planner.cost.sweep(&doubled)? } else { None };
        if swept.is_none() && !Floods::runs(plan) {
            return Ok(false);
        }
        let block_counts = ensure_len(&mut self.block_counts, lattice.cell_count())?;
        let block_counts = &mut block_counts[..lattice.cell_count()];
        for (&heading, field) in headings.iter().zip(counts.chunks_mut(problem.grid.cell_count())) {
            match &mut swept {
                Some(searched) => searched.write_field(heading, block_counts)?,
                None => self.floods.fill(plan, &doubled, block_counts)?,
            }
            copy_cells(lattice, block_counts, doublings, field);
        }
        planner.last = Some(plan);
        Ok(true)
    }
}

/// Copies the counts of the blocks that are cells, and undoes any doubling.
fn copy_cells<T: Slot>(lattice: &Grid, block_counts: &[u32], doublings: u32, field: &mut [T]) {
    let width = lattice.cols() as usize;
    let block_rows = block_counts.chunks(width).skip(1).step_by(2);
    for (row, blocks) in field.chunks_mut(width / 2).zip(block_rows) {
        for (slot, &[_, count]) in row.iter_mut().zip(blocks.as_chunks().0) {
            *slot = T::of(if count == Field::UNREACHED { count } else { count >> doublings });
        }
    }
}
