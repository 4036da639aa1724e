//! Choosing the few colours that leave the least squared error.
//!
//! The colours are split into groups, each time where that takes away the most error. Then rounds
//! of k-means move each entry to the mean of the colours that are nearest to it.

use sheet_model::color::Swatch;

use super::histogram::{Clump, Histogram};
use super::nearest::Nearest;

/// Later rounds gain little.
const MOST_ROUNDS: usize = 16;

#[derive(Clone, Copy)]
struct Point {
    color: [u8; 3],
    clump: Clump,
}

/// At most `most` colours. If the histogram has no more than that, they are its own.
pub fn quantize(histogram: Histogram, most: usize) -> Vec<Swatch> {
    let mut points = Vec::new();
    for clump in histogram.clumps {
        points.extend(clump.mean().map(|color| Point { color, clump }));
    }
    if points.len() <= most {
        return points.iter().map(|point| Swatch::Color(point.color)).collect();
    }
    let mut palette = split(points.clone(), most);
    for _ in 0..MOST_ROUNDS {
        let moved = move_to_means(&palette, &points);
        if moved == palette {
            break;
        }
        palette = moved;
    }
    palette
}

fn split(points: Vec<Point>, most: usize) -> Vec<Swatch> {
    let mut groups = vec![Group::of(points)];
    while groups.len() < most {
        let cuts = groups.iter().enumerate().filter_map(|(at, group)| Some((at, group.best_cut?)));
        let Some((at, cut)) = cuts.max_by_key(|(_, cut)| cut.gain) else { break };
        let points = groups.swap_remove(at).points;
        let (low, high) = points.iter().partition(|point| point.color[cut.channel] <= cut.last_low);
        groups.push(Group::of(low));
        groups.push(Group::of(high));
    }
    groups.iter().filter_map(|group| group.total.mean()).map(Swatch::Color).collect()
}

struct Group {
    points: Vec<Point>,
    total: Clump,
    /// `None` if all its points have one colour.
    best_cut: Option<Cut>,
}

#[derive(Clone, Copy)]
struct Cut {
    channel: usize,
    /// The highest value that goes to the lower half.
    last_low: u8,
    /// The squared error that it takes away.
    gain: u128,
}

impl Group {
    fn of(points: Vec<Point>) -> Self {
        let mut total = Clump::default();
        let mut by_value = [[Clump::default(); 256]; 3];
        for Point { color, clump } in &points {
            total.add(clump);
            by_value[0][color[0] as usize].add(clump);
            by_value[1][color[1] as usize].add(clump);
            by_value[2][color[2] as usize].add(clump);
        }

        let mut best_cut: Option<Cut> = None;
        for (channel, clumps) in by_value.iter().enumerate() {
            let mut low = Clump::default();
            for (last_low, clump) in (0..=u8::MAX).zip(clumps) {
                low.add(clump);
                if clump.weight == 0 || low.weight == total.weight {
                    continue;
                }
                let gain =
                    (low.saving() + total.without(&low).saving()).saturating_sub(total.saving());
                if best_cut.is_none_or(|best| gain > best.gain) {
                    best_cut = Some(Cut { channel, last_low, gain });
                }
            }
        }
        Self { points, total, best_cut }
    }
}

/// One round of k-means. An entry that no colour is nearest to stays where it is.
fn move_to_means(palette: &[Swatch], points: &[Point]) -> Vec<Swatch> {
    let nearest = Nearest::new(palette);
    let mut clumps = vec![Clump::default(); palette.len()];
    for point in points {
        clumps[nearest.index(point.color)].add(&point.clump);
    }
    let moved = clumps.iter().zip(palette);
    moved.map(|(clump, entry)| clump.mean().map_or(*entry, Swatch::Color)).collect()
}
