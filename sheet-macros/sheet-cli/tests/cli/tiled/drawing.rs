//! How `render` draws a map, and the maps that can't be drawn.

use super::{TILESET, folder_with, layer, map};
use crate::Folder;
use crate::picture_maps::rendered;

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const WHITE: [u8; 4] = [255; 4];
pub const BLACK: [u8; 4] = [0, 0, 0, 255];

/// A map of one row of cells, whose tiles are these pixels.
fn row_of(tiles: &[[u8; 4]], image: &str, layers: &[(&str, &str)]) -> Folder {
    let mut text = format!(
        "<map width='2' height='1' tilewidth='1' tileheight='1'><tileset firstgid='1' name='t' \
         tilewidth='1' tileheight='1'><image source='page.png' {image}/></tileset>"
    );
    for (attributes, csv) in layers {
        text += &format!("<layer {attributes}><data encoding='csv'>{csv}</data></layer>");
    }
    let size = (tiles.len() as u32, 1);
    Folder::new().image("page.png", size, |x, _| tiles[x as usize]).file("a.tmx", text + "</map>")
}

#[test]
fn a_color_key_spares_a_shadow_of_its_color() {
    let shadow = [0, 0, 0, 100];
    let folder = row_of(&[BLACK, shadow], "trans='000000'", &[("", "1,2")]);
    assert_eq!(rendered(&folder, "a.tmx").1, [[0; 4], shadow]);
}

#[test]
fn a_canvas_that_cannot_mix_takes_a_layer_from_half_opacity_up() {
    let layers = [("", "1,1"), ("opacity='0.5'", "2,0"), ("opacity='0.49'", "0,2")];
    for flags in ["--pixels indexed2 --palette indices", "--pixels mono"] {
        let folder = row_of(&[BLACK, WHITE], "", &layers);
        assert_eq!(rendered(&folder, &format!("a.tmx {flags}")).1, [WHITE, BLACK], "{flags}");
    }
}

#[test]
fn a_tint_gives_only_colors_that_the_canvas_has() {
    let first_pixel = |flags: &str| {
        let folder = row_of(&[WHITE, RED], "", &[("tintcolor='#909090'", "1,2")]);
        rendered(&folder, &format!("a.tmx {flags}")).1[0]
    };
    assert_eq!(first_pixel("--pixels rgb888"), [144, 144, 144, 255]);
    assert_eq!(first_pixel("--pixels gray2"), [170, 170, 170, 255]);
    assert_eq!(first_pixel("--pixels indexed2 --palette indices"), WHITE);
}

#[test]
fn an_image_on_an_infinite_isometric_map_counts_from_the_declared_height() {
    let text = "<map orientation='isometric' width='3' height='3' tilewidth='8' tileheight='4' \
                infinite='1'><layer><data encoding='csv'><chunk x='-2' y='-4' width='1' height='8'>\
                0,0,0,0,0,0,0,0</chunk></data></layer><imagelayer offsetx='3' offsety='1'>\
                <image source='dot.png'/></imagelayer></map>";
    let folder = Folder::new().image("dot.png", (1, 1), |_, _| RED).file("a.tmx", text);
    let ((width, _), pixels) = rendered(&folder, "a.tmx");
    // The top corner of cell (0, 0) is at (24, 12) here, and Tiled calls that (12, 0).
    let found = pixels.iter().position(|pixel| *pixel == RED).unwrap() as u32;
    assert_eq!((found % width, found / width), (12 + 3, 12 + 1));
}

#[test]
fn a_blend_mode_is_an_error_unless_it_is_allowed() {
    let shade = layer("1,0,0,0").replace("name='floor'", "name='shade' mode='color-burn'");
    let folder = folder_with(&map(&[TILESET, &shade]));
    insta::assert_snapshot!(folder.transcript("check a.tmx --pixels rgb565"));
    assert_eq!(folder.run("check a.tmx --embed").status, 1);
    assert_eq!(folder.run("render a.tmx --out a.png").status, 1);
    assert!(folder.succeed("expand a.tmx --allow blend_mode").contains("BlendMode::ColorBurn"));
}

#[test]
fn a_blend_mode_that_changes_no_pixel_is_no_error() {
    let empty = layer("0,0,0,0").replace("name='floor'", "mode='add'");
    let group = format!("<group mode='multiply'>{}</group>", layer("1,2,3,4"));
    let marks = "<objectgroup mode='screen'><object id='1' x='1' y='2'/></objectgroup>";
    folder_with(&map(&[TILESET, &empty, &group, marks])).succeed("check a.tmx --pixels rgb565");
}

