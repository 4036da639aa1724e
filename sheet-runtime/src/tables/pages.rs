//! A sheet's pages.

use crate::sheet::page::Page;

/// Makes a page.
#[must_use]
pub const fn new_page<B>(
    file: Option<&'static str>,
    size: Option<(u32, u32)>,
    is_premultiplied: bool,
    color_key: Option<[u8; 3]>,
    bytes: B,
) -> Page<B> {
    Page { file, size, is_premultiplied, color_key, bytes }
}
