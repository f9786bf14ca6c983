//! Draws the picture at the top of the README:
//! `cargo run --example four_routes < samples/maze.txt > docs/four-routes.svg`

use std::io;

use maze_algos::{Hand, Objective, Query, Solver};
use maze_draw::Picture;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let maze = maze_io::text::read(io::stdin(), &Default::default())?;
    let (&start, &goal) =
        maze.starts.first().zip(maze.goals.first()).ok_or("the maze needs an S and an E")?;
    let (mut solver, mut routes) = (Solver::new(), Vec::new());
    for (name, hand) in [("left hand", Hand::Left), ("right hand", Hand::Right)] {
        let route = solver.walk(&maze.grid, start, goal, None, hand)?.ok_or("a walk loops")?;
        routes.push((format!("{name}: {} steps", route.steps()), route));
    }
    for (name, objective) in
        [("shortest", Objective::StepsThenTurns), ("straightest", Objective::TurnsThenSteps)]
    {
        let route = solver
            .solve(&maze.grid, &Query::new(start, goal).minimize(objective))?
            .found()
            .ok_or("no route")?;
        let count = if name == "shortest" {
            format!("{} steps", route.steps())
        } else {
            format!("{} turns", route.turns())
        };
        routes.push((format!("{name}: {count}"), route));
    }
    let base = Picture::new(&maze.grid).starts(&maze.starts).goals(&maze.goals);
    let pictures: Vec<_> =
        routes.iter().map(|(caption, route)| base.route(route).caption(caption)).collect();
    Ok(maze_draw::write_svg(io::stdout().lock(), &pictures)?)
}
