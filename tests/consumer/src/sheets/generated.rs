//! Every generated item.

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;
use std::format;

use sheet_runtime::{include_sheet, Page, Rect, SliceKey, Timeline, UnknownName};

use crate::{atlas, built, doors, expanded, hero, tiles};

fn has_the_traits<T: Copy + Ord + Hash + Debug + Display + FromStr<Err = UnknownName>>() {}

macro_rules! assert_enum {
    ($enum:ty, $count:literal, $index:literal, $name:literal, $variant:ident) => {{
        const ALL: &[$enum; $count] = <$enum>::ALL;
        const FOUND: [Option<$enum>; 2] = [<$enum>::from_name($name), <$enum>::from_index($index)];
        const FACTS: (usize, &str, usize) =
            (ALL[$index].index(), ALL[$index].name(), <$enum>::COUNT);
        has_the_traits::<$enum>();
        assert_eq!((FOUND, FACTS), ([Some(<$enum>::$variant); 2], ($index, $name, $count)));
        assert_eq!(format!("{0} {0:?}", ALL[$index]), concat!($name, " ", stringify!($variant)));
        assert_eq!(
            (<$enum>::from_name("?"), <$enum>::from_index($count), size_of::<$enum>()),
            (None, None, 1)
        );
    }};
}

#[test]
fn the_enums_have_names_and_indices_in_constants() {
    assert_enum!(atlas::Sprite, 5, 1, "flame_1", Flame1);
    assert_enum!(hero::Clip, 3, 2, "hurt", Hurt);
    assert_enum!(hero::Slice, 1, 0, "basket", Basket);
    assert_enum!(doors::Group, 2, 1, "far", Far);
}

#[test]
fn the_tables_work_in_constants() {
    const RECTS: &[Rect; 5] = atlas::RECTS;
    const ROCK: [Rect; 2] = [atlas::Sprite::Rock.rect(), atlas::Sprite::Rock.frame().rect()];
    const PAGES: &[Page; 1] = atlas::PAGES;
    const FRAMES: &[hero::Sprite] = hero::Clip::Idle.frames();
    const TIMES: (u32, u32, hero::Sprite) = (
        hero::Clip::Idle.duration_ms(1),
        hero::Clip::Idle.cycle_ms(),
        hero::Clip::Idle.frame_at(500),
    );
    const TIMELINE: Timeline = hero::Clip::Hurt.timeline();
    const BASKET: Option<SliceKey> = hero::Sprite::Run2.slice(hero::Slice::Basket);
    const IMAGE: hero::Image = hero::Sprite::Run0.image();
    const TILE: (Option<tiles::Sprite>, u32) =
        (tiles::Sprite::from_id(2), tiles::Sprite::Tile7.id());
    const FAR: (Option<doors::Sprite>, &[doors::Sprite], doors::Group) = (
        doors::Group::Far.sprite_with_id(2),
        doors::Group::Far.sprites(),
        doors::Sprite::FarTile7.group(),
    );

    assert_eq!([RECTS[3], ROCK[0], ROCK[1]], [Rect::new(32, 0, 16, 16); 3]);
    assert_eq!((PAGES[0].file(), PAGES[0].size()), (Some("atlas.png"), Some((48, 64))));
    assert_eq!(
        (FRAMES, TIMES),
        (&[hero::Sprite::Idle0, hero::Sprite::Idle1][..], (400, 900, hero::Sprite::Idle1))
    );
    assert_eq!(TIMELINE.total_ms(), Some(720));
    assert_eq!(
        BASKET.map(|key| (key.bounds(), key.pivot(), key.nine_slice())),
        Some((Rect::new(1, 2, 16, 4), Some((9, 21)), None))
    );
    assert_eq!(
        (IMAGE.size(), hero::BACKGROUND_LEN, hero::Color::rgb(0, 0, 255)),
        ((18, 21), 16 * 21, 31u16)
    );
    assert_eq!(TILE, (Some(tiles::Sprite::Tile2), 7));
    assert_eq!(FAR, (Some(doors::Sprite::FarTile2), &doors::Sprite::ALL[2..], doors::Group::Far));
    assert_eq!(doors::Clip::FarTile7.name(), "far/tile_7");
}

#[test]
fn the_macro_and_the_build_script_make_the_same_items() {
    macro_rules! describe {
        ($module:ident) => {{
            use $module::*;
            let (page, palette, transparent): (Page<&'static [u8]>, &[u8], u8) = (PAGES[0], PALETTE, TRANSPARENT_INDEX);
            let mut screen = [0x55; 12 * 16];
            let mut canvas = sheet_runtime::Canvas::<Color>::new(&mut screen, 96);
            (0..).zip(Sprite::ALL).for_each(|(x, sprite)| canvas.draw(sprite, 16 * x, 0));
            assert_eq!(page.bytes(), include_bytes!("../../assets/fruit_spritesheet.png"));
            assert_eq!(Sprite::ALL, &[Sprite::Best, Sprite::SecondApple, Sprite::SecondPear]);
            let sprites = Sprite::ALL.map(|sprite| (sprite.name(), sprite.frame(), sprite.group(), sprite.image()));
            let image = core::any::type_name::<Image>();
            format!("{sprites:?} {RECTS:?} {page:?} {palette:?} {transparent} {screen:?} {image} {:?} {BACKGROUND_LEN}", Clip::ALL)
        }};
    }
    assert_eq!(describe!(expanded), describe!(built));
}

#[test]
fn the_macro_works_in_a_function_with_every_lint_named() {
    include_sheet!(
        pub(crate) mod cells,
        "assets/atlas.png",
        cell = 2,
        format = grid,
        deny(out_of_bounds, duplicate_name, name_collision, missing_image, unreadable_image, ambiguous_image),
        warn(size_mismatch, trim_overflow, fractional, blank_line, unknown_key, lost_sprite),
        allow(overlap, bleed, empty_sprite),
    );
    assert_eq!(
        (cells::Sprite::COUNT, size_of::<cells::Sprite>(), cells::Clip::Atlas.frames().len()),
        (768, 2, 768)
    );
    assert!(cells::Sprite::ALL
        .iter()
        .all(|sprite| cells::Sprite::from_name(sprite.name()) == Some(*sprite)));
}
