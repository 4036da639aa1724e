//! Finding the entry of a palette that is nearest to a colour.

use sheet_model::color::Swatch;
use sheet_model::sorting::sort_by_key;

/// A palette, sorted by the sum of each colour's channels.
///
/// Two colours whose sums differ by `d` have a squared distance of at least `d * d / 3`. So a search
/// starts at the colour's own sum, and goes each way only until no entry can be nearer.
pub struct Nearest {
    /// In the palette's order.
    pub rgba: Vec<[u8; 4]>,
    sorted: Vec<Entry>,
    /// For each sum, the position in `sorted` of the first entry with that sum or more.
    starts: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Entry {
    color: [i32; 3],
    sum: i32,
    index: usize,
}

impl Nearest {
    pub fn new(swatches: &[Swatch]) -> Self {
        let mut sorted = Vec::new();
        for (index, swatch) in swatches.iter().enumerate() {
            if let Swatch::Color(color) = swatch {
                let color = color.map(i32::from);
                sorted.push(Entry { color, sum: color.iter().sum(), index });
            }
        }
        sort_by_key(&mut sorted, |entry| entry.sum);
        let starts =
            (0..=3 * 255).map(|sum| sorted.partition_point(|entry| entry.sum < sum)).collect();
        Self { rgba: swatches.iter().map(|swatch| swatch.rgba()).collect(), sorted, starts }
    }

    /// The index of the nearest colour by straight distance, and of two as near, the first.
    pub fn index(&self, color: [u8; 3]) -> usize {
        let color = [color[0] as i32, color[1] as i32, color[2] as i32];
        let sum = color[0] + color[1] + color[2];
        let sorted = self.sorted.as_slice();
        let mut best = Best { distance: i32::MAX / 3, index: 0 };

        let mut above = self.starts.as_slice()[sum as usize];
        let mut below = above;
        let mut goes_up = true;
        let mut goes_down = true;
        while goes_up || goes_down {
            goes_up = goes_up && above < sorted.len() && best.try_entry(&sorted[above], color, sum);
            above += 1;
            goes_down = goes_down && below > 0 && best.try_entry(&sorted[below - 1], color, sum);
            below = below.wrapping_sub(1);
        }
        best.index
    }
}

struct Best {
    /// Squared.
    distance: i32,
    index: usize,
}

impl Best {
    /// Takes the entry if it is better. Returns whether one with a sum further off still could be.
    #[inline(always)]
    fn try_entry(&mut self, entry: &Entry, color: [i32; 3], sum: i32) -> bool {
        let gap = entry.sum - sum;
        if gap * gap > 3 * self.distance {
            return false;
        }
        let red = entry.color[0] - color[0];
        let green = entry.color[1] - color[1];
        let blue = entry.color[2] - color[2];
        let distance = red * red + green * green + blue * blue;
        if distance < self.distance || (distance == self.distance && entry.index < self.index) {
            *self = Self { distance, index: entry.index };
        }
        true
    }
}
