//! The cache in real builds. `sheet-build`'s own tests show that it follows every kind of file.

use std::fs;
use std::path::{Path, PathBuf};

use crate::linking::{binary, occurrences};
use crate::messages::messages;
use crate::{BUILD_SCRIPT_ONLY, Crate, target};

const SIDE: usize = 128;
const CALL: &str = r#"sheet_runtime::include_sheet!("assets/big.png", cell = 128, pixels = rgba8888, encoding = raw);"#;
const MAIN: &str = r#"
    const LAST: big::Image = big::Sprite::Frame2.image();
    fn main() { print!("{:?}", &LAST.bytes()[..4]); }
"#;

/// Three sprites of 64 KiB, each of one colour. The last two are too much for literals.
fn write_art(game: &Crate, red: u8) -> Vec<u8> {
    let sprites = [1, 2, 3].map(|green| [red, green, 0, 255].repeat(SIDE * SIDE));
    let file = fs::File::create(game.path("assets/big.png")).unwrap();
    let mut encoder = png::Encoder::new(file, SIDE as u32, 3 * SIDE as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&sprites.concat()).unwrap();
    sprites[1..].concat()
}

/// The file of the cache that the last build of this crate included.
fn included_by(name: &str) -> PathBuf {
    let listed = fs::read_to_string(target().join(format!("debug/{name}.d"))).unwrap();
    let mut paths = listed.split_whitespace().map(Path::new);
    paths.find(|path| path.extension().is_some_and(|it| it == "bytes")).unwrap().to_owned()
}

#[test]
fn large_pixels_come_from_a_file_that_causes_no_rebuild_and_is_mended() {
    let game = Crate::with_macro("bulk", &format!("{CALL}{MAIN}"));
    let bulk = write_art(&game, 10);
    let printed = |was_built| ("[10, 3, 0, 255]".to_owned(), was_built);
    assert_eq!(game.run(), printed(true));
    assert_eq!(game.run(), printed(false));
    let file = included_by("bulk");
    assert!(file.starts_with(target()) && fs::read(&file).unwrap().starts_with(&bulk));

    fs::write(&file, vec![0; file.metadata().unwrap().len() as usize]).unwrap();
    assert_eq!(game.run(), printed(true));
    fs::remove_file(&file).unwrap();
    assert_eq!(game.run(), printed(true));
    assert_eq!(game.run(), printed(false));

    // Nobody can write a file where a folder is, whatever their rights.
    fs::remove_file(&file).unwrap();
    fs::create_dir(&file).unwrap();
    game.edit("src/main.rs", "fn main", "\nfn main");
    let output = game.cargo("run");
    fs::remove_dir(&file).unwrap();
    assert_eq!(output.stdout, b"[10, 3, 0, 255]");
    assert_eq!(game.run(), printed(false));

    write_art(&game, 11);
    assert_eq!(game.run().0, "[11, 3, 0, 255]");
    let binary = binary(&game, "bulk");
    let is_linked = |green| occurrences(&binary, &[11, green, 0, 255].repeat(16)) > 0;
    assert_eq!([1, 2, 3].map(is_linked), [false, false, true]);
}

#[test]
fn a_builders_large_pixels_lie_beside_its_module_in_every_edition() {
    let game = Crate::new("built_bulk", BUILD_SCRIPT_ONLY);
    game.write(
        "build.rs",
        r#"fn main() {
            let builder = sheet_build::Builder::new("assets/big.png").cell(128, 128);
            let builder = builder.pixels(sheet_build::PixelFormat::Rgba8888);
            let path = builder.encoding(sheet_build::Encoding::Raw).generate().unwrap();
            assert!(path.with_extension("rs.bytes").is_file());
        }"#,
    );
    let module = r#"#![deny(warnings)] pub extern crate sheet_runtime;
        include!(concat!(env!("OUT_DIR"), "/big.rs"));"#;
    game.write("src/main.rs", format!("{module}{MAIN}"));
    write_art(&game, 20);
    assert_eq!(game.run(), ("[20, 3, 0, 255]".into(), true));
    assert!(!game.run().1);
    write_art(&game, 21);
    game.edit("Cargo.toml", "2024", "2015");
    assert_eq!(game.run().0, "[21, 3, 0, 255]");
}

#[test]
fn a_kept_warning_follows_its_call_when_the_code_moves() {
    let game = Crate::with_macro(
        "kept_warning",
        "sheet_runtime::include_sheet!(mod art, [a = \"assets/atlas.xml\", b = \"assets/odd.txt\"]);
        fn main() {}",
    );
    game.write("assets/odd.txt", "0,0,1.5,1");
    let cold = messages(&game);
    let underline = format!("{}{}\nwarning: ", " ".repeat(68), "^".repeat(16));
    assert!(cold.contains(&underline), "{cold}");
    game.edit("src/main.rs", "sheet_runtime", "\n\nsheet_runtime");
    assert_eq!(messages(&game), cold);
}

#[test]
fn a_folder_that_is_no_longer_watched_is_refused_again() {
    let game = Crate::new("unwatched", crate::maps::WITH_MAPS);
    game.write("assets/maps/a.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'/>");
    game.write("src/main.rs", r#"sheet_runtime::include_world!("assets/maps"); fn main() {}"#);
    game.write("build.rs", r#"fn main() { sheet_build::watch("assets"); }"#);
    game.succeed("check");
    game.write("build.rs", "fn main() {}");
    assert!(game.fail("check").contains("no build script watches"));
}
