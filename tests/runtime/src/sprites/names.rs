//! The runtime looks where the pipeline's hash put each name, and compares every byte.

sheet_runtime::include_sheet!(mod long, "$OUT_DIR/names.txt");

#[test]
fn each_name_is_found_and_no_near_one_is() {
    for &sprite in long::Sprite::ALL {
        assert_eq!(long::Sprite::from_name(sprite.name()), Some(sprite));
        for near in ["a", "c", "bb"] {
            assert_eq!(long::Sprite::from_name(&sprite.name().replace('b', near)), None);
        }
    }
    assert_eq!((long::Sprite::COUNT, long::Sprite::from_name("")), (861, None));
}
