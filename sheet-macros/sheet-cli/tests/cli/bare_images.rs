//! An image that is named with no atlas.

mod apng;

use serde_json::json;

use crate::inspect::{dump, each, sprite_pixels};
use crate::{Folder, gradient, png, xml};

#[test]
fn with_no_cell_it_is_one_sprite_named_after_its_stem() {
    let folder = Folder::new().image("art/logo_2.png", (2, 1), gradient);
    let dump = dump(&folder, "art/logo_2.png");
    assert_eq!(each(&dump, "name"), json!(["logo_2"]));
    assert_eq!(each(&dump, "ident"), json!(["Logo2"]));
    assert_eq!(each(&dump, "rect"), json!([[0, 0, 2, 1]]));
    assert_eq!(dump["clips"], json!([]));
    assert_eq!(sprite_pixels(&folder, "art/logo_2.png"), [[gradient(0, 0), gradient(1, 0)]]);
}

#[test]
fn several_are_a_sprite_each() {
    let folder = Folder::new().image("a.png", (2, 1), gradient).image("b.png", (1, 3), gradient);
    let dump = dump(&folder, "--group ui=a.png --group hud=b.png");
    assert_eq!(each(&dump, "name"), json!(["ui/a", "hud/b"]));
    assert_eq!(each(&dump, "size"), json!([[2, 1], [1, 3]]));
}

#[test]
fn in_a_folder_it_is_no_atlas() {
    let folder = Folder::new()
        .file("a.xml", xml(&["name='gem' x='0' y='0' w='1' h='1'"]))
        .image("page.png", (2, 2), gradient)
        .image("logo.png", (2, 2), gradient);
    assert_eq!(folder.run("check .").stderr, "checked 1 atlas: 0 errors, 0 warnings\n");
}

#[test]
fn one_past_the_limit_is_refused() {
    let mut wide = png((1, 1), gradient);
    wide[16..20].copy_from_slice(&1_000_000u32.to_be_bytes());
    let run = Folder::new().file("a.png", wide).run("check a.png");
    assert!(run.stderr.contains("1000000 x 1, past the limit of 999,999"), "{}", run.stderr);
}

#[test]
fn a_png_is_turned_as_its_exif_says() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().unwrap();
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x08\0\0\0\0\0\0";
    writer.write_chunk(png::chunk::eXIf, exif).unwrap();
    writer.write_image_data([gradient(0, 0), gradient(1, 0)].as_flattened()).unwrap();
    writer.finish().unwrap();
    for source in ["in/a.png", "packed.json"] {
        let folder = Folder::new().file("in/a.png", &file);
        folder.succeed("pack in --out packed.json");
        assert_eq!(each(&dump(&folder, source), "size"), json!([[1, 2]]));
        assert_eq!(sprite_pixels(&folder, source), [[gradient(1, 0), gradient(0, 0)]]);
    }
}
