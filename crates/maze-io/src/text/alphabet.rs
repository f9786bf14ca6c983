//! What each character of a text grid means.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Wall,
    Open,
    Start,
    Goal,
}

pub(super) struct Alphabet<'a> {
    walls: &'a str,
    wide_walls: Vec<char>,
    /// Whether the walls were named, which makes all else open.
    pub is_custom: bool,
    ascii: [Option<Symbol>; 128],
}

impl<'a> Alphabet<'a> {
    pub fn new(walls: Option<&'a str>) -> Self {
        let (is_custom, walls) = (walls.is_some(), walls.unwrap_or("#*@Xx█"));
        let mut ascii = [None; 128];
        if is_custom {
            ascii[usize::from(b' ')..127].fill(Some(Symbol::Open));
        }
        for (symbol, chars) in [
            (Symbol::Open, ". "),
            (Symbol::Start, "SA"),
            (Symbol::Goal, "EBG"),
            (Symbol::Wall, walls),
        ] {
            for byte in chars.bytes().filter(u8::is_ascii) {
                ascii[usize::from(byte.to_ascii_lowercase())] = Some(symbol);
                ascii[usize::from(byte.to_ascii_uppercase())] = Some(symbol);
            }
        }
        Self {
            walls,
            wide_walls: walls.chars().filter(|char| !char.is_ascii()).collect(),
            is_custom,
            ascii,
        }
    }

    #[inline(always)]
    pub fn symbol(&self, char: char) -> Option<Symbol> {
        match self.ascii.get(char as usize) {
            Some(&symbol) => symbol,
            None if self.wide_walls.contains(&char) => Some(Symbol::Wall),
            None => (self.is_custom && char != char::REPLACEMENT_CHARACTER).then_some(Symbol::Open),
        }
    }

    pub fn is_wall(&self, char: char) -> bool {
        self.symbol(char) == Some(Symbol::Wall)
    }

    /// Some of the walls that are one byte, to be tested 64 at once. They repeat to fill the array.
    pub fn wall_bytes(&self) -> Option<[u8; 5]> {
        let mut bytes = self.walls.bytes().filter(u8::is_ascii_graphic);
        let first = bytes.next()?;
        Some(std::array::from_fn(
            |index| if index == 0 { first } else { bytes.next().unwrap_or(first) },
        ))
    }
}
