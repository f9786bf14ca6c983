//! Slow and plain statements of the right answers, for the fast searches to be held against.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use maze_algos::{
    Answer, Cell, Error, Field, FieldQuery, Grid, Hand, Heading, Measure, Objective, Query, Route,
    Solver,
};

/// A query that owns its goals, and whose parts can be read.
#[derive(Clone, Debug, Default)]
pub struct Question {
    pub start: Cell,
    pub goals: Vec<Cell>,
    pub objective: Objective,
    pub max_turns: Option<u64>,
    pub max_cost: Option<u64>,
    pub facing: Option<Heading>,
    pub end_facing: Option<Heading>,
    pub closest: bool,
    pub open_ends: bool,
}

/// What is minimized first, and then what breaks ties.
pub type Score = (u64, u64);

/// The least distance from a goal at which a route can end, and the best score there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Best {
    pub gap: u64,
    pub score: Score,
}

/// A copy in which `ends` are open cells of cost 1.
pub fn opened(grid: &Grid, ends: &[Cell]) -> Grid {
    let mut grid = grid.clone();
    for &end in ends {
        grid.set_wall(end, false).unwrap();
        grid.set_cost(end, 1).unwrap();
    }
    grid
}

impl Question {
    pub fn query(&self) -> Query<'_> {
        Query::to_any(self.start, &self.goals)
            .minimize(self.objective)
            .max_turns(self.max_turns)
            .max_cost(self.max_cost)
            .facing(self.facing)
            .end_facing(self.end_facing)
            .closest(self.closest)
            .open_ends(self.open_ends)
    }

    fn turn_cost(&self) -> Option<u64> {
        match self.objective {
            Objective::Cost => Some(0),
            Objective::TurnCost(price) => Some(price),
            _ => None,
        }
    }

    /// `length` is the cost of the cells entered if that counts, and otherwise the steps.
    pub fn score(&self, length: u64, turns: u64) -> Score {
        match self.objective {
            Objective::Steps => (length, 0),
            Objective::Turns => (turns, 0),
            Objective::StepsThenTurns => (length, turns),
            Objective::TurnsThenSteps => (turns, length),
            _ => (length + self.turn_cost().unwrap() * turns, 0),
        }
    }

    fn length_of_step(&self, grid: &Grid, to: Cell) -> u64 {
        if self.turn_cost().is_some() { grid.cost(to).unwrap().into() } else { 1 }
    }

    fn gap(&self, cell: Cell) -> u64 {
        self.goals.iter().map(|goal| goal.manhattan(cell)).min().unwrap()
    }

    fn as_asked(&self, grid: &Grid) -> Grid {
        let ends = [&[self.start], &self.goals[..]].concat();
        opened(grid, if self.open_ends { &ends } else { &[] })
    }

    pub fn best(&self, grid: &Grid) -> Option<Best> {
        let grid = &self.as_asked(grid);
        let headings = headings(self.facing);
        let mut queue: BinaryHeap<_> =
            headings.map(|way| Reverse((0, 0, self.start, way))).collect();
        let mut fewest_turns = HashMap::new();
        let mut ends = Vec::new();
        while let Some(Reverse((length, turns, cell, heading))) = queue.pop() {
            let fewest = fewest_turns.entry((cell, heading)).or_insert(u64::MAX);
            let score = self.score(length, turns);
            let is_past_limit = turns > self.max_turns.unwrap_or(u64::MAX)
                || score.0 > self.max_cost.unwrap_or(u64::MAX);
            if turns >= *fewest || is_past_limit {
                continue;
            }
            *fewest = turns;
            if self.end_facing.is_none_or(|facing| facing == heading) {
                ends.push(Best { gap: self.gap(cell), score });
            }
            if grid.can_step(cell, heading) {
                let next = cell.moved(heading, 1);
                queue.push(Reverse((
                    length + self.length_of_step(grid, next),
                    turns,
                    next,
                    heading,
                )));
            }
            for way in [heading.left(), heading.right()] {
                queue.push(Reverse((length, turns + 1, cell, way)));
            }
        }
        ends.into_iter().min().filter(|best| best.gap == 0 || self.closest)
    }

    /// Panics unless the solver's answer is a best one, and its route is what it claims to be. Only a
    /// limit on turns over terrain may be refused.
    pub fn assert_solved(
        &self,
        solver: &mut Solver,
        grid: &Grid,
        best: Option<Best>,
    ) -> Result<Answer, Error> {
        let answer = match solver.solve(grid, &self.query()) {
            Err(error @ Error::TurnLimitOnCosts) => {
                assert!(grid.has_costs() && self.turn_cost().is_some() && self.max_turns.is_some());
                let unlimited = Self { max_turns: None, ..self.clone() };
                assert!(self.closest || best != unlimited.best(grid), "the limit does not bind");
                return Err(error);
            }
            answer => answer.unwrap(),
        };
        let got = match &answer {
            Answer::NoRoute => None,
            Answer::Found(route) | Answer::Closest(route) => {
                let gap = self.gap(route.end());
                assert_eq!(gap == 0, matches!(answer, Answer::Found(_)));
                Some(Best { gap, score: self.checked_score(&self.as_asked(grid), route) })
            }
        };
        assert_eq!(got, best, "{self:?} by {:?} on {grid:?}", solver.last_plan());
        Ok(answer)
    }

    fn checked_score(&self, grid: &Grid, route: &Route) -> Score {
        assert_eq!(route.start(), self.start);
        let cells: HashSet<_> = route.cells().collect();
        assert_eq!(cells.len() as u64, route.steps() + 1, "{route:?} repeats a cell");
        let counts = replay(grid, route, self.facing, self.end_facing);
        assert_eq!(counts, (route.steps(), route.turns()));
        assert!(route.turns() <= self.max_turns.unwrap_or(u64::MAX));

        let entered = || route.cells().skip(1);
        let cost: u64 = entered().map(|cell| u64::from(grid.cost(cell).unwrap())).sum();
        assert_eq!(route.cost(), cost + self.turn_cost().unwrap_or(0) * route.turns());
        self.score(entered().map(|cell| self.length_of_step(grid, cell)).sum(), route.turns())
    }
}

