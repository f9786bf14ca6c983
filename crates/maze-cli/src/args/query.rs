//! What a route should have least of, and what it must keep to.

use clap::{Args, ValueEnum};
use maze_algos::{Cell, Heading, Objective, Query};

use super::values::count;

#[derive(Args)]
pub struct QueryArgs {
    /// What to have least of; of a pair, the first comes first
    #[arg(long, default_value = "steps", ignore_case = true)]
    minimize: Minimize,
    /// Minimize steps + C × turns
    #[arg(long, value_name = "C", value_parser = count, allow_negative_numbers = true, conflicts_with = "minimize")]
    turn_cost: Option<u64>,
    /// Allow at most K quarter turns; a reversal is two
    #[arg(long, value_name = "K", value_parser = count, allow_negative_numbers = true)]
    max_turns: Option<u64>,
    /// Count turns from this heading: N, E, S or W
    #[arg(long, value_name = "H")]
    facing: Option<Heading>,
    /// Count the turns needed to face this way at the goal
    #[arg(long, value_name = "H")]
    end_facing: Option<Heading>,
    /// If there is no route, get as near as possible; a goal may be in a wall
    #[arg(long)]
    closest: bool,
}

impl QueryArgs {
    pub fn objective(&self) -> Objective {
        self.turn_cost.map(Objective::TurnCost).unwrap_or(match self.minimize {
            Minimize::Steps => Objective::Steps,
            Minimize::Turns => Objective::Turns,
            Minimize::StepsThenTurns => Objective::StepsThenTurns,
            Minimize::TurnsThenSteps => Objective::TurnsThenSteps,
        })
    }

    /// Whether the query is for the fewest steps and nothing else, so that an index can answer it.
    pub fn is_plain_steps(&self) -> bool {
        self.objective() == Objective::Steps && self.max_turns.is_none() && !self.closest
    }

    pub fn query<'a>(&self, start: Cell, goals: &'a [Cell]) -> Query<'a> {
        let query =
            Query::to_any(start, goals).minimize(self.objective()).max_turns(self.max_turns);
        query.facing(self.facing).end_facing(self.end_facing).closest(self.closest)
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Minimize {
    Steps,
    Turns,
    #[value(name = "steps,turns")]
    StepsThenTurns,
    #[value(name = "turns,steps")]
    TurnsThenSteps,
}
