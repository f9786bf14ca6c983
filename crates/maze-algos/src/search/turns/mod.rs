//! Fewest turns.

pub mod bidirectional_rays;
pub mod ray_field;
pub mod rays;

mod caster;
