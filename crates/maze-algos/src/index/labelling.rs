//! Finds the labels, by pruned landmark labelling (Akiba, Iwata and Yoshida, 2013) over entries.
//!
//! From each hub in turn, Dijkstra's search spreads entries through the runs below it. An entry is
//! dropped, and spreads no further, if the labels so far give a route that is as short.

use std::ops::ControlFlow;

use maze_model::{Error, Grid};

use super::budget::Budget;
use super::crowding::Crowding;
use super::entry::Entry;
use super::runs::{Run, RunGraph};

/// More steps than any route has, and small enough to add to.
const FAR: u32 = 1 << 31;
/// The candidates between one estimate of the build's work and the next.
const ESTIMATE_GAP: u64 = 1024;

const USUAL_CANDIDATES_PER_HUB: f64 = 2.5;

/// An entry that a neighbour has passed to a run, and that the run may not need.
#[derive(Clone, Copy)]
struct Candidate {
    run: u32,
    neighbour: u32,
    entry: Entry,
}

struct Labelling<'a> {
    graph: &'a RunGraph,
    budget: &'a mut Budget,
    labels: Vec<Vec<Entry>>,
    /// For each hub, its run or the first of its pieces.
    first_pieces: Vec<usize>,
    /// Candidates by their steps, modulo the length, which is a power of two.
    buckets: Vec<Vec<Candidate>>,
    waiting: usize,
    /// For each earlier hub, the fewest steps of the present hub's entries to it.
    least_steps: Vec<u32>,
    /// The candidates so far, and the hubs that they have added to labels.
    candidates: u64,
    hubs: u64,
    /// The hubs that all labels could have.
    depths: u64,
    crowding: Crowding,
}

/// Runs, and the label of each in the order of its hubs.
pub struct Labelled {
    pub runs: Vec<Run>,
    pub labels: Vec<Vec<Entry>>,
}

/// Labels the runs or, if that makes crowded labels, their pieces.
pub fn label(grid: &Grid, mut graph: RunGraph, budget: &mut Budget) -> Result<Labelled, Error> {
    let mut labelling = Labelling::new(&graph, budget)?;
    labelling.add_hubs(Until::Crowded)?;
    if labelling.crowding.is_too_much() {
        let labels = labelling.finish();
        budget.free_all(labels);
        graph = graph.into_pieces(grid, budget)?;
        labelling = Labelling::new(&graph, budget)?;
        labelling.add_hubs(Until::Done)?;
    }
    let labels = labelling.finish();
    Ok(Labelled { runs: graph.into_runs(budget), labels })
}

#[derive(Clone, Copy, PartialEq)]
enum Until {
    Crowded,
    Done,
}

impl<'a> Labelling<'a> {
    fn new(graph: &'a RunGraph, budget: &'a mut Budget) -> Result<Self, Error> {
        let runs = &graph.runs;
        let depths: u64 = runs.iter().map(|run| u64::from(run.data.depth)).sum();
        budget.expect_entries(runs.len(), depths)?;
        let mut labels = budget.list(runs.len())?;
        for run in runs {
            labels.push(budget.list(run.data.depth as usize)?);
        }
        let hubs = runs.iter().map(|run| run.data.hub as usize + 1).max().unwrap_or(0);
        let mut first_pieces = budget.filled(hubs, 0)?;
        for (number, run) in runs.iter().enumerate().rev() {
            first_pieces[run.data.hub as usize] = number;
        }
        // A candidate is at most a run's length longer than the entry that it extends.
        let longest = runs.iter().map(|run| run.cols.cells()).max().unwrap_or(0);
        Ok(Self {
            graph,
            labels,
            buckets: budget.filled((longest as usize + 1).next_power_of_two(), Vec::new())?,
            waiting: 0,
            least_steps: budget.filled(hubs, FAR)?,
            candidates: 0,
            hubs: 0,
            depths,
            crowding: Crowding::new(runs),
            first_pieces,
            budget,
        })
    }

    fn finish(self) -> Vec<Vec<Entry>> {
        self.budget.free_all(self.buckets);
        self.budget.free(self.least_steps);
        self.budget.free(self.first_pieces);
        self.labels
    }

