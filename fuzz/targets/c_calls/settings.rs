//! The options of a query, in C's terms and in Rust's.

use arbitrary::Arbitrary;
use maze::options::*;
use maze::status::MAZE_OK;
use maze::values::*;
use maze_algos::{Heading, Objective};

use super::handles::make;

#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Way(u8);

impl Way {
    pub fn heading(self) -> Heading {
        Heading::ALL[usize::from(self.0) % 4]
    }
}

pub fn constant(heading: Option<Heading>) -> maze_heading {
    heading.map_or(MAZE_HEADING_NONE, |heading| MAZE_NORTH + heading as u32)
}

/// In the order of their constants.
const NAMED: [Objective; 5] = [
    Objective::Steps,
    Objective::Turns,
    Objective::StepsThenTurns,
    Objective::TurnsThenSteps,
    Objective::Cost,
];
/// On both sides of what 8 and 16 bits hold, and the most that is allowed.
const TURN_COSTS: [u64; 6] = [0, 1, 3, 300, 70_000, u32::MAX as u64];

#[derive(Arbitrary, Debug)]
pub struct Settings {
    objective: u8,
    pub max_turns: Option<u8>,
    pub max_cost: Option<u8>,
    pub facing: Option<Way>,
    pub end_facing: Option<Way>,
    pub closest: bool,
    pub open_ends: bool,
}

impl Settings {
    pub fn objective(&self) -> Objective {
        let all = NAMED.into_iter().chain(TURN_COSTS.map(Objective::TurnCost));
        all.cycle().nth(self.objective.into()).unwrap()
    }

    pub fn options(&self) -> Box<maze_options> {
        let limit = |limit: Option<u8>| limit.map_or(MAZE_NO_LIMIT, u64::from);
        let mut handle = make(|out| maze_options_new(out)).unwrap();
        let options = &mut *handle;
        let statuses = [
            match self.objective() {
                Objective::TurnCost(cost) => maze_options_set_turn_cost(Some(options), cost),
                named => {
                    let place = NAMED.iter().position(|&other| other == named).unwrap();
                    maze_options_set_objective(Some(options), MAZE_STEPS + place as u32)
                }
            },
            maze_options_set_max_turns(Some(options), limit(self.max_turns)),
            maze_options_set_max_cost(Some(options), limit(self.max_cost)),
            maze_options_set_facing(Some(options), constant(self.facing.map(Way::heading))),
            maze_options_set_end_facing(Some(options), constant(self.end_facing.map(Way::heading))),
            maze_options_set_closest(Some(options), self.closest.into()),
            maze_options_set_open_ends(Some(options), self.open_ends.into()),
        ];
        assert_eq!(statuses, [MAZE_OK; 7]);
        handle
    }
}
