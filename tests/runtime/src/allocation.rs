//! No call of the runtime allocates.

#![expect(unsafe_code, reason = "an allocator can't be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fmt::Write;
use std::hint::black_box;

use embedded_graphics::prelude::{Drawable, Point};
use sheet_runtime::engines::embedded_graphics_0_8::FontStyle;
use sheet_runtime::font::{Align, TextOptions};
use sheet_runtime::format::Gray8;
use sheet_runtime::{Actor, Canvas, DrawOptions, Flip, Grid, Player, Pool, Rect};

use crate::{art, tags};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promise is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise is the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn nothing_allocates() {
    assert_eq!(allocations(|| drop(black_box(Box::new(1)))), 1);
    let (mut buffer, mut text) = ([0u16; 64 * 64], String::with_capacity(4096));
    let work = || {
        let mut canvas = Canvas::new(&mut buffer, 64);
        let mut pool = Pool::new(
            [(); 3]
                .map(|()| Actor::new(art::Sprite::ALL).with_background([0; art::BACKGROUND_LEN])),
        );
        for &sprite in art::Sprite::ALL {
            let frame = sprite.frame();
            write!(text, "{sprite} {sprite:?}").unwrap();
            black_box((
                sprite.name().parse::<art::Sprite>().unwrap(),
                art::RECTS[sprite.index()],
                art::PAGES[frame.page()].file(),
            ));
            black_box((
                frame.uv((9, 9), Flip::Both),
                frame.placement(1, 2, Flip::None),
                frame.rect().union(Rect::EMPTY),
            ));
            canvas.draw(sprite, 3, 4);
            canvas.draw_with(sprite, 3, 4, DrawOptions::new().with_flip(Flip::Both).with_scale(2));
            canvas.draw_nine_slice(sprite, canvas.bounds());
            embedded_graphics::image::Image::new(&sprite.image(), Point::zero())
                .draw(&mut canvas)
                .unwrap();

            let handle = pool.take_random(sprite.index() as u32).unwrap();
            let actor = pool.get_mut(&handle).unwrap();
            actor.set_frame(sprite.index());
            actor.tick();
            actor.draw(&mut canvas).unwrap();
            black_box(actor.take_dirty(canvas.bounds()).map(|dirty| canvas.rows(dirty).count()));
            pool.iter_mut().for_each(|(_, actor)| actor.erase(&mut canvas));
            pool.release(handle);
        }
        for &clip in tags::Clip::ALL {
            let mut player = Player::new(clip);
            black_box((
                player.advance(999).sprites().count(),
                player.sprite(),
                clip.frame_at(7),
                clip.duration_ms(0),
            ));
        }
        black_box(Grid::by_rows((8, 8), 4, 9).iter().count());
    };
    assert_eq!(allocations(work), 0);
}

#[test]
fn no_text_allocates() {
    sheet_runtime::include_font!("../../examples/assets/small.fnt", pixels = alpha4);
    let text = "To the caves,\r\nat 21°C ☃";
    let options = TextOptions::new().with_align(Align::Right).with_wrap(40).with_scale(2);
    let mut buffer = [0; 64 * 64];
    let work = || {
        let mut canvas = Canvas::<Gray8>::new(&mut buffer, 64);
        canvas.draw_text(&small::FONT, text, 1, 2, 255);
        canvas.draw_text_with(&small::FONT, text, 60, 2, 255, options);
        canvas.draw_fmt(&small::FONT, format_args!("{text} {:>9.2}", 0.5), 60, 2, 255, options);
        write!(canvas.text_writer(&small::FONT, 1, 2, 255), "{text} {:04}", 7).unwrap();
        let style = FontStyle::new(&small::FONT, embedded_graphics::pixelcolor::Gray8::new(9));
        embedded_graphics::text::Text::new(text, Point::new(1, 9), style)
            .draw(&mut canvas)
            .unwrap();
        black_box(small::FONT.measure_fmt(format_args!("{text}"), options));
        black_box(small::TEXTURE_FONT.bounds(text, 0, 0, options));
    };
    assert_eq!(allocations(work), 0);
}

#[test]
fn a_map_allocates_nothing() {
    use crate::maps::facts::everything::{Layer, MAP, Object};

    let mut buffer = [0u16; 64 * 64];
    let work = || {
        let mut canvas = Canvas::new(&mut buffer, 64);
        canvas.draw_map(&MAP, 3, 20, 250);
        for &layer in Layer::ALL {
            canvas.draw_layer(layer, 3, 20, 250);
            for tile in layer.tiles_in_view(3, 20, canvas.bounds(), 250) {
                black_box((
                    tile.frame(),
                    tile.sprite().properties(),
                    tile.sprite().shapes().last(),
                ));
            }
        }
        for object in Object::ALL {
            black_box((object.bounds(), object.shape(), object.properties()));
        }
    };
    assert_eq!(allocations(work), 0);
}
