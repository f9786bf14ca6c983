//! A query as the searches take it, and what they make of it.

use maze_model::{Cell, Grid, Heading, Route};

use crate::query::{Objective, Query};

/// No limit.
pub const UNLIMITED: u64 = u64::MAX;

/// A valid query whose start and goals are open, with at least one goal.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub grid: &'a Grid,
    pub start: Cell,
    pub goals: &'a [Cell],
    /// Never [`Objective::Cost`], nor a turn cost that comes to the same as steps.
    pub objective: Objective,
    pub max_turns: u64,
    /// The limit on steps or cost. Where turns come first, it is part of `max_turns` instead.
    pub max_cost: u64,
    pub facing: Option<Heading>,
    pub end_facing: Option<Heading>,
    pub want: Want,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Want {
    /// A search may leave the route as it likes.
    Count,
    Route,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome {
    /// The number that was minimized: of a pair, the first.
    Found(u64),
    NoRoute,
    /// Another search must answer.
    GaveUp,
}

impl From<Option<u64>> for Outcome {
    #[inline]
    fn from(count: Option<u64>) -> Self {
        count.map_or(Self::NoRoute, Self::Found)
    }
}

impl<'a> Task<'a> {
    #[inline(always)]
    pub fn new(grid: &'a Grid, query: &'a Query<'_>, want: Want) -> Self {
        let objective = match query.objective {
            Objective::Cost | Objective::TurnCost(0) if grid.has_costs() => Objective::TurnCost(0),
            Objective::Cost | Objective::TurnCost(0) => Objective::Steps,
            objective => objective,
        };
        let mut task = Self {
            grid,
            start: query.start,
            goals: query.goals(),
            objective,
            max_turns: query.max_turns,
            max_cost: query.max_cost,
            facing: query.facing,
            end_facing: query.end_facing,
            want,
        };
        if task.puts_turns_first() {
            task.max_turns = task.max_turns.min(task.max_cost);
            task.max_cost = UNLIMITED;
        }
        task
    }

    /// The task whose routes are those of this one backward, over plain ground, if it has one goal.
    #[inline(always)]
    pub fn reversed(&self) -> Option<Task<'_>> {
        let &[goal] = self.goals else { return None };
        Some(Task {
            start: goal,
            goals: std::slice::from_ref(&self.start),
            facing: self.end_facing.map(Heading::reversed),
            end_facing: self.facing.map(Heading::reversed),
            ..*self
        })
    }

    #[inline(always)]
    pub fn puts_turns_first(&self) -> bool {
        matches!(self.objective, Objective::Turns | Objective::TurnsThenSteps)
    }

    /// Whether the costs of cells count.
    #[inline(always)]
    pub fn has_terrain(&self) -> bool {
        self.grid.has_costs() && matches!(self.objective, Objective::TurnCost(_))
    }

    /// Whether there is a limit on turns that the best route may not keep, although another does.
    #[inline(always)]
    pub fn limit_may_bind(&self) -> bool {
        self.max_turns != UNLIMITED && !self.puts_turns_first()
    }

    #[inline(always)]
    pub fn has_facings(&self) -> bool {
        self.facing.is_some() || self.end_facing.is_some()
    }

    /// The number that is minimized, for a route over plain ground.
    #[inline(always)]
    pub fn score(&self, steps: u64, turns: u64) -> u64 {
        if self.puts_turns_first() { turns } else { steps + self.objective.turn_cost() * turns }
    }

    /// Gives a route over plain ground the facings, and holds it to the limits.
    #[inline]
    pub fn outcome_of(&self, route: &mut Route) -> Outcome {
        route.set_facings(self.facing, self.end_facing);
        let score = self.score(route.steps(), route.turns());
        if route.turns() > self.max_turns || score > self.max_cost {
            return Outcome::NoRoute;
        }
        Outcome::Found(score)
    }

    /// Prices that order routes as the objective does. For one count alone, the other breaks ties.
    #[inline(always)]
    pub fn prices(&self) -> Prices {
        match self.objective {
            Objective::Turns | Objective::TurnsThenSteps => Prices { step: 1, turn: Prices::FIRST },
            Objective::TurnCost(turn) => Prices { step: 1, turn },
            _ => Prices { step: Prices::FIRST, turn: 1 },
        }
    }

    /// The most that a route may come to at those [prices](Self::prices), by the limit on the number
    /// that is minimized.
    #[inline]
    pub fn max_price(&self) -> u64 {
        let of_pair = |first: u64| first.saturating_mul(Prices::FIRST) | (Prices::FIRST - 1);
        match self.objective {
            Objective::Turns | Objective::TurnsThenSteps => of_pair(self.max_turns),
            Objective::TurnCost(_) => self.max_cost,
            _ => of_pair(self.max_cost),
        }
    }
}

/// What a step onto plain ground costs, and a quarter turn.
#[derive(Clone, Copy)]
pub struct Prices {
    pub step: u64,
    pub turn: u64,
}

impl Prices {
    /// No best route has this many steps, or this many turns.
    const FIRST: u64 = 1 << 32;

    #[inline(always)]
    pub fn of(self, steps: u64, turns: u64) -> u64 {
        steps * self.step + turns * self.turn
    }
}
