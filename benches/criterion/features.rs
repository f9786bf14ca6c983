//! Every solver, reader and writer at three sizes. `floor/copy` copies a byte a cell.

use std::hint::black_box;
use std::io;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use maze_algos::generate::{Generator, Kind, Maze};
use maze_algos::{Cell, FieldQuery, Grid, Hand, Measure, Objective, Query, Route, Solver};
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

/// A grid, and open cells of it to ask about.
struct Scene {
    group: String,
    kind: Kind,
    grid: Grid,
    cells: Vec<Cell>,
}

impl Scene {
    fn new(side: u32, kind: Kind) -> Self {
        let mut generator = Generator::new(78);
        let grid = generator.grid(kind, side, side).unwrap().grid;
        let cells = (0..2000).map(|_| generator.open_cell(&grid).unwrap()).collect();
        Self { group: format!("{side}/{kind}"), kind, grid, cells }
    }

    /// Many starts and goals in turn, so that the branch predictor cannot learn one.
    fn pairs(&self) -> impl FnMut() -> [Cell; 2] {
        let count = if self.grid.rows() > 100 { 16 } else { self.cells.len() };
        let mut pairs = self.cells[..count].as_chunks().0.iter().cycle();
        move || *pairs.next().unwrap()
    }

    /// The same walls, among patches of 6×6 cells that cost 1, 2 or 5.
    fn with_terrain(&self) -> Grid {
        let mut grid = self.grid.clone();
        for row in 0..grid.rows() {
            for col in 0..grid.cols() {
                let patch = (row / 6 + 1) * (col / 6 + 2);
                grid.set_cost(Cell::new(row, col), [1, 2, 5][patch as usize % 7 % 3]).unwrap();
            }
        }
        grid
    }
}

fn searches(criterion: &mut Criterion) {
    for side in SIDES {
        for kind in KINDS {
            let scene = Scene::new(side, kind);
            counts(criterion, &scene);
            routes(criterion, &scene);
            fields(criterion, &scene);
            walks(criterion, &scene);
            let mut generator = Generator::new(78);
            time(criterion, &scene.group, "generate", || generator.grid(kind, side, side));
        }
    }
}

fn counts(criterion: &mut Criterion, scene: &Scene) {
    let Scene { group, grid, cells, .. } = scene;
    let mut pair = scene.pairs();
    let mut solver = Solver::new();
    time(criterion, group, "fewest_steps", || {
        let [start, goal] = pair();
        solver.fewest_steps(grid, start, goal)
    });
    time(criterion, group, "fewest_turns", || {
        let [start, goal] = pair();
        solver.fewest_turns(grid, start, goal, None)
    });

    let mut edited = grid.clone();
    let [start, goal] = scene.pairs()();
    let mut others = cells.iter().filter(|&&cell| cell != start && cell != goal).cycle();
    time(criterion, group, "edit, then query", || {
        let cell = *others.next().unwrap();
        for is_wall in [true, false] {
            edited.set_wall(cell, is_wall).unwrap();
            black_box(solver.fewest_steps(&edited, start, goal).unwrap());
        }
    });
}

fn routes(criterion: &mut Criterion, scene: &Scene) {
    use Objective::{Steps, StepsThenTurns, TurnCost, Turns, TurnsThenSteps};
    let Scene { group, grid, cells, .. } = scene;
    let side = grid.rows();
    let corner = Cell::new(0, 0);
    let mut pair = scene.pairs();
    let mut any_query = || {
        let [start, goal] = pair();
        Query::new(start, goal)
    };
    let mut solver = Solver::new();
    let mut route = Route::default();
    let mut solve = |grid: &Grid, query: Query<'_>| {
        solver.solve_into(grid, &query, &mut route).unwrap().route().map(Route::turns)
    };

    for objective in [Steps, Turns, StepsThenTurns, TurnsThenSteps, TurnCost(3)] {
        let name = format!("{objective:?}");
        time(criterion, group, &name, || solve(grid, any_query().minimize(objective)));
    }
    let terrain = scene.with_terrain();
    time(criterion, group, "terrain", || solve(&terrain, any_query()));

    let across = Query::new(corner, Cell::new(side - 1, side - 1));
    let fewest_turns = solve(grid, across.minimize(Turns)).unwrap();
    let turns_of_shortest = solve(grid, across.minimize(StepsThenTurns)).unwrap();
    let halfway = fewest_turns.midpoint(turns_of_shortest);
    time(criterion, group, "binding limit", || solve(grid, across.max_turns(halfway)));

    time(criterion, group, "low limit", || solve(grid, any_query().max_turns(4)));

    let wall = (0..side).map(|col| Cell::new(side / 2, col)).find(|&cell| grid.is_wall(cell));
    let to_wall = Query::new(corner, wall.unwrap_or_default());
    time(criterion, group, "closest", || solve(grid, to_wall.closest(true)));

    let far_goals: Vec<_> = cells.iter().copied().filter(|cell| cell.row > side / 2).collect();
    for objective in [Steps, Turns, StepsThenTurns] {
        let query = Query::to_any(corner, &far_goals).minimize(objective);
        time(criterion, group, &format!("1000 goals {objective:?}"), || solve(grid, query));
    }
}

