//! What each symbol means.

use super::options::Options;
use super::symbol::{Symbol, is_cell_word, parse_number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    /// A second kind of wall, which could also be a drawn route or a mark.
    OtherWall,
    Open {
        cost: u16,
    },
    Start,
    Goal,
    Unknown,
}

impl Meaning {
    pub const OPEN: Self = Self::Open { cost: 1 };

    pub fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::OtherWall)
    }

    /// What the cell costs to enter, or 0 for a wall.
    pub fn cost(self) -> u16 {
        match self {
            Self::Wall | Self::OtherWall => 0,
            Self::Open { cost } => cost,
            Self::Start | Self::Goal | Self::Unknown => 1,
        }
    }
}

/// What the characters of one kind of file mean, in either case, unless the options name others.
#[derive(PartialEq)]
pub struct Convention {
    walls: &'static str,
    /// These are walls too, but need a check if the grid has another kind of wall.
    other_walls: &'static str,
    starts: &'static str,
    goals: &'static str,
    open: &'static str,
    rest_is_open: bool,
}

pub const PLAIN: Convention = Convention {
    walls: "#█",
    other_walls: "*X@",
    starts: "SA",
    goals: "EBGF",
    open: ". ",
    rest_is_open: false,
};
/// Among thin walls, a star or a cross is more often a drawn route than a wall.
pub const THIN_WALLS: Convention = Convention { other_walls: "", ..PLAIN };
pub const PACMAN: Convention =
    Convention { walls: "%", starts: "P", goals: ".", rest_is_open: true, ..THIN_WALLS };
pub const MOVING_AI: Convention =
    Convention { walls: "@OTW", starts: "", goals: "", open: ".GSE", ..THIN_WALLS };

impl Convention {
    /// The convention of a table with this text.
    pub fn of(text: &str, options: &Options) -> &'static Self {
        let has_pacman_walls = match &options.walls {
            Some(walls) => walls == "%",
            None => text.contains('%') && !text.contains('#'),
        };
        // With an `E`, the dots are open cells and not food.
        if has_pacman_walls && text.contains('P') && !text.contains('E') { &PACMAN } else { &PLAIN }
    }
}

pub struct Legend {
    /// The first entry for a symbol counts.
    entries: Vec<(Symbol, Meaning)>,
    /// How many entries, from the first, the options gave.
    named_count: usize,
    rest_is_open: bool,
    pub reads_costs: bool,
}

impl Legend {
    /// The legend for a grid with this `text`. Where cells are separated, each option is a list.
    pub fn new(options: &Options, convention: &Convention, text: &str, is_separated: bool) -> Self {
        let mut legend = Self {
            entries: Vec::new(),
            named_count: 0,
            rest_is_open: (convention.rest_is_open || options.walls.is_some()) && !options.costs,
            reads_costs: options.costs,
        };
        let roles = [
            (&options.walls, convention.walls, Meaning::Wall),
            (&options.start, convention.starts, Meaning::Start),
            (&options.goal, convention.goals, Meaning::Goal),
        ];
        for (names, _, meaning) in roles {
            for item in names.iter().flat_map(|it| it.split(|char| is_separated && char == ',')) {
                legend.add_named(item, meaning, text, is_separated);
            }
        }
        legend.named_count = legend.entries.len();
        for (_, usual, meaning) in roles.into_iter().filter(|(names, ..)| names.is_none()) {
            legend.add_usual(usual, meaning);
        }
        if options.walls.is_none() {
            legend.add_other_walls(convention, text);
        }
        if options.costs {
            let infinities = ["inf", "infinity"].map(|word| (Symbol::of(word), Meaning::Wall));
            legend.entries.extend(infinities);
        }
        // Among costs, an empty field could as well be a wall, so it stays unknown.
        let open = if options.costs && is_separated { "." } else { convention.open };
        // A usual mark that an option has replaced is an open cell.
        for chars in [open, convention.starts, convention.goals] {
            legend.add_usual(chars, Meaning::OPEN);
        }
        legend
    }

    fn add_named(&mut self, item: &str, meaning: Meaning, text: &str, is_separated: bool) {
        let word = item.trim_ascii();
        let is_in_text = || {
            let mut words = text.split(|char: char| !char.is_alphabetic());
            word.chars().count() > 1 && words.any(|other| other.eq_ignore_ascii_case(word))
        };
        let is_word = || is_cell_word(word) || Symbol::of(word).is_well_formed() && is_in_text();
        if is_separated && (parse_number(word).is_some() || is_word()) {
            return self.entries.push((Symbol::of(word), meaning));
        }
        for char in item.chars() {
            self.entries.push((Symbol::Char(char), meaning));
            if !text.contains(char) {
                let cases = char.to_lowercase().take(1).chain(char.to_uppercase().take(1));
                self.entries.extend(cases.map(|case| (Symbol::Char(case), meaning)));
            }
        }
    }

    fn add_usual(&mut self, chars: &str, meaning: Meaning) {
        let cases = chars.chars().flat_map(|char| [char, char.to_ascii_lowercase()]);
        self.entries.extend(cases.map(|char| (Symbol::Char(char), meaning)));
    }

    /// With no `#` or `█` in the grid, the kind that comes first is its usual wall.
    fn add_other_walls(&mut self, convention: &Convention, text: &str) {
        let first_place = |kind: &char| {
            let case = kind.to_ascii_lowercase();
            memchr::memchr2(*kind as u8, case as u8, text.as_bytes()).unwrap_or(usize::MAX)
        };
        if !convention.walls.chars().any(|wall| text.contains(wall))
            && let Some(usual) = convention.other_walls.chars().min_by_key(first_place)
        {
            self.add_usual(&usual.to_string(), Meaning::Wall);
        }
        self.add_usual(convention.other_walls, Meaning::OtherWall);
    }

    /// The entries that the options gave.
    pub fn named(&self) -> &[(Symbol, Meaning)] {
        &self.entries[..self.named_count]
    }

    /// The meaning of a symbol that the options or the convention list.
    pub fn listed(&self, symbol: &Symbol) -> Option<Meaning> {
        // Only the options can list a number.
        let entries = if symbol.value().is_some() { self.named() } else { &self.entries };
        entries.iter().find(|(listed, _)| listed == symbol).map(|&(_, meaning)| meaning)
    }

    pub fn is_wall(&self, char: char) -> bool {
        self.listed(&Symbol::Char(char)).is_some_and(Meaning::is_wall)
    }

    pub fn meaning(&self, symbol: &Symbol) -> Meaning {
        if let Some(meaning) = self.listed(symbol) {
            return meaning;
        }
        match symbol.value() {
            Some(value @ 1.0..) if self.reads_costs && f64::from(value as u16) == value => {
                Meaning::Open { cost: value as u16 }
            }
            _ if self.rest_is_open && symbol.is_well_formed() => Meaning::OPEN,
            _ => Meaning::Unknown,
        }
    }
}
