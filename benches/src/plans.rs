//! Each search beside the next best, on a job that it is chosen for. These rows set the thresholds
//! of the plan, and a search stays only while it has one that it clearly wins.

use maze_algos::generate::{Generator, Kind};
use maze_algos::{Cell, FieldQuery, Grid, Heading, Measure, Objective, Plan, Query, Route, Solver};

use crate::Result;
use crate::scenarios::connected_pairs;
use crate::table::{Table, quickest};

#[derive(Clone, Copy)]
enum Job {
    Route(&'static str),
    /// A count of steps or, with a limit, of turns, on a grid that has no views yet.
    FirstCount(Option<u64>),
    /// A route of steps on a grid that has no views yet, to a goal at most so far away.
    FirstRoute(u64),
    /// The same, on a grid whose views are built.
    ShortRoute(u64),
    /// A shortest route, with the grid taken as the lattice of a maze with thin walls.
    ThinRoute,
    /// A shortest route under a limit halfway between the fewest turns and those of a shortest route.
    Limit,
    Field(Measure),
    Range(u64),
}

/// Each with the kind and the side of its grid.
const ROWS: &[(&str, u32, Job)] = &[
    ("random-0", 600, Job::FirstRoute(u64::MAX)),
    ("random-20", 40, Job::FirstCount(None)),
    ("random-20", 100, Job::FirstCount(Some(10))),
    ("random-20", 2000, Job::FirstRoute(32)),
    ("random-20", 2000, Job::ShortRoute(32)),
    ("rooms", 24, Job::FirstRoute(u64::MAX)),
    ("rooms", 64, Job::FirstRoute(u64::MAX)),
    ("blocks", 600, Job::Route("steps")),
    ("rooms", 600, Job::Route("steps")),
    ("random-1", 600, Job::Route("steps")),
    ("random-35", 600, Job::Route("steps")),
    ("loops-15", 600, Job::Route("steps")),
    ("loops-30", 600, Job::Route("steps")),
    ("loops-2", 600, Job::Route("steps")),
    ("loops-2", 599, Job::ThinRoute),
    ("rooms", 599, Job::ThinRoute),
    ("random-20", 600, Job::Route("turns")),
    ("rooms", 600, Job::Route("steps,turns")),
    ("random-20", 600, Job::Route("steps,turns")),
    ("random-20", 600, Job::Route("turns,steps")),
    ("rooms", 600, Job::Route("turn-cost=3")),
    ("random-20", 600, Job::Route("turn-cost=3")),
    ("random-20", 600, Job::Route("turn-cost=50")),
    ("random-20", 600, Job::Route("turn-cost=1000")),
    ("loops-2", 600, Job::Route("turn-cost=3")),
    ("perfect", 1000, Job::Route("turn-cost=3")),
    ("random-20", 200, Job::Limit),
    ("random-30", 2000, Job::Limit),
    ("blocks", 600, Job::Field(Measure::Steps)),
    ("rooms", 600, Job::Field(Measure::Steps)),
    ("random-40", 600, Job::Field(Measure::Steps)),
    ("random-25", 600, Job::Field(Measure::Steps)),
    ("loops-2", 600, Job::Field(Measure::Steps)),
    ("spiral", 600, Job::Field(Measure::Turns)),
    ("rooms", 600, Job::Field(Measure::TurnCost(3))),
    ("loops-2", 600, Job::Field(Measure::TurnCost(3))),
    ("random-10", 600, Job::Range(6)),
    ("random-10", 600, Job::Range(60)),
];

pub fn run() -> Result {
    let mut table = Table::new(
        "µs a query: the plan chosen, and the next best",
        &["chosen", "next"],
        &["ratio"],
    );
    for &(kind, side, job) in ROWS {
        let mut trial = Trial::new(kind.parse()?, side, job)?;
        let chosen = trial.time(None)?;
        let mut others = Vec::new();
        // Far ends would make a window of the whole grid.
        for plan in Plan::all().filter(|&plan| plan != chosen.plan && plan != Plan::Window) {
            if trial.is_answered_by(plan)? {
                others.push(trial.time(Some(plan))?);
            }
        }
        if let Some(other) = others.iter().find(|other| other.digest != chosen.digest) {
            return Err(format!("{} disagrees with {} on {kind}", other.plan, chosen.plan).into());
        }
        let next = others.iter().min_by(|one, other| one.micros.total_cmp(&other.micros));
        let name = format!("{side}×{side} {kind}, {}: {}", job.name(), chosen.plan);
        match next {
            Some(next) => {
                let times = [chosen.micros, next.micros];
                table.row(
                    &format!("{name}, {}", next.plan),
                    &times,
                    &[next.micros / chosen.micros],
                );
            }
            None => table.row(&format!("{name}, and all others give up"), &[chosen.micros], &[]),
        }
    }
    table.finish();
    Ok(())
}

impl Job {
    fn name(self) -> String {
        match self {
            Self::Route(objective) => objective.into(),
            Self::FirstCount(None) => "first count of steps".into(),
            Self::FirstCount(Some(_)) => "first count of turns".into(),
            Self::FirstRoute(u64::MAX) => "first route".into(),
            Self::FirstRoute(_) => "first short route".into(),
            Self::ShortRoute(_) => "short route".into(),
            Self::ThinRoute => "steps between thin walls".into(),
            Self::Limit => "binding limit".into(),
            Self::Field(measure) => format!("field of {measure}"),
            Self::Range(steps) => format!("within {steps}"),
        }
    }
}

struct Trial {
    grid: Grid,
    job: Job,
    queries: Vec<Query<'static>>,
    /// The start and the goal of each.
    ends: Vec<(Cell, Cell)>,
}

struct Timed {
    /// The plan that answered most of the queries.
    plan: Plan,
    micros: f64,
    /// The sum of the answers.
    digest: u64,
}

impl Trial {
    fn new(kind: Kind, side: u32, job: Job) -> Result<Self> {
        let mut generator = Generator::new(1);
        let maze = generator.grid(kind, side, side)?;
        let mut grid = maze.grid;
        if let Job::ThinRoute = job {
            let inward = |block: Cell| block.moved(Heading::North, 1).moved(Heading::West, 1);
            let framed = Grid::from_fn(side + 2, side + 2, |block| grid.is_wall(inward(block)))?;
            grid = Grid::from_lattice(&framed)?;
        }
        let count = match job {
            Job::Limit => 1,
            Job::Field(_) => 3,
            _ if side <= 100 => 500,
            _ => 30,
        };
        let mut pairs = connected_pairs(&mut generator, &grid, count)?;
        if let Job::Limit = job {
            pairs = vec![(maze.start, maze.goal)];
        }
        let queries = pairs
            .iter()
            .map(|&(start, goal)| query(&grid, job, start, goal))
            .collect::<Result<_>>()?;
        Ok(Self { grid, job, queries, ends: pairs })
    }

