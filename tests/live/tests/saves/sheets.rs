use std::io::Cursor;
use std::time::Duration;

use live_tests::art::sheets::{BLUE, GREEN, RED, WHITE, atlas, paint_hero};
use live_tests::{Case, assert_quiet, first_pixel, next_save};
use sheet_runtime::format::{Rgb565, Rgb565Be, Rgb888};
use sheet_runtime::{Frame, Page, Player, Rect, include_sheet};

/// The colours at a frame's first pixel and its last.
pub fn corners(pages: &[Page<&[u8]>], frame: Frame) -> [[u8; 4]; 2] {
    let mut decoder = png::Decoder::new(Cursor::new(pages[frame.page()].bytes()));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut rgba).unwrap();
    assert_eq!(pages[frame.page()].size(), Some((info.width, info.height)));
    let Rect { x, y, w, h } = frame.rect();
    let at = |x, y| rgba.as_chunks().0[(y * info.width + x) as usize];
    [at(x as u32, y as u32), at(x as u32 + w - 1, y as u32 + h - 1)]
}

#[test]
fn a_save_shows_in_every_way_of_storing_it_and_the_constants_stay() {
    include_sheet!(mod plain, "$OUT_DIR/formats/hero.json", pixels = rgb565, live);
    include_sheet!(mod swapped, "$OUT_DIR/formats/hero.json", pixels = indexed2, palette = rgb565_be, live);
    include_sheet!(mod wide, "$OUT_DIR/formats/hero.json", pixels = indexed8, palette = rgb888, encoding = smallest, live);
    include_sheet!(mod inverted, "$OUT_DIR/formats/hero.json", pixels = rgb565, invert, only = ["left", "right"], live);
    include_sheet!(mod embedded, "$OUT_DIR/formats/hero.json", embed, live);
    let case = Case::open("formats");
    paint_hero(&case, [[255, 255, 0, 255], RED, GREEN, WHITE]);

    let mut art = plain::Live::new();
    next_save(|| art.poll()).unwrap();
    assert_eq!(first_pixel(art.image(plain::Sprite::Left)), Rgb565::rgb(255, 255, 0));
    assert_eq!(first_pixel(plain::Sprite::Left.image()), Rgb565::rgb(255, 0, 0));
    assert_quiet(|| art.poll());

    let mut art = swapped::Live::new();
    next_save(|| art.poll()).unwrap();
    assert_eq!(first_pixel(art.image(swapped::Sprite::Left)), Rgb565Be::rgb(255, 255, 0));

    let mut art = wide::Live::new();
    next_save(|| art.poll()).unwrap();
    assert_eq!(first_pixel(art.image(wide::Sprite::Left)), Rgb888::rgb(255, 255, 0));

    let mut art = inverted::Live::new();
    next_save(|| art.poll()).unwrap();
    assert_eq!(first_pixel(art.image(inverted::Sprite::Left)), Rgb565::rgb(0, 0, 255));

    let mut art = embedded::Live::new();
    next_save(|| art.poll()).unwrap();
    assert_eq!(corners(&art.pages(), art.frame(embedded::Sprite::Right)), [RED; 2]);
    assert_eq!(art.pages()[0].file(), Some("hero.png"));
}

