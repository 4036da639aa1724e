//! The layouts in which a sprite has colours of its own: runs of them, or an index for each pixel.

use std::cmp::Reverse;

use sheet_model::encoding::Alpha;

use super::{Encoded, Layout, own_colors, put};
use crate::pixels::convert::Texels;
use crate::pixels::numbering::Numbering;

/// The codes from here up are not colours. The runtime's `decode::runs` explains each.
const FRESH: usize = 253;
const AGAIN: u8 = 254;
const MANY_FRESH: u8 = 255;

#[derive(Clone, Copy)]
struct Run {
    /// Its number in `Runs::colors`, where 0 is transparent.
    color: u32,
    len: u32,
    starts_row: bool,
}

struct Runs {
    runs: Vec<Run>,
    /// Each is `value << 8 | alpha`.
    colors: Vec<u64>,
}

/// The first `hot` colours have a code for each length that fits `length_bits`. The rest of the
/// `numbered` ones have one code each, and any others are stored again wherever they are used.
#[derive(Clone, Copy)]
struct Codes {
    length_bits: usize,
    hot: usize,
    numbered: usize,
}

pub fn encode(texels: &Texels) -> [Option<Encoded>; 2] {
    let runs = Runs::of(texels);
    [runs.as_runs(texels), runs.as_indices(texels)]
}

impl Runs {
    fn of(texels: &Texels) -> Self {
        let (values, alphas, width) =
            (texels.values.as_slice(), texels.alphas.as_slice(), texels.width);
        let (mut numbering, mut runs, mut end) = (Numbering::default(), Vec::new(), 0);
        numbering.number(0);
        while end < values.len() {
            let (start, value, alpha) = (end, values[end], alphas[end]);
            // Only a transparent run goes on into the next row.
            let limit = if alpha == 0 { values.len() } else { start - start % width + width };
            while end < limit && values[end] == value && alphas[end] == alpha {
                end += 1;
            }
            let color =
                if alpha == 0 { 0 } else { numbering.number((value as u64) << 8 | alpha as u64) };
            runs.push(Run {
                color: color as u32,
                len: (end - start) as u32,
                starts_row: start % width == 0,
            });
        }
        Self { runs, colors: numbering.keys }
    }

    fn as_indices(&self, texels: &Texels) -> Option<Encoded> {
        let count = u8::try_from(self.colors.len() - 1).ok()?;
        let needed = usize::from(count) + usize::from(texels.invisible > 0);
        let bits = [1, 2, 4, 8].into_iter().find(|bits| needed <= 1 << bits)?;
        let mut indices = Vec::with_capacity(texels.values.len());
        for run in &self.runs {
            indices.resize(
                indices.len() + run.len as usize,
                run.color.checked_sub(1).unwrap_or(count.into()),
            );
        }
        let mut blob = own_colors(texels, &self.colors[1..]);
        put(&mut blob.bytes, &indices, bits);
        blob.bytes.extend([count, bits as u8]);
        Some(Encoded { layout: Layout::Paletted, blob })
    }

