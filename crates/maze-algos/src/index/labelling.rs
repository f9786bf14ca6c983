//! Finds the labels, by pruned landmark labelling (Akiba, Iwata and Yoshida, 2013) over ways.
//!
//! From each hub in turn, Dijkstra's search spreads ways through the runs below it. A way is
//! dropped, and spreads no further, if the labels so far give a route that is as short.

use std::ops::ControlFlow;

use maze_model::{Error, Grid};

use super::budget::Budget;
use super::crowding::Crowding;
use super::race::Forecast;
use super::runs::{Run, RunGraph};
use super::way::Way;

/// More steps than any route has, and small enough to add to.
const FAR: u32 = 1 << 31;
/// The offers between one forecast of the build's time and the next.
const FORECAST_GAP: u64 = 1024;

/// A way that a run has been offered by its neighbour.
#[derive(Clone, Copy)]
struct Offer {
    run: u32,
    neighbour: u32,
    way: Way,
}

struct Labelling<'a> {
    graph: &'a RunGraph,
    budget: &'a mut Budget,
    labels: Vec<Vec<Way>>,
    /// For each hub, its run or the first of its pieces.
    first_pieces: Vec<usize>,
    /// Offers by their steps, modulo the length, which is a power of two.
    buckets: Vec<Vec<Offer>>,
    waiting: usize,
    /// For each earlier hub, the fewest steps of the present hub's ways to it.
    least_steps: Vec<u32>,
    /// The offers so far, the ways that they added to labels, and the hubs that they added.
    offers: u64,
    ways: u64,
    hubs: u64,
    /// The hubs that all labels could have.
    depths: u64,
    crowding: Crowding,
}

/// Runs, and the label of each in the order of its hubs.
pub struct Labelled {
    pub runs: Vec<Run>,
    pub labels: Vec<Vec<Way>>,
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
        let depths: u64 = runs.iter().map(|run| u64::from(run.depth)).sum();
        budget.expect_hubs(runs.len(), depths)?;
        let mut labels = budget.list(runs.len())?;
        for run in runs {
            labels.push(budget.list(run.depth as usize)?);
        }
        let hubs = runs.iter().map(|run| run.hub as usize + 1).max().unwrap_or(0);
        let mut first_pieces = budget.filled(hubs, 0)?;
        for (number, run) in runs.iter().enumerate().rev() {
            first_pieces[run.hub as usize] = number;
        }
        // An offer is at most a run's length dearer than the way that it extends.
        let longest = runs.iter().map(|run| run.cols.cells()).max().unwrap_or(0);
        Ok(Self {
            graph,
            labels,
            buckets: budget.filled((longest as usize + 1).next_power_of_two(), Vec::new())?,
            waiting: 0,
            least_steps: budget.filled(hubs, FAR)?,
            offers: 0,
            ways: 0,
            hubs: 0,
            depths,
            crowding: Crowding::new(runs),
            first_pieces,
            budget,
        })
    }

    fn finish(self) -> Vec<Vec<Way>> {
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

    /// Adds the ways to the hub whose first piece is the run `first`.
    fn add_hub(&mut self, first: usize, until: Until) -> Result<ControlFlow<()>, Error> {
        let runs = &self.graph.runs[first..];
        let hub = runs[0].hub;
        let pieces = &runs[..runs.iter().take_while(|run| run.hub == hub).count()];
        for way in self.labels[first..][..pieces.len()].iter().flatten() {
            let least = &mut self.least_steps[way.hub as usize];
            *least = way.steps.min(*least);
        }
        for (run, piece) in (first as u32..).zip(pieces) {
            self.offer(Offer { run, neighbour: run, way: Way::on_hub(hub, piece.cols) }, 0)?;
        }

        let mut steps = 0;
        while self.waiting > 0 {
            let bucket = steps & (self.buckets.len() - 1);
            while let Some(offer) = self.buckets[bucket].pop() {
                self.waiting -= 1;
                if self.is_needed(offer, first, pieces) {
                    self.accept(offer)?;
                    if until == Until::Crowded && self.crowding.is_too_much() {
                        return Ok(ControlFlow::Break(()));
                    }
                }
            }
            steps += 1;
        }

        for way in self.labels[first..][..pieces.len()].iter().flatten() {
            self.least_steps[way.hub as usize] = FAR;
        }
        Ok(ControlFlow::Continue(()))
    }

    #[inline(always)]
    fn offer(&mut self, offer: Offer, steps: u32) -> Result<(), Error> {
        let bucket = steps as usize & (self.buckets.len() - 1);
        self.waiting += 1;
        self.offers += 1;
        if self.offers.is_multiple_of(FORECAST_GAP) {
            self.budget.require(self.budget.race.can_win(self.forecast()))?;
        }
        self.budget.push(&mut self.buckets[bucket], offer)
    }

    /// The order cannot tell how many ways lead to each hub, but the first labels do.
    fn forecast(&self) -> Forecast {
        let scale = self.depths as f64 / self.hubs.max(FORECAST_GAP) as f64;
        Forecast {
            runs: self.labels.len() as f64,
            ways: self.ways as f64 * scale,
            offers: self.offers as f64 * scale,
        }
    }

    /// Whether a way is shorter than all that the labels give, by this hub or by an earlier one.
    #[inline(always)]
    fn is_needed(&self, Offer { run, way, .. }: Offer, first: usize, pieces: &[Run]) -> bool {
        // What serves as well from this column does so from the whole run.
        let col = self.graph.runs[run as usize].cols.nearest(way.doors().first);
        let arrival = way.taken_from(col);
        if way.is_straight() && arrival.steps == way.steps {
            return true;
        }
        let label = &self.labels[run as usize];
        let mut earlier = &label[..];
        while let [rest @ .., old] = earlier
            && old.hub == way.hub
        {
            if old.taken_from(col).steps_to(arrival.col) <= arrival.steps {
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
            let there = old.taken_from(col);
            let onward = &of_hub[of_hub.partition_point(|way| way.hub < old.hub)..];
            for back in onward.iter().take_while(|way| way.hub == old.hub) {
                if there.steps + back.taken_from(arrival.col).steps_to(there.col) <= arrival.steps {
                    return false;
                }
            }
        }
        true
    }

    /// Adds a way to a label, and offers it to the neighbours.
    #[inline(always)]
    fn accept(&mut self, Offer { run, neighbour, way }: Offer) -> Result<(), Error> {
        let label = &mut self.labels[run as usize];
        self.hubs += u64::from(label.last().is_none_or(|last| last.hub != way.hub));
        self.ways += 1;
        self.crowding.note(label, way, self.graph.runs[run as usize].cols);
        self.budget.push(label, way)?;

        let runs = &self.graph.runs;
        for link in self.graph.links(run) {
            let next = &runs[link.to as usize];
            if link.to != neighbour && next.hub > way.hub && (!next.is_dead_end || way.steps == 0) {
                let way = way.entered_by(link.cols, if link.to < run { 1 } else { -1 });
                self.offer(Offer { run: link.to, neighbour: run, way }, way.steps)?;
            }
        }

        // The pieces of a run can all walk to its doors, so they take a way as it is.
        let hub = runs[run as usize].hub;
        for beside in [run.wrapping_sub(1), run + 1] {
            if let Some(piece) = runs.get(beside as usize)
                && piece.hub == hub
                && beside != neighbour
                && hub != way.hub
            {
                let steps = way.taken_from(piece.cols.nearest(way.doors().first)).steps;
                self.offer(Offer { run: beside, neighbour: run, way }, steps)?;
            }
        }
        Ok(())
    }
}