fn fields(criterion: &mut Criterion, scene: &Scene) {
    let Scene { group, grid, cells, .. } = scene;
    let query = FieldQuery::to_goals(&cells[..1]);
    let mut solver = Solver::new();
    let mut counts = vec![0; 4 * grid.cell_count()];
    for measure in [Measure::Steps, Measure::Turns, Measure::TurnCost(3)] {
        time(criterion, group, &format!("field {measure:?}"), || {
            solver.fill_field(grid, &query.measure(measure), &mut counts).unwrap();
        });
    }
    let with_turn_cost = query.measure(Measure::TurnCost(3));
    time(criterion, group, "heading fields", || {
        solver.fill_heading_fields(grid, &with_turn_cost, &mut counts).unwrap();
    });
    let mut range = Vec::new();
    time(criterion, group, "within 6", || {
        solver.within(grid, &query.max_cost(6), &mut range).unwrap();
    });
    let field = solver.fill_field(grid, &query, &mut counts).unwrap();
    let mut units = cells.iter().cycle();
    time(criterion, group, "next_move", || query.next_move(grid, field, *units.next().unwrap()));
}

fn walks(criterion: &mut Criterion, scene: &Scene) {
    let Maze { grid, start, goal } = maze(scene.kind, scene.grid.rows());
    let mut solver = Solver::new();
    let mut route = Route::default();
    time(criterion, &scene.group, "follow_wall", || {
        solver.follow_wall(&grid, start, goal, None, Hand::Left)
    });
    time(criterion, &scene.group, "walk_into", || {
        solver.walk_into(&grid, start, goal, None, Hand::Left, &mut route).is_ok()
    });
    let route = solver.solve(&grid, &Query::new(start, goal)).unwrap().found().unwrap();
    time(criterion, &scene.group, "first_blocked", || route.first_blocked(black_box(&grid)));
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    bytes
}

fn readers(criterion: &mut Criterion) {
    for side in SIDES {
        let group = &format!("{side}/read");
        let Maze { grid, start, goal } = maze(Kind::Loops { percent: 5 }, side);
        let plain = written(|out| text::write(out, &grid, start, goal));
        let mut copy = plain.clone();
        let mut into = Grid::default();
        time(criterion, group, "floor/copy", || black_box(&mut copy).copy_from_slice(&plain));
        time(criterion, group, "load", || {
            into.load(&plain, side, side, side as usize + 1, b'#').unwrap()
        });

        let costs: Vec<u16> = plain.iter().map(|&byte| if byte == b'#' { 0 } else { 3 }).collect();
        time(criterion, group, "set_costs", || into.set_costs(&costs).unwrap());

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
        let group = &format!("{side}/write");
        let Maze { grid, start, goal } = maze(Kind::Loops { percent: 5 }, side);
        let route = Solver::new().solve(&grid, &Query::new(start, goal)).unwrap().found().unwrap();
        let mut counts = vec![0; grid.cell_count()];
        let field = Solver::new()
            .fill_field(&grid, &FieldQuery::from_starts(&[start]), &mut counts)
            .unwrap();
        let picture = [Picture::new(&grid).route(&route)];
        let mut out = Vec::new();
        let mut write = |name: &str, write: &dyn Fn(&mut Vec<u8>) -> io::Result<()>| {
            time(criterion, group, name, || {
                out.clear();
                write(&mut out).unwrap();
            });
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
