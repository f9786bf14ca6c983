//! Counts, walks and routes, from a solver and from an index.

use maze::status::*;
use maze::values::*;
use maze::{index::*, route::*, solver::*};
use maze_algos::{Hand, Measure, Objective};

use super::handles::{collect, count, make};
use super::settings::{Settings, Way, constant};
use super::{Place, Places, Session};
use crate::naive::{self, Question};

impl Session {
    pub(super) fn counts(&mut self, start: Place, goal: Place) {
        let (start, goal) = (self.cell(start), self.cell(goal));
        let grid = Some(&*self.grid);
        let solver = &mut *self.solver;
        let steps =
            count(|out| maze_fewest_steps(Some(solver), grid, start.into(), goal.into(), out));
        let turns = count(|out| {
            maze_fewest_turns(Some(solver), grid, start.into(), goal.into(), MAZE_NO_LIMIT, out)
        });
        if self.twin.is_wall(start) || self.twin.is_wall(goal) {
            return assert!(steps.is_err() && turns.is_err());
        }
        assert_eq!(steps, Ok(naive::count(&self.twin, start, goal, Measure::Steps)));
        assert_eq!(turns, Ok(naive::count(&self.twin, start, goal, Measure::Turns)));
    }

    pub(super) fn walk(&mut self, start: Place, goal: Place, facing: Option<Way>, is_left: bool) {
        let (start, goal) = (self.cell(start), self.cell(goal));
        let facing = facing.map(Way::heading);
        let (hand, side) =
            if is_left { (Hand::Left, MAZE_LEFT) } else { (Hand::Right, MAZE_RIGHT) };
        let solver = Some(&mut *self.solver);
        let grid = Some(&*self.grid);
        let steps = count(|out| {
            maze_follow_wall(solver, grid, start.into(), goal.into(), constant(facing), side, out)
        });
        if self.twin.is_wall(start) || self.twin.is_wall(goal) {
            return assert!(steps.is_err());
        }
        let moves = naive::walk(&self.twin, start, goal, facing, hand);
        assert_eq!(steps, Ok(moves.map(|moves| moves.len() as u64)));
    }

    pub(super) fn solve(&mut self, start: Place, goals: Places, settings: &Settings) {
        let question = Question {
            start: self.cell(start),
            goals: self.cells(goals),
            objective: settings.objective(),
            max_turns: settings.max_turns.map(u64::from),
            max_cost: settings.max_cost.map(u64::from),
            facing: settings.facing.map(Way::heading),
            end_facing: settings.end_facing.map(Way::heading),
            closest: settings.closest,
            open_ends: settings.open_ends,
        };
        let options = settings.options();
        let grid = Some(&*self.grid);
        let solver = &mut *self.solver;
        let route = Some(&mut *self.route);
        let start = question.start.into();
        let (goals, len) = (question.goals.as_ptr().cast(), question.goals.len());
        let status =
            unsafe { maze_solve(Some(solver), grid, start, goals, len, Some(&options), route) };
        let least = count(|out| unsafe {
            maze_count(Some(solver), grid, start, goals, len, Some(&options), out)
        });

        if !self.is_valid(&question) {
            return assert!(status < 0 && status != MAZE_ERROR_INTERNAL);
        }
        if status == MAZE_ERROR_TURN_LIMIT_ON_COSTS {
            return assert!(self.twin.has_costs() && question.max_turns.is_some());
        }
        let best = question.best(&self.twin);
        if question.closest {
            assert_eq!(least, Err(MAZE_ERROR_BAD_OPTION));
        } else {
            assert_eq!(least, Ok(best.filter(|best| best.gap == 0).map(|best| best.score.0)));
        }
        let Some(best) = best else { return assert_eq!(status, MAZE_NO_ROUTE) };
        assert_eq!(
            status,
            if best.gap == 0 { MAZE_OK } else { MAZE_CLOSEST },
            "{question:?} on {:?}",
            self.twin
        );
        assert_eq!(self.score(&question), best.score, "{question:?} on {:?}", self.twin);
        if !question.open_ends {
            assert_eq!(maze_route_check(Some(&self.route), Some(&self.grid), None), MAZE_OK);
        }
    }

    fn is_valid(&self, question: &Question) -> bool {
        let is_goal = |&goal| self.can_end(goal, question.open_ends || question.closest);
        self.can_end(question.start, question.open_ends)
            && !question.goals.is_empty()
            && question.goals.iter().all(is_goal)
    }

    /// The score of the last route.
    fn score(&self, question: &Question) -> naive::Score {
        let [steps, turns, cost] = [maze_route_steps, maze_route_turns, maze_route_cost]
            .map(|call| count(|out| call(Some(&self.route), out)).unwrap().unwrap());
        match question.objective {
            Objective::Cost | Objective::TurnCost(_) => (cost, 0),
            _ => question.score(steps, turns),
        }
    }

    pub(super) fn index(&mut self, starts: Places, goals: Places) {
        let (starts, goals) = (self.cells(starts), self.cells(goals));
        let grid = Some(&*self.grid);
        let matrix = collect(|steps, capacity, needed| unsafe {
            let solver = Some(&mut *self.solver);
            let (from, to) = (starts.as_ptr().cast(), goals.as_ptr().cast());
            maze_matrix(solver, grid, from, starts.len(), to, goals.len(), steps, capacity, needed)
        });
        if starts.iter().chain(&goals).any(|&end| self.twin.is_wall(end)) {
            return assert!(matrix.is_err());
        }
        let index = make(|out| maze_index_new(grid, usize::MAX, out));
        assert_eq!(index.is_ok(), !self.twin.has_costs());

        let pairs = starts.iter().flat_map(|&start| goals.iter().map(move |&goal| (start, goal)));
        for ((start, goal), in_matrix) in pairs.zip(matrix.unwrap()) {
            let expected = naive::count(&self.twin, start, goal, Measure::Steps);
            assert_eq!(u64::from(in_matrix), expected.unwrap_or(MAZE_UNREACHED.into()));
            let Ok(index) = &index else { continue };
            let (start, goal) = (start.into(), goal.into());
            assert_eq!(count(|out| maze_index_steps(Some(index), start, goal, out)), Ok(expected));
            maze_index_route(Some(index), start, goal, Some(&mut self.route));
            let steps = count(|out| maze_route_steps(Some(&self.route), out));
            assert_eq!(steps.ok().flatten(), expected);
            assert_ne!(maze_route_check(Some(&self.route), grid, None), MAZE_BLOCKED);
        }
    }
}
