//! Symbols that have no meaning, or could have another.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Grid, Heading};

use crate::settings::{Separator, Setting};
use crate::text::census::{Census, Entry, names};
use crate::text::document::Document;
use crate::text::format::Layout;
use crate::text::legend::Meaning;
use crate::text::marked::MarkedGrid;
use crate::text::options::Options;
use crate::text::symbol::Symbol;
use crate::{Error, Hint};

/// How many of the unknown symbols are each suggested as the wall.
const MAX_WALL_SUGGESTIONS: usize = 3;

pub struct Symbols<'a> {
    pub document: &'a Document,
    pub layout: Layout,
    pub census: &'a Census<'a>,
    pub maze: &'a MarkedGrid,
    pub options: &'a Options,
}

type Entries<'a> = [&'a Entry<'a>];

impl Symbols<'_> {
    pub fn check(&self) -> Result<(), Error> {
        let legend = self.census.legend;
        if legend.named().iter().any(|(symbol, meaning)| legend.meaning(symbol) != *meaning) {
            return Err(Error::at(1, 0, "the walls, the start and the goal must be named apart"));
        }
        let unknown = self.census.kinds(|entry| entry.meaning == Meaning::Unknown);
        if !unknown.is_empty() {
            return Err(self.refuse_unknown(&unknown));
        }
        match self.options.walls {
            Some(_) => self.check_named_walls()?,
            None => self.check_other_walls()?,
        }
        self.check_marks(Meaning::Start, "start", &self.options.start, Setting::Start)?;
        self.check_marks(Meaning::Goal, "goal", &self.options.goal, Setting::Goal)
    }

    fn refuse(&self, entry: &Entry<'_>, problem: impl std::fmt::Display) -> Error {
        self.document.error(entry.place, format_args!("{problem}; {}", self.census.summary()))
    }

    /// Suggests that `walls` are the walls, if `which` are `what`.
    fn suggest_walls(
        &self,
        error: Error,
        walls: &Entries<'_>,
        which: &Entries<'_>,
        what: &str,
    ) -> Error {
        let mut value: Vec<String> = walls.iter().map(|entry| entry.symbol.to_string()).collect();
        if let Layout::Drawing(_) = self.layout {
            value.insert(0, "+-|".into());
        }
        if value.is_empty() {
            return error;
        }
        let value = value.join(if self.layout.is_separated() { "," } else { "" });
        let verb = if which.len() == 1 { "is" } else { "are" };
        error.suggest(Setting::Walls(value), format_args!("if {} {verb} {what}", names(which)))
    }

    /// Suggests each symbol that comes just once as a mark that the grid lacks.
    fn suggest_marks(&self, mut error: Error, entries: &Entries<'_>) -> Error {
        let has_wall_and_floor_too = self.census.entries.len() > 2;
        for entry in entries.iter().filter(|it| it.count == 1 && has_wall_and_floor_too).take(2) {
            let (mark, name) = (entry.symbol.to_string(), entry.symbol.name());
            if self.maze.starts.is_empty() {
                error = error
                    .suggest(Setting::Start(mark.clone()), format_args!("if {name} is the start"));
            }
            if self.maze.goals.is_empty() {
                error = error.suggest(Setting::Goal(mark), format_args!("if {name} is the goal"));
            }
        }
        error
    }

    #[cold]
    fn refuse_unknown(&self, unknown: &Entries<'_>) -> Error {
        if let Some(entry) = unknown.iter().find(|entry| !entry.symbol.is_well_formed()) {
            let message = format_args!("expected a cell, found {}", entry.symbol.name());
            return self.document.error(entry.place, message);
        }
        let walls = self.census.kinds(|entry| entry.meaning == Meaning::Wall);
        let found = unknown[0].symbol.name();
        if self.options.costs {
            let message = format_args!(
                "expected a cost, which is a whole number from 1 to 65535, found {found}"
            );
            let error = self.document.error(unknown[0].place, message);
            return self.suggest_walls(
                error,
                &[&walls, &unknown[..1]].concat(),
                &unknown[..1],
                "wall",
            );
        }
        let mut error = self.refuse(unknown[0], format_args!("expected a cell, found {found}"));
        let others = self.census.kinds(|entry| entry.meaning == Meaning::OtherWall);
        let unknown = &[unknown, &others].concat();
        error = self.suggest_walls(error, &walls, unknown, "open");
        // The usual wall among numbers is 1 or -1. Otherwise the more common symbols are likelier.
        let mut likely = unknown.to_vec();
        likely.retain(|entry| unknown.iter().all(|other| other.count < 10 * entry.count));
        let is_one =
            |entry: &Entry<'_>| entry.symbol.value().is_some_and(|value| value.abs() == 1.0);
        likely.sort_by_key(|entry| std::cmp::Reverse((is_one(entry), entry.count)));
        for wall in likely.chunks(1).take(MAX_WALL_SUGGESTIONS) {
            error = self.suggest_walls(error, &[&walls, wall].concat(), wall, "wall");
        }
        let values: Option<Vec<f64>> = unknown.iter().map(|entry| entry.symbol.value()).collect();
        if values.is_some_and(|values| values.iter().any(|&value| value > 1.0)) {
            error = error.suggest(Setting::Costs, "if the numbers are costs");
        }
        self.suggest_marks(error, unknown).hint(Hint::NameWalls)
    }

    /// Under named walls all else is open, so this looks for signs that the rows were split wrongly.
    fn check_named_walls(&self) -> Result<(), Error> {
        let Layout::Table(_) = self.layout else { return Ok(()) };
        let open = self.census.kinds(|entry| entry.meaning == Meaning::OPEN);
        let named = self.census.legend.named().iter().map(|(symbol, _)| symbol);
        let mut symbols = open.iter().map(|entry| &entry.symbol).chain(named);
        let has_long_symbol = symbols.any(|symbol| !matches!(symbol, Symbol::Char(_)));
        if has_long_symbol
            && open.len() > 1
            && self.census.walls().is_empty()
            && !self.options.costs
        {
            return Err(
                self.refuse(open[0], "numbers and words are read whole, and none is a named wall (list several with commas)")
            );
        }
        let rows = u64::from(self.maze.grid.rows());
        let is_rule = |entry: &&&Entry<'_>| {
            matches!(entry.symbol, Symbol::Char('|' | '│' | ':' | '/' | '&'))
                && entry.count.is_multiple_of(rows)
        };
        let Some(rule) = open.iter().find(is_rule).filter(|_| self.options.separator.is_none())
        else {
            return Ok(());
        };
        let problem = format_args!(
            "{} could be a separator or a border; if so, use commas or remove it",
            rule.symbol.name()
        );
        Err(self
            .refuse(rule, problem)
            .suggest(Setting::Separator(Separator::None), "if it is an open cell"))
    }

    /// Refuses a second kind of wall that could be the floor, a mark or a drawn route.
    fn check_other_walls(&self) -> Result<(), Error> {
        let cells = &self.census.other_walls;
        if cells.rows() == 0 {
            return Ok(());
        }
        let usual = self.census.kinds(|entry| entry.meaning == Meaning::Wall);
        let others = self.census.kinds(|entry| entry.meaning == Meaning::OtherWall);
        let has_floor = self.census.entries.iter().any(|entry| entry.meaning == Meaning::OPEN);
        let has_ends = !self.maze.starts.is_empty() && !self.maze.goals.is_empty();
        let other_meaning = if !has_floor && !self.options.costs {
            "the floor"
        } else if !has_ends && others.iter().any(|entry| entry.count == 1) {
            "a mark"
        } else if is_route(cells, self.maze, has_ends).map_err(Error::out_of_memory)? {
            "a drawn route"
        } else {
            return Ok(());
        };
        let problem = format_args!("{} could be a wall or {other_meaning}", names(&others));
        let error = self.suggest_walls(self.refuse(others[0], problem), &usual, &others, "open");
        let (walls, what) = match has_floor {
            true => ([&usual[..], &others].concat(), "wall"),
            false => (others.clone(), "the only wall"),
        };
        let error = self.suggest_walls(error, &walls, &others, what);
        Err(self.suggest_marks(error, &others))
    }

    fn check_marks(
        &self,
        meaning: Meaning,
        role: &str,
        named: &Option<String>,
        setting: fn(String) -> Setting,
    ) -> Result<(), Error> {
        let marks = self.census.kinds(|entry| entry.meaning == meaning);
        if named.is_some() && marks.is_empty() {
            let message =
                format_args!("no cell has the named {role} mark; {}", self.census.summary());
            return Err(Error::at(1, 0, message));
        }
        if named.is_some() || marks.len() < 2 {
            return Ok(());
        }
        let mut error =
            self.refuse(marks[1], format_args!("{} could each be the {role}", names(&marks)));
        for mark in &marks {
            let condition = format_args!("if only {} is a {role}", mark.symbol.name());
            error = error.suggest(setting(mark.symbol.to_string()), condition);
        }
        let all = marks.iter().map(|mark| mark.symbol.to_string()).collect();
        Err(error.suggest(setting(all), format_args!("if each is a {role}")))
    }
}

