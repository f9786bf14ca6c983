//! Where to draw an answer.

use std::path::PathBuf;

use clap::Args;

#[derive(Args)]
pub struct PictureArgs {
    /// Also draw the answer, in FILE.svg or FILE.png
    #[arg(id = "picture", long, value_name = "FILE", value_parser = picture_file)]
    pub file: Option<PictureFile>,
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
    let ending = text.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase());
    let format = match ending.as_deref() {
        Some("svg") => PictureFormat::Svg,
        Some("png") => PictureFormat::Png,
        _ => return Err("the name must end in .svg or .png"),
    };
    Ok(PictureFile { path: text.into(), format })
}