    fn as_runs(&self, texels: &Texels) -> Option<Encoded> {
        let mut uses = vec![0usize; self.colors.len()];
        self.runs.iter().for_each(|run| uses[run.color as usize] += 1 + usize::from(run.len > 1));
        // A colour that has one pixel gains nothing from a number.
        let mut ranked: Vec<usize> = (1..uses.len()).filter(|color| uses[*color] > 1).collect();
        ranked.sort_by_key(|color| Reverse(uses[*color]));
        ranked.truncate(FRESH - 1);
        let mut ranks = vec![FRESH; uses.len()];
        [0].iter().chain(&ranked).enumerate().for_each(|(rank, color)| ranks[*color] = rank);

        let runs = self
            .runs
            .split_last()
            .filter(|(last, _)| last.color == 0)
            .map_or(&self.runs[..], |(_, rest)| rest);
        let has_alphas = texels.plan.alpha == Alpha::Blend && !texels.hold_alpha();
        let codes =
            best_codes(runs, &ranks, ranked.len(), texels.bits() + 8 * usize::from(has_alphas));
        let mut colors: Vec<u64> =
            ranked[..codes.numbered].iter().map(|color| self.colors[*color]).collect();
        let (mut stream, mut rest) = (Vec::new(), runs);
        while let [run, ..] = rest {
            let is_fresh = |run: &Run| ranks[run.color as usize] > codes.numbered;
            let goes_on = |(at, run): &(usize, &Run)| {
                is_fresh(run) && run.len == 1 && (*at == 0 || !run.starts_row)
            };
            let singles = rest.iter().enumerate().take(256).take_while(goes_on).count();
            let taken = if singles > 2 { singles } else { 1 };
            if singles > 2 {
                stream.extend([MANY_FRESH, (singles - 1) as u8]);
            } else {
                codes.write(ranks[run.color as usize], run.len as usize, &mut |byte| {
                    stream.push(byte)
                });
            }
            colors.extend(
                rest[..taken]
                    .iter()
                    .filter(|run| is_fresh(run))
                    .map(|run| self.colors[run.color as usize]),
            );
            rest = &rest[taken..];
        }
        let [a, b, c, 0] = (colors.len() as u32).to_le_bytes() else { return None };
        let mut blob = own_colors(texels, &colors);
        blob.bytes.append(&mut stream);
        blob.bytes.extend([
            a,
            b,
            c,
            codes.numbered as u8,
            codes.hot as u8,
            codes.length_bits as u8,
        ]);
        Some(Encoded { layout: Layout::Runs, blob })
    }
}

/// Tries ways of sharing out the codes, on a tally of the runs.
fn best_codes(runs: &[Run], ranks: &[usize], ranked: usize, color_bits: usize) -> Codes {
    let (mut kinds, mut tally) = (Numbering::default(), Vec::new());
    for run in runs {
        let kind = kinds.number((run.len as u64) << 8 | ranks[run.color as usize] as u64);
        tally.resize(tally.len().max(kind + 1), 0);
        tally[kind] += 1;
    }
    let cost = |codes: &Codes| {
        let of_kind = |(kind, count): (&u64, &usize)| {
            let (rank, mut bytes) = (*kind as u8 as usize, 0);
            codes.write(rank, (kind >> 8) as usize, &mut |_| bytes += 1);
            count * (8 * bytes + if rank > codes.numbered { color_bits } else { 0 })
        };
        kinds.keys.iter().zip(&tally).map(of_kind).sum::<usize>() + codes.numbered * color_bits
    };
    let choices = (2..=7).flat_map(|length_bits| {
        let most = (FRESH >> length_bits).min(ranked + 1);
        let hots =
            [1, 2, 3, 5, 8, 12, 20, 40].into_iter().filter(move |hot| *hot < most).chain([most]);
        hots.map(move |hot| Codes {
            length_bits,
            hot,
            numbered: ranked.min(FRESH - (hot << length_bits) + hot - 1),
        })
    });
    choices.min_by_key(cost).expect("there is a choice for each number of bits")
}

impl Codes {
    fn write(&self, rank: usize, len: usize, out: &mut dyn FnMut(u8)) {
        let longest = (1 << self.length_bits) - 1;
        let mut left = len - 1;
        if rank < self.hot {
            out((rank << self.length_bits | left.min(longest)) as u8);
            let Some(beyond) = left.checked_sub(longest) else { return };
            out(beyond.min(255) as u8);
            left = beyond.saturating_sub(255);
        } else if rank <= self.numbered {
            let code = (rank - self.hot + (self.hot << self.length_bits)) as u8;
            out(code);
            if left == 1 {
                return out(code);
            }
        } else {
            out(FRESH as u8);
        }
        while left > 0 {
            out(AGAIN);
            out((left.min(256) - 1) as u8);
            left = left.saturating_sub(256);
        }
    }
}
