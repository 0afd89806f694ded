//! Keeps the relocations of the page's release, by which `scripts/packager` splits it into parts.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |variable, value| env::var(variable).is_ok_and(|actual| actual == value);
    if is("CARGO_CFG_TARGET_ARCH", "wasm32") && is("PROFILE", "release") {
        println!("cargo::rustc-link-arg-bin=page=--emit-relocs");
        // Half the usual stack, which puts the data after it at addresses that take a byte less to write.
        println!("cargo::rustc-link-arg-bin=page=-zstack-size=524288");
    }
}
