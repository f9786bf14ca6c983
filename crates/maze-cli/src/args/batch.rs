//! The arguments of `batch`.

use std::path::PathBuf;

use clap::Args;

use super::QueryArgs;

#[derive(Args)]
pub struct BatchArgs {
    /// A Moving AI .map
    pub map: PathBuf,
    /// Its .scen
    pub scen: PathBuf,
    #[command(flatten)]
    pub query: QueryArgs,
}
