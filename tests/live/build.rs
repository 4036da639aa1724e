//! Each test edits art of its own, in a folder of `OUT_DIR`.

#[path = "src/art/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod art;

fn main() {
    println!("cargo::rerun-if-changed=src/art");
    let out = std::env::var("OUT_DIR").expect("cargo sets it");
    for (name, write) in art::CASES {
        art::Folder::anew(format!("{out}/{name}").into(), *write);
    }
}
