//! Actors and pools.

use sheet_runtime::{Actor, BufferTooSmall, Canvas, Handle, NoBackground, Pool, Rect, Tick};

use crate::hero;

const UNIT: Rect = Rect { x: 0, y: 0, w: 1, h: 1 };

#[test]
fn actors_live_in_a_pool() {
    const BARE: Actor<'static, hero::Sprite, NoBackground, ()> = Actor::new(hero::Sprite::ALL);
    let mut pool: Pool<_, 2> =
        Pool::new([BARE, BARE].map(|actor| actor.with_background([0u16; 1]).with_data('a')));
    let (handle, other): (Handle, _) =
        (pool.take(1usize).unwrap(), pool.take_random(0u32).unwrap());
    let actor = pool.get_mut(&handle).unwrap();
    actor.data = 'b';
    actor.set_frames(hero::Clip::Idle.frames());
    actor.set_frame(1usize);
    actor.set_position(-10, -10);
    actor.move_by(1, 1);
    actor.set_velocity(1, 0);
    actor.animate_every(1u16);
    actor.move_every(1u16);
    actor.set_visible(true);
    actor.set_clip(UNIT);
    actor.set_options(actor.options());
    let Tick { animated, moved, .. } = actor.tick();
    assert!(animated && moved && actor.is_visible());

    let mut buffer = [0; 4];
    let mut canvas = Canvas::new(&mut buffer, 2);
    actor.draw(&mut canvas).unwrap();
    actor.erase(&mut canvas);
    assert_eq!(
        (actor.frames().len(), actor.frame(), actor.velocity(), actor.last_drawn()),
        (2, 0, (1, 0), Some(actor.position()))
    );
    assert_eq!(
        [Some(actor.bounds()), actor.clip(), actor.dirty(UNIT), actor.take_dirty(UNIT)],
        [Some(UNIT); 4]
    );
    actor.set_clip(None);
    let error @ BufferTooSmall { needed, len, .. } = actor.draw(&mut canvas).unwrap_err();
    assert_eq!((needed, len, core::error::Error::source(&error).is_none()), (4usize, 1usize, true));

    pool.retain(|actor| actor.data == 'b');
    assert_eq!(
        (pool.len(), pool.available(), pool.is_empty(), handle.index(), pool.get(&other).is_none()),
        (1, 1, false, 1usize, true)
    );
    assert_eq!(
        [
            pool.iter().rev().count(),
            pool.iter_mut().rev().count(),
            pool.items().len(),
            pool.items_mut().len()
        ],
        [1, 1, 2, 2]
    );
    assert!(pool.release(handle));
}
