//! PNG's filters, which turn a row of RGBA into differences that compress better.
//!
//! They are chosen as the `png` crate chooses them. Its iterators are slow unoptimised, and it can't
//! start in the middle of an image.

/// Each is the number that a row starts with.
#[derive(Clone, Copy)]
enum Filter {
    Left = 1,
    Up = 2,
    Mean = 3,
    Paeth = 4,
}

/// How far each byte is from 0, as a signed number.
static COSTS: [u64; 256] = {
    let mut costs = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        costs[byte] = (byte as i8).unsigned_abs() as u64;
        byte += 1;
    }
    costs
};

/// Appends a row, with the filter that leaves the least differences.
pub fn add_row(row: &[u8], above: &[u8], filtered: &mut Vec<u8>) {
    let mut differences = vec![0; row.len()];
    let mut best = (Filter::Up, u64::MAX);
    for (filter, cost) in try_all(row, above, &mut differences) {
        if cost <= best.1 && best.1 > 0 {
            best = (filter, cost);
        }
    }
    let differences = differences.as_mut_slice();
    let len = if matches!(best.0, Filter::Paeth) { 0 } else { row.len() };
    let mut at = 0;
    while at < len {
        let left = if at < 4 { 0 } else { row[at - 4] as i32 };
        let guess = match best.0 {
            Filter::Left => left,
            Filter::Mean => (left + above[at] as i32) >> 1,
            Filter::Up | Filter::Paeth => above[at] as i32,
        };
        differences[at] = (row[at] as i32 - guess) as u8;
        at += 1;
    }
    filtered.push(best.0 as u8);
    filtered.extend_from_slice(differences);
}

/// The cost of each filter. `differences`, which are all 0, become Paeth's, which most often wins.
fn try_all(row: &[u8], above: &[u8], differences: &mut [u8]) -> [(Filter, u64); 4] {
    let (mut of_up, mut of_left, mut of_mean, mut of_paeth) = (0, 0, 0, 0);
    let len = row.len();
    for channel in 0..4 {
        let (mut left, mut corner) = (0, 0);
        let mut at = channel;
        while at < len {
            let (value, up) = (row[at] as i32, above[at] as i32);
            // In an area of one colour, every guess is right.
            if value != left || value != up || value != corner {
                let difference = (value - paeth(left, up, corner)) as u8;
                differences[at] = difference;
                of_paeth += COSTS[difference as usize];
                of_up += COSTS[(value - up) as u8 as usize];
                of_left += COSTS[(value - left) as u8 as usize];
                of_mean += COSTS[(value - ((left + up) >> 1)) as u8 as usize];
                (left, corner) = (value, up);
            }
            at += 4;
        }
    }
    [
        (Filter::Up, of_up),
        (Filter::Left, of_left),
        (Filter::Mean, of_mean),
        (Filter::Paeth, of_paeth),
    ]
}

/// The one that is nearest to `left + up - corner`.
#[inline(always)]
fn paeth(left: i32, up: i32, corner: i32) -> i32 {
    // Squares compare as distances do, and need no call.
    let (down, across) = (up - corner, left - corner);
    let (to_left, to_up, to_corner) =
        (down * down, across * across, (down + across) * (down + across));
    if to_left <= to_up && to_left <= to_corner {
        left
    } else if to_up <= to_corner {
        up
    } else {
        corner
    }
}
