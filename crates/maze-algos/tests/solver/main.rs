//! Tests of the solver through its public API.

mod examples;
mod fields;
mod generators;
mod mazes;
mod naive;
mod plans;
mod properties;
mod repairs;
mod scene;
