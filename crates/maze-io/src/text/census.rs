//! The symbols that a grid holds, counted as its cells are parsed.

use maze_model::Grid;

use super::legend::{Legend, Meaning};
use super::options::Options;
use super::split::Token;
use super::symbol::Symbol;

/// Past this many entries, open and unknown symbols are no longer told apart.
const MAX_ENTRIES: usize = 32;
/// Enough that the greys of a picture seldom share one.
const CACHE_SLOTS: usize = 1024;

pub struct Census<'a> {
    pub legend: &'a Legend,
    /// In the order in which they first came.
    pub entries: Vec<Entry<'a>>,
    /// A grid in which only the second kind of wall is open. It has no rows if there is none.
    pub other_walls: Grid,
    /// Short cells that have been seen, by the hash of their text.
    cache: Box<[Slot; CACHE_SLOTS]>,
}

pub struct Entry<'a> {
    pub symbol: Symbol,
    pub meaning: Meaning,
    pub count: u64,
    /// Where it first came in the text.
    pub place: &'a str,
}

#[derive(Clone, Copy)]
struct Slot {
    key: u64,
    meaning: Meaning,
    cost: u16,
    /// The index of its entry, which may be past the last.
    entry: u16,
}

impl<'a> Census<'a> {
    pub fn new(legend: &'a Legend) -> Self {
        let empty = Slot { key: 0, meaning: Meaning::Unknown, cost: 0, entry: 0 };
        Self {
            legend,
            entries: Vec::new(),
            other_walls: Grid::default(),
            cache: Box::new([empty; _]),
        }
    }

    /// Counts a cell, and returns its meaning and its cost.
    #[inline(always)]
    pub fn add(&mut self, cell: Token<'_>, place: impl FnOnce() -> &'a str) -> (Meaning, u16) {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let index = (cell.key.wrapping_mul(GOLDEN_RATIO) >> (64 - CACHE_SLOTS.ilog2())) as usize;
        if self.cache[index].key != cell.key || cell.key == 0 {
            self.cache[index] = self.look_up(cell, place);
        }
        let slot = self.cache[index];
        if let Some(entry) = self.entries.get_mut(usize::from(slot.entry)) {
            entry.count += 1;
        }
        (slot.meaning, slot.cost)
    }

    /// Fills `costs` from a row of one byte a cell, if it has only walls and floor that have been
    /// seen before. Each symbol takes one pass, which the compiler vectorizes.
    pub fn add_known_bytes(&mut self, row: &[u8], costs: &mut [u16]) -> bool {
        let byte_of = |entry: &Entry<'_>| match (&entry.symbol, entry.meaning) {
            (&Symbol::Char(char @ '\0'..='~'), Meaning::Wall | Meaning::Open { .. }) => {
                Some(char as u8)
            }
            _ => None,
        };
        let count = |entry: &Entry<'_>| {
            byte_of(entry).map_or(0, |byte| memchr::memchr_iter(byte, row).count())
        };
        if row.len() != costs.len() || self.entries.iter().map(count).sum::<usize>() != row.len() {
            return false;
        }
        for entry in &mut self.entries {
            let Some(symbol) = byte_of(entry) else { continue };
            entry.count += count(entry) as u64;
            let entry_cost = entry.meaning.cost();
            for (cost, &byte) in costs.iter_mut().zip(row) {
                *cost = if byte == symbol { entry_cost } else { *cost };
            }
        }
        true
    }

    #[inline(never)]
    fn look_up(&mut self, cell: Token<'_>, place: impl FnOnce() -> &'a str) -> Slot {
        let symbol = Symbol::of(cell.text());
        let meaning = self.legend.meaning(&symbol);
        let mut slot = Slot { key: cell.key, meaning, cost: meaning.cost(), entry: u16::MAX };
        // There may be thousands of costs, and nothing that is checked later needs them.
        if slot.cost > 9 {
            return slot;
        }
        if let Some(index) = self.entries.iter().position(|entry| entry.symbol == symbol) {
            slot.entry = index as u16;
        } else if self.entries.len() < MAX_ENTRIES
            || self.entries.iter().all(|entry| entry.meaning != meaning)
            || matches!(meaning, Meaning::Start | Meaning::Goal)
        {
            slot.entry = self.entries.len() as u16;
            self.entries.push(Entry { symbol, meaning, count: 0, place: place() });
        }
        slot
    }

    /// The entries that pass a test, with one for both cases of a letter.
    pub fn kinds(&self, test: impl Fn(&Entry<'_>) -> bool) -> Vec<&Entry<'a>> {
        let mut kinds: Vec<&Entry<'a>> = Vec::new();
        for entry in self.entries.iter().filter(|entry| test(entry)) {
            if !kinds.iter().any(|kind| kind.symbol.matches(&entry.symbol)) {
                kinds.push(entry);
            }
        }
        kinds
    }

    pub fn walls(&self) -> Vec<&Entry<'a>> {
        self.kinds(|entry| entry.meaning.is_wall())
    }

    /// Each symbol with its count, for a refusal.
    pub fn summary(&self) -> String {
        let with_count = |entry: &Entry<'_>| format!("{} ({})", entry.symbol.name(), entry.count);
        format!("the grid holds {}", join(self.entries.iter().map(with_count).collect()))
    }

    /// What was assumed about the symbols.
    pub fn notes(&self, options: &Options) -> Vec<String> {
        let mut notes = Vec::new();
        let walls = self.walls();
        if options.walls.is_none() && walls.len() > 1 {
            notes.push(format!("{} are all walls", names(&walls)));
        }
        let open = self.kinds(|entry| self.legend.listed(&entry.symbol).is_none());
        if open.len() > 1 && !options.costs {
            notes.push(format!("{} are all open", names(&open)));
        }
        notes
    }
}

/// The first few names, as in `'a', 'b' and 'c'`.
pub fn names(entries: &[&Entry<'_>]) -> String {
    join(entries.iter().map(|entry| entry.symbol.name()).collect())
}

fn join(mut names: Vec<String>) -> String {
    const MAX_NAMES: usize = 8;
    if names.len() > MAX_NAMES {
        names.truncate(MAX_NAMES - 1);
        names.push("more".into());
    }
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
