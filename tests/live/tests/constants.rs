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
