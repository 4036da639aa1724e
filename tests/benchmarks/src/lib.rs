//! What the benchmarks for the host, for firmware and for WebAssembly share.

#![no_std]

pub mod blob;
pub mod screen;
pub mod shapes;

pub mod names {
    sheet_runtime::include_sheet!(pub mod sheet, "$OUT_DIR/names.txt");
    include!(concat!(env!("OUT_DIR"), "/names.rs"));
}
