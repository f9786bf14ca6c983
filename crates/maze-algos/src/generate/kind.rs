use std::fmt;
use std::str::FromStr;

/// A family of grids. It parses from, and prints as, the name on each variant.
///
/// ```
/// use maze_algos::generate::Kind;
///
/// assert_eq!("random-35".parse(), Ok(Kind::Random { percent: 35 }));
/// assert_eq!(Kind::LongWalk.to_string(), "long-walk");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// `perfect`: one route between any two cells.
    Perfect,
    /// `loops` or `loops-N`: a perfect maze with some of its inner walls opened.
    Loops {
        /// How many are opened. The plain name means 15.
        percent: u8,
    },
    /// `random` or `random-N`: each cell is a wall by chance.
    Random {
        /// That chance. The plain name means 25.
        percent: u8,
    },
    /// `rooms`: square rooms, with a door in most walls.
    Rooms,
    /// `blocks`: open ground with round and square obstacles, like a game map.
    Blocks,
    /// `snake`: one corridor that fills the grid row by row, for a long shortest route.
    Snake,
    /// `long-walk`: a tree with dead ends everywhere, and ends that make one hand visit them all.
    LongWalk,
    /// `rings`: a chain of rings, each of which doubles the tied routes. Given the turns to pass them,
    /// they swamp a queue that re-enters cells on ties.
    Rings,
    /// `spiral`: one corridor from a corner to the middle.
    Spiral,
    /// `staircase`: one diagonal corridor that turns at every step.
    Staircase,
    /// `comb`: long dead ends off one corridor.
    Comb,
    /// `tight`: random walls, where an HDU 1728 limit is just enough, or one short.
    Tight,
}

impl Kind {
    /// Every kind, with its usual settings.
    pub const ALL: [Self; 12] = [
        Self::Perfect,
        Self::Loops { percent: 15 },
        Self::Random { percent: 25 },
        Self::Rooms,
        Self::Blocks,
        Self::Snake,
        Self::LongWalk,
        Self::Rings,
        Self::Spiral,
        Self::Staircase,
        Self::Comb,
        Self::Tight,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Perfect => "perfect",
            Self::Loops { .. } => "loops",
            Self::Random { .. } => "random",
            Self::Rooms => "rooms",
            Self::Blocks => "blocks",
            Self::Snake => "snake",
            Self::LongWalk => "long-walk",
            Self::Rings => "rings",
            Self::Spiral => "spiral",
            Self::Staircase => "staircase",
            Self::Comb => "comb",
            Self::Tight => "tight",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Loops { percent } | Self::Random { percent } => {
                write!(f, "{}-{percent}", self.name())
            }
            _ => f.write_str(self.name()),
        }
    }
}

/// A name that is not a [`Kind`]. Its message lists those that are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the kinds are {}; loops and random take a percentage, as in random-35",
    Kind::ALL.map(Kind::name).join(", ")
)]
#[non_exhaustive]
pub struct UnknownKind;

impl FromStr for Kind {
    type Err = UnknownKind;

    fn from_str(name: &str) -> Result<Self, UnknownKind> {
        let percent =
            |text: &str| text.parse().ok().filter(|&percent| percent <= 100).ok_or(UnknownKind);
        match name.split_once('-') {
            Some(("loops", text)) => Ok(Self::Loops { percent: percent(text)? }),
            Some(("random", text)) => Ok(Self::Random { percent: percent(text)? }),
            _ => Self::ALL.into_iter().find(|kind| kind.name() == name).ok_or(UnknownKind),
        }
    }
}
