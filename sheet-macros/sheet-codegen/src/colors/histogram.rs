//! How much of each colour a module's sprites have.

use sheet_model::picture::Picture;

use crate::pixels::numbering::Numbering;

/// Past this many, like colours are counted together, which bounds the time to choose among them.
const MOST_CLUMPS: usize = 32_768;

/// Some pixels, by their total weight and the weighted sum of each channel.
#[derive(Clone, Copy, Default)]
pub struct Clump {
    pub weight: u64,
    sums: [u64; 3],
}

impl Clump {
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.weight += other.weight;
        self.sums[0] += other.sums[0];
        self.sums[1] += other.sums[1];
        self.sums[2] += other.sums[2];
    }

    pub fn without(&self, part: &Self) -> Self {
        let sums = [0, 1, 2].map(|channel| self.sums[channel] - part.sums[channel]);
        Self { weight: self.weight - part.weight, sums }
    }

    /// The mean colour, if there are any pixels.
    pub fn mean(&self) -> Option<[u8; 3]> {
        if self.weight == 0 {
            return None;
        }
        let mean = |sum: u64| ((sum + self.weight / 2) / self.weight) as u8;
        Some([mean(self.sums[0]), mean(self.sums[1]), mean(self.sums[2])])
    }

    /// How much less the pixels' squared error is about their mean than about black.
    pub fn saving(&self) -> u128 {
        let squares: u128 = self.sums.iter().map(|sum| u128::from(*sum).pow(2)).sum();
        squares.checked_div(self.weight.into()).unwrap_or(0)
    }
}

pub struct Histogram {
    pub clumps: Vec<Clump>,
    pub has_invisible: bool,
    /// Each clump's colour, less the bits that are `dropped`.
    keys: Numbering,
    /// The low bits of each channel that don't tell clumps apart.
    dropped: u32,
}

impl Histogram {
    /// Where pixels blend, each weighs as much as it is opaque.
    pub fn of(pictures: &[Picture], least_alpha: u8, blends: bool) -> Self {
        let mut histogram = Self {
            clumps: Vec::new(),
            has_invisible: false,
            keys: Numbering::default(),
            dropped: 0,
        };
        for picture in pictures {
            let pixels = picture.rgba.as_chunks::<4>().0;
            let mut at = 0;
            while at < pixels.len() {
                let [red, green, blue, alpha] = pixels[at];
                if alpha < least_alpha {
                    histogram.has_invisible = true;
                } else {
                    let weight = if blends { alpha as u64 } else { 255 };
                    let sums = [red as u64 * weight, green as u64 * weight, blue as u64 * weight];
                    let key = (red as u64) << 16 | (green as u64) << 8 | blue as u64;
                    histogram.add(key, &Clump { weight, sums });
                }
                at += 1;
            }
        }
        histogram
    }

    fn add(&mut self, color: u64, clump: &Clump) {
        let kept = (0xFF << self.dropped & 0xFF) * 0x01_01_01;
        let number = self.keys.number(color & kept);
        if number < self.clumps.len() {
            self.clumps.as_mut_slice()[number].add(clump);
            return;
        }
        self.clumps.push(*clump);
        if self.clumps.len() > MOST_CLUMPS {
            self.drop_a_bit();
        }
    }

    fn drop_a_bit(&mut self) {
        self.dropped += 1;
        let colors = std::mem::take(&mut self.keys).keys;
        for (color, clump) in colors.into_iter().zip(std::mem::take(&mut self.clumps)) {
            self.add(color, &clump);
        }
    }
}
