//! Actors leave no trace, and their dirty rects miss nothing.

use proptest::prelude::*;
use sheet_runtime::format::{Color, Format};
use sheet_runtime::{Actor, Canvas, DrawOptions, Rect, ToImage, include_sheet};

use crate::drawing::reference::{coordinate, noise, options, rect};
use crate::{art, seeded};

include_sheet!(mod mono, "$OUT_DIR/any.xml", pixels = mono, allow(lost_sprite));
include_sheet!(mod pages, "$OUT_DIR/any.xml", pixels = mono_pages, allow(lost_sprite));

const SCREEN: Rect = Rect::new(0, 0, 40, 24);

/// A position, a frame, options, a clip, and whether it is visible.
type Pose = ((i32, i32), usize, DrawOptions, Option<Rect>, bool);

fn pose() -> impl Strategy<Value = Pose> {
    (
        (coordinate(), coordinate()),
        0..art::Sprite::COUNT,
        options(),
        prop::option::weighted(0.2, rect()),
        prop::bool::weighted(0.9),
    )
}

fn play<C: Color, S: ToImage<Format: Format<Color = C>>>(
    sprites: &[S],
    turns: &[[Option<Pose>; 4]],
) {
    let clean = noise::<C>((SCREEN.w * SCREEN.h) as usize / (8 / C::BITS).max(1), 5);
    let (mut screen, mut panel) = (clean.clone(), clean.clone());
    let mut actors = [(); 4].map(|()| Actor::new(sprites).with_background(clean.clone()));
    for turn in turns {
        let (mut canvas, mut sent) =
            (Canvas::new(&mut screen, SCREEN.w), Canvas::<C>::new(&mut panel, SCREEN.w));
        for (actor, pose) in actors.iter_mut().zip(turn) {
            if let Some(((x, y), frame, options, clip, is_visible)) = *pose {
                actor.set_position(x, y);
                actor.set_frame(frame);
                actor.set_options(options);
                actor.set_clip(clip);
                actor.set_visible(is_visible);
            }
            actor.draw(&mut canvas).unwrap();
        }
        for dirty in actors.iter_mut().filter_map(|actor| actor.take_dirty(SCREEN)) {
            for (x, y) in (dirty.y..dirty.bottom() as i32)
                .flat_map(|y| (dirty.x..dirty.right() as i32).map(move |x| (x, y)))
            {
                sent.set_pixel(x, y, canvas.pixel(x, y).unwrap());
            }
        }
        assert!(sent.rows(SCREEN).eq(canvas.rows(SCREEN)), "the panel is stale");
        actors.iter_mut().rev().for_each(|actor| actor.erase(&mut canvas));
        assert!(screen == clean, "erasing left a trace");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn erasing_in_reverse_restores_the_screen(turns in prop::collection::vec(prop::array::uniform4(prop::option::of(pose())), 1..5)) {
        play(art::Sprite::ALL, &turns);
        play(mono::Sprite::ALL, &turns);
        play(pages::Sprite::ALL, &turns);
    }
}

#[test]
fn a_buffer_that_is_too_small_is_an_error_and_nothing_is_drawn() {
    let (mut screen, mut borrowed) = ([0u16; 400 * 30], [0; 34]);
    let mut actor = Actor::new(&[art::Sprite::S1]).with_background(&mut borrowed[..]);
    let error = actor.draw(&mut Canvas::new(&mut screen, 400)).unwrap_err();
    assert_eq!((error.needed, error.len, actor.last_drawn()), (35, 34, None));
    assert!(screen.iter().all(|pixel| *pixel == 0));

    for sprite in art::Sprite::ALL.chunks(1) {
        Actor::new(sprite)
            .with_background([0; art::BACKGROUND_LEN])
            .draw(&mut Canvas::new(&mut screen, 400))
            .unwrap();
    }
    assert_eq!(art::BACKGROUND_LEN, 300 * 3);
    assert_eq!(pages::BACKGROUND_LEN, 300);
}

#[test]
fn animating_and_moving_have_their_own_thresholds() {
    let mut actor = Actor::new(&art::Sprite::ALL[..2]);
    actor.animate_every(2);
    actor.move_every(3);
    actor.set_velocity(5, -1);
    let states = [(); 6].map(|()| (actor.tick().moved, actor.frame(), actor.position().0));
    assert_eq!(
        states,
        [(false, 0, 0), (false, 1, 0), (true, 1, 5), (false, 0, 5), (false, 0, 5), (true, 1, 10)]
    );
}

#[test]
fn the_dirty_rect_is_old_and_new_together_and_none_at_rest() {
    let mut actor = Actor::new(&[art::Sprite::S1]).with_background([0u16; 35]);
    assert_eq!(actor.take_dirty(SCREEN), Some(Rect::new(1, 1, 7, 5)));
    assert_eq!(actor.take_dirty(SCREEN), None);
    actor.move_by(35, 2);
    assert_eq!(actor.take_dirty(SCREEN), Some(Rect::new(1, 1, 39, 7)));
}
