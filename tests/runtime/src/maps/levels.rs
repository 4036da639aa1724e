//! A world's levels, against the same maps compiled each by itself.

use proptest::prelude::*;
use sheet_runtime::map::{Changes, LayerKind};

use self::game::{Layer, Level};
use super::drawing::{diamonds, endless_diamonds, right_down, shaded};
use super::objects::props;
use super::reference::{Shot, picture, shots};
use crate::seeded;

sheet_runtime::include_world!(
    mod game,
    [
        "$OUT_DIR/right_down.tmx",
        "$OUT_DIR/diamonds.tmx",
        "$OUT_DIR/props.tmx",
        "$OUT_DIR/endless_diamonds.tmx",
        "$OUT_DIR/plain_13.tmx",
        "$OUT_DIR/shaded.tmx",
    ],
    pixels = rgba8888,
    allow(blend_mode)
);
sheet_runtime::include_map!("$OUT_DIR/plain_13.tmx", pixels = rgba8888);

macro_rules! check {
    ($level:ident, $module:ident, $shot:expr) => {
        let Shot { x, y, now_ms, origin } = $shot;
        let of_world = picture(origin, |canvas| {
            canvas.draw_map(&Level::$level.map(), x, y, now_ms);
            canvas.draw_objects(&Level::$level.map(), x / 8, y / 8, now_ms);
        });
        let alone = picture(origin, |canvas| {
            canvas.draw_map(&$module::MAP, x, y, now_ms);
            canvas.draw_objects(&$module::MAP, x / 8, y / 8, now_ms);
        });
        assert!(of_world == alone, "{}", Level::$level);
        assert_eq!(Level::$level.map().pixel_to_cell(x, y), $module::MAP.pixel_to_cell(x, y));
        assert_eq!(Level::$level.map().size_in_pixels(), $module::MAP.size_in_pixels());
    };
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn levels_of_any_grids_are_drawn_as_each_is_alone(shot in shots()) {
        check!(RightDown, right_down, shot);
        check!(Diamonds, diamonds, shot);
        check!(Props, props, shot);
        check!(EndlessDiamonds, endless_diamonds, shot);
        check!(Plain13, plain_13, shot);
        check!(Shaded, shaded, shot);
    }
}

#[test]
fn a_level_has_only_its_own_layers_and_objects() {
    let names = |level: Level| level.layers().map(|layer| layer.name()).collect::<Vec<_>>();
    assert_eq!(names(Level::Props), [Layer::Props, Layer::Special, Layer::Haze]);
    assert_eq!(names(Level::Plain13), [Layer::Floor]);
    assert!(Level::Plain13.layer(Layer::Varied).is_none());
    assert_eq!(Level::Shaded.layer(Layer::Sign).unwrap().kind(), LayerKind::Image);

    let counts = Level::ALL.map(|level| level.objects().len());
    assert_eq!(counts.iter().sum::<usize>(), 100);
    assert!(Level::Props.objects().iter().all(|object| object.level() == Level::Props));
    let [ghost] = Level::Props.layer(Layer::Haze).unwrap().objects() else { panic!() };
    assert_eq!((ghost.name(), ghost.bounds()), ("ghost", props::Object::Ghost.bounds()));
}

#[test]
fn a_change_stays_in_its_level() {
    let [first, second] = [Level::RightDown, Level::Shaded].map(|level| level.layer(Layer::Far));
    let (first, second) = (first.unwrap(), second.unwrap());
    let mut changes = Changes::<Layer, 1>::new();
    changes.set(second, 2, 2, None).unwrap();
    assert_eq!(changes.layer(second).cell(2, 2), None);
    assert!(changes.layer(first).cell(2, 2).is_some());
}