/// Whether the open cells of `cells` lead from a start to a goal or, without both, are one trail.
/// Like a dotted line, the trail may skip an open cell.
fn is_route(cells: &Grid, maze: &MarkedGrid, has_ends: bool) -> Result<bool, maze_model::Error> {
    let corners = [Cell::new(0, 0), Cell::new(cells.rows() - 1, cells.cols() - 1)];
    let is_frame = corners.iter().all(|&corner| cells.is_open(corner));
    if is_frame {
        return Ok(false);
    }
    let mut unvisited = cells.try_clone()?;
    let mut stack: Vec<Cell> = Vec::new();
    stack.try_extend(if has_ends { &maze.starts } else { &[] })?;
    stack.extend(cells.open_cells().take(usize::from(!has_ends)));
    while let Some(cell) = stack.pop() {
        for heading in Heading::ALL {
            let [near, far] = [1, 2].map(|steps| cell.moved(heading, steps));
            let is_goal = |cell: Cell| has_ends && maze.goals.binary_search(&cell).is_ok();
            let next = if maze.grid.is_open(near) && !is_goal(near) { far } else { near };
            if is_goal(next) && cells.is_open(cell) {
                return Ok(true);
            }
            if unvisited.is_open(next) {
                unvisited.set_wall(next, true)?;
                stack.try_push(next)?;
            }
        }
    }
    Ok(!has_ends && unvisited.open_cells().next().is_none())
}
