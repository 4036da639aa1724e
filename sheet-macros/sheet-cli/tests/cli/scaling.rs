//! The options `fit`, `scale` and `filter`.

use serde_json::{Value, json};

use crate::inspect::{CLEAR, Rgba, assert_has, decode_png, dump, each, sprite_pixels, sprites};
use crate::{Folder, gradient, xml};

const WHITE: Rgba = [255; 4];
const RED: Rgba = [255, 0, 0, 255];
const BLUE: Rgba = [0, 0, 255, 255];

/// The first row of an image of one row, once it is scaled.
fn scaled_row(row: &[Rgba], flags: &str, width: usize) -> Vec<Rgba> {
    let folder = Folder::new().image("a.png", (row.len() as u32, 1), |x, _| row[x as usize]);
    sprite_pixels(&folder, &format!("a.png {flags}"))[0][..width].to_vec()
}

/// Each pixel becomes four.
fn doubled(pixels: &[Rgba], width: usize) -> Vec<Rgba> {
    let wide = |row: &[Rgba]| Vec::from_iter(row.iter().flat_map(|pixel| [*pixel; 2]));
    pixels.chunks(width).flat_map(|row| wide(row).repeat(2)).collect()
}

#[track_caller]
fn assert_refused(folder: &Folder, arguments: &str, words: &str) {
    let run = folder.run(&format!("check {arguments}"));
    assert_ne!(run.status, 0, "{}", run.stderr);
    assert!(run.stderr.contains(words), "{}", run.stderr);
}

#[test]
fn shrinking_averages_by_area_and_takes_no_colour_from_what_is_transparent() {
    assert_eq!(scaled_row(&[WHITE, [255, 0, 0, 0]], "--scale 0.5", 1), [[255, 255, 255, 128]]);
    assert_eq!(scaled_row(&[RED, BLUE, BLUE], "--fit 2", 2), [[170, 0, 85, 255], BLUE]);
    assert_eq!(scaled_row(&[RED, BLUE, RED], "--fit 1 --filter nearest", 1), [BLUE]);
}

#[test]
fn enlarging_is_nearest_only_by_a_whole_number() {
    assert_eq!(scaled_row(&[RED, BLUE], "--scale 2", 4), [RED, RED, BLUE, BLUE]);
    assert_eq!(scaled_row(&[RED, BLUE], "--fit 4", 4), [RED, RED, BLUE, BLUE]);
    assert_eq!(scaled_row(&[RED, BLUE], "--scale 1.5", 3), [RED, [128, 0, 128, 255], BLUE]);
    let soft = scaled_row(&[WHITE, CLEAR], "--scale 2 --filter smooth", 4);
    assert_eq!(soft, [WHITE, [255, 255, 255, 191], [255, 255, 255, 64], CLEAR]);
}

#[test]
fn trimmed_and_rotated_sprites_keep_their_look_and_their_pivots() {
    let atlas = xml(&[
        "name='a' x='1' y='1' width='3' height='2' rotated='true' frameX='-1' frameY='-2' \
         frameWidth='6' frameHeight='6' pivotX='3' pivotY='5'",
        "name='b' x='4' y='0' width='6' height='2'",
    ]);
    let folder = Folder::new().image("page.png", (10, 8), gradient).file("a.xml", atlas);
    let expected = sprite_pixels(&folder, "a.xml").into_iter().map(|pixels| doubled(&pixels, 6));
    assert_eq!(sprite_pixels(&folder, "a.xml --scale 2"), Vec::from_iter(expected));
    let scaled = dump(&folder, "a.xml --fit 12");
    assert_has(&sprites(&scaled)[0], json!({"size": [12, 12], "offset": [2, 4], "pivot": [6, 10]}));
}

#[test]
fn the_faults_of_the_source_are_still_found() {
    let atlas = xml(&["name='a' x='6' y='0' width='4' height='4'"]);
    let folder = Folder::new().image("page.png", (8, 8), gradient).file("a.xml", atlas);
    assert_refused(&folder, "a.xml --scale 2", "out_of_bounds");
}

#[test]
fn a_border_lends_no_colour_to_the_middle() {
    let recipe = "[sheet]\nsource = 'a.png'\nscale = 0.5\n[sprites.a]\nnine_slice = [3, 0, 3, 0]\n";
    let color = |x, _| if (3..9).contains(&x) { BLUE } else { RED };
    let folder = Folder::new().image("a.png", (12, 2), color).file("a.sheet.toml", recipe);
    assert_eq!(each(&dump(&folder, "a.sheet.toml"), "nine_slice"), json!([[2, 0, 2, 0]]));
    assert_eq!(sprite_pixels(&folder, "a.sheet.toml"), [[RED, RED, BLUE, BLUE, RED, RED]]);
    // There is always a middle to stretch.
    let tiny = dump(&folder, "a.sheet.toml --scale 0.17");
    assert_has(&sprites(&tiny)[0], json!({"size": [2, 1], "nine_slice": [1, 0, 0, 0]}));
}

