//! Colours as users write them, and the values of the options `colors` and `dither`.

use std::path::PathBuf;

use crate::keywords;

/// The most entries in a palette.
pub const MOST_COLORS: usize = 256;

keywords! {
    /// How shades that a screen lacks are mixed from those that it has.
    pub enum Dither: "dither", twin DitherTwin {
        /// A regular pattern, which holds still from one frame of a clip to the next.
        Ordered = "ordered",
        /// Each pixel's error is passed to its neighbours, which suits photographs.
        FloydSteinberg = "floyd_steinberg",
    }
}

/// The value of `colors`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ColorChoice {
    AtMost(u32),
    /// Each is to be read by [`Swatch::parse`].
    List(Vec<String>),
    File(PathBuf),
}

/// An entry of a palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Swatch {
    Color([u8; 3]),
    Transparent,
}

impl Swatch {
    /// A palette has no translucent entry, since a pixel's alpha is stored with its sprite.
    pub fn of([red, green, blue, alpha]: [u8; 4]) -> Self {
        if alpha == 0 { Self::Transparent } else { Self::Color([red, green, blue]) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        if text == "transparent" {
            Some(Self::Transparent)
        } else {
            parse_rgb(text).map(Self::Color)
        }
    }

    pub fn rgba(self) -> [u8; 4] {
        match self {
            Self::Color([red, green, blue]) => [red, green, blue, u8::MAX],
            Self::Transparent => [0; 4],
        }
    }
}

/// The palette that `colors` has brought a module's sprites to.
#[derive(Clone, Debug)]
pub enum Swatches {
    /// Chosen to suit the sprites, so its order means nothing.
    Chosen(Vec<Swatch>),
    /// Given by the user, so index `i` must be entry `i`.
    Fixed(Vec<Swatch>),
}

impl Swatches {
    pub fn entries(&self) -> &[Swatch] {
        match self {
            Self::Chosen(entries) | Self::Fixed(entries) => entries,
        }
    }
}

/// Reads `#rrggbb` or `#rgb`. The six digits may stand alone, since a shell takes `#` for a comment.
pub fn parse_rgb(text: &str) -> Option<[u8; 3]> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let (rgb, alpha) = parse_hex(digits)?;
    (alpha.is_none() && (digits.len() == 6 || text.starts_with('#'))).then_some(rgb)
}

/// Reads the bare digits `rgb`, `rrggbb` or `aarrggbb`, into a colour and any alpha.
pub fn parse_hex(digits: &str) -> Option<([u8; 3], Option<u8>)> {
    // `from_str_radix` would take a sign.
    if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    let number = u32::from_str_radix(digits, 16).ok()?;
    let [alpha, rgb @ ..] = number.to_be_bytes();
    match digits.len() {
        3 => Some(([8, 4, 0].map(|shift| (number >> shift & 0xF) as u8 * 0x11), None)),
        6 => Some((rgb, None)),
        8 => Some((rgb, Some(alpha))),
        _ => None,
    }
}

/// BT.601, with weights that add up to 256 so that a grey keeps its value.
#[inline(always)]
pub fn luma(red: u8, green: u8, blue: u8) -> u32 {
    (77 * red as u32 + 150 * green as u32 + 29 * blue as u32 + 128) >> 8
}

#[cfg(test)]
mod tests {
    use super::{parse_hex, parse_rgb};

    #[test]
    fn hex_digits_come_in_three_lengths() {
        assert_eq!(parse_hex("1aF"), Some(([0x11, 0xAA, 0xFF], None)));
        assert_eq!(parse_hex("0102fe"), Some(([1, 2, 0xFE], None)));
        assert_eq!(parse_hex("800102fe"), Some(([1, 2, 0xFE], Some(0x80))));
        for digits in ["", "12", "1234", "+12345", "12345g", "000000000", "é1"] {
            assert_eq!(parse_hex(digits), None, "{digits}");
        }
    }

    #[test]
    fn an_option_has_no_alpha_and_marks_its_short_form() {
        for text in ["#1af", "#11aaff", "11aaff"] {
            assert_eq!(parse_rgb(text), Some([0x11, 0xAA, 0xFF]), "{text}");
        }
        for text in ["1af", "#ff11aaff", "##11aaff"] {
            assert_eq!(parse_rgb(text), None, "{text}");
        }
    }
}
