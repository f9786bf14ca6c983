//! A field of steps in open ground, by a search over the graph of runs.
//!
//! Along a run, the field is the minimum of a few V shapes. The search finds the *apex* of each, of
//! which most runs have one, and then each cell is written once.

use fearless_simd::{Simd, prelude::*, u32x16};
use maze_model::memory::TryGrow;
use maze_model::simd::vectorize;
use maze_model::{Cell, Error, Field, Grid};

use crate::output::{Slot, max_steps, write_front};
use crate::request::Request;
use crate::scratch::{RadixHeap, scratch_fields};
use crate::views;
use crate::views::runs::Run;

const LANES: usize = 16;
/// Apexes whose steps differ only in this many low bits are taken in any order.
const BUCKET_SHIFT: u32 = 3;
/// Ends the list of a run's apexes.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Apex {
    steps: u32,
    col: u32,
    run: u32,
    /// The apex that the run had before this one.
    older: u32,
}

#[derive(Default)]
pub struct RunField {
    apexes: Vec<Apex>,
    /// Each run's newest apex.
    newest: Vec<u32>,
    waiting: RadixHeap<u32>,
    /// About the vectors to write and the apexes to compare, so far.
    work: u64,
}

scratch_fields!(RunField: apexes, newest, waiting);

impl RunField {
    /// Says whether it found every apex. It gives up if there are so many that sweeps are quicker.
    pub fn search(&mut self, request: &Request<'_>) -> Result<bool, Error> {
        let runs = views::runs(request.grid)?;
        let max_work = 64 + views::stats(request.grid)?.open as u64 / 2;
        let max_steps = max_steps(request);
        self.apexes.clear();
        self.newest.clear();
        self.newest.try_resize(runs.len(), NONE)?;
        self.waiting.reset()?;
        self.work = 0;
        for &goal in request.goals {
            let run = runs.partition_point(|run| Cell::new(run.row, run.cols.last) < goal);
            if self.add(runs, run as u32, goal.col, 0)?.is_some() {
                self.waiting.push(0, self.apexes.len() as u32 - 1)?;
            }
            if self.work > max_work {
                return Ok(false);
            }
        }
        while let Some((_, from)) = self.waiting.pop()? {
            let from = self.apexes[from as usize];
            for (side, neighbours) in runs[from.run as usize].neighbours().into_iter().enumerate() {
                for mut next in neighbours {
                    // Most runs touch just one on each side, and those need not wait in the queue.
                    let mut apex = from;
                    while apex.steps < max_steps
                        && let Some(new) = self.add(runs, next, apex.col, apex.steps + 1)?
                    {
                        let onward = runs[next as usize].neighbours();
                        if onward[0].len() != 1 || onward[1].len() != 1 {
                            let bucket = new.steps >> BUCKET_SHIFT;
                            self.waiting.push(bucket.into(), self.apexes.len() as u32 - 1)?;
                            break;
                        }
                        (apex, next) = (new, onward[side].start);
                    }
                }
            }
            if self.work > max_work {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Gives a run the V shape whose apex is in line with it at `col`, unless one that it has is as low.
    #[inline(always)]
    fn add(&mut self, runs: &[Run], run: u32, col: u32, steps: u32) -> Result<Option<Apex>, Error> {
        let cols = runs[run as usize].cols;
        let newest = &mut self.newest[run as usize];
        let inside = cols.nearest(col);
        let new = Apex { steps: steps + inside.abs_diff(col), col: inside, run, older: *newest };
        for old in list(&self.apexes, new.older) {
            self.work += 1;
            if old.steps + old.col.abs_diff(new.col) <= new.steps {
                return Ok(None);
            }
        }
        self.work += 2 + u64::from(cols.cells()) / LANES as u64;
        *newest = self.apexes.len() as u32;
        self.apexes.try_push(new)?;
        Ok(Some(new))
    }

    /// Writes a count for every cell, after a search that found every apex.
    pub fn write<T: Slot>(&self, request: &Request<'_>, field: &mut [T]) -> Result<(), Error> {
        let Request { grid, .. } = *request;
        let (runs, limit) = (views::runs(grid)?, max_steps(request));
        vectorize!(grid.simd_level(), simd => self.write_runs(simd, grid, runs, limit, field));
        Ok(())
    }

    /// Each store may run on past its own cells, and the next one then covers those.
    #[inline(always)]
    fn write_runs<S: Simd, T: Slot>(
        &self,
        simd: S,
        grid: &Grid,
        runs: &[Run],
        limit: u32,
        field: &mut [T],
    ) {
        let unreached = u32x16::splat(simd, Field::UNREACHED);
        let lanes = u32x16::from_fn(simd, |lane| lane as u32);
        let mut done = 0;
        for (run, &newest) in runs.iter().zip(&self.newest) {
            let Some(&apex) = self.apexes.get(newest as usize) else { continue };
            let first = grid.number(Cell::new(run.row, run.cols.first));
            while done < first {
                write_front(unreached, &mut field[done..]);
                done += LANES;
            }
            done = first + run.cols.cells() as usize;
            let (mut place, mut cols) = (first, lanes + run.cols.first);
            while place < done {
                let mut counts = v_shape(apex, cols);
                for older in list(&self.apexes, apex.older) {
                    counts = counts.min(v_shape(older, cols));
                }
                write_front(counts.simd_le(limit).select(counts, unreached), &mut field[place..]);
                place += LANES;
                cols += LANES as u32;
            }
        }
        field[done..].fill(T::of(Field::UNREACHED));
    }
}

/// A run's apexes, from the one at `place` on.
#[inline(always)]
fn list(apexes: &[Apex], mut place: u32) -> impl Iterator<Item = Apex> {
    std::iter::from_fn(move || {
        apexes.get(place as usize).copied().inspect(|apex| place = apex.older)
    })
}

#[inline(always)]
fn v_shape<S: Simd>(apex: Apex, cols: u32x16<S>) -> u32x16<S> {
    (cols - apex.col).cast_signed().unsigned_abs() + apex.steps
}
