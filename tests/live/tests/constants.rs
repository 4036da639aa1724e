//! Until a save, and always without the feature, the handle gives the constants.

use std::time::Duration;

use live_tests::{assert_quiet, first_pixel};
use sheet_runtime::{Player, include_sheet};

include_sheet!("$OUT_DIR/constants/hero.json", embed, pixels = rgb565, live);

#[test]
fn the_handle_gives_the_constants() {
    let mut art = hero::Live::new();
    assert_quiet(|| art.poll());
    assert_eq!(&art.pages(), hero::PAGES);
    assert_eq!(art.frame(hero::Sprite::Hat), hero::Sprite::Hat.frame());
    assert_eq!(first_pixel(art.image(hero::Sprite::Hat)), 0x001F);
    assert_eq!(art.frame_at(hero::Clip::Run, 150), hero::Sprite::Right);
    assert_eq!(art.slice(hero::Sprite::Left, hero::Slice::Body).unwrap().bounds().w, 2);

    let mut player = Player::new(hero::Clip::Run);
    assert!(art.advance_by(&mut player, Duration::from_millis(250)).steps().eq([0, 1, 0]));
    assert_eq!((art.sprite(&player), art.is_finished(&player)), (hero::Sprite::Left, false));
}

#[test]
fn the_handle_can_be_shared_between_threads_and_has_a_size_only_with_the_feature() {
    fn size<T: Send + Sync + Default + 'static>() -> usize {
        size_of::<T>()
    }
    assert_eq!(size::<hero::Live>() > 0, cfg!(feature = "live"));
}

#[test]
fn a_map_gives_the_constants() {
    use sheet_runtime::{Canvas, Rect, map::Changes};
    sheet_runtime::include_map!("$OUT_DIR/map_constants/yard.tmx", pixels = rgb565, live);
    use yard::{Layer::Ground, Object::Gem};
    let art = yard::Live::new();

    let mut changes = Changes::<yard::Layer, 1>::new();
    changes.set(art.layer(Ground), 0, 0, None).unwrap();
    let (mut live, mut built) = ([0; 16 * 8], [0; 16 * 8]);
    Canvas::new(&mut live, 16).draw_map(&changes.map(art.map()), 0, 0, 150);
    Canvas::new(&mut live, 16).draw_objects(&art.map(), 0, 0, 150);
    Canvas::new(&mut built, 16).draw_map(&changes.map(yard::MAP), 0, 0, 150);
    Canvas::new(&mut built, 16).draw_objects(&yard::MAP, 0, 0, 150);
    assert_eq!(live, built);

    assert!(art.layer(Ground).solids().eq(Ground.solids()));
    assert_eq!(art.object(Gem).bounds(), Rect::new(0, 4, 4, 4));
    let tile = art.object(Gem).tile_at(0, 0, 0).unwrap();
    assert_eq!(tile.sprite().sprite(), Gem.tile().map(|cell| cell.sprite()));
    assert_eq!(size_of_val(&art.map()) > size_of_val(&yard::MAP), cfg!(feature = "live"));
}
