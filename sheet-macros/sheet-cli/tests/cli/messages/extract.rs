//! What `sheet extract` refuses.

use crate::extract::with_names;

#[test]
fn over_the_page() {
    assert_snapshot!(with_names(&["page"]).transcript("extract a.xml --out ."));
}

#[test]
fn over_what_is_no_png() {
    let folder = with_names(&["gem"]).file("out/gem.png", "notes");
    assert_snapshot!(folder.transcript("extract a.xml --out out"));
}

#[cfg(unix)]
#[test]
fn through_a_link() {
    let folder = with_names(&["ui/ok"]).file("out/keep", "").file("outside/keep", "");
    std::os::unix::fs::symlink(folder.path("outside"), folder.path("out/ui")).unwrap();
    assert_snapshot!(folder.transcript("extract a.xml --out out"));
}
