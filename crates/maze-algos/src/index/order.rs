//! Numbers the runs as hubs, so that those which cut the map apart come first.
//!
//! This is elimination, as for a sparse matrix (George and Liu's quotient graph). Runs are eliminated
//! one at a time, the least important first, and eliminated runs that touch merge into a *component*.
//! The last run to join a component is the parent of the components that it merged. In that tree, a route
//! out of a subtree must pass a run above it. Hubs are numbered in its preorder.

use std::ops::Range;

use maze_model::Error;

use super::budget::Budget;
use super::runs::{Rank, RunGraph};

/// Each round eliminates the runs whose weight is below a threshold, and then raises that by this factor.
const THRESHOLD_GROWTH: f32 = 1.2;
/// The weight of a dead end.
const FIRST_THRESHOLD: f32 = 8.0;
/// A dead end gives up its label, at the price of a branch in each query, only below this depth.
const DEEP: u32 = 32;

#[derive(Clone, Default)]
struct Node {
    is_eliminated: bool,
    /// The run that took this one's component into its own.
    parent: Option<u32>,
    /// Itself, or a run above it: a short cut to the top of its component.
    leader: u32,
    /// The runs of its subtree.
    size: u32,
    /// The runs that touch its component, as a part of `Elimination::borders`.
    border: Range<usize>,
    /// The last visit that met it.
    visit: u64,
}

struct Elimination<'a> {
    graph: &'a RunGraph,
    budget: &'a mut Budget,
    nodes: Vec<Node>,
    /// For each run, its weight or less.
    weights: Vec<f32>,
    borders: Vec<u32>,
    /// The components that touch the run that is being weighed.
    components: Vec<u32>,
    visit: u64,
    /// The sum of all depths, as far as it is known.
    depths: u64,
}

/// Gives each run its place as a hub.
pub fn number_hubs(graph: &mut RunGraph, budget: &mut Budget) -> Result<(), Error> {
    let count = graph.runs.len();
    let mut elimination = Elimination {
        graph,
        nodes: budget.filled(count, Node::default())?,
        weights: budget.filled(count, 0.0)?,
        borders: budget.list(count * 3)?,
        components: Vec::new(),
        visit: 0,
        depths: 0,
        budget,
    };
    let eliminated = elimination.eliminate_all()?;
    let Elimination { nodes, weights, borders, components, .. } = elimination;
    budget.free(weights);
    budget.free(borders);
    budget.free(components);

    // The first number that is still free under each run, and at the end, among the roots.
    let mut free = budget.filled(count + 1, 0)?;
    for &run in eliminated.iter().rev() {
        let node = &nodes[run as usize];
        let parent = node.parent.map_or(count, |parent| parent as usize);
        let hub = free[parent];
        free[parent] += node.size;
        free[run as usize] = hub + 1;
        let depth = graph.runs.get(parent).map_or(0, |run| run.data.depth) + 1;
        let is_dead_end = depth > DEEP && node.size == 1 && graph.links(run).len() == 1;
        let run = &mut graph.runs[run as usize];
        run.data = Rank { hub, depth: if is_dead_end { 2 } else { depth }, is_dead_end };
    }
    budget.free(free);
    budget.free(eliminated);
    budget.free(nodes);
    Ok(())
}

/// The weight of a run whose component would have this size and border. Small components with short
/// borders make short labels, and runs with many links make good hubs.
fn weigh(size: u32, border: usize, links: usize) -> f32 {
    size as f32 * (border as f32 + 1.0).powi(2) * (links as f32 + 1.0)
}

impl Elimination<'_> {
    /// Returns the runs in the order that they were eliminated.
    fn eliminate_all(&mut self) -> Result<Vec<u32>, Error> {
        let count = self.nodes.len();
        let mut eliminated = self.budget.list(count)?;
        let mut left = self.budget.list(count)?;
        left.extend(0..count as u32);
        let mut threshold = FIRST_THRESHOLD;
        while !left.is_empty() {
            let mut kept = 0;
            for place in 0..left.len() {
                let run = left[place];
                if self.weights[run as usize] <= threshold
                    && self.try_to_eliminate(run, threshold)?
                {
                    eliminated.push(run);
                } else {
                    left[kept] = run;
                    kept += 1;
                }
            }
            left.truncate(kept);
            self.budget.expect_entries(count, self.depths)?;
            threshold *= THRESHOLD_GROWTH;
        }
        self.budget.free(left);
        Ok(eliminated)
    }

    /// Weighs a run, and eliminates it if it is light enough.
    fn try_to_eliminate(&mut self, run: u32, threshold: f32) -> Result<bool, Error> {
        let first = self.borders.len();
        let size = self.gather(run)?;
        let border = first..self.borders.len();
        let weight = weigh(size, border.len(), self.graph.links(run).len());
        if weight > threshold {
            self.weights[run as usize] = weight;
            self.borders.truncate(first);
            return Ok(false);
        }

        // Every run of a component lies below every run of its border.
        self.depths += u64::from(size) * border.len() as u64 + u64::from(size);
        for &component in &self.components {
            let component = &mut self.nodes[component as usize];
            self.depths -= u64::from(component.size) * component.border.len() as u64;
            component.parent = Some(run);
            component.leader = run;
        }
        for &neighbour in &self.borders[border.clone()] {
            let links = self.graph.links(neighbour).len();
            self.weights[neighbour as usize] = weigh(size + 1, border.len() - 1, links);
        }
        self.nodes[run as usize] =
            Node { is_eliminated: true, leader: run, size, border, ..Node::default() };
        Ok(true)
    }

    /// Finds the component that eliminating a run would make: lists its parts, appends its border, and
    /// returns its size.
    fn gather(&mut self, run: u32) -> Result<u32, Error> {
        self.visit += 1;
        self.components.clear();
        self.is_new(run);
        let mut size = 1;
        for link in self.graph.links(run) {
            if !self.nodes[link.to as usize].is_eliminated {
                self.add_to_border(link.to)?;
                continue;
            }
            let component = self.root_of(link.to);
            if self.is_new(component) {
                self.budget.push(&mut self.components, component)?;
                size += self.nodes[component as usize].size;
                for place in self.nodes[component as usize].border.clone() {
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

    /// Whether this visit meets a run for the first time.
    #[inline(always)]
    fn is_new(&mut self, run: u32) -> bool {
        std::mem::replace(&mut self.nodes[run as usize].visit, self.visit) != self.visit
    }

    /// Union-find, with path halving.
    fn root_of(&mut self, mut run: u32) -> u32 {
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
