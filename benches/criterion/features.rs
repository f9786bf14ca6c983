//! Every solver, reader and writer at three sizes. `floor/copy` copies a byte a cell.

use std::hint::black_box;
use std::io;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use maze_algos::generate::{Generator, Kind, Maze};
use maze_algos::{Cell, Grid, Hand, Measure, Objective, Query, Route, Solver};
use maze_draw::Picture;
use maze_io::json::Outcome;
use maze_io::{csv, hdu1728, json, moving_ai, poj3083, text};

const SIDES: [u32; 3] = [7, 39, 1001];
const KINDS: [Kind; 3] = [Kind::Blocks, Kind::Random { percent: 20 }, Kind::Loops { percent: 5 }];

fn time<T>(criterion: &mut Criterion, group: &str, name: &str, mut run: impl FnMut() -> T) {
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| bencher.iter(&mut run));
}

fn maze(kind: Kind, side: u32) -> Maze {
    Generator::new(77).poj3083(kind, side, side).unwrap()
}

fn searches(criterion: &mut Criterion) {
    for (side, kind) in SIDES.into_iter().flat_map(|side| KINDS.map(|kind| (side, kind))) {
        let (mut generator, group) = (Generator::new(78), &format!("{side}/{kind}"));
        let grid = &generator.grid(kind, side, side).unwrap().grid;
        let cells: Vec<_> = (0..2000).map(|_| generator.open_cell(grid).unwrap()).collect();
        // Many queries in turn, so that the branch predictor cannot learn one.
        let mut pairs = cells[..if side > 100 { 16 } else { 2000 }].chunks(2).cycle();
        let mut pair = move || pairs.next().map(|pair| (pair[0], pair[1])).unwrap();
        let (mut solver, mut route) = (Solver::new(), Route::default());

        time(criterion, group, "fewest_steps", || {
            let (start, goal) = pair();
            solver.fewest_steps(grid, start, goal)
        });
        time(criterion, group, "fewest_turns", || {
            let (start, goal) = pair();
            solver.fewest_turns(grid, start, goal, None)
        });
        let mut solve = |name: &str, query: &mut dyn FnMut() -> Query<'static>| {
            time(criterion, group, name, || solver.solve_into(grid, &query(), &mut route).is_ok());
        };
        use Objective::{Steps, StepsThenTurns, TurnCost, Turns, TurnsThenSteps};
        for objective in [Steps, Turns, StepsThenTurns, TurnsThenSteps, TurnCost(3)] {
            solve(&format!("{objective:?}"), &mut || {
                let (start, goal) = pair();
                Query::new(start, goal).minimize(objective)
            });
        }
        let across = Query::new(Cell::new(0, 0), Cell::new(side - 1, side - 1));
        let turns = |objective| {
            Solver::new().solve(grid, &across.minimize(objective)).unwrap().found().unwrap().turns()
        };
        let halfway = turns(Turns).midpoint(turns(StepsThenTurns));
        solve("binding limit", &mut || across.max_turns(halfway));
        let wall = (0..side).map(|col| Cell::new(side / 2, col)).find(|&cell| grid.is_wall(cell));
        solve("closest", &mut || {
            Query::new(Cell::new(0, 0), wall.unwrap_or_default()).closest(true)
        });
        let far_goals: Vec<_> = cells.iter().copied().filter(|cell| cell.row > side / 2).collect();
        for objective in [Steps, Turns, StepsThenTurns] {
            let query = Query::to_any(Cell::new(0, 0), &far_goals).minimize(objective);
            time(criterion, group, &format!("1000 goals {objective:?}"), || {
                solver.solve_into(grid, &query, &mut route).is_ok()
            });
        }
        let mut counts = vec![0; grid.cell_count()];
        for measure in [Measure::Steps, Measure::Turns] {
            time(criterion, group, &format!("field {measure:?}"), || {
                solver.field(grid, &cells[..1], measure, &mut counts).is_ok()
            });
        }
        let (mut edited, (start, goal)) = (grid.clone(), pair());
        let mut others = cells.iter().filter(|cell| ![start, goal].contains(cell)).cycle();
        time(criterion, group, "edit, then query", || {
            let cell = *others.next().unwrap();
            [true, false].map(|wall| {
                edited.set_wall(cell, wall).and(solver.fewest_steps(&edited, start, goal))
            })
        });
        let Maze { grid, start, goal } = &maze(kind, side);
        time(criterion, group, "follow_wall", || {
            solver.follow_wall(grid, *start, *goal, None, Hand::Left)
        });
        time(criterion, group, "walk_into", || {
            solver.walk_into(grid, *start, *goal, None, Hand::Left, &mut route).is_ok()
        });
        time(criterion, group, "generate", || generator.grid(kind, side, side));
    }
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    bytes
}