    /// Whether preferring a plan makes it answer most of the first few queries.
    fn is_answered_by(&mut self, plan: Plan) -> Result<bool> {
        let mut runner = Runner::new(&self.grid, Some(plan));
        let mut answered = 0;
        let tries = self.queries.len().min(3);
        for place in 0..tries {
            runner.answer(self, place)?;
            answered += usize::from(runner.solver.last_plan() == Some(plan));
        }
        Ok(2 * answered > tries)
    }

    fn time(&mut self, plan: Option<Plan>) -> Result<Timed> {
        let mut runner = Runner::new(&self.grid, plan);
        let mut plans = Vec::new();
        let count = self.queries.len();
        let (time, digest) = quickest(|| {
            plans.clear();
            (0..count).try_fold(0, |sum, place| {
                let answer = runner.answer(self, place)?;
                plans.extend(runner.solver.last_plan());
                Ok::<_, maze_algos::Error>(sum + answer)
            })
        });
        let uses = |plan: &Plan| plans.iter().filter(|&used| used == plan).count();
        let plan = Plan::all().max_by_key(uses).ok_or("there are no plans")?;
        Ok(Timed { plan, micros: time / count as f64, digest: digest? })
    }
}

fn query(grid: &Grid, job: Job, start: Cell, goal: Cell) -> Result<Query<'static>> {
    let query = Query::new(start, goal);
    let turns = |objective| -> Result<u64> {
        Ok(Solver::new()
            .solve(grid, &query.minimize(objective))?
            .found()
            .ok_or("no route")?
            .turns())
    };
    Ok(match job {
        Job::Route(objective) => query.minimize(objective.parse()?),
        Job::FirstCount(Some(max_turns)) => query.minimize(Objective::Turns).max_turns(max_turns),
        Job::FirstRoute(most_steps) | Job::ShortRoute(most_steps) => {
            let route = Solver::new().solve(grid, &query)?.found().ok_or("no route")?;
            let near = route.cells().zip(0..=most_steps).last().map_or(goal, |(cell, _)| cell);
            Query::new(start, near)
        }
        Job::Limit => {
            query.max_turns(turns(Objective::Turns)?.midpoint(turns(Objective::StepsThenTurns)?))
        }
        Job::FirstCount(None) | Job::ThinRoute | Job::Field(_) | Job::Range(_) => query,
    })
}

/// A solver, and the buffers for its answers.
struct Runner {
    solver: Solver,
    route: Route,
    counts: Vec<u32>,
    range: Vec<maze_algos::Reached>,
}

impl Runner {
    fn new(grid: &Grid, plan: Option<Plan>) -> Self {
        let mut solver = Solver::new();
        solver.prefer(plan);
        Self {
            solver,
            route: Route::default(),
            counts: vec![0; grid.cell_count()],
            range: Vec::new(),
        }
    }

    fn answer(
        &mut self,
        trial: &mut Trial,
        place: usize,
    ) -> std::result::Result<u64, maze_algos::Error> {
        if matches!(trial.job, Job::FirstCount(_) | Job::FirstRoute(_)) {
            // That makes it build its views again.
            trial.grid.set_simd_level(trial.grid.simd_level());
        }
        let Trial { grid, job, queries, ends } = &*trial;
        let (start, goal) = &ends[place];
        let from_start = FieldQuery::from_starts(std::slice::from_ref(start));
        Ok(match *job {
            Job::FirstCount(_) => self.solver.count(grid, &queries[place])?.unwrap_or(0),
            Job::Field(measure) => {
                let field =
                    self.solver.fill_field(grid, &from_start.measure(measure), &mut self.counts)?;
                field.get(*goal).unwrap_or(0).into()
            }
            Job::Range(steps) => {
                self.solver.within(grid, &from_start.max_cost(steps), &mut self.range)?;
                self.range.len() as u64
            }
            _ => {
                let route = self.solver.solve_into(grid, &queries[place], &mut self.route)?.found();
                let by_turns = matches!(job, Job::Route("turns" | "turns,steps"));
                route.map_or(0, |route| if by_turns { route.turns() } else { route.cost() })
            }
        })
    }
}
