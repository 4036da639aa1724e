//! Timing the rows of a table, and printing it. Times are in nanoseconds.

/// All the work takes turns, so that a change in the machine's load falls on each.
const ROUNDS: usize = 30;
const MILLIS: u64 = 3;

/// Takes the milliseconds to spend, and returns its fastest time.
pub type Timer = Box<dyn FnMut(u64) -> f64>;

pub struct Row {
    pub work: &'static str,
    pub ours: Timer,
    /// SDL2, pixman and tiny-skia, where they can do the same.
    pub peers: [Option<Timer>; 3],
}

/// Each ratio is to the first row.
pub fn print(mut rows: Vec<Row>) {
    let mut times = vec![[f64::MAX; 4]; rows.len()];
    for _ in 0..ROUNDS {
        for (row, times) in rows.iter_mut().zip(&mut times) {
            let peers = row.peers.iter_mut().map(Option::as_mut);
            for (timer, time) in [Some(&mut row.ours)].into_iter().chain(peers).zip(times) {
                *time = timer.map_or(*time, |timer| timer(MILLIS).min(*time));
            }
        }
    }
    println!("| Work | ns | Ratio | SDL2 | pixman | tiny-skia |");
    for (row, row_times) in rows.iter().zip(&times) {
        let ratio = row_times[0] / times[0][0];
        let [ours, sdl, pixman, skia] = row_times
            .map(|time| if time < f64::MAX { format!("{time:.0}") } else { String::new() });
        println!("| {} | {ours} | {ratio:.2} | {sdl} | {pixman} | {skia} |", row.work);
    }
}
