//! Sequences of C calls, held against the naive searches on a grid of our own.

#![no_main]

#[path = "c_calls/mod.rs"]
mod calls;
mod common;

use common::naive;

libfuzzer_sys::fuzz_target!(|calls: Vec<calls::Call>| calls::run(calls));