#[test]
fn a_tile_object_has_a_size_that_can_be_drawn() {
    for size in ["width='-8' height='8'", "width='8' height='1000000'"] {
        let objects = format!("<objectgroup><object id='1' gid='1' {size}/></objectgroup>");
        let text = folder_with(&map(&[TILESET, &objects])).transcript("check a.tmx");
        assert!(text.contains("error: a tile can't be stretched to"), "{text}");
    }
}

#[test]
fn render_refuses_tiles_that_overlap_too_much() {
    let text = format!(
        "<map width='300' height='300' tilewidth='1' tileheight='1'><tileset firstgid='1' name='t' \
         tilewidth='300' tileheight='300'><image source='page.png'/></tileset>{}</map>",
        layer(&["1"; 300 * 300].join(","))
    );
    let folder = Folder::new().image("page.png", (300, 300), |_, _| RED).file("a.tmx", text);
    let text = folder.transcript("render a.tmx --out a.png");
    assert!(text.contains("would lay over 1,073,741,824 pixels, the limit"), "{text}");
    assert!(text.contains("layer `floor` makes 2,038,522,500"), "{text}");
}

/// The picture of a map of 4 x 3 pixels with one object layer. Its first tile is red beside white,
/// and its second is black.
fn picture_of_objects(layer: &str, objects: &[&str], flags: &str) -> Vec<String> {
    let objects: String = objects.iter().map(|object| format!("<object {object}/>")).collect();
    let text = format!(
        "<map width='4' height='3' tilewidth='1' tileheight='1'><tileset firstgid='1' name='t' \
         tilewidth='2' tileheight='1'><image source='page.png'/></tileset>\
         <objectgroup {layer}>{objects}</objectgroup></map>"
    );
    let page = [RED, WHITE, BLACK, BLACK];
    let folder = Folder::new().image("page.png", (4, 1), |x, _| page[x as usize]);
    letters(&folder.file("a.tmx", text), &format!("a.tmx {flags}"))
}

/// A rendered picture's rows, with a letter for each pixel.
pub fn letters(folder: &Folder, arguments: &str) -> Vec<String> {
    let ((width, _), pixels) = rendered(folder, arguments);
    let letter = |pixel: &[u8; 4]| match *pixel {
        RED => 'r',
        WHITE => 'w',
        BLACK => 'b',
        [.., 0] => '.',
        _ => '?',
    };
    pixels.chunks(width as usize).map(|row| row.iter().map(letter).collect()).collect()
}

#[test]
fn tile_objects_are_stretched_mirrored_and_rotated_if_they_are_asked_for() {
    let drawn = |object| picture_of_objects("", &[object], "--objects");
    assert_eq!(drawn("gid='1' x='0' y='2' width='4' height='2'"), ["rrww", "rrww", "...."]);
    assert_eq!(drawn("gid='2147483649' x='1' y='1'"), [".wr.", "....", "...."]);
    assert_eq!(drawn("gid='1' x='1' y='1' rotation='90'"), ["....", ".r..", ".w.."]);
    assert_eq!(drawn("gid='1' x='1' y='1' visible='0'"), ["...."; 3]);
    assert_eq!(picture_of_objects("", &["gid='1' x='1' y='1'"], ""), ["...."; 3]);
}

#[test]
fn tile_objects_are_drawn_from_the_top_down_unless_their_layer_goes_by_index() {
    let objects = ["gid='1' x='0' y='3' width='2' height='2'", "gid='2' x='1' y='2'"];
    assert_eq!(picture_of_objects("", &objects, "--objects")[1], "rwb.");
    assert_eq!(picture_of_objects("draworder='index'", &objects, "--objects")[1], "rbb.");
}

#[test]
fn render_is_told_which_level_to_draw() {
    let mut folder = folder_with(&map(&[]));
    for name in ["cave_1", "cave_2", "meadow"] {
        let text = "<map width='3' height='1' tilewidth='1' tileheight='1'/>";
        folder = folder.file(&format!("levels/{name}.tmx"), text);
    }
    folder = folder.file("levels/sea.tmx", map(&[]));
    assert_eq!(rendered(&folder, "levels --as world --level sea").0, (16, 16));
    assert_eq!(rendered(&folder, "levels --as world --level meadow").0, (3, 1));

    let mut calls = ["", "--level cave", "--level medow", "--level x"]
        .map(|flag| format!("levels --as world {flag}"))
        .to_vec();
    calls.push("a.tmx --level a".into());
    let render = |call: &String| folder.transcript(&format!("render --out a.png {call}"));
    insta::assert_snapshot!(calls.iter().map(render).collect::<String>());
}
