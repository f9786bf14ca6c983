//! Slow and plain statements of the right answers, for the fast searches to be held against.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};

use maze_algos::{
    Answer, Cell, Field, Grid, Hand, Heading, Measure, Objective, Query, Route, Solver,
};

/// A query that owns its goals, and whose parts can be read.
#[derive(Clone, Debug)]
pub struct Question {
    pub start: Cell,
    pub goals: Vec<Cell>,
    pub objective: Objective,
    pub max_turns: Option<u64>,
    pub facing: Option<Heading>,
    pub end_facing: Option<Heading>,
    pub closest: bool,
}

impl Question {
    pub fn query(&self) -> Query<'_> {
        Query::to_any(self.start, &self.goals)
            .minimize(self.objective)
            .max_turns(self.max_turns)
            .facing(self.facing)
            .end_facing(self.end_facing)
            .closest(self.closest)
    }

    pub fn score(&self, steps: u64, turns: u64) -> (u64, u64) {
        match self.objective {
            Objective::Steps => (steps, 0),
            Objective::Turns => (turns, 0),
            Objective::StepsThenTurns => (steps, turns),
            Objective::TurnsThenSteps => (turns, steps),
            Objective::TurnCost(cost) => (steps + cost * turns, 0),
            _ => unreachable!(),
        }
    }

    fn gap(&self, cell: Cell) -> u64 {
        self.goals.iter().map(|goal| goal.manhattan(cell)).min().unwrap()
    }

    /// The least distance from a goal at which a route can end, and the best score there.
    pub fn best(&self, grid: &Grid) -> Option<(u64, (u64, u64))> {
        let headings =
            Heading::ALL.into_iter().filter(|&way| self.facing.is_none_or(|it| it == way));
        let mut queue: BinaryHeap<_> =
            headings.map(|way| Reverse((0, 0, self.start, way))).collect();
        let (mut fewest_turns, mut ends) = (HashMap::new(), Vec::new());
        while let Some(Reverse((steps, turns, cell, heading))) = queue.pop() {
            let fewest = fewest_turns.entry((cell, heading)).or_insert(u64::MAX);
            if grid.is_wall(cell) || turns >= *fewest || turns > self.max_turns.unwrap_or(u64::MAX)
            {
                continue;
            }
            *fewest = turns;
            if self.end_facing.is_none_or(|facing| facing == heading) {
                ends.push((self.gap(cell), self.score(steps, turns)));
            }
            queue.push(Reverse((steps + 1, turns, cell.moved(heading, 1), heading)));
            queue.extend(
                [heading.left(), heading.right()].map(|way| Reverse((steps, turns + 1, cell, way))),
            );
        }
        ends.into_iter().min().filter(|&(gap, _)| gap == 0 || self.closest)
    }

    /// Panics unless the solver's answer is a best one, and its route is what it claims to be.
    pub fn assert_solved(
        &self,
        solver: &mut Solver,
        grid: &Grid,
        best: Option<(u64, (u64, u64))>,
    ) -> Answer {
        let answer = solver.solve(grid, &self.query()).unwrap();
        let got = match &answer {
            Answer::NoRoute => None,
            Answer::Found(route) | Answer::Closest(route) => {
                assert_eq!(route.start(), self.start);
                assert_eq!(
                    route.cells().collect::<HashSet<_>>().len() as u64,
                    route.steps() + 1,
                    "{route:?} repeats a cell"
                );
                assert_eq!(
                    replay(grid, route, self.facing, self.end_facing),
                    (route.steps(), route.turns())
                );
                assert!(route.turns() <= self.max_turns.unwrap_or(u64::MAX));
                assert_eq!(self.gap(route.end()) == 0, matches!(answer, Answer::Found(_)));
                Some((self.gap(route.end()), self.score(route.steps(), route.turns())))
            }
        };
        assert_eq!(got, best, "{self:?} on {grid:?}");
        answer
    }
}

/// The steps and turns of a route, which must keep to open cells.
pub fn replay(
    grid: &Grid,
    route: &Route,
    facing: Option<Heading>,
    end_facing: Option<Heading>,
) -> (u64, u64) {
    let end = route.moves().fold(route.start(), |cell, heading| {
        assert!(grid.is_open(cell.moved(heading, 1)), "{route:?} hits a wall of {grid:?}");
        cell.moved(heading, 1)
    });
    assert_eq!(end, route.end());
    let held: Vec<_> = facing.into_iter().chain(route.moves()).chain(end_facing).collect();
    (route.moves().count() as u64, held.windows(2).map(|pair| pair[0].turns_to(pair[1])).sum())
}

pub fn field(grid: &Grid, starts: &[Cell], measure: Measure) -> Vec<u32> {
    let mut counts = vec![Field::UNREACHED; grid.cell_count()];
    let number = |cell: Cell| (cell.row * grid.cols() + cell.col) as usize;
    let (first, reach) = if measure == Measure::Steps { (1, 1) } else { (0, u32::MAX) };
    starts.iter().for_each(|&start| counts[number(start)] = 0);
    let mut queue: VecDeque<_> = starts.iter().map(|&start| (start, first)).collect();
    while let Some((from, count)) = queue.pop_front() {
        for heading in Heading::ALL {
            for cell in (1..=reach)
                .map(|steps| from.moved(heading, steps))
                .take_while(|&cell| grid.is_open(cell))
            {
                if counts[number(cell)] == Field::UNREACHED {
                    counts[number(cell)] = count;
                    queue.push_back((cell, count + 1));
                }
            }
        }
    }
    counts
}

pub fn count(grid: &Grid, start: Cell, goal: Cell, measure: Measure) -> Option<u64> {
    Field::new(grid, &field(grid, &[start], measure)).unwrap().get(goal).map(u64::from)
}

pub fn walk(
    grid: &Grid,
    mut cell: Cell,
    goal: Cell,
    facing: Option<Heading>,
    hand: Hand,
) -> Option<Vec<Heading>> {
    let edges = [
        (cell.row + 1 == grid.rows(), Heading::North),
        (cell.col + 1 == grid.cols(), Heading::West),
        (cell.row == 0, Heading::South),
        (true, Heading::East),
    ];
    let mut heading = facing.or(edges.iter().find(|edge| edge.0).map(|edge| edge.1))?;
    let (mut moves, mut seen) = (Vec::new(), HashSet::new());
    while cell != goal {
        let side = if hand == Hand::Left { heading.left() } else { heading.right() };
        let tries = [side, heading, side.reversed(), heading.reversed()];
        heading = tries.into_iter().find(|&way| grid.is_open(cell.moved(way, 1)))?;
        seen.insert((cell, heading)).then_some(())?;
        cell = cell.moved(heading, 1);
        moves.push(heading);
    }
    Some(moves)
}
