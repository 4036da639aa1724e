//! What ends up in a user's binary.

use crate::{Crate, target};

fn binary(game: &Crate, name: &str) -> Vec<u8> {
    game.succeed("build");
    std::fs::read(target().join("debug").join(name).with_extension(std::env::consts::EXE_EXTENSION))
        .unwrap()
}

fn occurrences(binary: &[u8], part: &[u8]) -> usize {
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
