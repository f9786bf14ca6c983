//! The commands that find one route: `solve` and `walk`.

use std::time::Instant;

use maze_algos::{Answer, Solver};
use maze_io::json::Outcome;

use crate::args::{SolveArgs, WalkArgs};
use crate::input::Maze;
use crate::report::report;
use crate::{Output, Verdict, failure};

pub fn solve(args: &SolveArgs, out: &mut Output) -> Verdict {
    let maze = Maze::read(&args.grid, args.from.as_slice(), &args.to)?;
    let query = args.query.query(maze.only_start()?, maze.some_goals()?);
    let mut solver = Solver::new();
    let began = Instant::now();
    let solve = if args.middle { Solver::solve_down_the_middle } else { Solver::solve };
    let answer = solve(&mut solver, &maze.grid, &query).map_err(|error| maze.refusal(error))?;
    if args.explain {
        let time = began.elapsed();
        let plan = solver.last_plan().map_or("none".into(), |plan| plan.to_string());
        failure::warn(format_args!("search: {plan}; time: {time:.1?}"));
    }
    let outcome = match &answer {
        Answer::Found(route) => Outcome::Found(route),
        Answer::Closest(route) => Outcome::Closest(route),
        Answer::NoRoute => Outcome::NoRoute,
    };
    report(&maze, outcome, &args.grid, &args.report, out)
}

pub fn walk(args: &WalkArgs, out: &mut Output) -> Verdict {
    let maze = Maze::read(&args.grid, args.from.as_slice(), args.to.as_slice())?;
    let (start, goal) = (maze.only_start()?, maze.only_goal()?);
    let walk = Solver::new().walk(&maze.grid, start, goal, args.facing, args.hand);
    let walk = walk.map_err(|error| maze.refusal(error))?;
    let outcome = walk.as_ref().map_or(Outcome::Loops, Outcome::Found);
    report(&maze, outcome, &args.grid, &args.report, out)
}
