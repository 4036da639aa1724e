//! Timing one piece of work.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The nanoseconds of the fastest of many samples, over about `millis`.
pub fn fastest(millis: u64, mut work: impl FnMut()) -> f64 {
    let mut sample = |calls: u32| {
        let start = Instant::now();
        for _ in 0..calls {
            black_box(&mut work)();
        }
        start.elapsed().as_secs_f64() * 1e9 / f64::from(calls)
    };
    // A sample lasts about 20 µs, which is long for the clock, and short for an interruption.
    let once = (0..3).map(|_| sample(1)).fold(f64::MAX, f64::min);
    let calls = (20_000.0 / once).ceil() as u32;
    let end = Instant::now() + Duration::from_millis(millis);
    let mut least = sample(calls);
    while Instant::now() < end {
        least = least.min(sample(calls));
    }
    least
}
