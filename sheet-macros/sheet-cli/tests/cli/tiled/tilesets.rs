//! A map's tilesets: finding them, naming them, and reading them as a sheet.

use serde_json::json;

use super::{TILESET, folder_with, layer, map};
use crate::inspect::{clips, dump, each};
use crate::{Folder, gradient};

const TILES_XML: &str = include_str!("../../samples/tiles.tsx");
const TILES_JSON: &str = include_str!("../../samples/tiles.tsj");

fn tileset(first_gid: u32, name: &str) -> String {
    TILESET.replace("'1'", &format!("'{first_gid}'")).replace("ground", name)
}

#[test]
fn a_json_tileset_reads_as_an_xml_one_does() {
    let folder = Folder::new().file("a.tsx", TILES_XML).file("a.json", TILES_JSON);
    let mut from_json = dump(&folder, "a.json");
    assert_eq!(from_json["format"], "tiled-tsj");
    from_json["format"] = json!("tiled-tsx");
    assert_eq!(from_json, dump(&folder, "a.tsx"));
}

#[test]
fn a_tileset_may_be_outside_in_either_syntax() {
    for tiles in [TILES_XML, TILES_JSON] {
        let link = "<tileset firstgid='10' source='sets\\tiles.dat'/>";
        let folder = folder_with(&map(&[link, &layer("14,0,0,10")]))
            .file("sets/tiles.dat", tiles)
            .image("sets/tiles.png", (29, 19), gradient);
        let dump = dump(&folder, "a.tmx");
        assert_eq!(dump["warnings"], json!([]));
        assert_eq!(each(&dump, "name"), json!(["tile_0", "tile_1", "tile_4"]));
        assert_eq!(dump["layers"][0]["cells"], json!([3, 0, 0, 1]));
        assert_eq!(clips(&dump), "tile_4 [2,1]");
    }
}

#[test]
fn names_that_would_collide_are_numbered() {
    let sets = [tileset(1, "a b"), tileset(5, "a-b"), tileset(9, ""), tileset(13, "images")];
    let image = "<imagelayer name='tile_0'><image source='page.png'/></imagelayer>";
    let folder = folder_with(&map(&[&sets.concat(), &layer("1,5,9,13"), image, image]));
    let dump = dump(&folder, "a.tmx --deny warnings");
    let names = [
        "a b/tile_0",
        "a-b_2/tile_0",
        "tileset/tile_0",
        "images/tile_0",
        "images_2/tile_0",
        "images_2/tile_0_2",
    ];
    assert_eq!(each(&dump, "name"), json!(names));
}

#[test]
fn a_tileset_that_is_not_used_needs_no_files() {
    let no_image = tileset(5, "spare").replace("page.png", "lost.png");
    let no_file = "<tileset firstgid='9' source=':/automap-tiles.tsx'/>";
    let folder = folder_with(&map(&[TILESET, &no_image, no_file, &layer("1,1,1,1")]));
    let dump = dump(&folder, "a.tmx --pixels rgb565 --deny warnings");
    assert_eq!(each(&dump, "name"), json!(["ground/tile_0"]));
}

#[test]
fn gids_may_be_far_apart() {
    let folder = folder_with(&map(&[
        &tileset(200_000_000, "far"),
        TILESET,
        &layer("200000001,1,0,200000001"),
    ]));
    let dump = dump(&folder, "a.tmx");
    assert_eq!(each(&dump, "name"), json!(["far/tile_1", "ground/tile_0"]));
    assert_eq!(dump["layers"][0]["cells"], json!([1, 2, 0, 1]));
}

#[test]
fn an_absolute_path_is_not_followed() {
    let elsewhere = Folder::new().file("tiles.tsx", TILES_XML);
    let link =
        format!("<tileset firstgid='1' source='{}'/>", elsewhere.path("tiles.tsx").display());
    let folder = folder_with(&map(&[&link, &layer("1,1,1,1")]));
    assert!(folder.run("check a.tmx").stderr.contains("was not found"));
    folder.file("tiles.tsx", TILES_XML).succeed("check a.tmx");
}

#[test]
fn a_picture_of_the_map_is_not_taken_for_its_tiles() {
    let lost = TILESET.replace("'page.png'", "'lost.png' width='16' height='16'");
    let folder = folder_with(&map(&[&lost, &layer("1,1,1,1")])).image("a.png", (16, 16), gradient);
    assert_eq!(dump(&folder, "a.tmx")["warnings"], json!(["missing_image"]));
}

#[test]
fn as_a_sheet_a_map_is_all_the_tiles_of_its_tilesets() {
    let one = folder_with(&map(&[TILESET, &layer("1,1,1,1")]).replace("orthogonal", "oblique"));
    let names = json!(["tile_0", "tile_1", "tile_2", "tile_3"]);
    assert_eq!(each(&dump(&one, "a.tmx --as sheet"), "name"), names);

    let link = "<tileset firstgid='9' source='tiles.tsx'/>";
    let three =
        folder_with(&map(&[TILESET, &tileset(5, "ground"), link])).file("tiles.tsx", TILES_XML);
    let dump = dump(&three, "a.tmx --as sheet");
    assert_eq!(dump["sprites"][4]["name"], "ground_2/tile_0");
    assert_eq!(clips(&dump), "café/tile_4 [12,9]");
    assert!(three.succeed("expand a.tmx --as sheet").contains("fn sprite_with_id"));
}
