//! Small cases whose answers can be seen by eye.

use maze_algos::generate::{Generator, Kind};
use maze_algos::{
    Answer, Cell, Error, FieldQuery, Grid, Heading, Objective, Query, Role, Route, Solver,
};

/// A grid whose rows end in `/`, and the query from its `S` to its `E`.
fn parse(text: &str) -> (Grid, Query<'static>) {
    let rows: Vec<_> = text.split('/').collect();
    let find = |mark| {
        (0..).zip(&rows).find_map(|(row, cells)| Some(Cell::new(row, cells.find(mark)? as u32)))
    };
    (Grid::from_rows(&rows, b'#').unwrap(), Query::new(find('S').unwrap(), find('E').unwrap()))
}

fn route(grid: &Grid, query: Query<'_>) -> Option<Route> {
    Solver::new().solve(grid, &query).unwrap().found()
}

fn counts(grid: &Grid, query: Query<'_>) -> Option<(u64, u64)> {
    route(grid, query).map(|route| (route.steps(), route.turns()))
}

#[test]
fn steps_trade_against_turns() {
    let (grid, query) = parse("E#..S/...#./.....");
    assert_eq!(counts(&grid, query.minimize(Objective::StepsThenTurns)), Some((6, 3)));
    assert_eq!(counts(&grid, query.minimize(Objective::TurnsThenSteps)), Some((8, 2)));
    assert_eq!(counts(&grid, query.minimize(Objective::TurnCost(1))), Some((6, 3)));
    assert_eq!(counts(&grid, query.minimize(Objective::TurnCost(3))), Some((8, 2)));
    assert_eq!(counts(&grid, query.max_turns(2)), Some((8, 2)));
    assert_eq!(counts(&grid, query.max_turns(1)), None);
}

#[test]
fn a_tie_on_steps_goes_to_the_straighter_route() {
    let (grid, query) = parse("S.#/..E");
    let route = route(&grid, query.minimize(Objective::StepsThenTurns)).unwrap();
    assert_eq!(route.moves().map(Heading::letter).collect::<String>(), "SEE");
}

#[test]
fn a_reversal_is_two_turns() {
    let (grid, query) = parse("E.S");
    assert_eq!(counts(&grid, query.facing(Heading::East)), Some((2, 2)));
    let on_the_spot = Query::new(Cell::new(0, 1), Cell::new(0, 1));
    assert_eq!(
        counts(&grid, on_the_spot.facing(Heading::North).end_facing(Heading::South)),
        Some((0, 2))
    );
}

#[test]
fn only_closest_may_aim_at_a_wall() {
    let (grid, centre) = (Grid::from_rows(&["...", ".#.", "..."], b'#').unwrap(), Cell::new(1, 1));
    let query = Query::new(Cell::new(0, 0), centre);
    assert_eq!(
        Solver::new().solve(&grid, &query),
        Err(Error::InWall { role: Role::Goal, cell: centre })
    );
    let answer = Solver::new().solve(&grid, &query.closest(true)).unwrap();
    assert_eq!(answer.map(|route| route.steps()), Answer::Closest(1));
}

#[test]
fn bad_queries_name_their_cause() {
    let (grid, query) = parse("S#E");
    let (start, mut solver) = (Cell::new(0, 0), Solver::new());
    let mut refusal = |query: Query<'_>| solver.solve(&grid, &query).unwrap_err().to_string();
    assert_eq!(refusal(Query::to_any(start, &[])), "there is no goal");
    assert_eq!(refusal(Query::new(Cell::new(0, 1), start)), "the start 0,1 is in a wall");
    assert!(
        refusal(Query::new(start, Cell::new(1, 0)).closest(true))
            .starts_with("the goal 1,0 is outside")
    );
    assert!(refusal(query.minimize(Objective::TurnCost(1 << 32))).contains("overflow"));
    let closest = Query::new(start, start).closest(true);
    assert_eq!(solver.count(&grid, &closest), Err(Error::ClosestCount));
    let short = solver.fill_field(&grid, &FieldQuery::from_starts(&[start]), &mut [0; 2]).map(drop);
    assert_eq!(short, Err(Error::ShortBuffer { given: 2, needed: 3 }));
}

#[test]
fn a_route_turns_round_on_the_spot() {
    let (grid, query) = parse("..S.#/###.#/###.E");
    let query = query.minimize(Objective::Turns).facing(Heading::West);
    assert_eq!(counts(&grid, query), Some((4, 4)));
}

#[test]
fn an_error_names_the_goal_at_fault() {
    let (grid, _) = parse("S#E");
    let goals = [Cell::new(0, 2), Cell::new(0, 1)];
    let error = Solver::new().solve(&grid, &Query::to_any(Cell::new(0, 0), &goals)).unwrap_err();
    assert_eq!(error.cell(), Some(goals[1]));
}

