//! The frame benchmark's disc, in the forms that WebAssembly draws too.

use sheet_runtime::include_sheet;

include_sheet!(pub mod plain, "$OUT_DIR/blob.png", pixels = rgb565, alpha = mask);
include_sheet!(pub mod soft, "$OUT_DIR/blob.png", pixels = rgb565, alpha = blend);
include_sheet!(pub mod soft_32, "$OUT_DIR/blob.png", pixels = rgba8888, alpha = blend);
