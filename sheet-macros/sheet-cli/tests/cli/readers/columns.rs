//! The columns of a rect list beside its names and rects.

use serde_json::json;

use crate::inspect::{dump, each};
use crate::{Folder, gradient};

fn list(text: &str) -> Folder {
    Folder::new().file("a.csv", text).image("a.png", (16, 16), gradient)
}

#[test]
fn one_that_would_change_a_sprite_is_refused_once() {
    for (title, value) in
        [("rotated", "true"), ("Flip X", "1"), ("offset_y", "-2"), ("sourceW", "6"), ("page", "7")]
    {
        let text = format!("name,x,y,w,h,{title}\na,0,0,4,4,{value}\nb,4,0,4,4,8\nc,8,0,4,4,9\n");
        let messages = list(&text).run("check a.csv").stderr;
        assert!(messages.contains("can't be read from a list"), "{messages}");
        assert!(messages.contains("1 error,"), "{messages}");
    }
}

#[test]
fn one_that_changes_nothing_is_passed_over() {
    let folder = list("x,y,w,h,rotated,source_w,page\n0,0,4,4,false,4,0\n4,0,5,4,no,5,0\n");
    assert_eq!(each(&dump(&folder, "a.csv"), "name"), json!(["frame_0", "frame_1"]));
}