fn readers(criterion: &mut Criterion) {
    for side in SIDES {
        let (Maze { grid, start, goal }, group) = (maze(KINDS[2], side), &format!("{side}/read"));
        let plain = written(|out| text::write(out, &grid, start, goal));
        let (mut copy, mut into) = (plain.clone(), Grid::default());
        time(criterion, group, "floor/copy", || black_box(&mut copy).copy_from_slice(&plain));
        time(criterion, group, "load", || {
            into.load(&plain, side, side, side as usize + 1, b'#').unwrap()
        });

        let clean = String::from_utf8(plain).unwrap();
        let commas: String = clean.chars().flat_map(|cell| [cell, ',']).collect();
        let spellings = [
            ("commas", commas.replace(",\n,", "\n")),
            ("blocks", clean.replace('#', "█")),
            ("spaces", clean.replace('.', " ")),
            ("text", clean),
        ];
        for (name, text) in spellings {
            time(criterion, group, name, || {
                text::read(text.as_bytes(), &Default::default()).unwrap()
            });
        }
        let map = written(|out| moving_ai::write_map(out, &grid));
        time(criterion, group, "map", || moving_ai::read_map(&map[..]).unwrap());
        let poj = [b"1\n", &*written(|out| poj3083::write_case(out, &grid, start, goal))].concat();
        time(criterion, group, "poj3083", || {
            poj3083::Reader::new(&poj[..]).next_case(&mut into).unwrap()
        });
        let hdu =
            [b"1\n", &*written(|out| hdu1728::write_case(out, &grid, start, goal, 5))].concat();
        time(criterion, group, "hdu1728", || {
            hdu1728::Reader::new(&hdu[..]).next_case(&mut into).unwrap()
        });
    }
}

fn writers(criterion: &mut Criterion) {
    for side in SIDES {
        let (Maze { grid, start, goal }, group) = (maze(KINDS[2], side), &format!("{side}/write"));
        let route = Solver::new().solve(&grid, &Query::new(start, goal)).unwrap().found().unwrap();
        let mut counts = vec![0; grid.cell_count()];
        let field = Solver::new().field(&grid, &[start], Measure::Steps, &mut counts).unwrap();
        let (picture, mut out) = ([Picture::new(&grid).route(&route)], Vec::new());
        let mut write = |name: &str, write: &dyn Fn(&mut Vec<u8>) -> io::Result<()>| {
            time(criterion, group, name, || (out.clear(), write(&mut out).unwrap()));
        };
        write("text", &|out| text::write(out, &grid, start, goal));
        write("json", &|out| json::write(out, Outcome::Found(&route)));
        write("csv", &|out| csv::write_field(out, field));
        write("svg", &|out| maze_draw::write_svg(out, &picture));
        write("png", &|out| maze_draw::write_png(out, &picture));
    }
}

criterion_group! {
    name = features;
    config = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(40))
        .measurement_time(Duration::from_millis(160));
    targets = searches, readers, writers
}
criterion_main!(features);
