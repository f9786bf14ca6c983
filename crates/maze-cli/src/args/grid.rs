//! Which grid to read, and how.

use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser as Filled;
use clap::{Args, ValueEnum};
use maze_algos::Cell;
use maze_draw::scan;
use maze_io::text::{self, Lines};

use super::values::lines;

const READING: &str = "Reading the file";

#[derive(Args)]
pub struct GridArgs {
    /// A text grid, a picture or a Moving AI map
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Just these are walls: characters, as in '#~', or a list of numbers or greys, as in 12,7
    #[arg(long, value_name = "X", help_heading = READING)]
    #[arg(allow_hyphen_values = true, value_parser = Filled::new())]
    walls: Option<String>,
    /// The start's mark, in place of S and A
    #[arg(long, value_name = "X", help_heading = READING)]
    #[arg(allow_hyphen_values = true, value_parser = Filled::new())]
    start: Option<String>,
    /// The goals' marks, in place of E, B, G and F
    #[arg(long, value_name = "X", help_heading = READING)]
    #[arg(allow_hyphen_values = true, value_parser = Filled::new())]
    goal: Option<String>,
    /// What is between cells, where the file could be read two ways
    #[arg(long, value_name = "S", help_heading = READING, ignore_case = true)]
    separator: Option<Separator>,
    /// The grid is just lines A to B, or from A to the end; they count from 1
    #[arg(long, value_name = "A-B|A-", help_heading = READING, value_parser = lines)]
    lines: Option<Lines>,
    /// In a picture, greys below N are walls, where 0 is black and 255 white [default: halfway]
    #[arg(long, value_name = "N", help_heading = READING, conflicts_with = "walls")]
    threshold: Option<u8>,
    /// In a picture, the walls are light, on a dark ground
    #[arg(long, help_heading = READING, conflicts_with_all = ["walls", "threshold"])]
    light_walls: bool,
    /// Numbers, or a picture's greys, are what each cell costs to enter
    #[arg(long, help_heading = READING)]
    costs: bool,
}

impl GridArgs {
    pub fn text_options(&self) -> Result<text::Options, String> {
        if self.threshold.is_some() {
            return Err("this is text, and --threshold is for pictures".into());
        }
        if self.light_walls {
            return Err("this is text, and --light-walls is for pictures".into());
        }
        let mut options = text::Options::default().costs(self.costs);
        if let Some(walls) = &self.walls {
            options = options.walls(walls);
        }
        if let Some(mark) = &self.start {
            options = options.start(mark);
        }
        if let Some(marks) = &self.goal {
            options = options.goal(marks);
        }
        if let Some(separator) = self.separator {
            options = options.separator(separator.into());
        }
        if let Some(lines) = self.lines {
            options = options.lines(lines.first, lines.last);
        }
        Ok(options)
    }

    /// Whether a mark was given in the form of a cell.
    pub fn names_a_cell(&self) -> bool {
        self.start.iter().chain(&self.goal).any(|mark| mark.parse::<Cell>().is_ok())
    }

    pub fn picture_options(&self) -> Result<scan::Options, String> {
        let for_text = [
            ("--start", self.start.is_some()),
            ("--goal", self.goal.is_some()),
            ("--separator", self.separator.is_some()),
            ("--lines", self.lines.is_some()),
        ];
        if let Some((option, _)) = for_text.iter().find(|(_, is_given)| *is_given) {
            return Err(format!("this is a picture, and {option} is for text"));
        }
        let mut options = scan::Options::default().costs(self.costs);
        if self.light_walls {
            options = options.light_walls();
        }
        if let Some(threshold) = self.threshold {
            options = options.threshold(threshold);
        }
        if let Some(walls) = &self.walls {
            let greys: Result<Vec<u8>, _> =
                walls.split(',').map(|grey| grey.trim().parse()).collect();
            let advice = "this is a picture, so --walls lists greys from 0 to 255, as in 0,205";
            options = options.walls(greys.map_err(|_| advice)?);
        }
        Ok(options)
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Separator {
    #[value(alias = "")]
    None,
    #[value(alias = " ")]
    Space,
    #[value(alias = ",")]
    Comma,
    #[value(alias = ";")]
    Semicolon,
    #[value(aliases = ["\t", "\\t"])]
    Tab,
}

impl From<Separator> for text::Separator {
    fn from(separator: Separator) -> Self {
        match separator {
            Separator::None => Self::None,
            Separator::Space => Self::Space,
            Separator::Comma => Self::Comma,
            Separator::Semicolon => Self::Semicolon,
            Separator::Tab => Self::Tab,
        }
    }
}
