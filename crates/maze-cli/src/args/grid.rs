//! How to read a grid, and where to draw it.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct GridArgs {
    /// A text grid or a Moving AI map
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// The characters that are walls, in either case, as in '+-|'; all else but the marks is then open,
    /// and there is no title
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub walls: Option<String>,
    /// What is between cells, where the file could be read two ways
    #[arg(long, ignore_case = true)]
    pub separator: Option<Separator>,
    /// Also draw the answer, in FILE.svg or FILE.png
    #[arg(long, value_name = "FILE", value_parser = picture_file)]
    pub picture: Option<PictureFile>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Separator {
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

#[derive(Clone)]
pub struct PictureFile {
    pub path: PathBuf,
    pub format: PictureFormat,
}

#[derive(Clone, Copy)]
pub enum PictureFormat {
    Svg,
    Png,
}

fn picture_file(text: &str) -> Result<PictureFile, &'static str> {
    let format =
        match text.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).as_deref() {
            Some("svg") => PictureFormat::Svg,
            Some("png") => PictureFormat::Png,
            _ => return Err("the name must end in .svg or .png"),
        };
    Ok(PictureFile { path: text.into(), format })
}
