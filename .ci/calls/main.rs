//! Runs the fuzzer's sequences of C calls on seeded bytes, for platforms that have no fuzzer.

#[path = "../../fuzz/targets/c_calls/mod.rs"]
mod calls;
#[allow(dead_code, reason = "the solver's tests use the rest")]
#[path = "../../crates/maze-algos/tests/solver/naive.rs"]
mod naive;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use arbitrary::Unstructured;

const SEQUENCES: u32 = 400;

fn main() {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    for seed in 0..SEQUENCES {
        let bytes: Vec<_> =
            (0..2000_u32).map(|place| hasher.hash_one((seed, place)) as u8).collect();
        let mut bytes = Unstructured::new(&bytes);
        // Edits are one kind of call in seven, so each sequence opens with a few to shape its grid.
        let mut sequence: Vec<_> =
            (0..10).map(|_| calls::Call::Edit(bytes.arbitrary().unwrap())).collect();
        sequence.extend((0..30).map(|_| bytes.arbitrary::<calls::Call>().unwrap()));
        calls::run(sequence);
    }
    println!("{SEQUENCES} passed, 0 failed");
}
