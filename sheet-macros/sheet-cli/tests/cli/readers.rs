//! The values that exporters' quirks must be read as.

mod columns;
mod polygons;

use serde_json::{Value, json};

use crate::inspect::{clips, decode_png, dump, each};
use crate::{Folder, xml};

/// The pixels of the only sprite of an atlas.
fn extracted(folder: &Folder, atlas: &str) -> Vec<u8> {
    folder.succeed(&format!("extract {atlas} --out out"));
    let path = std::fs::read_dir(folder.path("out")).unwrap().next().unwrap().unwrap().path();
    decode_png(&std::fs::read(path).unwrap()).concat()
}

/// Reads Starling XML whose sprites have these names, each perhaps with more attributes.
fn starling(names: &[&str]) -> Value {
    let sprite = |name: &&str| {
        let (name, more) = name.split_once(' ').unwrap_or((name, ""));
        format!("name='{name}' x='0' y='0' width='4' height='4' {more}")
    };
    let sprites: Vec<String> = names.iter().map(sprite).collect();
    let sprites: Vec<&str> = sprites.iter().map(String::as_str).collect();
    dump(&Folder::new().file("a.xml", xml(&sprites)), "a.xml")
}

#[test]
fn animate_symbols_may_end_in_a_digit() {
    for (names, expected) in [
        (["jab10000", "jab10001", "jab20000", "jab20001"], "jab1 [0,1], jab2 [2,3]"),
        (["jab0000", "jab0001", "jab120000", "jab120001"], "jab [0,1], jab12 [2,3]"),
        (["jab00000", "jab00001", "jab10000", "jab10001"], "jab0 [0,1], jab1 [2,3]"),
        (["jab_00000", "jab_00001", "jab_00002", "jab_00003"], "jab [0,1,2,3]"),
        (["jab10001", "jab10002", "jab20001", "jab20002"], "jab [0,1,2,3]"),
        (["jab0000", "jab9999", "jab10000", "jab10001"], "jab [0,1,2,3]"),
    ] {
        assert_eq!(clips(&starling(&names)), expected);
    }
}

#[test]
fn a_pivot_passes_to_the_frames_of_its_own_symbol() {
    let first = "jab10000 pivotX='1' pivotY='1'";
    let second = "jab20000 pivotX='2' pivotY='2'";
    let dump = starling(&[first, "jab10001", second, "jab20001", "jab30000"]);
    assert_eq!(each(&dump, "pivot"), json!([[1, 1], [1, 1], [2, 2], [2, 2], null]));
}

#[test]
fn packed_json_lists_the_clips_of_animate_symbols() {
    let mut folder = Folder::new();
    for name in ["jab10000", "jab10001", "jab20000", "jab20001"] {
        folder = folder.image(&format!("in/{name}.png"), (2, 2), crate::gradient);
    }
    folder.succeed("pack in --out a.json");
    assert_eq!(clips(&dump(&folder, "a.json")), "jab1 [0,1], jab2 [2,3]");
}

fn plist(frame: &[(&str, &str)], metadata: &str) -> String {
    let entry = |(key, value): &(&str, &str)| format!("<key>{key}</key><string>{value}</string>");
    let frame: String = frame.iter().map(entry).collect();
    format!(
        "<plist><dict><key>frames</key><dict><key>gem</key><dict>{frame}</dict></dict>\
         <key>metadata</key><dict>{metadata}</dict></dict></plist>"
    )
}

#[test]
fn a_plist_may_be_premultiplied() {
    for (flag, pixel) in [("<true/>", [255, 0, 0, 128]), ("<false/>", [128, 0, 0, 128])] {
        let metadata = format!("<key>premultiplyAlpha</key>{flag}");
        let folder = Folder::new()
            .file("a.plist", plist(&[("frame", "{{0,0},{1,1}}")], &metadata))
            .image("a.png", (1, 1), |_, _| [128, 0, 0, 128]);
        assert_eq!(extracted(&folder, "a.plist"), pixel);
    }
}

#[test]
fn a_plists_colour_rect_settles_half_a_pixel_and_no_more() {
    for (rect, offset) in [
        ("{{1,1},{7,7}}", [1, 1]),
        ("{{2,1},{7,7}}", [2, 1]),
        ("{{0,0},{7,7}}", [2, 2]),
        ("damaged", [2, 2]),
    ] {
        let frame = [
            ("frame", "{{0,0},{7,7}}"),
            ("offset", "{0,0}"),
            ("sourceColorRect", rect),
            ("sourceSize", "{10,10}"),
        ];
        let folder = Folder::new().file("a.plist", plist(&frame, ""));
        assert_eq!(each(&dump(&folder, "a.plist"), "offset"), json!([offset]), "{rect}");
    }
}

#[test]
fn a_nine_slice_counts_from_the_untrimmed_box() {
    for (key, borders) in [
        ("borders", json!({"left": 1, "top": 2, "right": 3, "bottom": 4})),
        ("scale9Borders", json!({"x": 1, "y": 2, "w": 2, "h": 3})),
    ] {
        for is_rotated in [false, true] {
            let frame = json!({
                "frame": {"x": 0, "y": 0, "w": 6, "h": 9},
                "rotated": is_rotated,
                "spriteSourceSize": {"x": 1, "y": 2, "w": 6, "h": 9},
                "sourceSize": {"w": 10, "h": 20},
                key: borders,
            });
            let folder = Folder::new().file("a.json", json!({"frames": {"a": frame}}).to_string());
            assert_eq!(each(&dump(&folder, "a.json"), "nine_slice"), json!([[2, 4, 6, 13]]));
        }
    }
}

