//! The `batch` command.
//!
//! What grows with the input is allocated fallibly, and the rest before it, so that running out of
//! memory is an error and not an abort.

mod progress;

use std::fmt;
use std::io::Write;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use maze_algos::{Answer, Error, Grid, Index, Objective, Route, Solver};
use maze_io::moving_ai::{Scenario, Task};
use maze_io::text::{self, MarkedGrid};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::args::{BatchArgs, QueryArgs};
use crate::failure::{self, Failure};
use crate::{Output, Verdict, files};
use progress::Progress;

/// A scenario is held in memory, so an endless one must be refused.
const MAX_QUERIES: usize = 10_000_000;
/// The queries answered between one write and the next.
const ROUND: usize = 4096;
/// No search recurses, and small stacks let many threads start under a limit on memory.
const STACK_BYTES: usize = 512 << 10;
/// The most memory that the build of an index may hold.
const INDEX_BYTES: usize = 1 << 30;
/// One in this many of a thread's queries is timed, to learn what an index would save.
const SAMPLE_GAP: usize = 50;
const MAX_SAMPLES: usize = 100;

type Reply = Result<Answer<Minimized>, Error>;

pub fn run(args: &BatchArgs, out: &mut Output) -> Verdict {
    let mut workers = Workers::start()?;
    let options = args.walls.iter().fold(text::Options::default(), text::Options::walls);
    let mut map = text::read(files::open(&args.map)?, &options)
        .map_err(|error| files::unreadable(&args.map, error))?;
    for floor in [&mut map.grid].into_iter().chain(&mut map.water) {
        args.unit.apply(floor, None)?;
    }
    // The queries before a bad line are still answered.
    let mut tasks = Vec::new();
    let mut ending = Ok(true);
    for task in Scenario::new(files::open(&args.scen)?, &map.grid) {
        if tasks.len() == MAX_QUERIES {
            let message = format_args!("a scenario may have at most {MAX_QUERIES} queries");
            return Err(files::fault(&args.scen, message));
        }
        tasks.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        match task {
            Ok(task) => tasks.push(task),
            Err(error) => ending = Err(files::unreadable(&args.scen, error)),
        }
    }

    let mut index = None;
    let is_on_land = |task: &Task| std::ptr::eq(floor(&map, task), &map.grid);
    if args.query.is_plain_steps() && tasks.iter().all(is_on_land) {
        let searching = workers.estimate(&map, &args.query, &tasks);
        index = Index::if_it_pays(&map.grid, INDEX_BYTES, tasks.len() as u64, searching);
    }
    match index {
        Some(index) => look_up_all(&index, args, &tasks, out)?,
        None => workers.search_all(&map, args, &tasks, out)?,
    }
    ending
}

/// Water is reachable from water only, so it is the floor if both ends are in it.
fn floor<'a>(map: &'a MarkedGrid, task: &Task) -> &'a Grid {
    let has_both_ends = |water: &&Grid| water.is_open(task.start) && water.is_open(task.goal);
    map.water.as_ref().filter(has_both_ends).unwrap_or(&map.grid)
}

/// An index answers in about the time that a line takes to read, so one thread is enough.
fn look_up_all(
    index: &Index,
    args: &BatchArgs,
    tasks: &[Task],
    out: &mut Output,
) -> Result<(), Failure> {
    for task in tasks {
        let reply = index.fewest_steps(task.start, task.goal).map(Minimized::answer);
        write_reply(args, task, reply, out)?;
    }
    Ok(())
}

fn write_reply(
    args: &BatchArgs,
    task: &Task,
    reply: Reply,
    out: &mut Output,
) -> Result<(), Failure> {
    match reply {
        Ok(Answer::Found(minimized)) => writeln!(out, "{minimized}")?,
        Ok(Answer::Closest(minimized)) => writeln!(out, "{minimized} closest")?,
        Ok(Answer::NoRoute) => writeln!(out, "-1")?,
        Err(error @ (Error::InWall { .. } | Error::DoesNotFit { .. })) => {
            let file = files::name(&args.scen);
            failure::warn(format_args!("{file}: line {}: {error}", task.line));
            writeln!(out, "-1")?;
        }
        Err(error) => return Err(error.into()),
    }
    Ok(())
}

