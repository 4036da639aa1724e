//! Aseprite's 19 blend modes, with its rounding.
//!
//! Most are those of <https://www.w3.org/TR/compositing-1/#blending>. `below` is the colour that
//! is there already, and `above` the one that is laid on it.

#[derive(Clone, Copy, Debug)]
pub enum BlendMode {
    Normal,
    /// Each channel is mixed alone, from its values below and above.
    Separable(fn(i32, i32) -> i32),
    /// The three channels are mixed together, as fractions from 0 to 1.
    Hsl(fn(Rgb, Rgb) -> Rgb),
}

type Rgb = [f64; 3];

impl BlendMode {
    pub fn from_number(number: u16) -> Option<Self> {
        Some(match number {
            0 => Self::Normal,
            1 => Self::Separable(multiply),
            2 => Self::Separable(screen),
            3 => Self::Separable(overlay),
            4 => Self::Separable(i32::min),
            5 => Self::Separable(i32::max),
            6 => Self::Separable(color_dodge),
            7 => Self::Separable(color_burn),
            8 => Self::Separable(hard_light),
            9 => Self::Separable(soft_light),
            10 => Self::Separable(difference),
            11 => Self::Separable(exclusion),
            12 => Self::Hsl(hue),
            13 => Self::Hsl(saturation),
            14 => Self::Hsl(color),
            15 => Self::Hsl(luminosity),
            16 => Self::Separable(addition),
            17 => Self::Separable(subtract),
            18 => Self::Separable(divide),
            _ => return None,
        })
    }
}

/// How a layer is laid on what is below it.
#[derive(Clone, Copy)]
pub struct Blend {
    pub mode: BlendMode,
    pub opacity: u8,
}

impl Blend {
    #[inline(always)]
    pub fn apply(self, below: [u8; 4], above: [u8; 4]) -> [u8; 4] {
        if above[3] == 0 {
            return below;
        }
        let alpha = multiply(above[3] as i32, self.opacity as i32);
        if below[3] == 0 {
            return [above[0], above[1], above[2], alpha as u8];
        }
        let mixed = match self.mode {
            BlendMode::Normal if alpha == 255 => return above,
            BlendMode::Normal => return over(below, above, alpha),
            BlendMode::Separable(mix) => [
                mix(below[0] as i32, above[0] as i32) as u8,
                mix(below[1] as i32, above[1] as i32) as u8,
                mix(below[2] as i32, above[2] as i32) as u8,
                above[3],
            ],
            BlendMode::Hsl(mix) => {
                let [red, green, blue] = mix(fractions(below), fractions(above));
                [(red * 255.0) as u8, (green * 255.0) as u8, (blue * 255.0) as u8, above[3]]
            }
        };

        // The mode counts for less where there is less below to mix with. Aseprite moves from
        // the normal result towards the mode's in two steps.
        let normal = over(below, above, alpha);
        let blended = over(below, mixed, alpha);
        let partly = towards(normal, blended, below[3] as i32);
        towards(partly, blended, multiply(below[3] as i32, alpha))
    }
}

/// Lays the colour of `above`, with this alpha, on a pixel that is not transparent.
fn over(below: [u8; 4], above: [u8; 4], alpha: i32) -> [u8; 4] {
    let total = alpha + below[3] as i32 - multiply(below[3] as i32, alpha);
    let channel =
        |from: u8, to: u8| (from as i32 + (to as i32 - from as i32) * alpha / total) as u8;
    [
        channel(below[0], above[0]),
        channel(below[1], above[1]),
        channel(below[2], above[2]),
        total as u8,
    ]
}

/// Moves a colour `share` 255ths of the way to another, which has the same alpha.
fn towards(from: [u8; 4], to: [u8; 4], share: i32) -> [u8; 4] {
    let channel = |from: u8, to: u8| (from as i32 + multiply(to as i32 - from as i32, share)) as u8;
    [channel(from[0], to[0]), channel(from[1], to[1]), channel(from[2], to[2]), from[3]]
}

/// `left * right / 255`, rounded.
#[inline(always)]
pub fn multiply(left: i32, right: i32) -> i32 {
    let product = left * right + 128;
    (product + (product >> 8)) >> 8
}