    fn add_hubs(&mut self, until: Until) -> Result<(), Error> {
        for hub in 0..self.first_pieces.len() {
            if self.add_hub(self.first_pieces[hub], until)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Adds the entries to the hub whose first piece is the run `first`.
    fn add_hub(&mut self, first: usize, until: Until) -> Result<ControlFlow<()>, Error> {
        let runs = &self.graph.runs[first..];
        let hub = runs[0].data.hub;
        let pieces = &runs[..runs.iter().take_while(|run| run.data.hub == hub).count()];
        for entry in self.labels[first..][..pieces.len()].iter().flatten() {
            let least = &mut self.least_steps[entry.hub as usize];
            *least = entry.steps.min(*least);
        }
        for (run, piece) in (first as u32..).zip(pieces) {
            self.push(Candidate { run, neighbour: run, entry: Entry::on_hub(hub, piece.cols) }, 0)?;
        }

        let mut steps = 0;
        while self.waiting > 0 {
            let bucket = steps & (self.buckets.len() - 1);
            while let Some(candidate) = self.buckets[bucket].pop() {
                self.waiting -= 1;
                if self.is_needed(candidate, first, pieces) {
                    self.accept(candidate)?;
                    if until == Until::Crowded && self.crowding.is_too_much() {
                        return Ok(ControlFlow::Break(()));
                    }
                }
            }
            steps += 1;
        }

        for entry in self.labels[first..][..pieces.len()].iter().flatten() {
            self.least_steps[entry.hub as usize] = FAR;
        }
        Ok(ControlFlow::Continue(()))
    }

    #[inline(always)]
    fn push(&mut self, candidate: Candidate, steps: u32) -> Result<(), Error> {
        let bucket = steps as usize & (self.buckets.len() - 1);
        self.waiting += 1;
        self.candidates += 1;
        if self.candidates.is_multiple_of(ESTIMATE_GAP) {
            // The order cannot tell how many candidates each hub gets, but the labels so far can.
            let per_hub = self.candidates as f64 / self.hubs.max(ESTIMATE_GAP) as f64;
            let effort = per_hub / USUAL_CANDIDATES_PER_HUB;
            self.budget.expect_work(self.labels.len(), self.depths, effort)?;
        }
        self.budget.push(&mut self.buckets[bucket], candidate)
    }

    /// Whether an entry is shorter than all that the labels give, by this hub or by an earlier one.
    #[inline(always)]
    fn is_needed(
        &self,
        Candidate { run, entry, .. }: Candidate,
        first: usize,
        pieces: &[Run],
    ) -> bool {
        // What serves as well from this column does so from the whole run.
        let col = self.graph.runs[run as usize].cols.nearest(entry.exits().first);
        let arrival = entry.starting_at(col);
        if entry.is_straight() && arrival.steps == entry.steps {
            return true;
        }
        let label = &self.labels[run as usize];
        let mut earlier = &label[..];
        while let [rest @ .., old] = earlier
            && old.hub == entry.hub
        {
            if old.starting_at(col).steps_to(arrival.col) <= arrival.steps {
                return false;
            }
            earlier = rest;
        }

        let piece = pieces.partition_point(|piece| piece.cols.last < arrival.col);
        let of_hub = &self.labels[first + piece];
        for old in earlier.iter().rev() {
            if old.steps + self.least_steps[old.hub as usize] > arrival.steps {
                continue;
            }
            let there = old.starting_at(col);
            let onward = &of_hub[of_hub.partition_point(|entry| entry.hub < old.hub)..];
            for back in onward.iter().take_while(|entry| entry.hub == old.hub) {
                if there.steps + back.starting_at(arrival.col).steps_to(there.col) <= arrival.steps
                {
                    return false;
                }
            }
        }
        true
    }

    /// Adds an entry to a label, and passes it to the neighbours.
    #[inline(always)]
    fn accept(&mut self, Candidate { run, neighbour, entry }: Candidate) -> Result<(), Error> {
        let label = &mut self.labels[run as usize];
        self.hubs += u64::from(label.last().is_none_or(|last| last.hub != entry.hub));
        self.crowding.note(label, entry, self.graph.runs[run as usize].cols);
        self.budget.push(label, entry)?;

        let runs = &self.graph.runs;
        for link in self.graph.links(run) {
            let next = &runs[link.to as usize];
            if link.to != neighbour
                && next.data.hub > entry.hub
                && (!next.data.is_dead_end || entry.steps == 0)
            {
                let entry = entry.entered_by(link.cols, if link.to < run { 1 } else { -1 });
                self.push(Candidate { run: link.to, neighbour: run, entry }, entry.steps)?;
            }
        }

        // The pieces of a run can all walk to its exits, so they take an entry as it is.
        let hub = runs[run as usize].data.hub;
        for beside in [run.wrapping_sub(1), run + 1] {
            if let Some(piece) = runs.get(beside as usize)
                && piece.data.hub == hub
                && beside != neighbour
                && hub != entry.hub
            {
                let steps = entry.starting_at(piece.cols.nearest(entry.exits().first)).steps;
                self.push(Candidate { run: beside, neighbour: run, entry }, steps)?;
            }
        }
        Ok(())
    }
}
