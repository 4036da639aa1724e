//! What the benchmarks for the host, for firmware and for WebAssembly share.

#![no_std]

pub mod blobs;
pub mod screen;
pub mod shapes;

pub mod names {
    sheet_runtime::include_sheet!(pub mod sheet, "$OUT_DIR/names.txt");
    include!(concat!(env!("OUT_DIR"), "/names.rs"));
}

pub mod long_names {
    sheet_runtime::include_sheet!(pub mod sheet, "$OUT_DIR/long_names.txt");
    include!(concat!(env!("OUT_DIR"), "/long_names.rs"));
}
