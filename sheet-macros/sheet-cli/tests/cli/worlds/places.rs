//! Where a `.world` puts its levels, and which of them touch.

use serde_json::json;

use super::{USES_GROUND, column, floor, game, world};
use crate::inspect::dump;

#[test]
fn neighbours_share_an_edge_a_corner_or_some_pixels() {
    let around = [
        ("north", 8, -16),
        ("north-east", 16, -16),
        ("east", 16, 15),
        ("south-east", 16, 16),
        ("south", 0, 16),
        ("south-west", -16, 16),
        ("west", -16, 0),
        ("north-west", -16, -16),
        ("overlapping", 15, 15),
    ];
    let mut folder = game().file("apart.tmx", floor("0,0,0,0"));
    let names = around.map(|(side, ..)| format!("{side}.tmx"));
    let mut maps = vec![("meadow.tmx", 0, 0), ("apart.tmx", 17, 0)];
    for (name, (_, x, y)) in names.iter().zip(around) {
        folder = folder.file(name, floor("0,0,0,0"));
        maps.push((name, x, y));
    }
    let levels = &dump(&folder.file("game.world", world(&maps)), "game.world")["levels"];
    let expected = around.map(|(side, ..)| json!({"level": side, "side": side}));
    assert_eq!(levels[0]["neighbors"], json!(expected));
    assert_eq!(levels[2]["corner"], json!([8, -16]));
    assert_eq!(levels[2]["neighbors"][0], json!({"level": "meadow", "side": "south"}));
}

#[test]
fn a_pattern_places_the_maps_that_are_not_listed() {
    let file = json!({
        "maps": [{"fileName": "at_5_5.tmx", "x": 1, "y": 2}],
        "patterns": [{
            "regexp": r"at_(-?\d+)_(\d+)", "multiplierX": 16, "multiplierY": -16, "offsetX": 100,
        }],
    });
    let mut folder = game().file("game.world", file.to_string()).file("at_0_0.png", "");
    for name in ["at_-1_0.tmx", "at_0_02.tmx", "at_5_5.tmx", "below/at_1_1.tmx"] {
        folder = folder.file(name, floor("1,0,0,0"));
    }
    let levels = &dump(&folder, "game.world")["levels"];
    assert_eq!(column(levels, "/name"), json!(["at_5_5", "at_-1_0", "at_0_02"]));
    assert_eq!(column(levels, "/corner"), json!([[1, 2], [84, 0], [100, -32]]));
}

#[test]
fn an_infinite_map_is_placed_by_its_origin() {
    let infinite = format!(
        "<map infinite='1' width='2' height='2' tilewidth='8' tileheight='8'>{USES_GROUND}\
         <layer name='floor'><data encoding='csv'>\
         <chunk x='-2' y='1' width='2' height='1'>1,1</chunk></data></layer></map>"
    );
    let levels = &dump(&game().file("cave.tmx", infinite), "game.world")["levels"];
    assert_eq!(levels[1]["corner"], json!([0, 8]));
}

#[test]
fn a_null_is_no_place() {
    let file = json!({"maps": [{"fileName": "cave.tmx", "x": null, "y": 0}]});
    let printed = game().file("game.world", file.to_string()).run("dump game.world").stderr;
    assert!(printed.contains("`x` of map `cave.tmx` is not a number"), "{printed}");
}
