//! Finds the labels, by pruned landmark labelling (Akiba, Iwata and Yoshida, 2013) over ways.
//!
//! From each hub in turn, Dijkstra's search spreads ways through the runs below it. A way is
//! dropped, and spreads no further, if the labels so far give a route that is as short.

use maze_model::Error;

use super::budget::Budget;
use super::runs::{Run, RunGraph};
use super::way::Way;

/// More steps than any route has, and small enough to add to.
const FAR: u32 = 1 << 31;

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
    /// Offers by their steps, modulo the length, which is a power of two.
    buckets: Vec<Vec<Offer>>,
    waiting: usize,
    /// For each earlier hub, the fewest steps of the present hub's ways to it.
    least_steps: Vec<u32>,
    /// The ways in all labels, and the hubs in all labels.
    ways: u64,
    hubs: u64,
}

/// The label of each run, in the order of its hubs.
pub fn find_labels(graph: &RunGraph, budget: &mut Budget) -> Result<Vec<Vec<Way>>, Error> {
    let runs = &graph.runs;
    let depths: u64 = runs.iter().map(|run| u64::from(run.depth)).sum();
    budget.expect_ways(runs.len(), depths)?;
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
    let longest = runs.iter().map(|run| run.cols.last - run.cols.first + 1).max().unwrap_or(0);
    let mut labelling = Labelling {
        graph,
        labels,
        buckets: budget.filled((longest as usize + 1).next_power_of_two(), Vec::new())?,
        waiting: 0,
        least_steps: budget.filled(hubs, FAR)?,
        ways: 0,
        hubs: 0,
        budget,
    };
    for &first in &first_pieces {
        labelling.add_hub(first)?;
        // The order cannot tell how many ways lead to each hub, but the first few hubs do.
        let ways_to_hub = labelling.ways as f64 / labelling.hubs as f64;
        labelling.budget.expect_time(runs.len(), depths as f64 * ways_to_hub)?;
    }

    let Labelling { labels, mut buckets, least_steps, .. } = labelling;
    buckets.drain(..).for_each(|bucket| budget.free(bucket));
    budget.free(buckets);
    budget.free(least_steps);
    budget.free(first_pieces);
    Ok(labels)
}

impl Labelling<'_> {
    /// Adds the ways to the hub whose first piece is the run `first`.
    fn add_hub(&mut self, first: usize) -> Result<(), Error> {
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
                }
            }
            steps += 1;
        }

        for way in self.labels[first..][..pieces.len()].iter().flatten() {
            self.least_steps[way.hub as usize] = FAR;
        }
        Ok(())
    }

    #[inline(always)]
    fn offer(&mut self, offer: Offer, steps: u32) -> Result<(), Error> {
        let bucket = steps as usize & (self.buckets.len() - 1);
        self.waiting += 1;
        self.budget.push(&mut self.buckets[bucket], offer)
    }

    /// Whether a way is shorter than all that the labels give, by this hub or by an earlier one.
    #[inline(always)]
    fn is_needed(&self, Offer { run, way, .. }: Offer, first: usize, pieces: &[Run]) -> bool {
        // What serves as well from this column does so from the whole run.
        let col = self.graph.runs[run as usize].cols.nearest(way.doors().first);
        let arrival = way.from(col);
        if way.is_straight() && arrival.steps == way.steps {
            return true;
        }
        let label = &self.labels[run as usize];
        let mut earlier = &label[..];
        while let [rest @ .., old] = earlier
            && old.hub == way.hub
        {
            if old.from(col).steps_to(arrival.col) <= arrival.steps {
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
            let there = old.from(col);
            let onward = &of_hub[of_hub.partition_point(|way| way.hub < old.hub)..];
            for back in onward.iter().take_while(|way| way.hub == old.hub) {
                if there.steps + back.from(arrival.col).steps_to(there.col) <= arrival.steps {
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
                let steps = way.from(piece.cols.nearest(way.doors().first)).steps;
                self.offer(Offer { run: beside, neighbour: run, way }, steps)?;
            }
        }
        Ok(())
    }
}