/// The threads that search.
struct Workers {
    pool: ThreadPool,
    /// Scratch memory is slow to make, so each thread keeps its own from one round to the next.
    workers: Vec<Mutex<Worker>>,
    replies: Vec<Reply>,
}

impl Workers {
    fn start() -> Result<Self, Failure> {
        let replies = Vec::with_capacity(ROUND);
        let pool = ThreadPoolBuilder::new()
            .stack_size(STACK_BYTES)
            .build()
            .map_err(|error| Failure::new(format_args!("cannot start the threads: {error}")))?;
        // A thread allocates as it starts, so wait for that.
        let workers = pool.broadcast(|_| Mutex::default());
        Ok(Self { pool, workers, replies })
    }

    /// The time that searching for all of `tasks` would take, or zero if they are too few to tell.
    fn estimate(&mut self, map: &MarkedGrid, args: &QueryArgs, tasks: &[Task]) -> Duration {
        let each_thread = tasks.len() / self.workers.len();
        let samples = MAX_SAMPLES.min(each_thread / SAMPLE_GAP);
        if samples < 2 {
            return Duration::ZERO;
        }
        let worker = self.workers[0].get_mut().expect("no query panics");
        let mut total = Duration::ZERO;
        let mut slowest = Duration::ZERO;
        for sample in 0..samples {
            let began = Instant::now();
            // An error is reported when its turn comes.
            let _ = worker.answer(map, args, &tasks[sample * (tasks.len() / samples)]);
            let time = began.elapsed();
            total += time;
            slowest = slowest.max(time);
        }
        // The slowest may have prepared the grid, or been interrupted.
        (total - slowest).mul_f64(each_thread as f64 / (samples - 1) as f64)
    }

    fn search_all(
        &mut self,
        map: &MarkedGrid,
        args: &BatchArgs,
        tasks: &[Task],
        out: &mut Output,
    ) -> Result<(), Failure> {
        let Self { pool, workers, replies } = self;
        let progress = Progress::on_terminal(tasks.len()).map(Mutex::new);
        let answer = |task: &Task| {
            let worker = &workers[rayon::current_thread_index().unwrap_or(0)];
            let reply = worker.lock().expect("no query panics").answer(map, &args.query, task);
            if let Some(progress) = &progress {
                progress.lock().expect("no report panics").count_one();
            }
            reply
        };
        for round in tasks.chunks(ROUND) {
            pool.install(|| round.par_iter().map(answer).collect_into_vec(replies));
            if let Some(progress) = &progress {
                progress.lock().expect("no report panics").hide();
            }
            for (task, reply) in round.iter().zip(replies.drain(..)) {
                write_reply(args, task, reply, out)?;
            }
            out.flush()?;
        }
        Ok(())
    }
}

#[derive(Default)]
struct Worker {
    solver: Solver,
    route: Route,
}

impl Worker {
    fn answer(&mut self, map: &MarkedGrid, args: &QueryArgs, task: &Task) -> Reply {
        let grid = floor(map, task);
        let goals = [task.goal];
        let query = args.query(task.start, &goals);
        if args.is_plain_count() {
            return self.solver.count(grid, &query).map(Minimized::answer);
        }
        let answer = self.solver.solve_into(grid, &query, &mut self.route)?;
        Ok(answer.map(|route| Minimized::of(route, args.objective())))
    }
}

/// What a query minimized.
enum Minimized {
    One(u64),
    Pair(u64, u64),
}

impl Minimized {
    fn answer(count: Option<u64>) -> Answer<Self> {
        count.map_or(Answer::NoRoute, |count| Answer::Found(Self::One(count)))
    }

    fn of(route: &Route, objective: Objective) -> Self {
        match objective {
            Objective::Turns => Self::One(route.turns()),
            Objective::StepsThenTurns => Self::Pair(route.steps(), route.turns()),
            Objective::TurnsThenSteps => Self::Pair(route.turns(), route.steps()),
            Objective::Steps => Self::One(route.steps()),
            _ => Self::One(route.cost()),
        }
    }
}

impl fmt::Display for Minimized {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(number) => write!(f, "{number}"),
            Self::Pair(first, second) => write!(f, "{first} {second}"),
        }
    }
}
