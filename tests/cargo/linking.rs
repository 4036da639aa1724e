//! What ends up in a user's binary, and in a library's metadata.

use serde_json::Value;

use crate::{Crate, target};

pub fn binary(game: &Crate, name: &str) -> Vec<u8> {
    game.succeed("build");
    std::fs::read(target().join("debug").join(name).with_extension(std::env::consts::EXE_EXTENSION))
        .unwrap()
}

pub fn occurrences(binary: &[u8], part: &[u8]) -> usize {
    binary.windows(part.len()).filter(|window| window[0] == part[0] && *window == part).count()
}

#[test]
fn a_page_is_embedded_once_and_no_path_of_the_builder_is() {
    let game = Crate::with_macro(
        "embeds",
        r#"sheet_runtime::include_sheet!("assets/atlas.xml", embed);
        fn main() { println!("{:?} {:?}", atlas::PAGES, atlas::PAGES[0].bytes()); }"#,
    );
    let binary = binary(&game, "embeds");
    assert_eq!(occurrences(&binary, &std::fs::read(game.path("assets/atlas.png")).unwrap()), 1);
    assert_eq!(occurrences(&binary, game.path("assets").to_str().unwrap().as_bytes()), 0);
}

#[test]
fn a_constant_links_one_sprite_and_equal_sprites_are_stored_once() {
    let game = Crate::with_macro(
        "one_sprite",
        r#"sheet_runtime::include_sheet!(mod art, [a = "assets/atlas.xml", b = "assets/atlas.xml"], pixels = rgba8888, encoding = raw);
        const ROCK: art::Image = art::Sprite::ARock.image();
        fn main() { println!("{:?}", ROCK.bytes()); }"#,
    );
    sheet_runtime::include_sheet!("examples/assets/atlas.xml", pixels = rgba8888, encoding = raw);
    let counts = |binary: Vec<u8>| {
        [atlas::Sprite::Rock, atlas::Sprite::Ship]
            .map(|sprite| occurrences(&binary, sprite.image().bytes()))
    };
    assert_eq!(counts(binary(&game, "one_sprite")), [1, 0]);
    game.edit(
        "src/main.rs",
        "ROCK.bytes()",
        "art::Sprite::ALL.map(|sprite| sprite.image().bytes())",
    );
    assert_eq!(counts(binary(&game, "one_sprite")), [1, 1]);
}

/// A PNG of a little over 3 MB, since noise can't be compressed.
fn large_image() -> Vec<u8> {
    let mut state = 1u32;
    let mut pixels = vec![0; 1024 * 1024 * 3];
    for byte in &mut pixels {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        *byte = state.to_be_bytes()[0];
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 1024, 1024);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::NoCompression);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

/// The size of the metadata that a command makes for the library `name`.
fn metadata_len(library: &Crate, name: &str, command: &str) -> u64 {
    let (messages, _) = library.succeed(&format!("{command} --message-format json"));
    let mut messages = messages.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let artifact = messages
        .find(|message| {
            message["reason"] == "compiler-artifact" && message["target"]["name"] == name
        })
        .unwrap();
    let mut files = artifact["filenames"].as_array().unwrap().iter().filter_map(Value::as_str);
    let metadata = files.find(|file| file.ends_with(".rmeta")).unwrap();
    std::fs::metadata(metadata).unwrap().len()
}

#[test]
fn an_image_that_is_only_watched_stays_out_of_a_librarys_metadata() {
    let library = Crate::with_macro("large_image", "fn main() {}");
    library.write("src/lib.rs", r#"sheet_runtime::include_sheet!("assets/atlas.xml");"#);
    let image = large_image();
    assert!(image.len() > 3_000_000);
    library.write("assets/atlas.png", image);
    for command in ["check --lib", "build --lib"] {
        let len = metadata_len(&library, "large_image", command);
        assert!(len < 300_000, "`cargo {command}` makes {len} bytes");
        println!("`cargo {command}` makes {len} bytes");
    }
}
