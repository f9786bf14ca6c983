//! Gives the shared library the SONAME that an installer asks for. Without one, a program linked
//! against the build folder finds `libmaze.so` there as it is.

fn main() {
    println!("cargo::rerun-if-env-changed=MAZE_SONAME");
    if let Ok(soname) = std::env::var("MAZE_SONAME") {
        let flag = if soname.ends_with(".dylib") { "-install_name,@rpath/" } else { "-soname," };
        println!("cargo::rustc-cdylib-link-arg=-Wl,{flag}{soname}");
    }
}
