//! The options that change colours, seen through `extract`.

use crate::{Folder, xml};

const CLEAR: [u8; 4] = [0; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// A folder whose `a.xml` has one sprite, `art`, which is the whole page.
fn art(size: (u32, u32), pixel: impl Fn(u32, u32) -> [u8; 4]) -> Folder {
    let sprite = format!("name='art' x='0' y='0' w='{}' h='{}'", size.0, size.1);
    Folder::new().image("page.png", size, pixel).file("a.xml", xml(&[&sprite]))
}

fn row(pixels: &[[u8; 4]]) -> Folder {
    art((pixels.len() as u32, 1), |x, _| pixels[x as usize])
}

/// The pixels of `art` with these flags. Invisible ones are all `CLEAR`.
#[track_caller]
fn shown(folder: &Folder, flags: &str) -> Vec<[u8; 4]> {
    shown_as(folder, "art", flags)
}

#[track_caller]
fn shown_as(folder: &Folder, stem: &str, flags: &str) -> Vec<[u8; 4]> {
    folder.succeed(&format!("extract a.xml --out out {flags}"));
    let file = std::io::Cursor::new(folder.read(&format!("out/{stem}.png")));
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let pixels = bytes.as_chunks::<4>().0.iter();
    pixels.map(|pixel| if pixel[3] == 0 { CLEAR } else { *pixel }).collect()
}

#[test]
fn a_mask_cuts_at_the_alpha_threshold() {
    let folder = row(&[[255, 255, 255, 95], [255, 255, 255, 96]]);
    assert_eq!(shown(&folder, "--pixels rgb565 --alpha-threshold 96"), [CLEAR, WHITE]);
    assert_eq!(shown(&folder, "--pixels rgb565 --alpha mask --allow lost_sprite"), [CLEAR, CLEAR]);
    assert_eq!(shown(&folder, "--pixels rgb565"), [[255, 255, 255, 95], [255, 255, 255, 96]]);
}

#[test]
fn a_module_says_whether_an_index_is_transparent() {
    let expand = |pixels: &[[u8; 4]]| row(pixels).succeed("expand a.xml --pixels indexed1");
    assert!(expand(&[BLACK, WHITE]).contains("HAS_TRANSPARENT_INDEX: bool = false"));
    assert!(expand(&[CLEAR, WHITE]).contains("HAS_TRANSPARENT_INDEX: bool = true"));
}

#[test]
fn a_black_icon_in_mono_has_a_lint_that_is_off_by_default() {
    let folder = row(&[BLACK, CLEAR]);
    folder.succeed("check a.xml --pixels mono --deny warnings");
    assert_snapshot!(folder.transcript("check a.xml --pixels mono --deny unlit_sprite"));
}

const RED: [u8; 4] = [255, 0, 0, 255];
const MAGENTA: [u8; 4] = [255, 0, 255, 255];

fn gray(level: u8) -> [u8; 4] {
    [level, level, level, 255]
}

fn count(pixels: &[[u8; 4]], color: [u8; 4]) -> usize {
    pixels.iter().filter(|pixel| **pixel == color).count()
}

/// The generated code, with no white space.
fn expanded(folder: &Folder, flags: &str) -> String {
    folder.succeed(&format!("expand a.xml {flags}")).split_whitespace().collect()
}

#[test]
fn the_options_apply_in_order() {
    let folder = row(&[MAGENTA, [128, 0, 0, 128], RED]);
    assert_eq!(shown(&folder, "--premultiplied"), [MAGENTA, [255, 0, 0, 128], RED]);
    assert_eq!(shown(&folder, "--color-key #f0f"), [CLEAR, [128, 0, 0, 128], RED]);
    let on_white = "--premultiplied --color-key ff00ff --background #ffffff";
    assert_eq!(shown(&folder, on_white), [WHITE, [255, 127, 127, 255], RED]);
    assert_eq!(
        shown(&folder, &format!("{on_white} --invert")),
        [BLACK, [0, 128, 128, 255], [0, 255, 255, 255]]
    );
}

#[test]
fn a_background_fills_what_was_trimmed() {
    let sprite =
        "name='art' x='0' y='0' w='1' h='1' frameX='-1' frameY='0' frameWidth='2' frameHeight='1'";
    let folder = row(&[RED]).file("a.xml", xml(&[sprite]));
    assert_eq!(shown(&folder, "--background #fff --pixels indexed1"), [WHITE, RED]);
}

#[test]
fn each_pixel_takes_the_nearest_entry_and_keeps_its_alpha() {
    let entries: Vec<[u8; 3]> =
        (0..40u32).map(|n| [n * 53, n * 101, n * n * 7].map(|c| c as u8)).collect();
    let list: Vec<_> = entries.iter().map(|[r, g, b]| format!("{r:02x}{g:02x}{b:02x}")).collect();
    let pixel = |x: u32, y: u32| [x * 4, y * 4, x * y * 13, 1 + x].map(|channel| channel as u8);
    let pixels = shown(&art((64, 64), pixel), &format!("--colors {}", list.join(",")));
    for (at, got) in (0..).zip(pixels) {
        let own = pixel(at % 64, at / 64);
        let distance = |entry: &&[u8; 3]| -> u32 {
            (0..3).map(|channel| u32::from(entry[channel].abs_diff(own[channel])).pow(2)).sum()
        };
        let [red, green, blue] = *entries.iter().min_by_key(distance).unwrap();
        assert_eq!(got, [red, green, blue, own[3]]);
    }
}

#[test]
fn index_i_is_entry_i() {
    let folder = row(&[RED, CLEAR, WHITE, gray(9)]);
    let raw = "--pixels indexed8 --encoding raw --palette rgb565";
    let code = expanded(&folder, &format!("{raw} --colors #fff,#000,#f00"));
    assert!(code.contains(r#"b"\x02\x03\0\x01""#), "{code}");
    assert!(code.contains("TRANSPARENT_INDEX:u8=3"), "{code}");
    let code = expanded(&folder, &format!("{raw} --colors #fff,transparent,#000,#f00"));
    assert!(code.contains(r#"b"\x03\x01\0\x02""#), "{code}");
}

#[test]
fn every_kind_of_palette_file_gives_the_same_module() {
    let swatches = [RED, WHITE, BLACK];
    let folder = row(&[WHITE, CLEAR, gray(9), RED])
        .file("p.hex", "ff0000\r\n#FFFFFF\r\n\r\n000000")
        .file(
            "p.gpl",
            "GIMP Palette\nName: 3\nColumns: 0\n#\n255 0 0\t0\n255 255 255 Off white\n  0 0 0\n",
        )
        .file(
            "alpha.gpl",
            "GIMP Palette\nChannels: RGBA\n255 0 0 255\n255 255 255 9\n0 0 0 255\n1 2 3 0\n",
        )
        .file("p.pal", "JASC-PAL\r\n0100\r\n3\r\n255 0 0\r\n255 255 255\r\n0 0 0\r\n")
        .image("strip.png", (3, 1), |x, _| swatches[x as usize])
        .image("squares.png", (8, 8), |x, y| {
            *swatches.get((x / 4 + y / 4 * 2) as usize).unwrap_or(&CLEAR)
        });
    let expected = expanded(&folder, "--pixels indexed2 --colors #f00,#fff,#000");
    for name in ["p.hex", "p.gpl", "alpha.gpl", "p.pal", "strip.png", "squares.png"] {
        assert_eq!(
            expanded(&folder, &format!("--pixels indexed2 --colors {name}")),
            expected,
            "{name}"
        );
    }
}

#[test]
fn an_aseprite_file_gives_its_palette_in_order() {
    let folder = row(&[CLEAR, RED]).file("p.aseprite", crate::aseprite::indexed());
    assert_eq!(
        expanded(&folder, "--pixels indexed1 --colors p.aseprite"),
        expanded(&folder, "--pixels indexed1 --colors transparent,#0000ff")
    );
}

#[test]
fn an_indexed_png_keeps_the_second_of_two_equal_entries() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 4, 1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&[9, 9, 9, 255, 0, 0, 255, 0, 0][..]);
    encoder.write_header().unwrap().write_image_data(&[2, 1, 0, 2]).unwrap();
    let folder = row(&[RED; 4]).file("page.png", file);
    for flags in ["--colors page.png", "--invert"] {
        let code = expanded(&folder, &format!("--pixels indexed8 --encoding raw {flags}"));
        assert!(code.contains(r#"b"\x02\x01\0\x02""#), "{code}");
    }
}

#[test]
fn a_number_of_colours_counts_the_transparent_one() {
    let folder = row(&[gray(10), gray(20), gray(200), gray(220), CLEAR]);
    let halves = [gray(15), gray(15), gray(210), gray(210), CLEAR];
    assert_eq!(shown(&folder, "--colors 3 --pixels indexed2"), halves);
    assert_eq!(shown(&folder, "--colors 5"), shown(&folder, ""));
}

#[test]
fn more_colours_than_are_counted_singly_are_reduced_too() {
    let pixel = |x: u32, y: u32| [x as u8, y as u8, 0, 255];
    let mut pixels = shown(&art((256, 256), pixel), "--colors 4");
    pixels.sort_unstable();
    pixels.dedup();
    assert_eq!(
        pixels,
        [[64, 64, 0, 255], [64, 192, 0, 255], [192, 64, 0, 255], [192, 192, 0, 255]]
    );
}

#[test]
fn dithering_keeps_the_mean_shade() {
    let folder = art((32, 32), |_, _| gray(64));
    for target in ["--pixels mono", "--colors #000,#fff"] {
        let ordered = shown(&folder, &format!("{target} --dither ordered"));
        assert_eq!((count(&ordered, WHITE), count(&ordered, BLACK)), (256, 768), "{target}");
        // What falls off the edges is lost.
        let diffused = shown(&folder, &format!("{target} --dither floyd_steinberg"));
        assert!((240..=260).contains(&count(&diffused, WHITE)), "{target}");
    }
    let gray4 = shown(&art((8, 8), |_, _| gray(21)), "--pixels gray4 --dither ordered");
    assert_eq!((count(&gray4, gray(17)), count(&gray4, gray(34))), (49, 15));
}

#[test]
fn dithering_leaves_exact_colours_alone() {
    let folder = art((9, 9), |x, y| [RED, WHITE, BLACK, CLEAR][(x + y) as usize % 4]);
    for flags in ["--pixels rgb565", "--colors #000,#f00,#808080,#fff"] {
        for dither in ["ordered", "floyd_steinberg"] {
            assert_eq!(shown(&folder, &format!("{flags} --dither {dither}")), shown(&folder, ""));
        }
    }
}

#[test]
fn an_error_never_crosses_an_invisible_pixel() {
    let diffused = |middle| {
        shown(&row(&[gray(120), middle, gray(120)]), "--pixels mono --dither floyd_steinberg")
    };
    assert_eq!(diffused([255, 255, 255, 100]), [BLACK, CLEAR, BLACK]);
    assert_eq!(diffused(BLACK), [BLACK, BLACK, WHITE]);
}

#[test]
fn an_alpha_format_has_its_alpha_dithered() {
    let folder = art((8, 8), |_, _| [9, 9, 9, 64]);
    let dots = shown(&folder, "--pixels alpha1 --dither ordered");
    assert_eq!((count(&dots, WHITE), count(&dots, CLEAR)), (16, 48));
    let shades = shown(&folder, "--pixels alpha2 --dither ordered");
    assert_eq!((count(&shades, [255, 255, 255, 85]), count(&shades, CLEAR)), (48, 16));
}

#[test]
fn a_key_of_the_atlas_and_another_of_the_option_are_both_hidden() {
    let tileset =
        "<tileset tilewidth='3' tileheight='1'><image source='page.png' trans='ff00ff'/></tileset>";
    let folder = row(&[MAGENTA, RED, WHITE]).file("a.xml", tileset);
    assert_eq!(shown_as(&folder, "Tile0", "--by-ident --color-key #f00"), [CLEAR, CLEAR, WHITE]);
}

#[test]
fn a_palette_does_not_undo_dithering_on_one_bit() {
    let folder = art((16, 16), |_, _| [192, 192, 192, 255]);
    let plain = shown(&folder, "--pixels mono --dither ordered");
    assert_eq!(shown(&folder, "--pixels mono --dither ordered --colors 4"), plain);

    let listed = shown(&folder, "--pixels mono --dither ordered --colors #202020,#c0c0c0");
    assert_eq!(listed.iter().filter(|pixel| **pixel == WHITE).count(), 192);
}