#[test]
fn shoeboxs_end_marker_is_no_sprite() {
    let frame = json!({"filename": "EOL", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}});
    for frames in [json!([frame, {"EOL": "true"}]), json!({"EOL": frame})] {
        let folder = Folder::new().file("a.json", json!({"frames": frames}).to_string());
        assert_eq!(each(&dump(&folder, "a.json"), "name"), json!(["EOL"]));
    }
    let damaged = json!({"frames": [frame, {"filename": "b"}]}).to_string();
    assert_eq!(Folder::new().file("a.json", damaged).run("check a.json").status, 1);
}

#[test]
fn a_colour_key_has_three_six_or_eight_digits() {
    let tileset = |key: &str| {
        let text = format!(
            "<tileset tilewidth='1' tileheight='1'><image source='a.png' trans='{key}'/></tileset>"
        );
        Folder::new().file("a.tsx", text).image("a.png", (1, 1), |_, _| [255, 0, 0x88, 255])
    };
    for (key, alpha) in [("f08", 0), ("#F08", 0), ("ff0088", 0), ("#ffff0088", 0), ("f09", 255)] {
        assert_eq!(extracted(&tileset(key), "a.tsx")[3], alpha, "{key}");
    }
    for key in ["f", "ff08", "ff008", "fff0088", "+f0088", "pink"] {
        assert!(tileset(key).run("check a.tsx").stderr.contains("is not a colour"), "{key}");
    }
}

#[test]
fn a_header_means_the_same_with_any_separator() {
    for separator in [",", ";", "\t", "|", " "] {
        let list = |text: &str| Folder::new().file("a.txt", text.replace(',', separator));
        for text in [
            "name,w,h,x,y\nok,3,4,1,2",
            "name,kind,x,y,w,h\nok,button,1,2,3,4",
            "id,name,x,y,w,h\n7,ok,1,2,3,4",
            "name,x,y,w,h,page\nok,1,2,3,4,0",
            "Sprite name,x (px),y (px),width (px),height (px)\nok,1,2,3,4",
            "Icons for the top left and the bottom right\nok,1,2,3,4",
        ] {
            let dump = dump(&list(text), "a.txt");
            let read = json!([each(&dump, "name"), each(&dump, "rect")]);
            assert_eq!(read, json!([["ok"], [[1, 2, 3, 4]]]), "{text} with {separator:?}");
        }
        for header in ["left,top,right,bottom", "x1,y1,x2,y2", "xmin,ymin,xmax,ymax", "l,t,r,b"] {
            let run = list(&format!("name,{header}\nok,8,8,16,16")).run("check a.txt");
            assert!(run.stderr.contains("far edges are not read"), "{header} with {separator:?}");
        }
    }
    let folder = Folder::new().file("a.txt", "name w h x y\nred cup 3 4 1 2\nkey: 3 4 5 2");
    assert_eq!(each(&dump(&folder, "a.txt"), "name"), json!(["red cup", "key"]));
}

#[test]
fn only_a_row_that_is_named_as_a_total_is_one() {
    for (name, count) in [("Total", 2), ("SUM:", 2), ("summit", 3), ("total_eclipse", 3)] {
        let folder = Folder::new().file("a.csv", format!("a,0,0,8,8\nb,8,0,8,8\n{name},8,0,16,16"));
        assert_eq!(dump(&folder, "a.csv")["sprites"].as_array().unwrap().len(), count, "{name}");
    }
}

#[test]
fn a_rect_list_may_be_typed_or_come_from_a_spreadsheet() {
    for text in [
        "a = 1 2 3 4\nb c = 5 6 7 8",
        "# sprites\na,1,2,3,4,\n,,,,\n\"b c\", 5.0, 6, 7, 8",
        "My sprites\nHeight;Width;Name;X;Y\n4;3;a;1;2\n8,0;7;b c;5;6\n",
        "name,x,y,w,h\na,1,2,3,4\nb c,5,6,7,8\nTotal,6,8,10,12\n",
        "a: 1, 2, 3, 4 // the first\nb c: 5, 6, 7, 8\n",
        "a\t1\t2\t3\t4\nb c\t5\t6\t7\t8\n",
    ] {
        let dump = dump(&Folder::new().file("list.txt", text), "list.txt");
        assert_eq!(each(&dump, "rect"), json!([[1, 2, 3, 4], [5, 6, 7, 8]]), "{text}");
        assert_eq!(each(&dump, "ident"), json!(["A", "BC"]), "{text}");
    }
}

#[test]
fn a_region_that_is_listed_again_with_borders_is_one_sprite() {
    let text = "ui.png\nknob\nbounds: 0,0,8,8\nknob\nbounds: 0,0,8,8\nsplit: 1,2,3,4\n";
    let dump = dump(&Folder::new().file("ui.atlas", text), "ui.atlas");
    assert_eq!(each(&dump, "nine_slice"), json!([[1, 3, 2, 4]]));
}

#[test]
fn a_pivot_passes_only_to_frames_of_the_same_stem() {
    let dump = starling(&["walk2", "walk1 pivotX='3' pivotY='4'", "walkback1"]);
    assert_eq!(each(&dump, "pivot"), json!([[3, 4], [3, 4], null]));
}
