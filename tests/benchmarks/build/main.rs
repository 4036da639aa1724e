//! Writes the same art and the same names in the form that each contender takes.

mod names;
mod scenes;
mod shapes;
mod sheets;

use std::path::{Path, PathBuf};

fn out(name: &str) -> PathBuf {
    Path::new(&std::env::var("OUT_DIR").unwrap()).join(name)
}

fn write(name: &str, contents: impl AsRef<[u8]>) {
    std::fs::write(out(name), contents).unwrap();
}

fn rgb565([red, green, blue, _]: [u8; 4]) -> u16 {
    u16::from(red >> 3) << 11 | u16::from(green >> 2) << 5 | u16::from(blue >> 3)
}

fn noise(seed: u32) -> u32 {
    let mixed = (seed ^ seed >> 15).wrapping_mul(0x9E37_79B1);
    (mixed ^ mixed >> 13).wrapping_mul(0x85EB_CA6B) >> 8
}

fn main() {
    println!("cargo::rerun-if-changed=build");
    names::generate();
    scenes::generate();
    shapes::generate();
    sheets::generate();
}
