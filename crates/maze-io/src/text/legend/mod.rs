//! Stage three: what each symbol means.

pub mod census;
pub mod contents;
pub mod fill;
mod known;
pub mod route;
pub mod unclear;

use crate::Error;
use crate::text::Options;
use crate::text::cells::symbol::{Symbol, is_number};
use crate::text::sheet::line::Line;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    Open { cost: u16 },
    Start,
    Goal,
}

impl Meaning {
    pub const OPEN: Self = Self::Open { cost: 1 };

    pub fn is_mark(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }

    /// What the cell costs to enter, or 0 for a wall.
    pub fn cost(self) -> u16 {
        match self {
            Self::Wall => 0,
            Self::Open { cost } => cost,
            Self::Start | Self::Goal => 1,
        }
    }
}

/// What the characters of one kind of file mean, unless the options name others.
#[derive(PartialEq)]
pub struct Convention {
    walls: &'static str,
    starts: &'static str,
    goals: &'static str,
    open: &'static str,
    rest_is_open: bool,
}

pub const PLAIN: Convention =
    Convention { walls: "#*X@█", starts: "SA", goals: "EBGF", open: ". ", rest_is_open: false };
/// In a lattice, a star or a cross is more often a drawn route than a wall.
pub const LATTICE: Convention = Convention { walls: "#█", ..PLAIN };
pub const PACMAN: Convention =
    Convention { walls: "%", starts: "P", goals: ".", open: " ", rest_is_open: true };
pub const MOVING_AI: Convention =
    Convention { walls: "@OTW", starts: "", goals: "", open: ".GSE", rest_is_open: false };

impl Convention {
    /// The convention of some rows of cells.
    pub fn of(rows: &[Line<'_>], options: &Options) -> &'static Self {
        let has = |byte: u8| rows.iter().any(|row| row.has(byte));
        let is_walled = match &options.walls {
            Some(walls) => walls == "%",
            None => has(b'%') && !has(b'#'),
        };
        // With an `E`, the dots are open cells and not food.
        if is_walled && has(b'P') && !has(b'E') { &PACMAN } else { &PLAIN }
    }
}

pub struct Legend {
    /// Folded symbols. The first entry for a symbol counts.
    entries: Vec<(Symbol, Meaning)>,
    /// How many entries the options gave.
    named: usize,
    pub rest_is_open: bool,
    reads_costs: bool,
}

impl Legend {
    /// Where cells are separated, the options' names are lists of numbers or characters.
    pub fn new(options: &Options, convention: &Convention, is_separated: bool) -> Self {
        let roles = [
            (&options.walls, convention.walls, Meaning::Wall),
            (&options.start, convention.starts, Meaning::Start),
            (&options.goal, convention.goals, Meaning::Goal),
        ];
        let mut legend = Self {
            entries: Vec::with_capacity(16),
            named: 0,
            rest_is_open: (convention.rest_is_open || options.walls.is_some()) && !options.costs,
            reads_costs: options.costs,
        };
        for (names, _, meaning) in roles {
            match names {
                Some(names) if is_separated => legend.add_list(names, meaning),
                Some(names) => legend.add_chars(names, meaning),
                None => {}
            }
        }
        legend.named = legend.entries.len();
        for (names, usual, meaning) in roles {
            if names.is_none() {
                legend.add_chars(usual, meaning);
            }
        }
        // An empty field among costs might as well be a wall.
        let open = if options.costs && is_separated { "." } else { convention.open };
        // A usual mark that was turned off is an open cell.
        for chars in [open, convention.starts, convention.goals] {
            legend.add_chars(chars, Meaning::OPEN);
        }
        legend
    }

    fn add_chars(&mut self, chars: &str, meaning: Meaning) {
        self.entries.extend(chars.chars().map(|char| (Symbol::Char(char).folded(), meaning)));
    }

    fn add_list(&mut self, list: &str, meaning: Meaning) {
        for item in list.split(',') {
            match Symbol::of(item.trim_ascii()) {
                Some(number) if is_number(item.trim_ascii()) => {
                    self.entries.push((number, meaning))
                }
                _ => self.add_chars(item, meaning),
            }
        }
    }

    /// Refuses options that give one symbol two meanings.
    pub fn check(&self) -> Result<(), Error> {
        if self.named().all(|(symbol, meaning)| self.listed(symbol) == Some(meaning)) {
            return Ok(());
        }
        let message = "the walls, the start and the goal must be named apart, in either case";
        Err(Error::at(1, 0, message))
    }

    pub fn named(&self) -> impl Iterator<Item = (Symbol, Meaning)> {
        self.entries[..self.named].iter().copied()
    }

    /// The meaning of a symbol that the options or the convention name.
    pub fn listed(&self, symbol: Symbol) -> Option<Meaning> {
        let symbol = symbol.folded();
        self.entries.iter().find(|&&(listed, _)| listed == symbol).map(|&(_, meaning)| meaning)
    }

    pub fn lists(&self, char: char) -> bool {
        self.listed(Symbol::Char(char)).is_some()
    }

    pub fn is_wall(&self, char: char) -> bool {
        self.listed(Symbol::Char(char)) == Some(Meaning::Wall)
    }

    /// Whether a digit can be a cell without being named.
    pub fn takes_numbers(&self) -> bool {
        self.rest_is_open || self.reads_costs
    }

    /// What a symbol means, unless that is unclear.
    #[inline]
    pub fn meaning(&self, symbol: Symbol) -> Option<Meaning> {
        // Only the options can name a number.
        let listed = match symbol {
            Symbol::Number(_) if self.named == 0 => None,
            _ => self.listed(symbol),
        };
        if listed.is_some() {
            listed
        } else if self.reads_costs {
            let value = symbol.value()?;
            let cost = value as u16;
            (cost > 0 && f64::from(cost) == value).then_some(Meaning::Open { cost })
        } else {
            (self.rest_is_open && !symbol.is_invisible()).then_some(Meaning::OPEN)
        }
    }
}
