//! Refuses a grid whose symbols could mean more than one thing, and notes those that were inferred.

use super::Meaning;
use super::census::{Census, Entry, listed, names};
use crate::text::cells::Table;
use crate::text::cells::layout::suggest_chars;
use crate::text::cells::symbol::Symbol;
use crate::text::{Options, Setting, lattice};
use crate::{Error, Hint};

/// With more kinds of symbol than this, it is unlikely that just one is wall.
const MOST_KINDS_OF_TILE: usize = 10;

/// What the symbols were read from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Chars,
    Separated,
    Lattice,
}

impl Form {
    pub fn of(table: &Table<'_>) -> Self {
        if table.split.is_separated() { Self::Separated } else { Self::Chars }
    }
}

pub struct Symbols<'a> {
    pub census: &'a Census<'a>,
    pub options: &'a Options,
    pub form: Form,
}

impl Symbols<'_> {
    pub fn check(&self) -> Result<(), Error> {
        self.census.legend.check()?;
        let unknown = self.census.meaning(None);
        if !unknown.is_empty() {
            return Err(self.refuse_unknown(&unknown));
        }
        self.check_walls()?;
        self.check_marks(Meaning::Start, "start", &self.options.start, Setting::Start)?;
        self.check_marks(Meaning::Goal, "goal", &self.options.goal, Setting::Goal)
    }

    pub fn note(&self, notes: &mut Vec<String>) {
        let walls = self.census.walls();
        match (&self.options.walls, walls.len()) {
            (None, 2..) => notes.push(format!("{} are all walls", names(&walls))),
            (Some(_), 0) if self.form != Form::Lattice && !self.options.costs => {
                notes.push("no cell is one of the named walls".into());
            }
            _ => {}
        }
        let is_unlisted = |entry: &Entry| self.census.legend.listed(entry.symbol).is_none();
        let open = self.census.kinds(&is_unlisted);
        if open.len() > 1 && !self.options.costs {
            notes.push(format!("{} are all open", names(&open)));
        }
    }

    /// Each symbol with its count.
    fn holdings(&self) -> String {
        let with_count = |entry: &Entry| format!("{} ({})", entry.name(), entry.count);
        let mut all: Vec<String> = self.census.entries.iter().map(with_count).collect();
        if self.census.is_partial() {
            all.push("more".into());
        }
        format!("the grid holds {}", listed(all))
    }

    /// Some symbols as the value of an option.
    fn spell(&self, entries: &[&Entry]) -> String {
        let spellings: Vec<String> = entries.iter().map(|entry| entry.spelling()).collect();
        match self.form {
            Form::Chars => spellings.concat(),
            Form::Separated => spellings.join(","),
            Form::Lattice => format!("+-|{}", spellings.concat()),
        }
    }

    /// Suggests that all of `walls` are walls, if `which` are `what`.
    fn suggest_walls(
        &self,
        error: Error,
        walls: &[&[&Entry]],
        which: &[&Entry],
        what: &str,
    ) -> Error {
        let verb = if which.len() == 1 { "is" } else { "are" };
        let condition = format_args!("if {} {verb} {what}", names(which));
        error.suggest(Setting::Walls(self.spell(&walls.concat())), condition)
    }

    #[cold]
    fn refuse_unknown(&self, unknown: &[&Entry]) -> Error {
        if let Some(entry) = unknown.iter().find(|entry| entry.symbol.is_invisible()) {
            return entry.fault(format_args!("expected a cell, found {}", entry.name()));
        }
        let first = unknown[0];
        if self.options.costs {
            return self.refuse_cost(unknown);
        }
        let may_be_drawing =
            self.form == Form::Chars && self.options.separator.is_none() && !self.census.has('#');
        if may_be_drawing && unknown.iter().any(|entry| is_drawing(entry.symbol)) {
            return suggest_chars(first.fault(format_args!(
                "this looks like a drawing of thin walls, but not on a lattice that is read; {}",
                self.holdings()
            )));
        }

        let is_bit = |entry: &&Entry| matches!(entry.symbol, Symbol::Char('0' | '1'));
        let is_binary = unknown.len() == 2 && unknown.iter().all(is_bit);
        let problem = if is_binary {
            "in a grid of 0 and 1, either could be the wall".into()
        } else {
            format!("expected a cell, found {}", first.name())
        };
        let error = first.fault(format_args!("{problem}; {}", self.holdings()));
        self.suggest_meanings(error, unknown).hint(Hint::NameWalls)
    }

    fn refuse_cost(&self, unknown: &[&Entry]) -> Error {
        let error = unknown[0].fault(format_args!(
            "expected a cost, which is a whole number from 1 to 65535, found {}",
            unknown[0].name()
        ));
        let is_fraction = |entry: &&Entry| entry.symbol.value().is_some_and(is_fraction);
        if unknown.iter().any(is_fraction) || self.census.is_partial() && unknown.len() > 2 {
            return error;
        }
        self.suggest_walls(error, &[&self.census.walls(), unknown], unknown, "wall")
    }

    /// Suggests that the unknown symbols are all open, all wall, one of them wall, or costs.
    fn suggest_meanings(&self, mut error: Error, unknown: &[&Entry]) -> Error {
        let walls = self.census.walls();
        if !walls.is_empty() || self.form == Form::Lattice {
            error = self.suggest_walls(error, &[&walls], unknown, "open");
        }
        let has_open = self.census.entries.iter().any(|entry| entry.meaning == Some(Meaning::OPEN));
        if has_open && unknown.len() > 1 && !self.census.is_partial() {
            error = self.suggest_walls(error, &[&walls, unknown], unknown, "wall");
        }
        if (has_open || unknown.len() > 1 || walls.is_empty())
            && unknown.len() <= MOST_KINDS_OF_TILE
        {
            let what = if unknown.len() > 2 { "wall, and the rest open" } else { "wall" };
            for likely in likely_walls(unknown) {
                error = self.suggest_walls(error, &[&walls, &[likely]], &[likely], what);
            }
        }
        let is_dear = |entry: &&Entry| entry.symbol.value().is_some_and(|value| value > 1.0);
        if unknown.iter().any(is_dear) && unknown.iter().all(|entry| entry.symbol.value().is_some())
        {
            error = error.suggest(Setting::Costs, "if the numbers are costs");
        }
        error
    }

    #[cold]
    pub fn refuse_route(&self, route: &Entry) -> Error {
        let mut others = self.census.walls();
        others.retain(|wall| wall.symbol != route.symbol);
        let error = route.fault(format_args!("{} could be a wall or a drawn route", route.name()));
        let error = self.suggest_walls(error, &[&others], &[route], "a route");
        self.suggest_walls(error, &[&others, &[route]], &[route], "wall")
    }

    fn check_walls(&self) -> Result<(), Error> {
        let walls = self.census.walls();
        let open = self.census.kinds(&|entry| matches!(entry.meaning, Some(Meaning::Open { .. })));
        if self.options.walls.is_none() && walls.len() > 1 && open.is_empty() {
            let message =
                format_args!("there are two kinds of wall and nothing open; {}", self.holdings());
            let mut error = walls[1].fault(message);
            for wall in &walls {
                error = self.suggest_walls(error, &[&[wall]], &[wall], "the only wall");
            }
            return Err(error);
        }
        if walls.is_empty() && open.len() > 1 && !self.options.costs {
            self.check_long_numbers(&open)?;
        }
        Ok(())
    }

    /// Where no cell is a wall, `12` may have meant 1 and 2, and `0101 0110` may be eight cells.
    fn check_long_numbers(&self, open: &[&Entry]) -> Result<(), Error> {
        let is_long = |symbol: Symbol| matches!(symbol, Symbol::Number(_));
        let names_long_wall = self.census.legend.named().any(|(symbol, _)| is_long(symbol));
        let has_long_cell = open.iter().any(|entry| is_long(entry.symbol));
        let Some(named) = &self.options.walls else { return Ok(()) };
        if !names_long_wall && !has_long_cell {
            return Ok(());
        }
        let mut error = open[0].fault(format_args!(
            "numbers are read whole, and none is a named wall; {}",
            self.holdings()
        ));
        let is_digit_of_name =
            |entry: &Entry| !is_long(entry.symbol) && named.contains(&entry.spelling());
        let digits = self.census.kinds(&is_digit_of_name);
        if !digits.is_empty() {
            error = self.suggest_walls(error, &[&digits], &digits, "wall");
        }
        Err(error)
    }

    fn check_marks(
        &self,
        meaning: Meaning,
        role: &str,
        named: &Option<String>,
        setting: fn(String) -> Setting,
    ) -> Result<(), Error> {
        let marks = self.census.meaning(Some(meaning));
        if named.is_some() && marks.is_empty() {
            let message = format_args!("no cell has the named {role} mark; {}", self.holdings());
            return Err(Error::at(1, 0, message));
        }
        if named.is_some() || marks.len() < 2 {
            return Ok(());
        }
        let mut error = marks[1].fault(format_args!("{} could each be the {role}", names(&marks)));
        for mark in &marks {
            let condition = format_args!("if only {} is a {role}", mark.name());
            error = error.suggest(setting(mark.spelling()), condition);
        }
        let all = marks.iter().map(|mark| mark.spelling()).collect();
        Err(error.suggest(setting(all), format_args!("if each is a {role}")))
    }
}

fn is_fraction(value: f64) -> bool {
    value > 0.0 && f64::from(value as u32) != value
}

/// Whether a symbol draws a line, or half of a cell.
fn is_drawing(symbol: Symbol) -> bool {
    let Symbol::Char(char) = symbol else { return false };
    matches!(char, '|' | '▀' | '▄') || lattice::is_box_drawing(char)
}

/// The commonest few of some symbols, with any 1 or -1 first, since that is the usual wall.
fn likely_walls<'a>(entries: &[&'a Entry]) -> Vec<&'a Entry> {
    let is_usual = |entry: &Entry| entry.symbol.value().is_some_and(|value| value.abs() == 1.0);
    let rank = |entry: &Entry| (is_usual(entry), entry.count);
    let most = entries.iter().map(|entry| entry.count).max().unwrap_or(0);
    let mut rest = entries.to_vec();
    rest.retain(|entry| entries.len() == 2 || is_usual(entry) || 10 * entry.count >= most);
    let mut likely = Vec::new();
    while likely.len() < 3
        && let Some(best) = (0..rest.len()).rev().max_by_key(|&index| rank(rest[index]))
    {
        likely.push(rest.remove(best));
    }
    likely
}
