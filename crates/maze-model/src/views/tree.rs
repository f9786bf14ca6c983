//! A perfect maze hung from one of its cells, so that a route is read off and not searched for.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::lazy::Lazy;
use crate::memory::zeroed;
use crate::plane::Bits;
use crate::{Cell, Error, Grid, Heading};

/// Hanging a maze costs about as much as this many searches of it, so it waits for that many.
const PATIENCE: u32 = 8;

/// From the lowest bit: the heading toward the root (2), the steps that can be taken that way
/// before the next link must be read (6), and the depth (24). The root has depth 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Link(u32);

impl Link {
    const MOST_STEPS: u32 = 63;

    /// The way toward the root.
    #[inline(always)]
    pub fn heading(self) -> Heading {
        Heading::from_quarters(self.0)
    }

    /// The length of the straight stretch toward the root. Its cells all name the same top.
    #[inline(always)]
    pub fn steps(self) -> u32 {
        self.0 >> 2 & Self::MOST_STEPS
    }

    /// One more than the steps from the root, or 0 for a cell that is not on the tree.
    #[inline(always)]
    pub fn depth(self) -> u32 {
        self.0 >> 8
    }

    fn child(self, toward_root: Heading) -> Self {
        let is_straight = self.heading() == toward_root && self.steps() < Self::MOST_STEPS;
        let steps = if is_straight { self.steps() + 1 } else { 1 };
        Self((self.depth() + 1) << 8 | steps << 2 | toward_root as u32)
    }
}

/// The links of a grid's cells, by their numbers row by row.
#[derive(Clone, Copy)]
pub struct Tree<'a> {
    links: &'a [u32],
    moves: [usize; 4],
}

impl Tree<'_> {
    /// A cell's link.
    #[inline(always)]
    pub fn link(self, number: usize) -> Link {
        Link(self.links[number])
    }

    /// The number of the cell at the top of a cell's stretch.
    #[inline(always)]
    pub fn top(self, number: usize, link: Link) -> usize {
        number.wrapping_add(self.moves[link.heading() as usize].wrapping_mul(link.steps() as usize))
    }
}

#[derive(Default)]
pub(super) struct TreeView {
    /// The links, and whether they are of a tree.
    links: Lazy<(Vec<u32>, bool)>,
    asked: AtomicU32,
}

impl TreeView {
    #[inline]
    pub fn forget(&mut self) {
        self.links.forget();
        *self.asked.get_mut() = 0;
    }

    /// The tree, once it has been asked for often enough, unless the grid has a loop.
    #[inline]
    pub fn get(&self, grid: &Grid) -> Result<Option<Tree<'_>>, Error> {
        let moves = [(grid.cols as usize).wrapping_neg(), 1, grid.cols as usize, usize::MAX];
        if self.links.ready().is_none() {
            if grid.cell_count() > 1 << 24 || grid.texture().pieces_less_holes() != 1 {
                return Ok(None);
            }
            // Untouched pages cost nothing, and taking them now keeps a repeated query from allocating.
            self.links.prepare(|(links, _)| {
                if links.len() < grid.cell_count() {
                    *links = zeroed(grid.cell_count())?;
                }
                Ok(())
            })?;
            if self.asked.fetch_add(1, Relaxed) < PATIENCE {
                return Ok(None);
            }
        }
        let build = |(links, is_tree): &mut (Vec<u32>, bool)| {
            *is_tree = hang(grid, moves, &mut links[..grid.cell_count()]);
            Ok(())
        };
        let (links, is_tree) = self.links.get(build, |_, _| {})?;
        Ok(is_tree.then_some(Tree { links, moves }))
    }
}

/// Links all that the first open cell can reach, with one hand on the wall, unless it finds a loop.
fn hang(grid: &Grid, moves: [usize; 4], links: &mut [u32]) -> bool {
    let cells = (0..grid.rows).flat_map(|row| (0..grid.cols).map(move |col| Cell::new(row, col)));
    let Some((mut number, root)) = cells.enumerate().find(|&(_, cell)| grid.is_open(cell)) else {
        return false;
    };
    links.fill(0);
    links[number] = 1 << 8;
    let bits = grid.bits();
    let next = |index: usize, heading: Heading| {
        let (exits, first) = (bits.exits(index), Bits::exit(heading.left()).trailing_zeros());
        Heading::from_quarters(heading.left() as u32 + ((exits * 17) >> first).trailing_zeros())
    };
    let mut index = bits.index(root.row, root.col);
    let first_move = (index, next(index, Heading::East));
    let mut heading = first_move.1;
    while bits.exits(index) != 0 {
        let from = Link(links[number]);
        number = number.wrapping_add(moves[heading as usize]);
        index = index.wrapping_add(bits.step(heading));
        if links[number] == 0 {
            links[number] = from.child(heading.reversed()).0;
        } else if from.depth() == 1 || from.heading() != heading {
            return false;
        }
        heading = next(index, heading);
        if (index, heading) == first_move {
            break;
        }
    }
    true
}
