//! What `sheet preview` refuses.

use crate::commands::atlas;
use crate::gradient;

#[test]
fn over_an_input() {
    assert_snapshot!(atlas().transcript("preview atlas.xml --out atlas.xml"));
}

#[test]
fn over_an_image() {
    let folder = atlas().image("other.png", (2, 2), gradient);
    assert_snapshot!(folder.transcript("preview atlas.xml --out other.png"));
}
