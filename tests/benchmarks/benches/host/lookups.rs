//! Finding a rect, and finding a name. Each time is for 300 of them.

use benchmarks::names::sheet::{RECTS, Sprite};
use divan::{Bencher, black_box};
use sheet_runtime::Rect;

type Names = [&'static str; 300];

fn look_up(
    bencher: Bencher,
    kind: &str,
    [hits, misses]: [Names; 2],
    find: impl Fn(&str) -> Option<u16>,
) {
    assert!(
        (0..).zip(hits).all(|(index, name)| find(name) == Some(index))
            && misses.iter().all(|name| find(name).is_none())
    );
    // Copies, so that no comparison can stop at equal addresses.
    let names = if kind == "hit" { hits } else { misses }.map(String::from);
    bencher.bench_local(|| names.iter().for_each(|name| _ = black_box(find(black_box(name)))));
}

macro_rules! contenders {
    ($($set:ident),*) => {$(
        mod $set {
            use std::collections::HashMap;

            use benchmarks::$set::{HITS, MISSES, PHF, by_match, sheet::Sprite};
            use divan::Bencher;

            use super::look_up;

            #[divan::bench(args = ["hit", "miss"])]
            fn sheet(bencher: Bencher, kind: &str) {
                let find = |name: &str| Sprite::from_name(name).map(|sprite| sprite.index() as u16);
                look_up(bencher, kind, [HITS, MISSES], find);
            }

            #[divan::bench(args = ["hit", "miss"])]
            fn phf(bencher: Bencher, kind: &str) {
                look_up(bencher, kind, [HITS, MISSES], |name| PHF.get(name).copied());
            }

            #[divan::bench(args = ["hit", "miss"])]
            fn hash_map(bencher: Bencher, kind: &str) {
                let map: HashMap<_, _> = HITS.into_iter().zip(0..).collect();
                look_up(bencher, kind, [HITS, MISSES], |name| map.get(name).copied());
            }

            #[divan::bench(args = ["hit", "miss"])]
            fn matching(bencher: Bencher, kind: &str) {
                look_up(bencher, kind, [HITS, MISSES], by_match);
            }
        }
    )*};
}
contenders!(names, long_names);

// `run` prints the instructions of these two.
#[unsafe(no_mangle)]
#[inline(never)]
fn rect_by_sprite(sprite: Sprite) -> Rect {
    sprite.rect()
}

#[unsafe(no_mangle)]
#[inline(never)]
fn rect_by_index(index: u16) -> Rect {
    RECTS[usize::from(index)]
}

#[divan::bench]
fn rect() {
    Sprite::ALL.iter().for_each(|sprite| _ = black_box(rect_by_sprite(black_box(*sprite))));
}

#[divan::bench]
fn array_index() {
    (0..300).for_each(|index| _ = black_box(rect_by_index(black_box(index))));
}
