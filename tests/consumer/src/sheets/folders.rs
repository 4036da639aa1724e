//! Folders, patterns and lists of images.

use sheet_runtime::include_sheet;

include_sheet!("assets/loose", embed, live);
include_sheet!("assets/loose/fire/*.png", pixels = rgb565);
include_sheet!(mod pair, ["assets/loose/run_0.png", "assets/hero.png"], pixels = rgb565);
include!(concat!(env!("OUT_DIR"), "/listed.rs"));

#[test]
fn a_folder_is_packed_on_one_page() {
    use loose::{Clip, Sprite};
    assert_eq!(Sprite::ALL, &[Sprite::FireFlame1, Sprite::FireFlame2, Sprite::Run0]);
    assert_eq!(Clip::FireFlame.frames(), [Sprite::FireFlame1, Sprite::FireFlame2]);
    assert_eq!(loose::PAGES.len(), 1);
    assert!(!Sprite::FireFlame1.rect().intersects(Sprite::Run0.rect()));
}

#[test]
fn a_pattern_names_its_sprites_from_its_folder() {
    assert_eq!(fire::Sprite::ALL, &[fire::Sprite::Flame1, fire::Sprite::Flame2]);
}

#[test]
fn a_list_keeps_its_order() {
    assert_eq!(pair::Sprite::ALL, &[pair::Sprite::Run0, pair::Sprite::Hero]);
    assert_eq!(listed::Sprite::ALL, &[listed::Sprite::Run0, listed::Sprite::Hero]);
    assert_eq!(listed::PAGES.len(), 1);
}
