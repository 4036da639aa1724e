//! Runs of one colour, most of which take one byte.
//!
//! A colour's *rank* is its place in order of use, and the number by which the codes name it. The
//! transparent colour has rank 0.

use std::cmp::Reverse;

use sheet_model::sorting::sort_by_key;

use super::blob::{Encoded, Layout};
use super::own_colors::{ColorRuns, Run, TRANSPARENT, bits_per_color, start_blob};
use crate::pixels::numbering::Numbering;
use crate::pixels::texels::Texels;

/// The codes from here up are not colours. The runtime's `decode::runs` explains each.
const FRESH: usize = 253;
const AGAIN: u8 = 254;
const MANY_FRESH: u8 = 255;

/// The rank of each colour that is used too little to have one of its own.
const UNRANKED: usize = FRESH;

/// Returns `None` for a sprite with more colours than three bytes can count.
pub fn encode(texels: &Texels, color_runs: &ColorRuns) -> Option<Encoded> {
    let Ranking { by_rank, ranks } = Ranking::of(color_runs);
    let mut runs = color_runs.runs.as_slice();
    // Transparent pixels at the very end need no code.
    if let [before @ .., last] = runs
        && last.color as usize == TRANSPARENT
    {
        runs = before;
    }
    let codes = best_codes(runs, &ranks, by_rank.len(), bits_per_color(texels));

    let mut colors = Vec::new();
    for &color in &by_rank[..codes.numbered] {
        colors.push(color_runs.colors[color]);
    }
    let mut stream = Vec::new();
    while let [run, rest @ ..] = runs {
        // With fewer than three, a code for each is no longer.
        let singles = fresh_singles(runs, &ranks, codes);
        if singles >= 3 {
            stream.extend_from_slice(&[MANY_FRESH, (singles - 1) as u8]);
            for single in &runs[..singles] {
                colors.push(color_runs.colors[single.color as usize]);
            }
            runs = &runs[singles..];
            continue;
        }
        let rank = ranks[run.color as usize];
        codes.write(rank, run.len as usize, &mut |byte| stream.push(byte));
        if codes.is_fresh(rank) {
            colors.push(color_runs.colors[run.color as usize]);
        }
        runs = rest;
    }

    let [low, middle, high, 0] = (colors.len() as u32).to_le_bytes() else { return None };
    let mut blob = start_blob(texels, &colors);
    blob.bytes.append(&mut stream);
    blob.bytes.extend_from_slice(&[low, middle, high]);
    blob.bytes.extend_from_slice(&[codes.numbered as u8, codes.hot as u8, codes.length_bits as u8]);
    Some(Encoded { layout: Layout::Runs, blob })
}

/// How many of the first runs one [`MANY_FRESH`] can stand for: single pixels of fresh colours, in
/// one row.
fn fresh_singles(runs: &[Run], ranks: &[usize], codes: Codes) -> usize {
    let most = runs.len().min(256);
    let mut count = 0;
    while count < most {
        let run = runs[count];
        let leaves_row = count > 0 && run.starts_row;
        if run.len > 1 || leaves_row || !codes.is_fresh(ranks[run.color as usize]) {
            break;
        }
        count += 1;
    }
    count
}

struct Ranking {
    /// The colours of rank 1 and up.
    by_rank: Vec<usize>,
    /// Each colour's rank.
    ranks: Vec<usize>,
}

impl Ranking {
    fn of(ColorRuns { runs, colors }: &ColorRuns) -> Self {
        let mut uses = vec![0usize; colors.len()];
        for run in runs {
            uses[run.color as usize] += if run.len > 1 { 2 } else { 1 };
        }
        let mut by_rank = Vec::new();
        for (color, &count) in uses.iter().enumerate() {
            // A colour that has one pixel gains nothing from a rank.
            if color != TRANSPARENT && count > 1 {
                by_rank.push(color);
            }
        }
        sort_by_key(&mut by_rank, |color| Reverse(uses[*color]));
        by_rank.truncate(UNRANKED - 1);

        let mut ranks = vec![UNRANKED; colors.len()];
        ranks[TRANSPARENT] = 0;
        for (place, &color) in by_rank.iter().enumerate() {
            ranks[color] = place + 1;
        }
        Self { by_rank, ranks }
    }
}

