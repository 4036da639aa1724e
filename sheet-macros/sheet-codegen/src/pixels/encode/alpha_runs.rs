//! Runs of blank and of full alphas, with soft pixels between them.

use super::blob::{Blob, Encoded, Layout, put};
use crate::pixels::texels::Texels;

/// Each kind of run has one of this many numbers of low bits.
const CHOICES_OF_LOW_BITS: usize = 4;

enum Code {
    Bits {
        value: u32,
        count: usize,
    },
    /// The pixels of a run after its first.
    Length {
        is_full: bool,
        others: usize,
    },
}

pub fn encode(texels: &Texels) -> Encoded {
    let mut codes = Vec::new();
    let mut above = None;
    for row in texels.values.chunks(texels.width.max(1)) {
        let is_repeat = above == Some(row);
        codes.push(Code::Bits { value: is_repeat.into(), count: 1 });
        if !is_repeat {
            add_row(&mut codes, row, texels.bits());
        }
        above = Some(row);
    }

    let low_bits = best_low_bits(&codes);
    let mut bits = Vec::new();
    for count in low_bits {
        push(&mut bits, count as u32, 2);
    }
    for code in codes {
        match code {
            Code::Bits { value, count } => push(&mut bits, value, count),
            Code::Length { is_full, others } => {
                let count = low_bits[usize::from(is_full)];
                bits.resize(bits.len() + (others >> count), 1);
                bits.push(0);
                push(&mut bits, others as u32, count);
            }
        }
    }
    let mut bytes = Vec::new();
    put(&mut bytes, &bits, 1);
    Encoded { layout: Layout::AlphaRuns, blob: Blob { bytes, texels: 0 } }
}

fn add_row(codes: &mut Vec<Code>, row: &[u32], bits: usize) {
    let full = (1 << bits) - 1;
    let mut is_after_run = false;
    let mut x = 0;
    while x < row.len() {
        let level = row[x];
        let (value, count) = match (bits, is_after_run) {
            (1, true) => (0, 0),
            (1, false) | (_, true) => (level, bits),
            (_, false) if level == 0 => (0, 1),
            (_, false) => (1 << bits | level, bits + 1),
        };
        codes.push(Code::Bits { value, count });
        x += 1;
        is_after_run = level == 0 || level == full;
        if is_after_run {
            let second = x;
            while x < row.len() && row[x] == level {
                x += 1;
            }
            codes.push(Code::Length { is_full: level == full, others: x - second });
        }
    }
}

/// For blank runs, and for full ones.
fn best_low_bits(codes: &[Code]) -> [usize; 2] {
    let mut costs = [[0; CHOICES_OF_LOW_BITS]; 2];
    for code in codes {
        let &Code::Length { is_full, others } = code else { continue };
        for (count, cost) in costs[usize::from(is_full)].iter_mut().enumerate() {
            *cost += (others >> count) + count;
        }
    }
    costs.map(|costs| (0..CHOICES_OF_LOW_BITS).min_by_key(|&count| costs[count]).unwrap_or(0))
}

/// Appends the low `count` bits of `value`, each as an item, from the highest.
fn push(bits: &mut Vec<u32>, value: u32, mut count: usize) {
    while count > 0 {
        count -= 1;
        bits.push(value >> count & 1);
    }
}
