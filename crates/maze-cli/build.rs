//! Links the unwinder into the program on Linux. To load it as a shared library takes 0.13 ms, which
//! is a tenth of all that `maze judge` needs for a contest's input.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // GCC installs this archive beside the shared library. A cross linker may not have it.
    let target = env::var("TARGET").unwrap_or_default();
    if target.ends_with("-linux-gnu") && env::var("HOST").is_ok_and(|host| host == target) {
        println!("cargo::rustc-link-lib=static:+whole-archive,-bundle=gcc_eh");
    }
}