fn headings(only: Option<Heading>) -> impl Iterator<Item = Heading> {
    Heading::ALL.into_iter().filter(move |&heading| only.is_none_or(|only| only == heading))
}

/// A field's query that owns its ends.
#[derive(Clone, Debug, Default)]
pub struct FieldQuestion {
    pub ends: Vec<Cell>,
    pub are_goals: bool,
    pub own_costs: Vec<u32>,
    pub measure: Measure,
    pub max_cost: Option<u64>,
    pub facing: Option<Heading>,
    pub end_facing: Option<Heading>,
    pub open_ends: bool,
}

impl FieldQuestion {
    pub fn query(&self) -> FieldQuery<'_> {
        let ends = if self.are_goals { FieldQuery::to_goals } else { FieldQuery::from_starts };
        ends(&self.ends)
            .own_costs(&self.own_costs)
            .measure(self.measure)
            .max_cost(self.max_cost)
            .facing(self.facing)
            .end_facing(self.end_facing)
            .open_ends(self.open_ends)
    }

    pub fn turn_price(&self) -> u64 {
        match self.measure {
            Measure::Turns => 1,
            Measure::TurnCost(price) => price,
            _ => 0,
        }
    }

    /// What it costs to enter a cell of a grid whose ends are open.
    pub fn step_price(&self, grid: &Grid, cell: Cell) -> u64 {
        match self.measure {
            Measure::Steps => 1,
            Measure::Turns => 0,
            _ => grid.cost(cell).unwrap().into(),
        }
    }

    /// For each cell and heading, its count if that is within the limit.
    pub fn by_heading(&self, grid: &Grid) -> Vec<[Option<u64>; 4]> {
        let grid = &opened(grid, if self.open_ends { &self.ends } else { &[] });
        let mut counts = vec![[None; 4]; grid.cell_count()];
        let mut queue = BinaryHeap::new();
        for (place, &end) in self.ends.iter().enumerate() {
            let own_cost = u64::from(self.own_costs.get(place).copied().unwrap_or(0));
            let at_end = if self.are_goals { self.end_facing } else { self.facing };
            queue.extend(headings(at_end).map(|heading| Reverse((own_cost, end, heading))));
        }
        while let Some(Reverse((count, cell, heading))) = queue.pop() {
            let known = &mut counts[grid.number(cell)][heading as usize];
            if known.is_some() || count > self.max_cost.unwrap_or(u64::MAX) {
                continue;
            }
            *known = Some(count);
            let way = if self.are_goals { heading.reversed() } else { heading };
            if grid.can_step(cell, way) {
                let next = cell.moved(way, 1);
                let entered = if self.are_goals { cell } else { next };
                queue.push(Reverse((count + self.step_price(grid, entered), next, heading)));
            }
            for turned in [heading.left(), heading.right()] {
                queue.push(Reverse((count + self.turn_price(), cell, turned)));
            }
        }
        counts
    }

    /// One cell's count, given those [by heading](Self::by_heading).
    pub fn count(&self, by_heading: [Option<u64>; 4]) -> Option<u64> {
        let at_cell = if self.are_goals { self.facing } else { self.end_facing };
        headings(at_cell).filter_map(|heading| by_heading[heading as usize]).min()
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
        assert!(grid.can_step(cell, heading), "{route:?} hits a wall of {grid:?}");
        cell.moved(heading, 1)
    });
    assert_eq!(end, route.end());
    let held: Vec<_> = facing.into_iter().chain(route.moves()).chain(end_facing).collect();
    (route.moves().count() as u64, held.windows(2).map(|pair| pair[0].turns_to(pair[1])).sum())
}

pub fn field(grid: &Grid, starts: &[Cell], measure: Measure) -> Vec<u32> {
    let question = FieldQuestion { ends: starts.to_vec(), measure, ..Default::default() };
    let count =
        |by_heading| question.count(by_heading).map_or(Field::UNREACHED, |count| count as u32);
    question.by_heading(grid).into_iter().map(count).collect()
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
    let mut moves = Vec::new();
    let mut seen = HashSet::new();
    while cell != goal {
        let side = if hand == Hand::Left { heading.left() } else { heading.right() };
        let tries = [side, heading, side.reversed(), heading.reversed()];
        heading = tries.into_iter().find(|&way| grid.can_step(cell, way))?;
        seen.insert((cell, heading)).then_some(())?;
        cell = cell.moved(heading, 1);
        moves.push(heading);
    }
    Some(moves)
}
