//! Fields, ranges and next moves against the naive twin, by each search, at every SIMD level.

use maze_algos::{Cell, Error, Field, FieldQuery, Grid, Heading, Measure, Plan, Reached, Solver};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::naive::{self, FieldQuestion};
use crate::scene::{ANY, Scene, TINY, config, facing, scene, turn_cost};

prop_compose! {
    /// The limit is in eighths of the highest count, until the question is [placed](place).
    pub fn question()(
        ends in select(&[0, 1, 1, 1, 1, 2, 2, 9, 9][..]),
        mut own_costs in prop_oneof![
            4 => Just(Vec::new()),
            1 => vec(0..20u32, 9),
            1 => vec(select(&[0, 3, 65_000, 66_000, 1 << 31][..]), 9),
        ],
        measure in prop_oneof![
            select(&[Measure::Steps, Measure::Turns, Measure::Cost][..]),
            turn_cost().prop_map(Measure::TurnCost),
        ],
        max_cost in prop::option::weighted(0.4, 0..9u64),
        facing in facing(),
        end_facing in facing(),
        are_goals: bool,
        open_ends in prop::bool::weighted(0.2),
    ) -> FieldQuestion {
        own_costs.truncate(ends);
        let ends = vec![Cell::default(); ends];
        FieldQuestion { ends, are_goals, own_costs, measure, max_cost, facing, end_facing, open_ends }
    }
}

pub fn place(scene: &mut Scene, mut question: FieldQuestion) -> FieldQuestion {
    for end in &mut question.ends {
        *end = if question.open_ends { scene.any_cell() } else { scene.open_cell() };
    }
    if let Some(eighths) = question.max_cost.take() {
        let highest = question.by_heading(&scene.grid).into_iter().flatten().max().flatten();
        question.max_cost = Some(highest.unwrap_or(0) * eighths / 8);
    }
    question
}

/// What a field holds, unless a count does not fit.
fn narrowed(counts: impl Iterator<Item = Option<u64>>) -> Option<Vec<u32>> {
    let fitted = |count: u64| u32::try_from(count).ok().filter(|&count| count != Field::UNREACHED);
    counts.map(|count| count.map_or(Some(Field::UNREACHED), fitted)).collect()
}

/// What a call wrote, unless it overflowed.
fn unless_overflow<T>(result: Result<(), Error>, written: T) -> Option<T> {
    match result {
        Err(Error::FieldOverflow(_)) => None,
        result => Some(result.map(|()| written).unwrap()),
    }
}

