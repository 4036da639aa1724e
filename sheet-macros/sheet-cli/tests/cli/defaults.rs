//! With no option, a wrong picture is an error whose help works, and a harmless oddity is none.

use crate::{Folder, gradient, xml};

const CLEAR: [u8; 4] = [0; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

impl Folder {
    #[track_caller]
    fn refuse(&self, arguments: &str, lint: &str) -> String {
        let run = self.run(arguments);
        assert_eq!(run.status, 1, "{}", run.stderr);
        let errors: Vec<_> = run.stderr.lines().filter(|line| line.starts_with("error")).collect();
        assert!(errors.len() == 1 && errors[0].contains(lint), "{}", run.stderr);
        run.stderr
    }

    #[track_caller]
    fn warn(&self, arguments: &str, lint: &str) {
        let run = self.run(arguments);
        assert!(run.status == 0 && run.stderr.contains(lint), "{}", run.stderr);
    }

    /// The call must fail, and must pass with each flag that its help names.
    #[track_caller]
    fn follow_help(&self, arguments: &str, lint: &str) {
        let message = self.refuse(arguments, lint);
        let help = message.split_once("help:").unwrap().1;
        let flags: Vec<_> = help.split('`').filter(|piece| piece.starts_with("--")).collect();
        assert!(flags.len() > 1, "it has no way out but `allow`: {message}");
        for flag in flags {
            self.succeed(&format!("{arguments} {}", flag.replace('"', "")));
        }
    }
}

fn art(pixel: impl Fn(u32, u32) -> [u8; 4]) -> Folder {
    Folder::new().image("art.png", (8, 4), pixel)
}

fn halves(left: [u8; 4], right: [u8; 4]) -> Folder {
    art(move |x, _| if x < 4 { left } else { right })
}

#[test]
fn a_grid_may_leave_out_only_what_is_invisible() {
    let strip = |last| art(move |x, _| if x < 6 { WHITE } else { last });
    strip(BLACK).refuse("check art.png --cell 3x4", "uneven_grid");
    strip(CLEAR).warn("check art.png --cell 3x4", "uneven_grid");
    strip(BLACK).warn("check art.png --cell 3x4 --color-key #000000", "uneven_grid");
    let named = strip(BLACK).file("art_names.txt", "axe\nkey\n");
    named.refuse("check art_names.txt --cell 3x4", "uneven_grid");
}

#[test]
fn a_page_may_be_padded_or_cropped_but_not_scaled() {
    let page = |size, art_side| {
        let atlas = xml(&["name='gem' x='0' y='0' w='2' h='2'"])
            .replace("'page.png'", "'page.png' width='10' height='10'");
        let pixel = move |x: u32, y: u32| if x.max(y) < art_side { WHITE } else { CLEAR };
        Folder::new().image("page.png", size, pixel).file("a.xml", atlas)
    };
    page((20, 20), 4).refuse("check a.xml", "size_mismatch");
    page((15, 15), 15).refuse("check a.xml", "size_mismatch");
    page((5, 5), 5).refuse("check a.xml", "size_mismatch");
    page((16, 16), 10).warn("check a.xml", "size_mismatch");
    page((10, 4), 10).warn("check a.xml", "size_mismatch");
}

#[test]
fn a_trim_is_an_error_only_where_visible_pixels_would_go() {
    let sword = |width| {
        let atlas = xml(&["name='sword' x='0' y='0' w='8' h='4' frameWidth='6' frameHeight='4'"]);
        let pixel = move |x, _| if x < width { WHITE } else { CLEAR };
        Folder::new().image("page.png", (8, 4), pixel).file("a.xml", atlas)
    };
    sword(7).warn("check a.xml", "trim_overflow");
    sword(6).warn("check a.xml --pixels rgb565", "trim_overflow");
    for command in ["check --pixels rgb565", "extract --out out", "pack --out b.json"] {
        sword(7).refuse(&format!("{command} a.xml"), "trim_overflow");
    }
}

#[test]
fn a_namesake_that_fits_as_well_must_be_chosen_or_refused() {
    let folder = Folder::new()
        .image("page.png", (8, 8), gradient)
        .image("a.png", (8, 8), |_, _| WHITE)
        .file("a.xml", xml(&["name='gem' x='0' y='0' w='8' h='8'"]));
    folder.follow_help("check a.xml", "ambiguous_image");
}

#[test]
fn a_tileset_has_the_image_that_it_names_or_none() {
    let tileset = "<tileset tilewidth='4' tileheight='4'>\
                   <image source='night.png' width='8' height='4'/></tileset>";
    let folder = art(gradient).file("art.tsx", tileset);
    folder.refuse("check art.tsx --embed", "night.png");
    let cropped = folder.image("night.png", (4, 4), gradient).succeed("dump art.tsx");
    assert!(cropped.contains("night.png") && !cropped.contains("tile_1"), "{cropped}");
}

#[test]
fn the_help_for_a_lost_sprite_works_in_every_format() {
    let mist = art(|x, _| [255, 255, 255, 40 * (x % 2) as u8]);
    for flags in [
        "--pixels mono",
        "--pixels alpha1",
        "--pixels rgb565 --encoding raw",
        "--pixels indexed2 --palette indices",
        "--pixels indexed4 --encoding tiles",
    ] {
        mist.follow_help(&format!("check art.png {flags}"), "lost_sprite");
    }
    halves([40, 40, 40, 255], BLACK).follow_help("check art.png --pixels mono", "lost_sprite");
}

#[test]
fn art_may_not_come_out_as_plain_boxes() {
    let pale = halves([200, 200, 200, 255], WHITE);
    pale.follow_help("check art.png --pixels mono", "lost_sprite");
    pale.follow_help("check art.png --pixels mono --cell 4", "lost_sprite");
    pale.follow_help("check art.png --pixels alpha4", "lost_sprite");
    pale.follow_help("check art.png --pixels gray2", "lost_sprite");

    halves(WHITE, WHITE).succeed("check art.png --pixels mono --deny warnings");
    halves(BLACK, WHITE).succeed("check art.png --pixels mono --cell 4 --deny warnings");
    let soft_bar = art(|x, _| [255, 255, 255, [0, 200, 255, 200, 0, 0, 0, 0][x as usize]]);
    soft_bar.succeed("check art.png --pixels alpha1 --deny warnings");
    let with_a_shape = art(|x, y| if x < 4 || x % 2 == y % 2 { gradient(x, y) } else { CLEAR });
    with_a_shape.succeed("check art.png --pixels alpha4 --cell 4 --deny warnings");
}

#[test]
fn some_sprite_must_light_an_oled() {
    let icon = halves(BLACK, CLEAR);
    icon.refuse("check art.png --pixels mono_pages", "unlit_sprite");
    icon.succeed("check art.png --pixels mono_pages --invert");
    halves(BLACK, WHITE).succeed("check art.png --pixels mono_pages --cell 4 --deny warnings");
}

#[test]
fn translucent_art_blends_wherever_a_canvas_can() {
    let blends = |folder: &Folder, flags: &str| {
        folder.succeed(&format!("expand art.png --pixels {flags}")).contains("encoding::Blended")
    };
    let shadowed = halves(WHITE, [0, 0, 0, 102]);
    for flags in ["rgb565", "gray4", "rgb888 --encoding smallest", "indexed4 --palette rgb565"] {
        assert!(blends(&shadowed, flags), "{flags}");
        assert!(!blends(&halves(WHITE, CLEAR), flags), "{flags}");
    }
    for flags in [
        "mono",
        "indexed4 --palette indices",
        "indexed4 --palette mono",
        "rgb565 --encoding raw",
        "rgb565 --alpha mask",
        "rgb565 --alpha-threshold 90",
    ] {
        assert!(!blends(&shadowed, flags), "{flags}");
    }
}

#[test]
fn a_misspelt_key_is_an_error_and_a_foreign_one_is_not() {
    let table = "[FrameTable]\nx = 0\ny = 0\nw = 4\nh = 4\ncolumns = 2\ncount = 2\n";
    let with = |line: &str| Folder::new().file("a.toml", format!("{table}{line}\n"));
    with("spacng = 1").refuse("check a.toml", "unknown_key");
    with("spacng = 1").succeed("check a.toml --allow unknown_key");
    with("author = 'x'").warn("check a.toml", "unknown_key");
    with("z = 1").warn("check a.toml", "unknown_key");
}

#[test]
fn a_pivot_may_not_look_like_fractions() {
    let with = |pivot: &str| {
        let recipe = format!("[sheet]\nsource = 'art.png'\n[sprites]\nart = {{ pivot = {pivot} }}");
        art(gradient).file("a.sheet.toml", recipe)
    };
    assert!(with("[0.5, 0.5]").refuse("check a.sheet.toml", "fractional").contains("\"center\""));
    assert!(with("[1.0, 0.0]").refuse("check a.sheet.toml", "fractional").contains("top_right"));
    with("[1, 1]").succeed("check a.sheet.toml --deny warnings");
    with("[3.5, 1.0]").succeed("check a.sheet.toml --deny warnings");
}

#[test]
fn all_covers_a_gif_page() {
    let mut file = Vec::new();
    let mut encoder = gif::Encoder::new(&mut file, 2, 1, &[255, 0, 0]).unwrap();
    encoder.write_frame(&gif::Frame::from_indexed_pixels(2, 1, [0, 0], Some(0))).unwrap();
    drop(encoder);
    let atlas = xml(&["name='air' x='0' y='0' w='2' h='1'"]).replace("page.png", "page.gif");
    let folder = Folder::new().file("page.gif", file).file("a.xml", atlas);
    folder.refuse("check a.xml --deny all", "empty_sprite");
}

#[test]
fn other_bytes_than_utf_8_matter_only_where_they_are_used() {
    let check = |name: &str, contents: &[u8]| Folder::new().file(name, contents);
    check("a.txt", b"\xC3\xE5\xF0,0,0,4,4\n\xC0\xE1\xE2,4,0,4,4").refuse("check a.txt", "UTF-8");
    check("a.txt", b"# \xC3\xE5\xF0\nhero,0,0,4,4").succeed("check a.txt --deny warnings");
    check("a.txt", "\u{FFFD},0,0,4,4".as_bytes()).succeed("check a.txt");
    let atlas =
        b"<TextureAtlas by='\xE9'><SubTexture name='a' x='0' y='0' w='1' h='1'/></TextureAtlas>";
    check("a.xml", atlas).succeed("check a.xml");
    let hash =
        b"{\"frames\": {\"caf\xE9\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}}}";
    check("a.json", hash).refuse("check a.json", "UTF-8");
}
