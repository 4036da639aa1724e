//! The keys and words of a recipe that `recipes.rs` doesn't use.

use sheet_runtime::{include_font, include_sheet, Direction, Insets, Rect};

include_sheet!("assets/saved/options.sheet.toml");
include_sheet!("assets/saved/parts.sheet.toml");
include_sheet!("assets/saved/dots.sheet.toml");
include_sheet!("assets/saved/hat.sheet.toml");
include_font!("assets/saved/bars.font.toml");
include_font!("assets/saved/boxes.font.toml");

#[test]
fn an_option_means_what_it_does_in_the_macro() {
    include_sheet!(
        mod called,
        "assets/fruit_names.txt",
        image = "assets/fruit_spritesheet.png",
        cell = (14, 15),
        margin = 1,
        spacing = 1,
        only = ["apple", "p?ar"],
        premultiplied,
        color_key = "#ff00ff",
        background = "#ffffff",
        invert,
        colors = ["#000000", "#808080", "#ffffff"],
        dither = floyd_steinberg,
        pixels = indexed2,
        encoding = raw,
        alpha = mask,
        alpha_threshold = 96,
        palette = mono,
        threshold = 90,
    );
    assert_eq!(options::RECTS, &[Rect::new(1, 1, 14, 15), Rect::new(16, 1, 14, 15)]);
    assert_eq!((options::PAGES, options::PALETTE), (called::PAGES, called::PALETTE));
    assert_eq!(options::Sprite::Pear.image().bytes(), called::Sprite::Pear.image().bytes());

    let saved: options::Sprite = serde_json::from_str(r#""pippin""#).unwrap();
    assert_eq!(saved, options::Sprite::Apple);
}

#[test]
fn aseprite_files_and_fonts_have_their_options() {
    assert_eq!(hat::Sprite::Idle0.frame().trimmed_size(), (10, 5));
    assert_eq!([bars::FONT.measure("i"), bars::FONT.measure("m")], [(2, 4), (4, 4)]);
    assert_eq!(boxes::FONT.measure("T"), (4, 5));
}

#[test]
fn a_source_has_options_of_its_own() {
    use parts::{Clip, Slice, Sprite, PAGES};

    assert_eq!(Sprite::BodyIdle0.frame().trimmed_size(), (8, 19));
    assert_eq!(Sprite::HatIdle0.frame().trimmed_size(), (10, 5));
    assert_eq!(Slice::ALL, &[Slice::Feet, Slice::Basket]);
    assert_eq!(parts::Group::Fruit.sprites(), [Sprite::FruitApple]);
    assert_eq!(Sprite::FruitApple.rect(), Rect::new(1, 1, 14, 14));

    let inks = &PAGES[Sprite::InksFrame0.frame().page()];
    assert_eq!((inks.is_premultiplied(), inks.color_key()), (true, Some([255, 0, 0])));
    assert!(Clip::ALL.iter().all(|clip| !clip.name().starts_with("inks")));
}

#[test]
fn a_source_may_be_a_recipe_or_come_from_the_build_script() {
    assert_eq!(parts::Clip::DotsReverse.timeline().direction(), Direction::Reverse);
    assert_eq!(parts::Clip::LooseFireFlame.frames().len(), 2);
}

#[test]
fn a_clip_has_a_direction_and_may_leave_out_its_frames() {
    use dots::{Clip, Sprite};

    for (clip, direction) in [
        (Clip::Forward, Direction::Forward),
        (Clip::Reverse, Direction::Reverse),
        (Clip::Pingpong, Direction::PingPong),
        (Clip::PingpongReverse, Direction::PingPongReverse),
    ] {
        assert_eq!(clip.timeline().direction(), direction);
    }
    assert_eq!(Clip::Rest.frames(), [Sprite::Frame10, Sprite::Frame11]);
    assert_eq!(parts::Clip::BodyIdle.cycle_ms(), 2 * 70);
}

#[test]
fn a_pivot_is_one_of_nine_words_or_a_slice() {
    let mut sprites = dots::Sprite::ALL.iter();
    for y in [0.0, 8.0, 16.0] {
        for x in [0.0, 8.0, 16.0] {
            assert_eq!(sprites.next().unwrap().frame().pivot(), Some((x, y)));
        }
    }
    let hero = parts::Sprite::HeroRun0.frame();
    assert_eq!(hero.pivot(), Some((9.0, 21.0)));
    assert_eq!(hero.nine_slice(), Some(Insets::new(2, 2, 2, 2)));
}
