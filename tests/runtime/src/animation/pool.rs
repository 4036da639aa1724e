//! A pool against a plain list of what is out.

use proptest::prelude::*;
use sheet_runtime::{Handle, Pool};

use crate::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_order_of_calls_corrupts_it(calls in prop::collection::vec((0..4, any::<u32>()), 0..60)) {
        let mut pool = Pool::new([0usize, 1, 2, 3, 4]);
        let (mut out, mut ever): ([Option<Handle>; 5], Vec<Handle>) = Default::default();
        for (call, number) in calls {
            let index = number as usize % 6;
            let (taken, could) = match call {
                0 => (pool.take_random(number), out.contains(&None)),
                1 => (pool.take(index), out.get(index) == Some(&None)),
                _ => (None, false),
            };
            prop_assert_eq!(taken.is_some(), could);
            if let Some(handle) = taken {
                prop_assert_eq!(out[handle.index()].replace(handle), None);
                ever.push(handle);
            } else if let Some(&handle) = ever.get(number as usize % (ever.len() + 1)) {
                let was_out = out[handle.index()].take_if(|out| *out == handle).is_some();
                prop_assert_eq!(pool.get(&handle).copied(), was_out.then_some(handle.index()));
                prop_assert_eq!(pool.release(handle), was_out);
            }
            prop_assert!(pool.iter().map(|(handle, _)| handle).eq(out.into_iter().flatten()));

            // Each free item is chosen by exactly one of so many numbers in a row.
            let mut choices: Vec<_> = (7..7 + pool.available() as u32).map(|random| pool.clone().take_random(random).unwrap().index()).collect();
            choices.sort_unstable();
            prop_assert!(choices.into_iter().eq((0..5).filter(|index| out[*index].is_none())));
        }
    }
}

#[test]
fn an_empty_pool_gives_nothing() {
    assert_eq!(Pool::<u8, 0>::new([]).take_random(3), None);
}
