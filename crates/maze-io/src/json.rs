//! Routes as JSON. Only numbers and fixed words are written, so nothing needs escaping.

use core::fmt::NumBuffer;
use std::io::{self, Write};

use maze_model::Route;

/// What came of a search or of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<'a> {
    /// `found`: a route to a goal.
    Found(&'a Route),
    /// `closest`: a route that only gets near one.
    Closest(&'a Route),
    /// `no-route`.
    NoRoute,
    /// `loops`: a walk that never arrives.
    Loops,
}

impl<'a> Outcome<'a> {
    /// The route, whether or not it reaches a goal.
    pub fn route(self) -> Option<&'a Route> {
        match self {
            Self::Found(route) | Self::Closest(route) => Some(route),
            Self::NoRoute | Self::Loops => None,
        }
    }
}

/// Writes one object on one line: `status` and, with a route, `steps`, `turns`, `cost`, `moves`
/// and `corners`.
///
/// ```
/// use maze_io::json::{self, Outcome};
///
/// let mut text = Vec::new();
/// json::write(&mut text, Outcome::Loops)?;
/// assert_eq!(text, b"{\"status\":\"loops\"}\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn write(mut out: impl Write, outcome: Outcome<'_>) -> io::Result<()> {
    let status = match outcome {
        Outcome::Found(_) => "found",
        Outcome::Closest(_) => "closest",
        Outcome::NoRoute => "no-route",
        Outcome::Loops => "loops",
    };
    write!(out, r#"{{"status":"{status}""#)?;
    if let Some(route) = outcome.route() {
        write!(out, r#","steps":{},"turns":{}"#, route.steps(), route.turns())?;
        write!(out, r#","cost":{},"moves":""#, route.cost())?;
        crate::text::write_moves(&mut out, route)?;
        out.write_all(br#"","corners":["#)?;
        write_corners(&mut out, route)?;
        out.write_all(b"]")?;
    }
    out.write_all(b"}\n")
}

fn write_corners(out: &mut impl Write, route: &Route) -> io::Result<()> {
    let mut digits = NumBuffer::new();
    for (index, cell) in route.corners().enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        out.write_all(br#"{"row":"#)?;
        out.write_all(cell.row.format_into(&mut digits).as_bytes())?;
        out.write_all(br#","col":"#)?;
        out.write_all(cell.col.format_into(&mut digits).as_bytes())?;
        out.write_all(b"}")?;
    }
    Ok(())
}
