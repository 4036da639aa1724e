//! What a page tells an engine about its transparency.

use sheet_runtime::{include_sheet, Page};

include_sheet!("assets/keyed.tsx", embed);
include_sheet!("assets/premultiplied.atlas");

const fn transparency<Bytes>(page: &Page<Bytes>) -> (bool, Option<[u8; 3]>) {
    (page.is_premultiplied(), page.color_key())
}

#[test]
fn a_page_has_the_alpha_and_the_key_that_its_atlas_gives() {
    assert_eq!(transparency(&crate::atlas::PAGES[0]), (false, None));
    assert_eq!(transparency(&premultiplied::PAGES[0]), (true, None));
    assert_eq!(transparency(&keyed::PAGES[0]), (false, Some([0xFF, 0x00, 0xFE])));
    assert_eq!(keyed::PAGES[0].bytes(), include_bytes!("../../assets/atlas.png"));
}
