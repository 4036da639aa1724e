//! Angles, and their sines in fixed point.

/// The bits after the point in a sine or a cosine.
pub(crate) const FRACTION_BITS: u32 = 28;

const QUARTER_TURN: i32 = 90_000;

/// An angle, clockwise on the screen, to a thousandth of a degree. Whole turns are dropped.
///
/// ```
/// use sheet_runtime::effects::Angle;
///
/// assert_eq!(Angle::from_degrees(-90), Angle::from_millidegrees(270_000));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Angle {
    /// From 0 to 359,999.
    millidegrees: i32,
}

impl Angle {
    /// Makes an angle from degrees. A negative one is counter-clockwise.
    #[must_use]
    pub const fn from_degrees(degrees: i32) -> Self {
        Self { millidegrees: degrees.rem_euclid(360) * 1000 }
    }

    /// Makes an angle from thousandths of a degree. A negative one is counter-clockwise.
    #[must_use]
    pub const fn from_millidegrees(millidegrees: i32) -> Self {
        Self { millidegrees: millidegrees.rem_euclid(4 * QUARTER_TURN) }
    }

    /// Returns the angle in thousandths of a degree, from 0 to 359,999.
    #[must_use]
    pub const fn millidegrees(self) -> i32 {
        self.millidegrees
    }

    /// The cosine and the sine, with [`FRACTION_BITS`]. They are exact at each quarter turn.
    pub(crate) const fn cos_sin(self) -> (i32, i32) {
        let in_quarter = self.millidegrees % QUARTER_TURN;
        let cos = sine(QUARTER_TURN - in_quarter);
        let sin = sine(in_quarter);
        match self.millidegrees / QUARTER_TURN {
            0 => (cos, sin),
            1 => (-sin, cos),
            2 => (-cos, -sin),
            _ => (sin, -cos),
        }
    }
}

/// The sine of up to a quarter turn, by its Taylor series, which takes less flash than a table.
const fn sine(millidegrees: i32) -> i32 {
    // The sum has two more bits than the result, to absorb its rounding.
    const BITS: u32 = FRACTION_BITS + 2;
    const ONE: i64 = 1 << BITS;
    // Pi / 180,000, with 20 bits more again.
    const RADIANS_IN_MILLIDEGREE: i64 = 19_650_660_422;
    // Each term is the one before it, times the angle squared, over 2 * 3, 4 * 5 and so on.
    const RATIOS: [i64; 7] =
        [ONE / 6, ONE / 20, ONE / 42, ONE / 72, ONE / 110, ONE / 156, ONE / 210];

    if millidegrees == QUARTER_TURN {
        return 1 << FRACTION_BITS;
    }
    let radians = (millidegrees as i64 * RADIANS_IN_MILLIDEGREE) >> 20;
    let squared = (radians * radians) >> BITS;
    let mut sum = ONE;
    let mut ratios = RATIOS.as_slice();
    while let [earlier @ .., ratio] = ratios {
        sum = ONE - ((((squared * *ratio) >> BITS) * sum) >> BITS);
        ratios = earlier;
    }
    ((((radians * sum) >> BITS) + 2) >> 2) as i32
}