/// How many runs have one rank and one length.
struct Tally {
    rank: usize,
    len: usize,
    count: usize,
}

fn tallies(runs: &[Run], ranks: &[usize]) -> Vec<Tally> {
    let mut numbering = Numbering::default();
    let mut tallies = Vec::new();
    for run in runs {
        let rank = ranks[run.color as usize];
        let number = numbering.number((run.len as u64) << 8 | rank as u64);
        if number == tallies.len() {
            tallies.push(Tally { rank, len: run.len as usize, count: 0 });
        }
        tallies[number].count += 1;
    }
    tallies
}

/// Tries ways of sharing out the codes among `ranked` colours, and returns the first of the cheapest.
fn best_codes(runs: &[Run], ranks: &[usize], ranked: usize, color_bits: usize) -> Codes {
    let tallies = tallies(runs, ranks);
    let mut best = Codes::new(2, 1, ranked);
    let mut least_cost = usize::MAX;
    for length_bits in 2..8 {
        let most_hot = (FRESH >> length_bits).min(ranked + 1);
        for hot in [1, 2, 3, 5, 8, 12, 20, 40, most_hot] {
            let codes = Codes::new(length_bits, hot.min(most_hot), ranked);
            let cost = codes.cost_in_bits(&tallies, color_bits);
            if cost < least_cost {
                best = codes;
                least_cost = cost;
            }
            if hot >= most_hot {
                break;
            }
        }
    }
    best
}

/// The ranks below `hot` have a code for each length that fits `length_bits`. The others up to
/// `numbered` have one code each. The rest are fresh, and are listed again wherever they are used.
#[derive(Clone, Copy)]
struct Codes {
    length_bits: usize,
    hot: usize,
    numbered: usize,
}

impl Codes {
    /// Numbers as many of the `ranked` colours as the hot ones leave codes for.
    fn new(length_bits: usize, hot: usize, ranked: usize) -> Self {
        let spare_codes = FRESH - (hot << length_bits);
        Self { length_bits, hot, numbered: ranked.min(hot - 1 + spare_codes) }
    }

    #[inline(always)]
    fn is_fresh(&self, rank: usize) -> bool {
        rank > self.numbered
    }

    /// The size of the codes and of the list of colours, leaving out what [`MANY_FRESH`] saves.
    fn cost_in_bits(&self, tallies: &[Tally], color_bits: usize) -> usize {
        let mut cost = self.numbered * color_bits;
        for &Tally { rank, len, count } in tallies {
            let mut bits = if self.is_fresh(rank) { color_bits } else { 0 };
            self.write(rank, len, &mut |_| bits += 8);
            cost += count * bits;
        }
        cost
    }

    /// Writes the codes of one run.
    fn write(&self, rank: usize, len: usize, out: &mut dyn FnMut(u8)) {
        // Every code draws at least one pixel. These are the pixels after it that are still to do.
        let mut left = len - 1;
        if rank < self.hot {
            let length_mask = (1 << self.length_bits) - 1;
            out((rank << self.length_bits | left.min(length_mask)) as u8);
            if left < length_mask {
                return;
            }
            left -= length_mask;
            let in_next_byte = left.min(255);
            out(in_next_byte as u8);
            left -= in_next_byte;
        } else if self.is_fresh(rank) {
            out(FRESH as u8);
        } else {
            let code = (rank - self.hot + (self.hot << self.length_bits)) as u8;
            out(code);
            // For one more pixel, the same code is shorter than `AGAIN` and a length.
            if left == 1 {
                out(code);
                return;
            }
        }
        while left > 0 {
            let again = left.min(256);
            out(AGAIN);
            out((again - 1) as u8);
            left -= again;
        }
    }
}