fn screen(below: i32, above: i32) -> i32 {
    below + above - multiply(below, above)
}

fn overlay(below: i32, above: i32) -> i32 {
    hard_light(above, below)
}

fn color_dodge(below: i32, above: i32) -> i32 {
    divide(below, 255 - above)
}

fn color_burn(below: i32, above: i32) -> i32 {
    255 - divide(255 - below, above)
}

fn hard_light(below: i32, above: i32) -> i32 {
    if above < 128 { multiply(below, 2 * above) } else { screen(below, 2 * above - 255) }
}

fn soft_light(below: i32, above: i32) -> i32 {
    let below = below as f64 / 255.0;
    let above = above as f64 / 255.0;
    let mixed = if above <= 0.5 {
        below - (1.0 - 2.0 * above) * below * (1.0 - below)
    } else {
        let lightest = if below <= 0.25 {
            ((16.0 * below - 12.0) * below + 4.0) * below
        } else {
            below.sqrt()
        };
        below + (2.0 * above - 1.0) * (lightest - below)
    };
    (mixed * 255.0 + 0.5) as i32
}

fn difference(below: i32, above: i32) -> i32 {
    (below - above).abs()
}

fn exclusion(below: i32, above: i32) -> i32 {
    below + above - 2 * multiply(below, above)
}

fn addition(below: i32, above: i32) -> i32 {
    (below + above).min(255)
}

fn subtract(below: i32, above: i32) -> i32 {
    (below - above).max(0)
}

fn divide(below: i32, above: i32) -> i32 {
    if below == 0 {
        0
    } else if below >= above {
        255
    } else {
        (below * 255 + above / 2) / above
    }
}

fn hue(below: Rgb, above: Rgb) -> Rgb {
    with_luma(with_chroma(above, chroma(below)), luma(below))
}

fn saturation(below: Rgb, above: Rgb) -> Rgb {
    with_luma(with_chroma(below, chroma(above)), luma(below))
}

fn color(below: Rgb, above: Rgb) -> Rgb {
    with_luma(above, luma(below))
}

fn luminosity(below: Rgb, above: Rgb) -> Rgb {
    with_luma(below, luma(above))
}

fn fractions([red, green, blue, _]: [u8; 4]) -> Rgb {
    [red as f64 / 255.0, green as f64 / 255.0, blue as f64 / 255.0]
}

fn luma([red, green, blue]: Rgb) -> f64 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// The lowest channel and the highest.
fn extremes([red, green, blue]: Rgb) -> (f64, f64) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn chroma(color: Rgb) -> f64 {
    let (lowest, highest) = extremes(color);
    highest - lowest
}

fn with_luma(color: Rgb, wanted: f64) -> Rgb {
    let shift = wanted - luma(color);
    let mut color = color.map(|channel| channel + shift);

    // A colour that has left the range is drawn towards its grey until it fits.
    let gray = luma(color);
    let (lowest, highest) = extremes(color);
    if lowest < 0.0 {
        color = color.map(|channel| gray + (channel - gray) * gray / (gray - lowest));
    }
    if highest > 1.0 {
        color = color.map(|channel| gray + (channel - gray) * (1.0 - gray) / (highest - gray));
    }
    color
}

fn with_chroma(color @ [red, green, blue]: Rgb, wanted: f64) -> Rgb {
    let (lowest, highest) = extremes(color);
    let mut scaled = [0.0; 3];
    if highest > lowest {
        scaled = color.map(|channel| (channel - lowest) * wanted / (highest - lowest));
        // Rounding must not move the highest channel. Of two that tie, it is the later.
        if let Some(top) = color.iter().rposition(|channel| *channel == highest) {
            scaled[top] = wanted;
        }
    }

    // Aseprite departs from the standard here: where two neighbouring channels tie for the lowest,
    // it leaves the first as it was. Artists have painted with that on the screen.
    if red == lowest && green == lowest {
        scaled[0] = red;
    } else if green == lowest && blue == lowest {
        scaled[1] = green;
    }
    scaled
}
