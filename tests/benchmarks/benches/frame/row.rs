//! One row of the table. Times are in nanoseconds.

use std::fmt;

pub struct Row {
    work: &'static str,
    time: f64,
    /// What `time` is compared with.
    base_time: f64,
    base_name: &'static str,
    /// SDL2's time and pixman's, where they can draw the same.
    peers: [Option<f64>; 2],
}

impl Row {
    pub fn new(
        work: &'static str,
        time: f64,
        (base_time, base_name): (f64, &'static str),
        peers: [Option<f64>; 2],
    ) -> Self {
        Self { work, time, base_time, base_name, peers }
    }

    /// Keeps the lesser of each time, from another round of the same work.
    pub fn keep_fastest(&mut self, other: &Self) {
        self.time = self.time.min(other.time);
        self.base_time = self.base_time.min(other.base_time);
        for (peer, again) in self.peers.iter_mut().zip(other.peers) {
            *peer = peer.zip(again).map(|(peer, again)| peer.min(again));
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { work, time, base_time, base_name, peers } = self;
        let ratio = time / base_time;
        let [sdl, pixman] = peers.map(|peer| peer.map_or(String::new(), |ns| format!("{ns:.0}")));
        write!(formatter, "| {work} | {time:.0} | {ratio:.2} of {base_name} | {sdl} | {pixman} |")
    }
}
