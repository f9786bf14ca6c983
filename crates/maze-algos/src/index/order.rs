//! Numbers the runs as hubs, so that those which cut the map apart come first.
//!
//! This is elimination, as for a sparse matrix (George and Liu's quotient graph). Runs are taken
//! away one at a time, the least important first, and taken runs that touch merge into a *patch*.
//! The last run taken into a patch is the parent of the patches that it merged. In that tree, a route
//! out of a subtree must pass a run above it. Hubs are numbered in its preorder.

use std::ops::Range;

use maze_model::Error;

use super::budget::Budget;
use super::runs::{Run, RunGraph};

/// Each round takes the runs whose weight is below a bar, and then raises the bar by this factor.
const RISE: f32 = 1.2;
/// The weight of a dead end.
const FIRST_BAR: f32 = 8.0;
/// A dead end gives up its label, at the price of a branch in each query, only below this depth.
const DEEP: u32 = 32;

#[derive(Clone, Default)]
struct Node {
    is_taken: bool,
    /// The run that took this one's patch into its own.
    parent: Option<u32>,
    /// Itself, or a run above it: a short cut to the top of its patch.
    leader: u32,
    /// The runs of its subtree.
    size: u32,
    /// The runs that touch its patch, as a part of `Elimination::borders`.
    border: Range<usize>,
    /// The last trial that met it.
    trial: u64,
}

struct Elimination<'a> {
    graph: &'a RunGraph,
    budget: &'a mut Budget,
    nodes: Vec<Node>,
    /// For each run, its weight or less.
    weights: Vec<f32>,
    borders: Vec<u32>,
    /// The patches that touch the run on trial.
    patches: Vec<u32>,
    trial: u64,
    /// The sum of all depths, as far as it is known.
    depths: u64,
}

/// Gives each run its place as a hub.
pub fn number_hubs(graph: &mut RunGraph, budget: &mut Budget) -> Result<(), Error> {
    let count = graph.runs.len();
    if !budget.race.can_risk_order(count) {
        // A tree is halved by one run, and a planar graph by about the root of its loops.
        let label = count.ilog2() as usize + graph.loops().isqrt() * 3 / 2;
        budget.expect_hubs(count, count as u64 * label as u64)?;
    }
    let mut elimination = Elimination {
        graph,
        nodes: budget.filled(count, Node::default())?,
        weights: budget.filled(count, 0.0)?,
        borders: budget.list(count * 3)?,
        patches: Vec::new(),
        trial: 0,
        depths: 0,
        budget,
    };
    let taken = elimination.take_all()?;
    let Elimination { nodes, weights, borders, patches, .. } = elimination;
    budget.free(weights);
    budget.free(borders);
    budget.free(patches);

    // The first number that is still free under each run, and at the end, among the roots.
    let mut free = budget.filled(count + 1, 0)?;
    for &run in taken.iter().rev() {
        let node = &nodes[run as usize];
        let parent = node.parent.map_or(count, |parent| parent as usize);
        let hub = free[parent];
        free[parent] += node.size;
        free[run as usize] = hub + 1;
        let depth = graph.runs.get(parent).map_or(0, |run| run.depth) + 1;
        let is_dead_end = depth > DEEP && node.size == 1 && graph.links(run).len() == 1;
        let run = &mut graph.runs[run as usize];
        *run = Run { hub, depth: if is_dead_end { 2 } else { depth }, is_dead_end, ..*run };
    }
    budget.free(free);
    budget.free(taken);
    budget.free(nodes);
    Ok(())
}

/// The weight of a run whose patch would have this size and border. Small patches with short
/// borders make short labels, and runs with many links make good hubs.
fn weigh(size: u32, border: usize, links: usize) -> f32 {
    size as f32 * (border as f32 + 1.0).powi(2) * (links as f32 + 1.0)
}

impl Elimination<'_> {
    /// Returns the runs in the order that they were taken.
    fn take_all(&mut self) -> Result<Vec<u32>, Error> {
        let count = self.nodes.len();
        let mut taken = self.budget.list(count)?;
        let mut left = self.budget.list(count)?;
        left.extend(0..count as u32);
        let mut bar = FIRST_BAR;
        while !left.is_empty() {
            let mut kept = 0;
            for place in 0..left.len() {
                let run = left[place];
                if self.weights[run as usize] <= bar && self.try_to_take(run, bar)? {
                    taken.push(run);
                } else {
                    left[kept] = run;
                    kept += 1;
                }
            }
            left.truncate(kept);
            self.budget.expect_hubs(count, self.depths)?;
            bar *= RISE;
        }
        self.budget.free(left);
        Ok(taken)
    }

    /// Weighs a run, and takes it if it is light enough.
    fn try_to_take(&mut self, run: u32, bar: f32) -> Result<bool, Error> {
        let first = self.borders.len();
        let size = self.gather(run)?;
        let border = first..self.borders.len();
        let weight = weigh(size, border.len(), self.graph.links(run).len());
        if weight > bar {
            self.weights[run as usize] = weight;
            self.borders.truncate(first);
            return Ok(false);
        }

        // Every run of a patch lies below every run of its border.
        self.depths += u64::from(size) * border.len() as u64 + u64::from(size);
        for &patch in &self.patches {
            let patch = &mut self.nodes[patch as usize];
            self.depths -= u64::from(patch.size) * patch.border.len() as u64;
            patch.parent = Some(run);
            patch.leader = run;
        }
        for &neighbour in &self.borders[border.clone()] {
            let links = self.graph.links(neighbour).len();
            self.weights[neighbour as usize] = weigh(size + 1, border.len() - 1, links);
        }
        self.nodes[run as usize] =
            Node { is_taken: true, leader: run, size, border, ..Node::default() };
        Ok(true)
    }

    /// Finds the patch that taking a run would make: lists its parts, appends its border, and
    /// returns its size.
    fn gather(&mut self, run: u32) -> Result<u32, Error> {
        self.trial += 1;
        self.patches.clear();
        self.is_new(run);
        let mut size = 1;
        for link in self.graph.links(run) {
            if !self.nodes[link.to as usize].is_taken {
                self.add_to_border(link.to)?;
                continue;
            }
            let patch = self.top_of_patch(link.to);
            if self.is_new(patch) {
                self.budget.push(&mut self.patches, patch)?;
                size += self.nodes[patch as usize].size;
                for place in self.nodes[patch as usize].border.clone() {
                    self.add_to_border(self.borders[place])?;
                }
            }
        }
        Ok(size)
    }

    #[inline(always)]
    fn add_to_border(&mut self, run: u32) -> Result<(), Error> {
        if self.is_new(run) { self.budget.push(&mut self.borders, run) } else { Ok(()) }
    }

    /// Whether this trial meets a run for the first time.
    #[inline(always)]
    fn is_new(&mut self, run: u32) -> bool {
        std::mem::replace(&mut self.nodes[run as usize].trial, self.trial) != self.trial
    }

    /// Union-find, with path halving.
    fn top_of_patch(&mut self, mut run: u32) -> u32 {
        loop {
            let leader = self.nodes[run as usize].leader;
            if leader == run {
                return run;
            }
            let above = self.nodes[leader as usize].leader;
            self.nodes[run as usize].leader = above;
            run = above;
        }
    }
}
