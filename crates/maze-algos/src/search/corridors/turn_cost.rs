//! Least steps plus a low cost for each turn, by Dijkstra's algorithm over the rooms, with a bucket
//! for each cost (Dial, 1969).
//!
//! The first route to reach a room goes on through every exit. A later one can only do better by
//! going straight through along the other axis, where the first had to turn.

use maze_model::memory::TryGrow;
use maze_model::simd::with_bit_instructions;
use maze_model::{Cell, Error, Heading, Route};

use super::marks::RoomMarks;
use crate::request::{Outcome, Request};
use crate::scratch::{Scratch, ensure_len};
use crate::views::rooms::{Rooms, UNVISITED};
use crate::views::{self, Exits};

/// The flag of a room that has been reached.
const VISITED: u8 = 0x40;

/// From the highest bits to the lowest: the place of its parent in `visited`, a room, and the heading
/// that entered the room.
#[derive(Clone, Copy, Default)]
struct Node(u64);

impl Node {
    const NO_PARENT: u32 = u32::MAX;

    #[inline(always)]
    fn new(parent: u32, room: usize, heading: Heading) -> Self {
        Self(u64::from(parent) << 32 | (room as u64) << 2 | heading as u64)
    }

    fn parent(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    fn room(self) -> usize {
        self.0 as u32 as usize / 4
    }

    #[inline(always)]
    fn heading(self) -> Heading {
        Heading::from_quarters(self.0 as u32)
    }
}

/// The nodes that have one cost, at the front of a buffer.
#[derive(Clone, Default)]
struct Bucket {
    nodes: Vec<Node>,
    len: usize,
}

#[derive(Default)]
pub struct RoomDijkstra {
    marks: RoomMarks,
    /// By cost, modulo their number, which is a power of two.
    buckets: Vec<Bucket>,
    /// Every node that has left its bucket.
    visited: Vec<Node>,
}

impl Scratch for RoomDijkstra {
    fn bytes(&self) -> usize {
        let nodes: usize = self.buckets.iter().map(|bucket| bucket.nodes.bytes()).sum();
        nodes + self.buckets.bytes() + self.marks.bytes() + self.visited.bytes()
    }

    fn clean_up(&mut self) {
        self.marks.clean_up();
    }
}

impl RoomDijkstra {
    /// There must be one goal, no end facing, and a turn cost of at least 1.
    pub fn search(&mut self, request: &Request<'_>, route: &mut Route) -> Result<Outcome, Error> {
        let Request { grid, start, facing, .. } = *request;
        let (goal, turn_cost) = (request.goals[0], request.prices.turn as usize);
        let rooms = views::rooms(grid)?;
        // So short a route may pass no room.
        if start.manhattan(goal) <= 1 {
            return Ok(Outcome::GaveUp);
        }
        self.marks.reset(rooms, &[], 0)?;
        self.visited.clear();
        let bucket_count = (2 * turn_cost + 3).next_power_of_two().max(self.buckets.len());
        self.buckets.try_resize(bucket_count, Bucket::default())?;
        self.buckets.iter_mut().for_each(|bucket| bucket.len = 0);
        let mut waiting = 0;
        for (heading, room, steps) in rooms.next_to(start) {
            let turns = Heading::turns_between(facing, Some(heading)) as usize;
            let bucket = &mut self.buckets[steps as usize + turns * turn_cost];
            ensure_len(&mut bucket.nodes, 4)?[bucket.len] =
                Node::new(Node::NO_PARENT, room, heading);
            bucket.len += 1;
            waiting += 1;
        }
        let last = with_bit_instructions(
            grid.simd_level(),
            #[inline(always)]
            || self.run(request, rooms, waiting),
        )?;
        let Some(last) = last else { return Ok(Outcome::NoRoute) };
        self.trace(rooms, last, goal, route)?;
        route.push_to(start)?;
        route.reverse();
        Ok(request.outcome_of(route))
    }

    /// Returns the last node of a best route.
    #[inline(always)]
    fn run(
        &mut self,
        request: &Request<'_>,
        rooms: Rooms<'_>,
        mut waiting: usize,
    ) -> Result<Option<Node>, Error> {
        let (goal, turn_cost) = (request.goals[0], request.prices.turn);
        let goal_rooms = rooms.at(goal).map(|room| room.unwrap_or(usize::MAX));
        let moves = Heading::ALL.map(|heading| {
            (heading.offset_in(rooms.pitch) as isize as u64).wrapping_mul(4) | heading as u64
        });
        let last_bucket = self.buckets.len() - 1;
        let mut marks = self.marks.all_mut();
        let (mut best, mut best_cost) = (None, request.max_cost.saturating_add(1));
        for cost in 0.. {
            if waiting == 0 || cost >= best_cost {
                break;
            }
            let onward = cost + u64::from(rooms.spacing);
            let places = [cost, onward, onward + turn_cost].map(|cost| cost as usize & last_bucket);
            let [now, straight, turned] =
                self.buckets.get_disjoint_mut(places).expect("costs differ");
            let nodes = &now.nodes[..std::mem::take(&mut now.len)];
            let (mut straight_len, mut turned_len) = (straight.len, turned.len);
            let straight_nodes = ensure_len(&mut straight.nodes, straight_len + nodes.len())?;
            let turned_nodes = ensure_len(&mut turned.nodes, turned_len + 2 * nodes.len())?;
            self.visited.try_make_room(nodes.len())?;
            for &node in nodes {
                let (room, heading) = (node.room(), node.heading());
                if goal_rooms.contains(&room) {
                    let to_link = rooms.cell(room).heading_to(goal);
                    let rest =
                        to_link.map_or(0, |to_link| 1 + turn_cost * heading.turns_to(to_link));
                    if cost + rest < best_cost {
                        (best, best_cost) = (Some(node), cost + rest);
                    }
                }
                if marks[room] == 0 {
                    self.marks.prepare(rooms, None, room);
                    marks = self.marks.all_mut();
                }
                let mark = marks[room];
                let exits = Exits::from_number(mark.into());
                let sides = exits.only_if(mark & UNVISITED != 0);
                marks[room] =
                    VISITED | exits.without(heading).without(heading.reversed()).number() as u8;
                // A node is written first and counted after, so that there is no branch to mispredict.
                let here = Node::new(self.visited.len() as u32, room, Heading::North);
                let child = |heading: Heading| Node(here.0.wrapping_add(moves[heading as usize]));
                self.visited.push(node);
                straight_nodes[straight_len] = child(heading);
                straight_len += usize::from(exits.has(heading));
                for side in [heading.left(), heading.right()] {
                    turned_nodes[turned_len] = child(side);
                    turned_len += usize::from(sides.has(side));
                }
            }
            waiting =
                waiting + (straight_len - straight.len) + (turned_len - turned.len) - nodes.len();
            (straight.len, turned.len) = (straight_len, turned_len);
        }
        Ok(best)
    }

    /// Writes the route from the goal back to the first room after the start.
    fn trace(
        &self,
        rooms: Rooms<'_>,
        mut node: Node,
        goal: Cell,
        route: &mut Route,
    ) -> Result<(), Error> {
        route.restart(goal);
        route.push_to(rooms.cell(node.room()))?;
        let headings = std::iter::from_fn(|| {
            let parent = *self.visited.get(node.parent() as usize)?;
            Some(std::mem::replace(&mut node, parent).heading().reversed())
        });
        route.push_moves(headings, rooms.spacing)
    }
}
