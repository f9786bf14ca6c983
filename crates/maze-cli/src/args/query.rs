//! What a route minimizes, and its limits.

use clap::{Args, ValueEnum};
use maze_algos::{Cell, FieldQuery, Heading, Measure, Objective, Query};

use super::values::count;

#[derive(Args)]
pub struct QueryArgs {
    /// What to minimize; in a pair, the second breaks ties. Cost is steps unless cells have costs
    #[arg(long, default_value = "cost", ignore_case = true)]
    minimize: Minimize,
    /// Allow at most K quarter turns; a reversal is two
    #[arg(long, value_name = "K", value_parser = count, allow_negative_numbers = true)]
    max_turns: Option<u64>,
    #[command(flatten)]
    rules: Rules,
    /// If there is no route, get as near as possible; a goal may be in a wall
    #[arg(long)]
    closest: bool,
}

#[derive(Args)]
pub struct MeasureArgs {
    /// What to count. Cost is steps unless cells have costs
    #[arg(long, default_value = "cost", ignore_case = true)]
    minimize: Count,
    #[command(flatten)]
    rules: Rules,
}

// The options that routes and fields share. A doc comment here would replace their commands' help.
#[derive(Args)]
struct Rules {
    /// Minimize cost + C × turns
    #[arg(long, value_name = "C", value_parser = count, allow_negative_numbers = true)]
    #[arg(conflicts_with = "minimize")]
    turn_cost: Option<u64>,
    /// Allow at most N of what is minimized, or of the first of a pair
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    max_cost: Option<u64>,
    /// Count turns from this heading: N, E, S or W
    #[arg(long, value_name = "H")]
    facing: Option<Heading>,
    /// Count the turns needed to face this way at the end
    #[arg(long, value_name = "H")]
    end_facing: Option<Heading>,
    /// Treat the starts and the goals as open cells of cost 1, even in a wall
    #[arg(long)]
    open_ends: bool,
}

impl QueryArgs {
    pub fn objective(&self) -> Objective {
        match self.minimize {
            Minimize::Cost => self.rules.turn_cost.map_or(Objective::Cost, Objective::TurnCost),
            Minimize::Steps => Objective::Steps,
            Minimize::Turns => Objective::Turns,
            Minimize::StepsThenTurns => Objective::StepsThenTurns,
            Minimize::TurnsThenSteps => Objective::TurnsThenSteps,
        }
    }

    /// Whether the answer is one number that needs no route.
    pub fn is_plain_count(&self) -> bool {
        let is_pair = matches!(self.minimize, Minimize::StepsThenTurns | Minimize::TurnsThenSteps);
        !is_pair && !self.closest
    }

    /// Whether, on a grid with no costs, the query is for the fewest steps and nothing else, so
    /// that an index can answer it.
    pub fn is_plain_steps(&self) -> bool {
        matches!(self.objective(), Objective::Cost | Objective::Steps)
            && self.max_turns.is_none()
            && self.rules.max_cost.is_none()
            && !self.rules.open_ends
            && !self.closest
    }

    pub fn query<'a>(&self, start: Cell, goals: &'a [Cell]) -> Query<'a> {
        Query::to_any(start, goals)
            .minimize(self.objective())
            .max_turns(self.max_turns)
            .max_cost(self.rules.max_cost)
            .facing(self.rules.facing)
            .end_facing(self.rules.end_facing)
            .open_ends(self.rules.open_ends)
            .closest(self.closest)
    }
}

impl MeasureArgs {
    pub fn measure(&self) -> Measure {
        match self.minimize {
            Count::Cost => self.rules.turn_cost.map_or(Measure::Cost, Measure::TurnCost),
            Count::Steps => Measure::Steps,
            Count::Turns => Measure::Turns,
        }
    }

    /// Adds these options to a query that has only its ends.
    pub fn query<'a>(&self, ends: FieldQuery<'a>) -> FieldQuery<'a> {
        ends.measure(self.measure())
            .max_cost(self.rules.max_cost)
            .facing(self.rules.facing)
            .end_facing(self.rules.end_facing)
            .open_ends(self.rules.open_ends)
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Minimize {
    Cost,
    Steps,
    Turns,
    #[value(name = "steps,turns")]
    StepsThenTurns,
    #[value(name = "turns,steps")]
    TurnsThenSteps,
}

#[derive(Clone, Copy, ValueEnum)]
enum Count {
    Cost,
    Steps,
    Turns,
}
