//! Fewest turns.

pub mod bidirectional_rays;
pub mod rays;

mod caster;
