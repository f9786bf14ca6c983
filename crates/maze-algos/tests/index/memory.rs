//! Watches the allocator: a build keeps to its limit, and a query asks for nothing.

#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell as Counter;

use maze_algos::generate::{Generator, Kind, Maze};
use maze_algos::{Error, Grid, Index, Route};

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static HELD: Counter<isize> = const { Counter::new(0) };
    static PEAK: Counter<isize> = const { Counter::new(0) };
    /// The requests that it may still make.
    static ALLOWANCE: Counter<usize> = const { Counter::new(usize::MAX) };
}

struct Scales;

// SAFETY: every block comes from `System` and goes back to it.
unsafe impl GlobalAlloc for Scales {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(allowance) = ALLOWANCE.get().checked_sub(1) else { return std::ptr::null_mut() };
        ALLOWANCE.set(allowance);
        HELD.set(HELD.get() + layout.size().cast_signed());
        PEAK.set(PEAK.get().max(HELD.get()));
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size().cast_signed());
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Scales = Scales;

struct Weighed<T> {
    result: T,
    held: usize,
    peak: usize,
}

fn weigh<T>(work: impl FnOnce() -> T) -> Weighed<T> {
    HELD.set(0);
    PEAK.set(0);
    let result = work();
    Weighed { result, held: HELD.get().cast_unsigned(), peak: PEAK.get().cast_unsigned() }
}

fn maze(kind: Kind, side: u32) -> Maze {
    Generator::new(1).grid(kind, side, side).unwrap()
}

/// Rows that are crowded enough to be cut into pieces.
fn pillars(rows: u32) -> Grid {
    Grid::from_fn(rows, 131, |cell| cell.row % 2 == 1 && cell.col % 2 == 1).unwrap()
}

#[test]
fn a_build_keeps_to_its_limit_and_tells_its_size() {
    let grids = Kind::ALL.map(|kind| maze(kind, 65).grid);
    for grid in grids.iter().chain([&pillars(41)]) {
        let mut max_bytes = 0;
        loop {
            let Weighed { result, held, peak } = weigh(|| Index::new(grid, max_bytes));
            assert!(peak <= max_bytes, "{peak} of {max_bytes}");
            if let Ok(index) = result {
                assert_eq!(index.bytes(), held + size_of::<Index>());
                assert!(max_bytes < 2 * peak, "{peak} of {max_bytes}");
                break;
            }
            assert_eq!(result.err(), Some(Error::IndexTooLarge { max_bytes }));
            max_bytes += max_bytes / 4 + 100;
        }
    }
}

#[test]
fn a_large_grid_of_scattered_walls_is_refused_within_the_limit() {
    let grid = maze(Kind::Random { percent: 25 }, 4096).grid;
    let max_bytes = 200 << 20;
    let Weighed { result, peak, .. } = weigh(|| Index::new(&grid, max_bytes));
    assert_eq!(result.err(), Some(Error::IndexTooLarge { max_bytes }));
    assert!(peak <= max_bytes);
}

#[test]
fn each_failed_allocation_is_an_error() {
    for grid in [maze(Kind::Rooms, 20).grid, pillars(5)] {
        for allowance in (0..).map(|round| round + round * round / 64) {
            ALLOWANCE.set(allowance);
            let result = Index::new(&grid, usize::MAX);
            ALLOWANCE.set(usize::MAX);
            match result {
                Ok(_) => break,
                Err(error) => assert_eq!(error, Error::OutOfMemory),
            }
        }
    }
}

#[test]
fn a_query_allocates_nothing() {
    let Maze { grid, start, goal } = maze(Kind::Perfect, 101);
    let index = Index::new(&grid, usize::MAX).unwrap();
    let mut route = index.route(start, goal).unwrap().unwrap();
    let steps = Some(route.steps());
    let weighed = weigh(|| {
        assert_eq!(index.fewest_steps(start, goal), Ok(steps));
        assert_eq!(index.route_into(goal, start, &mut route).unwrap().map(Route::steps), steps);
    });
    assert_eq!(weighed.peak, 0);
}
