//! The one form in which every kind of query reaches the planner and the searches.

use maze_model::{Cell, Grid, Heading, Route};

use crate::objective::Objective;

/// No limit.
pub const UNLIMITED: u64 = u64::MAX;

/// Asks for the best routes to some open goals, from one open start or, for a field, from every cell.
///
/// Moves are symmetric, so a field from some starts is a request for the same routes
/// [reversed](Self::reversed). Most searches run from the goals, so that they have at most one
/// target however many goals there are.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub grid: &'a Grid,
    pub want: Want,
    /// A field ignores this.
    pub start: Cell,
    /// At least one, unless this is for a field.
    pub goals: &'a [Cell],
    /// What each goal adds to the routes that end there, or nothing.
    pub own_costs: &'a [u32],
    /// [`Objective::Cost`] means the least price, and stands for every turn cost and every field. A query
    /// for least cost that has no terrain and no turn cost becomes [`Objective::Steps`].
    pub objective: Objective,
    /// They order routes as the objective does. With one count to minimize, the other breaks ties.
    pub prices: Prices,
    pub terrain: Terrain,
    pub max_turns: u64,
    /// The limit on steps or cost. Where turns come first, it is part of `max_turns` instead.
    pub max_cost: u64,
    pub facing: Option<Heading>,
    pub end_facing: Option<Heading>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Want {
    /// The number alone. A search may leave the route in any state.
    Count,
    Route,
    Field,
}

/// What a step onto plain ground costs, and a quarter turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Prices {
    pub step: u64,
    pub turn: u64,
}

impl Prices {
    /// No best route has this many steps, or this many turns.
    const DOMINANT: u64 = 1 << 32;
    pub const STEPS: Self = Self { step: 1, turn: 0 };
    pub const TURNS: Self = Self { step: 0, turn: 1 };
    pub const STEPS_THEN_TURNS: Self = Self { step: Self::DOMINANT, turn: 1 };
    pub const TURNS_THEN_STEPS: Self = Self { step: 1, turn: Self::DOMINANT };

    #[inline(always)]
    pub fn of(self, steps: u64, turns: u64) -> u64 {
        steps * self.step + turns * self.turn
    }
}

/// Which cell's cost a step of the route pays. Through cells that cost 1, 5 and 9, a route from the first
/// to the last pays 5 + 9. Reversed, it must still pay 14, and so pays for the cells that it leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Terrain {
    Ignored,
    PaidOnEntering,
    /// The request is reversed.
    PaidOnLeaving,
}

/// What came of one search.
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

