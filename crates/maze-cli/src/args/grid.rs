//! Which grid to read, and how.

use std::path::PathBuf;

use clap::Args;
use clap::builder::NonEmptyStringValueParser as Filled;
use maze_algos::Cell;
use maze_draw::scan;
use maze_io::text::{self, Lines, Separator};

use super::UnitArgs;

const READING: &str = "Reading the file";

#[derive(Args)]
pub struct GridArgs {
    /// A text grid, a picture, a Moving AI map or a ROS map's YAML file
    #[arg(default_value = "-")]
    pub file: PathBuf,
    #[command(flatten)]
    pub unit: UnitArgs,
    /// Just these are walls: characters, as in '#~', or a list of numbers, words or greys, as in 12,7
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
    /// What is between cells, where the file could be read two ways: none, space, comma, semicolon or tab
    #[arg(long, value_name = "S", help_heading = READING)]
    separator: Option<Separator>,
    /// The grid is just lines A to B, or from A to the end; they count from 1
    #[arg(long, value_name = "A-B|A-", help_heading = READING)]
    lines: Option<Lines>,
    /// In a picture, greys below N are walls, where 0 is black and 255 white [default: all but the lightest sixth]
    #[arg(long, value_name = "N", help_heading = READING, conflicts_with = "walls")]
    threshold: Option<u8>,
    /// In a picture, the walls are light, on a dark ground
    #[arg(long, help_heading = READING, conflicts_with_all = ["walls", "threshold"])]
    light_walls: bool,
    /// In a picture, let a route go round the outside of the maze
    #[arg(long, value_name = "open", help_heading = READING, value_parser = ["open"], ignore_case = true)]
    #[arg(hide_possible_values = true)]
    margin: Option<String>,
    /// Numbers, or a picture's greys, are what each cell costs to enter
    #[arg(long, help_heading = READING)]
    costs: bool,
}

impl GridArgs {
    pub fn text_options(&self) -> Result<text::Options, String> {
        if let Some(option) = self.picture_option() {
            return Err(format!("this is text, and {option} is for pictures"));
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
            options = options.separator(separator);
        }
        if let Some(lines) = self.lines {
            options = options.lines(lines.first, lines.last);
        }
        Ok(options)
    }

    pub fn names_marks(&self) -> bool {
        self.start.is_some() || self.goal.is_some()
    }

    /// Whether a mark was given in the form of a cell.
    pub fn names_a_cell(&self) -> bool {
        self.start.iter().chain(&self.goal).any(|mark| mark.parse::<Cell>().is_ok())
    }

    fn text_option(&self) -> Option<&'static str> {
        first_given([
            ("--start", self.start.is_some()),
            ("--goal", self.goal.is_some()),
            ("--separator", self.separator.is_some()),
            ("--lines", self.lines.is_some()),
        ])
    }

    fn picture_option(&self) -> Option<&'static str> {
        first_given([
            ("--threshold", self.threshold.is_some()),
            ("--light-walls", self.light_walls),
            ("--margin", self.margin.is_some()),
        ])
    }

    /// The first of the reading options that was given.
    pub fn any_option(&self) -> Option<&'static str> {
        let shared = first_given([("--walls", self.walls.is_some()), ("--costs", self.costs)]);
        shared.or(self.text_option()).or(self.picture_option())
    }

    pub fn picture_options(&self) -> Result<scan::Options, String> {
        if let Some(option) = self.text_option() {
            return Err(format!("this is a picture, and {option} is for text"));
        }
        let mut options =
            scan::Options::default().costs(self.costs).open_margin(self.margin.is_some());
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

fn first_given<const N: usize>(options: [(&'static str, bool); N]) -> Option<&'static str> {
    options.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
}
