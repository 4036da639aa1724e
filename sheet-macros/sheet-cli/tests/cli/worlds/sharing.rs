//! What a world's levels have one copy of.

use serde_json::json;

use super::{GROUND, USES_GROUND, column, floor, game, layer, map, world};
use crate::gradient;
use crate::inspect::{dump, each};

#[test]
fn levels_share_the_tiles_that_any_of_them_uses() {
    // This one numbers the tileset from 11, and mirrors a tile.
    let cave = map(&[
        "<tileset firstgid='11' source='ground.tsx'/>",
        &layer("floor", "11,2147483660,0,0"),
    ]);
    let dump = dump(&game().file("cave.tmx", cave), "game.world");
    assert_eq!(each(&dump, "name"), json!(["ground/tile_0", "ground/tile_1", "ground/tile_3"]));
    assert_eq!(column(&dump["tilesets"], "/name"), json!(["ground"]));
    assert_eq!(dump["pages"].as_array().unwrap().len(), 1);
    let cells = json!([[3, 0, 2, 2], [1, 0x8000_0002_u32, 0, 0]]);
    assert_eq!(column(&dump["levels"], "/layers/0/cells"), cells);
}

#[test]
fn sprites_are_the_same_whichever_level_comes_first() {
    let parts = ["<tileset firstgid='1' source='more/ground.tsx'/>", &layer("floor", "1,0,0,0")];
    let folder = game()
        .file("more/ground.tsx", GROUND)
        .image("more/page.png", (16, 16), |_, _| [9; 4])
        .file("cave.tmx", map(&parts))
        .file("back.world", world(&[("cave.tmx", 0, 0), ("meadow.tmx", 16, 0)]));
    let [forth, back] = ["game.world", "back.world"].map(|name| dump(&folder, name));
    assert_eq!(each(&forth, "name"), json!(["ground/tile_1", "ground/tile_3", "ground_2/tile_0"]));
    assert_eq!(forth["sprites"], back["sprites"]);
}

#[test]
fn copies_of_an_embedded_tileset_are_one() {
    let embedded = |first_gid: u32, csv| {
        let tileset = GROUND.replace("<tileset", &format!("<tileset firstgid='{first_gid}'"));
        map(&[&tileset, &layer("floor", csv)])
    };
    let folder =
        game().file("meadow.tmx", embedded(1, "1,2,0,0")).file("cave.tmx", embedded(5, "6,5,0,0"));
    let dump = dump(&folder, "game.world");
    assert_eq!(each(&dump, "name"), json!(["ground/tile_0", "ground/tile_1"]));
    assert_eq!(column(&dump["levels"], "/layers/0/cells"), json!([[1, 2, 0, 0], [2, 1, 0, 0]]));
}

#[test]
fn a_picture_that_several_levels_show_is_one_sprite_with_its_files_name() {
    let shows = |name: &str, path: &str| {
        map(&[&format!("<imagelayer name='{name}'><image source='{path}'/></imagelayer>")])
    };
    let folder = game()
        .image("art/sky.png", (4, 4), gradient)
        .file("meadow.tmx", shows("far", "art/sky.png"))
        .file("deep/cave.tmx", shows("back", "../art/sky.png"))
        .file("game.world", world(&[("meadow.tmx", 0, 0), ("deep/cave.tmx", 16, 0)]));
    let dump = dump(&folder, "game.world");
    assert_eq!(each(&dump, "name"), json!(["images/sky"]));
    assert_eq!(column(&dump["levels"], "/layers/0/sprite"), json!([0, 0]));
}

#[test]
fn paths_count_from_the_worlds_folder() {
    let music = "<properties><property name='music' type='file' value='drip.ogg'/></properties>";
    let folder = game()
        .file("deep/cave.tmx", map(&[music, &USES_GROUND.replace("ground", "../ground")]))
        .file("game.world", world(&[("deep/cave.tmx", 0, 0), ("meadow.tmx", 16, 0)]));
    let dump = dump(&folder, "game.world");
    assert_eq!(dump["levels"][0]["map"]["properties"]["music"], "deep/drip.ogg");
}

#[test]
fn a_level_outside_the_project_takes_its_defaults_too() {
    let project = json!({"propertyTypes": [{
        "name": "Bat", "type": "class", "useAs": ["object"],
        "members": [{"name": "hp", "type": "int", "value": 3}],
    }]});
    let bat = map(&["<objectgroup name='things'><object id='1' type='Bat'/></objectgroup>"]);
    let folder = game()
        .file("deep/a.tiled-project", project.to_string())
        .file("twin/b.tiled-project", format!("{project:#}"))
        .file("deep/cave.tmx", &bat)
        .file("twin/pit.tmx", &bat)
        .file("roost.tmx", &bat)
        .file(
            "game.world",
            world(&[("roost.tmx", 0, 0), ("deep/cave.tmx", 0, 16), ("twin/pit.tmx", 0, 32)]),
        );
    let levels = &dump(&folder, "game.world")["levels"];
    assert_eq!(column(levels, "/layers/0/objects/0/properties/hp"), json!([3, 3, 3]));
}

#[test]
fn a_folder_gives_every_map_below_it_and_a_recipe_those_that_it_lists() {
    let as_json = json!({
        "type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "layers": [], "tilesets": [],
    });
    let folder = game()
        .file("deep/pit.json", as_json.to_string())
        .file("deep/settings.json", "{}")
        .file(".cave.tmx", floor("1,1,1,1"))
        .file("few.world.toml", "[world]\nsource = ['meadow.tmx', 'deep/pit.json']");
    let names = |arguments| column(&dump(&folder, arguments)["levels"], "/name");
    assert_eq!(names(". --as world"), json!(["cave", "pit", "meadow"]));
    assert_eq!(names("few.world.toml"), json!(["meadow", "pit"]));
    assert_eq!(names("cave.tmx --as world"), json!(["cave"]));
    assert_eq!(column(&dump(&folder, ". --as world")["levels"], "/neighbors"), json!([[], [], []]));
}
