//! The pages write `assets/...`, as a user would. Here that means the examples' assets.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=CARGO_MANIFEST_DIR={}/../../examples", env!("CARGO_MANIFEST_DIR"));
}