fn assert_fields_are_right(mut scene: Scene, question: FieldQuestion) {
    let question = place(&mut scene, question);
    let query = question.query();
    let by_heading = question.by_heading(&scene.grid);
    let field = narrowed(by_heading.iter().map(|&counts| question.count(counts)));
    let four =
        narrowed((0..4).flat_map(|heading| by_heading.iter().map(move |counts| counts[heading])));
    let range = field.as_ref().map(|counts| {
        let all = scene.grid.cells().zip(counts).map(|(cell, &cost)| Reached { cell, cost });
        all.filter(|reached| reached.cost != Field::UNREACHED).collect::<Vec<_>>()
    });

    let mut solver = Solver::new();
    scene.at_each_level(|grid| {
        let plans =
            [Plan::QueueField, Plan::RoomField, Plan::RunField, Plan::Sweeps, Plan::Dijkstra];
        for plan in plans.map(Some).into_iter().chain([None]) {
            solver.prefer(plan);
            let mut counts = vec![7; grid.cell_count()];
            let result = solver.fill_field(grid, &query, &mut counts).map(|_| ());
            assert_eq!(
                unless_overflow(result, counts),
                field,
                "{plan:?}: {question:?} on {grid:?}"
            );

            let mut counts = vec![7; 4 * grid.cell_count()];
            let result = solver.fill_heading_fields(grid, &query, &mut counts).map(|_| ());
            assert_eq!(unless_overflow(result, counts), four, "{plan:?}: {question:?} on {grid:?}");

            let mut reached = Vec::new();
            let result = solver.within(grid, &query, &mut reached);
            reached.sort();
            assert_eq!(
                unless_overflow(result, reached),
                range,
                "{plan:?}: {question:?} on {grid:?}"
            );
        }
    });
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn on_tiny_grids(scene in scene(TINY), question in question()) {
        assert_fields_are_right(scene, question);
    }

    /// Following the next move from any cell pays just what the field says.
    #[test]
    fn next_moves(mut scene in scene(TINY), question in question(), mut heading in select(&Heading::ALL[..])) {
        let are_goals = question.are_goals || question.turn_price() != 0;
        let question = place(&mut scene, FieldQuestion { are_goals, ..question });
        let query = question.query();
        let mut cell = scene.open_cell();
        let grid = &scene.grid;
        let opened = naive::opened(grid, if question.open_ends { &question.ends } else { &[] });
        let mut counts = vec![0; 4 * grid.cell_count()];
        let Ok(fields) = Solver::new().fill_heading_fields(grid, &query, &mut counts) else { return Ok(()) };
        let count = fields[heading as usize].get(cell).map(u64::from);

        let mut paid = 0;
        for _ in 0..4 * grid.cell_count() {
            let next = if question.turn_price() == 0 {
                query.next_move(grid, fields[0], cell)
            } else {
                query.next_move_facing(grid, fields, cell, heading)
            };
            let Some(next) = next.unwrap() else { break };
            prop_assert!(opened.can_step(cell, next));
            let entered = if are_goals { cell.moved(next, 1) } else { cell };
            paid += question.step_price(&opened, entered) + question.turn_price() * heading.turns_to(next);
            cell = cell.moved(next, 1);
            heading = next;
        }
        paid += question.turn_price() * Heading::turns_between(Some(heading), question.end_facing);
        let own_cost = |place: usize| u64::from(question.own_costs.get(place).copied().unwrap_or(0));
        let here = (0..question.ends.len()).filter(|&place| question.ends[place] == cell);
        if count.is_some() {
            prop_assert_eq!(here.map(|place| paid + own_cost(place)).min(), count);
        }
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn on_any_grid(scene in scene(ANY), question in question()) {
        assert_fields_are_right(scene, question);
    }

    #[test]
    fn a_few_steps_round_one_start(mut scene in scene(ANY), max_cost in 0..34u64) {
        let ends = vec![scene.open_cell()];
        let question = FieldQuestion { ends, measure: Measure::Steps, max_cost: Some(max_cost), ..Default::default() };
        let counts = question.by_heading(&scene.grid).into_iter().map(|counts| question.count(counts));
        let reached = |(cell, count): (Cell, Option<u64>)| Some(Reached { cell, cost: count? as u32 });
        let expected: Vec<_> = scene.grid.cells().zip(counts).filter_map(reached).collect();
        let mut range = Vec::new();
        Solver::new().within(&scene.grid, &question.query(), &mut range).unwrap();
        range.sort();
        prop_assert_eq!(range, expected);
    }
}

/// The last count of a row of cells that all cost the same, and the plan that found it.
fn last_count(cols: u32, cost: u16, own_cost: u32) -> Result<(u32, Option<Plan>), Error> {
    let grid = Grid::from_costs(&vec![cost; cols as usize], 1, cols)?;
    let mut counts = vec![0; grid.cell_count()];
    let mut solver = Solver::new();
    let (starts, own_costs) = ([Cell::new(0, 0)], [own_cost]);
    solver.fill_field(
        &grid,
        &FieldQuery::from_starts(&starts).own_costs(&own_costs),
        &mut counts,
    )?;
    Ok((counts[cols as usize - 1], solver.last_plan()))
}

#[test]
fn counts_outgrow_a_lane_but_never_wrap() {
    assert_eq!(last_count(70_001, 9, 0), Ok((630_000, Some(Plan::Sweeps))));
    assert_eq!(last_count(100, 4096, 0), Ok((99 * 4096, Some(Plan::Dijkstra))));
    assert_eq!(last_count(65_537, u16::MAX, 65_534), Ok((u32::MAX - 1, Some(Plan::Dijkstra))));
    assert_eq!(
        last_count(65_537, u16::MAX, 65_535),
        Err(Error::FieldOverflow(Cell::new(0, 65_536)))
    );
    assert_eq!(last_count(3, 2, u32::MAX - 5), Ok((u32::MAX - 1, Some(Plan::Dijkstra))));
    assert_eq!(last_count(3, 2, u32::MAX - 4), Err(Error::FieldOverflow(Cell::new(0, 2))));
}

#[test]
fn thin_walls_are_swept_unless_twice_their_counts_would_not_fit() {
    let grid = Grid::with_thin_walls(1, 3).unwrap();
    let starts = [Cell::new(0, 0)];
    let half = u32::MAX / 2;
    for (own_cost, plan) in [(5, Plan::Sweeps), (half, Plan::Dijkstra), (half + 1, Plan::Dijkstra)]
    {
        let own_costs = [own_cost];
        let query = FieldQuery::from_starts(&starts).own_costs(&own_costs);
        let mut counts = [0; 3];
        let mut solver = Solver::new();
        solver.fill_field(&grid, &query.measure(Measure::TurnCost(3)), &mut counts).unwrap();
        assert_eq!(counts, [own_cost, own_cost + 1, own_cost + 2]);
        assert_eq!(solver.last_plan(), Some(plan));
    }
}

#[test]
fn bad_field_queries_name_their_cause() {
    let grid = Grid::from_rows(&[".#"], b'#').unwrap();
    let ends = [Cell::new(0, 0), Cell::new(0, 1)];
    let refusal =
        |query| Solver::new().fill_field(&grid, &query, &mut [0; 2]).unwrap_err().to_string();
    assert_eq!(refusal(FieldQuery::to_goals(&ends)), "the goal 0,1 is in a wall");
    let query = FieldQuery::from_starts(&ends[..1]);
    assert_eq!(refusal(query.own_costs(&[1, 2])), "there are 2 own costs for 1 ends");
    let field = Field::new(&grid, &[0, 0]).unwrap();
    assert_eq!(
        query.measure(Measure::Turns).next_move(&grid, field, ends[0]),
        Err(Error::NeedsHeadings)
    );
    assert_eq!(
        query.next_move_facing(&grid, [field; 4], ends[0], Heading::East),
        Err(Error::NeedsHeadings)
    );
}
