//! Fields, the cells within a limit, and next moves.

use std::mem::MaybeUninit;

use maze::options::{maze_options, maze_options_set_own_costs};
use maze::status::*;
use maze::values::*;
use maze::{field::*, within::*};
use maze_algos::{Cell, Field, Heading};

use super::handles::{Out, collect};
use super::settings::{Settings, Way, constant};
use super::{Places, Session};
use crate::naive::FieldQuestion;

/// The form of each call that answers for every cell.
type FieldCall<T> = unsafe extern "C" fn(
    Option<&mut maze::solver::maze_solver>,
    Option<&maze::grid::maze_grid>,
    *const maze_cell,
    usize,
    Option<&maze_options>,
    *mut T,
    usize,
    Out<'_, usize>,
) -> maze_status;

type RepairCall = unsafe extern "C" fn(
    Option<&mut maze::solver::maze_solver>,
    Option<&maze::grid::maze_grid>,
    *const maze_cell,
    usize,
    Option<&maze_options>,
    *const maze_cell,
    usize,
    *mut u32,
    usize,
) -> maze_status;

/// What a field should be, given its counts.
fn narrowed(counts: impl Iterator<Item = Option<u64>>) -> Result<Vec<u32>, maze_status> {
    let narrow = |count| match count {
        None => Ok(MAZE_UNREACHED),
        Some(count) if count < u64::from(MAZE_UNREACHED) => Ok(count as u32),
        Some(_) => Err(MAZE_ERROR_COST_OVERFLOW),
    };
    counts.map(narrow).collect()
}

impl Session {
    pub(super) fn fields(
        &mut self,
        ends: Places,
        are_goals: bool,
        own_costs: Option<[u32; 3]>,
        settings: &Settings,
    ) {
        let ends = self.cells(ends);
        // Costs of every magnitude are as likely as each other.
        let own_costs = own_costs.into_iter().flatten().map(|cost| cost >> (cost % 32));
        let own_costs: Vec<_> = own_costs.take(ends.len()).collect();
        let mut options = settings.options();
        unsafe {
            maze_options_set_own_costs(Some(&mut options), own_costs.as_ptr(), own_costs.len())
        };

        let field =
            self.ask(if are_goals { maze_field_to } else { maze_field_from }, &ends, &options);
        let (Ok(measure), None) = (settings.objective().try_into(), settings.max_turns) else {
            return assert_eq!(field, Err(MAZE_ERROR_BAD_OPTION));
        };
        if !ends.iter().all(|&end| self.can_end(end, settings.open_ends)) {
            return assert!(field.is_err());
        }
        let question = FieldQuestion {
            ends,
            are_goals,
            own_costs,
            measure,
            max_cost: settings.max_cost.map(u64::from),
            facing: settings.facing.map(Way::heading),
            end_facing: settings.end_facing.map(Way::heading),
            open_ends: settings.open_ends,
        };
        let by_heading = question.by_heading(&self.twin);
        assert_eq!(field, narrowed(by_heading.iter().map(|&counts| question.count(counts))));

        let call = if are_goals { maze_heading_fields_to } else { maze_heading_fields_from };
        let expected = (0..4).flat_map(|heading| by_heading.iter().map(move |cell| cell[heading]));
        assert_eq!(self.ask(call, &question.ends, &options), narrowed(expected));

        if let Ok(field) = field {
            self.check_within(&question, &options, &field);
            self.check_moves(&question, &options, &field);
            self.check_repair(&question, &options, field);
        }
    }

    /// Flips a cell and puts it back. Each repair must give a fresh field.
    fn check_repair(
        &mut self,
        question: &FieldQuestion,
        options: &maze_options,
        mut counts: Vec<u32>,
    ) {
        let number =
            counts.iter().fold(0u32, |sum, &count| sum.wrapping_add(count)) % counts.len() as u32;
        let cell = Cell::new(number / self.twin.cols(), number % self.twin.cols());
        let (fill, repair) = match question.are_goals {
            true => (maze_field_to as FieldCall<u32>, maze_repair_field_to as RepairCall),
            false => (maze_field_from as FieldCall<u32>, maze_repair_field_from as RepairCall),
        };
        let mut is_field = true;
        for is_wall in [self.twin.is_open(cell), self.twin.is_wall(cell)] {
            maze::grid::maze_grid_set_wall(Some(&mut self.grid), cell.into(), is_wall.into());
            let status = unsafe {
                repair(
                    Some(&mut self.solver),
                    Some(&self.grid),
                    question.ends.as_ptr().cast(),
                    question.ends.len(),
                    Some(options),
                    &cell.into(),
                    1,
                    counts.as_mut_ptr(),
                    counts.len(),
                )
            };
            // After an error the counts are no longer the old field, and the call need only return.
            let repaired = if status == MAZE_OK { Ok(counts.clone()) } else { Err(status) };
            assert!(!is_field || repaired == self.ask(fill, &question.ends, options));
            is_field &= status == MAZE_OK;
        }
    }

    fn ask<T>(
        &mut self,
        call: FieldCall<T>,
        ends: &[Cell],
        options: &maze_options,
    ) -> Result<Vec<T>, maze_status> {
        collect(|items, capacity, needed| unsafe {
            let solver = Some(&mut *self.solver);
            let first = ends.as_ptr().cast();
            call(
                solver,
                Some(&self.grid),
                first,
                ends.len(),
                Some(options),
                items,
                capacity,
                needed,
            )
        })
    }

    fn check_within(&mut self, question: &FieldQuestion, options: &maze_options, field: &[u32]) {
        let call = if question.are_goals { maze_within_to } else { maze_within_from };
        let mut listed = vec![MAZE_UNREACHED; field.len()];
        for reached in self.ask(call, &question.ends, options).unwrap() {
            let place = &mut listed[self.twin.number(reached.cell.into())];
            assert_eq!(*place, MAZE_UNREACHED, "a cell is listed twice");
            *place = reached.cost;
        }
        assert_eq!(listed, field);
    }

    /// C's moves along the top row are Rust's.
    fn check_moves(&self, question: &FieldQuestion, options: &maze_options, counts: &[u32]) {
        let call = if question.are_goals { maze_next_move_to } else { maze_next_move_from };
        let field = Field::new(&self.twin, counts).unwrap();
        let (ends, len) = (question.ends.as_ptr().cast(), question.ends.len());
        for cell in (0..self.twin.cols()).map(|col| Cell::new(0, col)) {
            let mut heading = MaybeUninit::new(u32::MAX);
            let status = unsafe {
                call(
                    Some(&self.grid),
                    ends,
                    len,
                    Some(options),
                    counts.as_ptr(),
                    counts.len(),
                    cell.into(),
                    Some(&mut heading),
                )
            };
            let expected: Result<Option<Heading>, _> =
                question.query().next_move(&self.twin, field, cell);
            assert_eq!(status < 0, expected.is_err());
            assert_eq!(unsafe { heading.assume_init() }, constant(expected.unwrap_or(None)));
        }
    }
}
