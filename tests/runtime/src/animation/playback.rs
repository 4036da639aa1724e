//! `frame_at` plays as Aseprite does.

use sheet_runtime::include_sheet;

use crate::tags::{Clip, Sprite};

/// The frame in each millisecond of `steps`, where frame `n` lasts `10 * (n + 1)`.
pub fn timed(steps: &str) -> Vec<usize> {
    let frames = steps.chars().filter_map(|digit| digit.to_digit(10)).map(|frame| frame as usize);
    frames.flat_map(|frame| vec![frame; 10 * (frame + 1)]).collect()
}

#[test]
fn each_direction_and_repeat_has_its_order() {
    for (direction, plays) in [
        ("forward", ["0123", "0123", "0123 0123", "0123 0123 0123"]),
        ("reverse", ["3210", "3210", "3210 3210", "3210 3210 3210"]),
        ("pingpong", ["012321", "0123", "0123 210", "0123 210 123"]),
        ("pingpong_reverse", ["321012", "3210", "3210 123", "3210 123 210"]),
    ] {
        for (repeat, steps) in plays.into_iter().enumerate() {
            let (clip, frames) =
                (Clip::from_name(&format!("{direction} {repeat}")).unwrap(), timed(steps));
            for ms in (0..700).chain([u32::MAX - 1, u32::MAX]) {
                let at = if repeat == 0 {
                    ms as usize % frames.len()
                } else {
                    (ms as usize).min(frames.len() - 1)
                };
                assert_eq!(clip.frame_at(ms).index(), frames[at], "{clip} at {ms}");
            }
            assert_eq!(clip.cycle_ms() as usize, timed(plays[0]).len());
            assert_eq!(clip.timeline().total_ms(), (repeat > 0).then_some(frames.len() as u64));
            assert_eq!(clip.frames(), Sprite::ALL);
        }
    }
}

#[test]
fn a_ping_pong_may_have_one_frame_or_two() {
    const LAST: Sprite = Clip::Single0.frame_at(u32::MAX);
    assert_eq!((LAST, Clip::Single2.timeline().total_ms()), (Sprite::Frame1, Some(40)));
    assert_eq!([19, 20, 49, 50].map(|ms| Clip::Pair.frame_at(ms).index()), [1, 2, 2, 1]);
}

#[test]
fn sixty_frames_a_second_do_not_drift() {
    include_sheet!(mod fast, "$OUT_DIR/any.xml", fps = 60);
    let steps =
        (0..60_000).filter(|ms| fast::Clip::S.frame_at(*ms) != fast::Clip::S.frame_at(ms + 1));
    assert_eq!((steps.count(), fast::Clip::S.duration_ms(0)), (3600, 17));
}

#[test]
fn a_step_of_no_duration_halts_the_clip() {
    include_sheet!("assets/door.tsx");
    assert_eq!([0, 99, 100, u32::MAX].map(|ms| door::Clip::Tile7.frame_at(ms).id()), [7, 7, 2, 2]);
    assert_eq!(
        [1, 2, 7, 8].map(door::Sprite::from_id),
        [None, Some(door::Sprite::Tile2), Some(door::Sprite::Tile7), None]
    );
}
