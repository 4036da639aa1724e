//! Runs of one colour, most of which take one byte.
//!
//! A colour's *rank* is its place in order of use, and the number by which the codes name it. The
//! transparent colour has rank 0.

use std::cmp::Reverse;

use sheet_model::sorting::sort_by_key;

use super::blob::{Encoded, Layout};
use super::bookmarks::{self, Bookmark};
use super::own_colors::{ColorRuns, Run, TRANSPARENT, bits_per_color, start_blob};
use crate::pixels::numbering::Numbering;
use crate::pixels::texels::Texels;

/// The codes from here up are not colours. The runtime's `decode::runs` explains each.
const FRESH: usize = 253;
const AGAIN: u8 = 254;
const MANY_FRESH: u8 = 255;

/// The rank of each colour that is used too little to have one of its own.
const UNRANKED: usize = FRESH;

/// Set in `length_bits` where bookmarks come before the footer.
const HAS_BOOKMARKS: u8 = 0x80;

/// A sprite's runs, and the codes that suit them.
pub struct Encoder<'a> {
    texels: &'a Texels,
    color_runs: &'a ColorRuns,
    ranking: Ranking,
    codes: Codes,
}

impl<'a> Encoder<'a> {
    pub fn new(texels: &'a Texels, color_runs: &'a ColorRuns) -> Self {
        let ranking = Ranking::of(color_runs);
        let runs = without_blank_end(&color_runs.runs);
        let codes = best_codes(runs, &ranking.ranks, ranking.by_rank.len(), bits_per_color(texels));
        Self { texels, color_runs, ranking, codes }
    }

    /// Returns `None` for a sprite with more colours than three bytes can count.
    pub fn plain(&self) -> Option<Encoded> {
        let mut stream = self.new_stream();
        self.write(without_blank_end(&self.color_runs.runs), &mut stream);
        self.finish(stream, None)
    }

    /// With the closest bookmarks that keep it within `most` bytes, if any do.
    pub fn bookmarked(&self, most: usize) -> Option<Encoded> {
        let height = self.texels.values.len().checked_div(self.texels.width)?;
        let shifts = bookmarks::shifts(self.texels.width, height);
        let mut attempts = shifts.filter_map(|shift| self.in_bands(shift));
        attempts.find(|encoded| encoded.blob.bytes.len() <= most)
    }

    /// The blank end is kept, so that a runtime from before bookmarks stops at the last pixel.
    fn in_bands(&self, shift: usize) -> Option<Encoded> {
        let band_len = self.texels.width << shift;
        let mut stream = self.new_stream();
        let mut marks = Vec::new();
        let mut band = Vec::new();
        let mut room = band_len;
        for &run in &self.color_runs.runs {
            // Only a transparent run can be longer than the rest of its band.
            let mut left = run.len as usize;
            while left > 0 {
                if room == 0 {
                    self.write(&band, &mut stream);
                    let fresh = stream.colors.len() - self.codes.numbered;
                    marks.push(Bookmark { offset: stream.bytes.len(), fresh });
                    band.clear();
                    room = band_len;
                }
                let len = left.min(room);
                band.push(Run { len: len as u32, ..run });
                left -= len;
                room -= len;
            }
        }
        self.write(&band, &mut stream);
        self.finish(stream, Some(bookmarks::table(&marks, shift)?))
    }

    fn new_stream(&self) -> Stream {
        let mut colors = Vec::new();
        for &color in &self.ranking.by_rank[..self.codes.numbered] {
            colors.push(self.color_runs.colors[color]);
        }
        Stream { colors, bytes: Vec::new() }
    }

    fn write(&self, mut runs: &[Run], Stream { colors, bytes }: &mut Stream) {
        let ranks = &self.ranking.ranks;
        while let [run, rest @ ..] = runs {
            // With fewer than three, a code for each is no longer.
            let singles = fresh_singles(runs, ranks, self.codes);
            if singles >= 3 {
                bytes.extend_from_slice(&[MANY_FRESH, (singles - 1) as u8]);
                for single in &runs[..singles] {
                    colors.push(self.color_runs.colors[single.color as usize]);
                }
                runs = &runs[singles..];
                continue;
            }
            let rank = ranks[run.color as usize];
            self.codes.write(rank, run.len as usize, &mut |byte| bytes.push(byte));
            if self.codes.is_fresh(rank) {
                colors.push(self.color_runs.colors[run.color as usize]);
            }
            runs = rest;
        }
    }

    fn finish(&self, mut stream: Stream, bookmarks: Option<Vec<u8>>) -> Option<Encoded> {
        let [low, middle, high, 0] = (stream.colors.len() as u32).to_le_bytes() else {
            return None;
        };
        let Codes { numbered, hot, length_bits } = self.codes;
        let flag = if bookmarks.is_some() { HAS_BOOKMARKS } else { 0 };
        let mut blob = start_blob(self.texels, &stream.colors);
        blob.bytes.append(&mut stream.bytes);
        blob.bytes.append(&mut bookmarks.unwrap_or_default());
        blob.bytes.extend_from_slice(&[low, middle, high]);
        blob.bytes.extend_from_slice(&[numbered as u8, hot as u8, length_bits as u8 | flag]);
        Some(Encoded { layout: Layout::Runs, blob })
    }
}

/// The colours and the codes so far.
struct Stream {
    colors: Vec<u64>,
    bytes: Vec<u8>,
}

/// Transparent pixels at the very end need no code.
fn without_blank_end(runs: &[Run]) -> &[Run] {
    match runs {
        [before @ .., last] if last.color as usize == TRANSPARENT => before,
        _ => runs,
    }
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
