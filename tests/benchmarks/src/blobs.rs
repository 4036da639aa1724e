//! The frame benchmark's sprites, in the forms that WebAssembly draws too.

use sheet_runtime::include_sheet;

include_sheet!(pub mod plain, "$OUT_DIR/blobs.png", cell = 32, pixels = rgb565, alpha = mask);
include_sheet!(pub mod soft, "$OUT_DIR/blobs.png", cell = 32, pixels = rgb565, alpha = blend);
include_sheet!(pub mod soft_32, "$OUT_DIR/blobs.png", cell = 32, pixels = rgba8888, alpha = blend);