#[test]
fn frames_and_slices_are_matched_by_name_with_no_pixels() {
    include_sheet!("$OUT_DIR/described/hero.json", live);
    let case = Case::open("described");
    let mut art = hero::Live::new();
    assert_quiet(|| art.poll());

    let moved = atlas(&[("hat", 0, 100), ("left", 12, 100), ("right", 4, 100)]);
    case.save("hero.json", moved.replace(r#""w": 2"#, r#""w": 3"#));
    next_save(|| art.poll()).unwrap();
    assert_eq!(art.frame(hero::Sprite::Left).rect(), Rect::new(12, 0, 4, 4));
    assert_eq!(art.frame(hero::Sprite::Hat).rect(), Rect::new(0, 0, 4, 4));
    assert_eq!(art.frame_at(hero::Clip::Run, 0), hero::Sprite::Hat);
    let body = art.slice(hero::Sprite::Left, hero::Slice::Body).unwrap();
    assert_eq!(body.bounds(), Rect::new(1, 1, 3, 2));

    case.save("other.png", case.read("hero.png"));
    case.replace("hero.json", "hero.png", "other.png");
    let error = next_save(|| art.poll()).unwrap_err();
    assert!(error.needs_build() && error.to_string().contains("other files"), "{error}");
}

#[test]
fn a_broken_save_is_told_once_and_leaves_the_last_good_art() {
    include_sheet!("$OUT_DIR/broken/hero.json", embed, live);
    let case = Case::open("broken");
    let mut art = hero::Live::new();
    paint_hero(&case, [WHITE, GREEN, BLUE, RED]);
    next_save(|| art.poll()).unwrap();
    let (png, json) = (case.read("hero.png"), case.read("hero.json"));

    case.save("hero.png", &png[..png.len() / 2]);
    let error = next_save(|| art.poll()).unwrap_err();
    assert!(!error.needs_build() && error.to_string().contains("hero.png"), "{error}");
    assert_quiet(|| art.poll());

    case.replace("hero.json", r#""x": 8"#, r#""x": 80"#);
    let error = next_save(|| art.poll()).unwrap_err();
    assert!(error.to_string().contains("hero.json:4:"), "{error}");

    std::fs::remove_file(case.0.join("hero.json")).unwrap();
    next_save(|| art.poll()).unwrap_err();
    assert_quiet(|| art.poll());
    assert_eq!(corners(&art.pages(), art.frame(hero::Sprite::Left)), [WHITE; 2]);

    paint_hero(&case, [BLUE; 4]);
    case.save("hero.json", json);
    next_save(|| art.poll()).unwrap();
    assert_eq!(corners(&art.pages(), art.frame(hero::Sprite::Left)), [BLUE; 2]);
}

#[test]
fn a_name_that_is_gone_keeps_its_last_art() {
    include_sheet!("$OUT_DIR/gone/hero.json", embed, pixels = indexed4, palette = rgb565, live);
    let case = Case::open("gone");
    let assert_shows = |art: &hero::Live, sprite, color @ [red, green, blue, _]: [u8; 4]| {
        assert_eq!(corners(&art.pages(), art.frame(sprite)), [color; 2]);
        assert_eq!(first_pixel(art.image(sprite)), Rgb565::rgb(red, green, blue));
    };
    let mut art = hero::Live::new();

    paint_hero(&case, [GREEN, WHITE, RED, RED]);
    case.save("hero.json", atlas(&[("left", 0, 100), ("right", 4, 100)]));
    next_save(|| art.poll()).unwrap();
    assert_shows(&art, hero::Sprite::Hat, BLUE);
    assert_shows(&art, hero::Sprite::Right, WHITE);

    paint_hero(&case, [RED, GREEN, RED, RED]);
    case.save("hero.json", atlas(&[("left", 0, 100), ("hat", 4, 100)]));
    next_save(|| art.poll()).unwrap();
    paint_hero(&case, [BLUE, GREEN, RED, RED]);
    next_save(|| art.poll()).unwrap();
    assert_shows(&art, hero::Sprite::Left, BLUE);
    assert_shows(&art, hero::Sprite::Hat, GREEN);
    assert_shows(&art, hero::Sprite::Right, WHITE);
}

#[test]
fn a_new_name_is_told_once_and_the_rest_shows() {
    include_sheet!("$OUT_DIR/new/hero.json", pixels = rgb565, live);
    let case = Case::open("new");
    let mut art = hero::Live::new();

    case.save(
        "hero.json",
        atlas(&[("left", 8, 100), ("jump", 12, 100), ("right", 4, 100), ("hat", 0, 100)]),
    );
    let error = next_save(|| art.poll()).unwrap_err();
    assert_eq!(error.to_string(), "hero.json needs a build: `Sprite::Jump` is new");
    assert_eq!(art.poll(), Ok(true));
    assert_eq!(first_pixel(art.image(hero::Sprite::Left)), Rgb565::rgb(0, 0, 255));
    assert_eq!(art.frame_at(hero::Clip::Run, 150), hero::Sprite::Left);

    paint_hero(&case, [WHITE; 4]);
    next_save(|| art.poll()).unwrap();
}

#[test]
fn a_player_keeps_the_timing_that_was_saved() {
    include_sheet!("$OUT_DIR/clips/hero.json", live);
    use hero::Sprite::{Hat, Left, Right};
    let case = Case::open("clips");
    let mut art = hero::Live::new();
    let mut player = Player::new(hero::Clip::Run);

    let slower = atlas(&[("left", 0, 300), ("right", 4, 50), ("hat", 8, 400)]);
    case.save("hero.json", slower.replace(r#""to": 1"#, r#""to": 2"#));
    next_save(|| art.poll()).unwrap();
    assert_eq!(
        [299, 300, 350, 750].map(|ms| art.frame_at(hero::Clip::Run, ms)),
        [Left, Right, Hat, Left]
    );
    let events = art.advance_by(&mut player, Duration::from_millis(700));
    assert_eq!((art.sprite(&player), events.loops()), (Hat, 0));

    // Events outlive the save that they are from.
    paint_hero(&case, [WHITE; 4]);
    next_save(|| art.poll()).unwrap();
    assert!(events.sprites().eq([Left, Right, Hat]) && events.entered(Hat));
}

#[test]
fn a_recipe_is_followed_unless_it_changes_the_programs_types() {
    include_sheet!("$OUT_DIR/recipe/hero.sheet.toml");
    let case = Case::open("recipe");
    let mut art = hero::Live::new();

    case.replace("hero.sheet.toml", "live = true", "live = true\n[sprites.hat]\npivot = [1, 3]");
    next_save(|| art.poll()).unwrap();
    assert_eq!(art.image(hero::Sprite::Hat).pivot(), (1, 3));

    paint_hero(&case, [[255, 0, 0, 100]; 4]);
    let error = next_save(|| art.poll()).unwrap_err();
    assert!(error.needs_build() && error.to_string().contains("translucent"), "{error}");

    case.replace("hero.sheet.toml", "rgb565", "rgba8888");
    let error = next_save(|| art.poll()).unwrap_err();
    assert!(error.needs_build() && error.to_string().contains("another way"), "{error}");
    assert_eq!(first_pixel(art.image(hero::Sprite::Hat)), Rgb565::rgb(0, 0, 255));
}
