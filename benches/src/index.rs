//! Many queries on one fixed map.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> crate::Result {
    Ok(())
}