#[test]
fn slices_follow() {
    let export = json!({
        "frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100}],
        "meta": {"app": "aseprite", "image": "page.png", "slices": [{"name": "hit", "keys": [{
            "frame": 0, "bounds": {"x": 2, "y": 0, "w": 6, "h": 8},
            "center": {"x": 2, "y": 2, "w": 2, "h": 4}, "pivot": {"x": 2, "y": 6},
        }]}]},
    });
    let folder =
        Folder::new().image("page.png", (8, 8), gradient).file("a.json", export.to_string());
    let expected = json!({"bounds": [1, 0, 3, 4], "nine_slice": [1, 1, 1, 1], "pivot": [2, 3]});
    assert_has(&dump(&folder, "a.json --scale 0.5")["slices"][0]["keys"][0], expected);
}

#[test]
fn each_source_has_its_own_fit_and_the_module_scales_them_all() {
    let recipe = "[sheet]\n[sources]\nsmall = { path = 'a.png', fit = 2 }\nlarge = { path = 'a.png', fit = 4 }\n";
    let folder = Folder::new().image("a.png", (8, 8), gradient).file("a.sheet.toml", recipe);
    assert_eq!(each(&dump(&folder, "a.sheet.toml --scale 3"), "size"), json!([[6, 6], [12, 12]]));
}

fn map(orientation: &str) -> Folder {
    let map = format!(
        "<map orientation='{orientation}' width='2' height='2' tilewidth='8' tileheight='4'>
          <tileset firstgid='1' name='ground' tilewidth='8' tileheight='8'>
            <tileoffset x='4' y='0'/><image source='page.png'/></tileset>
          <layer name='floor' offsetx='4'><data encoding='csv'>1,2147483650,0,4</data></layer>
          <objectgroup name='things'><object id='1' x='3' y='4' width='5' height='2'/></objectgroup>
        </map>"
    );
    Folder::new().image("page.png", (16, 16), gradient).file("a.tmx", map)
}

/// The picture at a scale of 2 must be the picture, doubled.
#[track_caller]
fn assert_doubles(folder: &Folder, arguments: &str) {
    folder.succeed(&format!("render {arguments} --out one.png"));
    folder.succeed(&format!("render {arguments} --out two.png --scale 2"));
    let one = folder.read("one.png");
    let width = u32::from_be_bytes(*one[16..].first_chunk().unwrap()) as usize;
    assert_eq!(decode_png(&folder.read("two.png")), doubled(&decode_png(&one), width));
}

#[test]
fn a_map_is_scaled_exactly_or_not_at_all() {
    assert_doubles(&map("orthogonal"), "a.tmx");
    assert_doubles(&map("isometric"), "a.tmx");
    let half: Value = dump(&map("orthogonal"), "a.tmx --scale 0.5");
    assert_eq!(half["map"]["cell_size"], json!([4, 2]));
    let object = &half["layers"][1]["objects"][0];
    assert_has(object, json!({"position": [1.5, 2], "size": [2.5, 1]}));
    assert_refused(&map("orthogonal"), "a.tmx --scale 0.3", "8 x 0.3 is 2.4");
    assert_refused(&map("isometric"), "a.tmx --scale 0.25", "half cells");
    assert_refused(&map("orthogonal"), "a.tmx --fit 4", "no effect on a map");
}

#[test]
fn a_bitmap_font_is_scaled_exactly_or_not_at_all() {
    let font = "info face=\"a\" size=4\ncommon lineHeight=5 base=4 scaleW=8 scaleH=8 pages=1\n\
                page id=0 file=\"page.png\"\n\
                char id=65 x=0 y=0 width=3 height=3 xoffset=1 yoffset=1 xadvance=5 page=0\n\
                char id=66 x=4 y=0 width=2 height=4 xoffset=0 yoffset=0 xadvance=3 page=0\n\
                kerning first=65 second=66 amount=-1\n";
    let folder = Folder::new().image("page.png", (8, 8), gradient).file("a.fnt", font);
    assert_doubles(&folder, "a.fnt --text ABA");
    assert_refused(&folder, "a.fnt --scale 0.5", "the line's height between whole pixels");
}

#[test]
fn bad_values_are_refused() {
    let folder = Folder::new().image("a.png", (32, 32), gradient);
    for scale in ["0", "nan", "1001"] {
        assert_refused(&folder, &format!("a.png --scale {scale}"), "from 0.001 to 1,000");
    }
    assert_refused(&folder, "a.png --scale 1000", "would be 32000 x 32000");
    assert_refused(&folder, "a.png --filter smooth", "`filter` has no effect");
}