impl Request<'_> {
    /// The same ends, with another objective that ignores the terrain.
    pub fn minimizing(self, objective: Objective) -> Self {
        debug_assert!(objective != Objective::Cost);
        let prices = objective.prices();
        Self { objective, prices, terrain: Terrain::Ignored, ..self }
    }

    /// The same request, as if every cell cost 1.
    pub fn over_plain_ground(self) -> Self {
        let plain = Self { terrain: Terrain::Ignored, ..self };
        if self.prices == Prices::STEPS { plain.minimizing(Objective::Steps) } else { plain }
    }

    /// The same ends, at other prices, and with no limit but `max_cost`.
    pub fn priced(self, prices: Prices, max_cost: u64) -> Self {
        Self { objective: Objective::Cost, prices, max_cost, max_turns: UNLIMITED, ..self }
    }

    /// The same goals, with each heading and the terrain as a route in the other direction has them.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        let terrain = match self.terrain {
            Terrain::Ignored => Terrain::Ignored,
            Terrain::PaidOnEntering => Terrain::PaidOnLeaving,
            Terrain::PaidOnLeaving => Terrain::PaidOnEntering,
        };
        let facing = self.end_facing.map(Heading::reversed);
        Self { terrain, facing, end_facing: self.facing.map(Heading::reversed), ..self }
    }

    /// The reversed routes from one of the goals to the start.
    #[inline(always)]
    pub fn back_from(&self, goal: Cell) -> Request<'_> {
        Request { start: goal, goals: std::slice::from_ref(&self.start), ..self.reversed() }
    }

    /// The field of the routes from the start to every cell.
    pub fn field_from_start(&self) -> Request<'_> {
        Request { want: Want::Field, ..self.back_from(self.start) }
    }

    /// The field of the turns from the start to every cell, under the limit on turns.
    pub fn turns_from_start(&self) -> Request<'_> {
        let field = self.field_from_start().priced(Prices::TURNS, self.max_turns);
        Request { terrain: Terrain::Ignored, ..field }
    }

    /// The cell at which a search from the goals may stop.
    #[inline(always)]
    pub fn target(&self) -> Option<Cell> {
        (self.want != Want::Field).then_some(self.start)
    }

    pub fn goals_with_costs(&self) -> impl Iterator<Item = (Cell, u32)> {
        let own_costs = self.own_costs.iter().copied().chain(std::iter::repeat(0));
        self.goals.iter().copied().zip(own_costs)
    }

    #[inline(always)]
    pub fn puts_turns_first(&self) -> bool {
        matches!(self.objective, Objective::Turns | Objective::TurnsThenSteps)
    }

    /// Whether the costs of cells count.
    #[inline(always)]
    pub fn has_terrain(&self) -> bool {
        self.terrain != Terrain::Ignored
    }

    /// Whether there is a limit on turns that the best route may break, although another keeps it.
    #[inline(always)]
    pub fn turn_limit_may_bind(&self) -> bool {
        self.max_turns != UNLIMITED && !self.puts_turns_first()
    }

    #[inline(always)]
    pub fn has_facings(&self) -> bool {
        self.facing.is_some() || self.end_facing.is_some()
    }

    /// What a turn adds to the number that is minimized, unless turns come first.
    #[inline(always)]
    pub fn turn_cost(&self) -> u64 {
        if self.objective == Objective::Cost { self.prices.turn } else { 0 }
    }

    /// The price of a route's step between two open cells.
    #[inline(always)]
    pub fn step_price(&self, from: Cell, to: Cell) -> u64 {
        let paid = match self.terrain {
            Terrain::Ignored => return self.prices.step,
            Terrain::PaidOnEntering => to,
            Terrain::PaidOnLeaving => from,
        };
        (u64::from(self.grid.extra_costs()[self.grid.number(paid)]) + 1) * self.prices.step
    }

    /// The number that is minimized, for a route over plain ground.
    #[inline(always)]
    pub fn score(&self, steps: u64, turns: u64) -> u64 {
        if self.puts_turns_first() { turns } else { steps + self.turn_cost() * turns }
    }

    /// Gives a route over plain ground the facings, and checks it against the limits.
    #[inline]
    pub fn outcome_of(&self, route: &mut Route) -> Outcome {
        route.set_facings(self.facing, self.end_facing);
        let score = self.score(route.steps(), route.turns());
        if route.turns() > self.max_turns || score > self.max_cost {
            return Outcome::NoRoute;
        }
        Outcome::Found(score)
    }

    /// The highest price of a route that keeps the limit on the number that is minimized.
    #[inline]
    pub fn max_price(&self) -> u64 {
        let of_pair = |first: u64| first.saturating_mul(Prices::DOMINANT) | (Prices::DOMINANT - 1);
        match self.objective {
            Objective::Turns | Objective::TurnsThenSteps => of_pair(self.max_turns),
            Objective::Steps | Objective::StepsThenTurns => of_pair(self.max_cost),
            _ => self.max_cost,
        }
    }
}

impl Objective {
    #[inline(always)]
    pub(crate) fn prices(self) -> Prices {
        match self {
            Self::Steps | Self::StepsThenTurns => Prices::STEPS_THEN_TURNS,
            Self::Turns | Self::TurnsThenSteps => Prices::TURNS_THEN_STEPS,
            Self::Cost | Self::TurnCost(_) => Prices { step: 1, turn: self.turn_cost() },
        }
    }
}
