//! `include/maze.h` is what cbindgen makes of this crate.

use std::fs;
use std::path::Path;

#[test]
fn header_is_current() {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_root_or_default(here);
    let bindings =
        cbindgen::Builder::new().with_config(config).with_src(here.join("src/lib.rs")).generate();
    let mut header = Vec::new();
    bindings.unwrap().write(&mut header);
    let header = String::from_utf8(header)
        .unwrap()
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@MAJOR@", env!("CARGO_PKG_VERSION_MAJOR"))
        .replace("@MINOR@", env!("CARGO_PKG_VERSION_MINOR"))
        .replace("@PATCH@", env!("CARGO_PKG_VERSION_PATCH"));

    let path = here.join("../../include/maze.h");
    if std::env::var_os("MAZE_BLESS").is_some() {
        fs::write(&path, &header).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == header;
    assert!(
        is_current,
        "include/maze.h is stale: run `MAZE_BLESS=1 cargo test -p maze-ffi header`"
    );
}