#[test]
fn only_a_limit_on_turns_that_binds_is_refused_over_terrain() {
    let grid = Grid::from_costs(&[1, 9, 1, 1, 1, 1], 2, 3).unwrap();
    let query = Query::new(Cell::new(0, 0), Cell::new(0, 2));
    assert_eq!(route(&grid, query.max_turns(2)).unwrap().cost(), 4);
    assert_eq!(Solver::new().solve(&grid, &query.max_turns(1)), Err(Error::TurnLimitOnCosts));
    assert_eq!(route(&grid, query.max_turns(0).facing(Heading::North)), None);
    assert_eq!(route(&grid, query.max_turns(1).minimize(Objective::Steps)).unwrap().cost(), 10);
}

/// Each of these would take hours if it scanned a line again for every corner or goal on it.
#[test]
fn long_lines_are_not_scanned_again_and_again() {
    const LONG: u32 = 1 << 19;
    let comb = Grid::from_fn(2, LONG, |cell| cell.row == 1 && cell.col % 2 == 1).unwrap();
    let along = Query::new(Cell::new(1, 0), Cell::new(1, LONG - 2));
    for objective in [Objective::StepsThenTurns, Objective::TurnsThenSteps, Objective::TurnCost(2)]
    {
        assert_eq!(counts(&comb, along.minimize(objective)), Some((LONG.into(), 2)));
    }

    let strip = Grid::from_fn(1, LONG, |cell| cell.col == 1).unwrap();
    let goals: Vec<_> = (2..LONG).map(|col| Cell::new(0, col)).collect();
    let answer = Solver::new().solve(&strip, &Query::to_any(Cell::new(0, 0), &goals).closest(true));
    assert_eq!(answer.unwrap().map(|route| route.steps()), Answer::Closest(0));

    let is_rung = |cell: Cell| cell.row.is_multiple_of(2) || cell.col == 0 || cell.col == 99;
    let mut ladder = Grid::from_fn(LONG / 4, 101, |cell| !is_rung(cell)).unwrap();
    ladder.set_wall(Cell::new(2, 99), true).unwrap();
    assert_eq!(counts(&ladder, Query::new(Cell::new(LONG / 8, 50), Cell::new(2, 100))), None);
}

#[test]
fn routes_on_an_empty_grid_bend_once_at_most() {
    let (grid, mut generator) = (Grid::new(70, 200).unwrap(), Generator::new(1));
    for _ in 0..200 {
        let [start, goals @ ..] = [(); 3].map(|()| generator.open_cell(&grid).unwrap());
        assert!(counts(&grid, Query::to_any(start, &goals)).unwrap().1 <= 1);
    }
}

#[test]
fn eight_threads_agree_with_one() {
    let mut generator = Generator::new(2);
    for kind in [Kind::Blocks, Kind::Perfect, Kind::Random { percent: 20 }] {
        let grid = generator.grid(kind, 200, 200).unwrap().grid;
        let objectives = [Objective::Steps, Objective::Turns, Objective::TurnCost(2)];
        let mut cell = || generator.open_cell(&grid).unwrap();
        let queries: Vec<_> = (0..30)
            .map(|index| Query::new(cell(), cell()).minimize(objectives[index % 3]))
            .collect();
        let answers = |grid: &Grid| {
            let mut solver = Solver::new();
            queries.iter().map(|query| solver.solve(grid, query)).collect::<Vec<_>>()
        };
        // The copy has no views yet, so the threads race to build them.
        let (expected, shared) = (answers(&grid), grid.clone());
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| assert_eq!(answers(&shared), expected));
            }
        });
    }
}

#[test]
fn a_goal_that_is_listed_again_changes_nothing() {
    let grid = Grid::new(9, 9).unwrap();
    let goals = [Cell::new(5, 5); 3];
    for copies in 1..=3 {
        let query = Query::to_any(Cell::new(7, 7), &goals[..copies]).max_cost(1).closest(true);
        let answer = Solver::new().solve(&grid, &query).unwrap();
        assert_eq!(answer.map(|route| route.end().manhattan(goals[0])), Answer::Closest(3));
    }
}

#[test]
fn over_terrain_a_limit_that_any_cheapest_route_keeps_is_answered() {
    let grid = Grid::from_costs(&[1, 1, 1, 1, 1, 1, 1, 1, 2], 3, 3).unwrap();
    let query = Query::new(Cell::new(2, 0), Cell::new(0, 2)).max_turns(1);
    assert_eq!(route(&grid, query).unwrap().to_string(), "NNEE");
}
