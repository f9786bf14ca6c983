//! Tests of the solver through its public API.

mod examples;
mod generators;
mod naive;
mod properties;
