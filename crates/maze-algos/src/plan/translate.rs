//! The plans that run another plan on another grid: a lattice, or a window.

use std::mem::take;

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid, Route};

use super::choose::suits_window;
use super::thresholds::WINDOW_MARGINS;
use super::{Plan, Planner};
use crate::query::Objective;
use crate::scratch::scratch_fields;
use crate::search::window::Window;
use crate::task::{Outcome, Task, Want};
use crate::views::{self, block_of};

/// A task's goals and route on another grid.
#[derive(Default)]
pub(super) struct Translation {
    goals: Vec<Cell>,
    route: Route,
}

scratch_fields!(Translation: goals, route);

impl Translation {
    fn set_goals(&mut self, goals: &[Cell], translate: impl Fn(Cell) -> Cell) -> Result<(), Error> {
        self.goals.clear();
        goals.iter().try_for_each(|&goal| self.goals.try_push(translate(goal)))
    }
}

impl Planner {
    /// Every step is two on the lattice, so all that is weighed against steps is doubled too.
    pub(super) fn on_lattice(
        &mut self,
        task: &Task<'_>,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        let mut lattice = take(&mut self.lattice);
        lattice.set_goals(task.goals, block_of)?;
        let doubled = Task {
            grid: views::lattice(task.grid)?,
            start: block_of(task.start),
            goals: &lattice.goals,
            objective: match task.objective {
                Objective::TurnCost(price) => Objective::TurnCost(2 * price),
                objective => objective,
            },
            max_cost: task.max_cost.saturating_mul(2),
            ..*task
        };
        let score = self.find(&doubled, &mut lattice.route);
        self.lattice = lattice;
        let Some(score) = score? else { return Ok(Outcome::NoRoute) };
        if task.want == Want::Route {
            views::route_in_cells(&self.lattice.route, route)?;
        }
        Ok(Outcome::Found(if task.puts_turns_first() { score } else { score / 2 }))
    }

    pub(super) fn in_window(
        &mut self,
        task: &Task<'_>,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        let mut copy = self.window_copy.take().unwrap_or_default();
        let mut inside = take(&mut self.window);
        let preferred = self.preferred.take();
        let outcome = self.try_windows(task, &mut copy, &mut inside, route);
        self.window_copy = Some(copy);
        self.window = inside;
        self.preferred = preferred;
        self.last = Some(Plan::Window);
        outcome
    }

    fn try_windows(
        &mut self,
        task: &Task<'_>,
        copy: &mut Grid,
        inside: &mut Translation,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        for margin in WINDOW_MARGINS {
            if margin != WINDOW_MARGINS[0] && !suits_window(task, margin) {
                break;
            }
            let window = Window::around(task, margin);
            window.copy(task.grid, copy)?;
            inside.set_goals(task.goals, |goal| window.inside(goal))?;
            let start = window.inside(task.start);
            let copied =
                Task { grid: copy, start, goals: &inside.goals, want: Want::Route, ..*task };
            let Some(score) = self.find(&copied, &mut inside.route)? else {
                return Ok(Outcome::NoRoute);
            };
            if window.restore(&inside.route, route)? {
                return Ok(Outcome::Found(score));
            }
        }
        Ok(Outcome::GaveUp)
    }
}
