//! A font's features, its axes, and the fonts of a collection.

use serde_json::json;

use super::writer::{collection, gsub, icon_map, kern, truetype, weight_axis};
use super::{characters, drawn, glyph, pairs, refusal};
use crate::Folder;
use crate::inspect::dump;

fn fonts() -> Folder {
    Folder::new()
        .file("plain.ttf", truetype(Vec::new()))
        .file("features.ttf", truetype(vec![gsub(), kern()]))
        .file("variable.ttf", truetype(weight_axis()))
        .file("two.ttc", collection([truetype(Vec::new()), truetype(vec![icon_map()])]))
}

#[test]
fn a_feature_swaps_glyphs_with_their_advances_and_kerning() {
    let call = "features.ttf --size 10 --features tnum";
    let dump = dump(&fonts(), call);
    assert_eq!(glyph(&dump, 'j')["advance"], 4);
    assert_eq!(pairs(&dump), ["LL 1", "LT -1", "Lj -1"]);
    assert_eq!(drawn(&fonts(), &format!("{call} --text j"))[0], "###.");
}

#[test]
fn features_apply_in_the_fonts_order() {
    // `tnum` makes `j` a `T`, and `ss01` then makes that an `L`.
    let call = "features.ttf --size 10 --features ss01 --features tnum --text j";
    assert_eq!(drawn(&fonts(), call)[..3], ["#...", "#...", "###."]);
}

#[test]
fn an_axis_changes_outlines_advances_and_the_line() {
    let at = |weight| dump(&fonts(), &format!("variable.ttf --size 10 --axes wght={weight}"));
    for (weight, width, advance, base) in [(400, 2, 2, 3), (600, 3, 3, 4), (800, 4, 4, 5)] {
        let dump = at(weight);
        assert_eq!(dump["sprites"][2]["size"], json!([width, 2]));
        assert_eq!(glyph(&dump, 'j')["advance"], advance);
        assert_eq!(dump["font"]["base"], base);
    }
}

#[test]
fn a_recipe_has_them_too() {
    let recipe = "[font]\nsource = \"variable.ttf\"\nsize = 10\naxes = { wght = 600.0 }\n";
    let folder = fonts().file("a.font.toml", recipe);
    assert_eq!(glyph(&dump(&folder, "a.font.toml"), 'j')["advance"], 3);
}

#[test]
fn face_chooses_from_the_first_collection() {
    let kept = |call| {
        characters(&dump(
            &fonts(),
            &format!("{call} --size 10 --ranges T-\u{E000} --allow needs_shaping"),
        ))
    };
    assert_eq!(kept("two.ttc"), "Tj");
    assert_eq!(kept("two.ttc --face 1"), "\u{E000}");
    assert_eq!(kept("plain.ttf --fallback two.ttc --face 1"), "Tj\u{E000}");
}

#[test]
fn what_a_font_lacks_is_an_error_that_lists_what_it_has() {
    for (call, message, help) in [
        ("features.ttf --features zero", "no feature `zero`", "one of `ss01`, `tnum`"),
        ("features.ttf --features liga", "does more than swap", "one of `ss01`, `tnum`"),
        ("plain.ttf --features tnum", "no feature `tnum`", "leave it out"),
        ("variable.ttf --axes wdth=75", "no axis `wdth`", "`wght` from 100 to 800"),
        ("variable.ttf --axes wght=900", "900 is out of range", "`wght` from 100 to 800"),
        ("variable.ttf --axes wght=NaN", "NaN is out of range", "`wght` from 100 to 800"),
        ("variable.ttf --axes wght=200,wght=300", "set twice", "keep one"),
        ("plain.ttf --axes wght=600", "no axis `wght`", "use a variable font"),
        ("two.ttc --face 2", "only 2 fonts", "from 0 to 1"),
        ("plain.ttf --face 1", "without a collection", "leave it out"),
    ] {
        let said = refusal(&fonts(), &format!("{call} --size 10"));
        assert!(said.contains(message) && said.contains(help), "{said}");
    }
}
