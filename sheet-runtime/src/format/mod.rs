//! Pixel formats: the values of the `pixels` and `palette` options, as types.
//!
//! | Type | Buffer | A pixel |
//! |---|---|---|
//! | [`Rgba8888`] | `[u32]` | the bytes R, G, B, A, in that order in memory |
//! | [`Xrgb8888`] | `[u32]` | `0x00RRGGBB` |
//! | [`Rgb888`] | `[RgbBytes]` | the bytes R, G, B |
//! | [`Rgb565`], [`Bgr565`], [`Bgr555`] | `[u16]` | the first letter in the high bits |
//! | [`Rgb565Be`], [`Bgr565Be`] | `[u16]` | the same, with the high byte first in memory |
//! | [`Gray8`] | `[u8]` | one to a byte |
//! | [`Gray4`], [`Gray2`], [`Mono`] | `[u8]` | two, four or eight to a byte, the leftmost in the high bits |
//! | [`MonoPages`] | `[u8]` | a column of eight to a byte, the top one in the low bit |
//! | [`Indexed1`] to [`Indexed8`] | that of the palette's colour | |
//! | [`Alpha1`] to [`Alpha8`] | that of the ink's colour | |
//! | [`Indices1`] to [`Indices8`] | `[u8]` | an index that the screen looks up, the leftmost in the high bits |
//!
//! ```
//! use sheet_runtime::format::{Color, Rgb565};
//!
//! const ORANGE: u16 = Rgb565::rgb(255, 128, 0);
//! assert_eq!(ORANGE, 0xFC00);
//! assert_eq!(Rgb565::to_rgba(ORANGE), [255, 130, 0, 255]);
//! ```

mod alpha;
pub(crate) mod cast;
mod colors;
pub(crate) mod index;
mod indexed;
mod indices;
mod mix;
pub(crate) mod plane;
mod traits;
pub(crate) mod word;

pub use self::alpha::{Alpha1, Alpha2, Alpha4, Alpha8, AlphaOnly};
pub use self::colors::{
    Bgr555, Bgr565, Bgr565Be, Gray2, Gray4, Gray8, Mono, MonoPages, Rgb565, Rgb565Be, Rgb888,
    Rgba8888, Xrgb8888,
};
pub use self::indexed::{Indexed, Indexed1, Indexed2, Indexed4, Indexed8};
pub use self::indices::{Indices1, Indices2, Indices4, Indices8};
pub use self::traits::{Color, Format, Pixel};
pub use self::word::{RgbBytes, Word};
