//! The only route between two cells of a perfect maze, which is therefore best by every objective.
//! Both ends climb the grid's tree, a straight stretch at a time, until they meet.

use std::hint::select_unpredictable;

use maze_model::internal::{Tree, turns_between};
use maze_model::{Cell, Error, Grid, Heading, Route};

pub struct Climb<'a> {
    tree: Tree<'a>,
    ends: [Cell; 2],
    numbers: [usize; 2],
    meeting_depth: u32,
}

impl<'a> Climb<'a> {
    /// The climb between two cells, if the grid has a tree and both are on it.
    #[inline]
    pub fn between(grid: &'a Grid, start: Cell, goal: Cell) -> Result<Option<Self>, Error> {
        let numbers = [start, goal].map(|cell| grid.number(cell));
        let is_on = |tree: &Tree<'_>| numbers.iter().all(|&number| tree.link(number).depth() > 0);
        Ok(grid.tree()?.filter(is_on).map(|tree| Self {
            tree,
            ends: [start, goal],
            numbers,
            meeting_depth: meeting_depth(tree, numbers),
        }))
    }

    pub fn steps(&self) -> u64 {
        self.numbers
            .iter()
            .map(|&number| u64::from(self.tree.link(number).depth() - self.meeting_depth))
            .sum()
    }

    /// The turns, with no facings.
    pub fn turns(&self) -> u64 {
        let mut turns = 0;
        let mut last_heading = |end: usize| {
            self.legs(end).map(|leg| leg.0).reduce(|from, to| {
                turns += u64::from(from != to);
                to
            })
        };
        let (up, down) = (last_heading(0), last_heading(1).map(Heading::reversed));
        turns + turns_between(up, down)
    }

    pub fn trace(&self, route: &mut Route) -> Result<(), Error> {
        route.restart(self.ends[0]);
        self.legs(0).try_for_each(|(heading, steps)| route.push(heading, steps))?;
        route.push_backward(self.ends[1], self.legs(1))
    }

    /// The way from one end up to the meeting.
    #[inline(always)]
    fn legs(&self, end: usize) -> impl Iterator<Item = (Heading, u32)> {
        let mut number = self.numbers[end];
        std::iter::from_fn(move || {
            let link = self.tree.link(number);
            number = self.tree.top(number, link);
            let left = link.depth().saturating_sub(self.meeting_depth);
            (left > 0).then(|| (link.heading(), link.steps().min(left)))
        })
    }
}

fn meeting_depth(tree: Tree<'_>, [mut one, mut other]: [usize; 2]) -> u32 {
    loop {
        let (link, other_link) = (tree.link(one), tree.link(other));
        let (top, other_top) = (tree.top(one, link), tree.top(other, other_link));
        if one == other || top == other_top && link.heading() == other_link.heading() {
            return link.depth().min(other_link.depth());
        }
        // On different stretches, the one with the deeper top cannot hold the meeting below that top.
        let (depth, other_depth) =
            (link.depth() - link.steps(), other_link.depth() - other_link.steps());
        one = select_unpredictable(depth >= other_depth, top, one);
        other = select_unpredictable(other_depth >= depth, other_top, other);
    }
}
