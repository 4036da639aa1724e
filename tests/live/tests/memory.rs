//! A thousand different saves must leave no more memory in use than the first few do.
#![expect(unsafe_code, reason = "it counts what is allocated")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use live_tests::art::fonts::BMFONT;
use live_tests::art::maps::{DECOR, GROUND, THINGS, level};
use live_tests::art::sheets::atlas;
use live_tests::{Case, next_save};

static IN_USE: AtomicIsize = AtomicIsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        IN_USE.fetch_add(layout.size() as isize, Relaxed);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size() as isize, Relaxed);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(start, layout) }
    }
}

/// `save` makes a save that differs from all before it, and waits for it to show.
#[track_caller]
fn assert_bounded(mut save: impl FnMut(u32)) {
    (0..10).for_each(&mut save);
    let early = IN_USE.load(Relaxed);
    (10..1_010).for_each(&mut save);
    let growth = IN_USE.load(Relaxed) - early;
    assert!(growth < 4_000, "a thousand saves left {growth} more bytes in use");
}

/// It is one test, since tests that ran at once would count each other's memory.
#[test]
fn memory_stays_bounded() {
    of_a_sheet();
    of_a_map();
    of_a_font();
}

fn of_a_sheet() {
    sheet_runtime::include_sheet!("$OUT_DIR/sheet_memory/hero.json", embed, pixels = rgb565, live);
    let case = Case::open("sheet_memory");
    let mut art = hero::Live::new();
    assert_bounded(|round| {
        // `hat` is gone, and the clip's steps are uneven.
        case.save("hero.json", atlas(&[("left", round % 12, 200 + round), ("right", 4, 100)]));
        next_save(|| art.poll()).unwrap();
        assert_eq!(art.frame_at(hero::Clip::Run, 199 + round), hero::Sprite::Left);
    });
}

fn of_a_map() {
    sheet_runtime::include_map!("$OUT_DIR/map_memory/yard.tmx", embed, pixels = rgb565, live);
    let case = Case::open("map_memory");
    let mut art = yard::Live::new();
    assert_bounded(|round| {
        // Tiles come and go, and so does a layer.
        let ground = GROUND.replace("3,3", &format!("{},{}", 1 + round % 10, 1 + round / 10 % 10));
        let things = THINGS.replace(r#"x="8""#, &format!(r#"x="{round}""#));
        case.save("yard.tmx", level(&[&ground, if round % 3 == 0 { DECOR } else { "" }, &things]));
        while let Err(error) = next_save(|| art.poll()) {
            assert!(error.needs_build(), "{error}");
        }
        assert_eq!(art.object(yard::Object::Door).bounds().x, round as i32);
    });
}

fn of_a_font() {
    sheet_runtime::include_font!(
        "$OUT_DIR/font_memory/small.fnt",
        embed,
        pixels = indexed4,
        palette = rgb565,
        live
    );
    let case = Case::open("font_memory");
    let mut art = small::Live::new();
    assert_bounded(|round| {
        case.save("small.fnt", BMFONT.replace("xadvance=5", &format!("xadvance={}", 10 + round)));
        next_save(|| art.poll()).unwrap();
        assert_eq!(art.font().measure("A").0, 10 + round);
    });
}
