//! The arguments of `batch`.

use std::path::PathBuf;

use clap::Args;

use super::{QueryArgs, UnitArgs};

#[derive(Args)]
pub struct BatchArgs {
    /// A Moving AI .map
    pub map: PathBuf,
    /// Its .scen
    pub scen: PathBuf,
    /// Just these characters are walls, as in '@OT' [default: @OTW]
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    pub walls: Option<String>,
    #[command(flatten)]
    pub query: QueryArgs,
    #[command(flatten)]
    pub unit: UnitArgs,
}
